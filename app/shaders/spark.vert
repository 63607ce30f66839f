layout(location = 0) in vec4 spark;  // position, radius
layout(location = 1) in vec3 spark_color;
out vec2 across;
flat out vec3 light;

void main() {
    across = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    vec3 point = spark.xyz - eye;
    float away = max(length(point), 1e-3);
    // One too small to see is drawn larger and dimmer.
    float radius = max(spark.w, 1.6 * away / focal_pixels);
    light = spark_color * spark.w / radius;
    vec3 right = side_on ? vec3(1, 0, 0) : normalize(cross(point, vec3(0.001, 1, 0)));
    vec3 above = side_on ? vec3(0, 1, 0) : cross(right, point / away);
    vec3 corner = point + (right * across.x + above * across.y) * radius;
    // It is drawn nearer, so that the surface it lies on does not cut it.
    gl_Position = view * vec4(side_on ? corner + vec3(0, 0, 2) : corner * max(0.3, 1.0 - radius / away), 1);
}
