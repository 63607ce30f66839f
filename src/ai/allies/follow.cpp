// Whom a follower follows, whom it may fight, and when it has lost its player.

#include "lunge/ai/follow.hpp"

#include "lunge/ai/aviator.hpp"
#include "lunge/ai/brain_states.hpp"
#include "lunge/ai/ground.hpp"
#include "lunge/ai/rides.hpp"
#include "lunge/ai/senses.hpp"
#include "lunge/ai/swimming.hpp"
#include "lunge/ai/weapons.hpp"
#include "lunge/move/fly.hpp"
#include "lunge/move/swim.hpp"
#include "lunge/sim/limits.hpp"
#include "lunge/sim/reason_text.hpp"
#include "resting_place.hpp"
#include "trail.hpp"

namespace lunge {
namespace {

constexpr float follower_look_interval = 0.25F;  // seconds

// Another must be clearly nearer, or it would dither between two.
const Presence* nearest_leader(const Self& self, ActorId present) {
    constexpr float loyalty = 2;  // metres
    const Presence* best = nullptr;
    float least = Bounds::infinity;
    for (const Presence* player : self.find_players()) {
        const float away = distance(player->position, self.position()) - (player->id == present ? loyalty : 0);
        if (player->team != self.team() || away >= least) continue;
        least = away;
        best = player;
    }
    return best;
}

// A jump is not worth following.
Vec3 floor_under_leader(const Self& self, const Presence& leader) {
    if (self.is_in<Swim>(leader) || (flies(self) && self.is_in<Fly>(leader))) return leader.position;
    const std::optional<RayHit> floor =
        self.collision().find_floor(leader.position + up(leader.radius), leader.position - up(2 * leader.height));
    return floor ? floor->point : leader.position;
}

// Null while no answer could be trusted: in the air, on a link or on a platform.
Pathfinder* pathfinder_at_rest(const Self& self) {
    const bool is_afoot = self.actor().motor.grounded || flies(self) || footing_of(self) != self.position();
    return is_afoot && self.active<Cross>() == nullptr && !is_aboard(self) ? pathfinder_of(self) : nullptr;
}

// Whether it can get at a foe without going farther than `range` from a place.
bool has_way_within(const Self& self, const Presence& foe, Vec3 middle, float range) {
    constexpr int most_legs = 6;
    constexpr float striking_distance = 2.5F;  // metres
    if (distance(foe.position, middle) > range) return false;
    Pathfinder* pathfinder = pathfinder_at_rest(self);
    if (pathfinder == nullptr) return true;
    const auto strays = [&](Vec3 corner) { return distance(corner, middle) > range; };
    Vec3 here = footing_of(self);
    for (int leg = 0; leg < most_legs; ++leg) {
        std::array<Vec3, 8> corners;
        const Path path = pathfinder->find_path(here, foe.position, corners);
        if (path.corners == 0) return true;
        if (std::ranges::any_of(std::span(corners).first(path.corners), strays)) return false;
        here = corners[path.corners - 1];
        if (path.ends && !path.link) return distance(here, foe.position) < striking_distance + foe.radius;
        if (path.ends) here = links_of(self.rules(), self.actor().kind)[*path.link].to;
    }
    return false;
}

// It takes on only what is well within its leash, so that it never runs to the end of that and back.
ActorId choose_quarry(const Self& self, const Follow& follow, const Presence& leader, const Presence& foe) {
    constexpr float well_within = 0.8F;
    const Follow::Kept& kept = self.kept(follow);
    const bool is_new = foe.id != kept.quarry;
    if (is_new && !has_clear_line(self, foe)) {
        self.explain(Follow::name, [] { return "no chase: its target is behind something"; });
        return {};
    }
    // Under fire, it need only get within its own range of the foe.
    const float range = kept.provoked.running() ? follow.leash * 0.95F + attack_band(self, foe).stop_at
                                                : follow.leash * (is_new ? well_within : 1);
    if (has_way_within(self, foe, kept.lost ? self.position() : leader.position, range)) return foe.id;
    self.explain(Follow::name,
                 [&] { return "no chase: no way to its target stays within " + rough(range) + " m of its player"; });
    return {};
}

void look_for_a_way(Self& self, const Follow& follow, const Presence& leader) {
    Follow::Kept& kept = self.kept(follow);
    if (distance(self.position(), leader.position) <= follow.distance && has_clear_line(self, leader)) {
        kept.lost = false;
        return;
    }
    Pathfinder* pathfinder = pathfinder_at_rest(self);
    if (pathfinder == nullptr) return;
    std::array<Vec3, Pathfinder::few_corners> corners;
    const Vec3 place = floor_under_leader(self, leader);
    if (ride_toward(self, place)) {
        kept.lost = false;
        return;
    }
    const Path path = pathfinder->find_path(footing_of(self), goal_for_a_swimmer(self, place), corners);
    if (path.corners == 0) return;
    kept.lost = path.partial;
    kept.goal = path.partial && path.ends && !path.link ? corners[path.corners - 1] : place;
}

void teleport_to_leader(Self& self, const Presence& leader) {
    const std::optional<Vec3> place = place_to_rejoin(self, leader);
    if (!place) {
        self.explain(Follow::name, [] { return "no teleport: there is no ground for it beside its player"; });
        return;
    }
    self.explain(Follow::name, [&] { return "teleports to its player, at " + point_text(*place, self.is_2d()); });
    self.send(self.actor().id, Relocate{*place, yaw_of(leader.position - *place)});
    self.kept<Follow>()->seconds_apart = 0;
    self.kept<Steering>()->route = {};
}

float distance_to_leader(const Self& self) {
    const Presence* leader = leader_of(self);
    return leader != nullptr ? distance(leader->position, self.position()) : 0;
}

// One that has no way to its player has nothing to break off for.
bool is_called_back(const Self& self, float share_of_leash) {
    const Follow& follow = *self.tuning<Follow>();
    constexpr float settling = 0.75F;  // metres beyond `distance` at which it may come to rest
    return !self.kept(follow).lost &&
           distance_to_leader(self) > std::max(follow.leash * share_of_leash, follow.distance + settling);
}

}  // namespace

std::vector<Field> Follow::fields() {
    return {
        number<&Follow::distance>("distance", "m", {1, 1000}, "How near the actor keeps to its player."),
        number<&Follow::leash>("leash", "m", {1, 100000},
                               "Distance from its player at which the actor breaks off a fight. It starts to chase "
                               "only a foe within 80% of this."),
        number<&Follow::teleport_after>(
            "teleport_after", "s", {0, 3600},
            "Time beyond its leash, or with no way to its player, after which the actor teleports to that player. At 0 "
            "it never does, and waits as near as it can get."),
    };
}

std::optional<Error> Follow::check() const {
    if (leash >= distance) return std::nullopt;
    return Error{number_text(leash) + " is less than distance, which is " + number_text(distance), "leash"};
}

// In 2D there is no way round, so one follower would hold up the next.
void Follow::resolve(const Rules& rules) {
    admits = rules.is_2d() ? Presence::Admits::everyone : Presence::Admits::its_players;
}

void Follow::tick(Self& self) const {
    Kept& kept = self.kept(*this);
    const Presence* leader = self.kept<Steering>() != nullptr ? nearest_leader(self, kept.leader) : nullptr;
    const Presence* target = target_of(self);
    if (leader == nullptr) {
        kept.quarry = target != nullptr ? target->id : ActorId{};
        self.explain(name, [&] {
            return self.kept<Steering>() == nullptr ? "it cannot follow: it has no brain"
                                                    : "nobody to follow: no living player is on its team";
        });
        return;
    }
    kept.leader = leader->id;
    // It sees the fight through.
    if (!kept.quarry || target == nullptr) kept.provoked.advance(self.dt);
    kept.next_look.advance(self.dt);
    if (!kept.next_look.running()) {
        kept.next_look = {follower_look_interval};
        look_for_a_way(self, *this, *leader);
        kept.quarry = target != nullptr ? choose_quarry(self, *this, *leader, *target) : ActorId{};
        if (teleport_after > 0 && kept.seconds_apart >= teleport_after && self.active<Cross>() == nullptr)
            teleport_to_leader(self, *leader);
    }
    if (!kept.lost) kept.goal = floor_under_leader(self, *leader);
    constexpr float longest_counted = 3600;
    const bool is_apart = kept.lost || distance_to_leader(self) > leash;
    kept.seconds_apart = is_apart ? std::min(kept.seconds_apart + self.dt, longest_counted) : 0;
}

void Follow::receive(Self& self, const Effect& effect) const {
    constexpr float grudge = 4;  // seconds
    const std::optional<Damage> hit = effect.as<Damage>();
    const Presence* foe = hit && hit->sort != Damage::Sort::status ? self.find(effect.source) : nullptr;
    if (foe == nullptr || !self.team().hunts(foe->team) || !is_within(hit->from)) return;
    self.kept(*this).provoked = {grudge};
    self.kept(*this).hit_from = hit->from;
}

// A new target is as good as the last until the next look, so that it does not turn for home between two.
bool Follow::wants(const Self& self) const {
    const Kept& kept = self.kept(*this);
    if (!kept.leader || (kept.quarry && target_of(self) != nullptr)) return false;
    self.because("nothing to fight near its player");
    return true;
}

Follow::Active Follow::enter(Self& /*self*/) const {
    return {};
}

bool Follow::update(Self& self, Active& active) const {
    if (self.kept(*this).quarry && target_of(self) != nullptr) {
        self.because("a foe is within its leash");
        return false;
    }
    keep_with_leader(self, active);
    const Kept& kept = self.kept(*this);
    if (kept.provoked.running() && target_of(self) == nullptr)
        aim_at(self, flat(kept.hit_from) + up(self.aim_origin().y));
    return true;
}

bool Regroup::wants(const Self& self) const {
    if (!is_called_back(self, 1)) return false;
    self.because("its player has left it beyond its leash");
    return true;
}

bool Regroup::update(Self& self) const {
    if (!is_called_back(self, 0.5F)) return false;
    Follow::Active trailing;
    keep_with_leader(self, trailing);
    // Others may have the nearer places.
    return self.intent().move != Vec2{} || is_called_back(self, 1);
}

const Presence* leader_of(const Self& self) {
    const Follow::Kept* kept = self.kept<Follow>();
    return kept != nullptr ? self.find(kept->leader) : nullptr;
}

bool may_pursue(const Self& self) {
    const Follow::Kept* kept = self.kept<Follow>();
    return kept == nullptr || !kept->leader || kept->quarry;
}

void add_leader_line(const World& world, const Actor& actor, std::vector<DebugLine>& lines) {
    const Follow::Kept* kept = world.kept<Follow>(actor);
    const Actor* leader = kept != nullptr ? world.find(kept->leader) : nullptr;
    if (leader == nullptr || !leader->alive) return;
    lines.push_back({world.presence_of(actor).chest(), world.presence_of(*leader).chest(), DebugLine::Shows::leader});
}

}  // namespace lunge
