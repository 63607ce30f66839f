#pragma once

#include "lunge/collide/box_tree.hpp"
#include "lunge/nav/airspace.hpp"
#include "nav/air/air_body.hpp"

namespace lunge::inline nav {

/// All that is baked into an airspace, as pieces: the level, boxes round its hazards and water, and its closed doors.
/// The `collider` of a door's piece is 1 more than the door's place.
class AirSolids {
public:
    AirSolids(const AirLevel& level, const CapsuleShape& shape);

    [[nodiscard]] const AirBody& body() const { return body_; }
    [[nodiscard]] std::span<const Face> pieces() const { return pieces_; }
    [[nodiscard]] std::size_t doors() const { return doors_; }
    /// Where the middle of the body may go on a route: the level, and a margin round it.
    [[nodiscard]] const Bounds& region() const { return region_; }

    /// Replaces `found` with the pieces near a box, in their order. `indices` is working memory.
    void gather(const Bounds& box, bool with_doors, std::vector<std::uint32_t>& indices,
                std::vector<Face>& found) const;

    // These two take no notice of doors.
    [[nodiscard]] bool is_clear(Vec3 from, Vec3 to, float berth) const;
    [[nodiscard]] std::optional<AirHit> first_hit(Vec3 from, Vec3 move, float berth) const;

    /// Replaces `found` with the doors that a flight passes through.
    void find_doors(Vec3 from, Vec3 to, std::vector<std::uint32_t>& found) const;

private:
    void add(const Face& face);
    void add_box(Bounds box);

    AirBody body_;
    std::vector<Face> pieces_;
    std::size_t fixed_ = 0;  ///< How many come before those of the doors.
    std::size_t doors_ = 0;
    BoxTree fixed_tree_;
    BoxTree door_tree_;
    Bounds region_;
};

}  // namespace lunge::inline nav
