#include "play/controls.hpp"

#include "host/failure.hpp"
#include "lunge/combat/gun.hpp"
#include "lunge/combat/melee.hpp"
#include "lunge/combat/pulse.hpp"
#include "lunge/move/jump.hpp"

namespace lunge::app {
namespace {

// A button that names no key gets the first of these that is free.
SDL_Scancode key_for(const OwnButton& button, const Rules& rules, const std::vector<Binding>& bindings) {
    const auto scancode_of = [](std::string_view name) { return SDL_GetScancodeFromName(std::string(name).c_str()); };
    if (!button.key.empty()) {
        if (scancode_of(button.key) != SDL_SCANCODE_UNKNOWN) return scancode_of(button.key);
        throw Failure("the button '" + std::string(button.name.text()) + "': no key is named '" +
                      std::string(button.key) + "'");
    }
    for (const char letter : std::string_view("QRGVXZTB1234567890YHNUJMIKOLP-=[];',./\\`")) {
        const SDL_Scancode key = scancode_of({&letter, 1});
        const auto asks_for_it = [&](const OwnButton& other) { return scancode_of(other.key) == key; };
        if (std::ranges::count(bindings, key, &Binding::key) == 0 &&
            std::ranges::none_of(rules.own_buttons(), asks_for_it))
            return key;
    }
    return SDL_SCANCODE_UNKNOWN;
}

void add_own_buttons(const Rules& rules, std::vector<Binding>& bindings) {
    for (const OwnButton& button : rules.own_buttons()) {
        const SDL_Scancode key = key_for(button, rules, bindings);
        std::string action(button.name.text());
        std::ranges::replace(action, '_', ' ');
        action[0] = static_cast<char>(SDL_toupper(action[0]));
        bindings.push_back({*rules.button(button), SDL_GetScancodeName(key), action, key});
    }
}

}  // namespace

std::vector<Binding> bindings_for(const Rules& rules, const Actor& actor) {
    const Kind& kind = rules.kind_of(actor);
    const bool pulses = kind.parts.find<Pulse>() != nullptr;
    const bool shoots = kind.parts.find<Gun>() != nullptr;
    std::vector<Binding> bindings;
    if (pulses) bindings.push_back({Button::pulse, "Space", "Pulse", SDL_SCANCODE_SPACE});
    if (shoots) bindings.push_back({Button::fire, "Click", "Fire", SDL_SCANCODE_UNKNOWN, SDL_BUTTON_LEFT});
    if (kind.parts.find<Melee>() != nullptr) {
        bindings.push_back(
            {Button::attack, shoots ? "F" : "Click", "Strike", SDL_SCANCODE_F, shoots ? 0 : SDL_BUTTON_LEFT});
    }
    bindings.push_back({Button::sprint, "Shift", "Sprint", SDL_SCANCODE_LSHIFT});
    bindings.push_back({Button::careful, "C", "Creep", SDL_SCANCODE_C});
    if (kind.parts.find<Jump>() != nullptr) {
        bindings.push_back(pulses ? Binding{Button::jump, "E", "Jump", SDL_SCANCODE_E, SDL_BUTTON_RIGHT}
                                  : Binding{Button::jump, "Space", "Jump", SDL_SCANCODE_SPACE});
    }
    add_own_buttons(rules, bindings);
    return bindings;
}

void Controls::set_button(Button button, bool down) {
    if (down) {
        latch_.press(button);
    } else {
        latch_.release(button);
    }
}

void Controls::set_key(SDL_Scancode key, bool down) {
    if (key == SDL_SCANCODE_UNKNOWN || key >= SDL_NUM_SCANCODES) return;
    if (key == SDL_SCANCODE_RSHIFT) key = SDL_SCANCODE_LSHIFT;
    down_[key] = down;
    if (down) tapped_[key] = true;
    for (const Binding& binding : bindings_) {
        if (binding.key == key) set_button(binding.button, down);
    }
}

void Controls::handle(const SDL_Event& event) {
    constexpr float degrees_per_count = 0.1F;
    if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
        set_key(event.key.keysym.scancode, event.type == SDL_KEYDOWN);
    } else if (event.type == SDL_MOUSEMOTION) {
        turn(static_cast<float>(-event.motion.xrel) * degrees_per_count,
             static_cast<float>(-event.motion.yrel) * degrees_per_count);
    } else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
        for (const Binding& binding : bindings_) {
            if (binding.mouse_button == event.button.button)
                set_button(binding.button, event.type == SDL_MOUSEBUTTONDOWN);
        }
    }
}

void Controls::turn(float left, float upward) {
    constexpr float steepest = 89;
    look_.yaw = wrap_degrees(look_.yaw + left);
    look_.pitch = std::clamp(look_.pitch + upward, -steepest, steepest);
}

void Controls::advance(float seconds) {
    constexpr float degrees_per_second = 140;
    const auto axis = [this](SDL_Scancode more, SDL_Scancode less) {
        return static_cast<float>(down_[more]) - static_cast<float>(down_[less]);
    };
    turn(axis(SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT) * degrees_per_second * seconds,
         axis(SDL_SCANCODE_UP, SDL_SCANCODE_DOWN) * degrees_per_second * seconds / 2);
}

void Controls::release_all() {
    latch_ = {};
    down_.reset();
    tapped_.reset();
}

Intent Controls::take_intent() {
    const auto pushed = [this](SDL_Scancode key) { return down_[key] || tapped_[key] ? 1.0F : 0.0F; };
    Intent intent = look_;
    intent.move = {pushed(SDL_SCANCODE_D) - pushed(SDL_SCANCODE_A), pushed(SDL_SCANCODE_W) - pushed(SDL_SCANCODE_S)};
    intent.aiming = true;  // in first person the body faces the way that the eyes do
    tapped_.reset();
    latch_.feed(intent);
    return latch_.take();
}

}  // namespace lunge::app
