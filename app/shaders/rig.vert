layout(location = 0) in vec3 position;
layout(location = 1) in vec2 corner_texel;
layout(location = 2) in vec3 corner_tint;
layout(location = 3) in vec4 bones;
layout(location = 4) in vec4 weights;

uniform sampler2D pose;  // a row for each bone: three axes, and an origin from the eye

out vec3 point;
out vec2 texel;
out vec3 tint;

void main() {
    point = vec3(0);
    for (int slot = 0; slot < 4; ++slot) {
        int row = int(bones[slot]);
        vec3 moved = texelFetch(pose, ivec2(3, row), 0).xyz;
        for (int axis = 0; axis < 3; ++axis) moved += texelFetch(pose, ivec2(axis, row), 0).xyz * position[axis];
        point += moved * weights[slot];
    }
    texel = corner_texel;
    tint = corner_tint;
    gl_Position = view * vec4(point, 1);
}
