#include "throwing.hpp"

#include "lunge/combat/arsenal.hpp"
#include "lunge/sim/reason_text.hpp"
#include "soundness.hpp"

namespace lunge {
namespace {

// In metres a second: a hand that only drops or tosses a thing, and one that really throws.
constexpr float tossing_speed = 1.5F;
constexpr float throwing_speed = 5;

float earnestness_of(Vec3 of_hand) {
    const float share = std::clamp((length(of_hand) - tossing_speed) / (throwing_speed - tossing_speed), 0.0F, 1.0F);
    return share * share * (3 - 2 * share);
}

float degrees_between(Vec3 one, Vec3 other) {
    return atan2_degrees(length(cross(one, other)), dot(one, other));
}

// The one that the button means now, if any is ready; or else the first that it could mean.
const Attack* attack_on(const Self& self, Button button) {
    const Attack* found = nullptr;
    for_each_attack(self, [&](const Attack& attack) {
        const Hindrance hindrance = hindrance_of(self, attack);
        if (found == nullptr && attack.trigger == button && hindrance != Hindrance::weapon &&
            hindrance != Hindrance::place)
            found = &attack;
    });
    return found;
}

// The pull fades to nothing at the edge of the cone, so two throws that are alike never part widely.
Vec3 assisted(const VrBody& body, const Self& self, Shot shot, Vec3 from, Vec3 velocity, float strength) {
    constexpr float farthest = 60;
    shot.speed = length(velocity);
    Vec3 best = velocity;
    float least = body.assist_angle;
    const Presence* chosen = nullptr;
    for (const Presence* foe : self.find_foes(self.team(), from, std::min(farthest, shot.speed * shot.flight_time()))) {
        const Vec3 line = shot_aim_point(self, shot, from, *foe) - from;
        const float off = degrees_between(line, velocity);
        if (off >= least || self.collision().blocks(from, foe->chest())) continue;
        least = off;
        best = normalized(line) * shot.speed;
        chosen = foe;
    }
    if (chosen == nullptr) return velocity;
    const float edge = least / body.assist_angle;
    const float pull = strength * (1 - edge * edge * edge * edge);
    self.explain(VrBody::name, [&] {
        return "aim assist: turned " + hundredths_text(pull * least) + " of " + hundredths_text(least) +
               " degrees toward " + self.rules().kinds()[chosen->kind].name;
    });
    return normalized(velocity + (best - velocity) * pull) * shot.speed;
}

}  // namespace

Vec3 VrBody::thrown_velocity(Vec3 of_hand) const {
    // A velocity of zero would mean the weapon's own speed.
    constexpr Vec3 dropped{0, -0.001F, 0};
    return length(of_hand) < length(dropped) ? dropped : of_hand * (1 + (throw_scale - 1) * earnestness_of(of_hand));
}

bool vr::take_throw(const VrBody& body, Self& self, const ThrowInput& thrown) {
    constexpr float patience = 0.35F;  // seconds that a throw waits for a cooldown
    VrBody::Kept& kept = self.kept(body);
    if (thrown.hand > Hand::right || static_cast<std::uint32_t>(thrown.button) >= Buttons::capacity ||
        !is_within(thrown.position, widest_room) || !is_within(thrown.velocity, widest_room) ||
        !is_within(thrown.assist) || !kept.is_tracked())
        return false;
    if (!self.actor().alive) return true;
    const Attack* attack = attack_on(self, thrown.button);
    Vec3 velocity = body.thrown_velocity(thrown.velocity);
    const float strength = body.assist * std::clamp(thrown.assist, 0.0F, 1.0F) * earnestness_of(thrown.velocity);
    if (attack != nullptr && attack->shot && strength > 0)
        velocity = assisted(body, self, *attack->shot, kept.spot(self.actor()) + thrown.position, velocity, strength);
    kept.releases[thrown.hand] = {
        thrown.position, velocity, thrown.button, {patience + (attack != nullptr ? attack->windup : 0)}};
    self.actor().intent.pressed.set(thrown.button);
    return true;
}

}  // namespace lunge
