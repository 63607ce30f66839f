#pragma once

#include "sim/rules_data.hpp"
#include "sim/state.hpp"

namespace lunge::inline sim {

std::vector<ModifiableNumber> modifiable_numbers(std::span<const Kind> kinds);

/// Looks after `State::modifiers`, and lends each actor that has any a copy of its kind with the changed numbers. Hooks
/// read their tuning as ever. The copies follow from the state, and are no part of it.
class Modifiers {
public:
    /// Null for an actor that has none.
    [[nodiscard]] const KindLayout* layout_of(ActorId actor) const {
        const Copy* copy = actor.slot < by_slot_.size() ? by_slot_[actor.slot] : nullptr;
        return copy != nullptr && copy->borrower == actor ? &copy->layout : nullptr;
    }

    /// It waits for `settle`. Returns false if it is refused.
    bool add(const World::Data& world, const Actor& actor, const Modifier& modifier);

    /// Counts a tick off those that are in force.
    static void age(World::Data& world);

    /// Puts what has been added into the state, drops what has ended, and then calls `retune`.
    void settle(World::Data& world);

    /// After any change to the state's modifiers.
    void retune(const World::Data& world);

private:
    struct Copy {
        Copy(KindId original, const Kind& kind)
            : of(original), tuning{.team = kind.team, .parts = kind.parts}, layout(tuning) {}

        KindId of;
        Kind tuning;
        KindLayout layout;
        ActorId borrower;
        std::vector<const ModifiableNumber*> changed;
    };

    struct Added {
        ActiveModifier active;
        std::size_t order = 0;
    };

    Copy& lend_to(const World::Data& world, const Actor& actor);
    void take_all_back(const Rules& rules);

    std::vector<Added> added_;
    std::vector<std::unique_ptr<Copy>> lent_;
    std::vector<std::vector<std::unique_ptr<Copy>>> spare_;  ///< By kind.
    std::vector<Copy*> by_slot_;
};

}  // namespace lunge::inline sim
