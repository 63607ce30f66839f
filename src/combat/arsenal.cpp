#include "lunge/combat/arsenal.hpp"

#include "lunge/sim/progress.hpp"

namespace lunge {
namespace {

// So that a `Self` answers as a `World` and a `Tick` do.
struct OwnParts {
    const Self& self;

    template <class T>
    [[nodiscard]] const T* tuning(const Actor& /*actor*/) const {
        return self.tuning<T>();
    }
    template <class T>
    [[nodiscard]] const typename T::Active* active(const Actor& /*actor*/) const {
        return self.active<T>();
    }
};

template <class Source>
RunningAttack running_in(const Source& source, const Actor& actor) {
    if (actor.states[static_cast<std::size_t>(Machine::action)] == 0) return {};
    if (const AttackRun* run = source.template active<Melee>(actor))
        return {&source.template tuning<Melee>(actor)->attack, run};
    if (const AttackRun* run = source.template active<Gun>(actor))
        return {&source.template tuning<Gun>(actor)->attack, run};
    if (const AttackRun* run = source.template active<Laser>(actor))
        return {&source.template tuning<Laser>(actor)->attack, run};
    const AttackRun* run = source.template active<Attacks>(actor);
    return {run != nullptr ? source.template tuning<Attacks>(actor)->find(run->attack) : nullptr, run};
}

}  // namespace

std::vector<Attack> attacks_of(const Kind& kind) {
    std::vector<Attack> all;
    if (const Attacks* attacks = kind.parts.find<Attacks>()) {
        for (const auto& [name, attack] : attacks->list) all.emplace_back(attack).name = name;
    }
    if (const Melee* melee = kind.parts.find<Melee>()) melee->describe(all.emplace_back());
    if (const Laser* laser = kind.parts.find<Laser>()) laser->describe(all.emplace_back());
    if (const Gun* gun = kind.parts.find<Gun>()) gun->describe(all.emplace_back());
    return all;
}

float RunningAttack::stage_phase() const {
    switch (run->stage) {
    case AttackStage::windup:
        return share_of(run->elapsed, attack->windup);
    case AttackStage::charge:
        return share_of(run->charged, attack->charge);
    case AttackStage::active:
        return share_of(run->elapsed - attack->windup, attack->active);
    default:
        return share_of(run->elapsed - attack->windup - attack->active, attack->recovery);
    }
}

RunningAttack running_attack(const Self& self) {
    return running_in(OwnParts{self}, self.actor());
}
RunningAttack running_attack(const World& world, const Actor& actor) {
    return running_in(world, actor);
}
RunningAttack running_attack(const Tick& tick, const Actor& actor) {
    return running_in(tick, actor);
}

const Attack* find_attack(const Kind& kind, NameId name) {
    const Attacks* attacks = kind.parts.find<Attacks>();
    if (const Attack* named = attacks != nullptr ? attacks->find(name) : nullptr) return named;
    if (const Melee* melee = name == Melee::name ? kind.parts.find<Melee>() : nullptr) return &melee->attack;
    if (const Laser* laser = name == Laser::name ? kind.parts.find<Laser>() : nullptr) return &laser->attack;
    const Gun* gun = name == Gun::name ? kind.parts.find<Gun>() : nullptr;
    return gun != nullptr ? &gun->attack : nullptr;
}

const PartType* find_part(const Kind& kind, NameId name) {
    for (const Part& part : kind.parts) {
        if (name == part.type().name) return &part.type();
    }
    return nullptr;
}

float cooldown_of(const Self& self, const Attack& attack) {
    switch (attack.form) {
    case Attack::Form::melee:
        return self.kept<Melee>()->wait;
    case Attack::Form::gun:
        return self.kept<Gun>()->wait;
    case Attack::Form::laser:
        return self.kept<Laser>()->wait;
    default:
        return self.kept<Attacks>()->cooldowns.get(attack.name.id());
    }
}

void set_cooldown(Self& self, const Attack& attack, float seconds) {
    if (attack.form == Attack::Form::melee) self.kept<Melee>()->wait = seconds;
    if (attack.form == Attack::Form::gun) self.kept<Gun>()->wait = seconds;
    if (attack.form == Attack::Form::laser) self.kept<Laser>()->wait = seconds;
    if (attack.form == Attack::Form::named) self.kept<Attacks>()->cooldowns.set(attack.name.id(), seconds);
}

Vec3 swing_origin(const Self& self) {
    if (self.intent().aim_origin != Vec3{}) return self.aim_origin();
    return Presence{.position = self.position(), .height = self.shape().height}.chest();
}

SwingAim swing_aim(const World& world, const Actor& actor) {
    const RunningAttack now = running_attack(world, actor);
    const Presence body{.position = actor.position(),
                        .height = world.rules().body_of(actor).shape(actor.shortened).height};
    return {actor.intent.aim_origin != Vec3{} ? actor.position() + actor.intent.aim_origin : body.chest(),
            now ? now.run->yaw : actor.intent.yaw, now ? now.run->pitch : actor.intent.pitch};
}

Vec3 shot_aim_point(const Self& self, const Shot& shot, Vec3 origin, const Presence& target) {
    constexpr int passes = 8;
    // A shot keeps the speed of the gunner's platform, and the target has that of its own.
    const Vec3 drift = target.ground_velocity - self.actor().motor.ground_velocity + flat(target.velocity) * shot.lead;
    if (shot.hitscan || (shot.gravity == 0 && drift == Vec3{})) return target.chest();
    float seconds = 0;
    for (int pass = 0; pass < passes; ++pass) {
        // The lower of the two arcs, or if it is out of reach the one that goes farthest.
        const Vec3 line = target.chest() + drift * seconds - origin;
        const float limit = shot.gravity * length(line);
        const float lift = std::max(limit, shot.speed * shot.speed - shot.gravity * line.y);
        const float divisor = lift + std::sqrt((lift - limit) * (lift + limit));
        seconds = divisor > 0 ? std::min(shot.flight_time(), std::sqrt(2 * length_squared(line) / divisor)) : 0;
    }
    const Vec3 meeting = target.chest() + drift * seconds;
    // Where the target is heading may be behind a wall, which could even throw a blast back.
    if (flat(target.velocity) * shot.lead != Vec3{} && self.collision().blocks(origin, meeting)) {
        Presence standing = target;
        standing.velocity = {};
        return shot_aim_point(self, shot, origin, standing);
    }
    return meeting + up(shot.gravity * seconds * seconds / 2);
}

Vec3 aim_point(const Self& self, const Attack& attack, const Presence& target) {
    if (attack.shot) return shot_aim_point(self, *attack.shot, self.aim_origin(), target);
    if (attack.beam) return target.chest();
    // The look is from the eye, but a swing is from the chest.
    const Vec3 origin = swing_origin(self);
    return self.aim_origin() + (target.axis_near(origin) - origin);
}

}  // namespace lunge
