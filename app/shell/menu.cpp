#include "shell/menu.hpp"

#include "input/gamepads.hpp"

namespace lunge::app {
namespace {

constexpr float table_width = 620;
constexpr float value_width = 300;
constexpr float foot_height = 52;  // for the line about the controls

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

void Menu::scroll_toward(int x, int y) {
    constexpr float margin = 60;
    const Vec2 point{static_cast<float>(x) * units_per_point_, static_cast<float>(y) * units_per_point_};
    if (values_.empty() || places_.empty()) return;
    const auto rows = static_cast<std::size_t>(std::ranges::count(places_, table_width, &Rect::width));
    if (Rect{table_.x, table_.y - margin, table_.width, margin}.contains(point) && first_shown_ > 0)
        selected_ = first_shown_ - 1;
    if (Rect{table_.x, table_.bottom(), table_.width, margin}.contains(point) && first_shown_ + rows < items_.size())
        selected_ = first_shown_ + rows;
}

bool Menu::lessens(const SDL_Event& event) const {
    if (event.type != SDL_MOUSEBUTTONDOWN || selected_ >= places_.size()) return false;
    const Rect& row = places_[selected_];
    return static_cast<float>(event.button.x) * units_per_point_ < row.x + row.width - value_width / 2;
}

void Menu::draw_list(Canvas& canvas, float top) {
    constexpr float padding = 24;
    const float row = std::min(56.0F, (canvas.height() - top - foot_height) / static_cast<float>(items_.size()));
    const float height = 0.82F * row;
    const TextStyle style{20, palette::text, TextStyle::Align::center, 0.05F};
    std::vector<Paragraph> labels;
    float width = 280;
    for (const std::string& item : items_) {
        labels.push_back(canvas.wrap(item, style, {table_width - 2 * padding, height - 2}));
        width = std::max(width, labels.back().width + 2 * padding);
    }
    for (std::size_t index = 0; index < items_.size(); ++index) {
        const bool selected = index == selected_;
        const Rect& place = places_[index] =
            canvas.layout().take({(canvas.width() - width) / 2, top + row * static_cast<float>(index), width, height});
        canvas.fill(place, selected ? ink_ : palette::shade.faded(0.7F), place.height / 2);
        if (!selected) canvas.outline(place, palette::quiet.faded(0.45F), place.height / 2, 1.2F);
        canvas.text(place.middle(), labels[index],
                    {style.size, selected ? palette::shade : palette::text, style.align, style.tracking});
    }
}

void Menu::draw_table(Canvas& canvas, float top) {
    constexpr float row = 35;
    const auto most_rows =
        static_cast<std::size_t>(std::clamp((canvas.height() - top - foot_height) / row, 1.0F, 13.0F));
    const std::size_t rows = std::min(most_rows, items_.size());
    first_shown_ = std::clamp(first_shown_, selected_ + 1 - std::min(rows, selected_ + 1), selected_);
    const Rect panel{(canvas.width() - table_width) / 2 - 12, top - 12, table_width + 24,
                     row * static_cast<float>(rows) + 20};
    table_ = panel;
    canvas.layout().take({panel.x, panel.y, panel.width + 10, panel.height});  // with the scroll bar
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
        canvas.text({place.x + 20, y}, items_[index], {18, selected ? palette::shade : palette::text},
                    {table_width - value_width - 20, place.height});
        canvas.text({place.x + place.width - value_width / 2, y}, values_[index],
                    {18, selected ? palette::shade : ink_, TextStyle::Align::center}, {value_width - 20, place.height});
    }
}

// The title, a rule and the note. They grow up and down from the rule, and make way for a banner.
float Menu::draw_heading(Canvas& canvas) const {
    using Align = TextStyle::Align;
    constexpr float longest_large_title = 5.6F;  // as a share of its size: about six capitals
    const bool is_table = !values_.empty();
    const float middle = canvas.width() / 2;
    std::string capitals = title_;
    for (char& letter : capitals) letter = static_cast<char>(SDL_toupper(static_cast<unsigned char>(letter)));
    TextStyle title_style{1, palette::text, Align::center, 0.28F};
    title_style.size =
        is_table ? 44 : (canvas.text_width(capitals, title_style) <= longest_large_title ? 104.0F : 66.0F);
    const TextStyle note_style{is_table ? 16.0F : 20.0F, palette::text.faded(0.85F), Align::center};
    const Paragraph title = canvas.wrap(capitals, title_style, {0.9F * canvas.width(), 140});
    const Paragraph note = canvas.wrap(note_, note_style, {std::min(0.9F * canvas.width(), 1000.0F), 105});

    const float above = std::max(title.height() + (title.lines.size() > 1 ? 16.0F : 0.0F), is_table ? 88.0F : 128.0F);
    const float extra = std::max(0.0F, note.height() - Paragraph::line_spacing * note_style.size);
    const float usual_rule = canvas.height() / 2 - (is_table ? 236.0F : (items_.size() > 5 ? 116.0F : 66.0F));
    const float width = std::max({title.width, note.width, table_width});
    const Rect place = canvas.layout().take_below(
        {middle - width / 2, std::max(0.0F, usual_rule - extra / 2 - above), width, above + 48 + extra});
    const float rule = place.y + above;
    canvas.text({middle, rule - above / 2}, title, title_style);
    canvas.fill({middle - 40, rule, 80, 2}, ink_);
    canvas.text({middle, rule + 32 + extra / 2}, note, note_style);
    return place.bottom();
}

void Menu::draw(Canvas& canvas, float pixel_density) {
    canvas.spotlight(palette::shade.faded(0.85F));
    draw_bare(canvas);
    units_per_point_ = canvas.units_per_pixel() * pixel_density;
    const std::string_view footer = "Arrows and Enter, the mouse, or a gamepad   ·   F11 for full screen";
    const TextStyle style{13, palette::quiet, TextStyle::Align::center};
    const float width = canvas.text_width(footer, style) + 28;
    const Rect panel{(canvas.width() - width) / 2, canvas.height() - 41, width, 26};
    canvas.fill(panel, palette::shade.faded(0.66F), panel.height / 2);
    canvas.text(panel.middle(), footer, style);
}

void Menu::draw_bare(Canvas& canvas) {
    units_per_point_ = 1;
    const float top = draw_heading(canvas);
    places_.assign(items_.size(), {-1, -1, 0, 0});
    values_.empty() ? draw_list(canvas, top + 42) : draw_table(canvas, top + 26);
}

}  // namespace lunge::app
