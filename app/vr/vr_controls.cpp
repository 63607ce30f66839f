#include "vr/vr_controls.hpp"

#include "host/game.hpp"

namespace lunge::app {

void VrControls::rebind(const World& world, const Actor& player) {
    std::vector<VrBinding> bindings = vr_bindings_for(world.rules(), player, controllers_);
    const auto meaning = [](const VrBinding& one) { return std::tie(one.button, one.use, one.hand, one.control); };
    const VrBody* body = world.tuning<VrBody>(player);
    const bool could_hop = std::exchange(can_hop_, body != nullptr && body->blink_range > 0);
    if (could_hop != can_hop_ || !std::ranges::equal(bindings, bindings_, {}, meaning, meaning)) release_all();
    bindings_ = std::move(bindings);
    const std::optional<Error> warning = warning_of(bindings_);
    if (warning && controllers_.model(Hand::left) != HandControls::Model::none &&
        std::exchange(warned_, warning->cause) != warning->cause)
        print_warnings(std::array{*warning});
}

void VrControls::release_all() {
    controllers_.release_all();
    intent_ = {};
    grasps_ = {};
    hop_control_.reset();
    for (const Hand hand : both_hands) latch_.set_busy(hand, false);
}

bool VrControls::is_still(Hand hand) const {
    constexpr float slowest_throw = 1.5F;  // metres a second
    return length(latch_.throw_velocity(hand)) < slowest_throw;
}

void VrControls::take_hold(const VrBinding& binding) {
    if (grasps_[binding.hand].held || !latch_.poses().hands[binding.hand]) return;
    grasps_[binding.hand] = {binding, follow_through};
    latch_.set_busy(binding.hand, true);
    controllers_.vibrate(binding.hand, 0.2F, 0.015F);
}

void VrControls::follow_grasp(Hand hand, float seconds, Intent& intent) {
    Grasp& grasp = grasps_[hand];
    grasp.busy_for = grasp.held ? follow_through : std::max(0.0F, grasp.busy_for - seconds);
    latch_.set_busy(hand, grasp.busy_for > 0);
    if (!grasp.held) return;
    const VrControl control = *grasp.held->control;
    const Button button = grasp.held->button;
    const bool is_marker = grasp.held->use == VrBinding::Use::marker;
    const std::optional<RoomHand>& pose = latch_.poses().hands[hand];
    const VrControl grip{hand, Switch::squeeze};
    const bool is_dropped = !pose || (is_marker && control != grip && controllers_.take_press(grip));
    if (controllers_.is_down(control) && !is_dropped) return;
    grasp.held.reset();
    if (is_dropped || !controllers_.was_released(control)) return;
    if (!is_marker || !is_still(hand)) {
        latch_.let_go(hand, button);
    } else if (!calls_off(*pose->aim)) {
        intent.pressed.set(button);
    }
}

void VrControls::turn(float seconds) {
    const Hand hand = controllers_.main_hand();
    if (settings_.smooth_turning) {
        const Vec2 stick = controllers_.stick(hand);
        // A flick up or down is never quite straight.
        if (std::abs(stick.x) > std::abs(stick.y)) latch_.turn(-stick.x * settings_.turn_speed * seconds);
        return;
    }
    if (controllers_.was_pressed({hand, Switch::left})) latch_.turn(settings_.snap_angle);
    if (controllers_.was_pressed({hand, Switch::right})) latch_.turn(-settings_.snap_angle);
}

void VrControls::follow_hop(const Actor& player) {
    const auto bound = std::ranges::find(bindings_, VrBinding::Use::hop, &VrBinding::use);
    std::optional<VrControl> control = bound != bindings_.end() ? bound->control : std::nullopt;
    if (!control && hops()) control = {controllers_.off_hand(), Switch::up};
    if (control && controllers_.was_pressed(*control)) {
        hop_control_ = control;
        hopper_ = control->hand;
        hop_shown_ = {};
    }
    if (!hop_control_) return;
    const bool is_able = player.alive && player.motor.grounded;
    if (is_able && controllers_.is_down(*hop_control_)) return;
    if (is_able && controllers_.was_released(*hop_control_)) latch_.blink(hop_shown_);
    hop_control_.reset();
}

void VrControls::advance(const Actor& player, float seconds) {
    Intent intent;
    for (const Hand hand : both_hands) follow_grasp(hand, seconds, intent);
    for (const VrBinding& binding : bindings_) {
        if (!binding.control || binding.use == VrBinding::Use::hop) continue;
        if (binding.use == VrBinding::Use::press) {
            intent.held.set(binding.button, controllers_.is_down(*binding.control));
        } else if (controllers_.was_pressed(*binding.control)) {
            take_hold(binding);
        }
    }
    turn(seconds);
    follow_hop(player);
    if (!hops() || !player.motor.grounded) intent.move = controllers_.stick(controllers_.off_hand());
    intent_.feed(intent);
}

void VrControls::show(Wearer& wearer, const World& world, const Actor& player) {
    for (const Hand hand : both_hands) {
        const Grasp& grasp = grasps_[hand];
        std::optional<Wearer::ShownHand>& shown = wearer.hands[hand];
        if (!shown) continue;
        shown->is_busy = grasp.busy_for > 0;
        if (!grasp.held || !player.alive) continue;
        shown->holding = grasp.held->button;
        if (grasp.held->use == VrBinding::Use::marker && is_still(hand) && !calls_off(shown->aim))
            wearer.aimed = marker_arc(world, player, wearer.head.position, shown->aim);
    }
    hop_shown_ = {};
    const std::optional<Wearer::ShownHand>& pointing = wearer.hands[hopper_];
    if (!hop_control_ || !pointing || calls_off(pointing->aim)) return;
    Hop hop = hop_toward(world, player, pointing->aim);
    hop_shown_ = hop.offset;
    wearer.aimed = std::move(hop.path);
}

}  // namespace lunge::app
