const vec2 crease_shade = vec2(0.16, 20);
const vec3 sun = vec3(-0.522, 0.078, -0.849);

// The colour of the air: gold toward the sun, and violet away from it.
vec3 haze(vec3 direction) {
    float sunward = 0.5 + 0.5 * dot(direction, sun);
    float glow = sunward * sunward * sunward;
    return mix(vec3(0.36, 0.17, 0.33), vec3(1.25, 0.44, 0.24), glow) + vec3(0.8, 0.55, 0.12) * pow(glow, 9.0);
}

vec3 daylight(vec3 point, vec3 normal, vec3 paint) {
    float away = length(point);
    vec3 toward = point / away;
    // The clouds glow below, and the light is higher than the sun, so that the ground catches it.
    vec3 light = mix(vec3(0.36, 0.17, 0.24), vec3(0.26, 0.28, 0.50), normal.y * 0.5 + 0.5);
    light += vec3(1.9, 0.95, 0.42) * max(0.0, dot(normal, main_light)) * (0.2 + 0.8 * unshadowed(point, normal));
    light += vec3(0.16, 0.20, 0.42) * max(0.0, dot(normal, vec3(0.75, 0.2, 0.63)));
    light += vec3(0.55, 0.42, 0.36) * abs(dot(normal, toward)) / (1.0 + away * away / 200.0);
    float fog = away * away / (away * away + 60.0 * away + 26000.0);
    return mix(paint * (light + lamplight(point, normal)), haze(toward) * 0.62, fog);
}

// A sea of cloud, shaded by how it rises toward the sun.
vec3 below(vec3 direction, vec3 air) {
    float away = max(8.0, 5.0 - min(lowest, -25.0 - eye.y)) / max(-direction.y, 1e-3);
    vec2 place = (eye.xz + direction.xz * away) / 38.0 + time * vec2(0.012, 0.004) + 300.0;
    float height = billows(place);
    float lit = smoothstep(-0.10, 0.16, height - billows(place + sun.xz * 0.22));
    vec3 cloud = mix(vec3(0.075, 0.05, 0.17), vec3(0.27, 0.15, 0.32), smoothstep(0.25, 0.7, height));
    cloud += (air * 0.32 + vec3(0.20, 0.07, 0.05)) * lit * height;
    return mix(cloud, air * 0.8, away * away / (away * away + 200000.0));
}

vec3 above(vec3 direction, vec3 air) {
    float height = direction.y;
    vec3 light = mix(air * 0.8, vec3(0.17, 0.09, 0.30), smoothstep(0.0, 0.34, height));
    light = mix(light, vec3(0.018, 0.026, 0.12), smoothstep(0.14, 0.8, height));
    light += vec3(3.0, 1.9, 0.8) * smoothstep(0.9988, 0.9991, dot(direction, sun));

    vec2 cells = direction.xz / (1.0 + height) * 70.0 + 200.0;
    vec2 luck = noise2(floor(cells));
    float star = max(0.0, 1.0 - length(fract(cells) - 0.2 - 0.6 * luck) * 9.0) * step(0.86, fract(luck.x * 31.0));
    light += vec3(0.9, 0.9, 1.2) * star * smoothstep(0.18, 0.6, height);

    float streaks = smoothstep(0.56, 0.8, billows(direction.xz / (height + 0.09) * vec2(0.45, 1.1) + 100.0 + time * 0.004));
    return mix(light, air * 0.7 + vec3(0.12, 0.02, 0.04), streaks * 0.7 * smoothstep(0.0, 0.07, height) * (1.0 - smoothstep(0.1, 0.55, height)));
}

vec3 sky(vec3 direction) {
    vec3 air = haze(direction);
    return direction.y < 0.0 ? below(direction, air) : above(direction, air);
}

// Patches, as of grass or of layers in rock.
vec3 pattern(vec2 place, vec3 normal, float glow) {
    float patches = smooth_noise(place * (abs(normal.y) > 0.6 ? vec2(0.5) : vec2(0.25, 1.0)) + 600.0);
    return vec3(0.86 + 0.13 * (smoothstep(0.36, 0.39, patches) + smoothstep(0.62, 0.65, patches)));
}
