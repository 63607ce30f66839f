#define ECHO

// Particles that have settled on the face. They never shrink under a pixel, and melt together far away.
float settled_particles(vec2 on_face) {
    const float spacing = 0.2;
    vec2 place = on_face / spacing;
    vec2 pixel = fwidth(place);
    vec2 luck = noise2(floor(place));
    vec2 radius = max(vec2(0.04 + 0.05 * luck.x * luck.y), pixel * 0.9);
    vec2 apart = (fract(place) - 0.2 - 0.6 * luck) / radius;
    float dot_light = max(0.0, 1.0 - dot(apart, apart)) * (0.5 + fract(luck.x * 7.0)) * min(2.0, 0.16 / max(radius.x, radius.y));
    return mix(dot_light, 0.05, smoothstep(0.2, 0.55, max(pixel.x, pixel.y)));
}
