uniform vec3 ahead;
uniform vec3 veil;  // vignette, fade, tint
uniform vec3 tint_color;
in vec3 ray;
out vec4 color;

// It depends only on the direction of a ray, so two eyes see it as one, far away.
void main() {
    float angle = degrees(acos(clamp(dot(normalize(ray), ahead), -1.0, 1.0)));
    float clear_angle = mix(50.0, 20.0, veil.x);
    float ring = smoothstep(clear_angle, clear_angle + 16.0, angle) * min(1.0, 4.0 * veil.x);
    float tint = veil.z * mix(0.12, 0.7, smoothstep(12.0, 50.0, angle));
    float shown = (1.0 - ring) * (1.0 - veil.y);
    color = vec4(sqrt(tint_color) * tint * shown, 1.0 - (1.0 - tint) * shown);
}
