#pragma once

#include "lunge/combat/attack_run.hpp"
#include "lunge/core/named_values.hpp"

namespace lunge {

/// Takes a weapon in hand, if the actor carries it: for a host's number keys or weapon wheel.
struct TakeInHand {
    static constexpr Name name{"lunge.take_in_hand"};
    NameId weapon{};
};

/// A move list.
struct Attacks {
    static constexpr Name name{"attacks"};
    static constexpr bool lends_its_name = true;
    static constexpr std::string_view meaning =
        "Named attacks: melee swings, combos, guns and beams. Each key of this table is the name of one attack.";
    static constexpr Machine machine = Machine::action;
    static constexpr int priority = 250;

    static constexpr std::size_t most = 256;
    /// Of attacks that have a `cooldown` or a `rate`; and again, of those that have a `magazine`.
    static constexpr std::uint32_t most_counted = 32;

    std::vector<Keyed<Attack>> list{};

    Buttons buttons_read{};  ///< No setting: those that start any of them, or go on to one.

    struct Kept {
        Buttons buffered{};     ///< Presses that came too early.
        Buttons held_before{};  ///< Since before the attack that is running, which they outlast.
        Timer buffer{};
        NameId in_hand{};
        NameId switching_to{};  ///< As soon as no attack is running.
        NameId chosen{};        ///< The attack that a press means, of several on one button.
        NameId follow_up{};     ///< Within a tick: the attack that a combo goes on to.
        std::uint32_t follow_up_button = 0;
        float head_start = 0;
        float since_attack = 3600;  ///< Seconds since one ended.
        std::uint32_t last_serial = 0;
        std::uint32_t unused = 0;
        NamedValues<float, most_counted> cooldowns{};
        NamedValues<int, most_counted> spent{};  ///< From each magazine.

        [[nodiscard]] bool is_valid() const;
    };
    using Active = AttackRun;

    static std::vector<Field> fields();
    [[nodiscard]] std::optional<Error> check() const;
    void resolve(const Rules& rules);

    /// By its name's `Symbol::id`; or null.
    [[nodiscard]] const Attack* find(NameId attack) const;

    void spawn(Self& self) const;
    void adjust_intent(Self& self) const;
    void receive(Self& self, const Effect& effect) const;
    [[nodiscard]] bool wants(const Self& self) const;
    Active enter(Self& self) const;
    bool update(Self& self, Active& run) const;
    void exit(Self& self, const Active& run) const;
    [[nodiscard]] bool holds(const Active& run) const;
    [[nodiscard]] std::string_view label(const Actor& actor, const Active& run) const;
    [[nodiscard]] float progress(const Active& run) const;
};

/// For a brain: presses a button for one attack, whatever others are on it, and takes that attack's weapon in hand.
void press_for(Self& self, const Attack& attack, Button button);

}  // namespace lunge
