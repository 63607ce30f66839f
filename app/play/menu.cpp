#include "play/menu.hpp"

namespace lunge::app {

std::optional<std::size_t> Menu::item_at(int x, int y) const {
    const Vec2 point{static_cast<float>(x) * units_per_point_, static_cast<float>(y) * units_per_point_};
    for (std::size_t index = 0; index < places_.size(); ++index) {
        if (places_[index].contains(point)) return index;
    }
    return std::nullopt;
}

std::optional<std::size_t> Menu::handle(const SDL_Event& event) {
    if (event.type == SDL_MOUSEMOTION) selected_ = item_at(event.motion.x, event.motion.y).value_or(selected_);
    if (event.type == SDL_MOUSEBUTTONDOWN && event.button.button == SDL_BUTTON_LEFT) {
        return item_at(event.button.x, event.button.y);
    }
    // A key still held from play must not move the choice, so repeats are ignored.
    if (event.type != SDL_KEYDOWN || event.key.repeat != 0) return std::nullopt;
    const SDL_Scancode key = event.key.keysym.scancode;
    if (key == SDL_SCANCODE_DOWN || key == SDL_SCANCODE_S) selected_ = (selected_ + 1) % items_.size();
    if (key == SDL_SCANCODE_UP || key == SDL_SCANCODE_W) selected_ = (selected_ + items_.size() - 1) % items_.size();
    if (key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_KP_ENTER) return selected_;
    return std::nullopt;
}

void Menu::draw(Canvas& canvas, float pixel_density) {
    using Align = TextStyle::Align;
    units_per_point_ = canvas.units_per_pixel() * pixel_density;
    const Vec2 middle{canvas.width() / 2, canvas.height() / 2};
    canvas.spotlight(palette::shade.faded(0.85F));

    const auto centered = [&](float y, const std::string& words, TextStyle style) {
        style.size *= std::min(1.0F, 0.9F * canvas.width() / std::max(1.0F, canvas.text_width(words, style)));
        canvas.text({middle.x, y}, words, style);
    };
    std::string capitals = title_;
    for (char& letter : capitals) letter = static_cast<char>(SDL_toupper(static_cast<unsigned char>(letter)));
    centered(middle.y - 130, capitals, {title_.size() <= 6 ? 104.0F : 66.0F, palette::text, Align::center, 0.28F});
    canvas.fill({middle.x - 40, middle.y - 66, 80, 2}, ink_);
    centered(middle.y - 32, note_, {20, palette::text.faded(0.85F), Align::center});

    places_.clear();
    const float row = std::min(56.0F, (middle.y - 76) / static_cast<float>(items_.size()));
    for (std::size_t index = 0; index < items_.size(); ++index) {
        const bool selected = index == selected_;
        const Rect place = places_.emplace_back(
            Rect{middle.x - 140, middle.y + 24 + row * static_cast<float>(index), 280, 0.82F * row});
        canvas.fill(place, selected ? ink_ : palette::shade.faded(0.7F), place.height / 2);
        if (!selected) canvas.outline(place, palette::quiet.faded(0.45F), place.height / 2, 1.2F);
        canvas.text({middle.x, place.y + place.height / 2}, items_[index],
                    {20, selected ? palette::shade : palette::text, Align::center, 0.05F});
    }
    canvas.text({middle.x, canvas.height() - 36}, "Arrows and Enter, or the mouse   ·   F11 for full screen",
                {13, palette::quiet, Align::center});
}

}  // namespace lunge::app
