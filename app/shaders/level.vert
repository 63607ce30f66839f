layout(location = 0) in vec3 position;
layout(location = 1) in vec3 face_normal;
layout(location = 2) in vec4 face_paint;
uniform mat3 turn;
uniform vec3 scale;
uniform vec3 offset;  // from the eye
uniform float pull;  // toward the eye, as a share of the distance, so that a line shows on its own face
out vec3 point;
flat out vec3 normal;
flat out vec4 paint;

void main() {
    point = turn * (position * scale) + offset;
    vec3 facing = normalize(turn * (face_normal / scale));
    normal = dot(facing, sight_to(point)) > 0.0 ? -facing : facing;
    paint = face_paint;
    put_at(point - sight_to(point) * pull);
}
