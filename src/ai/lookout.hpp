#pragma once

#include "lunge/sim/self.hpp"

namespace lunge {

/// What is about to be in an actor's way: the solid bodies other than its target, and the colliders that are not on
/// its navigation mesh. It is good until the next search for actors.
class Lookout {
public:
    /// In metres: how far ahead it usually looks, and how widely one body passes another.
    static constexpr float look_ahead = 0.7F;
    static constexpr float elbow_room = 0.05F;

    Lookout(const Self& self, float reach);

    /// How far it can go before it brushes a body, up to `reach`.
    [[nodiscard]] float room_among_bodies(Vec3 direction) const;
    [[nodiscard]] bool meets_collider(Vec3 direction) const;
    [[nodiscard]] bool is_clear(Vec3 direction) const {
        return room_among_bodies(direction) >= reach_ && !meets_collider(direction);
    }

    template <class Visit>
    void for_each_in_the_way(Vec3 direction, Visit visit) const {
        for (const Presence* other : others_) {
            if (room_before(*other, direction) < reach_) visit(*other);
        }
    }

private:
    [[nodiscard]] float room_before(const Presence& other, Vec3 direction) const;

    const Self& self_;
    float reach_;
    const Presence* own_;
    const Presence* target_;
    std::span<const Presence* const> others_;
    bool near_collider_ = false;
};

/// What a move would bring the body against that it can neither step over nor walk up.
std::optional<CastHit> meets_wall(const Self& self, Vec3 move);

}  // namespace lunge
