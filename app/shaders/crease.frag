in vec3 point;
flat in vec3 normal;
flat in vec4 paint;  // colour, glow
out vec4 color;

void main() {
    keep_to_own_view();
    vec3 sight = sight_to(point);
    color = vec4(0, 0, 0, surface_edges_darkness / (1.0 + length(sight) / surface_edges_range) * max(0.0, 1.0 - paint.a));
    if (has_sonar) {
        Echo echo = echo_at(point);
        color.rgb = on_screen(echo.glow * 0.55 + echo.front * 3.0 + lamplight(point, normalize(-sight)) * 0.5).rgb;
    }
    color *= water_clearness(point);
}
