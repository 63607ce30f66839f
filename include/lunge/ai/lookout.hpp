#pragma once

#include <bit>

#include "lunge/core/wide.hpp"
#include "lunge/sim/self.hpp"

namespace lunge {

/// What is about to be in an actor's way: the solid bodies other than its target, and the colliders that are not on
/// its navigation mesh. It is good until the next is made.
class Lookout {
public:
    /// In metres: how far ahead it usually looks, and how widely one body passes another.
    static constexpr float look_ahead = 0.7F;
    static constexpr float elbow_room = 0.05F;

    Lookout(const Self& self, float reach);

    /// How far it can go before it brushes a body, up to `reach`.
    [[nodiscard]] float room_among_bodies(Vec3 direction) const;
    [[nodiscard]] bool meets_collider(Vec3 direction) const;
    [[nodiscard]] bool goes_under_a_lift(Vec3 direction) const;
    [[nodiscard]] bool is_clear(Vec3 direction) const {
        bool clear = true;
        for_each_in_the_way(direction, [&clear](const Presence& /*other*/) { clear = false; });
        return clear && !(near_collider_ && meets_collider(direction)) && !(near_lift_ && goes_under_a_lift(direction));
    }

    template <class Visit>
    void for_each_in_the_way(Vec3 direction, Visit visit) const {
        for (const Pack& pack : packs_) {
            for (unsigned left = pack.in_lane(direction); left != 0; left &= left - 1) {
                const Presence& other = *pack.bodies[static_cast<std::size_t>(std::countr_zero(left))];
                if (room_before(other, direction) < reach_) visit(other);
            }
        }
    }

private:
    /// Four bodies, as seen from above and from this one.
    struct Pack {
        std::array<float, 4> x{};
        std::array<float, 4> z{};
        std::array<float, 4>
            clear{};  ///< One is in the lane when it is so far ahead that its square is more than this.
        std::array<const Presence*, 4> bodies{};

        [[nodiscard]] unsigned in_lane(Vec3 direction) const {
            const Wide ahead = Wide::of(x) * Wide::all(direction.x) + Wide::of(z) * Wide::all(direction.z);
            return all_lanes & ~not_over(ahead, Wide::all(0)) & ~not_over(ahead * ahead, Wide::of(clear));
        }
    };

    struct Memory {
        std::vector<Pack> packs;
    };

    /// For one that is in the lane.
    [[nodiscard]] float room_before(const Presence& other, Vec3 direction) const;

    const Self& self_;
    float reach_;
    const Presence* own_;
    std::span<const Pack> packs_;
    bool near_collider_ = false;
    bool near_lift_ = false;
};

/// Whether another body is solid to this actor's: a companion passes through its player.
bool is_solid_to(const Self& self, const Presence& other);

/// What a move would bring the body against that it can neither step over nor walk up.
std::optional<CastHit> meets_wall(const Self& self, Vec3 move);

}  // namespace lunge
