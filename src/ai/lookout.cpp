#include "ai/lookout.hpp"

#include "lunge/ai/senses.hpp"

namespace lunge {

Lookout::Lookout(const Self& self, float reach)
    : self_(self), reach_(reach), own_(self.find(self.actor().id)), target_(target_of(self)) {
    if (own_ == nullptr) return;
    const Bounds region = own_->bounds().grown({reach + elbow_room, 0, reach + elbow_room});
    if (own_->solid) others_ = self.find_near(region);
    near_collider_ = std::ranges::any_of(self.colliders(), [&](const Collider& collider) {
        return collider.id != self.actor().motor.ground && collider.reach.overlaps(region);
    });
}

float Lookout::room_before(const Presence& other, Vec3 direction) const {
    constexpr float foresight = 0.3F;  // seconds
    if (&other == own_ || &other == target_ || !other.solid) return reach_;
    const Vec3 offset = flat(other.position - own_->position);
    const float radii = own_->radius + other.radius + elbow_room;
    const float ahead = dot(offset, direction);
    const float aside_squared = length_squared(offset) - ahead * ahead;
    if (ahead <= 0 || aside_squared >= radii * radii) return reach_;
    return ahead - std::sqrt(radii * radii - aside_squared) + dot(other.velocity, direction) * foresight;
}

float Lookout::room_among_bodies(Vec3 direction) const {
    float room = reach_;
    for (const Presence* other : others_) room = std::min(room, room_before(*other, direction));
    return room;
}

bool Lookout::meets_collider(Vec3 direction) const {
    if (!near_collider_) return false;
    const std::optional<CastHit> wall = meets_wall(self_, direction * reach_);
    return wall && wall->collider != fixed_collider;
}

std::optional<CastHit> meets_wall(const Self& self, Vec3 move) {
    const Body& body = self.body();
    const std::optional<CastHit> hit =
        self.cast(self.carried_position() + up(body.step_height), move, self.actor().shortened + body.step_height);
    return hit && hit->normal.y < cos_degrees(body.max_slope) ? hit : std::nullopt;
}

}  // namespace lunge
