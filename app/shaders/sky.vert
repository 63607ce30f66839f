uniform mat4 unview[VIEWS];
out vec3 ray;

// One triangle that covers the view, behind everything.
void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    vec3 point = (OWN(unview) * vec4(corner, 0, 1)).xyz;
    // Parallel rays would all see one colour, so there the sky is a backdrop that is painted as from this far away.
    const float backdrop_distance = 16.0;
    ray = parallel ? point - sight_to(point) + forward * backdrop_distance : point;
    put_in_view(vec4(corner, 1, 1));
}
