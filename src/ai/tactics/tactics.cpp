#include "lunge/ai/tactics.hpp"

#include "lunge/ai/aviator.hpp"
#include "lunge/ai/senses.hpp"
#include "lunge/ai/steering.hpp"
#include "lunge/move/fly.hpp"
#include "lunge/move/move.hpp"

namespace lunge {
namespace {

void extend_survey(SurveyedWay& way, Vec3& end, Vec3 next, Vec3 watched) {
    const Vec3 leg = next - end;
    if (leg == Vec3{}) return;
    const Vec3 nearest = end + leg * std::clamp(dot(watched - end, leg) / length_squared(leg), 0.0F, 1.0F);
    if (length_squared(nearest - watched) < length_squared(way.closest - watched)) way.closest = nearest;
    way.length += length(leg);
    way.last_corner = std::exchange(end, next);
}

}  // namespace

std::optional<SurveyedWay> survey_way(const Self& self, Vec3 from, Vec3 to, Vec3 watched) {
    constexpr int most_legs = 6;
    Pathfinder* pathfinder = pathfinder_of(self);
    SurveyedWay way{.closest = from, .last_corner = from};
    std::array<Vec3, 12> corners;
    for (int count = 0; count < most_legs && pathfinder != nullptr; ++count) {
        const Path leg = pathfinder->find_path(from, to, corners);
        if (leg.corners == 0 || leg.partial) break;
        for (const Vec3 corner : std::span(corners).first(leg.corners)) extend_survey(way, from, corner, watched);
        if (!leg.ends) continue;
        if (!leg.link) return length(flat(to - from)) <= 2 * self.body().radius ? std::optional(way) : std::nullopt;
        const Link& link = links_of(self.rules(), self.actor().kind)[*leg.link];
        extend_survey(way, from, link.to, watched);
        way.length += link.delay;
        way.takes_a_link = true;
    }
    return std::nullopt;
}

std::optional<Vec3> footing_under(const Self& self, Vec3 point, float depth) {
    if (flies(self)) return flat(point) + up(std::clamp(self.position().y, point.y - depth, point.y));
    const std::optional<RayHit> floor = self.collision().find_floor(point, point - up(depth));
    return floor ? std::optional(floor->point) : std::nullopt;
}

std::optional<Vec3> standing_place_under(const Self& self, Vec3 point, float depth) {
    Pathfinder* pathfinder = pathfinder_of(self);
    const std::optional<Vec3> floor = footing_under(self, point, depth);
    if (pathfinder == nullptr || !floor) return std::nullopt;
    // A ray from inside a slab meets its underside, which has the mesh of the top nearby.
    const std::optional<Vec3> place = pathfinder->walk_straight(*floor, *floor);
    const float rise = self.body().step_height + self.body().radius / 2;
    return place && std::abs(place->y - floor->y) <= rise ? place : std::nullopt;
}

bool has_clear_line_from(const Self& self, Vec3 footing, const Presence& other) {
    return !self.collision().blocks(footing + (self.position() - footing_of(self)) + self.body().eye(), other.chest());
}

std::optional<Band> shooting_band(const Self& self, const Presence& target) {
    std::optional<Band> all;
    for_each_attack(self, [&](const Attack& attack) {
        if (attack.is_close() || !attack.trigger || !is_open_to_brain(self, attack)) return;
        const Band own = band_of(self, attack, target);
        const Band others = all.value_or(own);
        all = {std::min(own.least, others.least), std::max(own.most, others.most),
               std::max(own.stop_at, others.stop_at)};
    });
    return all;
}

void keep_in_mind(Self& self) {
    Sight::Kept* sight = self.kept<Sight>();
    if (sight != nullptr && !sight->target) sight->remembered = {self.tuning<Sight>()->memory};
}

float time_to_walk(const Self& self, float metres) {
    constexpr float slowest = 0.1F;  // metres a second
    return 1.5F + 1.5F * metres / std::max(slowest, full_speed(self));
}

std::optional<Error> check_tactic(const Kind& kind, std::string_view about, bool must_shoot) {
    const auto lack = [&](const std::string& what) {
        return Error{"it does nothing without " + what + "; add that, or turn it off",
                     kind.name + "." + std::string(about)};
    };
    // A kind with variants is never played as it is.
    if (!kind.variants.empty()) return std::nullopt;
    if (kind.parts.find<Brain>() == nullptr) return lack("`brain`");
    if (kind.parts.find<Sight>() == nullptr) return lack("`sight`");
    if (kind.parts.find<Move>() == nullptr && kind.parts.find<Fly>() == nullptr) return lack("`move` or `fly`");
    if (must_shoot && std::ranges::all_of(attacks_of(kind), &Attack::is_close))
        return lack("`gun`, `laser`, or an attack with a `shot` or a `beam`");
    return std::nullopt;
}

bool roots_its_user(const Attack& attack) {
    return !attack.is_close() && attack.move_share() < 0.5F;
}

void attack_on_the_move(Self& self, const Presence& target, Timer& run) {
    constexpr float run_between_attacks = 1.5F;  // seconds
    const RunningAttack now = running_attack(self);
    run.advance(self.dt);
    if (now && roots_its_user(*now.attack)) run = {run_between_attacks};
    const bool is_finishing = now && now.run->stage != AttackStage::recovery;
    const std::optional<Band> band = shooting_band(self, target);
    if ((is_finishing || !run.running()) && band && target_within(self, band->most) != nullptr) {
        attack_target(self, target);
    } else {
        aim_at(self, target.chest());
    }
}

}  // namespace lunge
