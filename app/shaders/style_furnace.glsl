const vec2 crease_shade = vec2(0.4, 30);

// Smoke, which the melt lights from below.
vec3 haze(vec3 direction) {
    float low = 1.0 - smoothstep(-0.25, 0.42, direction.y);
    return mix(vec3(0.006, 0.012, 0.026), vec3(0.30, 0.062, 0.016), low * low);
}

// Cold floodlights above, and heat that fades with the height over the bottom of the level.
vec3 daylight(vec3 point, vec3 normal, vec3 paint) {
    float away = length(point);
    vec3 toward = point / away;
    float height = max(0.0, point.y - lowest);
    float heat = 1.0 / (1.0 + height * height / 55.0);
    vec3 light = mix(vec3(0.20, 0.08, 0.04), vec3(0.13, 0.19, 0.30), normal.y * 0.5 + 0.5);
    light += vec3(0.62, 0.86, 1.15) * max(0.0, dot(normal, main_light)) * unshadowed(point, normal);
    light += vec3(4.2, 1.0, 0.14) * heat * clamp(0.62 - 0.56 * normal.y + 0.14 * normal.x, 0.0, 1.0);
    light += vec3(0.50, 0.46, 0.42) * abs(dot(normal, toward)) / (1.0 + away * away / 120.0);
    return mix(paint * (light + lamplight(point, normal)), haze(toward), away * away / (away * away + 9000.0));
}

// Two rows of chimneys and sheds stand round the horizon.
vec3 sky(vec3 direction) {
    vec3 air = haze(direction);
    float smoke = billows(direction.xz / (abs(direction.y) + 0.25) * 1.6 + 100.0 + time * vec2(0.03, 0.01));
    vec3 light = air + vec3(0.075, 0.022, 0.010) * smoothstep(0.4, 0.85, smoke) * (1.0 - 0.8 * direction.y);
    float bearing = atan(direction.x, direction.z) / 6.2832 + 0.5;
    for (float row = 1.0; row <= 2.0; ++row) {
        float along = bearing * (150.0 - 40.0 * row);
        vec2 luck = noise2(vec2(floor(along), 31.0 * row));
        float chimney = step(0.62, luck.y) * step(abs(fract(along) - 0.5), 0.2 - 0.3 * direction.y);
        float top = 0.085 - 0.035 * row + 0.06 * luck.x + 0.22 * luck.y * luck.y * chimney;
        light = mix(light, air * (0.95 - 0.26 * row), step(direction.y, top) * smoothstep(-0.03, 0.05, direction.y));
    }
    return light;
}

// Riveted plates. What glows brightly is molten, and has a drifting crust.
vec3 pattern(vec2 place, vec3 normal, float glow) {
    vec2 pixel = fwidth(place);
    if (glow >= 2.0) {
        vec2 flow = place * (abs(normal.y) > 0.6 ? vec2(0.3) : vec2(1.4, 0.2)) + 500.0;
        flow.y += time * (abs(normal.y) > 0.6 ? 0.08 : 1.4);
        float churn = 0.65 * smooth_noise(flow) + 0.35 * smooth_noise(flow * 2.7 - time * 0.15);
        vec3 melt = mix(vec3(1), vec3(1.3, 2.6, 3.0), 1.0 - smoothstep(0.2, 0.42, churn));
        return mix(melt, vec3(0.13, 0.05, 0.1), smoothstep(0.5, 0.68, churn));
    }
    float size = max(pixel.x, pixel.y);
    vec2 inside = 1.0 - abs(fract(place / 2.0) * 2.0 - 1.0);
    float seam = 1.0 - smoothstep(0.015, 0.015 + size, min(inside.x, inside.y));
    float rivet = 1.0 - smoothstep(0.03, 0.03 + size, length(inside - 0.14));
    float wear = 0.88 + 0.24 * noise2(floor(place / 2.0) + 300.0).x;
    return vec3(wear * (1.0 + (0.7 * rivet - 0.55 * seam) * (1.0 - smoothstep(0.02, 0.2, size))));
}
