#pragma once

#include "input/bindings.hpp"
#include "vr/controllers.hpp"

namespace lunge::app {

/// An action, and the control that does it in a headset.
struct VrBinding {
    enum class Use {
        press,
        thrown,  ///< The control takes hold, and letting go throws.
        marker,  ///< The same, but a still hand sends it along its arc.
        hop,     ///< Teleport locomotion, for a controller with no stick.
        blade,   ///< A swing of the arm has taken its place.
        unused,  ///< It would move the view.
    };

    std::string name{};    ///< As a hint has it in braces.
    std::string action{};  ///< As the player reads it.
    Button button = Button::fire;
    Use use = Use::press;
    Hand hand = Hand::right;  ///< That aims or throws it.
    std::optional<VrControl> control{};

    [[nodiscard]] bool wants_control() const { return use != Use::blade && use != Use::unused; }
    [[nodiscard]] bool lacks_control() const { return wants_control() && !control; }
};

/// Each button that an actor reads. The most needed get the best of the controls that these controllers have.
std::vector<VrBinding> vr_bindings_for(const Rules& rules, const Actor& actor, const Controllers& controllers);

/// Names those that were left with no control, if any were.
std::optional<Error> warning_of(std::span<const VrBinding> bindings);

std::vector<ControlHint> vr_hints_for(std::span<const VrBinding> bindings, const Controllers& controllers,
                                      bool moves_by_hops);

}  // namespace lunge::app
