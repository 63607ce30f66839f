#include "play/controls.hpp"

#include "host/failure.hpp"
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

void add_moves(const Rules& rules, const Parts& parts, std::vector<Binding>& bindings) {
    const auto add = [&](Name part, Button button, const char* action, SDL_Scancode preferred,
                         bool takes_mouse = false) {
        if (parts.find(part) == nullptr || std::ranges::count(bindings, button, &Binding::button) > 0) return;
        const SDL_Scancode key = free_key(rules, bindings, preferred);
        std::string control =
            key == SDL_SCANCODE_LCTRL ? "Ctrl" : (key == SDL_SCANCODE_LSHIFT ? "Shift" : SDL_GetScancodeName(key));
        takes_mouse = takes_mouse && std::ranges::count(bindings, SDL_BUTTON_RIGHT, &Binding::mouse_button) == 0;
        if (takes_mouse) control += " / Right click";
        bindings.push_back({button, control, action, key, takes_mouse ? SDL_BUTTON_RIGHT : 0});
    };
    // In 2D the stick's down crouches and drops.
    if (!rules.is_2d()) add(Crouch::name, Button::crouch, "Crouch", SDL_SCANCODE_LCTRL);
    if (!rules.is_2d()) add(Ledge::name, Button::crouch, "Drop", SDL_SCANCODE_LCTRL);
    add(Dash::name, Button::dash, "Dash", rules.is_2d() ? SDL_SCANCODE_LSHIFT : SDL_SCANCODE_Q);
    add(Wall::name, Button::grab, "Cling", SDL_SCANCODE_E);
    add(Grapple::name, Button::grapple, "Grapple", SDL_SCANCODE_G, true);
    add(Teleport::name, Button::teleport, "Teleport", SDL_SCANCODE_T, true);
    add(Slow::name, Button::slow, "Slow time", SDL_SCANCODE_R, true);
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
        bindings.push_back({Button::attack, shoots || rules.is_2d() ? "F" : "Click", "Strike", SDL_SCANCODE_F,
                            shoots ? 0 : SDL_BUTTON_LEFT});
    }
    const Move* move = kind.parts.find<Move>();
    if (move != nullptr && move->sprint_speed > move->speed)
        bindings.push_back({Button::sprint, "Shift", "Sprint", SDL_SCANCODE_LSHIFT});
    if (!rules.is_2d()) bindings.push_back({Button::careful, "C", "Creep", SDL_SCANCODE_C});
    if (kind.parts.find<Jump>() != nullptr) {
        bindings.push_back(pulses ? Binding{Button::jump, "E", "Jump", SDL_SCANCODE_E, SDL_BUTTON_RIGHT}
                                  : Binding{Button::jump, "Space", "Jump", SDL_SCANCODE_SPACE});
    }
    add_moves(rules, kind.parts, bindings);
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
    if (key == SDL_SCANCODE_RCTRL) key = SDL_SCANCODE_LCTRL;
    down_[key] = down;
    if (down) tapped_[key] = true;
    for (const Binding& binding : bindings_) {
        if (binding.key == key) set_button(binding.button, down);
    }
}

void Controls::rebind(std::vector<Binding> bindings) {
    const auto meaning = [](const Binding& binding) {
        return std::tie(binding.button, binding.key, binding.mouse_button);
    };
    if (std::ranges::equal(bindings, bindings_, {}, meaning, meaning)) return;
    for (const Binding& binding : std::exchange(bindings_, std::move(bindings))) set_button(binding.button, false);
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
    if (is_2d_) {
        const Vec2 arrows{pushed(SDL_SCANCODE_RIGHT) - pushed(SDL_SCANCODE_LEFT),
                          pushed(SDL_SCANCODE_UP) - pushed(SDL_SCANCODE_DOWN)};
        if (arrows != Vec2{}) intent.move = arrows;
        // The stick aims too.
        intent.yaw = 0;
        intent.pitch = atan2_degrees(intent.move.y, std::abs(intent.move.x));
    }
    tapped_.reset();
    latch_.feed(intent);
    return latch_.take();
}

}  // namespace lunge::app
