in vec3 point;
flat in float depth;
out vec4 color;

// The slope of a few trains of waves, of which the finer die out with distance.
vec2 wave_slope(vec2 place, float pixel) {
    place += 0.35 * sin(place.yx * 0.61 + time * 0.3);
    vec2 slope = vec2(0);
    vec2 wave = vec2(1.1, 0.7);
    for (int train = 0; train < 5; ++train) {
        float number = length(wave);
        slope += wave / number * (0.034 * cos(dot(place, wave) + time * sqrt(number) * 1.1) / (1.0 + number * pixel * 3.0));
        wave = mat2(-0.75, 1.38, -1.38, -0.75) * wave;
    }
    return slope;
}

// Both give the surface's own light, and how much it hides.
vec4 from_above(vec3 toward, vec3 normal, float sparkle) {
    vec3 mirrored = reflect(toward, normal);
    mirrored.y = abs(mirrored.y) + 0.02;
    float mirror = 0.035 + 0.64 * pow(1.0 - clamp(-dot(toward, normal), 0.0, 1.0), 4.0);
    vec3 light = sky(normalize(mirrored)) * mix(water_hue, vec3(1), 0.6);
    // Only the nearest boxes of water dim what is in them, so the surface of another does that itself.
    float murk = wetness(point - vec3(0, 0.01, 0)).x > 0.0 ? 0.18 : 1.0 - 0.66 * exp(0.25 * depth / min(toward.y, -0.05));
    float hidden = mix(murk, 1.0, mirror);
    light = mix(water_glow * 1.6, light, mirror / hidden);
    float glitter = caustics((point + pattern_eye).xz * 3.0) * sparkle * 2.0;
    float glint = pow(max(0.0, dot(mirrored, seen_sun())), 300.0) * smoothstep(0.25, 0.6, glitter) * unshadowed(point, normal);
    vec3 crest = shaded(point, normal, foam, lamplight(point, normal));
    return mix(mix(vec4(light, hidden), vec4(crest, 1), 0.2 * sparkle), vec4(sun_color * 2.5, 1), min(0.8, glint));
}

// Light comes in only through a window overhead. Round that, the surface mirrors the deep.
vec4 from_below(vec3 toward, vec3 normal, float sparkle) {
    float window = smoothstep(0.36, 0.6, dot(toward, normal));
    vec3 light = water_glow * (3.0 + 16.0 * dot(normal.xz, toward.xz) + 1.5 * window);
    return mix(vec4(light, mix(0.86, 0.3, window)), vec4(foam * length(water_glow) * 7.0, 1), 0.45 * sparkle);
}

void main() {
    vec2 place = (point + pattern_eye).xz;
    float pixel = length(fwidth(place));
    vec2 slope = wave_slope(place, pixel);
    vec3 normal = normalize(vec3(-slope.x, 1, -slope.y));
    vec3 toward = normalize(sight_to(point));
    float sparkle = caustics(place * 0.55 + slope * 3.0 + 40.0) / (1.0 + 6.0 * pixel);
    vec4 surface = toward.y < 0.0 ? from_above(toward, normal, sparkle) : from_below(toward, normal, sparkle);
    if (has_sonar) {
        Echo echo = echo_at(point);
        surface += vec4((echo.glow + 3.0 * echo.front) * (0.03 + 1.2 * sparkle), 0);
    }
    vec3 light = through_water(max(surface.rgb, 0.0), point);
    color = on_screen(light) * surface.a * (toward.y < 0.0 ? clearness(point, length(sight_to(point))) : 1.0);
}
