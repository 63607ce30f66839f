#pragma once

#include "check/attempt.hpp"

namespace lunge::inline check {

/// Makes attempts up, from the moves that the player's kind has.
class Planner {
public:
    Planner(const Course& course, const Sites& sites);

    /// For the player as it now is. `lure` is somewhere that it should sometimes head for, however far.
    [[nodiscard]] Attempt draw(const World& world, std::optional<Vec3> lure, Random& random) const;

    /// In metres: how far off a site is worth an attempt.
    [[nodiscard]] float range() const { return range_; }

private:
    void draw_jumps(Attempt& attempt, Random& random) const;
    void draw_presses(Attempt& attempt, const World& world, Random& random) const;
    void aim_hook(Attempt& attempt, Attempt::Press& press, const World& world, Random& random) const;

    const Sites& sites_;
    const Parts& parts_;
    bool is_2d_;
    float speed_ = 1;
    float range_ = 0;
    double last_timed_trigger_ = 0;
    Buttons blasts_;               ///< Those that are best fired at its own feet.
    std::vector<Button> buttons_;  ///< Those that may move it, besides `jump`.
};

}  // namespace lunge::inline check
