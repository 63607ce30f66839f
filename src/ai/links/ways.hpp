#pragma once

#include "lunge/ai/crossing.hpp"
#include "lunge/move/move.hpp"

// How each sort of link is steered. Those that return a bool do as `steer_across` does.

namespace lunge::inline ai {

/// In metres. A body may set out for a ladder, a pad or a bank this far from where the link begins.
inline constexpr float loose_start = 0.35F;

/// The least share of its speed at which a body steps off a drop.
inline constexpr float slowest_drop = 0.4F;

/// Whether a body stands just so before it runs at the link, as for a leap.
constexpr bool lines_up(Link::Type type) {
    return type != Link::Type::ladder && type != Link::Type::swim && type != Link::Type::launch;
}

/// Whether it need not stop there, if it is already going the right way.
constexpr bool sets_out_at_speed(Link::Type type) {
    return lines_up(type) && type != Link::Type::vault;
}

inline void begin_step(Crossing& crossing, Crossing::Step step, float patience) {
    crossing.step = step;
    crossing.left = {patience};
}

/// In the air: the stick for coming down on a point. Returns what it would miss by, unless it is too low.
std::optional<Vec3> steer_to_land(Self& self, const Move& move, Vec3 point);

/// The way onto a ladder, which has the body's place on it, and back.
Crossing ladder_crossing(const Link& link);
Vec3 place_on_the_ladder(const Crossing& crossing);
bool steer_on_a_ladder(Self& self, const Move& move, Crossing& crossing);

/// Whoever must be off a ladder, or farther along it, before this actor gets on.
const Presence* climber_in_the_way(const Self& self, const Link& link);
/// After the steering: keeps it from climbing into another, and turns it back if that is the only way for both.
void mind_other_climbers(Self& self, Crossing& crossing);
bool was_beaten_to_a_ladder(const Self& self, const Crossing& crossing);
bool meets_its_target_on_a_ladder(const Self& self, const Crossing& crossing);
/// For one that has taken hold of a ladder by chance.
Crossing way_off_the_ladder(const Self& self);

Crossing swim_crossing(const Link& link);
bool steer_through_water(Self& self, const Move& move, Crossing& crossing);
/// Whoever is coming the other way through a flooded passage.
const Presence* diver_in_the_way(const Self& self, const Link& link);
/// Whether it should drop all else and make for the surface, and its way there.
bool must_surface(const Self& self);
Crossing way_to_air(const Self& self);

Crossing pad_crossing(const Link& link);
/// Whether a pad threw it in the last tick.
bool was_just_thrown(const Actor& actor, const Move::Kept& move);
bool steer_from_a_pad(Self& self, const Move& move, Crossing& crossing);

// These are parts of a leap.

/// Whether a vault has come down on what it goes over, and must go on.
bool is_on_the_sill(const Self& self, const Crossing& crossing);

bool is_ready_to_dash(const Self& self);
void dash_when_due(Self& self, const Move& move, const Crossing& crossing);

/// As it leaves the ground.
void choose_first_wall(const Self& self, Crossing& crossing);
/// Returns false, having written nothing, once it can come down on the end with no more kicks.
bool kick_off_walls(Self& self, const Move& move, Crossing& crossing);
/// How far a wall jump carries a body before it has lost the height that it gained.
float kick_range(Vec2 jump_speed, const Move& move);

}  // namespace lunge::inline ai
