in vec3 point;
flat in vec3 normal;
flat in vec4 paint;  // colour, glow
out vec4 color;

void main() {
#ifdef ECHO
    Echo echo = echo_at(point);
    color = vec4(on_screen(echo.glow * 0.55 + echo.front * 3.0 + lamplight(point, normalize(-point)) * 0.5).rgb, 0);
#else
    color = vec4(0, 0, 0, crease_shade.x / (1.0 + length(point) / crease_shade.y) * max(0.0, 1.0 - paint.a));
#endif
}
