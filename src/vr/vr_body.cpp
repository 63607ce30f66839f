#include "lunge/vr/vr_body.hpp"

#include "lunge/combat/arsenal.hpp"
#include "lunge/core/number_text.hpp"
#include "lunge/move/crouch.hpp"
#include "lunge/move/move.hpp"
#include "lunge/sim/fixed_step.hpp"
#include "soundness.hpp"
#include "throwing.hpp"

namespace lunge {
namespace {

Buttons buttons_named(const std::vector<Symbol>& names, const Rules& rules) {
    Buttons buttons;
    for (const Symbol& name : names) {
        if (const std::optional<Button> button = rules.find_button(name.text())) buttons.set(*button);
    }
    return buttons;
}

void take_head(VrBody::Kept& kept, const HeadInput& head) {
    constexpr std::uint32_t this_tick_and_the_next = 2;
    kept.lean = limited((head.recenters ? Vec3{} : kept.lean) + flat(head.step), widest_room);
    kept.head = head;
    kept.has_hand = {};
    kept.followed = {};
    kept.freshness = this_tick_and_the_next;
}

// As far toward `wanted` as there is room for.
void set_height(Self& self, float wanted) {
    constexpr float headroom = 0.01F;
    float& shortened = self.actor().shortened;
    const float rise = shortened - wanted;
    const std::optional<CastHit> ceiling = rise > 0 ? self.cast(self.carried_position(), up(rise)) : std::nullopt;
    shortened = ceiling ? shortened - std::max(0.0F, rise * ceiling->fraction - headroom) : wanted;
}

// The crown stays as far over the eyes as it is when the body stands.
void duck(Self& self, VrBody::Kept& kept) {
    const Body& body = self.body();
    Actor& actor = self.actor();
    if (!actor.alive || (!kept.is_tracked() && kept.lowered == 0)) return;
    const float lowest = body.height - 2 * body.radius;
    const float ducked =
        kept.is_tracked() && kept.head.ducks ? std::clamp(body.eye().y - kept.head.height, 0.0F, lowest) : 0;
    const Crouch* crouch = actor.motor.grounded && asks_to_go_down(self) ? self.tuning<Crouch>() : nullptr;
    const float crouched = crouch != nullptr ? crouch->shortening(body) : 0;
    set_height(self, std::max(ducked, crouched));
    kept.lowered = actor.shortened;
    // Under a low roof the view stays down after the button is let go, as the body does.
    const float spare = std::max(0.0F, actor.shortened - ducked);
    kept.sinking_to = crouch != nullptr ? spare : std::min(kept.sinking_to, spare);
}

}  // namespace

std::vector<Field> VrBody::fields() {
    return {
        name_field<&VrBody::off_hand>("off_hand", NameOf::button,
                                      "Buttons whose abilities the off hand aims. The main hand aims all others."),
        name_field<&VrBody::throws>(
            "throws", NameOf::button,
            "Buttons whose shots are held, and thrown with the arm, rather than pointed. If it is left out, `lunge "
            "play --vr` throws those whose look is a thrown one, such as a shuriken."),
        number<&VrBody::throw_scale>(
            "throw_scale", "", {0, 100, true},
            "Multiplier on the speed of a throw. It applies in full from 5 m/s, and not at all under 1.5 m/s."),
        number<&VrBody::assist>("assist", "", zero_to_one,
                                "Aim assist: share of a near miss that is taken out of a thrown shot. 0 turns it off."),
        number<&VrBody::assist_angle>("assist_angle", "degrees", {0, 90},
                                      "A throw that would miss an enemy by more than this gets no assist."),
        number<&VrBody::brink_lean>("brink_lean", "m", {0, 10},
                                    "How far the head can lean over a drop or a hazard before the body follows it."),
        number<&VrBody::max_lean>(
            "max_lean", "m", {0.3, 10},
            "How far the head can go from a body that is blocked. The view has faded to black by then."),
        number<&VrBody::blink_range>(
            "blink_range", "m", {0, 50},
            "Longest hop of teleport locomotion. Hops cover no more ground than `move.speed` would. 0 allows none."),
        number<&VrBody::knockback>("knockback", "", zero_to_one,
                                   "Share of other actors' knockback and launch that moves a player in a headset."),
    };
}

std::optional<Error> VrBody::check() const {
    if (brink_lean <= max_lean) return std::nullopt;
    return Error{number_text(brink_lean) + " is more than the max_lean of " + number_text(max_lean), "brink_lean"};
}

bool VrBody::Kept::is_valid() const {
    constexpr float largest = 1e15F;
    const auto is_sound_release = [](const Release& release) {
        return is_within(release.position) && is_within(release.velocity) && is_within(release.patience.left, largest);
    };
    return is_sound(head) && is_sound(hands.left) && is_sound(hands.right) &&
           std::ranges::all_of(releases, is_sound_release) && is_within(lean) && is_within(followed) &&
           is_within(blink) && is_within({sunk, lag, lag_speed}) && is_within({blinked, lowered, sinking_to}) &&
           is_within(astray) && freshness <= 2;
}

void VrBody::resolve(const Rules& rules) {
    off_hand_buttons = buttons_named(off_hand, rules);
    thrown_buttons = throws ? buttons_named(*throws, rules) : Buttons{};
}

void VrBody::spawn(Self& self) const {
    Kept& kept = self.kept(*this);
    kept = {.head = kept.head, .hands = kept.hands, .has_hand = kept.has_hand, .freshness = kept.freshness};
}

bool VrBody::take_input(Self& self, const Effect& input) const {
    if (self.is_2d()) return false;
    Kept& kept = self.kept(*this);
    if (const std::optional<HeadInput> head = input.as<HeadInput>(); head && is_sound(*head)) {
        take_head(kept, *head);
        self.actor().hit_stop = {};  // an arm cannot be frozen, and a view that was would judder
    } else if (const std::optional<HandInput> hand = input.as<HandInput>(); hand && is_sound(*hand)) {
        kept.hands[hand->hand] = *hand;
        kept.has_hand[hand->hand] = true;
    } else if (const std::optional<BlinkInput> blink = input.as<BlinkInput>(); blink && is_within(blink->offset)) {
        kept.blink = flat(blink->offset);
    } else {
        const std::optional<ThrowInput> thrown = input.as<ThrowInput>();
        return thrown && take_throw(*this, self, *thrown);
    }
    return true;
}

void VrBody::adjust_intent(Self& self) const {
    duck(self, self.kept(*this));
    press_for_throws(self, self.kept(*this));
}

void VrBody::adjust_aim(const Self& self, Button button, Aim& aim) const {
    const Kept& kept = self.kept(*this);
    if (!kept.is_tracked()) return;
    const Vec3 spot = kept.spot(self.actor());
    if (const Release* release = release_for(kept, button)) {
        aim = {spot + release->position, yaw_of(release->velocity), pitch_of(release->velocity), release->velocity,
               true};
    } else if (const HandInput* hand = kept.hand(hand_for(button, kept.head.main_hand))) {
        aim = {spot + hand->aim.position, yaw_of(hand->aim.forward()), pitch_of(hand->aim.forward()), {}, true};
    }
}

// `crouch` has just had its say, and knows nothing of the head. The body must not grow now, since a teleport may
// already have found a place that fits it.
void VrBody::tick(Self& self) const {
    self.actor().shortened = std::max(self.actor().shortened, self.kept(*this).lowered);
}

void VrBody::intercept(Self& self, IncomingHit& hit) const {
    if (!self.kept(*this).is_tracked() || hit.by == self.actor().id) return;
    hit.damage.knock *= knockback;
    hit.damage.traits.launch *= knockback;
}

void VrBody::hear(Self& self, const Event& event) const {
    Kept& kept = self.kept(*this);
    if (event.actor != self.actor().id) return;
    if (event.type == events::teleported) {
        kept.lean = kept.followed = {};
        kept.lag = kept.lag_speed = 0;
        kept.was_grounded = false;
    }
    if (event.type == events::marker_thrown) finish_throw(self, Button::teleport);
    // An attack's state lasts at least to the end of the tick in which it fires.
    if (const RunningAttack now = running_attack(self); now && event.type == events::fired)
        finish_throw(self, static_cast<Button>(now.run->button));
}

Vec3 spot_between_ticks(const World& world, const Actor& actor, float blend) {
    const Vec3 feet = pose_between_ticks(actor, blend).position;
    const VrBody::Kept* kept = world.kept<VrBody>(actor);
    return kept != nullptr ? feet + kept->lean + up(kept->lag - kept->sunk) + kept->followed * (1 - blend) : feet;
}

}  // namespace lunge
