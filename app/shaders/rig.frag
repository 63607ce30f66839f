in vec3 point;
in vec2 texel;
in vec3 tint;

uniform sampler2D image;
uniform vec3 paint;
uniform vec3 finish;   // opacity, cutoff, glow
uniform float source;  // 1 with an image
uniform float flash;   // from 1 as it is hit

out vec4 color;

void main() {
    vec3 normal = normal_at(point);
    vec4 sampled = source > 0.0 ? texture(image, texel) : vec4(1);
    if (sampled.a * finish.x < finish.y) discard;
    vec3 shown = sampled.rgb / max(sampled.a, 1e-3);
    vec3 surface = mix(paint * tint * shown * shown * 0.8, vec3(1.6, 0.3, 0.08), 0.6 * flash);
    color = level_color(point, normal, vec4(surface, max(finish.z, 0.45 * flash)), 0.0);
}
