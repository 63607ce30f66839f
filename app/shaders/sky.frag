in vec4 far_point;
out vec4 color;

void main() {
#ifdef ECHO
    color = vec4(0, 0, 0, 1);
#else
    color = on_screen(sky(normalize(far_point.xyz)));
#endif
}
