#include "vr/haptics.hpp"

#include "lunge/combat/arsenal.hpp"
#include "lunge/vr/blade.hpp"

namespace lunge::app {
namespace {

struct Buzz {
    std::optional<Hand> hand{};  // with none, both
    float strength = 0;
    float seconds = 0;
};

// Which of a player's hands does what.
struct Handedness {
    const Kind& kind;
    const VrBody& body;
    Hand main;
    Hand hopper;

    [[nodiscard]] Hand of(Button button) const { return body.hand_for(button, main); }

    // With no blade, a guard is both hands'.
    [[nodiscard]] std::optional<Hand> of_blade() const {
        const Blade* blade = kind.parts.find<Blade>();
        return blade != nullptr ? std::optional(blade->holder(main)) : std::nullopt;
    }
};

Buzz buzz_of_own(const Event& event, const Handedness& hands) {
    const Name type = event.type;
    if (const Attack* attack = type == events::fired ? find_attack(hands.kind, event.about) : nullptr) {
        const Button button = attack->trigger.value_or(Button::fire);
        return {hands.of(button), hands.body.thrown_buttons.has(button) ? 0.35F : 0.6F, 0.04F};
    }
    if (type == events::marker_thrown) return {hands.of(Button::teleport), 0.35F, 0.04F};
    if (type == events::teleported) return {hands.of(Button::teleport), 0.5F, 0.08F};
    if (type == events::blinked) return {hands.hopper, 0.3F, 0.04F};
    if (type == events::grapple_fired) return {hands.of(Button::grapple), 0.35F, 0.04F};
    if (type == events::grapple_hit) return {hands.of(Button::grapple), 0.8F, 0.1F};
    if (type == events::pulsed) return {hands.of(Button::pulse), 0.4F, 0.15F};
    if (type == events::parried) return {hands.of_blade(), 1, 0.12F};
    if (type == events::blocked) return {hands.of_blade(), 0.7F, 0.08F};
    if (type == events::guard_broken) return {hands.of_blade(), 1, 0.3F};
    if (type == events::struck && event.about == NameId(Blade::name)) return {hands.of_blade(), 0.6F, 0.05F};
    if (type == events::damaged) return {std::nullopt, 0.75F, 0.15F};
    if (type == events::died) return {std::nullopt, 1, 0.35F};
    return {};
}

// A blow is felt as it lands or is stopped. A shot has left the hand by then.
Buzz buzz_of_blow(const Event& event, const Handedness& hands) {
    if (event.type != events::damaged && event.type != events::blocked && event.type != events::parried) return {};
    if (event.about == NameId(Blade::name)) return {hands.of_blade(), 0.9F, 0.09F};
    const Attack* attack = find_attack(hands.kind, event.about);
    if (attack == nullptr || !attack->is_close()) return {};
    return {hands.of(attack->trigger.value_or(Button::attack)), 0.9F, 0.09F};
}

}  // namespace

void feel_events(Controllers& controllers, const World& world, const Actor& player, Hand hopper) {
    const VrBody* body = world.tuning<VrBody>(player);
    if (body == nullptr) return;
    const Handedness hands{world.rules().kind_of(player), *body, controllers.main_hand(), hopper};
    for (const Hand hand : both_hands) {
        Buzz strongest;
        for (const Event& event : world.events()) {
            if (event.actor != player.id && event.by != player.id) continue;
            const Buzz buzz = event.actor == player.id ? buzz_of_own(event, hands) : buzz_of_blow(event, hands);
            if (buzz.hand.value_or(hand) == hand && buzz.strength > strongest.strength) strongest = buzz;
        }
        if (strongest.strength > 0) controllers.vibrate(hand, strongest.strength, strongest.seconds);
    }
}

}  // namespace lunge::app
