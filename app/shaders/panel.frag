uniform sampler2D sheet;
in vec2 texel;
flat in vec4 source;  // of no width with no sheet
flat in vec4 paint;
out vec4 color;

// At a slant, a pixel covers a long strip of the sheet. Several samples along it keep text sharp, with or without the
// driver's anisotropic filter.
vec4 filtered(vec2 across, vec2 upward) {
    const float samples = 4.0;
    vec2 size = vec2(textureSize(sheet, 0));
    vec2 lengths = max(vec2(length(across * size), length(upward * size)), 1e-6);
    vec2 longer = lengths.x > lengths.y ? across : upward;
    vec2 shorter = lengths.x > lengths.y ? upward : across;
    float share = max(min(lengths.x, lengths.y) / max(lengths.x, lengths.y), 1.0 / samples);
    // What is read stays inside the panel's own part of the sheet.
    vec2 margin = min(max(0.5 / size, abs(across) + abs(upward)), source.zw / 2.0);
    vec2 middle = min(max(texel, source.xy + margin), source.xy + source.zw - margin);
    vec4 sum = vec4(0);
    for (float index = 0.0; index < samples; ++index) {
        vec2 offset = longer * ((1.0 - share) * (index / (samples - 1.0) - 0.5));
        sum += textureGrad(sheet, middle + offset, longer * share, shorter);
    }
    return sum / samples;
}

void main() {
    // Under 1, since the usual choice of mipmap blurs text.
    const float footprint = 0.8;
    vec2 across = dFdx(texel) * footprint;
    vec2 upward = dFdy(texel) * footprint;
    color = source.z > 0.0 ? filtered(across, upward) * paint : paint;
}
