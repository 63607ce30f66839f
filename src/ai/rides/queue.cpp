// Which gangway to wait at, and the waiting. It is chosen afresh with each path, from where the bodies stand.

#include "lunge/ai/avoidance.hpp"
#include "lunge/ai/ground.hpp"
#include "lunge/ai/lookout.hpp"
#include "lunge/ai/rides.hpp"
#include "lunge/move/move.hpp"
#include "lunge/sim/reason_text.hpp"

namespace lunge {
namespace {

constexpr float same_flank = 0.7F;  // a cosine

// Lanes that lie side by side share one search.
bool is_beside(const Gangway* last, const Gangway& next) {
    return last != nullptr && last->floor == next.floor && dot(last->inland, next.inland) >= same_flank;
}

Vec3 place_in_line(const Self& self, const Gangway& gangway, std::uint32_t rank) {
    const float back = static_cast<float>(rank) * queue_spacing(self.body().radius);
    return gangway.boards() ? gangway.shore + gangway.inland * back
                            : Timetable(self, gangway.platform).place(gangway.deck + gangway.inboard * back);
}

template <class Accept>
bool is_stood_on(const Self& self, Vec3 place, Accept accept) {
    const Body& body = self.body();
    const Bounds room =
        Bounds{place + up(body.height / 4), place + up(body.height / 2)}.grown({body.radius, 0, body.radius});
    return body.solid && std::ranges::any_of(self.find_near(room), [&](const Presence* other) {
               return is_solid_to(self, *other) &&
                      length(flat(other->position - place)) < body.radius + other->radius && accept(*other);
           });
}

// The first place in its queue that no nearer body is in.
std::uint32_t free_rank(const Self& self, const Gangway& gangway) {
    for (std::uint32_t rank = 0; rank <= gangway.room_at_the_start(); ++rank) {
        const Vec3 place = place_in_line(self, gangway, rank);
        const float own = distance(place, self.position());
        if (!is_stood_on(self, place, [&](const Presence& other) { return distance(other.position, place) < own; }))
            return rank;
    }
    return QueuePlace::standing_by;
}

bool is_shut(const Self& self, const Gangway& gangway) {
    return self.any_collider_in(passed_by(self.body(), gangway.shore, gangway.dock()), [&self](const Collider& one) {
        return one.is_platform() && one.opened < 1 && self.rules().level().platforms[one.id - 1].is_door;
    });
}

// `cost_beyond` gives the metres that a gangway leaves to go, or nothing for one that is no use.
template <class Cost>
std::optional<QueuePlace> best_place(const Self& self, std::span<const Gangway> gangways, Cost cost_beyond) {
    constexpr float cost_of_a_rank = 4;    // metres
    constexpr float cost_of_a_second = 1;  // metres
    const Move* move = self.tuning<Move>();
    if (move == nullptr || move->speed <= 0) return std::nullopt;
    const Gangway* first = gangways_of(self.rules(), self.actor().kind).data();
    std::optional<QueuePlace> best;
    float least = Bounds::infinity;
    for (const Gangway& gangway : gangways) {
        const std::optional<float> beyond = cost_beyond(gangway);
        if (!beyond || is_shut(self, gangway)) continue;
        const Timetable timetable(self, gangway.platform);
        const std::uint32_t rank = free_rank(self, gangway);
        const float away = distance(
            place_in_line(self, gangway, std::min<std::uint32_t>(rank, gangway.room_at_the_start())), self.position());
        const Vec3 end = gangway.boards() ? timetable.place(gangway.deck) : gangway.shore;
        const bool is_held =
            is_stood_on(self, end, [&](const Presence& other) { return self.team().hunts(other.team); });
        const float cost = *beyond + away + cost_of_a_rank * static_cast<float>(rank + (is_held ? 2 : 0)) +
                           cost_of_a_second * timetable.seconds_until_open(gangway, away / move->speed);
        if (cost >= least) continue;
        least = cost;
        best = {static_cast<std::uint32_t>(&gangway - first), rank};
    }
    return best;
}

ColliderId collider_under(const Self& self, Vec3 place) {
    const std::optional<RayHit> floor =
        self.collision().find_floor(place + self.carried_position() - self.position() + up(self.body().step_height),
                                    place - up(self.body().height));
    return floor ? floor->collider : fixed_collider;
}

bool is_on_this_deck(const Self& self, Vec3 place) {
    return moves_with(self, collider_under(self, place));
}

std::span<const Gangway> gangways_to(const Self& self, Vec3 place) {
    if (gangways_of(self.rules(), self.actor().kind).empty()) return {};
    const ColliderId deck = collider_under(self, place);
    const std::span<const Gangway> gangways = gangways_of(self.rules(), self.actor().kind, deck);
    return gangways.empty() || moves_with(self, deck) || Timetable(self, deck).is_halted() ? std::span<const Gangway>{}
                                                                                           : gangways;
}

// The metres between two places. There is no answer if the way leads onto that platform, or if it falls short and may
// not.
std::optional<float> cost_between(const Self& self, Vec3 here, Vec3 goal, ColliderId platform, bool may_fall_short) {
    constexpr int most_legs = 64;
    constexpr float cost_of_falling_short = 1000;  // for each metre
    const std::span<const Link> links = links_of(self.rules(), self.actor().kind);
    std::array<Vec3, 2 * Pathfinder::few_corners> corners;
    float cost = 0;
    for (int count = 0; count < most_legs; ++count) {
        const Path leg = pathfinder_of(self)->find_path(here, goal, corners);
        if (leg.corners == 0 || (leg.partial && !may_fall_short)) return std::nullopt;
        for (const Vec3 corner : std::span(corners).first(leg.corners))
            cost += distance(std::exchange(here, corner), corner);
        if (!leg.ends) continue;
        if (!leg.link) return cost + (leg.partial ? cost_of_falling_short * distance(here, goal) : 0);
        const Link& link = links[*leg.link];
        if (link.type == Link::Type::ride && link.platform == platform) return std::nullopt;
        cost += link.delay + distance(std::exchange(here, link.to), link.to);
    }
    return cost + distance(here, goal);
}

// It can still hop down, which is better than a round trip.
bool has_just_missed(const Self& self, const Gangway& exit) {
    constexpr float soon = 3;  // seconds
    const Timetable timetable(self, exit.platform);
    const Vec3 way = exit.shore - timetable.place(exit.deck);
    return length(flat(way)) < exit.span + self.body().radius && -way.y > self.body().step_height &&
           -way.y < std::min(self.body().height, self.tuning<Brain>()->max_drop) &&
           timetable.place_in(self.dt, exit.deck).y > timetable.place(exit.deck).y &&
           timetable.seconds_until_open(exit) > soon;
}

std::string account_of_waiting(const Self& self, const Gangway& gangway, std::uint32_t rank) {
    const std::string aim =
        (gangway.boards() ? "waits to board at " : "rides, to get off at ") + point_text(gangway.shore, self.is_2d());
    if (rank == QueuePlace::standing_by) return aim + ", but every place in the queue is taken";
    return aim + " in " + rough(std::ceil(Timetable(self, gangway.platform).seconds_until_open(gangway))) + " s" +
           (rank > 0 ? ", behind " + std::to_string(rank) : "");
}

}  // namespace

Vec3 QueuePlace::position(const Self& self) const {
    const Gangway& own = gangways_of(self.rules(), self.actor().kind)[gangway];
    if (rank != standing_by) return place_in_line(self, own, rank);
    // Aboard, it must not stand by on the very edge.
    const Vec3 inside = place_in_line(self, own, own.deck_room);
    const Vec3 outward = normalized(flat(self.position() - inside)) * self.body().radius;
    const bool is_well_in = own.boards() || is_on_this_deck(self, self.position() + outward);
    return is_well_in ? self.position() : inside;
}

std::optional<QueuePlace> place_to_board(const Self& self, const Link& ride) {
    const float range = (Gangway::longest_queue + 3) * queue_spacing(self.body().radius);
    const std::span<const Gangway> gangways = gangways_of(self.rules(), self.actor().kind, ride.platform);
    const auto own = std::ranges::find(gangways, ride.from, &Gangway::shore);
    if (own == gangways.end() || distance(ride.from, self.position()) > range) return std::nullopt;
    // A lane on another side might be reached by way of the platform's own path.
    return best_place(self, gangways, [&](const Gangway& other) {
        const bool is_as_good = other.boards() && other.floor == own->floor && other.deck_part == own->deck_part &&
                                dot(other.inland, own->inland) > same_flank &&
                                distance(other.shore, own->shore) < range;
        return is_as_good ? std::optional(0.0F) : std::nullopt;
    });
}

bool is_on_a_ride(const Self& self, Vec3 place) {
    return !gangways_to(self, place).empty();
}

std::optional<Link> ride_toward(const Self& self, Vec3 goal) {
    const Gangway* last = nullptr;
    std::optional<Link> best;
    float least = Bounds::infinity;
    for (const Gangway& way : gangways_to(self, goal)) {
        if (!way.boards() || is_beside(last, way) || is_shut(self, way)) continue;
        last = &way;
        const std::optional<float> cost = cost_between(self, footing_of(self), way.shore, way.platform, false);
        if (!cost || *cost >= least) continue;
        least = *cost;
        best = {way.shore, way.shore, way.shore, Link::Type::ride, 0, way.platform};
    }
    return best;
}

bool is_queueing_to_ride(const Self& self) {
    return QueuePlace::from_code(self.kept<Steering>()->link, gangways_of(self.rules(), self.actor().kind)).has_value();
}

std::optional<QueuePlace> place_to_get_off(const Self& self, Vec3 goal) {
    const std::span<const Gangway> gangways =
        gangways_of(self.rules(), self.actor().kind, self.actor().motor.carrier());
    if (gangways.empty() || !self.actor().motor.grounded || is_on_this_deck(self, goal)) return std::nullopt;
    const Timetable timetable(self, gangways.front().platform);
    if (timetable.is_halted()) return std::nullopt;
    const std::uint16_t part = std::ranges::min_element(gangways, {}, [&](const Gangway& gangway) {
                                   return distance(timetable.place(gangway.deck), self.position());
                               })->deck_part;
    // One whose post is aboard leaves it only for a goal that it can reach.
    const bool may_fall_short = !is_on_this_deck(self, self.kept<Brain>()->home);
    const Gangway* last = nullptr;
    std::optional<float> cost;
    const std::optional<QueuePlace> best = best_place(self, gangways, [&](const Gangway& exit) -> std::optional<float> {
        if (exit.boards() || exit.deck_part != part) return std::nullopt;
        if (!is_beside(last, exit)) {
            cost = cost_between(self, exit.shore, goal, exit.platform, may_fall_short);
            last = &exit;
        }
        return cost;
    });
    return best && has_just_missed(self, gangways_of(self.rules(), self.actor().kind)[best->gangway]) ? std::nullopt
                                                                                                      : best;
}

bool wait_in_queue(Self& self) {
    constexpr float last_stride = 0.6F;  // metres
    constexpr float exactly = 0.02F;
    constexpr float notice = 2.5F;  // seconds for which it asks others to clear the landing
    const std::uint32_t code = self.kept<Steering>()->link;
    if (code == 0) return false;
    const std::span<const Gangway> gangways = gangways_of(self.rules(), self.actor().kind);
    const std::optional<QueuePlace> place = QueuePlace::from_code(code, gangways);
    const Move* move = self.tuning<Move>();
    if (!place || move == nullptr || move->speed <= 0) return false;
    const Vec3 mark = place->position(self);
    const float away = length(flat(mark - self.position()));
    if (away > last_stride) return false;
    const Gangway& gangway = gangways[place->gangway];
    self.explain(Board::name, [&] { return account_of_waiting(self, gangway, place->rank); });
    Intent& intent = self.actor().intent;
    intent.yaw = yaw_of(gangway.boards() ? -gangway.inland : gangway.inland);
    intent.pitch = 0;
    intent.aiming = true;
    keep_footing_unless_knocked(self);
    const bool is_next_off = !gangway.boards() && place->rank == 0;
    if (is_next_off && Timetable(self, gangway.platform).seconds_until_open(gangway) < notice) {
        ask_for_the_gangway(self, gangway);
    } else if (!self.is_2d() && give_way(self)) {
        return true;
    }
    if (away > exactly) {
        set_stick_direction(self, stick_to_stop_at(self, *move, mark));
        ask_for_room_if_wedged(self, normalized(flat(mark - self.position())));
    }
    return true;
}

}  // namespace lunge
