#pragma once

#include <gmock/gmock.h>  // before Xlib, whose macros would break it

#include <algorithm>
#include <cstring>
#include <deque>
#include <map>
#include <string>

#include "xr/session.hpp"

namespace lunge::app::xr {

/// An OpenXR runtime that does what a test tells it, for the states and faults that no real one gives on demand. It
/// throws `std::logic_error` at a call that is out of order. Only one may live at a time, with an OpenGL context.
struct FakeRuntime {
    static constexpr Size eye{6, 4};
    static constexpr XrDuration period = 11'111'111;
    static inline FakeRuntime* self = nullptr;

    FakeRuntime() { self = this; }
    FakeRuntime(const FakeRuntime&) = delete;
    FakeRuntime& operator=(const FakeRuntime&) = delete;
    ~FakeRuntime() { self = nullptr; }

    static XrResult XRAPI_CALL find(XrInstance instance, const char* name, PFN_xrVoidFunction* function);

    template <class Event>
    void post(const Event& event) {
        std::memcpy(&events.emplace_back(), &event, sizeof event);
    }
    void enter(std::initializer_list<XrSessionState> states) {
        for (const XrSessionState state : states)
            post(XrEventDataSessionStateChanged{XR_TYPE_EVENT_DATA_SESSION_STATE_CHANGED, nullptr, {}, state, time});
    }
    void plug_in(const char* controller) {
        profile = controller;
        post(blank<XrEventDataInteractionProfileChanged>(XR_TYPE_EVENT_DATA_INTERACTION_PROFILE_CHANGED));
    }
    [[nodiscard]] std::ptrdiff_t count(const char* function) const { return std::ranges::count(calls, function); }

    // What it says.
    std::string extension = XR_KHR_OPENGL_ENABLE_EXTENSION_NAME;
    std::vector<XrReferenceSpaceType> reference_spaces{XR_REFERENCE_SPACE_TYPE_LOCAL, XR_REFERENCE_SPACE_TYPE_STAGE};
    std::vector<std::int64_t> formats{GL_RGBA16F, GL_RGBA8, GL_SRGB8_ALPHA8};
    std::map<std::string, XrResult> results;  ///< A function that is named here does nothing else.
    std::deque<XrEventDataBuffer> events;
    XrTime time = 7 * one_second;
    bool should_render = true;
    bool lets_go = true;  ///< Whether it stops the session when asked.
    XrViewStateFlags view_flags = XR_VIEW_STATE_POSITION_VALID_BIT | XR_VIEW_STATE_ORIENTATION_VALID_BIT;
    XrSpaceLocationFlags hand_flags = 0xF;
    XrSpaceVelocityFlags velocity_flags = 0;
    std::string profile;
    std::map<std::string, XrVector2f> inputs;  ///< By their whole paths.

    // What it was told.
    std::vector<std::string> calls;
    std::vector<XrTime> located_at;
    std::vector<XrReferenceSpaceCreateInfo> spaces_made;
    std::map<std::string, std::vector<XrActionSuggestedBinding>> suggested;
    std::vector<XrCompositionLayerProjectionView> shown;  ///< By the last frame.
    std::vector<std::pair<std::string, XrHapticVibration>> vibrations;

    struct Chain {
        GlObject texture{GlObject::Type::texture};
        bool is_acquired = false;
    };
    struct Space {
        bool is_a_hand = false;
        XrPosef pose = no_offset;
    };
    std::deque<Chain> chains;
    std::deque<Space> spaces;
    std::deque<std::string> actions;
    std::vector<std::string> paths{""};
    bool is_running = false;
    bool is_in_a_frame = false;
};

}  // namespace lunge::app::xr
