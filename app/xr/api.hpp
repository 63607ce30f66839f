#pragma once

#define XR_NO_PROTOTYPES  // nothing links to the loader
#include <openxr/openxr.h>

#include <memory>
#include <optional>
#include <stdexcept>
#include <vector>

#include "lunge/vr/poses.hpp"

// OpenXR's functions, found at run time, with failures as exceptions.

namespace lunge::app::xr {

/// Its message names the function and the result.
class CallError : public std::runtime_error {
public:
    CallError(const char* function, XrResult failed);

    XrResult result;
};

/// Where functions come from. The few that need no instance are found with none.
struct Source {
    PFN_xrGetInstanceProcAddr find = nullptr;
    XrInstance instance = XR_NULL_HANDLE;
};

template <class Pointer>
class Function;

template <class... Parameters>
class Function<XrResult(XRAPI_PTR*)(Parameters...)> {
public:
    Function(const Source& source, const char* name) : name_(name) {
        PFN_xrVoidFunction found = nullptr;
        const XrResult result = source.find(source.instance, name, &found);
        if (found == nullptr) throw CallError(name, result);
        pointer_ = reinterpret_cast<decltype(pointer_)>(found);
    }

    /// Throws `CallError` for a failure, and for the one success that says the session is as good as lost.
    XrResult operator()(Parameters... arguments) const {
        const XrResult result = pointer_(arguments...);
        if (XR_FAILED(result) || result == XR_SESSION_LOSS_PENDING) throw CallError(name_, result);
        return result;
    }

    /// For a function that fills an array: its last three parameters are left out, and each item starts as `item`.
    template <class Item, class... Leading>
    std::vector<Item> list(const Item& item, Leading... leading) const {
        std::uint32_t count = 0;
        (*this)(leading..., 0, &count, nullptr);
        std::vector<Item> items(count, item);
        (*this)(leading..., count, &count, items.data());
        items.resize(count, item);
        return items;
    }

    [[nodiscard]] auto unchecked() const { return pointer_; }

private:
    const char* name_;
    XrResult(XRAPI_PTR* pointer_)(Parameters...) = nullptr;
};

/// A handle that is destroyed with this. OpenXR destroys its children with it, so they need no owners.
template <class Handle>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, XrResult(XRAPI_PTR*)(Handle)>;

struct Api {
    Source source;

    Function<PFN_xrPollEvent> poll_event{source, "xrPollEvent"};
    Function<PFN_xrStringToPath> string_to_path{source, "xrStringToPath"};
    Function<PFN_xrGetSystem> get_system{source, "xrGetSystem"};
    Function<PFN_xrEnumerateViewConfigurationViews> enumerate_views{source, "xrEnumerateViewConfigurationViews"};
    Function<PFN_xrEnumerateEnvironmentBlendModes> enumerate_blend_modes{source, "xrEnumerateEnvironmentBlendModes"};

    Function<PFN_xrCreateSession> create_session{source, "xrCreateSession"};
    Function<PFN_xrDestroySession> destroy_session{source, "xrDestroySession"};
    Function<PFN_xrBeginSession> begin_session{source, "xrBeginSession"};
    Function<PFN_xrEndSession> end_session{source, "xrEndSession"};
    Function<PFN_xrRequestExitSession> request_exit_session{source, "xrRequestExitSession"};
    Function<PFN_xrWaitFrame> wait_frame{source, "xrWaitFrame"};
    Function<PFN_xrBeginFrame> begin_frame{source, "xrBeginFrame"};
    Function<PFN_xrEndFrame> end_frame{source, "xrEndFrame"};

    Function<PFN_xrEnumerateReferenceSpaces> enumerate_reference_spaces{source, "xrEnumerateReferenceSpaces"};
    Function<PFN_xrCreateReferenceSpace> create_reference_space{source, "xrCreateReferenceSpace"};
    Function<PFN_xrLocateSpace> locate_space{source, "xrLocateSpace"};
    Function<PFN_xrLocateViews> locate_views{source, "xrLocateViews"};

    Function<PFN_xrEnumerateSwapchainFormats> enumerate_formats{source, "xrEnumerateSwapchainFormats"};
    Function<PFN_xrCreateSwapchain> create_swapchain{source, "xrCreateSwapchain"};
    Function<PFN_xrEnumerateSwapchainImages> enumerate_images{source, "xrEnumerateSwapchainImages"};
    Function<PFN_xrAcquireSwapchainImage> acquire_image{source, "xrAcquireSwapchainImage"};
    Function<PFN_xrWaitSwapchainImage> wait_image{source, "xrWaitSwapchainImage"};
    Function<PFN_xrReleaseSwapchainImage> release_image{source, "xrReleaseSwapchainImage"};

    Function<PFN_xrCreateActionSet> create_action_set{source, "xrCreateActionSet"};
    Function<PFN_xrCreateAction> create_action{source, "xrCreateAction"};
    Function<PFN_xrCreateActionSpace> create_action_space{source, "xrCreateActionSpace"};
    Function<PFN_xrSuggestInteractionProfileBindings> suggest_bindings{source, "xrSuggestInteractionProfileBindings"};
    Function<PFN_xrAttachSessionActionSets> attach_action_sets{source, "xrAttachSessionActionSets"};
    Function<PFN_xrGetCurrentInteractionProfile> get_profile{source, "xrGetCurrentInteractionProfile"};
    Function<PFN_xrSyncActions> sync_actions{source, "xrSyncActions"};
    Function<PFN_xrGetActionStateBoolean> get_boolean{source, "xrGetActionStateBoolean"};
    Function<PFN_xrGetActionStateFloat> get_float{source, "xrGetActionStateFloat"};
    Function<PFN_xrGetActionStateVector2f> get_vector{source, "xrGetActionStateVector2f"};
    Function<PFN_xrApplyHapticFeedback> apply_haptics{source, "xrApplyHapticFeedback"};
};

/// One of OpenXR's structs, with nothing set but its type.
template <class Struct>
Struct blank(XrStructureType type) {
    Struct made{};
    made.type = type;
    return made;
}

inline constexpr XrViewConfigurationType two_eyes = XR_VIEW_CONFIGURATION_TYPE_PRIMARY_STEREO;
inline constexpr XrPosef no_offset{{0, 0, 0, 1}, {0, 0, 0}};
inline constexpr XrDuration one_second = 1'000'000'000;

inline Vec3 from_xr(const XrVector3f& vector) {
    return {vector.x, vector.y, vector.z};
}

inline TrackedPose from_xr(const XrPosef& pose) {
    return {from_xr(pose.position), {pose.orientation.x, pose.orientation.y, pose.orientation.z, pose.orientation.w}};
}

/// None unless both its position and its orientation are valid.
std::optional<TrackedPose> pose_of(const XrSpaceLocation& location);

}  // namespace lunge::app::xr
