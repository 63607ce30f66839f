layout(location = 0) in vec4 rect;
layout(location = 1) in vec4 quad_ink;
layout(location = 2) in vec4 quad_detail;
layout(location = 3) in float quad_form;
uniform vec2 extent;
uniform float pixel;
out vec2 local;
flat out vec2 half_size;
flat out vec4 ink;
flat out vec4 detail;
flat out int form;

void main() {
    form = int(quad_form);
    half_size = rect.zw / 2.0;
    ink = quad_ink;
    detail = quad_detail;
    // A box is drawn a pixel wider, to hold its soft edge.
    local = (vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0) * (half_size + (form == 0 ? pixel : 0.0));
    gl_Position = vec4(((rect.xy + half_size + local) / extent * 2.0 - 1.0) * vec2(1, -1), 0, 1);
}
