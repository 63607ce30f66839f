uniform sampler2D image;
uniform vec2 image_size;
uniform vec3 tint;
in vec2 pixel;
flat in vec4 limits;  // which keep a tile's neighbours on its sheet from bleeding in
flat in float opacity;
out vec4 color;

void main() {
    color = texture(image, clamp(pixel, limits.xy, limits.zw) / image_size) * vec4(tint, 1) * opacity;
}
