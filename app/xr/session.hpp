#pragma once

#include "xr/controllers.hpp"
#include "xr/open_headset.hpp"
#include "xr/runtime.hpp"
#include "xr/swapchain.hpp"

namespace lunge::app::xr {

/// An OpenXR session: its states, and its frames. Once it is made, any failure of the runtime makes it `lost`.
class Session final : public Device {
public:
    /// The binding's context must be current, and must outlive this. Throws `Failure`.
    Session(std::unique_ptr<Runtime> runtime, const GraphicsBinding& binding);
    /// Asks the runtime to end the session, and gives it a few frames to do so.
    ~Session() override;

    [[nodiscard]] Size eye_size() const override { return runtime_->eye_size(); }
    HeadsetFrame begin_frame() override;
    void end_frame(std::optional<Target> both_eyes) override;
    void vibrate(Hand hand, float strength, float seconds) override;
    [[nodiscard]] std::optional<std::string> loss() const override { return loss_; }

private:
    /// A frame that has begun.
    struct OpenFrame {
        XrTime time = 0;
        std::optional<std::array<XrView, 2>> views{};  ///< With none, it shows nothing.
    };

    template <class Work>
    void unless_lost(Work work);

    void create();
    [[nodiscard]] XrSpace create_space(XrReferenceSpaceType type, const XrPosef& origin) const;
    void take_events();
    void enter(XrSessionState state);
    [[nodiscard]] HeadsetFrame::State state() const;
    void open_frame(HeadsetFrame& frame);
    [[nodiscard]] std::optional<std::array<XrView, 2>> locate_views(XrTime time) const;
    void submit(const OpenFrame& frame, const std::optional<Target>& both_eyes);

    std::unique_ptr<Runtime> runtime_;
    const Api& api_;
    GraphicsBinding binding_;
    Owned<XrSession> handle_{nullptr, nullptr};
    XrSpace room_ = XR_NULL_HANDLE;
    XrSpace head_ = XR_NULL_HANDLE;
    std::optional<Controllers> controllers_;
    std::vector<Swapchain> swapchains_;  ///< Left and right.

    XrSessionState state_ = XR_SESSION_STATE_UNKNOWN;
    bool is_running_ = false;
    bool has_lost_focus_ = false;  ///< Since the last frame, even if it has come back.
    std::optional<OpenFrame> open_;
    double seconds_ = 0;             ///< The last frame's time, which stands while there are none.
    std::vector<XrTime> recenters_;  ///< Those still to come.
    std::optional<std::string> loss_;
};

}  // namespace lunge::app::xr
