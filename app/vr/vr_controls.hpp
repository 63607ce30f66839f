#pragma once

#include "vr/arcs.hpp"
#include "vr/vr_bindings.hpp"

namespace lunge::app {

/// Turns the controllers into the player's intent, and into throws, turns and hops for a `VrLatch`.
class VrControls {
public:
    /// All three must outlive it.
    VrControls(Controllers& controllers, VrLatch& latch, const Settings& settings)
        : controllers_(controllers), latch_(latch), settings_(settings) {}

    /// It warns of any button that is left with no control. What is held stays so, unless the bindings change.
    void rebind(const World& world, const Actor& player);
    [[nodiscard]] std::vector<ControlHint> hints() const { return vr_hints_for(bindings_, controllers_, hops()); }

    /// Once a frame of play, before its ticks.
    void advance(const Actor& player, float seconds);
    /// Once a tick.
    Intent take_intent() { return latch_.with_look(intent_.take()); }
    /// Once a frame, after its ticks: adds what the hands hold and aim to a wearer that has its poses.
    void show(Wearer& wearer, const World& world, const Actor& player);

    /// Nothing that is held is thrown.
    void release_all();

    /// The hand that last aimed a hop.
    [[nodiscard]] Hand hopping_hand() const { return hopper_; }

private:
    static constexpr float follow_through = 0.35F;  ///< Seconds in which a throwing arm would otherwise cut.

    struct Grasp {
        std::optional<VrBinding> held{};
        float busy_for = 0;  ///< Seconds until a blade is back in the hand.
    };

    [[nodiscard]] bool hops() const { return settings_.teleport_movement && can_hop_; }
    [[nodiscard]] bool is_still(Hand hand) const;
    void take_hold(const VrBinding& binding);
    void follow_grasp(Hand hand, float seconds, Intent& intent);
    void turn(float seconds);
    void follow_hop(const Actor& player);

    Controllers& controllers_;
    VrLatch& latch_;
    const Settings& settings_;
    std::vector<VrBinding> bindings_;
    std::string warned_;
    bool can_hop_ = false;
    IntentLatch intent_;
    PerHand<Grasp> grasps_;
    std::optional<VrControl> hop_control_;  ///< While a hop is being aimed.
    Hand hopper_ = Hand::left;
    Vec3 hop_shown_;
};

}  // namespace lunge::app
