uniform float waves;
in vec3 point;
in float rise;
out vec4 color;

void main() {
    vec2 place = (point + pattern_eye).xy;
    float depth = max(0.0, -rise);
    float slant = place.x + 0.3 * rise;
    float shafts = smoothstep(0.2, 1.6, sin(slant * 1.7 + time * 0.5) + sin(slant * 2.9 - time * 0.35));
    float shallow = 1.0 / (1.0 + 0.5 * depth);
    vec3 light = palette_water * (0.45 + 1.1 * shallow) + foam * shallow * shallow * (0.1 * shafts + 0.07 * caustics(place));
    color = on_screen(light) * mix(0.66, 0.42, shallow);
    float crest = 0.085 + 0.025 * sin(place.x * 3.1 + time * 2.2) + 0.018 * sin(place.x * 5.3 - time * 1.7);
    float pixel = fwidth(rise);
    if (waves > 0.0) {
        color = mix(color, on_screen(foam * 1.3) * 0.9, smoothstep(-0.5, 0.5, (rise - crest + max(0.045, 1.2 * pixel)) / pixel));
        color *= smoothstep(-0.5, 0.5, (crest - rise) / pixel);
    }
}
