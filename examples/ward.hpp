#pragma once

#include <lunge/sim/self.hpp>

// A defence of your own: a press raises a ward that soaks up so much damage, from any side, for a moment.
struct Ward {
    static constexpr lunge::Name name{"ward"};
    static constexpr std::string_view meaning =
        "A brief shield that absorbs damage from any side, on the `ward` button.";
    static constexpr lunge::OwnButton button{lunge::Name("ward"), "G"};
    static constexpr lunge::Name absorbed{"absorbed"};
    static constexpr int hit_order = 150;  // after a dodge, and before a block

    float strength = 30;
    float duration = 0.6F;
    float cooldown = 1.5F;

    struct Kept {
        float left_to_absorb = 0;
        lunge::Timer up;
        lunge::Timer wait;
    };

    static std::vector<lunge::Field> fields() {
        using namespace lunge;
        return {number<&Ward::strength>("strength", "", zero_or_more, "Damage that it absorbs."),
                number<&Ward::duration>("duration", "s", above_zero, "How long it stays up."),
                number<&Ward::cooldown>("cooldown", "s", zero_or_more, "Time from one ward to the next.")};
    }

    void tick(lunge::Self& self) const {
        Kept& ward = self.kept(*this);
        ward.up.advance(self.dt);
        ward.wait.advance(self.dt);
        if (self.pressed(button) && !ward.wait.running()) ward = {strength, {duration}, {cooldown}};
    }

    void intercept(lunge::Self& self, lunge::IncomingHit& hit) const {
        Kept& ward = self.kept(*this);
        if (!ward.up.running() || ward.left_to_absorb == 0) return;
        const float amount = (std::min)(hit.damage.amount, ward.left_to_absorb);
        ward.left_to_absorb -= amount;
        hit.damage.amount -= amount;
        if (hit.damage.amount == 0) hit.verdict = lunge::IncomingHit::Verdict::stopped;
        self.emit(absorbed, amount);
    }

    // This is all that the built-in brain needs to know.
    [[nodiscard]] lunge::Defence defence(const lunge::Self& self) const {
        return {.button = *self.rules().button(button),
                .is_held = false,
                .lead = duration / 3,
                .stops_unblockable = true,
                .ready = !self.kept(*this).wait.running()};
    }
};
