const vec2 crease_shade = vec2(0.38, 40);  // how dark, and how far off that halves

// The sun casts no shadows, so it shapes rooms under a roof as well. A light at the eye gives them depth.
vec3 daylight(vec3 point, vec3 normal, vec3 paint) {
    float away = length(point);
    vec3 toward = point / away;
    vec3 light = mix(vec3(0.07, 0.06, 0.08), vec3(0.20, 0.27, 0.42), normal.y * 0.5 + 0.5);
    light += vec3(1.15, 0.95, 0.70) * max(0.0, dot(normal, main_light));
    light += vec3(0.08, 0.12, 0.20) * max(0.0, dot(normal, vec3(-0.8, 0.0, -0.6)));
    light += vec3(0.95, 0.72, 0.48) * abs(dot(normal, toward)) / (1.0 + away * away / 45.0);
    return mix(paint * (light + lamplight(point, normal)), vec3(0.42, 0.50, 0.68), away / (away + 420.0));
}

vec3 sky(vec3 direction) {
    vec3 horizon = vec3(0.86, 0.80, 0.74);
    return mix(horizon, direction.y > 0.0 ? vec3(0.13, 0.30, 0.72) : vec3(0.20, 0.25, 0.34), sqrt(abs(direction.y)));
}

// Metre squares, so that size and speed can be read from a bare level.
vec3 pattern(vec2 place, vec3 normal, float glow) {
    vec2 pixel = fwidth(place);
    vec2 across = clamp((abs(fract(place * 0.5 - 0.25) - 0.5) - 0.25) * 4.0 / pixel, -1.0, 1.0);
    float sharp = 1.0 - smoothstep(0.15, 0.7, max(pixel.x, pixel.y));
    return vec3(1.0 + 0.07 * sharp * across.x * across.y);
}
