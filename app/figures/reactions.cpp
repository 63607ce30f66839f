#include "figures/reactions.hpp"

#include "lunge/combat/arsenal.hpp"

namespace lunge::app {

void Reactions::advance(const World& world, const Actor& actor, float seconds) {
    constexpr float lift_off = 0.1F;  // seconds
    for (float* since : {&since_shot_, &since_switch_, &since_block_, &since_parry_, &since_hit_, &since_stun_})
        *since = std::min(*since + seconds, Situation::long_ago);
    if (!actor.stun.running()) {
        since_stun_ = 0;
        reeling_ = Reeling::no;
    }
    const RunningAttack now = running_attack(world, actor);
    const std::uint32_t serial = now ? now.run->serial : 0;
    began_attack_ = std::exchange(serial_, serial) != serial && now;
    if (began_attack_ || (actor.motor.grounded && since_hit_ > lift_off)) is_launched_ = false;
    is_sudden_ = false;
}

void Reactions::note(const World& world, const Actor& actor, const Event& event) {
    if (event.type == events::fired) since_shot_ = 0;
    if (event.type == events::weapon_switched) since_switch_ = 0;
    if (event.type == events::blocked) since_block_ = 0;
    if (event.type == events::parried) since_parry_ = 0;
    if (event.type == events::blocked || event.type == events::parried) is_sudden_ = true;
    if (event.type == events::fired && event.about != Gun::name && event.about != Laser::name) is_sudden_ = true;
    if (event.type == events::staggered) note_repulse();
    if (event.type == events::guard_broken) {
        reeling_ = Reeling::guard_broken;
        since_stun_ = 0;
    }
    if (event.type != events::damaged || is_status_damage(world, event)) return;
    since_hit_ = 0;
    const Actor* attacker = world.find(event.by);
    if (attacker == nullptr) return;
    hit_yaw_ = wrap_degrees(yaw_of(attacker->position() - actor.position()) - actor.yaw);
    const Attack* attack = attack_about(world, event.by, event);
    is_launched_ = is_launched_ || (attack != nullptr && attack->launch > 0 && actor.motor.velocity.y > 0);
}

void Reactions::tell(const Actor& actor, Situation& now) const {
    using Reading = Figure::Reading;
    now[Reading::since_shot] = since_shot_;
    now[Reading::since_switch] = since_switch_;
    now[Reading::since_block] = since_block_;
    now[Reading::since_parry] = since_parry_;
    now[Reading::since_hit] = since_hit_;
    now[Reading::since_stun] = since_stun_;
    now[Reading::hit_yaw] = hit_yaw_;
    now[Reading::staggered] = reeling_ == Reeling::staggered ? now[Reading::stunned] : 0;
    now[Reading::guard_broken] = reeling_ == Reeling::guard_broken ? now[Reading::stunned] : 0;
    now[Reading::launched] = is_launched_ && actor.alive ? 1 : 0;
}

}  // namespace lunge::app
