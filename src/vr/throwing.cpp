#include "throwing.hpp"

#include "lunge/combat/arsenal.hpp"
#include "lunge/move/jump.hpp"
#include "lunge/move/teleport.hpp"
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

// Whether the button is that of a shot or a marker, which says when it has left. A part of the user's does not.
bool is_awaited(const Self& self, Button button) {
    const Attack* attack = attack_on(self, button);
    return attack != nullptr ? !attack->is_close() : button == Button::teleport && self.tuning<Teleport>() != nullptr;
}

void refuse_throw(Self& self, const char* why) {
    self.explain(VrBody::name, [why] { return std::string("no throw: ") + why; });
    self.emit(events::throw_refused);
}

}  // namespace

Vec3 VrBody::thrown_velocity(Vec3 of_hand, const Actor& actor) const {
    return of_hand * (1 + (throw_scale - 1) * earnestness_of(of_hand)) + flat(actor.motor.velocity);
}

const VrBody::Release* vr::release_for(const VrBody::Kept& kept, Button button) {
    for (const VrBody::Release& release : kept.releases) {
        if (release.patience.running() && release.button == button) return &release;
    }
    return nullptr;
}

void vr::finish_throw(Self& self, Button button) {
    VrBody::Kept& kept = *self.kept<VrBody>();
    const VrBody::Release* release = release_for(kept, button);
    if (release == nullptr) return;
    const std::span later = std::span(kept.releases).subspan(static_cast<std::size_t>(release - kept.releases.data()));
    std::shift_left(later.begin(), later.end(), 1);
    later.back() = {};
    // Or the press would still fire, as a pointed shot.
    self.actor().intent.pressed.set(button, false);
    if (Attacks::Kept* attacks = self.kept<Attacks>()) attacks->buffered.set(button, false);
}

bool vr::take_throw(const VrBody& body, Self& self, const ThrowInput& thrown) {
    constexpr float patience = 0.35F;       // seconds that a throw waits for a cooldown
    constexpr Vec3 dropped{0, -0.001F, 0};  // a velocity of zero would mean the weapon's own speed
    VrBody::Kept& kept = self.kept(body);
    Actor& actor = self.actor();
    if (thrown.hand > Hand::right || static_cast<std::uint32_t>(thrown.button) >= Buttons::capacity ||
        !is_within(thrown.position, widest_room) || !is_within(thrown.velocity, widest_room) ||
        !is_within(thrown.assist) || !kept.is_tracked())
        return false;
    if (!actor.alive) return true;
    Vec3 velocity = body.thrown_velocity(thrown.velocity, actor);
    // What a jump took from a platform is in the body's velocity, and the ability will add it too.
    if (actor.motor.carrier() == fixed_collider) velocity -= inherited_velocity(self);
    const Attack* attack = attack_on(self, thrown.button);
    const float strength = body.assist * std::clamp(thrown.assist, 0.0F, 1.0F) * earnestness_of(thrown.velocity);
    if (attack != nullptr && attack->shot && strength > 0)
        velocity = assisted(body, self, *attack->shot, kept.spot(actor) + thrown.position, velocity, strength);

    if (!is_awaited(self, thrown.button)) finish_throw(self, thrown.button);
    for (VrBody::Release& release : kept.releases) {
        if (release.patience.running()) continue;
        release = {thrown.position, length(velocity) < length(dropped) ? dropped : velocity, thrown.button, {patience}};
        actor.intent.pressed.set(thrown.button);
        return true;
    }
    refuse_throw(self, "too many are waiting");
    return true;
}

void vr::press_for_throws(Self& self, VrBody::Kept& kept) {
    Intent& intent = self.actor().intent;
    const RunningAttack now = running_attack(self);
    for (VrBody::Release& release : kept.releases) {
        if (!release.patience.running()) break;
        const Button button = release.button;
        const Attack* attack = attack_on(self, button);
        const bool is_its_own = now && static_cast<Button>(now.run->button) == button && !now.attack->is_close();
        // An automatic weapon gives up its windup if its button is let go.
        if (attack != nullptr && attack->rate > 0) intent.held.set(button);
        // Patience is for cooldowns. A windup, or the end of the throw before, takes as long as it takes.
        if (is_its_own && (now.attack->rate == 0 || !now.run->has_struck())) continue;
        if (is_awaited(self, button) && (attack == nullptr || hindrance_of(self, *attack) == Hindrance::none))
            intent.pressed.set(button);
        if (release.patience.left > self.dt) {
            release.patience.left -= self.dt;
            continue;
        }
        intent.held.set(button, false);
        if (is_awaited(self, button)) refuse_throw(self, "it was not ready in time");
        return finish_throw(self, button);
    }
}

}  // namespace lunge
