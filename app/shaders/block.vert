layout(location = 0) in vec3 center;
layout(location = 1) in vec3 half_x;
layout(location = 2) in vec3 half_y;
layout(location = 3) in vec3 half_z;
layout(location = 4) in vec4 block_paint;  // colour, glow
layout(location = 5) in float taper;
out vec3 point;
out vec2 on_face;
flat out vec3 normal;
flat out vec4 paint;

// Six faces of two triangles each.
void main() {
    const vec2 corners[6] = vec2[](vec2(-1, -1), vec2(1, -1), vec2(1, 1), vec2(-1, -1), vec2(1, 1), vec2(-1, 1));
    int face = gl_VertexID / 6;
    int axis = face % 3;
    float side = face < 3 ? 1.0 : -1.0;
    on_face = corners[gl_VertexID % 6];
    vec3 corner = axis == 0 ? vec3(side, on_face) : axis == 1 ? vec3(on_face.x, side, on_face.y) : vec3(on_face, side);
    corner.xz *= corner.y > 0.0 ? taper : 1.0;
    mat3 frame = mat3(half_x, half_y, half_z);
    point = center - eye + frame * corner;
    normal = normalize(axis == 0 ? half_x : axis == 1 ? half_y : half_z) * side;
    paint = block_paint;
    put_at(point);
}
