// In front of every shader of the world. Positions are measured from the eye, so they stay fine far from the origin.

uniform mat4 view;
uniform vec3 eye;
uniform float time;
uniform vec4 shadow;         // position, radius
uniform float focal_pixels;  // the size in pixels of one metre, one metre away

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

Echo echo_at(vec3 point) {
    Echo echo = Echo(vec3(0), vec3(0));
    for (int i = 0; i < ripple_count; ++i) {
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
    for (int i = 0; i < light_count; ++i) {
        vec3 toward = light_place[i].xyz - point;
        float squared = dot(toward, toward);
        float near = max(0.0, 1.0 - squared * light_place[i].w);
        sum += light_color[i] * (near * near * near * (0.25 + 0.75 * max(0.0, dot(normal, toward) * inversesqrt(squared + 0.01))));
    }
    return sum;
}

#ifdef DUSK

const vec3 sun = vec3(-0.522, 0.078, -0.849);

// The colour of the air: gold toward the sun, and violet away from it.
vec3 haze(vec3 direction) {
    float sunward = 0.5 + 0.5 * dot(direction, sun);
    float glow = sunward * sunward * sunward;
    return mix(vec3(0.36, 0.17, 0.33), vec3(1.25, 0.44, 0.24), glow) + vec3(0.8, 0.55, 0.12) * pow(glow, 9.0);
}

vec3 daylight(vec3 point, vec3 normal, vec3 paint) {
    float away = length(point);
    vec3 toward = point / away;
    // The clouds glow below, and the light is higher than the sun, so that the ground catches it.
    vec3 light = mix(vec3(0.36, 0.17, 0.24), vec3(0.26, 0.28, 0.50), normal.y * 0.5 + 0.5);
    light += vec3(1.9, 0.95, 0.42) * max(0.0, dot(normal, vec3(-0.70, 0.40, -0.59)));
    light += vec3(0.16, 0.20, 0.42) * max(0.0, dot(normal, vec3(0.75, 0.2, 0.63)));
    light += vec3(0.55, 0.42, 0.36) * abs(dot(normal, toward)) / (1.0 + away * away / 200.0);
    float fog = away * away / (away * away + 60.0 * away + 26000.0);
    return mix(paint * (light + lamplight(point, normal)), haze(toward) * 0.62, fog);
}

#else

vec3 sky(float height) {
    vec3 horizon = vec3(0.86, 0.80, 0.74);
    return height > 0.0 ? mix(horizon, vec3(0.13, 0.30, 0.72), sqrt(height)) : mix(horizon, vec3(0.20, 0.25, 0.34), sqrt(-height));
}

// The sun casts no shadows, so it shapes rooms under a roof as well. A light at the eye gives them depth.
vec3 daylight(vec3 point, vec3 normal, vec3 paint) {
    float away = length(point);
    vec3 toward = point / away;
    vec3 light = mix(vec3(0.07, 0.06, 0.08), vec3(0.20, 0.27, 0.42), normal.y * 0.5 + 0.5);
    light += vec3(1.15, 0.95, 0.70) * max(0.0, dot(normal, vec3(0.47, 0.80, 0.37)));
    light += vec3(0.08, 0.12, 0.20) * max(0.0, dot(normal, vec3(-0.8, 0.0, -0.6)));
    light += vec3(0.95, 0.72, 0.48) * abs(dot(normal, toward)) / (1.0 + away * away / 45.0);
    return mix(paint * (light + lamplight(point, normal)), vec3(0.42, 0.50, 0.68), away / (away + 420.0));
}

#endif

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
