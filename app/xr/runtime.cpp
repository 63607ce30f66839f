#include "xr/runtime.hpp"

#include <algorithm>

#include "host/failure.hpp"
#include "xr/graphics_binding.hpp"

namespace lunge::app::xr {

Runtime::Runtime(PFN_xrGetInstanceProcAddr find) {
    try {
        connect(find);
    } catch (const CallError& error) {
        throw Failure(
            std::string(
                "no OpenXR runtime answers. Start one, such as SteamVR, Monado or WiVRn, and make it the active "
                "runtime or name its manifest in XR_RUNTIME_JSON; or play without --vr (") +
            error.what() + "; XR_LOADER_DEBUG=all tells more)");
    }
    try {
        find_headset();
    } catch (const CallError& error) {
        throw Failure(std::string("the OpenXR runtime has no headset. Connect one and switch it on, or play without "
                                  "--vr (") +
                      error.what() + ")");
    }
}

void Runtime::connect(PFN_xrGetInstanceProcAddr find) {
    const char* const opengl = XR_KHR_OPENGL_ENABLE_EXTENSION_NAME;
    const std::vector<XrExtensionProperties> extensions =
        Function<PFN_xrEnumerateInstanceExtensionProperties>({find}, "xrEnumerateInstanceExtensionProperties")
            .list(blank<XrExtensionProperties>(XR_TYPE_EXTENSION_PROPERTIES), nullptr);
    const auto is_opengl = [opengl](const XrExtensionProperties& one) {
        return std::string_view(one.extensionName) == opengl;
    };
    if (std::ranges::none_of(extensions, is_opengl)) {
        throw Failure(std::string("the active OpenXR runtime cannot show OpenGL, as it lacks ") + opengl +
                      ". Make one that can the active runtime, such as SteamVR, Monado or WiVRn");
    }

    auto info = blank<XrInstanceCreateInfo>(XR_TYPE_INSTANCE_CREATE_INFO);
    // Not the headers' own version, which an older runtime would refuse.
    info.applicationInfo = {"Lunge", 1, "Lunge", 1, XR_MAKE_VERSION(1, 0, 0)};
    info.enabledExtensionCount = 1;
    info.enabledExtensionNames = &opengl;
    Source source{find};
    Function<PFN_xrCreateInstance>(source, "xrCreateInstance")(&info, &source.instance);
    instance_ = {source.instance, Function<PFN_xrDestroyInstance>(source, "xrDestroyInstance").unchecked()};
    api_.emplace(Api{source});
}

void Runtime::find_headset() {
    auto info = blank<XrSystemGetInfo>(XR_TYPE_SYSTEM_GET_INFO);
    info.formFactor = XR_FORM_FACTOR_HEAD_MOUNTED_DISPLAY;
    api_->get_system(instance(), &info, &system_);

    const auto any_view = blank<XrViewConfigurationView>(XR_TYPE_VIEW_CONFIGURATION_VIEW);
    for (const XrViewConfigurationView& view : api_->enumerate_views.list(any_view, instance(), system_, two_eyes)) {
        eye_size_.width = std::max(eye_size_.width, static_cast<int>(view.recommendedImageRectWidth));
        eye_size_.height = std::max(eye_size_.height, static_cast<int>(view.recommendedImageRectHeight));
    }

    const auto modes = api_->enumerate_blend_modes.list(blend_mode_, instance(), system_, two_eyes);
    if (!modes.empty() && std::ranges::count(modes, blend_mode_) == 0) blend_mode_ = modes.front();

    auto needs = blank<XrGraphicsRequirementsOpenGLKHR>(XR_TYPE_GRAPHICS_REQUIREMENTS_OPENGL_KHR);
    Function<PFN_xrGetOpenGLGraphicsRequirementsKHR>(api_->source, "xrGetOpenGLGraphicsRequirementsKHR")(
        instance(), system_, &needs);
    least_opengl_ = std::max(least_opengl_, GlVersion{XR_VERSION_MAJOR(needs.minApiVersionSupported),
                                                      XR_VERSION_MINOR(needs.minApiVersionSupported)});
}

}  // namespace lunge::app::xr
