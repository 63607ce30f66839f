in vec4 far_point;
out vec4 color;

void main() {
    color = on_screen(sky(normalize(far_point.xyz).y));
}
