#include "input/bindings.hpp"

#include "host/failure.hpp"
#include "lunge/ai/senses.hpp"
#include "lunge/combat/gun.hpp"
#include "lunge/combat/melee.hpp"
#include "lunge/combat/pulse.hpp"
#include "lunge/move/crouch.hpp"
#include "lunge/move/dash.hpp"
#include "lunge/move/grapple.hpp"
#include "lunge/move/jump.hpp"
#include "lunge/move/ledge.hpp"
#include "lunge/move/move.hpp"
#include "lunge/move/slow.hpp"
#include "lunge/move/teleport.hpp"
#include "lunge/move/wall.hpp"

namespace lunge::app {
namespace {

SDL_Scancode scancode_of(std::string_view name) {
    return SDL_GetScancodeFromName(std::string(name).c_str());
}

// The first key that is not bound, and that none of a user's own buttons asks for.
SDL_Scancode free_key(const Rules& rules, const std::vector<Binding>& bindings,
                      SDL_Scancode preferred = SDL_SCANCODE_Q) {
    const auto is_free = [&](SDL_Scancode key) {
        return std::ranges::count(bindings, key, &Binding::key) == 0 &&
               std::ranges::none_of(rules.own_buttons(),
                                    [key](const OwnButton& own) { return scancode_of(own.key) == key; });
    };
    if (is_free(preferred)) return preferred;
    for (const char letter : std::string_view("XZB1234567890YHNUJMIKOLP-=[];',./\\`QRGT")) {
        if (is_free(scancode_of({&letter, 1}))) return scancode_of({&letter, 1});
    }
    return SDL_SCANCODE_UNKNOWN;
}

SDL_Scancode key_for(const OwnButton& button, const Rules& rules, const std::vector<Binding>& bindings) {
    if (button.key.empty()) return free_key(rules, bindings);
    if (scancode_of(button.key) != SDL_SCANCODE_UNKNOWN) return scancode_of(button.key);
    throw Failure("the button '" + std::string(button.name.text()) + "': no key is named '" + std::string(button.key) +
                  "'");
}

// In the order of SDL's buttons, as far as the d-pad.
constexpr std::array<std::string_view, 15> pad_names{"A",     "B",        "X",          "Y",          "Back",
                                                     "Guide", "Start",    "L3",         "R3",         "LB",
                                                     "RB",    "D-pad up", "D-pad down", "D-pad left", "D-pad right"};
constexpr std::array<std::string_view, 5> mouse_names{"Click", "Middle click", "Right click", "Mouse 4", "Mouse 5"};

std::string pad_name(PadButton button) {
    if (button >= left_trigger) return button == left_trigger ? "LT" : "RT";
    if (button < 0) return "";
    return button < std::ssize(pad_names) ? std::string(pad_names[static_cast<std::size_t>(button)])
                                          : "Button " + std::to_string(button);
}

bool is_named(std::string_view name, const std::string& written) {
    return SDL_strcasecmp(std::string(name).c_str(), written.c_str()) == 0;
}

struct UsualControls {
    SDL_Scancode key = SDL_SCANCODE_UNKNOWN;
    int mouse_button = 0;
    PadButton pad = no_pad_button;
};

UsualControls usual_controls(Button button, bool is_2d, bool pulses) {
    // In the order of `Button`.
    const std::array<UsualControls, button_names.size()> all{{
        {pulses ? SDL_SCANCODE_E : SDL_SCANCODE_SPACE, pulses ? SDL_BUTTON_RIGHT : 0, SDL_CONTROLLER_BUTTON_A},
        {SDL_SCANCODE_LSHIFT, 0, SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
        {SDL_SCANCODE_C, 0, SDL_CONTROLLER_BUTTON_LEFTSTICK},
        {SDL_SCANCODE_LCTRL, 0, SDL_CONTROLLER_BUTTON_RIGHTSTICK},
        {is_2d ? SDL_SCANCODE_LSHIFT : SDL_SCANCODE_Q, 0, SDL_CONTROLLER_BUTTON_B},
        {SDL_SCANCODE_E, 0, right_trigger},
        {SDL_SCANCODE_G, SDL_BUTTON_RIGHT, left_trigger},
        {SDL_SCANCODE_F, SDL_BUTTON_LEFT, SDL_CONTROLLER_BUTTON_X},
        {SDL_SCANCODE_UNKNOWN, SDL_BUTTON_LEFT, right_trigger},
        {SDL_SCANCODE_T, SDL_BUTTON_RIGHT, left_trigger},
        {SDL_SCANCODE_SPACE, 0, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
        {SDL_SCANCODE_R, SDL_BUTTON_RIGHT, left_trigger},
        {SDL_SCANCODE_E, 0, SDL_CONTROLLER_BUTTON_Y},
        {SDL_SCANCODE_X, SDL_BUTTON_RIGHT, SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
        {SDL_SCANCODE_Q, 0, SDL_CONTROLLER_BUTTON_B},
        {SDL_SCANCODE_Z, SDL_BUTTON_MIDDLE, SDL_CONTROLLER_BUTTON_RIGHTSTICK},
        {SDL_SCANCODE_R, 0, SDL_CONTROLLER_BUTTON_X},
        {SDL_SCANCODE_Q, 0, SDL_CONTROLLER_BUTTON_Y},
    }};
    return all.at(static_cast<std::size_t>(button));
}

std::string action_named(Name name) {
    std::string action(name.text());
    std::ranges::replace(action, '_', ' ');
    action[0] = static_cast<char>(SDL_toupper(action[0]));
    return action;
}

class BindingList {
public:
    BindingList(const Rules& rules, const Parts& parts) : rules_(rules), parts_(parts) {
        const bool is_2d = rules.is_2d();
        all = {
            {.name = "forward",
             .action = is_2d ? "Up" : "Forward",
             .button = {},
             .key = SDL_SCANCODE_W,
             .push = {0, 1}},
            {.name = "left", .action = "Left", .button = {}, .key = SDL_SCANCODE_A, .push = {-1, 0}},
            {.name = "back", .action = is_2d ? "Down" : "Back", .button = {}, .key = SDL_SCANCODE_S, .push = {0, -1}},
            {.name = "right", .action = "Right", .button = {}, .key = SDL_SCANCODE_D, .push = {1, 0}}};
    }

    [[nodiscard]] bool has(Name part) const { return parts_.find(part) != nullptr; }

    // It takes its usual controls if those are free, and otherwise what is.
    void add(Name part, Button button, std::string action) {
        if (!has(part) || std::ranges::count(all, button, &Binding::button) > 0) return;
        const auto [key, mouse_button, pad] = usual_controls(button, rules_.is_2d(), has(Pulse::name));
        const bool has_mouse = mouse_button != 0 && std::ranges::count(all, mouse_button, &Binding::mouse_button) == 0;
        all.push_back({std::string(button_names[static_cast<std::size_t>(button)]), std::move(action), button,
                       key != SDL_SCANCODE_UNKNOWN ? free_key(rules_, all, key) : key, has_mouse ? mouse_button : 0,
                       free_pad_button(pad)});
    }

    // The built-in buttons that a part declares, or that its tuning names.
    void add_those_read_by(const Part& part) {
        Buttons read = part.type().buttons;
        for (const Field& field : part.type().fields()) {
            for (const std::string& name : field.names_in(field.get(part.tuning()), NameOf::button)) {
                if (const std::optional<Button> button = rules_.find_button(name)) read.set(*button);
            }
        }
        for (std::size_t index = 0; index < button_names.size(); ++index) {
            if (read.has(static_cast<Button>(index)))
                add(part.type().name, static_cast<Button>(index), action_named(part.type().name));
        }
    }

    void add(const OwnButton& button) {
        all.push_back({std::string(button.name.text()), action_named(button.name), *rules_.button(button),
                       key_for(button, rules_, all), 0, free_pad_button(SDL_CONTROLLER_BUTTON_Y)});
    }

    std::vector<Binding> all;

private:
    [[nodiscard]] PadButton free_pad_button(PadButton preferred) const {
        const auto is_free = [this](PadButton button) { return std::ranges::count(all, button, &Binding::pad) == 0; };
        const std::array<PadButton, 13> order{preferred,
                                              SDL_CONTROLLER_BUTTON_Y,
                                              SDL_CONTROLLER_BUTTON_X,
                                              SDL_CONTROLLER_BUTTON_B,
                                              SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
                                              left_trigger,
                                              right_trigger,
                                              SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
                                              SDL_CONTROLLER_BUTTON_LEFTSTICK,
                                              SDL_CONTROLLER_BUTTON_RIGHTSTICK,
                                              SDL_CONTROLLER_BUTTON_DPAD_UP,
                                              SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                                              SDL_CONTROLLER_BUTTON_DPAD_RIGHT};
        for (const PadButton button : order) {
            if (is_free(button)) return button;
        }
        return no_pad_button;
    }

    const Rules& rules_;
    const Parts& parts_;
};

// Whatever had the control gets this binding's old one, so no action is left without.
template <class Control>
void swap_in(std::vector<Binding>& all, Binding& binding, Control Binding::*control, Control wanted, Control none) {
    const auto other = wanted != none ? std::ranges::find(all, wanted, control) : all.end();
    if (other != all.end()) (*other).*control = binding.*control;
    binding.*control = wanted;
}

void apply_choices(std::vector<Binding>& all, const Settings& settings) {
    for (Binding& binding : all) {
        if (const auto chosen = settings.keys.find(binding.name); chosen != settings.keys.end()) {
            const auto mouse = std::ranges::find_if(
                                   mouse_names, [&](std::string_view name) { return is_named(name, chosen->second); }) -
                               mouse_names.begin();
            const SDL_Scancode key = scancode_of(chosen->second);
            if (mouse < std::ssize(mouse_names))
                swap_in(all, binding, &Binding::mouse_button, static_cast<int>(mouse) + 1, 0);
            if (key != SDL_SCANCODE_UNKNOWN) swap_in(all, binding, &Binding::key, key, SDL_SCANCODE_UNKNOWN);
        }
        const auto chosen = settings.pad.find(binding.name);
        for (PadButton button = 0; chosen != settings.pad.end() && button <= right_trigger; ++button) {
            if (is_named(pad_name(button), chosen->second)) swap_in(all, binding, &Binding::pad, button, no_pad_button);
        }
    }
    for (Binding& binding : all) {
        if (binding.key == SDL_SCANCODE_UNKNOWN && binding.mouse_button == 0) {
            const auto is_free = [&all](SDL_Scancode key) { return std::ranges::count(all, key, &Binding::key) == 0; };
            for (const SDL_Scancode key :
                 {SDL_SCANCODE_N, SDL_SCANCODE_M, SDL_SCANCODE_B, SDL_SCANCODE_Z, SDL_SCANCODE_X})
                binding.key = is_free(key) ? key : binding.key;
        }
    }
}

}  // namespace

std::string Binding::keys_text() const {
    std::string text =
        key == SDL_SCANCODE_LCTRL ? "Ctrl" : (key == SDL_SCANCODE_LSHIFT ? "Shift" : SDL_GetScancodeName(key));
    if (mouse_button == 0) return text;
    return text + (text.empty() ? "" : " / ") + std::string(mouse_names[static_cast<std::size_t>(mouse_button - 1)]);
}

std::string Binding::pad_text() const {
    return pad_name(pad);
}

std::vector<Binding> bindings_for(const Rules& rules, const Actor& actor, const Settings& settings) {
    const Parts& parts = rules.kind_of(actor).parts;
    const Move* move = parts.find<Move>();
    const bool is_2d = rules.is_2d();
    BindingList list(rules, parts);
    list.add(Pulse::name, Button::pulse, "Pulse");
    list.add(Gun::name, Button::fire, "Fire");
    list.add(Melee::name, Button::attack, "Strike");
    if (move != nullptr && move->sprint_speed > move->speed) list.add(Move::name, Button::sprint, "Sprint");
    if (!is_2d) list.add(Body::name, Button::careful, "Creep");
    for (const Name part : {Jump::name, Name("hover")}) list.add(part, Button::jump, "Jump");
    // In 2D the stick's down crouches and drops.
    if (!is_2d) list.add(Crouch::name, Button::crouch, "Crouch");
    if (!is_2d) list.add(Ledge::name, Button::crouch, "Drop");
    list.add(Dash::name, Button::dash, "Dash");
    list.add(Wall::name, Button::grab, "Cling");
    list.add(Grapple::name, Button::grapple, "Grapple");
    list.add(Teleport::name, Button::teleport, "Teleport");
    list.add(Slow::name, Button::slow, "Slow time");
    for (const Part& part : parts) list.add_those_read_by(part);
    for (const OwnButton& button : rules.own_buttons()) list.add(button);
    apply_choices(list.all, settings);
    return list.all;
}

bool rebind(Settings& settings, const std::string& name, const SDL_Event& event) {
    constexpr std::array reserved{SDL_SCANCODE_UNKNOWN, SDL_SCANCODE_ESCAPE, view_key,
                                  overlay_key,          inspector_key,       keep_key,
                                  quick_save_key,       quick_load_key,      full_screen_key};
    const auto choose = [&name](std::map<std::string, std::string>& choices, const std::string& control) {
        std::erase_if(choices, [&control](const auto& choice) { return choice.second == control; });
        choices[name] = control;
        return true;
    };
    SDL_Scancode key = key_pressed(event);
    if (key == SDL_SCANCODE_RSHIFT) key = SDL_SCANCODE_LSHIFT;
    if (key == SDL_SCANCODE_RCTRL) key = SDL_SCANCODE_LCTRL;
    if (std::ranges::count(reserved, key) == 0) return choose(settings.keys, SDL_GetScancodeName(key));
    if (event.type == SDL_MOUSEBUTTONDOWN && event.button.button >= 1 && event.button.button <= mouse_names.size())
        return choose(settings.keys, std::string(mouse_names[event.button.button - 1U]));
    const PadButton button = pad_pressed(event);
    const bool is_reserved = button == SDL_CONTROLLER_BUTTON_START || button == SDL_CONTROLLER_BUTTON_BACK;
    return button != no_pad_button && button <= right_trigger && !is_reserved && choose(settings.pad, pad_name(button));
}

std::vector<Error> unknown_controls(const Settings& settings) {
    std::vector<Error> warnings;
    const auto warn = [&warnings](const std::string& key, const std::string& control) {
        warnings.push_back({"there is no control named '" + control + "', so it is passed over", key, "settings.json"});
    };
    for (const auto& [action, control] : settings.keys) {
        const auto is_it = [&word = control](std::string_view name) { return is_named(name, word); };
        if (scancode_of(control) == SDL_SCANCODE_UNKNOWN && std::ranges::none_of(mouse_names, is_it))
            warn("keys." + action, control);
    }
    for (const auto& [action, control] : settings.pad) {
        PadButton button = 0;
        while (button <= right_trigger && !is_named(pad_name(button), control)) ++button;
        if (button > right_trigger) warn("pad." + action, control);
    }
    return warnings;
}

std::vector<ControlHint> hints_for(const Rules& rules, std::span<const Binding> bindings, bool for_a_pad) {
    std::vector<ControlHint> hints;
    std::string ways;
    for (const Binding& binding : bindings) {
        const std::string control = for_a_pad ? binding.pad_text() : binding.keys_text();
        if (!binding.button) ways += control.size() > 1 ? " " + control + " " : control;
        if (binding.button && !control.empty()) hints.push_back({control, binding.action});
    }
    if (!bindings.empty())
        hints.insert(hints.begin(), {for_a_pad ? "Stick" : ways + (rules.is_2d() ? " / Arrows" : ""), "Move"});
    if (!rules.is_2d()) hints.push_back({for_a_pad ? "Back" : SDL_GetScancodeName(view_key), "View"});
    const bool has_senses =
        std::ranges::any_of(rules.kinds(), [](const Kind& kind) { return kind.parts.find<Sight>() != nullptr; });
    if (has_senses && !for_a_pad) hints.push_back({SDL_GetScancodeName(overlay_key), "Senses"});
    if (!for_a_pad) hints.push_back({SDL_GetScancodeName(inspector_key), "Inspect"});
    hints.push_back({for_a_pad ? "Start" : "Esc", "Pause"});
    return hints;
}

}  // namespace lunge::app
