in vec3 point;
flat in vec3 normal;
flat in vec3 paint;
out vec4 color;

// The two world axes that lie most nearly in the face.
vec2 on_face() {
    vec3 place = point + mod(eye, 256.0);
    vec3 facing = abs(normal);
    return facing.y > 0.6 ? place.xz : facing.x > facing.z ? place.zy : place.xy;
}

#ifdef ECHO

// Particles that have settled on the face. They never shrink under a pixel, and melt together far away.
float settled_particles() {
    const float spacing = 0.2;
    vec2 place = on_face() / spacing;
    vec2 pixel = fwidth(place);
    vec2 luck = noise2(floor(place));
    vec2 radius = max(vec2(0.04 + 0.05 * luck.x * luck.y), pixel * 0.9);
    vec2 apart = (fract(place) - 0.2 - 0.6 * luck) / radius;
    float dot_light = max(0.0, 1.0 - dot(apart, apart)) * (0.5 + fract(luck.x * 7.0)) * min(2.0, 0.16 / max(radius.x, radius.y));
    return mix(dot_light, 0.05, smoothstep(0.2, 0.55, max(pixel.x, pixel.y)));
}

void main() {
    Echo echo = echo_at(point);
    float particles = settled_particles();
    float shape = 0.004 + 0.022 * abs(dot(normal, normalize(point))) + 0.010 * max(0.0, normal.y);
    vec3 light = echo.glow * (shape + particles) + echo.front * (0.30 + 6.0 * particles);
    color = on_screen(light + lamplight(point, normal) * (0.06 + 0.9 * particles));
}

#else

#ifdef DUSK

// Patches, as of grass or of layers in rock.
float pattern() {
    vec2 place = on_face() * (abs(normal.y) > 0.6 ? vec2(0.5) : vec2(0.25, 1.0));
    float patches = smooth_noise(place + 600.0);
    return 0.86 + 0.13 * (smoothstep(0.36, 0.39, patches) + smoothstep(0.62, 0.65, patches));
}

#else

// Metre squares, so that size and speed can be read from a bare level.
float pattern() {
    vec2 place = on_face();
    vec2 pixel = fwidth(place);
    vec2 across = clamp((abs(fract(place * 0.5 - 0.25) - 0.5) - 0.25) * 4.0 / pixel, -1.0, 1.0);
    float sharp = 1.0 - smoothstep(0.15, 0.7, max(pixel.x, pixel.y));
    return 1.0 + 0.07 * sharp * across.x * across.y;
}

#endif

void main() {
    float shade = smoothstep(0.55, 1.0, distance(point, shadow.xyz) / max(shadow.w, 1e-4));
    color = on_screen(daylight(point, normal, paint * pattern() * mix(normal.y > 0.3 ? 0.35 : 1.0, 1.0, shade)));
}

#endif
