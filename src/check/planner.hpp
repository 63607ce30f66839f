#pragma once

#include "check/attempt.hpp"

namespace lunge::inline check {

/// Makes attempts up, from the moves that the player's kind has.
class Planner {
public:
    Planner(const Course& course, const Sites& sites);

    /// For the player as it now is. `lure` is somewhere that it should sometimes head for, however far.
    [[nodiscard]] Attempt draw(const World& world, std::optional<Vec3> lure, Random& random) const;

    /// One that sets out along a route.
    [[nodiscard]] Attempt draw_along(const World& world, const Itinerary& route, Random& random) const;

    /// In metres: how far off a site is worth an attempt.
    [[nodiscard]] float range() const { return range_; }

private:
    void draw_manner(Attempt& attempt, const World& world, Random& random) const;
    void survey(const Course& course);
    [[nodiscard]] Vec3 outlook_of(const Actor& player, Random& random) const;
    void draw_terrain_moves(Attempt& attempt, const World& world, Random& random) const;
    void draw_waits(Attempt& attempt, const World& world, Random& random) const;
    void follow_plainly(Attempt& attempt, const World& world, std::span<const Mark> marks, Random& random) const;
    void work_switch(Attempt& attempt, const Trigger& trigger, Random& random) const;
    void draw_jumps(Attempt& attempt, Random& random) const;
    void draw_presses(Attempt& attempt, const World& world, Random& random) const;
    void aim_hook(Attempt& attempt, Attempt::Press& press, const World& world, Random& random) const;

    const Sites& sites_;
    const Parts& parts_;
    std::span<const Trigger> triggers_;
    bool is_2d_;
    bool has_switches_ = false;
    float speed_ = 1;
    float slowest_ = 1;  ///< Of the ways in which it may go along a route.
    float range_ = 0;
    double last_timed_trigger_ = 0;
    bool has_delays_ = false;
    bool has_ice_ = false;
    bool has_pads_ = false;
    bool has_water_ = false;  ///< That it can swim in.
    std::vector<Button> shots_;
    Buttons blasts_;               ///< Those that are best fired at its own feet.
    std::vector<Button> buttons_;  ///< Those that may move it, besides `jump`.
};

}  // namespace lunge::inline check
