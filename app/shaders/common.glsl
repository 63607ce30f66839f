// In front of every shader of the world, after the style's keys, which are constants: `sun.disc.radius` is
// `sun_disc_radius`, and the switch of `sun.disc` is `has_sun_disc`. What a style leaves out costs nothing, since the
// compiler drops it.

uniform float time;
uniform float lowest;  // the height of the bottom of the level, from the eye

// Of a yaw and a pitch in degrees.
vec3 direction_of(vec2 angles) {
    vec2 turn = radians(angles);
    return vec3(-sin(turn.x) * cos(turn.y), sin(turn.y), -cos(turn.x) * cos(turn.y));
}

vec4 on_screen(vec3 light) {
    return vec4(sqrt(light / (1.0 + light * 0.55)), 1);
}

vec2 luck_of(vec2 cell) {
    vec3 mixed = fract(cell.xyx * vec3(0.1317, 0.1793, 0.0971));
    mixed += dot(mixed, mixed.yzx + 27.31);
    return fract((mixed.xx + mixed.yz) * mixed.zy);
}

float smooth_noise(vec2 place) {
    vec2 cell = floor(place);
    vec2 share = smoothstep(0.0, 1.0, place - cell);
    return mix(mix(luck_of(cell).x, luck_of(cell + vec2(1, 0)).x, share.x),
               mix(luck_of(cell + vec2(0, 1)).x, luck_of(cell + vec2(1, 1)).x, share.x), share.y);
}

// Of a pulse that a hand has aimed, along a unit vector.
float share_of_range(vec3 focus, vec3 way) {
    return 1.0 - length(focus) + max(0.0, dot(focus, way));
}
