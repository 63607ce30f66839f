#pragma once

#include "draw/window.hpp"
#include "xr/api.hpp"

namespace lunge::app::xr {

/// The connection to a runtime (an OpenXR instance), and what it says of its headset. It needs no window.
class Runtime {
public:
    /// Throws `Failure`, which says what to do, if there is no runtime, no headset, or no OpenGL for it.
    explicit Runtime(PFN_xrGetInstanceProcAddr find);

    [[nodiscard]] const Api& api() const { return *api_; }
    [[nodiscard]] XrInstance instance() const { return instance_.get(); }
    [[nodiscard]] XrSystemId system() const { return system_; }
    [[nodiscard]] GlVersion least_opengl() const { return least_opengl_; }
    [[nodiscard]] Size eye_size() const { return eye_size_; }
    [[nodiscard]] XrEnvironmentBlendMode blend_mode() const { return blend_mode_; }

private:
    void connect(PFN_xrGetInstanceProcAddr find);
    void find_headset();

    Owned<XrInstance> instance_{nullptr, nullptr};
    std::optional<Api> api_;
    XrSystemId system_ = XR_NULL_SYSTEM_ID;
    GlVersion least_opengl_;
    Size eye_size_;
    XrEnvironmentBlendMode blend_mode_ = XR_ENVIRONMENT_BLEND_MODE_OPAQUE;
};

}  // namespace lunge::app::xr
