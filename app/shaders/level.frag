in vec3 point;
flat in vec3 normal;
flat in vec4 paint;  // colour, glow
out vec4 color;

void main() {
    color = level_color(point, normal, paint, 1.0);
}
