#pragma once

#include <SDL.h>

#include <bitset>

#include "lunge/sim/fixed_step.hpp"
#include "lunge/sim/rules.hpp"

namespace lunge::app {

/// Swaps between first and third person.
inline constexpr SDL_Scancode view_key = SDL_SCANCODE_V;

/// Shows what enemies sense and plan.
inline constexpr SDL_Scancode overlay_key = SDL_SCANCODE_TAB;

/// A key or a mouse button, and what it does.
struct Binding {
    Button button{};
    std::string control;
    std::string action;
    SDL_Scancode key = SDL_SCANCODE_UNKNOWN;
    int mouse_button = 0;
};

/// For the abilities that an actor has, and for a user's own buttons. Throws `Failure` if one of those has a bad key.
std::vector<Binding> bindings_for(const Rules& rules, const Actor& actor);

/// Turns the keyboard and the mouse into the player's intent. It reads events, never the keyboard's state, so a
/// tap that begins and ends within one frame still counts.
class Controls {
public:
    Controls(std::vector<Binding> bindings, float yaw, bool is_2d) : bindings_(std::move(bindings)), is_2d_(is_2d) {
        look_.yaw = yaw;
    }

    /// The look, and what is held, stay as they are.
    void rebind(std::vector<Binding> bindings);

    void handle(const SDL_Event& event);

    /// Once a frame: the arrow keys turn the look.
    void advance(float seconds);

    /// For when events are about to go elsewhere, as to a menu.
    void release_all();

    void turn(float left, float upward);

    [[nodiscard]] const Intent& look() const { return look_; }

    /// Once a tick.
    Intent take_intent();

private:
    void set_key(SDL_Scancode key, bool down);
    void set_button(Button button, bool down);

    std::vector<Binding> bindings_;
    bool is_2d_;
    IntentLatch latch_;
    std::bitset<SDL_NUM_SCANCODES> down_;
    std::bitset<SDL_NUM_SCANCODES> tapped_;  ///< Since the last tick.
    Intent look_;
};

}  // namespace lunge::app
