#include "check/puzzle.hpp"

#include <bit>

namespace lunge::inline check {
namespace {

constexpr double plenty = std::numeric_limits<double>::infinity();
constexpr std::size_t bits_in_a_word = 64;

void mix_into(std::uint64_t& hash, std::uint64_t value) {
    hash = scramble(hash + value + 1);
}

void add_gain(Stage& stage, std::size_t bit) {
    stage.gains[bit / bits_in_a_word] |= std::uint64_t{1} << (bit % bits_in_a_word);
    ++stage.score;
}

Bounds closed_bounds(const Platform& platform) {
    Bounds bounds;
    for (const Triangle& triangle : platform.triangles) bounds.include(triangle.bounds());
    return bounds.empty() ? Bounds{{}, {}} : bounds.moved(platform.motion.origin);
}

bool names(std::span<const Symbol> list, const Platform& platform) {
    return std::ranges::any_of(
        list, [&](const Symbol& name) { return equals_ignoring_case(name.text(), platform.key.name); });
}

}  // namespace

bool Stage::includes(const Stage& other) const {
    const auto holds_all = [](std::uint64_t own, std::uint64_t others) { return (others & ~own) == 0; };
    return choices == other.choices && std::ranges::equal(gains, other.gains, holds_all) &&
           std::ranges::equal(amounts, other.amounts, std::greater_equal<>());
}

Puzzle::Puzzle(const Course& course)
    : course_(course),
      triggers_(triggers_of(course.rules.systems())),
      needs_(needs_of(triggers_)),
      by_zone_(course.rules.level().zones.size(), no_objective),
      by_trigger_(triggers_.size(), no_objective) {
    add_needs(needs_, course.wishes);
    for (const Trigger& trigger : triggers_) {
        for (const auto& [variable, value] : trigger.set) {
            const std::size_t need = need_for({variable});
            if (need < needs_.size() && value < needs_[need].enough()) needs_[need].feared = true;
        }
    }
    find_risky_colliders();
    add_pickups();
    for (std::size_t index = 0; index < triggers_.size(); ++index) add_trigger(index);
    for (std::size_t index = 0; index < course.fights.size(); ++index)
        always_.push_back(add_objective(Objective::Sort::fight, index, course.fights[index].position));
}

std::uint32_t Puzzle::add_objective(Objective::Sort sort, std::size_t index, std::optional<Vec3> feet) {
    objectives_.push_back({sort, index, feet});
    return static_cast<std::uint32_t>(objectives_.size() - 1);
}

std::size_t Puzzle::need_for(const Stock& stock) const {
    return static_cast<std::size_t>(std::ranges::find(needs_, stock, &Need::stock) - needs_.begin());
}

std::vector<std::size_t> Puzzle::needs_among(std::span<const Stock> stocks) const {
    std::vector<std::size_t> found;
    for (const Stock& stock : stocks) {
        if (need_for(stock) < needs_.size()) found.push_back(need_for(stock));
    }
    return found;
}

// An upright door that only ever opens is no loss. A bridge or a trapdoor may be.
void Puzzle::find_risky_colliders() {
    const std::vector<Platform>& platforms = course_.rules.level().platforms;
    for (const Platform& platform : platforms) {
        const Bounds closed = closed_bounds(platform);
        const float thickness = course_.rules.is_2d() ? closed.size().x : std::min(closed.size().x, closed.size().z);
        const auto stops_it = [&](const Trigger& trigger) { return names(trigger.stop, platform); };
        const bool is_risky = platform.is_door ? platform.starts_open || closed.size().y <= thickness
                                               : std::ranges::any_of(triggers_, stops_it);
        risky_.push_back(is_risky ? 1 : 0);
        sweeps_.push_back(closed.swept(platform.motion.travel));
        by_platform_.push_back(add_objective(Objective::Sort::collider, by_platform_.size(), course_.feet_for(closed)));
    }
    for (const Trigger& trigger : triggers_) {
        for (const SetDoor& door : trigger.doors) {
            if (!door.open || (trigger.reset_after && !trigger.leaves_doors)) risky_[door.door - 1] = 1;
        }
    }
}

void Puzzle::add_pickups() {
    const std::vector<Zone>& zones = course_.rules.level().zones;
    for (std::size_t index = 0; index < zones.size(); ++index) {
        const Zone& zone = zones[index];
        const Vec3 feet = course_.feet_for(zone);
        if (zone.type == Zone::Type::goal)
            always_.push_back(by_zone_[index] = add_objective(Objective::Sort::goal, index, feet));
        if (zone.type != Zone::Type::pickup) continue;
        Deed deed{true, index, needs_among(gifts_of(zone.give, zone.add))};
        if (deed.feeds.empty()) continue;
        deed.may_harm = std::ranges::any_of(zone.add, [](const Keyed<double>& added) { return added.value < 0; });
        deeds_.push_back(std::move(deed));
        by_zone_[index] = add_objective(Objective::Sort::pickup, index, feet);
        has_choices_ = true;
    }
}

bool Puzzle::may_harm(const Trigger& trigger) const {
    const std::vector<Platform>& platforms = course_.rules.level().platforms;
    for (std::size_t place = 0; place < platforms.size(); ++place) {
        const bool moves_it = names(trigger.start, platforms[place]) || names(trigger.stop, platforms[place]) ||
                              std::ranges::count(trigger.doors, place + 1, &SetDoor::door) > 0;
        if (moves_it && risky_[place] != 0) return true;
    }
    return false;
}

void Puzzle::add_trigger(std::size_t index) {
    const Trigger& trigger = triggers_[index];
    Deed deed{false, index, needs_among(gifts_of(trigger.give, trigger.add))};
    for (const std::size_t need : needs_among(gifts_of({}, trigger.set))) deed.feeds.push_back(need);
    for (const Claim& claim : claims_of(trigger)) {
        if (need_for(claim.stock) < needs_.size()) deed.claims.emplace_back(need_for(claim.stock), claim);
    }
    deed.only_feeds = deed.claims.empty() && trigger.doors.empty() && trigger.start.empty() && trigger.stop.empty() &&
                      !wins(trigger) && !((trigger.use || trigger.shot) && trigger.teleport);
    if (trigger.outcome == Outcome::lost || (deed.only_feeds && deed.feeds.empty())) return;
    deed.repeats = trigger.reset_after.has_value();
    deed.may_harm = may_harm(trigger);
    deeds_.push_back(std::move(deed));
    if (!trigger.place && !trigger.use) return;
    by_trigger_[index] = add_objective(Objective::Sort::trigger, index,
                                       trigger.place ? std::optional(course_.feet_for(*trigger.place)) : std::nullopt);
    // A gate that shuts behind the player is met on the way, and is worth no errand.
    const bool opens = std::ranges::any_of(trigger.doors, [](const SetDoor& door) { return bool{door.open}; });
    has_choices_ = has_choices_ || trigger.use || trigger.shot || opens || !trigger.start.empty() ||
                   !trigger.stop.empty() || !deeds_.back().feeds.empty() || is_a_lock(trigger);
}

bool Puzzle::is_done(const Deed& deed, const World& world) const {
    if (deed.is_pickup) return world.is_taken(deed.index);
    const std::span<const Triggers::Row> rows = world.rows<Triggers>();
    return !deed.repeats && deed.index < rows.size() && rows[deed.index].happened;
}

bool Puzzle::is_ready(const Deed& deed, const World& world) const {
    const auto is_met = [&](const auto& entry) {
        return has_reached(entry.second.stock.in(world), entry.second.least);
    };
    const auto bars_it = [&](const Keyed<double>& limit) {
        return has_reached(Stock{limit.key}.in(world), limit.value);
    };
    return deed.is_pickup ||
           (std::ranges::all_of(deed.claims, is_met) && std::ranges::none_of(triggers_[deed.index].unless, bars_it));
}

void Puzzle::note_amounts(const World& world, Stage& stage) const {
    std::vector<Need> left(needs_.size());
    for (const Need& wish : course_.wishes) left[need_for(wish.stock)] = wish;
    for (const Deed& deed : deeds_) {
        if (deed.claims.empty() || is_done(deed, world)) continue;
        for (const auto& [need, claim] : deed.claims) left[need].add(claim, deed.repeats);
    }
    for (std::size_t index = 0; index < needs_.size(); ++index) {
        const Need& need = needs_[index];
        const double value = need.stock.in(world);
        const bool suffices = !need.feared && has_reached(value, left[index].enough());
        stage.amounts.push_back(suffices ? plenty : need.clamped(value));
        if (need.feared) mix_into(stage.choices, std::bit_cast<std::uint64_t>(stage.amounts.back()));
        mix_into(stage.key, std::bit_cast<std::uint64_t>(stage.amounts.back()));
        stage.score += suffices ? 1 : static_cast<float>(std::clamp(value / std::max(need.enough(), 1.0), 0.0, 1.0));
    }
}

void Puzzle::note_deeds(const World& world, Stage& stage) const {
    const auto suffices = [&stage](std::size_t need) { return stage.amounts[need] == plenty; };
    for (std::size_t bit = 0; bit < deeds_.size(); ++bit) {
        const Deed& deed = deeds_[bit];
        // With enough gems, it no longer matters which were taken.
        const bool is_over =
            is_done(deed, world) || (deed.only_feeds && !deed.may_harm && std::ranges::all_of(deed.feeds, suffices));
        const std::uint32_t objective = (deed.is_pickup ? by_zone_ : by_trigger_)[deed.index];
        if (is_over) add_gain(stage, bit);
        if (is_over && deed.may_harm) mix_into(stage.choices, bit);
        if (!is_over && objective != no_objective && is_ready(deed, world)) stage.to_do.push_back(objective);
    }
}

void Puzzle::note_colliders(const World& world, Stage& stage) const {
    const std::vector<Platform>& platforms = course_.rules.level().platforms;
    for (std::size_t place = 0; place < platforms.size(); ++place) {
        const Platform& platform = platforms[place];
        const Collider& collider = world.colliders()[place];
        if (platform.is_door ? bool{collider.open} == platform.starts_open : bool{collider.halted} == platform.waits)
            continue;
        add_gain(stage, deeds_.size() + place);
        mix_into(stage.doors, place);
        if (risky_[place] != 0) mix_into(stage.setting, place);
        stage.to_do.push_back(by_platform_[place]);
    }
    mix_into(stage.choices, stage.setting);
}

Stage Puzzle::stage_of(const World& world) const {
    Stage stage;
    stage.gains.resize((deeds_.size() + risky_.size()) / bits_in_a_word + 1);
    stage.haul = haul_of(world, course_.wishes);
    stage.to_do = always_;
    note_amounts(world, stage);
    note_deeds(world, stage);
    note_colliders(world, stage);
    for (const std::uint64_t word : stage.gains) mix_into(stage.key, word);
    mix_into(stage.key, stage.choices);
    return stage;
}

bool Puzzle::leaves_too_little(std::size_t trigger, const Stage& after) const {
    return std::ranges::any_of(claims_of(triggers_[trigger]), [&](const Claim& claim) {
        const std::size_t need = need_for(claim.stock);
        return claim.spends > 0 && need < needs_.size() && after.amounts[need] != plenty;
    });
}

bool Puzzle::has_moved_more(const Stage& one, const Stage& other, Vec3 point, float range) const {
    return std::ranges::any_of(one.to_do, [&](std::uint32_t index) {
        const Objective& objective = objectives_[index];
        return objective.sort == Objective::Sort::collider && sweeps_[objective.index].grown(range).contains(point) &&
               std::ranges::count(other.to_do, index) == 0;
    });
}

bool Puzzle::has_rival_locks() const {
    return std::ranges::any_of(deeds_, [this](const Deed& deed) {
        return std::ranges::any_of(deed.claims, [this](const auto& entry) {
            const auto& [need, claim] = entry;
            return claim.spends > 0 && needs_[need].enough() > claim.spends;
        });
    });
}

}  // namespace lunge::inline check
