// What water does to the light that crosses it. A level with none has MOST_WATERS at 0, and pays nothing.

const vec3 water_hue = palette_water / max(0.001, max(palette_water.r, max(palette_water.g, palette_water.b)));
const vec3 foam = mix(water_hue, vec3(1), 0.65);
// The light that deep water sends back. It has a little even in the dark, so that a swimmer knows where it is.
const vec3 light_on_water = 0.06 + 0.6 * (light_sky + light_ground) + 0.33 * (sun_color + light_eye_color);
const vec3 water_glow = palette_water * (0.35 * light_on_water + dot(light_on_water, vec3(0.22)));

// The share of each colour that is left after so many metres of it.
vec3 water_filter(float metres) {
    return exp(-metres * (0.11 + 0.3 * (1.0 - water_hue)));
}

// A net of bright lines that never repeats, as a wavy surface focuses light.
float caustics(vec2 place) {
    place += 0.45 * sin(place.yx * 1.13 + time * vec2(0.7, -0.6)) + 0.22 * sin(place.yx * 2.37 - time * vec2(0.9, 1.2));
    float one = 1.0 - abs(sin(place.x * 1.9) + sin(place.y * 1.7)) * 0.5;
    float other = 1.0 - abs(sin(dot(place, vec2(2.3, 1.4)) + time) + sin(dot(place, vec2(-1.5, 2.5)) - time * 0.8)) * 0.5;
    // A sine may overshoot a little, and most drivers make NaN of a negative number's power.
    return 0.6 * (pow(max(one, 0.0), 9.0) + pow(max(other, 0.0), 9.0));
}

#if MOST_WATERS > 0
uniform int water_count;
uniform vec4 water_low[MOST_WATERS];   // a box's low corner, and the height of its pool's surface
uniform vec4 water_high[MOST_WATERS];  // its high corner, and 1 if its top is a surface

// How far the line of sight to a point runs through water, and how far it runs before that.
vec2 water_crossed(vec3 point) {
    if (water_count == 0) return vec2(0);
    vec3 sight = sight_to(point);
    vec3 from = point - sight;
    vec3 slowness = 1.0 / mix(sight, vec3(1e-6), lessThan(abs(sight), vec3(1e-6)));
    vec2 shares = vec2(0, 1);
    for (int i = 0; i < MOST_WATERS; ++i) {
        vec3 to_low = (water_low[i].xyz - from) * slowness;
        vec3 to_high = (water_high[i].xyz - from) * slowness;
        vec3 entries = min(to_low, to_high);
        vec3 exits = max(to_low, to_high);
        float entry = max(max(entries.x, entries.y), max(entries.z, 0.0));
        float within = min(min(exits.x, exits.y), min(exits.z, 1.0)) - entry;
        if (within > 0.0) shares = vec2(shares.x + within, min(shares.y, entry));
    }
    return shares * length(sight);
}

// Of a point that is in water or at its surface: 1, its depth in the pool, and its depth under a surface just above.
vec3 wetness(vec3 point) {
    const vec3 margin = vec3(0.03, 0.08, 0.03);
    vec3 wet = vec3(0, 0, 9);
    for (int i = 0; i < MOST_WATERS; ++i) {
        if (all(greaterThan(point, water_low[i].xyz - margin)) && all(lessThan(point, water_high[i].xyz + margin)))
            wet = vec3(1, water_low[i].w - point.y, water_high[i].w > 0.0 ? water_high[i].y - point.y : wet.z);
    }
    return wet;
}

// The light of a point, as it reaches the eye.
vec3 through_water(vec3 light, vec3 point) {
    vec2 crossed = water_crossed(point);
    if (crossed.x <= 0.0) return light;
    vec3 toward = normalize(sight_to(point));
    // The first metres count for less, so that a camera can follow a diver.
    float metres = crossed.x * (crossed.x + 1.5) / (crossed.x + 5.0);
    // From outside, even a little water has a plain edge.
    metres += smoothstep(0.02, 0.1, crossed.x) * min(1.0, 2.0 * crossed.y);
    vec3 seen = light * water_filter(metres) + water_glow * ((1.0 + 0.55 * toward.y) * (1.0 - exp(-0.2 * metres)));
    if (crossed.y <= 0.0) return seen;
    return mix(light, seen, clearness(point - sight_to(point) + toward * crossed.y, crossed.y));
}

// The same for a lit surface, on which water casts caustics and leaves a line of foam. `place` is fixed to the world.
vec3 wetted(vec3 light, vec3 point, vec3 normal, vec3 place) {
    if (water_count == 0) return light;
    vec3 wet = wetness(point);
    if (wet.x > 0.0) {
        float depth = max(0.0, wet.y);
        float sharp = fading(length(sight_to(point)), 25.0) * smoothstep(0.0, 0.3, depth) / (1.0 + 0.12 * depth);
        light *= water_filter(0.25 * min(depth, 8.0)) * (1.0 + 1.3 * sharp * caustics(place.xz + place.y * vec2(0.6, 0.5)));
        float lap = 0.018 * (sin(dot(place.xz, vec2(2.9, 3.7)) + time * 2.1) + sin(dot(place.xz, vec2(5.3, -4.1)) - time * 1.6));
        float line = (1.0 - smoothstep(0.015, 0.04, abs(wet.z + lap))) * step(abs(normal.y), 0.98);
        light = mix(light, foam * (length(light) + 2.0 * length(water_glow)), 0.7 * line);
    }
    return through_water(light, point);
}

// The share of a line's contrast that reaches the eye.
float water_clearness(vec3 point) {
    return water_filter(water_crossed(point).x).g;
}
#else
#define wetness(point) vec3(0)
#define through_water(light, point) (light)
#define wetted(light, point, normal, place) (light)
#define water_clearness(point) 1.0
#endif
