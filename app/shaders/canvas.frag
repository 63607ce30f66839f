uniform sampler2D letters;
uniform float spread;
uniform float pixel;
in vec2 local;
flat in vec2 half_size;
flat in vec4 ink;
flat in vec4 detail;
flat in int form;
out vec4 color;

float glyph_cover(vec2 share) {
    // Half a texel in from the edge, since another glyph lies beyond it.
    vec2 texel = detail.xy + clamp(detail.zw * (share * 0.5 + 0.5), vec2(0.5), detail.zw - 0.5);
    float inside = (textureLod(letters, texel / vec2(textureSize(letters, 0)), 0.0).r - 0.49) * 2.0 * spread;
    float texels_per_pixel = min(pixel * detail.z / (2.0 * half_size.x), 1.9 * spread);
    return clamp(inside / texels_per_pixel + 0.5, 0.0, 1.0);
}

float shape_cover(vec2 share) {
    vec2 corner = abs(local) - half_size + detail.x;
    float outside = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - detail.x;
    if (detail.y > 0.0) outside = abs(outside + detail.y / 2.0) - detail.y / 2.0;
    float cover = form == 0 ? clamp(0.5 - outside / pixel, 0.0, 1.0) : smoothstep(0.5, 2.0, dot(share, share));
    return form == 3 ? 1.0 - 0.85 * smoothstep(0.15, 0.8, length(share)) : cover;
}

void main() {
    vec2 share = local / max(half_size, 1e-4);
    color = vec4(ink.rgb, ink.a * (IS_GLYPH ? glyph_cover(share) : shape_cover(share)));
}
