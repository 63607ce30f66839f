#pragma once

#include "lunge/collide/box_tree.hpp"
#include "lunge/motor/box_motor.hpp"
#include "lunge/motor/capsule_motor.hpp"
#include "lunge/sim/fixed_ground.hpp"

namespace lunge::inline ai {

/// For each platform, the first of those that it touches and moves as one with: a lift's floor and its rails, say.
std::vector<ColliderId> vessels_of(const Level& level);

/// Platforms that move as one, and where a body can stand on them. Its own points are about the first one's origin.
class Vessel {
public:
    /// A place near an edge.
    struct Spot {
        Vec3 point;
        Vec3 outward;
        float inset = 0;  ///< From the edge.
        std::uint16_t part = 0;
        std::uint8_t room = 0;  ///< For more bodies behind it.
    };

    /// `members` are collider ids, and must have a cycle. The ground and the hazards must outlive it.
    Vessel(const Level& level, std::span<const ColliderId> members, const CapsuleShape& body, bool is_2d,
           const Collision& ground, const BoxTree& hazards);
    Vessel(const Vessel&) = delete;
    Vessel& operator=(const Vessel&) = delete;
    ~Vessel() = default;

    /// All of them as one, at the start of its cycle.
    [[nodiscard]] const Platform& whole() const { return whole_; }
    [[nodiscard]] float cycle() const { return cycle_; }
    /// Seconds into the cycle, close enough together to stand for every pose that it takes.
    [[nodiscard]] std::span<const float> phases() const { return phases_; }
    [[nodiscard]] Vec3 place_at(float phase, Vec3 own) const;
    /// All that it passes through.
    [[nodiscard]] Bounds range() const;

    /// Side by side along its edges, wherever a body can ride a whole cycle unharmed.
    [[nodiscard]] std::vector<Spot> spots();

    /// Whether it goes on down through a floor at this height, which takes its rider off until it comes back up.
    [[nodiscard]] bool sinks_through(const Spot& spot, float height);

    /// Whether it never comes near a body that stands there.
    [[nodiscard]] bool keeps_clear_of(Vec3 feet);

private:
    [[nodiscard]] Motor& motor() { return is_2d_ ? static_cast<Motor&>(box_motor_) : capsule_motor_; }
    [[nodiscard]] std::optional<Vec3> deck_at(Vec3 own) const;
    [[nodiscard]] CapsuleShape above_the_knees() const;
    void add_spots_along(Vec3 start, Vec3 end, Vec3 outward, std::vector<Spot>& spots);
    std::optional<float> floor_in_the_way(Vec3 own);
    bool is_safe_to_ride(Vec3 own);
    bool can_walk(Vec3 from, Vec3 to);
    std::uint8_t room_behind(const Spot& spot);
    void find_parts(std::vector<Spot>& spots);

    Platform whole_;
    TriangleMesh mesh_;
    FixedGround solid_;
    CapsuleShape body_;
    bool is_2d_;
    const Collision& ground_;
    const BoxTree& hazards_;
    float cycle_;
    float spacing_;
    std::vector<float> phases_;
    CapsuleMotor capsule_motor_;
    BoxMotor box_motor_;
};

}  // namespace lunge::inline ai
