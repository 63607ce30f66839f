in vec2 across;
flat in vec3 light;
out vec4 color;

void main() {
    float near = max(0.0, 1.0 - length(across));
    color = vec4(sqrt(light) * near * near, 0);
}
