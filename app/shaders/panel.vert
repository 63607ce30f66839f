layout(location = 0) in vec3 center;
layout(location = 1) in vec3 half_x;
layout(location = 2) in vec3 half_y;
layout(location = 3) in vec4 panel_source;  // left, bottom, width, height
layout(location = 4) in vec4 panel_paint;   // colour, opacity
out vec2 texel;
flat out vec4 source;
flat out vec4 paint;

void main() {
    vec2 share = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    texel = panel_source.xy + share * panel_source.zw;
    source = panel_source;
    paint = vec4(sqrt(max(panel_paint.rgb, 0.0)), 1) * min(panel_paint.a, 1.0);
    put_at(center - eye + half_x * (share.x * 2.0 - 1.0) + half_y * (share.y * 2.0 - 1.0));
}
