#include "motor/push.hpp"

namespace lunge {
namespace {

// A moving collider that stays deeper than this in a body is crushing it.
constexpr float crushing_depth = 0.008F;

// Moves as far as fixed geometry allows, sliding along one face or the crease of two. A face whose normal has less y
// than `walkable_y` gives no lift.
Vec3 shove(Surroundings& surroundings, Vec3 feet, Vec3 move, float walkable_y = 0) {
    constexpr int most_slides = 4;
    std::optional<Vec3> last_normal;
    for (int slide = 0; slide < most_slides && move != Vec3{}; ++slide) {
        const std::optional<Hit> hit = surroundings.sweep(feet, move, Surroundings::Blockers::fixed_faces);
        if (!hit) return feet + move;
        feet += move * hit->fraction;
        Vec3 normal = hit->contact.normal;
        const bool steep = !hit->contact.on_edge && normal.y > 0 && normal.y < walkable_y;
        if (steep && dot(flat(normal), move) < 0) normal = normalized(flat(normal));
        move = (move - normal * dot(move, normal)) * (1 - hit->fraction);
        if (last_normal && dot(move, *last_normal) < 0) {
            const Vec3 crease = normalized(cross(normal, *last_normal));
            move = crease * dot(move, crease);
        }
        last_normal = normal;
    }
    return feet;
}

// The first moving face to have run into the body. It is swept as the face sees it, so no speed skips the body.
std::optional<Hit> first_pusher(Surroundings& surroundings, Vec3 start, Vec3 feet) {
    surroundings.cover(surroundings.capsule().bounds(feet));
    if (!surroundings.has_moving_faces()) return std::nullopt;
    std::optional<Hit> first;
    for (const LocalFace& face : surroundings.faces()) {
        if (face.collider == fixed_collider) continue;
        const Vec3 from = start + surroundings.motion(face.collider, start);
        const Vec3 move = feet - from;
        Fence unused;
        const auto impact = sweep(surroundings.capsule(), from, move, face, first ? first->fraction : 1, unused);
        if (!impact) continue;
        first = Hit{impact->fraction, impact->contact, face.collider};
        first->contact.gap += dot(move, impact->contact.normal) * (1 - impact->fraction);
    }
    return first;
}

}  // namespace

Pushed push_body(Surroundings& surroundings, Vec3 start, Vec3 carry, float walkable_y) {
    constexpr int most_pushes = 16;
    constexpr float no_progress = 1e-6F;
    const Vec3 carried = shove(surroundings, start, carry, walkable_y);
    Vec3 feet = carried;
    for (int push = 1;; ++push) {
        std::optional<Hit> intruder = first_pusher(surroundings, start, feet);
        if (!intruder) intruder = surroundings.deepest_overlap(feet);
        if (!intruder) return {feet};
        const float depth = -intruder->contact.gap;
        const Vec3 next = shove(surroundings, feet, intruder->contact.normal * depth);
        if (push == most_pushes || distance(next, feet) < no_progress) {
            const bool crushed = intruder->collider != fixed_collider && depth > crushing_depth;
            return crushed ? Pushed{carried, intruder->collider} : Pushed{feet};
        }
        feet = next;
    }
}

}  // namespace lunge
