#pragma once

#include <bitset>

#include "host/settings.hpp"
#include "vr/headset.hpp"

namespace lunge::app {

/// What can be pressed on a controller. The last four are flicks of its stick.
enum class Switch { trigger, squeeze, lower, upper, click, menu, up, down, left, right };

/// One switch of one hand.
struct VrControl {
    Hand hand = Hand::right;
    Switch which = Switch::trigger;

    friend bool operator==(VrControl, VrControl) = default;
};

/// Both controllers, from frame to frame. A switch that was down while its controller was lost, while the runtime had
/// it, or at a `release_all`, is neither down nor released until it has been pressed afresh.
class Controllers {
public:
    /// Both must outlive it.
    Controllers(Headset& headset, const Settings& settings) : headset_(headset), settings_(settings) {}

    /// Once a frame. `is_tracked` says which hands have a sound pose.
    void follow(const HeadsetFrame& frame, PerHand<bool> is_tracked);
    void release_all();
    /// If it was just pressed, that press is used up, and nothing else sees it.
    bool take_press(VrControl control);

    [[nodiscard]] bool is_down(VrControl control) const { return hands_[control.hand].down[bit(control)]; }
    [[nodiscard]] bool was_pressed(VrControl control) const { return hands_[control.hand].pressed[bit(control)]; }
    [[nodiscard]] bool was_released(VrControl control) const { return hands_[control.hand].released[bit(control)]; }
    /// Past its dead zone.
    [[nodiscard]] Vec2 stick(Hand hand) const { return hands_[hand].stick; }

    [[nodiscard]] Hand main_hand() const { return settings_.left_handed ? Hand::left : Hand::right; }
    [[nodiscard]] Hand off_hand() const { return other_hand(main_hand()); }
    /// The last that the hand held, or else the other's. It is `none` until either has been seen.
    [[nodiscard]] HandControls::Model model(Hand hand) const;
    [[nodiscard]] bool has_stick(Hand hand) const { return model(hand) != HandControls::Model::simple; }
    /// Whether the controller has it, as a switch that can be pressed alone.
    [[nodiscard]] bool has(VrControl control) const;
    /// As the player reads it, such as "Left trigger".
    [[nodiscard]] std::string name_of(VrControl control) const;
    [[nodiscard]] std::string name_of_stick(Hand hand) const;
    /// A short press pauses, and a long one recentres.
    [[nodiscard]] VrControl pause_control() const;

    /// As strongly as the settings allow.
    void vibrate(Hand hand, float strength, float seconds);

private:
    using Switches = std::bitset<static_cast<std::size_t>(Switch::right) + 1>;
    struct HandState {
        Switches down;
        Switches pressed;
        Switches released;
        Switches were_up;  ///< In the last frame, with the controller there to say so.
        std::optional<Switch> flick;
        Vec2 stick;
    };

    static std::size_t bit(VrControl control) { return static_cast<std::size_t>(control.which); }

    Headset& headset_;
    const Settings& settings_;
    PerHand<HandState> hands_;
    PerHand<HandControls::Model> models_;
};

}  // namespace lunge::app
