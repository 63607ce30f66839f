// Follows the style's own file.

// The two world axes that lie most nearly in a face.
vec2 place_on_face(vec3 point, vec3 normal) {
    vec3 place = point + mod(eye, 256.0);
    vec3 facing = abs(normal);
    return facing.y > 0.6 ? place.xz : facing.x > facing.z ? place.zy : place.xy;
}

// A point of the level. `paint` is its colour and its glow, and `patterned` is how much the style adds its own marks.
vec4 level_color(vec3 point, vec3 normal, vec4 paint, float patterned) {
#ifdef ECHO
    Echo echo = echo_at(point);
    float particles = settled_particles(place_on_face(point, normal));
    float shape = 0.004 + 0.022 * abs(dot(normal, normalize(point))) + 0.010 * max(0.0, normal.y);
    vec3 light = echo.glow * (shape + particles) + echo.front * (0.30 + 6.0 * particles);
    return on_screen(light + lamplight(point, normal) * (0.06 + 0.9 * particles) + paint.rgb * paint.a);
#else
    float shade = smoothstep(0.55, 1.0, distance(point, shadow.xyz) / max(shadow.w, 1e-4));
    vec3 marks = mix(vec3(1), pattern(place_on_face(point, normal), normal, paint.a), patterned);
    vec3 surface = paint.rgb * marks * mix(normal.y > 0.3 ? 0.35 : 1.0, 1.0, shade);
    vec3 lit = daylight(point, normal, surface * max(0.0, 1.0 - paint.a));
    return on_screen(lit + surface * paint.a / (1.0 + dot(point, point) / 5000.0));
#endif
}
