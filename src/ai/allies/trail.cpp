#include "trail.hpp"

#include "lunge/ai/aviator.hpp"
#include "lunge/ai/ground.hpp"
#include "lunge/ai/rides.hpp"
#include "lunge/ai/senses.hpp"
#include "lunge/move/move.hpp"
#include "lunge/move/swim.hpp"
#include "lunge/sim/reason_text.hpp"
#include "resting_place.hpp"

namespace lunge::inline ai {
namespace {

class Follower {
public:
    Follower(Self& self, const Presence& leader, Follow::Active& active)
        : self_(self),
          leader_(leader),
          follow_(*self.tuning<Follow>()),
          kept_(self.kept(follow_)),
          route_(self.kept<Steering>()->route),
          active_(active) {}

    void run() {
        if (active_.step != Step::trail && is_left_behind()) active_ = {};
        if (active_.step == Step::trail && !trail()) {
            constexpr float pause = 0.4F;  // seconds, in case its player has only hesitated
            active_ = {self_.position(), kept_.goal, {pause}, 0, Step::stand};
        }
        if (active_.step != Step::trail) rest();
        self_.explain(Follow::name, [this] { return account(); });
    }

private:
    using Step = Follow::Active::Step;

    // In metres a second. Any slower, it stops.
    static constexpr float slowest = 0.25F;

    [[nodiscard]] float away() const { return distance(leader_.position, self_.position()); }

    [[nodiscard]] std::string account() const {
        const std::string metres = rough(away()) + " m";
        if (kept_.lost) {
            const std::string plan =
                follow_.teleport_after > 0
                    ? ", and teleports in " + rough(std::max(0.0F, follow_.teleport_after - kept_.seconds_apart)) + " s"
                    : "; follow.teleport_after would bring it";
            return "no way to its player, " + metres + " off, so it waits as near as it can get" + plan;
        }
        if (active_.step == Step::trail) return "follows its player, " + metres + " off";
        if (active_.step == Step::stand) return "waits " + metres + " from its player";
        return "steps out of the way, to " + point_text(active_.spot, self_.is_2d());
    }

    // The length of the queue of other followers ahead. Each counts for less toward the side, so it changes smoothly.
    [[nodiscard]] float queue_along(Vec3 way, float metres) const {
        constexpr float spacing = 0.3F;  // metres between bodies
        const Vec3 feet = self_.position();
        const float radius = self_.body().radius;
        const Vec3 end = feet + way * std::min(metres, follow_.leash);
        float queue = 0;
        for (const Presence* other : self_.find_near(Bounds{feet, feet}.include(end).grown(3 * radius))) {
            if (other->admits == Presence::Admits::nobody || other->team != self_.team()) continue;
            if (other->id == self_.actor().id) continue;
            const Vec3 offset = flat(other->position - feet);
            const float radii = radius + other->radius;
            // Of two on one spot, the older is ahead.
            const float seniority = other->id.generation < self_.actor().id.generation ? radius / 2 : -radius / 2;
            const float ahead = dot(offset, way);
            const float aside = length(offset - way * ahead);
            queue += std::clamp((ahead + seniority) / radii, 0.0F, 1.0F) * std::clamp(metres - ahead, 0.0F, 1.0F) *
                     std::clamp(1.5F - aside / radii, 0.0F, 1.0F) * (radii + spacing);
        }
        return queue;
    }

    [[nodiscard]] bool is_left_behind() const {
        if (!kept_.lost && is_on_a_ride(self_, kept_.goal)) return true;
        if (distance(kept_.goal, active_.anchor) < (kept_.lost ? 1.5F : 0.5F)) return false;
        const float queue = queue_along(normalized(flat(leader_.position - self_.position())), away());
        return away() > follow_.distance + queue || !has_clear_line(self_, leader_);
    }

    // It keeps to whichever side it is on, so that it is not between a third-person camera and its player.
    [[nodiscard]] Vec3 place_to_make_for() const {
        constexpr float widest = 1.3F;  // metres
        if (self_.is_2d() || kept_.lost || away() > follow_.leash || !is_on_mesh(self_, kept_.goal, true))
            return kept_.goal;
        const Vec3 left = direction_of(leader_.yaw + 90);
        const float side = dot(self_.position() - leader_.position, left) > 0 ? 1 : -1;
        const Vec3 beside = kept_.goal + left * (side * std::min(widest, follow_.distance / 2));
        const Vec3 place = pathfinder_of(self_)->walk_straight(kept_.goal, beside).value_or(kept_.goal);
        // One that is not behind its leader would only be led astray.
        const float behind = -dot(normalized(flat(self_.position() - leader_.position)), direction_of(leader_.yaw));
        return kept_.goal + (place - kept_.goal) * std::clamp(2 * behind, 0.0F, 1.0F);
    }

    // That of its leader, and more or less as the gap along its path is too wide or too narrow. So it matches any
    // speed, where a follower that only stopped and ran would stutter.
    [[nodiscard]] float wanted_speed(Vec3 goal) const {
        constexpr float usual_gap = 0.7F;  // of `distance`
        constexpr float eagerness = 2.5F;  // per second
        Vec3 last = footing_of(self_);
        float gap = 0;
        const bool ends_at_the_goal = route_.ends != 0 && self_.kept<Steering>()->link == 0 && route_.count > 0;
        for (const Vec3 corner : std::span(route_.corners).first(route_.count - (ends_at_the_goal ? 1U : 0U)))
            gap += distance(std::exchange(last, corner), corner);
        gap += distance(last, goal);
        if (kept_.lost) return std::max(2 * slowest, eagerness * gap);
        const Vec3 velocity = leader_.velocity + leader_.ground_velocity - self_.actor().motor.ground_velocity;
        const float receding = std::max(0.0F, dot(velocity, normalized(flat(goal - last))));
        const Vec3 way = normalized(flat((route_.count > 0 ? route_.corners[0] : goal) - self_.position()));
        return receding + eagerness * (gap - usual_gap * follow_.distance - queue_along(way, gap));
    }

    // Steering gives a stick of over 1 for more than walking speed.
    void sprint_if_needed(const Move& move) {
        Intent& intent = self_.actor().intent;
        if (length({intent.move.x, self_.is_2d() ? 0 : intent.move.y, 0}) <= 1 || self_.active<Swim>() != nullptr)
            return;
        intent.held.set(Button::sprint, move.sprint_speed > move.speed);
        if (!is_sprinting(self_)) return;
        intent.move = intent.move * (move.speed / move.sprint_speed);
        if (!self_.actor().stun.running()) self_.keep_footing();
    }

    // Whether it has pressed against other bodies for long enough to know that they will not move.
    bool is_held_up() {
        constexpr float patience = 0.8F;  // seconds
        const bool stalls =
            length(self_.actor().motor.velocity) < 2 * slowest && self_.kept<Steering>()->link == 0 &&
            (away() < 2 * (leader_.radius + self_.body().radius) || !self_.find_neighbors(self_.body().radius).empty());
        active_.seconds_stalled = stalls ? active_.seconds_stalled + self_.dt : 0;
        return active_.seconds_stalled > patience;
    }

    // Returns false once it is near enough, or can get no nearer.
    bool trail() {
        const Move* move = self_.tuning<Move>();
        const float usual = full_speed(self_);
        if (move == nullptr || usual <= 0) return false;
        // However near its leader is, it must wait for its moment to get on or off.
        if (is_queueing_to_ride(self_) || (!kept_.lost && is_on_a_ride(self_, kept_.goal)))
            return go_to(self_, kept_.goal);
        const Vec3 place = place_to_make_for();
        const Vec3 goal = place + limited(station_over(self_, place) - place, follow_.distance / 2);
        const float sprint = flies(self_) ? usual * sprint_share(*move) : move->sprint_speed;
        const float speed = std::min(wanted_speed(goal), std::max(usual, sprint));
        // Until it has a path, it cannot tell how far off its leader is.
        if (speed < slowest && route_.count > 0) return false;
        if (away() < follow_.leash && is_held_up()) return false;
        // A straight path is cheap to renew, and a stale one would turn it in jerks.
        const bool is_straight = route_.count == 1 && route_.ends != 0 && self_.kept<Steering>()->link == 0;
        if (is_straight && route_.goal != goal && is_on_mesh(self_, footing_of(self_), false)) route_.fresh = {};
        if (!go_to(self_, goal, speed < slowest ? leaning : speed / usual)) return false;
        sprint_if_needed(*move);
        return true;
    }

    void review_the_spot() {
        constexpr float interval = 0.5F;  // seconds
        constexpr float in_haste = 0.1F;
        active_.review.advance(self_.dt);
        if (active_.review.left > in_haste && is_in_a_players_lane(self_, active_.spot))
            active_.review.left =
                active_.step == Step::stand && active_.review.left < interval - in_haste ? 0 : in_haste;
        if (active_.review.running()) return;
        active_.review = {interval};
        if (const std::optional<Vec3> better = better_resting_place(self_, leader_, active_.spot))
            active_ = {*better, active_.anchor, active_.review, 0, Step::step_aside};
    }

    void rest() {
        constexpr float stroll = 0.5F;  // of full speed
        if (active_.step == Step::stand) active_.spot = footing_of(self_);
        const ColliderId carrier = self_.actor().motor.carrier();
        const bool rides =
            carrier != fixed_collider && !gangways_of(self_.rules(), self_.actor().kind, carrier).empty();
        if (!rides) review_the_spot();
        if (active_.step == Step::step_aside &&
            (is_held_up() || !go_to(self_, active_.spot, leader_.walking ? 1 : stroll)))
            active_.step = Step::stand;
        if (active_.step == Step::stand && !give_way(self_)) {
            const Hearing::Kept* hearing = self_.kept<Hearing>();
            const bool listens = hearing != nullptr && hearing->remembered.running();
            const Vec3 way = flat((listens ? hearing->last_heard : leader_.position) - self_.position());
            if (length(way) > self_.body().radius) aim_at(self_, self_.eye() + way);
        }
        if (carrier == fixed_collider) return;
        active_.spot = carried_along(self_, active_.spot);
        active_.anchor = carried_along(self_, active_.anchor);
    }

    Self& self_;
    const Presence& leader_;
    const Follow& follow_;
    const Follow::Kept& kept_;
    Route& route_;
    Follow::Active& active_;
};

}  // namespace

void keep_with_leader(Self& self, Follow::Active& active) {
    const Presence* leader = self.kept<Steering>() != nullptr ? leader_of(self) : nullptr;
    if (leader != nullptr) return Follower(self, *leader, active).run();
    active = {};
    give_way(self);
}

}  // namespace lunge::inline ai
