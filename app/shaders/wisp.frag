in vec4 paint;
out vec4 color;

// It covers what is behind it, so that its colour shows against a bright sky too.
void main() {
    color = vec4(sqrt(clamp(paint.rgb, 0.0, 1.3)), 1) * clamp(paint.a, 0.0, 1.0);
}
