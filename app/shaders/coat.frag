// Ice and conveyor belts, laid over the faces of a level.
in vec3 point;
in vec2 place;  // in metres; on a belt, along it and from its middle line
flat in vec3 normal;
flat in vec4 paint;  // colour, opacity
flat in vec2 belt;   // speed, half of its width; ice has neither
out vec4 color;

// 1 within `reach` of a whole number.
float stripe(float at, float reach, float pixel) {
    float inside = smoothstep(-0.5, 0.5, (reach - abs(fract(at + 0.5) - 0.5)) / pixel);
    return mix(inside, 2.0 * reach, smoothstep(0.15, 0.5, pixel));
}

// Arrowheads and slats, which go just as fast as what they carry.
vec4 on_belt(vec2 pixel) {
    float along = place.x - belt.x * time;
    float lane = 2.0 * belt.y / max(1.0, floor(belt.y * 0.8 + 0.5));
    float aside = abs(fract((place.y + belt.y) / lane) - 0.5) * lane;
    float spacing = clamp(lane * 0.8, 0.6, 1.6) * max(1.0, belt.x / 8.0);
    float arrow = stripe((along + aside * 0.75) / spacing, 0.12, (pixel.x + pixel.y) / spacing);
    arrow *= smoothstep(-0.5, 0.5, (0.33 * lane - aside) / pixel.y);
    float rail = smoothstep(-0.5, 0.5, (abs(place.y) - belt.y + min(0.1, 0.2 * belt.y)) / pixel.y);
    vec3 rubber = paint.rgb * (1.0 - 0.5 * stripe(along * 4.0 / spacing, 0.06, pixel.x * 4.0 / spacing));
    vec3 marked = mix(mix(rubber, palette_belt, arrow), vec3(0.3, 0.32, 0.36), rail);
    return vec4(level_light(point, normal, vec4(marked, 0.22 * arrow), 0.0), max(paint.a, max(arrow, rail)));
}

// How far a place is from the nearest crack, and the shade of its shard.
vec2 shard_at(vec2 at) {
    vec3 nearest = vec3(9, 9, 0);
    for (int i = 0; i < 9; ++i) {
        vec2 cell = floor(at) + vec2(i % 3 - 1, i / 3 - 1);
        vec2 luck = luck_of(cell + 700.0);
        float away = distance(at, cell + luck);
        nearest = away < nearest.x ? vec3(away, nearest.x, fract(luck.x * 13.0)) : vec3(nearest.x, min(nearest.y, away), nearest.z);
    }
    return vec2(nearest.y - nearest.x, nearest.z);
}

// Cracked, and glossy.
vec4 on_ice(vec2 pixel) {
    float size = max(pixel.x, pixel.y);
    vec2 shard = shard_at(place * 0.55);
    float crack = (1.0 - smoothstep(0.0, 0.012 + size, shard.x)) / (1.0 + 14.0 * size);
    float gleam = smoothstep(0.55, 0.8, smooth_noise(vec2((place.x + place.y) * 2.3, (place.x - place.y) * 0.25) + 90.0 * shard.y));
    float frost = 0.75 * crack + 0.16 * gleam;
    vec3 light = level_light(point, normal, vec4(mix(paint.rgb * (0.72 + 0.3 * shard.y), vec3(1), frost), is_unlit ? 0.004 : 0.12), 0.0);
    vec3 toward = normalize(sight_to(point));
    vec3 mirrored = reflect(toward, normalize(normal + 0.05 * (shard.y - 0.5)));
    float gloss = parallel ? 0.0 : 0.5 * pow(max(0.0, 1.0 - abs(dot(toward, normal))), 4.0);
    light = mix(light, haze(mirrored) * mix(palette_ice, vec3(1), 0.5), gloss);
    light += sun_color * (0.6 * pow(max(0.0, dot(mirrored, seen_sun())), 60.0) * unshadowed(point, normal));
    return vec4(light, max(paint.a, frost));
}

void main() {
    vec2 pixel = max(fwidth(place), 1e-5);
    vec4 coat = belt.y > 0.0 ? on_belt(pixel) : on_ice(pixel);
    color = seen_color(coat.rgb, point, normal) * coat.a;
}
