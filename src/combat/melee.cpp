#include "lunge/combat/melee.hpp"

namespace lunge {

std::vector<Field> Melee::fields() {
    return {
        number<&Melee::damage>("damage", "", zero_or_more, "Damage dealt once to each enemy that the hitbox touches."),
        number<&Melee::windup>("windup", "s", zero_or_more, "Time from the button press to the hit (startup)."),
        number<&Melee::recovery>("recovery", "s", zero_or_more, "Time from the hit to the end of the swing."),
        number<&Melee::reach>("reach", "m", {0, 1000},
                              "Distance from the chest to the centre of the hitbox, along the look direction."),
        number<&Melee::radius>("radius", "m", {0, 1000}, "Radius of the hitbox."),
        number<&Melee::cooldown>("cooldown", "s", zero_or_more,
                                 "Time from the end of a swing until the next can start."),
        number<&Melee::knockback>("knockback", "m/s", {0, 1000},
                                  "Speed at which a hit pushes its victim away from the attacker."),
        number<&Melee::lunge>(
            "lunge", "m", {0, 20},
            "Distance that the attacker steps forward in the last third of the windup, if there is safe ground."),
    };
}

void Melee::describe(Attack& whole) const {
    whole = {.button = Symbol(Name("attack")),
             .windup = windup,
             .active = 0,
             .recovery = recovery,
             .cooldown = cooldown,
             .damage = damage,
             .knockback = knockback,
             .reach = reach,
             .radius = radius,
             .min_reach = reach,
             .commits = false,
             .lunge = lunge,
             .lunge_stops = false,
             .name = Symbol(name),
             .form = Attack::Form::melee,
             .trigger = Button::attack};
}

}  // namespace lunge
