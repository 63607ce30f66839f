#pragma once

#include "lunge/sim/self.hpp"

namespace lunge {

/// From a host's animation event: the actor's ledge grab or climb ends now, however long it was tuned to take.
struct EndClip {
    static constexpr Name name{"end_clip"};
    std::uint32_t unused = 0;
};

struct Ledge {
    static constexpr Name name{"ledge"};
    static constexpr std::string_view meaning =
        "Ledge grab: the actor catches a ledge that it faces. The move stick then climbs up (mantles) or shimmies, "
        "`crouch` drops, and `jump` jumps off.";
    static constexpr Machine machine = Machine::movement;
    static constexpr int priority = 500;

    float reach = 0.5F;
    float probe_height = 0.5F;
    Vec2 hang_offset{0.4F, 0.9F};
    float stand_offset = 0.4F;
    float grab_time = 0.2F;
    float climb_time = 0.3F;
    float regrab_time = 0.25F;
    float shimmy_speed = 1.5F;
    float max_rise_speed = 1000;

    enum class Step : std::uint32_t { grab, hold, climb };

    struct Kept {
        Timer regrab;
        Flag told_to_end;
    };

    /// Places are from the feet, as the tick ends, so they hold while a platform carries the body.
    struct Active {
        Step step = Step::grab;
        float elapsed = 0;  ///< In this step.
        Vec3 normal{};      ///< Level, and away from the wall.
        Vec3 corner{};      ///< Where the hands go.
        Vec3 hang{};        ///< Where the feet belong.
        float shimmy = 0;   ///< Its speed to the right, in metres a second.
        Flag refused{};
        // What is left of a climb.
        float rise = 0;
        float across = 0;
        float drop = 0;
        float shortened = 0;

        [[nodiscard]] bool is_valid() const;
    };

    static std::vector<Field> fields();
    void tick(Self& self) const;
    void receive(Self& self, const Effect& effect) const;
    [[nodiscard]] bool wants(const Self& self) const;
    Active enter(Self& self) const;
    bool update(Self& self, Active& ledge) const;
    void exit(Self& self, const Active& ledge) const;
    [[nodiscard]] bool holds(const Active& ledge) const;

    /// "ledge_grab", "ledge_hold" or "ledge_climb".
    [[nodiscard]] std::string_view label(const Actor& actor, const Active& ledge) const;
    [[nodiscard]] float progress(const Active& ledge) const;
};

}  // namespace lunge
