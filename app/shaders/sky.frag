uniform float cloud_depth;  // under the eye
in vec4 far_point;
out vec4 color;

#ifdef DUSK

float billows(vec2 place) {
    return 0.62 * smooth_noise(place) + 0.26 * smooth_noise(place.yx * 2.3 + 17.0) + 0.12 * smooth_noise(place * 5.7);
}

// A sea of cloud, shaded by how it rises toward the sun.
vec3 below(vec3 direction, vec3 air) {
    float away = cloud_depth / max(-direction.y, 1e-3);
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

void main() {
    vec3 direction = normalize(far_point.xyz);
    vec3 air = haze(direction);
    color = on_screen(direction.y < 0.0 ? below(direction, air) : above(direction, air));
}

#else

void main() {
    color = on_screen(sky(normalize(far_point.xyz).y));
}

#endif
