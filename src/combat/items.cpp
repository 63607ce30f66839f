#include "lunge/combat/items.hpp"

namespace lunge {

bool Items::Kept::is_valid() const {
    return counts.is_valid() && std::ranges::all_of(counts.all(), [](const auto& entry) { return entry.value >= 0; });
}

std::vector<Field> Items::fields() {
    return {with_keys(NameOf::item,
                      number<&Items::start>("", "", {0, most_of_each}, "How many of an item the actor starts with."),
                      most)};
}

int Items::count(const Kept& kept, NameId item) const {
    constexpr int never_had = -1;
    if (const int carried = kept.counts.get(item, never_had); carried != never_had) return carried;
    const Keyed<int>* given = find_entry(start, item);
    return given != nullptr ? given->value : 0;
}

// One that comes back at a checkpoint keeps what it had.
void Items::spawn(Self& self) const {
    Kept& kept = self.kept(*this);
    for (const Keyed<int>& item : start) kept.counts.set(item.key.id(), count(kept, item.key.id()));
}

void Items::receive(Self& self, const Effect& effect) const {
    const std::optional<GiveItem> given = effect.as<GiveItem>();
    if (!given) return;
    const bool fits = given->item && add_items(self, given->item, given->count);
    if (fits && given->count <= 0) return;
    self.emit({.type = fits ? events::item_gained : events::effect_refused,
               .actor = self.actor().id,
               .position = self.position(),
               .by = effect.source,
               .amount = static_cast<float>(given->count),
               .about = given->item});
}

int count_of(const Self& self, NameId item) {
    const Items* items = self.tuning<Items>();
    return items != nullptr ? items->count(*self.kept<Items>(), item) : 0;
}

int count_of(const World& world, const Actor& actor, NameId item) {
    const Items* items = world.tuning<Items>(actor);
    return items != nullptr ? items->count(*world.kept<Items>(actor), item) : 0;
}

bool add_items(Self& self, NameId item, int count) {
    Items::Kept* kept = self.kept<Items>();
    const auto total = std::clamp<std::int64_t>(std::int64_t{count_of(self, item)} + count, 0, Items::most_of_each);
    return kept != nullptr && kept->counts.set(item, static_cast<int>(total));
}

}  // namespace lunge
