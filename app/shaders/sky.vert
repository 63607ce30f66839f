uniform mat4 unview;
out vec4 far_point;

// One triangle that covers the screen, behind everything.
void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    far_point = unview * vec4(corner, 0, 1);
    gl_Position = vec4(corner, 1, 1);
}
