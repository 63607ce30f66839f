uniform vec3 backdrop;
const vec2 crease_shade = vec2(0, 1);

// The same everywhere on the screen.
vec3 daylight(vec3 point, vec3 normal, vec3 paint) {
    vec3 light = mix(vec3(0.42, 0.42, 0.55), vec3(0.62, 0.66, 0.80), normal.y * 0.5 + 0.5);
    light += vec3(1.05, 0.90, 0.72) * max(0.0, dot(normal, main_light));
    return paint * (light + lamplight(point, normal));
}

vec3 sky(vec3 direction) {
    return backdrop * (1.0 - 0.9 * direction.y);
}

// Metre squares, so that size and speed can be read from a bare level.
vec3 pattern(vec2 place, vec3 normal, float glow) {
    vec2 square = floor(place);
    return vec3(1.0 + 0.12 * (mod(square.x + square.y, 2.0) - 0.5));
}
