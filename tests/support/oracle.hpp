#pragma once

#include <map>
#include <span>
#include <vector>

#include "lunge/motor/capsule_motor.hpp"

// Slow, plain geometry in doubles, to judge the library by. It shares no method and no code with it.

namespace lunge::oracle {

double distance_to(const Triangle& triangle, Vec3 point);

/// From the triangle to the nearest point of a segment, found by search.
double distance_to(const Triangle& triangle, Vec3 from, Vec3 to);

/// The fraction of the way at which a segment passes through the triangle.
std::optional<double> crossing(const Triangle& triangle, Vec3 from, Vec3 to);

/// Between a capsule's surface and the triangle; negative when they overlap.
double gap(const Triangle& triangle, const CapsuleShape& shape, Vec3 feet);

/// Judges where bodies go in one level.
class Referee {
public:
    explicit Referee(std::span<const Triangle> triangles);

    /// How far the body is inside the triangle that it overlaps most, or 0.
    [[nodiscard]] double depth(const CapsuleShape& shape, Vec3 feet) const;

    /// Whether the body's axis went through a triangle between two places.
    [[nodiscard]] bool crossed(const CapsuleShape& shape, Vec3 before, Vec3 after) const;

private:
    template <class Visit>
    void for_each_near(const Bounds& region, Visit visit) const;

    std::map<std::pair<int, int>, std::vector<Triangle>> columns_;
};

/// Whether walking or jumping in some direction takes a body half a metre from where it is.
bool can_leave(const Collision& collision, const CapsuleShape& shape, const MotorState& state);

}  // namespace lunge::oracle
