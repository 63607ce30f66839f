layout(location = 0) in vec2 corner;
layout(location = 1) in vec2 across;
layout(location = 2) in vec2 down;
layout(location = 3) in vec4 sprite_source;  // left, top, width, height
layout(location = 4) in float sprite_opacity;
uniform mat4 view;
uniform vec3 eye;  // as this copy of the layer sees it
uniform vec3 turn;  // where its platform has taken the x axis
uniform vec2 frame_corner;  // of an animation, in place of the source, unless it has no size
uniform vec2 frame_size;
out vec2 pixel;
flat out vec4 limits;
flat out float opacity;

void main() {
    vec2 share = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vec4 source = frame_size.x > 0.0 ? vec4(frame_corner, frame_size) : sprite_source;
    pixel = source.xy + share * source.zw;
    limits = vec4(source.xy + 0.5, source.xy + source.zw - 0.5);
    opacity = sprite_opacity;
    vec2 point = mat2(turn.xy, -turn.y, turn.x) * (corner + across * share.x + down * share.y);
    gl_Position = view * vec4(vec3(point, 0) - eye, 1);
}
