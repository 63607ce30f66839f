in vec3 point;
flat in vec3 normal;
flat in vec3 paint;
out vec4 color;

void main() {
#ifdef ECHO
    Echo echo = echo_at(point);
    color = vec4(on_screen(echo.glow * 0.55 + echo.front * 3.0 + lamplight(point, normalize(-point)) * 0.5).rgb, 0);
#elif defined(DUSK)
    color = vec4(0, 0, 0, 0.16 / (1.0 + length(point) / 20.0));
#else
    color = vec4(0, 0, 0, 0.38 / (1.0 + length(point) / 40.0));
#endif
}
