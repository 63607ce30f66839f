layout(location = 0) in vec3 position;
layout(location = 1) in vec3 face_normal;
layout(location = 2) in vec3 face_paint;
uniform vec3 offset;
uniform float pull;  // toward the eye, as a share of the distance, so that a line shows on its own face
out vec3 point;
flat out vec3 normal;
flat out vec3 paint;
invariant gl_Position;

void main() {
    point = position - eye + offset;
    normal = dot(face_normal, point) > 0.0 ? -face_normal : face_normal;
    paint = face_paint;
    gl_Position = view * vec4(point * (1.0 - pull), 1);
}
