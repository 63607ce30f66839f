#include "ai/avoidance.hpp"

#include <algorithm>

#include "lunge/ai/senses.hpp"
#include "lunge/ai/steering.hpp"

namespace lunge {
namespace {

// In metres: how far ahead a body must be clear, and how widely it passes another.
constexpr float look_ahead = 0.7F;
constexpr float elbow_room = 0.05F;

// The headings that are tried lie this many degrees apart, up to this many to each side.
constexpr float fan_step = 15;
constexpr int fan_half = 9;

bool blocks(const Presence& other, const Presence& own, Vec3 direction) {
    constexpr float foresight = 0.3F;  // seconds
    const Vec3 offset = flat(other.position - own.position);
    const float radii = own.radius + other.radius + elbow_room;
    const float ahead = dot(offset, direction);
    const float aside_squared = length_squared(offset) - ahead * ahead;
    if (ahead <= 0 || aside_squared >= radii * radii) return false;
    const float room = ahead - std::sqrt(radii * radii - aside_squared);
    return room + dot(other.velocity, direction) * foresight < look_ahead;
}

bool has_ground(const Self& self, Vec3 direction) {
    Pathfinder* pathfinder = pathfinder_of(self);
    const float radius = self.body().radius;
    const Vec3 probe = self.position() + direction * radius;
    const std::optional<Vec3> reached =
        pathfinder != nullptr ? pathfinder->walk_straight(self.position(), probe) : probe;
    return reached && length(flat(*reached - probe)) < radius / 2;
}

}  // namespace

float clear_heading(const Self& self, float yaw) {
    const Presence* own = self.find(self.actor().id);
    if (own == nullptr || !own->solid) return yaw;
    const Presence* target = target_of(self);
    const float reach = look_ahead + elbow_room;
    const std::span<const Presence* const> others = self.find_near(own->bounds().grown({reach, 0, reach}));
    const auto is_clear = [&](Vec3 direction) {
        return std::ranges::none_of(others, [&](const Presence* other) {
            return other != own && other != target && other->solid && blocks(*other, *own, direction);
        });
    };
    if (is_clear(direction_of(yaw))) return yaw;

    // Keeping to the side already chosen leads round a whole group. With no such side, everyone keeps right.
    constexpr float loyalty = 1.5F;
    const float last_turn = wrap_degrees(self.intent().yaw - yaw);
    float best_turn = 0;
    float least_cost = Bounds::infinity;
    for (int step = 1; step <= fan_half; ++step) {
        for (const float side : {-1.0F, 1.0F}) {
            const float turn = side * fan_step * static_cast<float>(step);
            const float cost = std::abs(turn) + (turn * last_turn < 0 ? loyalty * std::abs(last_turn) : 0);
            const Vec3 direction = direction_of(yaw + turn);
            if (cost >= least_cost || !is_clear(direction) || !has_ground(self, direction)) continue;
            least_cost = cost;
            best_turn = turn;
        }
    }
    if (least_cost < Bounds::infinity) return wrap_degrees(yaw + best_turn);

    // Hemmed in, as in a doorway. If nobody gave way, all would stand there for good.
    const bool gives_way = std::ranges::any_of(others, [&](const Presence* other) {
        return other->id.generation < own->id.generation && other != target && other->solid &&
               blocks(*other, *own, direction_of(yaw));
    });
    return gives_way && has_ground(self, -direction_of(yaw)) ? wrap_degrees(yaw + 180) : yaw;
}

}  // namespace lunge
