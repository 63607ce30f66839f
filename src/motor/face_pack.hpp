#pragma once

#include "collide/capsule.hpp"
#include "lunge/core/wide.hpp"

namespace lunge::inline motor {

/// What rules most faces out of a query, for four of them side by side. Each test gives a bit for each that is left.
class FacePack {
public:
    static constexpr std::size_t width = 4;

    FacePack() { fence_offset_.fill(Bounds::infinity); }

    void set(std::size_t lane, const LocalFace& face) {
        put(low_, lane, face.bounds.min);
        put(high_, lane, face.bounds.max);
        put(normal_, lane, face.normal);
        offset_[lane] = face.offset;
        used_ |= 1U << lane;
    }

    /// Most of a move's later sweeps get no further than its fences.
    void set(std::size_t lane, const Fence& fence) {
        put(fence_normal_, lane, fence.normal);
        fence_offset_[lane] = fence.offset;
    }

    [[nodiscard]] unsigned touching(const Bounds& box) const {
        const WideVec3 before = wide(low_) - WideVec3::all(box.max);
        const WideVec3 after = WideVec3::all(box.min) - wide(high_);
        return used_ & not_over(most(most(most(before.x, after.x), most(before.y, after.y)), most(before.z, after.z)),
                                Wide::all(0));
    }

    /// Those whose planes are no farther than `gap` from the body.
    [[nodiscard]] unsigned within(float gap, const Capsule& capsule, Vec3 feet) const {
        const auto [lowest, highest] = sides(capsule, feet);
        return not_over(most(lowest, Wide::all(0) - highest), Wide::all(gap + capsule.radius));
    }

    /// Those whose planes and fences a move goes deeper into than `contact_slack`.
    [[nodiscard]] unsigned entered(const Capsule& capsule, Vec3 feet, Vec3 move) const {
        const auto [lowest, highest] = sides(capsule, feet);
        const Wide zero = Wide::all(0);
        const Wide change = dot(wide(normal_), WideVec3::all(move));
        const Wide plane =
            most(lowest + least(change, zero), zero - highest - most(change, zero)) - Wide::all(capsule.radius);
        const WideVec3 fence_normal = wide(fence_normal_);
        const Wide fence = dot(fence_normal, WideVec3::all(feet)) - Wide::of(fence_offset_) +
                           least(dot(fence_normal, WideVec3::all(move)), zero);
        return not_over(most(plane, fence), Wide::all(-contact_slack));
    }

private:
    using Lanes = std::array<float, width>;
    using Points = std::array<Lanes, 3>;

    static void put(Points& points, std::size_t lane, Vec3 v) {
        points[0][lane] = v.x;
        points[1][lane] = v.y;
        points[2][lane] = v.z;
    }
    static WideVec3 wide(const Points& points) {
        return {Wide::of(points[0]), Wide::of(points[1]), Wide::of(points[2])};
    }

    // The least and the most that the body's axis is in front of each plane.
    [[nodiscard]] std::pair<Wide, Wide> sides(const Capsule& capsule, Vec3 feet) const {
        const Wide lower = dot(wide(normal_), WideVec3::all(feet + up(capsule.radius))) - Wide::of(offset_);
        const Wide upper = lower + Wide::of(normal_[1]) * Wide::all(capsule.axis_length());
        return {least(lower, upper), most(lower, upper)};
    }

    Points low_{};
    Points high_{};
    Points normal_{};
    Lanes offset_{};
    Points fence_normal_{};
    Lanes fence_offset_{};
    unsigned used_ = 0;
};

}  // namespace lunge::inline motor
