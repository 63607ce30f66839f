#include "vr/cards.hpp"

namespace lunge::app {

Placing Placing::facing(Vec3 viewer, Vec3 center, float metres_per_unit) {
    constexpr float slant = 30;  // degrees
    const float pitch = pitch_of(center - viewer);
    const float yaw = yaw_of(center - viewer);
    return {center, direction_of(yaw - 90) * metres_per_unit,
            direction_of(yaw, 90 + pitch - std::clamp(pitch, -slant, slant)) * metres_per_unit};
}

std::optional<Rect> Cards::take(Vec2 size) {
    const Rect whole = sheet_.whole();
    if (next_.x + size.x + gap > whole.width) next_ = {reserved_ + gap, next_.y + std::exchange(row_height_, 0.0F)};
    if (next_.x + size.x + gap > whole.width || next_.y + size.y + gap > whole.height) return std::nullopt;
    const Rect card{next_.x, next_.y, size.x, size.y};
    next_.x += std::ceil(size.x) + gap;
    row_height_ = std::max(row_height_, std::ceil(size.y) + gap);
    return card;
}

std::optional<Rect> Cards::write(std::string_view words, const TextStyle& style, Vec2 room) {
    const Paragraph text = canvas().wrap(words, style, room);
    const std::optional<Rect> card =
        text.lines.empty() ? std::nullopt : take({text.width + 1.6F * style.size, text.height() + 0.8F * style.size});
    if (!card) return std::nullopt;
    canvas().fill(*card, canvas().inks().shade.faded(0.6F), 0.6F * style.size);
    canvas().text(card->middle(), text, {style.size, style.ink, TextStyle::Align::center, style.tracking});
    return card;
}

// A clear margin is shown too, so that the card's edge is smooth however the panel's is drawn.
void Cards::show(const Rect& card, const Placing& placing, float opacity, bool is_over_all) {
    constexpr float margin = gap / 3;
    const Rect source{card.x - margin, card.y - margin, card.width + 2 * margin, card.height + 2 * margin};
    if (opacity <= 0) return;
    panels_.push_back({.sheet = &sheet_,
                       .source = source,
                       .center = placing.center,
                       .half_x = placing.right * (source.width / 2),
                       .half_y = placing.above * (source.height / 2),
                       .opacity = std::min(opacity, 1.0F),
                       .is_over_all = is_over_all});
}

void Cards::finish(Picture& picture) {
    sheet_.finish();
    std::ranges::stable_sort(panels_, std::greater{},
                             [&](const Panel& panel) { return distance(panel.center, picture.camera.eye); });
    picture.panels.insert(picture.panels.end(), panels_.begin(), panels_.end());
}

}  // namespace lunge::app
