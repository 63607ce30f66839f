#include "hud/icons.hpp"

#include <SDL.h>

#include "figures/trinket_names.hpp"
#include "lunge/core/angle.hpp"
#include "lunge/core/name.hpp"

namespace lunge::app {
namespace {

// Shapes, placed from an icon's middle.
struct IconPen {
    Canvas& canvas;
    Vec2 middle;
    Ink ink;

    void box(float x, float y, float width, float height, float corner = 0.8F) const {
        canvas.fill({middle.x + x - width / 2, middle.y + y - height / 2, width, height}, ink, corner);
    }
    void ring(float x, float y, float radius, float thickness = 0) const {
        canvas.ring(middle + Vec2{x, y}, radius, ink, thickness);
    }
    // A canvas has no slanted edge, so this is thin strips that overlap.
    void polygon(std::span<const Vec2> corners) const {
        constexpr int strips = 36;
        std::vector<float> crossings;
        for (int strip = 0; strip < strips; ++strip) {
            const float y = 0.5F * static_cast<float>(strip) - 8.75F;
            crossings.clear();
            Vec2 from = corners.back();
            for (const Vec2 to : corners) {
                if ((from.y < y) != (to.y < y))
                    crossings.push_back(from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y));
                from = to;
            }
            std::ranges::sort(crossings);
            for (std::size_t left = 0; left + 1 < crossings.size(); left += 2)
                box((crossings[left] + crossings[left + 1]) / 2, y, crossings[left + 1] - crossings[left], 1.2F, 0);
        }
    }
    [[nodiscard]] IconPen darker() const {
        return {canvas, middle, {0.35F * ink.red, 0.35F * ink.green, 0.35F * ink.blue}};
    }
    [[nodiscard]] IconPen lighter() const { return {canvas, middle, {1, 1, 1, 0.55F}}; }
};

void card_icon(const IconPen& pen) {
    pen.box(0, 0, 17, 12, 2);
    pen.darker().box(0, -2.2F, 17, 2.4F, 0);
    pen.lighter().box(-3.5F, 2.8F, 6, 1.4F);
}

void key_icon(const IconPen& pen) {
    pen.ring(-4.5F, 0, 4.6F, 2.3F);
    pen.box(4, 0, 10, 2.3F);
    pen.box(7.9F, 2.2F, 2.2F, 5);
    pen.box(4.3F, 1.7F, 2, 4);
}

void gem_icon(const IconPen& pen) {
    pen.polygon(std::array<Vec2, 5>{{{-4.5F, -6.5F}, {4.5F, -6.5F}, {8.5F, -2}, {0, 8}, {-8.5F, -2}}});
    pen.lighter().box(0, -2, 14, 1, 0.5F);
}

void star_icon(const IconPen& pen) {
    std::array<Vec2, 10> corners;
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        const float angle = 36 * static_cast<float>(corner);
        corners[corner] = Vec2{sin_degrees(angle), -cos_degrees(angle)} * (corner % 2 == 0 ? 9.0F : 4.2F);
    }
    pen.polygon(corners);
}

void potion_icon(const IconPen& pen) {
    pen.ring(0, 2.5F, 6);
    pen.box(0, -4.5F, 4, 6);
    pen.lighter().box(0, -7.2F, 6.5F, 2.2F);
    pen.lighter().ring(-2.2F, 1.2F, 1.3F);
}

void coin_icon(const IconPen& pen) {
    pen.ring(0, 0, 7.5F);
    pen.darker().ring(0, 0, 5.6F, 0.9F);
    pen.darker().box(0, 0, 1.6F, 5.5F);
}

void draw_token(Canvas& canvas, Vec2 middle, std::string_view name) {
    constexpr std::array<Ink, 5> inks{
        {{0.55F, 0.78F, 1}, {0.55F, 0.9F, 0.62F}, {1, 0.7F, 0.45F}, {0.82F, 0.68F, 1}, {0.9F, 0.86F, 0.72F}}};
    const IconPen pen{canvas, middle, inks[Name::id_of(name, true) % inks.size()]};
    pen.box(0, 0, 15, 15, 4.5F);
    if (const auto initial = static_cast<unsigned char>(name.empty() ? ' ' : name[0]); initial < 0x80U)
        canvas.text(middle, std::string(1, static_cast<char>(SDL_toupper(initial))),
                    {12, pen.darker().darker().ink, TextStyle::Align::center});
}

}  // namespace

void draw_item_icon(Canvas& canvas, Vec2 middle, std::string_view name) {
    // In the order of `Trinket::Sort`.
    constexpr std::array icons{card_icon, key_icon, gem_icon, star_icon, potion_icon, coin_icon};
    const std::optional<Trinket> trinket = trinket_named(name);
    if (!trinket) return draw_token(canvas, middle, name);
    // A little paler than the pickup, since it has no light of its own on a dark panel.
    const auto shown = [](float light) { return std::sqrt(0.07F + 0.93F * light); };
    const Vec3 color = trinket->color;
    icons.at(static_cast<std::size_t>(trinket->sort))(
        {canvas, middle, {shown(color.x), shown(color.y), shown(color.z)}});
}

void draw_padlock(Canvas& canvas, Vec2 middle, Ink ink) {
    const IconPen pen{canvas, middle, ink};
    canvas.outline({middle.x - 4, middle.y - 7.5F, 8, 12}, ink, 4, 1.7F);
    pen.box(0, 2.3F, 12, 8.5F, 1.8F);
    pen.darker().box(0, 2.3F, 1.8F, 3.8F);
}

}  // namespace lunge::app
