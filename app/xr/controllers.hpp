#pragma once

#include "xr/api.hpp"
#include "xr/profiles.hpp"

namespace lunge::app::xr {

/// A session's two controllers: their poses, buttons and motors. Each call may throw `CallError`.
class Controllers {
public:
    Controllers(const Api& api, XrSession session);

    /// Call it when the runtime says that a controller has changed.
    void find_models();

    /// Fills in the frame's hands and controls. Returns false if the runtime is keeping the controllers for itself.
    bool read(XrSpace room, XrTime time, HeadsetFrame& frame);

    void vibrate(Hand hand, float strength, float seconds) const;

private:
    struct Controller {
        XrPath path = XR_NULL_PATH;
        XrSpace grip = XR_NULL_HANDLE;
        XrSpace aim = XR_NULL_HANDLE;
        ControllerProfile profile{};
        HandControls last{};
        std::optional<XrTime> last_seen{};
    };

    [[nodiscard]] XrAction action(Action which) const { return actions_[static_cast<std::size_t>(which)]; }
    [[nodiscard]] XrPath path_to(const std::string& text) const;
    void create_actions();
    void suggest(const ControllerProfile& profile) const;
    [[nodiscard]] XrSpace space_of(Action pose, Hand hand) const;

    template <class State, class Getter>
    auto value_of(const Getter& getter, XrStructureType type, Action which, Hand hand) const;
    [[nodiscard]] HandControls controls_of(Hand hand) const;
    std::optional<RoomHand> locate(Controller& controller, XrSpace room, XrTime time) const;

    const Api& api_;
    XrSession session_;
    XrActionSet set_ = XR_NULL_HANDLE;
    std::array<XrAction, action_count> actions_{};
    PerHand<Controller> hands_;
};

}  // namespace lunge::app::xr
