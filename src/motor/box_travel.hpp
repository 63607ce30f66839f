#pragma once

#include "motor/slice.hpp"

namespace lunge::inline motor {

/// One box's own move, through the air and along the ground.
class BoxTravel {
public:
    /// `origin` is the slice's.
    BoxTravel(const Slice& slice, MotorState& state, MoveResult& result, Vec3 origin, Point feet)
        : slice_(slice), state_(state), result_(result), origin_(origin), feet_(feet) {}

    /// Until it lands. Returns the level move that is then left.
    double fly(Point move);

    /// It stays grounded for as long as there is ground.
    void walk(double move);

    /// Puts the feet on ground that is no more than `depth` below. Returns whether there is any.
    bool settle(double depth);

    [[nodiscard]] Point feet() const { return feet_; }

private:
    void stand_on(const Touch& ground);
    void meet_wall(const Touch& wall, double way);
    [[nodiscard]] bool is_wedged(Point feet, Point normal) const;
    [[nodiscard]] bool step_over(const Touch& riser, double way);
    [[nodiscard]] bool stride(double move);

    const Slice& slice_;
    MotorState& state_;
    MoveResult& result_;
    Vec3 origin_;
    Point feet_;
};

}  // namespace lunge::inline motor
