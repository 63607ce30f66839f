layout(location = 0) in vec3 position;
layout(location = 1) in vec4 corner_paint;  // colour, opacity
out vec4 paint;

void main() {
    paint = corner_paint;
    put_at(position - eye);
}
