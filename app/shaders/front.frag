in vec3 light;
out vec4 color;

void main() {
    keep_to_own_view();
    color = vec4(light * max(0.0, 1.15 - 2.2 * length(gl_PointCoord - 0.5)), 0);
}
