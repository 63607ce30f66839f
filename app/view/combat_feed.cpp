#include "view/combat_feed.hpp"

#include "lunge/combat/animation.hpp"
#include "lunge/combat/statuses.hpp"

namespace lunge::app {
namespace {

using NumberSort = CombatFeed::Number::Sort;

template <class Entry>
void grow_older(std::vector<Entry>& entries, float seconds) {
    for (Entry& entry : entries) entry.age += seconds;
    std::erase_if(entries, [](const Entry& entry) { return entry.age >= Entry::lifetime; });
}

template <class Entry>
void keep_newest(std::vector<Entry>& entries, std::ptrdiff_t most) {
    if (std::ssize(entries) > most) entries.erase(entries.begin(), entries.end() - most);
}

std::optional<NumberSort> sort_of_hit(const World& world, const Event& event) {
    if (event.type == events::blocked) return NumberSort::blocked;
    if (event.type == events::parried) return NumberSort::parried;
    if (event.type == events::evaded) return NumberSort::dodged;
    if (event.type != events::damaged) return std::nullopt;
    // An attack may have the name of the status that it inflicts, but then the status has yet to begin.
    const auto is_about_it = [&event](const Event& other) {
        return other.type == events::status_began && other.actor == event.actor && other.about == event.about;
    };
    const Statuses* statuses = world.rules().systems().find<Statuses>();
    const bool is_status = statuses != nullptr && find_entry(statuses->list, event.about) != nullptr;
    return is_status && std::ranges::none_of(world.events(), is_about_it) ? NumberSort::over_time : NumberSort::hit;
}

}  // namespace

void CombatFeed::count(const World& world, const Event& event) {
    const std::optional<NumberSort> sort = sort_of_hit(world, event);
    const Actor* victim = sort ? world.find(event.actor) : nullptr;
    const Animator* animator = victim != nullptr ? world.tuning<Animator>(*victim) : nullptr;
    if (animator == nullptr || !animator->damage_numbers) return;
    const float damage = event.type == events::damaged ? event.amount : 0;
    const auto same = std::ranges::find_if(numbers_, [&](const Number& number) {
        return number.age == 0 && number.actor == event.actor && number.sort == *sort;
    });
    const bool is_new = same == numbers_.end();
    if (is_new) {
        const Vec3 shoulders = victim->position() + up(0.8F * world.rules().body_of(*victim).height);
        numbers_.push_back({event.actor, shoulders, *sort, damage, serial_++});
    } else {
        same->damage += damage;
    }
    if (damage == 0) return;
    const auto found = std::ranges::find(combos_, event.actor, &Combo::actor);
    Combo& combo = found != combos_.end() ? *found : combos_.emplace_back(Combo{event.actor});
    combo = {event.actor, combo.hits + (is_new && *sort == NumberSort::hit ? 1 : 0), combo.damage + damage};
}

void CombatFeed::follow(const World& world, ActorId player) {
    constexpr float dry_fire_time = 1.2F;
    constexpr std::ptrdiff_t most_bars = 3;
    constexpr std::ptrdiff_t most_lines = 5;
    constexpr std::ptrdiff_t most_numbers = 256;
    const float seconds = 1 / static_cast<float>(world.rules().tick_rate());
    grow_older(struck_, seconds);
    grow_older(numbers_, seconds);
    grow_older(combos_, seconds);
    grow_older(gains_, seconds);
    dry_fire_ = std::max(0.0F, dry_fire_ - seconds / dry_fire_time);
    for (const Event& event : world.events()) {
        count(world, event);
        if (!player) continue;
        if (event.by == player && event.actor != player && sort_of_hit(world, event)) {
            std::erase_if(struck_, [&event](const Struck& old) { return old.actor == event.actor; });
            struck_.push_back({event.actor});
            keep_newest(struck_, most_bars);
        }
        if (event.actor != player) continue;
        if (event.type == events::out_of_ammo) dry_fire_ = 1;
        if (event.type == events::item_gained) gains_.push_back({event.about, static_cast<int>(event.amount)});
    }
    keep_newest(gains_, most_lines);
    keep_newest(numbers_, most_numbers);
    keep_newest(combos_, most_numbers);
}

}  // namespace lunge::app
