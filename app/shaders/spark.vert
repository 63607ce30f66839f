layout(location = 0) in vec4 spark;  // position, radius
layout(location = 1) in vec3 spark_color;
out vec2 across;
flat out vec3 light;

// A disc that faces the eye, whichever way the view is turned.
void main() {
    across = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    vec3 point = spark.xyz - eye;
    float away = max(length(sight_to(point)), 1e-3);
    vec3 toward = parallel ? forward : sight_to(point) / away;
    // One too small to see is drawn larger and dimmer.
    float radius = max(spark.w, 1.6 / pixels_per_metre(away));
    light = spark_color * spark.w / radius;
    vec3 right = normalize(cross(toward, abs(toward.y) < 0.9 ? vec3(0, 1, 0) : vec3(1, 0, 0)));
    vec3 corner = point + (right * across.x + cross(right, toward) * across.y) * radius;
    // It is drawn nearer, so that the surface it lies on does not cut it.
    put_at(corner - sight_to(corner) * min(0.7, radius / away));
}
