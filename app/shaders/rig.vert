layout(location = 0) in vec3 position;
layout(location = 1) in vec2 corner_texel;
layout(location = 2) in vec3 corner_tint;
layout(location = 3) in vec4 bones;
layout(location = 4) in vec4 weights;

uniform sampler2D poses;  // four texels for each bone of the picture: three axes, and an origin from the viewer
uniform int first_bone;
uniform vec3 viewer;  // from the eye

out vec3 point;
out vec2 texel;
out vec3 tint;

void main() {
    int width = textureSize(poses, 0).x;
    point = viewer;
    for (int slot = 0; slot < 4; ++slot) {
        int first = 4 * (first_bone + int(bones[slot]));
        ivec2 at = ivec2(first % width, first / width);
        vec3 moved = texelFetch(poses, at + ivec2(3, 0), 0).xyz;
        for (int axis = 0; axis < 3; ++axis) moved += texelFetch(poses, at + ivec2(axis, 0), 0).xyz * position[axis];
        point += moved * weights[slot];
    }
    texel = corner_texel;
    tint = corner_tint;
    put_at(point);
}
