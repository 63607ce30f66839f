#include "lunge/ai/lookout.hpp"

#include "lunge/ai/ground.hpp"
#include "lunge/ai/rides.hpp"
#include "lunge/ai/senses.hpp"
#include "lunge/move/move.hpp"

namespace lunge {

Lookout::Lookout(const Self& self, float reach) : self_(self), reach_(reach), own_(self.find(self.actor().id)) {
    if (own_ == nullptr) return;
    const Bounds region = own_->bounds().grown({reach + elbow_room, 0, reach + elbow_room});
    const std::span<const Presence* const> near =
        own_->solid ? self.find_neighbors(reach + elbow_room) : std::span<const Presence* const>{};
    // A follower could walk through its players, but in 3D it has the manners not to.
    const bool minds_players = own_->admits == Presence::Admits::its_players;
    if (!near.empty() || minds_players) {
        std::vector<Pack>& packs = self.scratch<Memory>().packs;
        packs.clear();
        const Presence* target = target_of(self);
        std::size_t count = 0;
        const auto add = [&](const Presence* other) {
            if (other == target) return;
            const std::size_t lane = count++ % 4;
            Pack& pack = lane == 0 ? packs.emplace_back() : packs.back();
            const Vec3 offset = flat(other->position - own_->position);
            const float radii = own_->radius + other->radius + elbow_room;
            pack.x[lane] = offset.x;
            pack.z[lane] = offset.z;
            pack.clear[lane] = length_squared(offset) - radii * radii;
            pack.bodies[lane] = other;
        };
        std::ranges::for_each(near, add);
        for (const Presence* player : minds_players ? self.find_players() : std::span<const Presence* const>{}) {
            if (player->team == own_->team && player->bounds().overlaps(region)) add(player);
        }
        packs_ = packs;
    }
    near_collider_ =
        self.any_collider_in(region, [&self](const Collider& collider) { return !moves_with(self, collider.id); });
    near_lift_ = is_near_a_falling_lift(self, region);
}

float Lookout::room_before(const Presence& other, Vec3 direction) const {
    constexpr float foresight = 0.3F;  // seconds
    const Vec3 offset = flat(other.position - own_->position);
    const float radii = own_->radius + other.radius + elbow_room;
    const float ahead = dot(offset, direction);
    const float aside_squared = length_squared(offset) - ahead * ahead;
    return ahead - std::sqrt(std::max(0.0F, radii * radii - aside_squared)) +
           dot(other.velocity, direction) * foresight;
}

float Lookout::room_among_bodies(Vec3 direction) const {
    float room = reach_;
    for_each_in_the_way(direction,
                        [&](const Presence& other) { room = std::min(room, room_before(other, direction)); });
    return room;
}

bool Lookout::meets_collider(Vec3 direction) const {
    if (!near_collider_) return false;
    const std::optional<CastHit> wall = meets_wall(self_, direction * reach_);
    return wall && wall->collider != fixed_collider;
}

bool Lookout::goes_under_a_lift(Vec3 direction) const {
    if (!near_lift_) return false;
    const Move* move = self_.tuning<Move>();
    const float braking = length_squared(flat(self_.actor().motor.velocity)) / (2 * grip_underfoot(self_, *move));
    return goes_under_a_falling_lift(self_, direction * std::min(reach_, braking + look_ahead / 2));
}

bool is_solid_to(const Self& self, const Presence& other) {
    const Presence* own = self.find(self.actor().id);
    const Presence::Admits admits = own != nullptr ? own->admits : Presence::Admits::nobody;
    return other.blocks({.id = self.actor().id, .team = self.team(), .solid = true, .admits = admits});
}

std::optional<CastHit> meets_wall(const Self& self, Vec3 move) {
    const Body& body = self.body();
    const std::optional<CastHit> hit =
        self.cast(self.carried_position() + up(body.step_height), move, self.actor().shortened + body.step_height);
    return hit && hit->normal.y < cos_degrees(body.max_slope) ? hit : std::nullopt;
}

}  // namespace lunge
