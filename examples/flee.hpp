#pragma once

#include <lunge/ai/steering.hpp>
#include <lunge/combat/health.hpp>

/// An enemy that is hit while its health is low runs from where the hit came.
struct Flee {
    static constexpr lunge::Name name{"flee"};
    static constexpr std::string_view meaning = "Runs away when it is badly hurt.";
    static constexpr lunge::Machine machine = lunge::Machine::brain;
    static constexpr int priority = 500;  // over attacking, which is 400

    float below = 0.5F;
    float time = 3;

    struct Kept {
        lunge::Vec3 danger;
        lunge::Timer fear;
    };

    static std::vector<lunge::Field> fields() {
        using namespace lunge;
        return {number<&Flee::below>("below", "", zero_to_one, "The share of its health under which it runs."),
                number<&Flee::time>("time", "s", zero_or_more, "How long it runs after a hit.")};
    }

    void receive(lunge::Self& self, const lunge::Effect& effect) const {
        if (const auto damage = effect.as<lunge::Damage>()) self.kept(*this) = {damage->from, {time}};
    }

    void tick(lunge::Self& self) const { self.kept(*this).fear.advance(self.dt); }

    [[nodiscard]] bool wants(const lunge::Self& self) const {
        const auto* health = self.kept<lunge::Health>();
        return self.kept(*this).fear.running() && health != nullptr &&
               health->value < below * self.tuning<lunge::Health>()->max;
    }

    // A brain only writes an intent. The same motor and abilities as the player's do the moving.
    bool update(lunge::Self& self) const {
        if (!wants(self)) return false;
        const lunge::Vec3 away = normalized(flat(self.position() - self.kept(*this).danger));
        lunge::go_to(self, self.position() + away * 10);
        self.actor().intent.held.set(lunge::Button::sprint);
        return true;
    }
};
