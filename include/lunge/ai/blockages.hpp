#pragma once

#include "lunge/nav/navigation.hpp"
#include "lunge/sim/self.hpp"
#include "lunge/sim/tick.hpp"

namespace lunge {

/// What enemies have run into that is not on their mesh: a platform, a door that is not where the mesh expects it, a
/// host's solid, or a body that will never make way. All routes go round it for as long as it is there.
struct Blockages {
    static constexpr Name name{"blockages"};
    static constexpr Phase phase = Phase::motors;
    /// Past this, the oldest are forgotten.
    static constexpr std::size_t most_rows = 1024;

    struct Row {
        Barrier barrier;
        Vec3 point;   ///< On the solid. It is still there while a short ray through this meets it.
        Vec3 normal;  ///< Of that face; zero for a body.
        float seconds_there = 0;
        float seconds_gone = 0;  ///< It begins under 0 for a link, which has no solid to find.

        /// What passes by is only waited for.
        [[nodiscard]] bool is_lasting() const { return seconds_there >= 0.75F; }

        [[nodiscard]] bool is_valid() const {
            return length(barrier.start) + length(barrier.end) + length(point) + length(normal) +
                       std::abs(barrier.height) + std::abs(barrier.radius) <
                   1e8F;
        }
    };

    [[nodiscard]] std::size_t expected_rows() const { return 64; }
    void run(Tick& tick) const;
};

/// For an actor that is getting nowhere along a level unit vector: tells the system of whatever is just ahead.
void report_blockage(Self& self, Vec3 direction);

/// For one that has given up a link with nobody in its way. Nobody tries that link again for a while.
void report_failed_link(Self& self, Vec3 from, Vec3 to);

}  // namespace lunge
