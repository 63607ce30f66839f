#include "xr/open_headset.hpp"

#include "host/failure.hpp"

#ifdef LUNGE_NO_OPENXR

lunge::app::xr::Equipment lunge::app::xr::open_headset() {
    throw Failure(
        "--vr needs OpenXR, and this program was built without it. Install OpenXR's headers (libopenxr-dev on Debian), "
        "and build it again with -DLUNGE_OPENXR=ON");
}

#else

#include "xr/session.hpp"

namespace lunge::app::xr {
namespace {

// It is never unloaded, as a runtime may leave threads running.
PFN_xrGetInstanceProcAddr open_loader() {
    // The loader would print lines of its own before each of our messages. A user's own choice stands.
    SDL_setenv("XR_LOADER_DEBUG", "none", 0);
    void* const loader = SDL_LoadObject(loader_file);
    void* const entry = loader != nullptr ? SDL_LoadFunction(loader, "xrGetInstanceProcAddr") : nullptr;
    if (entry == nullptr) {
        throw Failure(std::string("--vr needs the OpenXR loader, and ") + loader_file +
                      " cannot be opened. Install it (libopenxr-loader1 on Debian), or play without --vr");
    }
    return reinterpret_cast<PFN_xrGetInstanceProcAddr>(entry);
}

}  // namespace

Equipment open_headset() {
    auto runtime = std::make_unique<Runtime>(open_loader());
    Equipment equipment;
    try {
        equipment.window = std::make_unique<Window>(Window::Use::mirror, runtime->least_opengl());
    } catch (const Failure& failure) {
        throw Failure(std::string("OpenXR draws through a window on the desktop, but ") + failure.what());
    }
    equipment.headset = std::make_unique<Session>(std::move(runtime), GraphicsBinding::current());
    return equipment;
}

}  // namespace lunge::app::xr

#endif
