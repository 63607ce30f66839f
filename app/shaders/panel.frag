uniform sampler2D sheet;
in vec2 texel;
flat in vec4 source;  // of no width with no sheet
flat in vec4 paint;
out vec4 color;

void main() {
    // Under 1, since the usual choice of mipmap blurs text.
    const float footprint = 0.7;
    vec2 across = dFdx(texel) * footprint;
    vec2 upward = dFdy(texel) * footprint;
    // What the filter reads stays inside the panel's own part of the sheet.
    vec2 margin = min(max(0.5 / vec2(textureSize(sheet, 0)), abs(across) + abs(upward)), source.zw / 2.0);
    vec2 inside = min(max(texel, source.xy + margin), source.xy + source.zw - margin);
    color = source.z > 0.0 ? textureGrad(sheet, inside, across, upward) * paint : paint;
}
