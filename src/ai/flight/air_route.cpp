#include "flock.hpp"
#include "lunge/ai/air_pathfinders.hpp"
#include "lunge/ai/doors.hpp"
#include "lunge/ai/ground.hpp"
#include "lunge/move/fly.hpp"
#include "lunge/move/move.hpp"
#include "lunge/move/swim.hpp"
#include "lunge/move/water.hpp"
#include "lunge/sim/limits.hpp"
#include "lunge/sim/reason_text.hpp"

namespace lunge {
namespace {

// In metres.
constexpr float air_arrival = 0.15F;
constexpr float passing_berth = 0.1F;
constexpr float grazing_berth = -0.03F;

class Voyage {
public:
    Voyage(Self& self, AirPathfinder& pathfinder, Vec3 goal)
        : self_(self),
          fly_(*self.tuning<Fly>()),
          pathfinder_(pathfinder),
          aviator_(*self.kept<Aviator>()),
          route_(self.kept<Steering>()->route),
          here_(self.position()),
          goal_(goal) {}

    bool go_on(float pace) {
        keep_fresh();
        route_.in_use = 1;
        const bool has_rested = aviator_.rest.running() && aviator_.rest.left < 2 * self_.dt;
        if (is_on_the_last_leg() && (distance(route_.corners[0], here_) < air_arrival ||
                                     (has_rested && is_crowded_out(self_, route_.corners[0]))))
            aviator_.rest = {rest_time};
        if (aviator_.rest.running()) {
            aviator_.stalled = 0;
            return false;
        }
        const std::optional<float> door_pace = pace_through_doors(self_, route_);
        if (!door_pace) return true;
        const Move* move = self_.tuning<Move>();
        const float fastest = fly_.speed * (move != nullptr ? sprint_share(*move) : 1);
        const Vec3 way = route_.corners[0] - here_;
        const float speed = std::min({fly_.speed * std::min(pace, *door_pace), safe_speed(way), fastest});
        if (speed > fly_.speed) self_.actor().intent.held.set(Button::sprint);
        steer(normalized(way), speed > 0 ? speed / (speed > fly_.speed ? fastest : fly_.speed) : 0);
        watch_progress(normalized(way), speed);
        return true;
    }

private:
    static constexpr float rest_time = 0.5F;  // seconds

    [[nodiscard]] bool is_on_the_last_leg() const { return route_.count == 1 && route_.ends != 0; }
    [[nodiscard]] std::uint32_t doors() const { return self_.scratch<AirPathfinders>().doors(); }

    void keep_fresh() {
        constexpr float share_of_the_way = 0.2F;
        route_.fresh.advance(self_.dt);
        pass_corners();
        const float drift = distance(goal_, route_.goal);
        const bool has_moved = drift > std::max(2 * air_arrival, share_of_the_way * distance(goal_, here_));
        const bool runs_out = route_.count == 0 || (route_.count == 1 && route_.ends == 0);
        if (has_moved || runs_out || (!route_.fresh.running() && !still_serves(drift))) {
            renew();
            pass_corners();
        }
        if (!route_.fresh.running()) route_.fresh = {self_.tuning<Brain>()->repath_interval};
    }

    // Two ways may be much alike in length, so one that is still good is not searched for again.
    bool still_serves(float drift) {
        if (aviator_.doors != doors() || (route_.ends != 0 && drift > air_arrival)) return false;
        if (aviator_.falls_short && is_on_the_last_leg()) return false;
        Vec3 from = here_;
        return std::ranges::all_of(std::span(route_.corners).first(route_.count), [&](Vec3 corner) {
            return pathfinder_.is_clear(std::exchange(from, corner), corner, grazing_berth);
        });
    }

    void renew() {
        // A flock that sets out together must not renew its paths together ever after.
        const float share = route_.count == 0 ? 1 - Random{self_.actor().id.generation}.unit() : 1;
        if (route_.count == 0) aviator_.rest = {};
        const Vec3 old_end = route_.corners[0];
        route_ = {.goal = goal_, .fresh = {self_.tuning<Brain>()->repath_interval * share}};
        const Path path = pathfinder_.find_path(here_, goal_, route_.corners);
        route_.count = static_cast<std::uint8_t>(path.corners);
        route_.ends = path.ends ? 1 : 0;
        aviator_.falls_short = path.partial;
        aviator_.doors = doors();
        if (distance(old_end, route_.corners[0]) > 2 * air_arrival) aviator_.rest = {};
        self_.explain(Steering::name, [&] {
            const std::string goal = point_text(goal_, self_.is_2d());
            return path.partial ? "no way through the air to " + goal + ", so it flies as near as it can"
                                : "flight to " + goal;
        });
    }

    bool has_passed_a_corner() {
        constexpr float glance_interval = 0.1F;  // seconds
        constexpr float glance_range = 4;        // metres
        const float away = distance(route_.corners[0], here_);
        if (away < air_arrival / 3 + length(self_.actor().motor.velocity) * self_.dt / 2) return true;
        if (away > glance_range || aviator_.glance.running()) return false;
        aviator_.glance = {glance_interval};
        const bool is_beside_it = away < self_.body().radius || aviator_.stalled > glance_interval;
        return pathfinder_.is_clear(here_, route_.corners[1], is_beside_it ? grazing_berth : passing_berth);
    }

    void pass_corners() {
        while (route_.count > 1 && has_passed_a_corner()) {
            std::shift_left(route_.corners.begin(), route_.corners.end(), 1);
            route_.corners.back() = {};
            --route_.count;
        }
    }

    // From which it can still take each corner, or stop at the end.
    [[nodiscard]] float safe_speed(Vec3 way) const {
        constexpr float widest_swing = 0.12F;  // metres
        float metres = length(way);
        float room = Bounds::infinity;
        for (std::size_t next = 1; next < route_.count; ++next) {
            const Vec3 leg = route_.corners[next] - route_.corners[next - 1];
            const float straightness = std::max(0.0F, dot(normalized(way), normalized(leg)));
            room = std::min(room, metres + widest_swing / std::max(1 - straightness * straightness, 1e-3F));
            metres += length(leg);
            way = leg;
        }
        if (route_.ends == 0) return std::sqrt(fly_.acceleration * room);
        return std::min(std::sqrt(fly_.acceleration * std::min(room, metres)), metres / (2 * self_.dt));
    }

    // It faces along its route, so a swerve neither shakes the body nor swings its sight away.
    void steer(Vec3 direction, float share) {
        constexpr float steep = 0.2F;  // the level part of a direction that is too near upright to face along
        Intent& intent = self_.actor().intent;
        if (length(flat(direction)) > steep) intent.yaw = yaw_of(direction);
        intent.pitch = 0;
        intent.aiming = true;
        // The stick shows others that it is on its way, even straight up.
        const Vec3 level = flat(direction) * share;
        set_stick_direction(self_, length(level) < leaning ? direction_of(intent.yaw) * leaning : level);
        aviator_.climb = direction.y * share;
    }

    void watch_progress(Vec3 direction, float speed) {
        // In seconds.
        constexpr float second_thoughts = 0.25F;
        constexpr float patience_with_a_jam = 0.6F;
        constexpr float patience_with_a_queue = 3;
        const bool is_held = dot(self_.actor().moved, direction) < 0.1F * speed * self_.dt;
        aviator_.stalled = is_held && !self_.actor().stun.running() ? aviator_.stalled + self_.dt
                                                                    : std::max(0.0F, aviator_.stalled - self_.dt);
        if (aviator_.stalled < second_thoughts || !is_held) return;
        route_.fresh.left = std::min(route_.fresh.left, second_thoughts);
        if (aviator_.stalled < patience_with_a_jam) return;
        const HoldUp hold_up = hold_up_of(self_, route_.corners[0]);
        if (hold_up == HoldUp::nobody) {
            renew();
        } else if (is_on_the_last_leg() && is_crowded_out(self_, route_.corners[0])) {
            aviator_.rest = {rest_time};
        } else if (hold_up == HoldUp::jam || aviator_.stalled > patience_with_a_queue) {
            aviator_.squeeze = {patience_with_a_jam};
            self_.explain(Steering::name, [] { return "in a jam, so it squeezes through its team-mates"; });
        } else {
            return;
        }
        aviator_.stalled = 0;
    }

    Self& self_;
    const Fly& fly_;
    AirPathfinder& pathfinder_;
    Aviator::Kept& aviator_;
    Route& route_;
    Vec3 here_;
    Vec3 goal_;
};

// No route leads out of water for one that keeps out of it, so it rises while there is room.
bool rises_out_of_water(const Self& self) {
    if (self.tuning<Swim>() != nullptr || !find_water(self, self.position(), 0)) return false;
    return !self.cast(self.position(), up(self.body().radius));
}

}  // namespace

bool fly_to(Self& self, Vec3 goal, float pace) {
    Aviator::Kept& aviator = *self.kept<Aviator>();
    aviator.routed = true;
    aviator.climb = 0;
    aviator.taking_off = false;
    AirPathfinder* pathfinder = air_pathfinder_of(self);
    if (pathfinder == nullptr) {
        self.explain(Steering::name, [] { return "no path: no routes are baked for its kind; give it paths = true"; });
        return false;
    }
    if (rises_out_of_water(self)) {
        self.explain(Steering::name, [] { return "it is in water and has no swim, so it rises"; });
        aviator.climb = 1;
        return true;
    }
    goal.y = std::max(goal.y, self.fatal_height() + 1);
    return Voyage(self, *pathfinder, Bounds{{}, {}}.grown(farthest_coordinate).nearest_to(goal))
        .go_on(std::max(0.0F, pace));
}

}  // namespace lunge
