in vec3 point;
in vec2 texel;
in vec3 tint;
uniform sampler2D image;
uniform vec3 paint;
uniform vec3 finish;   // opacity, cutoff, glow
uniform float source;  // 1 with an image, and -1 with no colour at all
uniform float patterned;  // 1 if it takes the style's marks
out vec4 color;

void main() {
    vec3 normal = normal_at(point);
    vec3 surface = paint * tint * 0.8;
    float opacity = finish.x;
    if (source > 0.0) {
        vec4 sampled = texture(image, texel);
        vec3 shown = sampled.rgb / max(sampled.a, 1e-3);
        surface *= shown * shown;
        opacity *= sampled.a;
    } else if (source < 0.0) {
        surface = abs(normal.y) > 0.64 ? palette_floor : palette_wall;
    }
    color = level_color(point, normal, vec4(surface, finish.z), patterned);
    if (opacity < finish.y) discard;
    if (finish.y == 0.0) color *= opacity;
}
