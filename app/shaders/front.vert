// The particles of a pulse's front. Each instance is a ripple, and each vertex one particle.
layout(location = 0) in vec4 ripple;  // origin, distance travelled
layout(location = 1) in vec4 look;    // colour, range
layout(location = 2) in vec3 focus;
out vec3 light;

void main() {
    vec2 luck = luck_of(vec2(gl_VertexID % 211, gl_VertexID / 211));
    vec2 more = luck_of(vec2(gl_VertexID / 97, gl_VertexID % 97) + 500.0);
    // Most fly near the level of the eye, where there is room to see them. They curl a little as they go.
    float rise = luck.y * 2.0 - 1.0;
    rise *= 0.25 + 0.75 * rise * rise * rise * rise;
    float heading = luck.x * 6.2832 + (more.y - 0.5) * ripple.w * 0.012;
    vec3 direction = vec3(vec2(sin(heading), cos(heading)) * sqrt(1.0 - rise * rise), rise).xzy;
    float lag = more.x * more.x * more.x;
    float flown = ripple.w * (1.0 - 0.65 * lag);
    vec3 point = ripple.xyz - eye + direction * flown;
    float away = length(sight_to(point));
    float size = 0.035 * pixels_per_metre(max(away, 0.1));
    float range = look.w * share_of_range(focus, direction);
    float strength = clamp(2.0 - 2.0 * ripple.w / range, 0.0, 1.0) * smoothstep(0.6, 2.5, away);
    light = (look.rgb + 0.25) * strength * (1.0 - 0.7 * lag) * min(1.0, size / 2.0);
    gl_PointSize = max(2.0, min(size, pixels_per_metre(2.45) * 0.035));
    put_at(point);
    if (strength <= 0.0) gl_Position = vec4(2, 2, 2, 1);
}
