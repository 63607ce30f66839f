#pragma once

#include "lunge/nav/navigation.hpp"
#include "lunge/sim/self.hpp"

namespace lunge {

/// A link that an actor is taking. Baking and play steer it with the same code, so what was found can be done.
struct Crossing {
    enum class Step : std::uint16_t { line_up, run, air, land };
    /// The state that it was in, which it goes on showing as.
    enum class Shown : std::uint8_t { chase, search, patrol, wander, follow };

    /// In metres. A body may begin this far from where a link does.
    static constexpr float start_tolerance = 0.08F;
    /// In metres. What a pad or a dash has thrown may come to rest this far from the end.
    static constexpr float longest_slide = 8;

    Vec3 to;
    float yaw = 0;
    float run = 0;   ///< The level distance to `to` from where it begins.
    float leap = 0;  ///< And from where it takes off.
    Timer left;      ///< Of its patience with this step.
    Step step = Step::line_up;
    std::uint8_t type = 0;  ///< A `Link::Type`. A ladder, a swim and a launch have their own uses for `run` and `leap`.
    Shown shown = Shown::chase;

    static Crossing of(const Link& link);

    [[nodiscard]] Vec3 heading() const { return direction_of(yaw); }
    [[nodiscard]] bool is(Link::Type which) const { return type == static_cast<std::uint8_t>(which); }
    [[nodiscard]] bool is_valid() const {
        return step <= Step::land && type < Link::type_names.size() && shown <= Shown::follow &&
               length(to) + std::abs(yaw) + std::abs(run) + std::abs(leap) < 1e12F;
    }
};

/// Writes one tick's intent. Returns false, having written none, once it has come to the ground or given up.
bool steer_across(Self& self, Crossing& crossing);

}  // namespace lunge
