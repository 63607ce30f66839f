#include "lunge/ai/avoidance.hpp"
#include "lunge/ai/ground.hpp"
#include "lunge/ai/lookout.hpp"
#include "lunge/ai/rides.hpp"
#include "lunge/move/move.hpp"

namespace lunge {
namespace {

// A gangway's two ends, where they now are. They are in line only while the platform is there.
class GangwayLane {
public:
    GangwayLane(const Self& self, const Gangway& gangway) : self_(self), span_(gangway.span) {
        const Timetable timetable(self, gangway.platform);
        start_ = {gangway.shore, gangway.inland, gangway.shore_room};
        end_ = {timetable.place(gangway.deck), timetable.direction(gangway.inboard), gangway.deck_room};
        if (!gangway.boards()) std::swap(start_, end_);
    }

    /// Visits each other solid body that is in it or within `berth` of it, with how far along from the start that is.
    template <class Visit>
    void for_each_body(float berth, Visit visit) const {
        const auto is_other = [this](const Presence* body) { return is_solid_to(self_, *body); };
        if (!self_.body().solid) return;
        for (const Presence* body : self_.find_near(region_of(start_))) {
            if (const auto behind = is_other(body) ? depth_in(start_, *body, berth) : std::nullopt)
                visit(*body, -*behind);
        }
        for (const Presence* body : self_.find_near(region_of(end_))) {
            const auto beyond = is_other(body) ? depth_in(end_, *body, berth) : std::nullopt;
            if (beyond && !depth_in(start_, *body, berth)) visit(*body, span_ + *beyond);
        }
    }

private:
    struct End {
        Vec3 point;
        Vec3 away;
        int room = 0;
    };

    [[nodiscard]] float reach_of(const End& end) const {
        return static_cast<float>(end.room + 1) * queue_spacing(self_.body().radius);
    }

    [[nodiscard]] Bounds region_of(const End& end) const {
        const Vec3 near_end = end.point - end.away * (span_ / 2);
        return Bounds{near_end, near_end + up(self_.body().height)}
            .include(end.point + end.away * reach_of(end))
            .grown(2 * self_.body().radius);
    }

    [[nodiscard]] std::optional<float> depth_in(const End& end, const Presence& body, float berth) const {
        const Vec3 offset = body.position - end.point;
        const float depth = dot(offset, end.away);
        const bool is_in = std::abs(offset.y) < self_.body().height * 0.75F && depth >= -span_ / 2 &&
                           depth < reach_of(end) &&
                           length(flat(offset) - end.away * depth) < self_.body().radius + body.radius + berth;
        return is_in ? std::optional(depth) : std::nullopt;
    }

    const Self& self_;
    float span_;
    End start_;
    End end_;
};

// How far past the end it can go, if its way is clear. Those ahead who are crossing too each need a place.
std::optional<float> room_to_cross(const Self& self, const Gangway& gangway, std::uint32_t rank) {
    constexpr float slack = 0.12F;  // metres
    const float spacing = queue_spacing(self.body().radius);
    const float own = -static_cast<float>(rank) * spacing;
    const Vec3 heading = gangway.boards() ? -gangway.inland : gangway.inland;
    float room = static_cast<float>(gangway.room_at_the_end()) * spacing;
    float ahead = 0;
    float behind = 0;
    GangwayLane(self, gangway).for_each_body(0, [&](const Presence& other, float along) {
        if (along < own) {
            behind += spacing;
        } else if (self.is_in<Board>(other) && dot(other.velocity, heading) > 0) {
            ahead += spacing;
        } else {
            room = std::min(room, along - gangway.span - spacing);
        }
    });
    const bool goes_in_file = gangway.manner == Gangway::Manner::walk;
    if (room - ahead < -slack || (!goes_in_file && (rank > 0 || ahead > 0))) return std::nullopt;
    return std::clamp(room - ahead, 0.0F, goes_in_file ? behind : 0);
}

// Its speed, as a share of that with which the gangway was found.
float pace_of(const Self& self, const Move& move) {
    return self.actor().clock_rate * move.speed / self.rules().kind_of(self.actor()).parts.find<Move>()->speed;
}

// One that is slower, or farther back, must set out sooner to come to the edge at the same moment.
bool is_time_to_cross(const Self& self, const Move& move, const Gangway& gangway, std::uint32_t rank) {
    constexpr float hindrance = 1.3F;  // of those in front
    const float pace = pace_of(self, move);
    if (std::abs(pace - 1) > (gangway.manner == Gangway::Manner::walk ? 0.6F : 0.02F)) {
        self.explain(Board::name, [] { return "no boarding: it is not at the speed that its timing was found for"; });
        return false;
    }
    const float sooner = gangway.seconds / 3 * (1 / pace - 1) + hindrance * static_cast<float>(rank) *
                                                                    queue_spacing(self.body().radius) /
                                                                    (move.speed * self.actor().clock_rate);
    const Timetable timetable(self, gangway.platform);
    return !timetable.is_halted() &&
           timetable.seconds_until(gangway.opens + gangway.open_for - sooner) <= gangway.open_for;
}

// In a tight queue it cannot stand just where it should, but a walk looks before it steps over.
bool is_on_its_mark(const Self& self, const Gangway& gangway, Vec3 mark) {
    constexpr float exactly = 0.1F;  // metres
    const Vec3 off = flat(self.position() - mark);
    const Vec3 line = gangway.boards() ? gangway.inland : Timetable(self, gangway.platform).direction(gangway.inboard);
    const float along = dot(off, line);
    return length(off - line * along) < exactly &&
           std::abs(along) < (gangway.manner == Gangway::Manner::walk ? self.body().radius : exactly);
}

std::optional<Transfer> transfer_to_make(const Self& self) {
    constexpr float nearly_still = 0.6F;  // metres a second
    constexpr float lateness = 0.2F;      // seconds
    const std::uint32_t code = self.kept<Steering>()->link;
    if (code == 0) return std::nullopt;
    const std::span<const Gangway> gangways = gangways_of(self.rules(), self.actor().kind);
    const std::optional<QueuePlace> place = QueuePlace::from_code(code, gangways);
    const Move* move = self.tuning<Move>();
    const Actor& actor = self.actor();
    if (!place || place->rank == QueuePlace::standing_by || move == nullptr || move->speed <= 0 ||
        !actor.motor.grounded || actor.stun.running() || length(flat(actor.motor.velocity)) > nearly_still)
        return std::nullopt;
    const Gangway& gangway = gangways[place->gangway];
    if (!is_on_its_mark(self, gangway, place->position(self)) || !is_time_to_cross(self, *move, gangway, place->rank))
        return std::nullopt;
    const std::optional<float> beyond = room_to_cross(self, gangway, place->rank);
    if (!beyond) {
        self.explain(Board::name, [] { return "no boarding yet: a body is in the way"; });
        return std::nullopt;
    }
    const float farther = *beyond + static_cast<float>(place->rank) * queue_spacing(self.body().radius);
    const float slower = std::max(1.0F, self.actor().clock_rate / pace_of(self, *move));
    return Transfer{place->gangway, *beyond, {gangway.seconds * slower + farther / move->speed + lateness}};
}

}  // namespace

void ask_for_the_gangway(Self& self, const Gangway& gangway) {
    // Ashore it is wider than it needs, so that those who have made way are still asked to keep out of it.
    GangwayLane(self, gangway)
        .for_each_body(gangway.boards() ? 0 : self.body().radius, [&](const Presence& other, float along) {
            const bool is_on_the_landing =
                along > gangway.span / 2 && along < gangway.span + queue_spacing(self.body().radius);
            if (is_on_the_landing && !self.is_in<Board>(other) && !self.team().hunts(other.team))
                self.send(other.id, MakeWay{yaw_of(gangway.boards() ? -gangway.inland : gangway.inland), first_rank});
        });
}

bool finds_the_landing_taken(const Self& self) {
    const std::span<const Gangway> gangways = gangways_of(self.rules(), self.actor().kind);
    const std::optional<QueuePlace> place = QueuePlace::from_code(self.kept<Steering>()->link, gangways);
    if (!place || place->rank != 0) return false;
    const Gangway& exit = gangways[place->gangway];
    return !exit.boards() && Timetable(self, exit.platform).seconds_until_open(exit) == 0 &&
           !room_to_cross(self, exit, 0);
}

bool Board::wants(const Self& self) const {
    if (!transfer_to_make(self)) return false;
    self.because("the platform is here");
    return true;
}

Board::Active Board::enter(Self& self) const {
    return transfer_to_make(self).value_or(Transfer{});
}

bool Board::update(Self& self, Active& transfer) const {
    const std::span<const Gangway> gangways = gangways_of(self.rules(), self.actor().kind);
    if (transfer.gangway < gangways.size() && steer_transfer(self, gangways[transfer.gangway], transfer)) {
        if (!transfer.gave_up) ask_for_the_gangway(self, gangways[transfer.gangway]);
        return true;
    }
    self.because(transfer.gave_up ? "it was held up" : "it is across");
    return false;
}

void Board::exit(Self& self, const Active& /*transfer*/) const {
    end_a_link(self);
}

}  // namespace lunge
