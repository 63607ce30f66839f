layout(location = 0) in vec3 position;
layout(location = 1) in vec3 face_normal;
layout(location = 2) in vec4 face_paint;
layout(location = 3) in vec2 corner_place;
layout(location = 4) in vec2 face_belt;
uniform mat3 turn;
uniform vec3 scale;
uniform vec3 offset;  // from the eye
out vec3 point;
out vec2 place;
flat out vec3 normal;
flat out vec4 paint;
flat out vec2 belt;

void main() {
    point = turn * (position * scale) + offset;
    vec3 facing = normalize(turn * (face_normal / scale));
    normal = dot(facing, sight_to(point)) > 0.0 ? -facing : facing;
    place = corner_place;
    paint = face_paint;
    belt = face_belt;
    put_at(point);
}
