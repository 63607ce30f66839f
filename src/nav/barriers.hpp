#pragma once

#include "lunge/collide/box_tree.hpp"
#include "lunge/motor/motor.hpp"
#include "lunge/nav/navigation.hpp"

namespace lunge::inline nav {

/// Barriers, as they stand in the way of one size of body.
class Barriers {
public:
    /// Its own points are about `origin`.
    explicit Barriers(const CapsuleShape& body, Vec3 origin = {}) : body_(body), origin_(origin) {}

    /// Returns whether that changed any.
    bool set(std::span<const Barrier> barriers);

    [[nodiscard]] bool empty() const { return all_.empty(); }

    /// Whether any may stop feet that are in a region.
    [[nodiscard]] bool are_near(const Bounds& feet) const {
        return tree_.any_in(feet, [](std::uint32_t /*index*/) { return true; });
    }

    /// The share of a straight walk that comes before the first. A body that is against one may walk away from it.
    [[nodiscard]] float free_share(Vec3 from, Vec3 to) const;
    /// Whether that is less than all of it, which is quicker to tell.
    [[nodiscard]] bool bar(Vec3 from, Vec3 to) const;

    [[nodiscard]] bool have_room_at(Vec3 feet) const;

    /// Calls `visit` with the four corners, in order, of a walk round each that is near a region.
    template <class Visit>
    void for_each_outline(const Bounds& feet, Visit visit) const {
        tree_.for_each_in(feet, [&](std::uint32_t index) { visit(outline_of(all_[index])); });
    }

private:
    [[nodiscard]] float share_before(const Barrier& barrier, Vec3 from, Vec3 to) const;
    [[nodiscard]] std::array<Vec3, 4> outline_of(const Barrier& barrier) const;
    [[nodiscard]] float clearance_of(const Barrier& barrier) const;
    [[nodiscard]] bool is_level_with(const Barrier& barrier, float feet) const;

    CapsuleShape body_;
    Vec3 origin_;
    std::vector<Barrier> given_;
    std::vector<Barrier> all_;  ///< About the origin.
    BoxTree tree_;              ///< Of where feet may be stopped by each.
};

}  // namespace lunge::inline nav
