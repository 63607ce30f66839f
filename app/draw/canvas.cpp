#include "draw/canvas.hpp"

#include <algorithm>

namespace lunge::app {
namespace {

constexpr std::string_view vertex_shader = R"(
layout(location = 0) in vec4 rect;
layout(location = 1) in vec4 quad_ink;
layout(location = 2) in vec4 quad_detail;
layout(location = 3) in float quad_form;
uniform vec2 extent;
uniform float pixel;
out vec2 local;
flat out vec2 half_size;
flat out vec4 ink;
flat out vec4 detail;
flat out int form;

void main() {
    form = int(quad_form);
    half_size = rect.zw / 2.0;
    ink = quad_ink;
    detail = quad_detail;
    // A box is drawn a pixel wider, to hold its soft edge.
    local = (vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0) * (half_size + (form == 0 ? pixel : 0.0));
    gl_Position = vec4(((rect.xy + half_size + local) / extent * 2.0 - 1.0) * vec2(1, -1), 0, 1);
}
)";

constexpr std::string_view fragment_shader = R"(
uniform sampler2D letters;
uniform float pixel;
in vec2 local;
flat in vec2 half_size;
flat in vec4 ink;
flat in vec4 detail;
flat in int form;
out vec4 color;

void main() {
    vec2 share = local / max(half_size, 1e-4);
#ifdef GLYPHS
    float field = textureLod(letters, mix(detail.xy, detail.zw, share * 0.5 + 0.5), 0.0).r;
    float cover = clamp((field - 0.49) / max(length(vec2(dFdx(field), dFdy(field))), 1e-4) + 0.5, 0.0, 1.0);
#else
    vec2 corner = abs(local) - half_size + detail.x;
    float outside = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - detail.x;
    if (detail.y > 0.0) outside = abs(outside + detail.y / 2.0) - detail.y / 2.0;
    float cover = form == 0 ? clamp(0.5 - outside / pixel, 0.0, 1.0) : smoothstep(0.5, 2.0, dot(share, share));
    if (form == 3) cover = 1.0 - 0.85 * smoothstep(0.15, 0.8, length(share));
#endif
    color = vec4(ink.rgb, ink.a * cover);
}
)";

}  // namespace

Canvas::Canvas()
    : shapes_({vertex_shader}, {fragment_shader}), glyphs_({vertex_shader}, {"#define GLYPHS\n", fragment_shader}) {}

void Canvas::begin(Size size) {
    const Vec2 pixels{static_cast<float>(size.width), static_cast<float>(size.height)};
    units_per_pixel_ = std::max(1100 / pixels.x, 720 / pixels.y);
    extent_ = {pixels.x * units_per_pixel_, pixels.y * units_per_pixel_};
    quads_.clear();
}

void Canvas::add(Form form, const Rect& rect, Ink ink, const Rect& detail) {
    if (ink.alpha > 0 && rect.width > 0) quads_.push_back({rect, ink, detail, static_cast<float>(form)});
}

void Canvas::fill(const Rect& rect, Ink ink, float corner) {
    outline(rect, ink, corner, 0);
}

void Canvas::outline(const Rect& rect, Ink ink, float corner, float thickness) {
    add(Form::box, rect, ink, {std::min({corner, rect.width / 2, rect.height / 2}), thickness});
}

void Canvas::ring(Vec2 center, float radius, Ink ink, float thickness) {
    outline({center.x - radius, center.y - radius, 2 * radius, 2 * radius}, ink, radius, thickness);
}

void Canvas::vignette(Ink ink) {
    add(Form::vignette, {0, 0, width(), height()}, ink, {});
}

void Canvas::spotlight(Ink ink) {
    add(Form::spotlight, {0, 0, width(), height()}, ink, {});
}

float Canvas::text_width(std::string_view words, const TextStyle& style) {
    float width = -style.tracking;
    for (const char32_t letter : Font::letters_of(words)) width += font_.glyph(letter).advance + style.tracking;
    return width * style.size;
}

void Canvas::text(Vec2 at, std::string_view words, const TextStyle& style) {
    constexpr float half_a_capital = 0.33F;
    const float size = style.size;
    Vec2 pen{at.x - text_width(words, style) * static_cast<float>(style.align) / 2, at.y + half_a_capital * size};
    for (const char32_t letter : Font::letters_of(words)) {
        const Font::Glyph& glyph = font_.glyph(letter);
        add(Form::glyph,
            {pen.x + glyph.offset.x * size, pen.y + glyph.offset.y * size, glyph.size.x * size, glyph.size.y * size},
            style.ink, {glyph.texture_from.x, glyph.texture_from.y, glyph.texture_to.x, glyph.texture_to.y});
        pen.x += (glyph.advance + style.tracking) * size;
    }
}

void Canvas::draw() {
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    font_.bind();
    // In runs, so that a panel as large as the screen does not pay for reading the font's texture.
    const auto is_glyph = [](const Quad& quad) { return quad.form == static_cast<float>(Form::glyph); };
    for (auto first = quads_.begin(); first != quads_.end();) {
        const auto last =
            std::find_if(first, quads_.end(), [&](const Quad& quad) { return is_glyph(quad) != is_glyph(*first); });
        const Program& program = is_glyph(*first) ? glyphs_ : shapes_;
        program.use();
        program.set("extent", extent_);
        program.set("pixel", units_per_pixel_);
        array_.fill(std::span<const Quad>(first, last));
        array_.draw_instances(GL_TRIANGLE_STRIP, 4);
        first = last;
    }
}

}  // namespace lunge::app
