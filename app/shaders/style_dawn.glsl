const vec2 crease_shade = vec2(0.2, 22);
const vec3 sun = vec3(0.585, 0.17, -0.793);

// Mist: peach toward the sun, and a cool grey away from it.
vec3 haze(vec3 direction) {
    float sunward = 0.5 + 0.5 * dot(direction, sun);
    return mix(vec3(0.62, 0.70, 0.86), vec3(1.7, 1.12, 0.72), sunward * sunward * sunward);
}

vec3 daylight(vec3 point, vec3 normal, vec3 paint) {
    float away = length(point);
    vec3 toward = point / away;
    vec3 light = mix(vec3(0.30, 0.24, 0.22), vec3(0.22, 0.30, 0.52), normal.y * 0.5 + 0.5);
    light += vec3(2.1, 1.42, 0.82) * max(0.0, dot(normal, main_light)) * unshadowed(point, normal);
    light += vec3(0.12, 0.14, 0.22) * max(0.0, dot(normal, vec3(-0.9, 0.1, 0.42)));
    light += vec3(0.36, 0.32, 0.30) * abs(dot(normal, toward)) / (1.0 + away * away / 150.0);
    float clear = 1.0 - away * away / (away * away + 40.0 * away + 30000.0);
    clear *= smoothstep(0.0, 26.0, point.y - min(lowest, -26.0 - eye.y));
    return mix(haze(toward), paint * (light + lamplight(point, normal)), clear);
}

// Ridge behind ridge, each sinking into the mist at its foot.
vec3 sky(vec3 direction) {
    vec3 air = haze(direction);
    float height = direction.y;
    vec3 light = mix(air, vec3(0.16, 0.36, 0.72), smoothstep(0.02, 0.75, height));
    float streaks = billows(direction.xz / (abs(height) + 0.12) * vec2(0.5, 1.2) + 100.0 + time * 0.005);
    light = mix(light, air * 1.1 + vec3(0.3, 0.12, 0.1), 0.6 * smoothstep(0.52, 0.8, streaks) * smoothstep(0.05, 0.2, height));
    light = mix(light, vec3(3.2, 0.42, 0.16), smoothstep(0.9958, 0.9961, dot(direction, sun)));
    vec2 bearing = normalize(direction.xz + 1e-6);
    for (float ridge = 0.0; ridge < 3.0; ++ridge) {
        vec2 place = bearing * (3.4 - 0.6 * ridge) + 200.0 + 17.0 * ridge;
        float peaks = 1.0 - abs(2.0 * smooth_noise(place) - 1.0);
        float top = 0.03 - 0.075 * ridge + 0.14 * peaks * peaks + 0.022 * smooth_noise(place * 7.0);
        vec3 rock = mix(air, vec3(0.08, 0.15, 0.28), 0.42 + 0.17 * ridge);
        vec3 slope = mix(air, rock, smoothstep(-0.09 - 0.08 * ridge, 0.12 - 0.075 * ridge, height));
        light = mix(slope, light, smoothstep(-0.001, 0.001, height - top));
    }
    return light;
}

// Long flagstones and boards.
vec3 pattern(vec2 place, vec3 normal, float glow) {
    vec2 slabs = place / (abs(normal.y) > 0.6 ? vec2(1.8, 0.9) : vec2(2.4, 0.6));
    vec2 pixel = fwidth(slabs);
    slabs.x += 0.5 * floor(slabs.y);
    vec2 inside = 0.5 - abs(fract(slabs) - 0.5);
    vec2 joint = 1.0 - smoothstep(vec2(0.004, 0.008), vec2(0.004, 0.008) + pixel, inside);
    float shown = glow > 0.0 ? 0.0 : (abs(normal.y) > 0.6 ? 1.0 : 0.45) * (1.0 - smoothstep(0.05, 0.5, pixel.y));
    return vec3(1.0 + shown * (0.2 * (noise2(floor(slabs) + 400.0).x - 0.5) - 0.26 * max(joint.x, joint.y)));
}
