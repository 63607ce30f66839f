#include "motor/travel.hpp"

namespace lunge::inline motor {
namespace {

// A face within 60 degrees of level ends a rise. A steeper overhang turns it aside.
constexpr float ceiling_y = -0.5F;

// Two walls hold a body up when the crease between them drops less than this per metre (15 degrees).
constexpr float holding_crease = 0.268F;

}  // namespace

bool Travel::lands_on(const Hit& hit) {
    const Vec3 normal = hit.contact.normal;
    const bool faces_up = normal.y > (hit.contact.on_edge ? 0 : sheer_y);
    return is_walkable(normal) || (faces_up && steps_.step_top(hit.contact));
}

// There is no move when the walls hold the body up or down. Shortens the fall where a shallow crease would
// otherwise fling the body sideways.
std::optional<Vec3> Travel::slide_in_air(Vec3& wish, const Walls& walls) const {
    const std::optional<Vec3> forced = walls.slide(up(wish.y));
    if (!forced) return std::nullopt;
    const float sideways = length(flat(*forced));
    const float drop = std::abs(wish.y);
    if (sideways * std::min(holding_crease, steepest_rise_) > drop) return std::nullopt;
    if (sideways > drop) wish.y *= drop / sideways;
    return walls.slide(wish);
}

Vec3 Travel::fly(Vec3 wish, Surroundings::Blockers blockers) {
    Walls walls;
    Vec3 move = wish;
    const Vec3 velocity = state_.velocity;
    for (int slide = 0; slide < most_slides && move != Vec3{}; ++slide) {
        const std::optional<Hit> hit = advance(move, blockers);
        if (!hit) break;
        // What was met before this stretch may have ended; if it has not, it is met again at once.
        if (length(move) * hit->fraction > overlap_tolerance) walls.clear();
        wish *= 1 - hit->fraction;
        move *= 1 - hit->fraction;

        const Vec3 normal = hit->contact.normal;
        if (wish.y <= 0 && lands_on(*hit)) {
            stand_on(*hit, normal);
            return flat(wish);
        }
        if (is_walkable(normal)) {
            wish.y = dot(flat(normal), move) / -normal.y;  // still rising: skim the slope, and keep the jump
        } else if (normal.y < ceiling_y) {
            wish.y = std::min(0.0F, dot(flat(normal), move) / -normal.y);
            state_.velocity.y = std::min(state_.velocity.y, 0.0F);
            result_.hit_ceiling = true;
        } else {
            walls.add(normal);
            // Feet that clip an edge are held back for a moment, but the run is not lost.
            if (!hit->contact.on_edge || normal.y < sheer_y) lose_speed_to(*hit, walls, up(), velocity);
        }

        std::optional<Vec3> next = slide_in_air(wish, walls);
        if (!next && wish.y < 0) {
            stand_on(*hit, walls.floor_normal());
            support_.on_edge = false;
            return flat(wish);
        }
        if (!next) {
            wish.y = 0;
            state_.velocity.y = std::min(state_.velocity.y, 0.0F);
            result_.hit_ceiling = true;
            next = walls.slide(wish);
        }
        move = next.value_or(Vec3{});
    }
    return {};
}

}  // namespace lunge::inline motor
