#include "lunge/combat/ammunition.hpp"

#include "lunge/combat/items.hpp"
#include "lunge/sim/progress.hpp"

namespace lunge {
namespace {

NameId magazine_of(const Attack& attack) {
    NameId key = attack.name.id();
    if (!attack.weapon.empty())
        key.id =
            static_cast<std::uint32_t>(scramble(std::uint64_t{attack.weapon.id().id} << 32U | attack.ammo.id().id));
    return key;
}

void set_loaded(Self& self, const Attack& attack, int loaded) {
    const std::vector<Keyed<Attack>>& list = self.tuning<Attacks>()->list;
    auto& spent = self.kept<Attacks>()->spent;
    // Those that an edit has removed must not take up the room.
    if (spent.count == Attacks::most_counted) {
        spent.update([&list](const auto& entry) {
            return std::ranges::any_of(list, [&](const Keyed<Attack>& one) {
                return one.value.magazine > 0 && magazine_of(one.value) == entry.name;
            });
        });
    }
    spent.set(magazine_of(attack), attack.magazine - loaded);
}

bool is_in_hand(const Self& self, const Attack& attack) {
    return attack.weapon.empty() || attack.weapon.id() == weapon_in_hand(self);
}

}  // namespace

int loaded_in(const Attacks::Kept& kept, const Attack& attack) {
    return std::max(0, attack.magazine - kept.spent.get(magazine_of(attack)));
}

bool has_ammo(const Self& self, const Attack& attack) {
    if (attack.magazine > 0) return loaded_in(*self.kept<Attacks>(), attack) >= attack.ammo_cost;
    return attack.ammo.empty() || count_of(self, attack.ammo.id()) >= attack.ammo_cost;
}

void spend_ammo(Self& self, const Attack& attack) {
    if (attack.magazine > 0) {
        set_loaded(self, attack, std::max(0, loaded_in(*self.kept<Attacks>(), attack) - attack.ammo_cost));
    } else if (!attack.ammo.empty()) {
        add_items(self, attack.ammo.id(), -attack.ammo_cost);
    }
}

bool can_reload(const Self& self, const Attack& attack) {
    return attack.magazine > 0 && loaded_in(*self.kept<Attacks>(), attack) < attack.magazine &&
           (attack.ammo.empty() || count_of(self, attack.ammo.id()) > 0);
}

const Attack* attack_to_reload(const Self& self) {
    if (self.kept<Attacks>()->spent.count == 0) return nullptr;
    const bool is_asked = self.intent().pressed.has(Button::reload);
    for (const auto& [name, attack] : self.tuning<Attacks>()->list) {
        if (can_reload(self, attack) && is_in_hand(self, attack) && (is_asked || !has_ammo(self, attack)))
            return &attack;
    }
    return nullptr;
}

bool Reload::wants(const Self& self) const {
    return !self.actor().stun.running() && attack_to_reload(self) != nullptr;
}

Reload::Active Reload::enter(Self& self) const {
    const Attack& attack = *attack_to_reload(self);
    self.actor().intent.pressed.set(Button::reload, false);
    self.kept<Attacks>()->buffered.set(Button::reload, false);
    self.emit({.type = events::reload_began,
               .actor = self.actor().id,
               .position = self.position(),
               .about = attack.name.id()});
    return {attack.name.id(), 0, attack.reload_time};
}

bool Reload::update(Self& self, Active& reload) const {
    const Attack* attack = self.tuning<Attacks>()->find(reload.attack);
    if (attack == nullptr || !is_in_hand(self, *attack) || !can_reload(self, *attack)) return false;
    if (reload.elapsed + self.dt / 2 < reload.length) {
        reload.elapsed += self.dt;
        return true;
    }
    const int loaded = loaded_in(*self.kept<Attacks>(), *attack);
    int added = attack->magazine - loaded;
    if (!attack->ammo.empty()) {
        added = std::min(added, count_of(self, attack->ammo.id()));
        add_items(self, attack->ammo.id(), -added);
    }
    set_loaded(self, *attack, loaded + added);
    self.emit({.type = events::reloaded,
               .actor = self.actor().id,
               .position = self.position(),
               .amount = static_cast<float>(added),
               .about = reload.attack});
    return false;
}

float Reload::progress(const Active& reload) const {
    return share_of(reload.elapsed, reload.length);
}

}  // namespace lunge
