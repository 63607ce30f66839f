layout(location = 0) in vec2 corner;
layout(location = 1) in vec2 across;
layout(location = 2) in vec2 down;
layout(location = 3) in vec4 sprite_source;  // left, top, width, height
layout(location = 4) in float sprite_opacity;
uniform vec2 middle;
uniform vec2 half_view;
out vec2 pixel;
flat out vec4 limits;
flat out float opacity;

void main() {
    vec2 share = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    pixel = sprite_source.xy + share * sprite_source.zw;
    limits = vec4(sprite_source.xy + 0.5, sprite_source.xy + sprite_source.zw - 0.5);
    opacity = sprite_opacity;
    gl_Position = vec4((corner + across * share.x + down * share.y - middle) / half_view, 0, 1);
}
