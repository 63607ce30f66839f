#pragma once

#include "lunge/move/mantle.hpp"

namespace lunge {

struct Ladder {
    static constexpr Name name{"ladder"};
    static constexpr std::string_view meaning =
        "Climbs a ladder zone: in 3D by pushing toward the wall behind it, and in 2D by pushing up or down. `jump` "
        "jumps off.";
    static constexpr Machine machine = Machine::movement;
    static constexpr int priority = 200;

    float speed = 4.5F;
    float regrab_time = 0.3F;
    float push_off = 4;

    struct Kept {
        Timer regrab;
    };
    /// It is used only in 3D.
    struct Active {
        Vec3 facing{};    ///< Level, and toward the wall behind the ladder.
        Mantle mantle{};  ///< On or off at the top.
        Flag leaving{};   ///< That is the way off.

        [[nodiscard]] bool is_valid() const { return length(facing) < 2 && mantle.is_valid(); }
    };

    static std::vector<Field> fields();
    void tick(Self& self) const;
    [[nodiscard]] bool wants(const Self& self) const;
    Active enter(Self& self) const;
    bool update(Self& self, Active& ladder) const;
    void exit(Self& self, const Active& ladder) const;
};

/// In 3D, whether it is on a ladder or about to take hold of one, so that the wall behind that is no wall to it.
bool faces_a_ladder(const Self& self);

}  // namespace lunge
