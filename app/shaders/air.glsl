// The colours of the haze and the sky, and what is seen in the sky.

vec3 seen_sun() {
    return direction_of(sun_toward + sun_offset);
}

// From 0 at the first elevation to 1 at the second, which may be the lower.
float ramp(vec2 between, vec3 direction) {
    vec2 ends = sin(radians(between));
    return clamp((direction.y - ends.x) * (1.0 / (between.x == between.y ? 1e-4 : ends.y - ends.x)), 0.0, 1.0);
}

float band(vec2 between, int ease, vec3 direction) {
    float share = ramp(between, direction);
    return ease == choice_linear ? share : ease == choice_fast ? sqrt(share) : share * share * (3.0 - 2.0 * share);
}

vec3 haze(vec3 direction) {
    float sunward = 0.5 + 0.5 * dot(direction, seen_sun());
    float glow = sunward * sunward * sunward;
    float tighter = glow * glow * glow;
    vec3 air = has_haze_sunward ? mix(haze_color, haze_sunward, glow) : haze_color;
    if (has_haze_upper) air = mix(air, haze_upper_color, band(haze_upper_between, haze_upper_ease, direction));
    return air + haze_halo * (tighter * tighter * tighter);
}

float billows(vec2 place) {
    if (low_quality) return 0.12 + 0.76 * smooth_noise(place);
    return 0.62 * smooth_noise(place) + 0.26 * smooth_noise(place.yx * 2.3 + 17.0) + 0.12 * smooth_noise(place * 5.7);
}

// Swells of water or of cloud, shaded by how they rise toward the sun.
vec3 sea(vec3 direction, vec3 air) {
    vec3 from = own_eye();
    float away = max(8.0, from.y - min(lowest - 5.0, sea_level - eye.y)) / max(-direction.y, 1e-3);
    vec2 place = (eye.xz + from.xz + direction.xz * away) / sea_size + time * sea_drift + 300.0;
    float height = billows(place);
    float lit = smoothstep(-0.10, 0.16, height - billows(place + seen_sun().xz * 0.22));
    vec3 swell = mix(sea_trough, sea_crest, smoothstep(0.25, 0.7, height)) + (air * 0.4 + sea_sunlit) * lit * height;
    return mix(swell, air, away * away / (away * away + sea_distance * sea_distance));
}

vec3 starlight(vec3 direction) {
    vec2 cells = direction.xz / (1.0 + abs(direction.y)) * 70.0 + 200.0;
    vec2 luck = luck_of(floor(cells));
    float star = max(0.0, 1.0 - length(fract(cells) - 0.2 - 0.6 * luck) * 9.0);
    return stars_color * (star * step(1.0 - stars_amount, fract(luck.x * 31.0)) * smoothstep(0.18, 0.6, direction.y));
}

float cloud_share(vec3 direction) {
    float thickness = billows(direction.xz / (abs(direction.y) + 0.12) * clouds_scale + 100.0 + time * clouds_drift);
    float shown = band(clouds_fade_in, choice_smooth, direction) * (1.0 - band(clouds_fade_out, choice_smooth, direction));
    return clouds_opacity * shown * smoothstep(1.0 - clouds_cover, 1.27 - clouds_cover, thickness);
}

float disc_share(vec3 direction) {
    float rim = cos(radians(sun_disc_radius));
    float soft = min(1.5e-4, 0.3 * (1.0 - rim));
    return smoothstep(rim - soft, rim + soft, dot(direction, seen_sun()));
}

// Ridge behind ridge, each sinking into the haze at its foot.
vec3 with_mountains(vec3 light, vec3 direction, vec3 air) {
    float height = direction.y / mountains_height;
    vec2 bearing = normalize(direction.xz + 1e-6);
    for (float ridge = 0.0; ridge < 3.0; ++ridge) {
        vec2 place = bearing * (3.4 - 0.6 * ridge) + 200.0 + 17.0 * ridge;
        float peaks = 1.0 - abs(2.0 * smooth_noise(place) - 1.0);
        float top = 0.03 - 0.075 * ridge + 0.14 * peaks * peaks + 0.022 * smooth_noise(place * 7.0);
        vec3 rock = mix(air, mountains_color, 0.42 + 0.17 * ridge);
        // A sea hides all below the horizon, so there the foot is the horizon itself.
        vec2 foot = has_sea ? vec2(0, 0.09) : vec2(-0.09 - 0.08 * ridge, 0.12 - 0.075 * ridge);
        light = mix(mix(air, rock, smoothstep(foot.x, foot.y, height)), light, smoothstep(-0.001, 0.001, height - top));
    }
    return light;
}

// Two rows of buildings stand round the horizon.
vec3 with_skyline(vec3 light, vec3 direction, vec3 air) {
    float height = direction.y / skyline_height;
    float bearing = atan(direction.x, direction.z) / 6.2832 + 0.5;
    for (float row = 1.0; row <= 2.0; ++row) {
        float along = bearing * (150.0 - 40.0 * row);
        vec2 luck = luck_of(vec2(floor(along), 31.0 * row));
        float tower = step(1.0 - skyline_towers, luck.y) * step(abs(fract(along) - 0.5), 0.2 - 0.3 * height);
        float top = 0.085 - 0.035 * row + 0.06 * luck.x + 0.22 * luck.y * luck.y * tower;
        float shown = step(height, top) * smoothstep(has_sea ? 0.0 : -0.03, 0.05, height);
        light = mix(light, mix(air, skyline_color, 0.05 + 0.26 * row), shown);
    }
    return light;
}

vec3 sky(vec3 direction) {
    vec3 air = haze(direction);
    if (has_sea && direction.y < 0.0) return sea(direction, air);
    vec3 light = air;
    if (has_sky_middle) light = mix(light, sky_middle_color, band(sky_middle_between, sky_middle_ease, direction));
    if (has_sky_zenith) light = mix(light, sky_zenith_color, band(sky_zenith_between, sky_zenith_ease, direction));
    if (has_sky_nadir) light = mix(light, sky_nadir_color, band(sky_nadir_between, sky_nadir_ease, direction));
    if (has_stars) light += starlight(direction);
    if (has_clouds) light = mix(light, air + clouds_color, cloud_share(direction));
    if (has_sun_disc) light = mix(light, sun_disc_color, disc_share(direction));
    if (has_mountains) light = with_mountains(light, direction, air);
    if (has_skyline) light = with_skyline(light, direction, air);
    return light;
}
