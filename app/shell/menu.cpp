#include "shell/menu.hpp"

#include "input/gamepads.hpp"

namespace lunge::app {
namespace {

constexpr float table_width = 620;
constexpr float value_width = 300;

}  // namespace

// A key still held from play must not move the choice, so repeats are ignored.
MenuKey menu_key_of(const SDL_Event& event) {
    const SDL_Scancode key = key_pressed(event);
    const PadButton pad = pad_pressed(event);
    constexpr std::array<std::array<SDL_Scancode, 2>, 4> ways{{{SDL_SCANCODE_UP, SDL_SCANCODE_W},
                                                               {SDL_SCANCODE_DOWN, SDL_SCANCODE_S},
                                                               {SDL_SCANCODE_LEFT, SDL_SCANCODE_A},
                                                               {SDL_SCANCODE_RIGHT, SDL_SCANCODE_D}}};
    for (int way = 0; way < std::ssize(ways); ++way) {
        if (std::ranges::count(ways[static_cast<std::size_t>(way)], key) > 0 ||
            pad == SDL_CONTROLLER_BUTTON_DPAD_UP + way || pad == first_flick + way)
            return static_cast<MenuKey>(static_cast<int>(MenuKey::up) + way);
    }
    if (key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_KP_ENTER || pad == SDL_CONTROLLER_BUTTON_A)
        return MenuKey::confirm;
    const bool backs_out =
        key == SDL_SCANCODE_ESCAPE || pad == SDL_CONTROLLER_BUTTON_B || pad == SDL_CONTROLLER_BUTTON_START;
    return backs_out ? MenuKey::back : MenuKey::none;
}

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
        const std::optional<std::size_t> item = item_at(event.button.x, event.button.y);
        selected_ = item.value_or(selected_);
        return item;
    }
    MenuKey key = menu_key_of(event);
    if (event.type == SDL_MOUSEWHEEL && event.wheel.y != 0) key = event.wheel.y > 0 ? MenuKey::up : MenuKey::down;
    if (key == MenuKey::down) selected_ = (selected_ + 1) % items_.size();
    if (key == MenuKey::up) selected_ = (selected_ + items_.size() - 1) % items_.size();
    return key == MenuKey::confirm ? std::optional(selected_) : std::nullopt;
}

bool Menu::lessens(const SDL_Event& event) const {
    if (event.type != SDL_MOUSEBUTTONDOWN || selected_ >= places_.size()) return false;
    const Rect& row = places_[selected_];
    return static_cast<float>(event.button.x) * units_per_point_ < row.x + row.width - value_width / 2;
}

void Menu::draw_list(Canvas& canvas, float top) {
    const float row = std::min(56.0F, (canvas.height() - top - 52) / static_cast<float>(items_.size()));
    for (std::size_t index = 0; index < items_.size(); ++index) {
        const bool selected = index == selected_;
        const Rect& place =
            places_[index] = {canvas.width() / 2 - 140, top + row * static_cast<float>(index), 280, 0.82F * row};
        canvas.fill(place, selected ? ink_ : palette::shade.faded(0.7F), place.height / 2);
        if (!selected) canvas.outline(place, palette::quiet.faded(0.45F), place.height / 2, 1.2F);
        canvas.text({canvas.width() / 2, place.y + place.height / 2}, items_[index],
                    {20, selected ? palette::shade : palette::text, TextStyle::Align::center, 0.05F});
    }
}

void Menu::draw_table(Canvas& canvas, float top) {
    constexpr std::size_t most_rows = 13;
    constexpr float row = 35;
    const std::size_t rows = std::min(most_rows, items_.size());
    first_shown_ = std::clamp(first_shown_, selected_ + 1 - std::min(rows, selected_ + 1), selected_);
    const Rect panel{(canvas.width() - table_width) / 2 - 12, top - 12, table_width + 24,
                     row * static_cast<float>(rows) + 20};
    canvas.fill(panel, palette::shade.faded(0.78F), 16);
    const float share = panel.height / static_cast<float>(items_.size());
    if (rows < items_.size())
        canvas.fill({panel.x + panel.width + 6, panel.y + share * static_cast<float>(first_shown_), 4,
                     share * static_cast<float>(rows)},
                    palette::quiet, 2);
    for (std::size_t index = first_shown_; index < first_shown_ + rows; ++index) {
        const bool selected = index == selected_;
        const Rect& place =
            places_[index] = {panel.x + 12, top + row * static_cast<float>(index - first_shown_), table_width, row - 4};
        if (selected) canvas.fill(place, ink_, place.height / 2);
        const float y = place.y + place.height / 2;
        canvas.text({place.x + 20, y}, items_[index], {18, selected ? palette::shade : palette::text});
        canvas.text({place.x + place.width - value_width / 2, y}, values_[index],
                    {18, selected ? palette::shade : ink_, TextStyle::Align::center});
    }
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
    const bool is_table = !values_.empty();
    const float rule = middle.y - (is_table ? 236.0F : (items_.size() > 5 ? 116.0F : 66.0F));
    const float size = is_table ? 44 : (title_.size() <= 6 ? 104.0F : 66.0F);
    centered(rule - (is_table ? 44.0F : 64.0F), capitals, {size, palette::text, Align::center, 0.28F});
    canvas.fill({middle.x - 40, rule, 80, 2}, ink_);
    centered(rule + 32, note_, {is_table ? 16.0F : 20.0F, palette::text.faded(0.85F), Align::center});
    places_.assign(items_.size(), {-1, -1, 0, 0});
    is_table ? draw_table(canvas, rule + 74) : draw_list(canvas, rule + 90);
    canvas.text({middle.x, canvas.height() - 28}, "Arrows and Enter, the mouse, or a gamepad   ·   F11 for full screen",
                {13, palette::quiet, Align::center});
}

}  // namespace lunge::app
