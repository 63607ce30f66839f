in vec3 ray;
out vec4 color;

void main() {
    vec3 direction = normalize(ray);
    color = on_screen(sky(direction));
}
