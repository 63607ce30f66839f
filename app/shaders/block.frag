uniform float through_walls;  // 1 when drawing only what a wall hides
uniform float ghostly;        // 1 when `paint.a` is how opaque it is
in vec3 point;
in vec2 on_face;
flat in vec3 normal;
flat in vec4 paint;
out vec4 color;

void main() {
    vec2 to_edge = (1.0 - abs(on_face)) / max(fwidth(on_face), 1e-5);
    float edge = 1.0 - smoothstep(0.3, 1.4, min(to_edge.x, to_edge.y));
    vec3 lamps = lamplight(point, normal);
    vec3 light = shaded(point, normal, paint.rgb * (1.0 - 0.4 * edge), lamps);
    if (has_sonar) {
        Echo echo = echo_at(point);
        float heard = min(1.0, 1.5 * dot(echo.glow, vec3(0.4, 0.1, 1.0)));
        float shape = 0.05 + 0.20 * abs(dot(normal, normalize(sight_to(point)))) + 0.30 * max(0.0, normal.y) + 1.1 * edge;
        // A faint glow shows the block's shape, as sound does.
        light += paint.rgb * (shape * (heard + dot(lamps, vec3(0.6))) + paint.a * (paint.a < 0.5 ? shape : 1.0));
        vec3 hidden = sqrt(paint.rgb * heard) * (0.035 + 0.07 * edge);
        color = through_walls > 0.0 ? vec4(hidden, 0) : seen_color(light + echo.front * 0.8, point, normal);
    } else {
        color = seen_color(light + paint.rgb * paint.a, point, normal);
    }
    if (ghostly > 0.0) color = vec4(sqrt(paint.rgb), 0.8) * paint.a;
}
