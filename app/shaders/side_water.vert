// Each instance is a box of water in 2D, of which this draws the body, or else the waves on top.
layout(location = 0) in vec3 low;
layout(location = 1) in vec3 high;
layout(location = 2) in float level;  // of its pool's surface
uniform float waves;                  // 1 to draw those
out vec3 point;
out float rise;  // over the surface

void main() {
    vec2 heights = waves > 0.0 ? high.y + vec2(0, 0.2) : vec2(low.y, high.y);
    point = vec3((gl_VertexID & 1) == 0 ? low.x : high.x, gl_VertexID < 2 ? heights.x : heights.y, 0);
    rise = point.y - (waves > 0.0 ? high.y : level);
    point -= eye;
    put_at(point);
}
