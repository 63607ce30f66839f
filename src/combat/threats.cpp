#include "lunge/combat/threats.hpp"

#include "deliveries.hpp"
#include "lunge/combat/arsenal.hpp"

namespace lunge {
namespace {

// In metres. One that stands this near to where a hit would land cannot be sure that it will miss.
constexpr float too_close_to_call = 0.6F;

bool is_in_reach(const Self& self, const Attack& attack, const Presence& body) {
    constexpr float turning_room = 60;  // degrees
    const Vec3 origin = swing_origin(self);
    const Vec3 line = body.axis_near(origin) - origin;
    if (length(line) > attack.reach + attack.radius + attack.lunge + body.radius + too_close_to_call) return false;
    return !attack.uses.empty() || length(flat(line)) < attack.radius + body.radius ||
           std::abs(wrap_degrees(yaw_of(line) - self.intent().yaw)) <= std::abs(attack.arc) / 2 + turning_room;
}

}  // namespace

void combat::telegraph(Self& self, const Attack& attack, const AttackRun& run) {
    // A shot that takes time to arrive gives its own warning.
    if ((attack.shot && !attack.shot->hitscan) || !are_threats_heeded(self.rules())) return;
    const float pace = self.actor().clock_rate;
    const float arrives = attack.windup - run.elapsed;
    Threat threat{.by = self.actor().id,
                  .from = self.position(),
                  .seen = (run.elapsed + run.charged) / pace,
                  .arrives = arrives / pace,
                  .ends = (arrives + attack.active) / pace,
                  .serial = run.serial,
                  .unblockable = attack.unblockable};
    const auto warn = [&](const Presence& body) {
        threat.victim = body.id;
        if (body.id != threat.by) self.post(threat);
    };
    const Vec3 from = self.aim(static_cast<Button>(run.button)).origin;
    if (attack.is_close()) {
        const float reach = attack.reach + attack.radius + attack.lunge + too_close_to_call;
        for (const Presence* body : self.find_targets(self.team(), Bounds{from, from}.grown(reach))) {
            if (is_in_reach(self, attack, *body)) warn(*body);
        }
        return;
    }
    const Vec3 move = direction_of(run.yaw, run.pitch) * (attack.beam ? attack.beam->range : attack.shot->range);
    const std::optional<RayHit> wall = self.collision().raycast(from, from + move);
    const std::optional<QueryHit> met =
        self.sweep_sphere(from, too_close_to_call, move * (wall ? wall->fraction : 1),
                          {.ignore = threat.by, .hurt_by = self.team(), .solids = false});
    if (const Presence* body = met ? self.find(met->actor) : nullptr) warn(*body);
}

std::optional<Error> Threats::prepare(const Rules& rules, Executor* /*executor*/) {
    are_heeded = std::ranges::any_of(rules.kinds(), [](const Kind& kind) {
        return std::ranges::any_of(kind.parts, [](const Part& part) { return part.type().defence != nullptr; }) &&
               std::ranges::any_of(kind.parts,
                                   [](const Part& part) { return part.type().is_state_of(Machine::brain); });
    });
    return std::nullopt;
}

void Threats::run(Tick& tick) const {
    if (tick.dt == 0) return;
    // An attacker whose clock has stopped, as in a hit stop, posts nothing, and is no less of a danger.
    tick.update_rows(*this, [&](const Threat& threat) {
        const Actor* attacker = are_heeded ? tick.find_actor(threat.by) : nullptr;
        if (attacker == nullptr || attacker->clock_rate != 0) return false;
        const AttackRun* run = running_attack(tick, *attacker).run;
        return run != nullptr && run->serial == threat.serial;
    });
    if (!are_heeded) return;
    for (const Effect& effect : tick.effects()) {
        const std::optional<Threat> threat = effect.as<Threat>();
        if (threat && std::isfinite(threat->arrives)) tick.add_row(*this, *threat);
    }
    std::ranges::sort(tick.rows(*this), [](const Threat& one, const Threat& other) {
        if (one.victim.slot != other.victim.slot) return one.victim.slot < other.victim.slot;
        // Any fixed order will do, so long as every sort gives the same one.
        return std::memcmp(&one, &other, sizeof one) < 0;  // NOLINT(bugprone-suspicious-memory-comparison)
    });
}

bool are_threats_heeded(const Rules& rules) {
    const Threats* threats = rules.systems().find<Threats>();
    return threats != nullptr && threats->are_heeded;
}

std::span<const Threat> threats_to(const Context& context, ActorId victim) {
    const std::span<const Threat> all = context.rows_of<Threats>();
    const auto slot_of_victim = [](const Threat& threat) { return threat.victim.slot; };
    const auto first = std::ranges::lower_bound(all, victim.slot, {}, slot_of_victim);
    return {first, std::find_if(first, all.end(), [victim](const Threat& threat) { return threat.victim != victim; })};
}

}  // namespace lunge
