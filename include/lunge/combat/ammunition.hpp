#pragma once

#include "lunge/combat/attacks.hpp"

// Ammunition, magazines, and the weapon in hand.

namespace lunge {

/// The state that refills a magazine, when that is empty or on the `reload` button. Any attack interrupts it.
struct Reload {
    static constexpr Name name{"lunge.reloading"};
    static constexpr Machine machine = Machine::action;
    static constexpr int priority = 50;
    using ComesWith = Attacks;

    struct Active {
        NameId attack;
        float elapsed = 0;
        float length = 0;
    };

    [[nodiscard]] bool wants(const Self& self) const;
    Active enter(Self& self) const;
    bool update(Self& self, Active& reload) const;
    [[nodiscard]] std::string_view label(const Actor& /*actor*/, const Active& /*reload*/) const { return "reload"; }
    [[nodiscard]] float progress(const Active& reload) const;
};

/// How much an attack's magazine holds now.
int loaded_in(const Attacks::Kept& kept, const Attack& attack);

/// Whether there is enough for one use.
bool has_ammo(const Self& self, const Attack& attack);
void spend_ammo(Self& self, const Attack& attack);

/// Whether its magazine has room, and there is something to put in it.
bool can_reload(const Self& self, const Attack& attack);

/// The one that is empty, or that `reload` asks for; or null.
const Attack* attack_to_reload(const Self& self);

/// A `Symbol::id`. A host reads `Attacks::Kept::in_hand`.
NameId weapon_in_hand(const Self& self);

/// Whether another weapon has been asked for, and waits for an attack to end.
bool waits_to_switch(const Self& self);

}  // namespace lunge
