#pragma once

#include "lunge/sim/self.hpp"

namespace lunge {

struct Rush {
    static constexpr Name name{"rush"};
    static constexpr std::string_view meaning =
        "An AI state for a charge attack: the actor stands still as a warning, then sprints straight at where its "
        "target was. Give the actor `contact` too.";
    static constexpr Machine machine = Machine::brain;
    static constexpr int priority = 460;
    static constexpr Phase phase = Phase::brains;

    Vec2 range{6, 25};
    float warning = 1;
    float duration = 2;
    float crash_stun = 2.5F;
    float cooldown = 6;
    int from_phase = 1;

    struct Kept {
        Timer cooldown;
    };
    struct Active {
        float yaw = 0;
        Timer left;  ///< Of the warning, or of the run.
        Flag running;
    };

    static std::vector<Field> fields();
    [[nodiscard]] std::optional<Error> check() const;

    void tick(Self& self) const;
    [[nodiscard]] bool wants(const Self& self) const;
    Active enter(Self& self) const;
    bool update(Self& self, Active& rush) const;
    void exit(Self& self, const Active& rush) const;
    [[nodiscard]] std::string_view label(const Actor& actor, const Active& rush) const;
};

}  // namespace lunge
