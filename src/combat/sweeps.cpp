#include "lunge/combat/sweeps.hpp"

#include "lunge/combat/arsenal.hpp"

namespace lunge {

bool Blow::has_hit(const Self& self, const Presence& victim) const {
    const std::span<const Struck> rows = self.rows_of<Sweeps>();
    const Struck wanted{self.actor().id, victim.id};
    const auto found = std::ranges::lower_bound(rows, wanted.order(), {}, &Struck::order);
    return found != rows.end() && found->order() == wanted.order() && found->serial == run.serial;
}

void Blow::hit_once(Self& self, const Presence& victim) const {
    if (has_hit(self, victim)) return;
    run.has_hit = 1;
    self.send(victim.id, damage(self, normalized(flat(victim.position - self.position()))));
    if (to < 1) self.post(Struck{self.actor().id, victim.id, run.serial});
}

std::optional<Error> Sweeps::prepare(const Rules& rules, Executor* /*executor*/) {
    is_needed =
        std::ranges::any_of(rules.kinds(), [](const Kind& kind) { return kind.parts.find<Attacks>() != nullptr; });
    return std::nullopt;
}

void Sweeps::run(Tick& tick) const {
    tick.update_rows(*this, [&tick](const Struck& struck) {
        const Actor* attacker = tick.find_actor(struck.attacker);
        const RunningAttack now = attacker != nullptr ? running_attack(tick, *attacker) : RunningAttack{};
        return now && now.run->serial == struck.serial && now.run->stage == AttackStage::active;
    });
    if (!is_needed) return;
    const std::size_t kept = tick.rows(*this).size();
    for (const Effect& effect : tick.effects()) {
        if (const std::optional<Struck> struck = effect.as<Struck>()) tick.add_row(*this, *struck);
    }
    if (tick.rows(*this).size() > kept) std::ranges::sort(tick.rows(*this), {}, &Struck::order);
}

}  // namespace lunge
