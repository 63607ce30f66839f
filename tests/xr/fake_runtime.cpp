#include "xr/fake_runtime.hpp"

namespace lunge::app::xr {
namespace {

using FakeFunctions = std::map<std::string, PFN_xrVoidFunction>;

FakeRuntime& fake() {
    return *FakeRuntime::self;
}

template <class Pointer>
struct Faked;

template <class... Parameters>
struct Faked<XrResult(XRAPI_PTR*)(Parameters...)> {
    template <class Body>
    static FakeFunctions::value_type as(const char* name, Body /*type*/) {
        static const std::string own_name = name;
        const auto function = +[](Parameters... arguments) {
            fake().calls.push_back(own_name);
            if (fake().results.contains(own_name)) return fake().results[own_name];
            if constexpr (std::is_void_v<std::invoke_result_t<Body, Parameters...>>) {
                Body{}(arguments...);
                return XR_SUCCESS;
            } else {
                return Body{}(arguments...);
            }
        };
        return {name, reinterpret_cast<PFN_xrVoidFunction>(function)};
    }
};
#define FAKE(name, ...) Faked<PFN_##name>::as(#name, __VA_ARGS__)

void switch_to(bool& flag, bool value) {
    if (std::exchange(flag, value) == value) throw std::logic_error(fake().calls.back() + " is out of order");
}

template <class Item>
void hand_over(const std::vector<Item>& all, std::uint32_t room, std::uint32_t* count, Item* items) {
    *count = static_cast<std::uint32_t>(all.size());
    if (room > 0) std::ranges::copy(all, items);
}

XrPath path_numbered(const std::string& text) {
    std::vector<std::string>& paths = fake().paths;
    if (std::ranges::count(paths, text) == 0) paths.push_back(text);
    return static_cast<XrPath>(std::ranges::find(paths, text) - paths.begin());
}

// Through the bindings that were suggested for the controller in use.
XrVector2f input_for(const XrActionStateGetInfo& info, XrBool32& is_active) {
    for (const XrActionSuggestedBinding& binding : fake().suggested[fake().profile]) {
        const std::string& path = fake().paths[binding.binding];
        is_active = binding.action == info.action && path.starts_with(fake().paths[info.subactionPath]) ? 1 : 0;
        if (is_active != 0) return fake().inputs[path];
    }
    return {};
}

FakeRuntime::Chain& chain_of(XrSwapchain handle) {
    return *reinterpret_cast<FakeRuntime::Chain*>(handle);
}

FakeFunctions instance_functions() {
    return {
        FAKE(xrEnumerateInstanceExtensionProperties,
             [](auto, auto room, auto* count, auto* items) {
                 auto only = blank<XrExtensionProperties>(XR_TYPE_EXTENSION_PROPERTIES);
                 fake().extension.copy(only.extensionName, sizeof only.extensionName);
                 hand_over({only}, room, count, items);
             }),
        FAKE(xrCreateInstance, [](auto, auto* made) { *made = reinterpret_cast<XrInstance>(&fake()); }),
        FAKE(xrDestroyInstance, [](auto...) {}),
        FAKE(xrGetSystem, [](auto...) {}),
        FAKE(xrEnumerateViewConfigurationViews,
             [](auto, auto, auto, auto room, auto* count, auto* items) {
                 auto view = blank<XrViewConfigurationView>(XR_TYPE_VIEW_CONFIGURATION_VIEW);
                 view.recommendedImageRectWidth = FakeRuntime::eye.width;
                 view.recommendedImageRectHeight = FakeRuntime::eye.height;
                 hand_over({view, view}, room, count, items);
             }),
        FAKE(xrEnumerateEnvironmentBlendModes,
             [](auto, auto, auto, auto... list) { hand_over({XR_ENVIRONMENT_BLEND_MODE_OPAQUE}, list...); }),
        FAKE(xrGetOpenGLGraphicsRequirementsKHR,
             [](auto, auto, auto* needs) { needs->minApiVersionSupported = XR_MAKE_VERSION(4, 1, 0); }),
        FAKE(xrStringToPath, [](auto, auto* text, auto* path) { *path = path_numbered(text); }),
        FAKE(xrPollEvent,
             [](auto, auto* event) {
                 if (fake().events.empty()) return XR_EVENT_UNAVAILABLE;
                 *event = fake().events.front();
                 fake().events.pop_front();
                 return XR_SUCCESS;
             }),
    };
}

FakeFunctions session_functions() {
    return {
        FAKE(xrCreateSession, [](auto, auto, auto* made) { *made = reinterpret_cast<XrSession>(&fake()); }),
        FAKE(xrDestroySession, [](auto...) {}),
        FAKE(xrBeginSession, [](auto...) { switch_to(fake().is_running, true); }),
        FAKE(xrEndSession, [](auto...) { switch_to(fake().is_running, false); }),
        FAKE(xrRequestExitSession,
             [](auto...) {
                 if (fake().lets_go) fake().enter({XR_SESSION_STATE_SYNCHRONIZED, XR_SESSION_STATE_STOPPING});
             }),
        FAKE(xrWaitFrame,
             [](auto, auto, auto* state) {
                 state->predictedDisplayTime = fake().time += FakeRuntime::period;
                 state->shouldRender = fake().should_render ? 1 : 0;
                 return fake().is_running ? XR_SUCCESS : XR_ERROR_SESSION_NOT_RUNNING;
             }),
        FAKE(xrBeginFrame, [](auto...) { switch_to(fake().is_in_a_frame, true); }),
        FAKE(xrEndFrame,
             [](auto, auto* info) {
                 switch_to(fake().is_in_a_frame, false);
                 fake().shown.clear();
                 if (info->layerCount == 0) return;
                 const auto* layer = reinterpret_cast<const XrCompositionLayerProjection*>(info->layers[0]);
                 fake().shown.assign(layer->views, layer->views + layer->viewCount);
             }),
    };
}

FakeFunctions space_functions() {
    return {
        FAKE(xrEnumerateReferenceSpaces, [](auto, auto... list) { hand_over(fake().reference_spaces, list...); }),
        FAKE(xrCreateReferenceSpace,
             [](auto, auto* info, auto* made) {
                 fake().spaces_made.push_back(*info);
                 fake().spaces.push_back({false, {{0, 0.6F, 0, 0.8F}, {0.1F, 1.7F, 0.3F}}});
                 *made = reinterpret_cast<XrSpace>(&fake().spaces.back());
             }),
        FAKE(xrCreateActionSpace,
             [](auto, auto* info, auto* made) {
                 const float x = fake().paths[info->subactionPath].ends_with("left") ? -0.3F : 0.4F;
                 const float z = *reinterpret_cast<std::string*>(info->action) == "aim" ? -0.7F : -0.5F;
                 fake().spaces.push_back({true, {{0.6F, 0, 0, 0.8F}, {x, 1.1F, z}}});
                 *made = reinterpret_cast<XrSpace>(&fake().spaces.back());
             }),
        FAKE(xrLocateSpace,
             [](auto handle, auto, auto time, auto* location) {
                 const auto& space = *reinterpret_cast<FakeRuntime::Space*>(handle);
                 fake().located_at.push_back(time);
                 location->pose = space.pose;
                 location->locationFlags = space.is_a_hand ? fake().hand_flags : 0xF;
                 if (auto* velocity = static_cast<XrSpaceVelocity*>(location->next))
                     *velocity = {velocity->type, nullptr, fake().velocity_flags, {1, 3, -7}, {5, -2, 9}};
             }),
        FAKE(xrLocateViews,
             [](auto, auto* info, auto* state, auto, auto* count, auto* views) {
                 fake().located_at.push_back(info->displayTime);
                 state->viewStateFlags = fake().view_flags;
                 *count = 2;
                 views[0] = {XR_TYPE_VIEW, nullptr, {{0, 0, 0, 1}, {-0.03F, 1.7F, 0}}, {-0.9F, 0.7F, 0.8F, -0.6F}};
                 views[1] = {XR_TYPE_VIEW, nullptr, {{0, 0, 0, 1}, {0.03F, 1.7F, 0}}, {-0.7F, 0.9F, 0.8F, -0.6F}};
             }),
    };
}

FakeFunctions swapchain_functions() {
    return {
        FAKE(xrEnumerateSwapchainFormats, [](auto, auto... list) { hand_over(fake().formats, list...); }),
        FAKE(xrCreateSwapchain,
             [](auto, auto* info, auto* made) {
                 glBindTexture(GL_TEXTURE_2D, fake().chains.emplace_back().texture.name());
                 glTexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(info->format), static_cast<GLsizei>(info->width),
                              static_cast<GLsizei>(info->height), 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
                 *made = reinterpret_cast<XrSwapchain>(&fake().chains.back());
             }),
        FAKE(xrEnumerateSwapchainImages,
             [](auto chain, auto room, auto* count, auto* images) {
                 *count = 1;
                 if (room > 0)
                     reinterpret_cast<XrSwapchainImageOpenGLKHR*>(images)->image = chain_of(chain).texture.name();
             }),
        FAKE(xrAcquireSwapchainImage, [](auto chain, auto...) { switch_to(chain_of(chain).is_acquired, true); }),
        FAKE(xrWaitSwapchainImage, [](auto...) {}),
        FAKE(xrReleaseSwapchainImage, [](auto chain, auto) { switch_to(chain_of(chain).is_acquired, false); }),
    };
}

FakeFunctions action_functions() {
    return {
        FAKE(xrCreateActionSet, [](auto...) {}),
        FAKE(xrCreateAction,
             [](auto, auto* info, auto* made) {
                 *made = reinterpret_cast<XrAction>(&fake().actions.emplace_back(info->actionName));
             }),
        FAKE(xrSuggestInteractionProfileBindings,
             [](auto, auto* info) {
                 fake().suggested[fake().paths[info->interactionProfile]].assign(
                     info->suggestedBindings, info->suggestedBindings + info->countSuggestedBindings);
             }),
        FAKE(xrAttachSessionActionSets, [](auto...) {}),
        FAKE(xrGetCurrentInteractionProfile,
             [](auto, auto, auto* state) { state->interactionProfile = path_numbered(fake().profile); }),
        FAKE(xrSyncActions, [](auto...) {}),
        FAKE(xrGetActionStateBoolean,
             [](auto, auto* info, auto* state) {
                 state->currentState = input_for(*info, state->isActive).x > 0 ? 1 : 0;
             }),
        FAKE(xrGetActionStateFloat,
             [](auto, auto* info, auto* state) { state->currentState = input_for(*info, state->isActive).x; }),
        FAKE(xrGetActionStateVector2f,
             [](auto, auto* info, auto* state) { state->currentState = input_for(*info, state->isActive); }),
        FAKE(xrApplyHapticFeedback,
             [](auto, auto* info, auto* vibration) {
                 fake().vibrations.emplace_back(fake().paths[info->subactionPath],
                                                *reinterpret_cast<const XrHapticVibration*>(vibration));
             }),
    };
}
#undef FAKE

}  // namespace

XrResult FakeRuntime::find(XrInstance /*instance*/, const char* name, PFN_xrVoidFunction* function) {
    static const std::array groups{instance_functions(), session_functions(), space_functions(), swapchain_functions(),
                                   action_functions()};
    *function = nullptr;
    for (const FakeFunctions& group : groups) {
        if (group.contains(name)) *function = group.at(name);
    }
    return *function != nullptr ? XR_SUCCESS : XR_ERROR_FUNCTION_UNSUPPORTED;
}

}  // namespace lunge::app::xr
