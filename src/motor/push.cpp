#include "motor/push.hpp"

namespace lunge::inline motor {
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

enum class Pick { first, deepest };

// A moving face that has run into the body. It is swept as the face sees it, so no speed skips the body.
std::optional<Hit> find_pusher(Surroundings& surroundings, Vec3 start, Vec3 feet, Pick pick) {
    surroundings.cover(surroundings.capsule().bounds(feet));
    if (!surroundings.has_moving_faces()) return std::nullopt;
    std::optional<Hit> best;
    for (const LocalFace& face : surroundings.faces()) {
        if (face.collider == fixed_collider) continue;
        const Vec3 from = start + surroundings.motion(face.collider, start);
        const Vec3 move = feet - from;
        Fence unused;
        const float limit = best && pick == Pick::first ? best->fraction : 1;
        const auto impact = sweep(surroundings.capsule(), from, move, face, limit, unused);
        if (!impact) continue;
        Hit hit{impact->fraction, impact->contact, face.collider};
        hit.contact.gap += dot(move, impact->contact.normal) * (1 - impact->fraction);
        if (!best || pick == Pick::first || hit.contact.gap < best->contact.gap) best = hit;
    }
    return best;
}

std::optional<Hit> find_intruder(Surroundings& surroundings, Vec3 start, Vec3 feet, Pick pick) {
    const std::optional<Hit> pusher = find_pusher(surroundings, start, feet, pick);
    if (pusher && pick == Pick::first) return pusher;
    const std::optional<Hit> overlap = surroundings.deepest_overlap(feet);
    return pusher && (!overlap || pusher->contact.gap < overlap->contact.gap) ? pusher : overlap;
}

}  // namespace

Pushed push_body(Surroundings& surroundings, Vec3 start, Vec3 carry, float walkable_y) {
    constexpr int most_pushes = 16;
    constexpr float no_progress = 1e-6F;
    if (carry == Vec3{} && !surroundings.has_moving_faces() && !surroundings.deepest_overlap(start)) return {start};
    const Vec3 carried = shove(surroundings, start, carry, walkable_y);
    Vec3 feet = carried;
    Vec3 wall;
    std::optional<Hit> intruder;
    // Faces push in the order in which they arrive. If the first cannot be shaken off, it must not hide a deeper one.
    for (const Pick pick : {Pick::first, Pick::deepest}) {
        for (int push = 1;; ++push) {
            intruder = find_intruder(surroundings, start, feet, pick);
            if (!intruder) return {feet, fixed_collider, wall};
            if (intruder->collider != fixed_collider && std::abs(intruder->contact.normal.y) < 0.5F)
                wall = normalized(flat(intruder->contact.normal));
            const Vec3 next = shove(surroundings, feet, intruder->contact.normal * -intruder->contact.gap);
            if (push == most_pushes || distance(next, feet) < no_progress) break;
            feet = next;
        }
        if (!surroundings.has_moving_faces()) break;
    }
    const bool crushed = intruder->collider != fixed_collider && -intruder->contact.gap > crushing_depth;
    return crushed ? Pushed{carried, intruder->collider} : Pushed{feet};
}

}  // namespace lunge::inline motor
