layout(location = 0) in vec2 corner;
layout(location = 1) in vec2 across;
layout(location = 2) in vec2 down;
layout(location = 3) in vec4 sprite_source;  // left, top, width, height
layout(location = 4) in float sprite_opacity;
uniform mat4 view;
uniform vec3 eye;  // as this copy of the layer sees it
out vec2 pixel;
flat out vec4 limits;
flat out float opacity;

void main() {
    vec2 share = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    pixel = sprite_source.xy + share * sprite_source.zw;
    limits = vec4(sprite_source.xy + 0.5, sprite_source.xy + sprite_source.zw - 0.5);
    opacity = sprite_opacity;
    gl_Position = view * vec4(vec3(corner + across * share.x + down * share.y, 0) - eye, 1);
}
