#include "shell/settings_menu.hpp"

#include <fmt/format.h>

namespace lunge::app {
namespace {

struct SettingRow {
    const char* words = "";
    float Settings::*number = nullptr;
    Settings::Limits limits{};
    float shown_times = 1;
    const char* unit = "";
    bool Settings::*flag = nullptr;
};

const std::array<SettingRow, 7> setting_rows{{
    {"Look sensitivity", &Settings::sensitivity, Settings::sensitivities, 100, "%"},
    {.words = "Invert look", .flag = &Settings::invert_look},
    {"Field of view", &Settings::field_of_view, Settings::fields_of_view, 1, "°"},
    {"Stick dead zone", &Settings::dead_zone, Settings::dead_zones, 100, "%"},
    {"Volume", &Settings::volume, Settings::volumes, 100, "%"},
    {.words = "Full screen", .flag = &Settings::full_screen},
    {.words = "Reduced motion", .flag = &Settings::reduced_motion},
}};

constexpr std::size_t quality_row = setting_rows.size();
constexpr std::size_t controls_row = quality_row + 1;
constexpr const char* controls_note = "Choose an action, and then press what is to do it.";

std::vector<std::string> main_items() {
    std::vector<std::string> items(setting_rows.size());
    std::ranges::transform(setting_rows, items.begin(), &SettingRow::words);
    items.insert(items.end(), {"Quality", "Controls", "Back"});
    return items;
}

}  // namespace

SettingsMenu::SettingsMenu(Settings& settings, std::function<std::vector<Binding>()> bindings)
    : settings_(settings),
      bindings_(std::move(bindings)),
      main_("Settings", "Left and right change a value.", main_items()) {
    show_values();
}

void SettingsMenu::show_values() {
    constexpr std::array<const char*, 3> qualities{"Automatic", "Low", "High"};
    std::vector<std::string> values;
    for (const SettingRow& row : setting_rows) {
        if (row.flag != nullptr) values.emplace_back(settings_.*row.flag ? "On" : "Off");
        if (row.number != nullptr)
            values.push_back(fmt::format("‹   {:.0f}{}   ›", settings_.*row.number * row.shown_times, row.unit));
    }
    values.insert(values.end(),
                  {fmt::format("‹   {}   ›", qualities[static_cast<std::size_t>(settings_.quality)]), "", ""});
    main_.set_values(values);
    if (!controls_) return;
    values.clear();
    for (const Binding& binding : bindings_())
        values.push_back(binding.keys_text() + (binding.pad != no_pad_button ? "   ·   " + binding.pad_text() : ""));
    if (awaits_a_press_) values[controls_->selected()] = "Press a key or a button";
    values.insert(values.end(), 2, "");
    controls_->set_values(values);
    controls_->set_note(awaits_a_press_ ? "Esc or Start leaves it as it is." : controls_note);
}

bool SettingsMenu::handle_main(const SDL_Event& event) {
    const MenuKey key = menu_key_of(event);
    const bool chosen = main_.handle(event).has_value();
    const std::size_t index = main_.selected();
    if (key == MenuKey::back || (chosen && index > controls_row)) return false;
    if (!chosen && key != MenuKey::left && key != MenuKey::right) return true;
    const int way = key == MenuKey::left || main_.lessens(event) ? -1 : 1;
    if (index < setting_rows.size()) {
        const SettingRow& row = setting_rows[index];
        if (row.flag != nullptr) settings_.*row.flag = !(settings_.*row.flag);
        if (row.number == nullptr) return true;
        const float steps = std::round(settings_.*row.number / row.limits.step) + static_cast<float>(way);
        settings_.*row.number = std::clamp(steps * row.limits.step, row.limits.least, row.limits.most);
    } else if (index == quality_row) {
        settings_.quality = static_cast<Settings::Quality>((static_cast<int>(settings_.quality) + 3 + way) % 3);
    } else if (index == controls_row && chosen) {
        std::vector<std::string> items;
        for (const Binding& binding : bindings_()) items.push_back(binding.action);
        items.insert(items.end(), {"Reset all", "Back"});
        controls_.emplace("Controls", controls_note, items);
    }
    return true;
}

void SettingsMenu::handle_controls(const SDL_Event& event) {
    const std::vector<Binding> bindings = bindings_();
    if (awaits_a_press_) {
        const bool gives_up =
            key_pressed(event) == SDL_SCANCODE_ESCAPE || pad_pressed(event) == SDL_CONTROLLER_BUTTON_START;
        awaits_a_press_ = !gives_up && !rebind(settings_, bindings[controls_->selected()].name, event);
        return;
    }
    const std::optional<std::size_t> chosen = controls_->handle(event);
    awaits_a_press_ = chosen && *chosen < bindings.size();
    if (chosen == bindings.size()) settings_.keys = settings_.pad = {};
    if (chosen > bindings.size() || menu_key_of(event) == MenuKey::back) controls_.reset();
}

bool SettingsMenu::handle(const SDL_Event& event) {
    bool stays = true;
    controls_ ? handle_controls(event) : void(stays = handle_main(event));
    show_values();
    return stays;
}

}  // namespace lunge::app
