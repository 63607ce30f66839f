// The marks on a level's faces. Each takes a place on the face and the size of a pixel there, and multiplies its paint.

float checker(vec2 place, vec2 pixel) {
    vec2 across = clamp((abs(fract(place * 0.5 - 0.25) - 0.5) - 0.25) * 4.0 / pixel, -1.0, 1.0);
    return 1.0 + 0.07 * (1.0 - smoothstep(0.15, 0.7, max(pixel.x, pixel.y))) * across.x * across.y;
}

// Long stones on floors, and boards on walls.
float flagstones(vec2 place, vec2 pixel, bool is_floor) {
    vec2 per_metre = is_floor ? 1.0 / vec2(1.8, 0.9) : 1.0 / vec2(2.4, 0.6);
    vec2 slabs = place * per_metre;
    pixel *= per_metre;
    slabs.x += 0.5 * floor(slabs.y);
    vec2 inside = 0.5 - abs(fract(slabs) - 0.5);
    vec2 joint = 1.0 - smoothstep(vec2(0.004, 0.008), vec2(0.004, 0.008) + pixel, inside);
    float shown = (is_floor ? 1.0 : 0.45) * (1.0 - smoothstep(0.05, 0.5, pixel.y));
    return 1.0 + shown * (0.2 * (luck_of(floor(slabs) + 400.0).x - 0.5) - 0.26 * max(joint.x, joint.y));
}

// As of grass, or of layers in rock.
float patches(vec2 place, bool is_floor) {
    float thickness = smooth_noise(place * (is_floor ? vec2(0.5) : vec2(0.25, 1.0)) + 600.0);
    return 0.86 + 0.13 * (smoothstep(0.36, 0.39, thickness) + smoothstep(0.62, 0.65, thickness));
}

float plates(vec2 place, vec2 pixel) {
    float size = max(pixel.x, pixel.y);
    vec2 inside = 1.0 - abs(fract(place / 2.0) * 2.0 - 1.0);
    float seam = 1.0 - smoothstep(0.015, 0.015 + size, min(inside.x, inside.y));
    float rivet = 1.0 - smoothstep(0.03, 0.03 + size, length(inside - 0.14));
    float wear = 0.88 + 0.24 * luck_of(floor(place / 2.0) + 300.0).x;
    return wear * (1.0 + (0.7 * rivet - 0.55 * seam) * (1.0 - smoothstep(0.02, 0.2, size)));
}

// A crust drifts on floors, and pours down walls.
vec3 molten(vec2 place, bool is_floor) {
    vec2 flow = place * (is_floor ? vec2(0.3) : vec2(1.4, 0.2)) + 500.0;
    flow.y += time * (is_floor ? 0.08 : 1.4);
    float churn = 0.65 * smooth_noise(flow) + 0.35 * smooth_noise(flow * 2.7 - time * 0.15);
    vec3 melt = mix(surface_molten_hot, vec3(1), smoothstep(0.2, 0.42, churn));
    return mix(melt, surface_molten_crust, smoothstep(0.5, 0.68, churn));
}

vec3 pattern(vec2 on_face, bool is_floor, float glow) {
    vec2 place = on_face / surface_scale;
    vec2 pixel = fwidth(place);
    if (has_surface_molten && glow >= surface_molten_glow) return molten(on_face, is_floor);
    float marks = 1.0;
    if (surface_pattern == choice_checker) marks = checker(place, pixel);
    if (surface_pattern == choice_flagstones) marks = glow > 0.0 ? 1.0 : flagstones(place, pixel, is_floor);
    if (surface_pattern == choice_patches) marks = patches(place, is_floor);
    if (surface_pattern == choice_plates) marks = plates(place, pixel);
    return vec3(max(0.0, mix(1.0, marks, surface_contrast)));
}

// The specks that sonar lights. They never shrink under a pixel, and melt together far away.
float grains(vec2 on_face) {
    vec2 place = on_face / sonar_grain;
    vec2 pixel = fwidth(place);
    vec2 luck = luck_of(floor(place));
    vec2 radius = max(vec2(0.04 + 0.05 * luck.x * luck.y), pixel * 0.9);
    vec2 apart = (fract(place) - 0.2 - 0.6 * luck) / radius;
    float speck = max(0.0, 1.0 - dot(apart, apart)) * (0.5 + fract(luck.x * 7.0)) * min(2.0, 0.16 / max(radius.x, radius.y));
    return mix(speck, 0.05, smoothstep(0.2, 0.55, max(pixel.x, pixel.y)));
}
