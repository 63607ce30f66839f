#include "weapon_switch.hpp"

#include "lunge/combat/ammunition.hpp"
#include "lunge/combat/attacks.hpp"
#include "lunge/combat/items.hpp"

namespace lunge {
namespace {

bool carries_weapon(const Self& self, NameId weapon) {
    const auto is_for_it = [weapon](const Keyed<Attack>& entry) { return entry.value.weapon.id() == weapon; };
    return weapon && count_of(self, weapon) > 0 && std::ranges::any_of(self.tuning<Attacks>()->list, is_for_it);
}

// Weapons are in the order in which attacks first name them.
NameId weapon_after(const Self& self, NameId weapon) {
    const std::vector<Keyed<Attack>>& list = self.tuning<Attacks>()->list;
    const auto weapon_of = [](const Keyed<Attack>& entry) { return entry.value.weapon.id(); };
    NameId first;
    bool is_past = false;
    for (auto entry = list.begin(); entry != list.end(); ++entry) {
        const NameId one = weapon_of(*entry);
        if (!one || std::ranges::find(list, one, weapon_of) != entry) continue;
        const bool is_carried = count_of(self, one) > 0;
        if (is_carried && is_past) return one;
        if (is_carried && !first) first = one;
        is_past = is_past || one == weapon;
    }
    return first;
}

}  // namespace

NameId combat::weapon_to_hold(const Self& self) {
    const NameId held = weapon_in_hand(self);
    return carries_weapon(self, held) ? held : weapon_after(self, {});
}

void combat::switch_weapons(Self& self) {
    Attacks::Kept& kept = *self.kept<Attacks>();
    if (self.intent().pressed.has(Button::next_weapon))
        kept.switching_to = weapon_after(self, kept.switching_to ? kept.switching_to : kept.in_hand);
    if (kept.switching_to == kept.in_hand) kept.switching_to = {};
    if (self.active<Attacks>() != nullptr) return;
    const NameId asked = std::exchange(kept.switching_to, {});
    const NameId wanted = carries_weapon(self, asked) ? asked : weapon_to_hold(self);
    if (std::exchange(kept.in_hand, wanted) != wanted)
        self.emit(
            {.type = events::weapon_switched, .actor = self.actor().id, .position = self.position(), .about = wanted});
}

void combat::take_up_weapons(Self& self, const Effect& effect) {
    NameId weapon;
    if (const std::optional<TakeInHand> asked = effect.as<TakeInHand>()) weapon = asked->weapon;
    // `items` has already counted it.
    if (const std::optional<GiveItem> given = effect.as<GiveItem>();
        given && count_of(self, given->item) == given->count)
        weapon = given->item;
    if (carries_weapon(self, weapon)) {
        self.kept<Attacks>()->switching_to = weapon;
    } else if (effect.as<TakeInHand>()) {
        self.emit(
            {.type = events::effect_refused, .actor = self.actor().id, .position = self.position(), .about = weapon});
    }
}

NameId weapon_in_hand(const Self& self) {
    const Attacks::Kept* kept = self.kept<Attacks>();
    return kept != nullptr ? kept->in_hand : NameId{};
}

bool waits_to_switch(const Self& self) {
    const Attacks::Kept* kept = self.kept<Attacks>();
    return kept != nullptr && kept->switching_to;
}

}  // namespace lunge
