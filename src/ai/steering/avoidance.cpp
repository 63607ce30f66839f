#include "lunge/ai/avoidance.hpp"

#include <array>

#include "lunge/ai/aviator.hpp"
#include "lunge/ai/blockages.hpp"
#include "lunge/ai/ground.hpp"
#include "lunge/ai/lookout.hpp"
#include "lunge/ai/senses.hpp"
#include "lunge/ai/turns.hpp"
#include "lunge/ai/weapons.hpp"
#include "lunge/combat/contact.hpp"
#include "lunge/core/hash.hpp"
#include "lunge/move/move.hpp"

namespace lunge {
namespace {

// The headings that are tried lie this many degrees apart. The rest are counts of those steps to each side.
constexpr float fan_step = 15;
constexpr int slight_detour = 3;
constexpr int detour_round_walkers = 5;  // who will soon be elsewhere
constexpr int detour_round_the_rest = 11;

// The cosine and the sine of each.
constexpr std::array<Vec2, detour_round_the_rest> fan{{{0.965926F, 0.258819F},
                                                       {0.866025F, 0.5F},
                                                       {0.707107F, 0.707107F},
                                                       {0.5F, 0.866025F},
                                                       {0.258819F, 0.965926F},
                                                       {0, 1},
                                                       {-0.258819F, 0.965926F},
                                                       {-0.5F, 0.866025F},
                                                       {-0.707107F, 0.707107F},
                                                       {-0.866025F, 0.5F},
                                                       {-0.965926F, 0.258819F}}};

// In metres. This near to what all of them want, it is no use pushing.
constexpr float crowd_round_a_target = 6;

// In seconds.
constexpr float yield_time = 0.5F;
constexpr float break_out_time = 2;

std::uint32_t rank_of(const Self& self) {
    const Steering::Kept* kept = self.kept<Steering>();
    return kept != nullptr && kept->yield.left.running() ? kept->yield.rank : self.actor().id.generation;
}

// A body that speeds up as it turns has little grip left to turn with, and swings wide.
float pace_to_turn_tightly(const Self& self, Vec3 direction) {
    constexpr float slight = 1;  // metres a second
    const Move* move = self.tuning<Move>();
    const Vec3 velocity = flat(self.actor().motor.velocity);
    const float along = dot(velocity, direction);
    const float aside = length(velocity - direction * along);
    if (move == nullptr || move->speed <= 0 || aside < std::max(slight, move->acceleration * self.dt))
        return Bounds::infinity;
    return (std::max(0.0F, along) + aside / 2) / move->speed;
}

// The body goes on facing `yaw`, so a sidestep neither shakes it nor swings its sight away.
void walk(Self& self, float yaw, float turn, float pace) {
    if (self.actor().motor.grounded) pace = std::min(pace, pace_to_turn_tightly(self, direction_of(yaw + turn)));
    Intent& intent = self.actor().intent;
    intent.yaw = yaw;
    intent.pitch = 0;
    intent.move = {0, pace};
    if (turn == 0) return;
    intent.aiming = true;
    set_stick_direction(self, direction_of(yaw + turn) * pace);
}

void ask_for_way(Self& self, const Lookout& lookout, float yaw) {
    lookout.for_each_in_the_way(direction_of(yaw), [&](const Presence& other) {
        if (!self.team().hunts(other.team)) self.send(other.id, MakeWay{yaw, rank_of(self), false, has_turn(self)});
    });
}

bool is_stalled(const Self& self, Vec3 direction) {
    constexpr float standstill = 0.15F;  // metres a second
    const Presence* own = self.find(self.actor().id);
    return own != nullptr && own->walking && dot(own->moved, direction) <= standstill * self.dt;
}

// One that has been jostled off the mesh, as onto the very edge of some stairs, may find its way on blocked from there.
float turn_back_to_the_mesh(const Self& self, Vec3 direction) {
    constexpr float off_it = 0.05F;  // metres
    Pathfinder* pathfinder = is_stalled(self, direction) && !is_aboard(self) ? pathfinder_of(self) : nullptr;
    const Vec3 feet = footing_of(self);
    const Vec3 back =
        pathfinder != nullptr ? flat(pathfinder->walk_straight(feet, feet).value_or(feet) - feet) : Vec3{};
    return length(back) > off_it && length(back) < self.body().radius + off_it
               ? wrap_degrees(yaw_of(back) - yaw_of(direction))
               : 0;
}

// Keeping to the side already chosen leads round a whole group. With no such side, everyone keeps right.
std::optional<int> find_detour(const Self& self, const Lookout& lookout, Vec3 ahead, int widest, int last) {
    std::optional<int> best;
    int least_cost = INT32_MAX;
    const Vec3 left = cross(up(), ahead);
    for (int steps = 1; steps <= widest && 2 * steps < least_cost; ++steps) {
        const Vec2 spoke = fan[static_cast<std::size_t>(steps - 1)];
        for (const int turn : {-steps, steps}) {
            const int cost = 2 * steps + (turn * last < 0 ? 3 * std::abs(last) : 0);
            const Vec3 direction = ahead * spoke.x + left * (turn > 0 ? spoke.y : -spoke.y);
            if (cost >= least_cost || !lookout.is_clear(direction) || !has_ground(self, direction)) continue;
            least_cost = cost;
            best = turn;
        }
    }
    return best;
}

// One that shoots has any place round its target to choose from, so it goes on for as long as it has a detour.
bool is_taken(const Self& self, Vec3 place, bool has_detour) {
    const Presence* target = target_of(self);
    const float radius = self.body().radius;
    const Bounds room = Bounds{place, place + up(self.body().height)}.grown({radius, 0, radius});
    return std::ranges::any_of(self.find_near(room), [&](const Presence* other) {
        if (other == target)
            return distance(place, self.position()) < crowd_round_a_target && !has_turn(self) &&
                   !(has_detour && can_shoot(self));
        return other->solid && !other->walking && other->id != self.actor().id;
    });
}

// Between another body and a door's frame, the way out leads away from both, and may not be on the mesh. Between one
// and a drop, it leads back along the edge.
std::optional<Vec3> way_out_of_a_pinch(const Self& self, Vec3 away, Vec3 lane, float look) {
    const std::optional<CastHit> frame = meets_wall(self, away * look);
    const Vec3 along = cross(up(), away);
    const Vec3 way =
        frame ? normalized(away + normalized(flat(frame->normal))) : (dot(along, lane) < 0 ? along : -along);
    const bool leads_out =
        (!frame || dot(way, away) > 0) && !meets_wall(self, way * look) && !is_dangerous(self, way * look);
    return leads_out ? std::optional(way) : std::nullopt;
}

// Out of the asker's lane if there is room beside it, and otherwise back along it.
void step_aside(Self& self, Steering::Yield& yield, const Presence& asker, float facing) {
    constexpr float pace = 0.8F;
    constexpr float short_look = 0.25F;  // metres
    const Vec3 lane = direction_of(yield.yaw);
    const Vec3 offset = flat(self.position() - asker.position);
    const float to_the_left = cross(lane, offset).y;
    const float width = self.body().radius + asker.radius + 2 * Lookout::elbow_room;
    if (std::abs(to_the_left) > width || dot(offset, lane) < 0) {
        walk(self, facing, 0, leaning);
        return;
    }
    const Lookout lookout(self, short_look);
    constexpr std::array turns{75.0F, 50.0F, 25.0F, 0.0F, -25.0F, -50.0F, -75.0F, 100.0F, 125.0F, 150.0F};
    std::array<float, turns.size()> blocked{};  // yaws, the best first
    std::size_t count = 0;
    for (const float turn : turns) {
        const float yaw = yield.yaw + (to_the_left > 0 ? turn : -turn);
        const Vec3 direction = direction_of(yaw);
        if (dot(direction, offset) <= 0 || meets_wall(self, direction * (short_look / 2))) continue;
        if (!has_ground(self, direction)) continue;
        if (lookout.is_clear(direction)) {
            walk(self, facing, yaw - facing, pace);
            return;
        }
        blocked[count++] = yaw;
        if (turn == 0) std::swap(blocked[0], blocked[count - 1]);
    }
    if (const auto way =
            count > 0 ? std::nullopt : way_out_of_a_pinch(self, normalized(offset), lane, short_look / 2)) {
        if (lookout.is_clear(*way)) {
            walk(self, facing, yaw_of(*way) - facing, pace);
            return;
        }
        blocked[count++] = yaw_of(*way);
    }
    walk(self, facing, 0, leaning);
    // Cornered, it takes the right of way for itself.
    if (count == 0) yield = {.left = {break_out_time}};
    // Any of these ways would do, and those in the best may be held fast themselves. The last request counts.
    while (count > 0) ask_for_way(self, lookout, blocked[--count]);
}

// One whose own way leads away from the asker need only keep going.
bool yields(Self& self, std::optional<Vec3> own_way) {
    constexpr float going_away = 0.5F;  // a cosine
    Steering::Kept* kept = self.kept<Steering>();
    const Presence* asker = kept != nullptr ? self.find(kept->yield.asker) : nullptr;
    if (asker == nullptr) return false;
    if (own_way && dot(*own_way, normalized(flat(self.position() - asker->position))) > going_away) return false;
    step_aside(self, kept->yield, *asker, own_way ? yaw_of(*own_way) : self.intent().yaw);
    return true;
}

float room_ahead(const Lookout& lookout, Vec3 direction) {
    return lookout.goes_under_a_lift(direction) ? 0 : lookout.room_among_bodies(direction);
}

// Its height and its swerves are added later.
bool fly_level(Self& self, const SteeringCourse& course) {
    if (!self.is_2d()) self.actor().intent.yaw = yaw_of(course.direction);
    set_stick_direction(self, course.direction * course.pace);
    return true;
}

// In 2D there is no way round, so it stops behind whatever is in front.
bool walk_in_line(Self& self, const SteeringCourse& course) {
    const Vec3 way{course.direction.x < 0 ? -1.0F : 1.0F, 0, 0};
    const Lookout lookout(self, Lookout::look_ahead / 2);
    if (!lookout.is_clear(way)) return lookout.goes_under_a_lift(way);  // which will pass
    self.actor().intent.pitch = 0;
    set_stick_direction(self, way * course.pace);
    return true;
}

}  // namespace

// Two abreast in a doorway each see a clear way, and hold each other against the frame.
void ask_for_room_if_wedged(Self& self, Vec3 direction) {
    if (!is_stalled(self, direction)) return;
    const Presence* own = self.find(self.actor().id);
    for (const Presence* other : self.find_neighbors(Lookout::elbow_room)) {
        if (self.team().hunts(other->team)) continue;
        const Vec3 toward = normalized(flat(other->position - own->position));
        const bool presses = own->gap_to(*other) < Lookout::elbow_room && dot(toward, direction) > -0.5F;
        if (presses) self.send(other->id, MakeWay{yaw_of(toward + direction / 2), rank_of(self), true});
    }
}

bool has_room(const Self& self, Vec3 direction) {
    return Lookout(self, Lookout::look_ahead / 2).is_clear(direction) && has_ground(self, direction);
}

bool steer(Self& self, const SteeringCourse& course) {
    if (flies(self)) return fly_level(self, course);
    if (self.is_2d()) return walk_in_line(self, course);
    Steering::Kept* kept = self.kept<Steering>();
    const int last = kept != nullptr ? std::exchange(kept->route.detour, std::int8_t{0}) : 0;
    if (yields(self, course.direction)) return true;
    const float yaw = yaw_of(course.direction);
    const float reach =
        std::min(Lookout::look_ahead, course.end ? distance(*course.end, self.position()) : Lookout::look_ahead);
    ask_for_room_if_wedged(self, course.direction);
    const Lookout lookout(self, reach);
    if (lookout.is_clear(course.direction)) {
        const float turn = turn_back_to_the_mesh(self, course.direction);
        walk(self, yaw, turn != 0 && lookout.is_clear(direction_of(yaw + turn)) ? turn : 0, course.pace);
        return true;
    }

    if (last == 0 && lookout.meets_collider(course.direction)) report_blockage(self, course.direction);
    bool any_walk = false;
    bool any_rest = false;
    bool any_nearer = false;
    const float left = course.end ? distance(*course.end, self.position()) : Bounds::infinity;
    lookout.for_each_in_the_way(course.direction, [&](const Presence& other) {
        (other.walking ? any_walk : any_rest) = true;
        any_nearer = any_nearer || (left < crowd_round_a_target && distance(*course.end, other.position) < left);
    });
    const std::optional<int> detour =
        find_detour(self, lookout, course.direction, any_walk ? detour_round_walkers : detour_round_the_rest, last);
    const bool is_held_up = !detour || std::abs(*detour) > slight_detour;
    if (is_held_up && course.falls_short && any_nearer) return false;
    if (is_held_up && any_rest && course.end && is_taken(self, *course.end, detour.has_value())) return false;
    if (is_held_up || (any_walk && has_turn(self))) ask_for_way(self, lookout, yaw);
    if (kept != nullptr) kept->route.detour = static_cast<std::int8_t>(detour.value_or(last < 0 ? -1 : 1));
    if (detour) {
        walk(self, yaw, fan_step * static_cast<float>(*detour), course.pace);
    } else {
        walk(self, yaw, 0, std::max(leaning, course.pace * room_ahead(lookout, course.direction) / reach));
    }
    return true;
}

void consider(Self& self, ActorId asker, const MakeWay& request) {
    Steering::Yield& yield = self.kept<Steering>()->yield;
    // One that presses against its target would never leave room for a swing otherwise.
    if (request.has_turn && self.tuning<ContactDamage>() != nullptr && !has_turn(self) && std::isfinite(request.yaw)) {
        yield = {asker, request.yaw, first_rank, {yield_time}};
        return;
    }
    const bool rests = !yield.left.running() && self.intent().move == Vec2{};
    const bool renews = asker == yield.asker && request.rank == yield.rank;
    // Several may have borrowed the same rank, and one that cannot make way for this one may be able to for that. They
    // are heard in changing turns, or the last to ask would always win.
    const auto turn = static_cast<std::uint64_t>(self.time() / yield_time);
    const bool stands = length(stick_direction(self)) < 2 * leaning;
    const bool is_heard = stands && scramble(scramble(turn) + asker.generation) % 2 == 0;
    const bool breaks_tie = request.rank == rank_of(self) &&
                            (is_heard || (request.wedged && asker.generation < self.actor().id.generation));
    if (std::isfinite(request.yaw) && (rests || renews || breaks_tie || request.rank < rank_of(self))) {
        yield = {asker, request.yaw, request.rank, {yield_time}};
    }
}

bool give_way(Self& self) {
    if (flies(self) || !yields(self, std::nullopt)) return false;
    brake_for_danger(self);
    return true;
}

}  // namespace lunge
