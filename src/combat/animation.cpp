#include "lunge/combat/animation.hpp"

#include "lunge/combat/gun.hpp"
#include "lunge/combat/health.hpp"
#include "lunge/combat/melee.hpp"

namespace lunge {
namespace {

constexpr float dying_time = 0.6F;

float share(float part, float whole) {
    return whole > 0 ? std::clamp(part / whole, 0.0F, 1.0F) : 1;
}

// The moment of an attack is the middle of its clip, however long the halves take.
Animation attack(float share_before, float share_after) {
    return {Animation::Clip::attack, (share_before + share_after) / 2};
}

}  // namespace

Animation animation_of(const World& world, const Actor& actor) {
    if (!actor.alive) return {Animation::Clip::death, share(actor.seconds_dead, dying_time)};
    const Parts& parts = world.rules().kind_of(actor).parts;
    if (const Melee::Active* swing = world.active<Melee>(actor)) {
        const Melee& melee = *parts.find<Melee>();
        if (!swing->landed) return attack(share(swing->elapsed, melee.windup), 0);
        return attack(1, share(swing->elapsed - melee.windup, melee.recovery));
    }
    if (const Gun::Active* aim = world.active<Gun>(actor)) {
        if (aim->recoil.running()) return attack(1, 1 - share(aim->recoil.left, Gun::recoil_time));
        return attack(share(aim->aimed, parts.find<Gun>()->charge), 0);
    }
    const Health::Kept* health = world.kept<Health>(actor);
    if (health != nullptr && health->impact.running()) {
        return {Animation::Clip::impact, 1 - share(health->impact.left, parts.find<Health>()->impact_time)};
    }
    return {};
}

}  // namespace lunge
