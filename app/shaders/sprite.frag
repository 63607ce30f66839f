uniform sampler2D image;
uniform vec2 image_size;
uniform vec3 tint;
uniform float sharp;
in vec2 pixel;
flat in vec4 limits;  // which keep a tile's neighbours on its sheet from bleeding in
flat in float opacity;
out vec4 color;

void main() {
    // Pixel art is blended only across one pixel of the screen. With no blend at all, it shimmers as it scrolls.
    vec2 seam = floor(pixel + 0.5);
    vec2 crisp = seam + clamp((pixel - seam) / clamp(fwidth(pixel), 1e-4, 1.0), -0.5, 0.5);
    color = texture(image, clamp(mix(pixel, crisp, sharp), limits.xy, limits.zw) / image_size) * vec4(tint, 1) * opacity;
}
