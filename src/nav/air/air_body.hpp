#pragma once

#include "lunge/collide/collision.hpp"

// A flying body is placed by its middle here. A piece is a face; or in 2D its slice, as a face with two corners alike.

namespace lunge::inline nav {

struct AirContact {
    float gap = Bounds::infinity;
    Vec3 normal{};  ///< The way to widen the gap.
};

struct AirHit {
    float fraction = 1;
    Vec3 normal{};
};

/// A capsule, or in 2D a box.
struct AirBody {
    /// In metres: what each point of the graph has round it, and what each flight between two of them keeps.
    static constexpr float least_gap = 0.025F;
    static constexpr float least_berth = 0.01F;

    float radius = 0;
    float height = 0;
    bool is_2d = false;

    [[nodiscard]] Vec3 half() const { return {radius, height / 2, radius}; }
    [[nodiscard]] Bounds bounds(Vec3 middle, float berth) const {
        return Bounds{middle, middle}.grown(half()).grown(berth);
    }
    /// How far it reaches along a unit vector.
    [[nodiscard]] float support(Vec3 way) const {
        return is_2d ? radius * std::abs(way.x) + height / 2 * std::abs(way.y)
                     : radius + (height / 2 - radius) * std::abs(way.y);
    }
    /// The width of the smallest cells of its airspace.
    [[nodiscard]] float finest_cell() const { return std::max({is_2d ? 1.0F : 2.0F, 5 * radius, 1.2F * height}); }
    [[nodiscard]] float largest_surface_cell() const { return 8 * finest_cell(); }

    /// There is none in 2D for a face that does not cross the plane.
    [[nodiscard]] std::optional<Face> piece_of(const Face& face) const;
    [[nodiscard]] AirContact contact(Vec3 middle, const Face& piece) const;
    /// Where a move first comes within `berth` of a piece. One that begins within it may still go along or away.
    [[nodiscard]] std::optional<AirHit> sweep(Vec3 from, Vec3 move, float berth, const Face& piece) const;

    /// The nearest place in a box that is free of these pieces, moved on until it has `comfort` round it if it can.
    [[nodiscard]] std::optional<Vec3> eased(Vec3 middle, std::span<const Face> pieces, float comfort,
                                            const Bounds& within) const;
    [[nodiscard]] AirContact nearest(Vec3 middle, std::span<const Face> pieces, float range) const;
};

/// Tells which boxes a body may touch on a straight move.
class AirLane {
public:
    AirLane(const AirBody& body, Vec3 from, Vec3 move, float berth);

    [[nodiscard]] bool operator()(const Bounds& box) const {
        if (!box.overlaps(bounds_)) return false;
        const Vec3 off = box.center() - middle_;
        const Vec3 half = box.size() * 0.5F + half_;
        return std::abs(off.y * move_.z - off.z * move_.y) <= half.y * size_.z + half.z * size_.y &&
               std::abs(off.z * move_.x - off.x * move_.z) <= half.z * size_.x + half.x * size_.z &&
               std::abs(off.x * move_.y - off.y * move_.x) <= half.x * size_.y + half.y * size_.x;
    }
    [[nodiscard]] const Bounds& bounds() const { return bounds_; }

private:
    Bounds bounds_;
    Vec3 middle_;
    Vec3 half_;
    Vec3 move_;
    Vec3 size_;
};

/// What two boxes that overlap have in common.
inline Bounds common_part(const Bounds& one, const Bounds& other) {
    return {one.nearest_to(other.min), one.nearest_to(other.max)};
}

}  // namespace lunge::inline nav
