#include "lunge/ai/spread.hpp"

#include "lunge/ai/aviator.hpp"
#include "lunge/ai/brain_states.hpp"
#include "lunge/ai/cover.hpp"
#include "lunge/ai/follow.hpp"
#include "lunge/ai/senses.hpp"
#include "lunge/ai/steering.hpp"
#include "lunge/ai/tactics.hpp"
#include "lunge/sim/reason_text.hpp"

namespace lunge {
namespace {

using SpreadStep = Spread::Step;

// In degrees: bearings that are this near are the same side.
constexpr float width_of_a_side = 8;

float between_bearings(float one, float other) {
    return std::abs(wrap_degrees(one - other));
}

std::pair<std::uint32_t, std::uint32_t> order_of_approach(const TakenSide& approach) {
    return {approach.foe.generation, approach.member.slot};
}

std::span<const TakenSide> approaches_to(const Self& self, ActorId foe) {
    const std::span<const TakenSide> all = self.rows_of<Approaches>();
    const auto foe_of = [](const TakenSide& one) { return one.foe.generation; };
    return {std::ranges::lower_bound(all, foe.generation, {}, foe_of),
            std::ranges::upper_bound(all, foe.generation, {}, foe_of)};
}

bool has_turn_to_choose(const Self& self, ActorId foe) {
    const std::span<const TakenSide> all = self.rows_of<Approaches>();
    const auto own =
        std::ranges::lower_bound(all, std::pair(foe.generation, self.actor().id.slot), {}, order_of_approach);
    return own != all.end() && own->member == self.actor().id && own->may_choose;
}

// How far from its target it goes round: where it shoots from, or else just clear of the fight.
float flanking_ring(const Self& self, const Presence& target) {
    constexpr float clear_of_the_fight = 4;  // metres
    const std::optional<Band> band = shooting_band(self, target);
    if (!band) return clear_of_the_fight + 2 * (self.body().radius + target.radius);
    const float keep = std::max(band->least, self.tuning<Brain>()->keep_distance);
    const float most = std::min(band->stop_at, self.tuning<Sight>()->range);
    return std::min(most, std::max(0.85F * most, (keep + most) / 2));
}

struct FinalApproach {
    float bearing = 0;
    float metres = 0;
    Vec3 last_corner;
};

// How it would come at a target from a place, by the shortest way. One that can shoot from there is there already.
std::optional<FinalApproach> arrival_from(const Self& self, Vec3 place, const Presence& target) {
    const std::optional<Band> band = shooting_band(self, target);
    const float reach = band ? band->stop_at : 0;
    const Vec3 line = place - target.position;
    if (length(line) <= reach && has_clear_line_from(self, place, target)) return FinalApproach{yaw_of(line), 0, place};
    const std::optional<SurveyedWay> way =
        survey_way(self, place, station_over(self, target, target.position), target.position);
    if (!way) return std::nullopt;
    const Vec3 last_leg = way->last_corner - target.position;
    return FinalApproach{yaw_of(last_leg), way->length - std::min(reach, length(last_leg)), way->last_corner};
}

// How many of a group come from each bearing.
class Compass {
public:
    void add(float bearing) {
        counts_[static_cast<std::size_t>(std::lround(wrap_degrees(bearing) / sector) + sectors) % sectors] += 1;
    }

    /// Each counts as 1 on this very bearing, and as nothing from `apart` degrees off.
    [[nodiscard]] float crowding(float bearing, float apart) const {
        float sum = 0;
        for (std::size_t index = 0; index < counts_.size(); ++index) {
            if (counts_[index] == 0) continue;
            const float off = between_bearings(bearing, sector * static_cast<float>(index));
            const float nearness = std::max(0.0F, 1 - off / apart);
            sum += counts_[index] * nearness * nearness;
        }
        return sum;
    }

private:
    static constexpr int sectors = 72;
    static constexpr float sector = 360.0F / sectors;

    std::array<float, sectors> counts_{};
};

// Weighs the ways in, each by its length and by how many of the group come by it. An actor would go the whole of its
// `detour` to have a side, or a door, to itself.
class SideChoice {
public:
    struct Side {
        Vec3 via;
        Bearings bearings;
        float metres = 0;  // to there
        float cost = 0;
    };

    SideChoice(const Spread& spread, const Self& self, const Presence& target)
        : self_(self),
          target_(target),
          feet_(footing_of(self)),
          detour_(spread.detour),
          ring_(flanking_ring(self, target)) {
        const Spread::Kept& kept = self.kept(spread);
        for (const TakenSide& other : approaches_to(self, target.id)) {
            if (other.member == self.actor().id || !other.has_side) continue;
            sides_.add(other.bearings.side);
            ways_in_.add(other.bearings.way_in);
            is_alone_ = false;
        }
        if (kept.has_side) last_side_ = kept.bearings.side;
    }

    Side best() {
        const Vec3 line = feet_ - target_.position;
        const FinalApproach own =
            arrival_from(self_, feet_, target_).value_or(FinalApproach{yaw_of(line), length(line), feet_});
        best_ = {
            feet_, {own.bearing, own.bearing}, 0, own.metres + cost_of_side(own.bearing) + cost_of_way_in(own.bearing)};
        longest_ = own.metres + detour_;
        if (is_alone_) return best_;
        const int headings = self_.is_2d() ? 2 : 12;
        const Vec3 middle = station_over(self_, target_, target_.position);
        // The wider rings are for the far doors of a room.
        for (const float radius : {ring_, ring_ + 4, ring_ + 9}) {
            for (int heading = 0; heading < headings; ++heading) {
                const Vec3 way =
                    direction_of(yaw_of(line) + 360 * static_cast<float>(heading) / static_cast<float>(headings));
                try_via(middle + (self_.is_2d() ? Vec3{way.x, 0, 0} : way) * radius, radius > ring_);
            }
        }
        return best_;
    }

private:
    [[nodiscard]] float cost_of_side(float bearing) const {
        constexpr float loyalty = 0.3F;
        const bool is_its_own = last_side_ && between_bearings(bearing, *last_side_) < 3 * width_of_a_side;
        return detour_ * (sides_.crowding(bearing, 100) - (is_its_own ? loyalty : 0));
    }

    [[nodiscard]] float cost_of_way_in(float bearing) const {
        return detour_ * std::min(1.0F, ways_in_.crowding(bearing, 120));
    }

    void try_via(Vec3 point, bool is_wide) {
        const float height = self_.body().height;
        std::optional<Vec3> via = standing_place_under(self_, point + up(0.9F * height), 4 * height);
        if (!via) via = standing_place_under(self_, flat(point) + up(feet_.y + 0.9F * height), 4 * height);
        // In the open, the first ring has that side already.
        if (!via || distance(*via, feet_) > longest_ || (is_wide && has_clear_line_from(self_, *via, target_))) return;
        const std::optional<FinalApproach> arrival = arrival_from(self_, *via, target_);
        if (!arrival) return;
        const float rest = arrival->metres + cost_of_side(arrival->bearing);
        if (distance(*via, feet_) + rest >= best_.cost) return;
        const std::optional<SurveyedWay> way = survey_way(self_, feet_, *via, target_.position);
        if (!way || way->length + arrival->metres > longest_) return;
        const Vec3 door = arrival->last_corner != *via ? arrival->last_corner : way->last_corner;
        const Bearings bearings{arrival->bearing, yaw_of(door - target_.position)};
        const float cost = way->length + rest + cost_of_way_in(bearings.way_in);
        // A way that leads past the target is no way round it, unless a wall is between them.
        const float away = distance(feet_, target_.position);
        const float clearance =
            std::max(0.6F * std::min(ring_, away), std::min(self_.tuning<Brain>()->keep_distance, 0.9F * away));
        if (cost >= best_.cost ||
            (distance(way->closest, target_.position) < clearance && has_clear_line_from(self_, way->closest, target_)))
            return;
        best_ = {*via, bearings, way->length, cost};
    }

    const Self& self_;
    const Presence& target_;
    Vec3 feet_;
    float detour_;
    float ring_;
    float longest_ = 0;
    Compass sides_;
    Compass ways_in_;
    bool is_alone_ = true;
    std::optional<float> last_side_;
    Side best_;
};

Presence standing_at(Presence foe, Vec3 place) {
    foe.position = place;
    return foe;
}

// One that is in the thick of it, or has cover, or cannot walk, stays on the side that it is on.
bool is_free_to_go_round(const Self& self, const Presence& foe) {
    const Cover::Kept* cover = self.kept<Cover>();
    return (cover == nullptr || cover->step == Cover::Step::none) && full_speed(self) > 0 &&
           target_within(self, 0.5F * flanking_ring(self, foe)) == nullptr;
}

void choose_a_side(const Spread& spread, Self& self, const Presence& foe) {
    Spread::Kept& kept = self.kept(spread);
    const float own = yaw_of(self.position() - foe.position);
    const SideChoice::Side side =
        is_free_to_go_round(self, foe) ? SideChoice(spread, self, foe).best() : SideChoice::Side{{}, {own, own}};
    kept = {.step = side.metres > 0 ? SpreadStep::flanking : SpreadStep::settled,
            .foe = foe.id,
            .anchor = foe.position,
            .via = side.via,
            .bearings = side.bearings,
            .patience = {time_to_walk(self, side.metres)},
            .has_side = true};
    self.explain(Spread::name, [&]() -> std::string {
        if (side.metres == 0) return "it comes straight on: no side within its detour is less crowded";
        return "it goes round by " + point_text(side.via, self.is_2d()) + ", to come from a bearing of " +
               rough(std::round(side.bearings.side));
    });
}

// It need not go all the way to its `via`, once the shortest way in is on its side.
void review_flanking(Self& self, Spread::Kept& kept, const Presence& foe) {
    constexpr float interval = 0.3F;  // seconds
    kept.next_look.advance(self.dt);
    if (kept.next_look.running()) return;
    kept.next_look = {interval};
    const std::optional<FinalApproach> arrival = arrival_from(self, footing_of(self), standing_at(foe, kept.anchor));
    if (!is_free_to_go_round(self, foe)) {
        kept.step = SpreadStep::settled;
    } else if (distance(kept.via, footing_of(self)) < 3 * self.body().radius ||
               (arrival && between_bearings(arrival->bearing, kept.bearings.side) < width_of_a_side)) {
        kept.step = SpreadStep::closing;
        // Halfway round, the way back is as short as the way on, so it makes for the door and not for the target.
        const std::optional<FinalApproach> planned = arrival_from(self, kept.via, standing_at(foe, kept.anchor));
        kept.via = planned && planned->last_corner != kept.via ? planned->last_corner : kept.anchor;
        kept.patience = {time_to_walk(self, distance(kept.anchor, self.position()) + (arrival ? arrival->metres : 0))};
    }
}

void follow_up_side(Self& self, Spread::Kept& kept, const Presence& foe) {
    keep_in_mind(self);
    kept.patience.advance(self.dt);
    if (kept.step == SpreadStep::flanking) review_flanking(self, kept, foe);
    if (!kept.patience.running()) kept.step = SpreadStep::settled;
    if (kept.step != SpreadStep::closing) return;
    const bool is_there = distance(kept.via, footing_of(self)) < 3 * self.body().radius;
    // One that sees through walls needs no leading in from its door.
    const Presence* target = target_of(self);
    if ((target != nullptr && (is_there || has_clear_line(self, *target))) || (is_there && kept.via == kept.anchor))
        kept.step = SpreadStep::settled;
    if (is_there) kept.via = kept.anchor;
}

// One that has come to grips stays, however its target moves, or it would run round that and never fight.
void keep_side_current(const Self& self, Spread::Kept& kept, const Presence& foe) {
    const float ring = flanking_ring(self, foe);
    if (distance(foe.position, kept.anchor) <= ring / 2) return;
    const Vec3 line = self.position() - foe.position;
    kept.chooses_again = length(line) > 1.5F * ring;
    if (kept.chooses_again) return;
    kept.step = SpreadStep::settled;
    kept.bearings = {yaw_of(line), yaw_of(line)};
}

}  // namespace

std::vector<Field> Spread::fields() {
    return {number<&Spread::range>("range", "m", {0, 1000, true},
                                   "Distance from its target within which the actor chooses a side."),
            number<&Spread::detour>("detour", "m", {0, 1000, true},
                                    "Most that the actor adds to its path, to have a side of its own.")};
}

void Spread::spawn(Self& self) const {
    self.kept(*this) = {};
}

void Spread::tick(Self& self) const {
    Kept& kept = self.kept(*this);
    const Presence* target = target_of(self);
    const Sight::Kept* sight = self.kept<Sight>();
    if (target != nullptr && target->id != kept.foe) kept = {.foe = target->id};
    const Presence* actual = self.find(kept.foe);
    const bool is_under_way = kept.step == Step::flanking || kept.step == Step::closing;
    if (actual == nullptr || sight == nullptr || !may_pursue(self) ||
        (target == nullptr && !is_under_way && !sight->remembered.running())) {
        kept = {};
        return;
    }
    const Presence foe = standing_at(*actual, sight->last_seen);
    const float away = distance(foe.position, self.position());
    if (!is_under_way && away > range) kept = {.foe = kept.foe};
    if (kept.step == Step::none && away > range) return;
    if (kept.step == Step::none) kept.step = Step::waiting;
    if (is_under_way) follow_up_side(self, kept, foe);
    if (kept.has_side) keep_side_current(self, kept, foe);
    const auto wants_to_choose = [&kept] { return kept.step == Step::waiting || kept.chooses_again; };
    if (wants_to_choose() && has_turn_to_choose(self, foe.id)) choose_a_side(*this, self, foe);
    self.post(TakenSide{self.actor().id, foe.id, kept.bearings, away, kept.has_side, wants_to_choose()});
}

bool Spread::wants(const Self& self) const {
    const Step step = self.kept(*this).step;
    return step == Step::flanking || step == Step::closing;
}

Spread::Active Spread::enter(Self& self) const {
    self.because("it goes round to a side of its own");
    return {};
}

bool Spread::update(Self& self, Active& spread) const {
    const Kept& kept = self.kept(*this);
    const Presence* target = target_of(self);
    if (!wants(self)) {
        self.because("it has come round");
        return false;
    }
    if (holds_its_aim(self, target)) return true;
    go_to(self, kept.via);
    const std::optional<Band> band = target != nullptr ? shooting_band(self, *target) : std::nullopt;
    spread.attacks = band && target_within(self, spread.attacks ? band->most : band->stop_at) != nullptr;
    if (spread.attacks) attack_on_the_move(self, *target, spread.run);
    return true;
}

std::string_view Spread::label(const Actor& /*actor*/, const Active& spread) const {
    return spread.attacks ? Engage::name.text() : Chase::name.text();
}

std::optional<Error> Approaches::prepare(const Rules& rules, Executor* /*executor*/) {
    return check_tactic<Spread>(rules, false, is_used);
}

void Approaches::run(Tick& tick) const {
    constexpr double choices_a_second = 20;
    tick.update_rows(*this, [](const TakenSide& /*approach*/) { return false; });
    if (!is_used) return;
    for (const Effect& effect : tick.effects()) {
        if (const std::optional<TakenSide> approach = effect.as<TakenSide>()) tick.add_row(*this, *approach);
    }
    const std::span<TakenSide> all = tick.rows(*this);
    if (!std::ranges::is_sorted(all, {}, order_of_approach)) std::ranges::sort(all, {}, order_of_approach);
    const double phase_now = tick.time() * choices_a_second;
    if (std::floor(phase_now) == std::floor(phase_now - double{tick.dt} * choices_a_second)) return;
    // One that has no side yet goes before one that would like a better.
    const auto urgency = [](const TakenSide& one) { return std::pair(bool{one.has_side}, one.away); };
    TakenSide* first = nullptr;
    for (TakenSide& approach : all) {
        if (!approach.wants_to_choose) continue;
        if (first != nullptr && first->foe == approach.foe) {
            if (urgency(approach) >= urgency(*first)) continue;
            first->may_choose = false;
        }
        first = &approach;
        first->may_choose = true;
    }
}

bool is_spreading(const Self& self) {
    const Spread::Kept* kept = self.kept<Spread>();
    // In a horde its turn is long in coming.
    constexpr std::size_t squad = 20;
    return kept != nullptr && (kept->step == SpreadStep::flanking ||
                               (kept->step == SpreadStep::waiting && approaches_to(self, kept->foe).size() <= squad));
}

void add_spread_lines(const World& world, const Actor& actor, std::vector<DebugLine>& lines) {
    const Spread::Kept* kept = world.kept<Spread>(actor);
    if (kept == nullptr || kept->step != SpreadStep::flanking) return;
    const Vec3 lift = up(0.08F);
    const Vec3 side = kept->anchor + direction_of(kept->bearings.side) * 2 + lift;
    lines.push_back({kept->via + lift, side, DebugLine::Shows::cover});
    lines.push_back({side, kept->anchor + lift, DebugLine::Shows::cover});
}

}  // namespace lunge
