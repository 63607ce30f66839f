// What lights a surface, and the fog in front of it.

uniform mat4 shadow_view;
uniform sampler2DShadow shadow_map;

uniform int ripple_count;
uniform vec4 ripple_place[MOST_RIPPLES];  // origin, distance travelled
uniform vec4 ripple_look[MOST_RIPPLES];   // colour, 1 / range
uniform vec4 ripple_fade[MOST_RIPPLES];   // focus, 1 / trail

uniform int light_count;
uniform vec4 light_place[MOST_LIGHTS];  // position, 1 / range squared
uniform vec3 light_color[MOST_LIGHTS];

struct Echo {
    vec3 glow;   // what has been passed, fading
    vec3 front;  // what is being passed now
};

// A software renderer runs a loop of fixed length much faster, since it can unroll it.
Echo echo_at(vec3 point) {
    Echo echo = Echo(vec3(0), vec3(0));
    for (int i = 0; i < (low_quality ? MOST_RIPPLES : ripple_count); ++i) {
        vec3 offset = point - ripple_place[i].xyz;
        float away = length(offset);
        float behind = ripple_place[i].w - away;
        float out_there = away * ripple_look[i].w / share_of_range(ripple_fade[i].xyz, offset / (away + 1e-6));
        float reached = clamp(behind * 12.0, 0.0, 1.0) * clamp(4.0 - 4.0 * out_there, 0.0, 1.0);
        float left = max(0.0, 1.0 - behind * ripple_fade[i].w);
        float crest = max(0.0, 1.0 - behind * ripple_look[i].w * 11.0);
        vec3 tint = ripple_look[i].rgb * mix(vec3(1), sonar_far_tint, min(1.0, out_there * 1.3));
        echo.glow += tint * (reached * left * left);
        echo.front += ripple_look[i].rgb * (reached * left * crest * crest * crest);
    }
    return echo;
}

vec3 lamplight(vec3 point, vec3 normal) {
    vec3 sum = vec3(0);
    for (int i = 0; i < (low_quality ? MOST_LIGHTS : light_count); ++i) {
        vec3 toward = light_place[i].xyz - point;
        float squared = dot(toward, toward);
        float near = max(0.0, 1.0 - squared * light_place[i].w);
        sum += light_color[i] * (near * near * near * (0.25 + 0.75 * max(0.0, dot(normal, toward) * inversesqrt(squared + 0.01))));
    }
    return sum;
}

// How much of the sun's light reaches a point.
float unshadowed(vec3 point, vec3 normal) {
    if (!casts_shadows) return 1.0;
    vec3 place = (shadow_view * vec4(point + normal * 0.07, 1)).xyz;
    float outside = smoothstep(0.8, 1.0, max(abs(place.x), abs(place.y)));
    return mix(1.0, mix(texture(shadow_map, place * 0.5 + 0.5), 1.0, outside), sun_shadows);
}

// 1 at no distance, and a half at `range`.
float fading(float away, float range) {
    return 1.0 / (1.0 + away * away * (1.0 / (range * range)));
}

// The share of a point's own light that comes through the fog and the mist.
float clearness(vec3 point, float away) {
    float evenly = fog_distance * fog_near_share * away + fog_distance * fog_distance * (1.0 - fog_near_share);
    float clear = has_fog ? 1.0 - away * away / (away * away + evenly) : 1.0;
    return has_mist ? clear * smoothstep(0.0, mist_depth, point.y - min(lowest, mist_level - eye.y)) : clear;
}

// A painted surface as the eye sees it. `lamps` is its `lamplight`.
vec3 shaded(vec3 point, vec3 normal, vec3 paint, vec3 lamps) {
    float away = length(sight_to(point));
    vec3 toward = sight_to(point) / away;
    vec3 light = mix(light_ground, light_sky, normal.y * 0.5 + 0.5) + lamps * light_lamps;
    light += sun_color * (max(0.0, dot(normal, direction_of(sun_toward))) * unshadowed(point, normal));
    light += light_fill_color * max(0.0, dot(normal, direction_of(light_fill_toward)));
    light += light_eye_color * (abs(dot(normal, toward)) * fading(away, light_eye_range));
    float from_below = clamp(0.62 - 0.56 * normal.y + 0.14 * normal.x, 0.0, 1.0);
    light += light_below_color * (from_below * fading(max(0.0, point.y - lowest), light_below_range));
    if (!has_fog && !has_mist) return paint * light;
    return mix(haze(toward) * (has_fog ? fog_tint : vec3(1)), paint * light, clearness(point, away));
}
