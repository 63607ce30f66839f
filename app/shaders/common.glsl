// In front of every shader of the world. Positions are measured from the eye, so they stay fine far from the origin.
// A style's own file follows it in each fragment shader. All but Echo's give `crease_shade`, `daylight`, `sky` and
// `pattern`.

uniform mat4 view;
uniform vec3 eye;
uniform float time;
uniform float lowest;        // the height of the bottom of the level, from the eye
uniform vec4 shadow;         // position, radius
uniform float focal_pixels;  // the size in pixels of one metre, one metre away

uniform vec3 main_light;  // toward it
uniform mat4 shadow_view;
uniform sampler2DShadow shadow_map;

uniform int ripple_count;
uniform vec4 ripple_place[MOST_RIPPLES];  // origin, distance travelled
uniform vec4 ripple_look[MOST_RIPPLES];   // colour, 1 / range
uniform float ripple_fade[MOST_RIPPLES];  // 1 / trail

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
        float away = distance(point, ripple_place[i].xyz);
        float behind = ripple_place[i].w - away;
        float out_there = away * ripple_look[i].w;
        float reached = clamp(behind * 12.0, 0.0, 1.0) * clamp(4.0 - 4.0 * out_there, 0.0, 1.0);
        float left = max(0.0, 1.0 - behind * ripple_fade[i]);
        float crest = max(0.0, 1.0 - behind * ripple_look[i].w * 11.0);
        // An echo grows deeper in colour with distance, which is what tells near from far.
        vec3 tint = ripple_look[i].rgb * mix(vec3(1), vec3(1.6, 0.10, 0.8), min(1.0, out_there * 1.3));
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

// How much of the style's main light reaches a point.
float unshadowed(vec3 point, vec3 normal) {
    if (low_quality) return 1.0;
    vec3 place = (shadow_view * vec4(point + normal * 0.07, 1)).xyz;
    float outside = smoothstep(0.8, 1.0, max(abs(place.x), abs(place.y)));
    return mix(texture(shadow_map, place * 0.5 + 0.5), 1.0, outside);
}

vec4 on_screen(vec3 light) {
    return vec4(sqrt(light / (1.0 + light * 0.55)), 1);
}

vec2 noise2(vec2 cell) {
    vec3 mixed = fract(cell.xyx * vec3(0.1317, 0.1793, 0.0971));
    mixed += dot(mixed, mixed.yzx + 27.31);
    return fract((mixed.xx + mixed.yz) * mixed.zy);
}

float smooth_noise(vec2 place) {
    vec2 cell = floor(place);
    vec2 share = smoothstep(0.0, 1.0, place - cell);
    return mix(mix(noise2(cell).x, noise2(cell + vec2(1, 0)).x, share.x),
               mix(noise2(cell + vec2(0, 1)).x, noise2(cell + vec2(1, 1)).x, share.x), share.y);
}

float billows(vec2 place) {
    if (low_quality) return 0.12 + 0.76 * smooth_noise(place);
    return 0.62 * smooth_noise(place) + 0.26 * smooth_noise(place.yx * 2.3 + 17.0) + 0.12 * smooth_noise(place * 5.7);
}
