layout(location = 0) in vec3 position;
layout(location = 1) in vec2 corner_texel;
layout(location = 2) in vec3 corner_tint;
uniform mat3 turn;
uniform vec3 offset;  // from the eye
out vec3 point;
out vec2 texel;
out vec3 tint;

void main() {
    point = turn * position + offset;
    texel = corner_texel;
    tint = corner_tint;
    put_at(point);
}
