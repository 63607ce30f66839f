in vec3 ray;
out vec4 color;

void main() {
    vec3 direction = normalize(ray);
    color = on_screen(parallel ? sky(direction) : through_water(sky(direction), own_eye() + direction * 1000.0));
}
