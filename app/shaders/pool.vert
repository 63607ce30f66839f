// Each instance is a box of water, of which this draws the top.
layout(location = 0) in vec3 low;
layout(location = 1) in vec3 high;
out vec3 point;
flat out float depth;

void main() {
    point = vec3((gl_VertexID & 1) == 0 ? low.x : high.x, high.y, gl_VertexID < 2 ? low.z : high.z) - eye;
    depth = high.y - low.y;
    put_at(point);
}
