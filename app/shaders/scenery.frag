in vec3 point;
in vec2 texel;
in vec3 tint;
uniform sampler2D image;
uniform vec3 paint;
uniform vec3 finish;   // opacity, cutoff, glow
uniform float source;  // 1 with an image, and -1 with no colour at all
out vec4 color;

void main() {
    vec3 normal = normalize(cross(dFdx(point), dFdy(point)));
    vec3 surface = paint * tint * 0.8;
    float opacity = finish.x;
    if (source > 0.0) {
        vec4 sampled = texture(image, texel);
        vec3 shown = sampled.rgb / max(sampled.a, 1e-3);
        surface *= shown * shown;
        opacity *= sampled.a;
    } else if (source < 0.0) {
        // Floors are warm and walls are cool, as those of shapes are.
        surface = abs(normal.y) > 0.64 ? vec3(0.42, 0.27, 0.15) : vec3(0.20, 0.29, 0.38);
    }
    color = level_color(point, normal, vec4(surface, finish.z), source > 0.0 ? 0.0 : 1.0);
    if (opacity < finish.y) discard;
    if (finish.y == 0.0) color *= opacity;
}
