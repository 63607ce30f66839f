// The colour of a point on a level or on a user's model.

uniform vec4 shadow;       // the spot under the player: position, radius
uniform vec3 pattern_eye;  // the eye, from where the patterns begin

// With no light on surfaces, there is none for that spot to block.
const bool is_unlit = light_lamps == 0.0 &&
    sun_color + light_sky + light_ground + light_fill_color + light_eye_color + light_below_color == vec3(0);

// The two world axes that lie most nearly in a face.
vec2 place_on_face(vec3 point, vec3 normal) {
    vec3 place = point + pattern_eye;
    vec3 facing = abs(normal);
    return facing.y > 0.6 ? place.xz : facing.x > facing.z ? place.zy : place.xy;
}

// Of the face that is being drawn, on the side that is seen, even in a mirrored projection.
vec3 normal_at(vec3 point) {
    vec3 normal = normalize(cross(dFdx(point), dFdy(point)));
    return dot(normal, sight_to(point)) > 0.0 ? -normal : normal;
}

vec3 sonar_on_face(vec3 point, vec3 normal, vec3 lamps) {
    Echo echo = echo_at(point);
    float specks = grains(place_on_face(point, normal));
    float shape = 0.004 + 0.022 * abs(dot(normal, normalize(sight_to(point)))) + 0.010 * max(0.0, normal.y);
    return echo.glow * (shape + specks) + echo.front * (0.30 + 6.0 * specks) + lamps * (0.06 + 0.9 * specks);
}

// `paint` is its colour and its glow, and `patterned` is how much the style adds its own marks.
vec3 level_light(vec3 point, vec3 normal, vec4 paint, float patterned) {
    vec3 marks = mix(vec3(1), pattern(place_on_face(point, normal), abs(normal.y) > 0.6, paint.a), patterned);
    float shade = smoothstep(0.55, 1.0, distance(point, shadow.xyz) / max(shadow.w, 1e-4));
    vec3 surface = paint.rgb * marks * (is_unlit ? 1.0 : mix(normal.y > 0.3 ? 0.35 : 1.0, 1.0, shade));
    vec3 lamps = lamplight(point, normal);
    vec3 light = shaded(point, normal, surface * max(0.0, 1.0 - paint.a), lamps);
    // What glows shows through fog from much farther than what is only lit.
    light += surface * paint.a * (has_fog ? fading(length(sight_to(point)), 70.7) : 1.0);
    return has_sonar ? light + sonar_on_face(point, normal, lamps) : light;
}

// The light of a surface, as the screen shows it.
vec4 seen_color(vec3 light, vec3 point, vec3 normal) {
    return on_screen(wetted(light, point, normal, point + pattern_eye));
}

vec4 level_color(vec3 point, vec3 normal, vec4 paint, float patterned) {
    return seen_color(level_light(point, normal, paint, patterned), point, normal);
}
