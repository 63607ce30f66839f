#pragma once

#include <array>
#include <cstdlib>

#include "xr/api.hpp"

// All that differs between platforms: the loader's name, and how a runtime is handed an OpenGL context.

#define XR_USE_GRAPHICS_API_OPENGL
#ifdef _WIN32
#define XR_USE_PLATFORM_WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <epoxy/wgl.h>
#include <unknwn.h>
#else
#define XR_USE_PLATFORM_XLIB
#include <epoxy/glx.h>
#endif
#include <openxr/openxr_platform.h>

namespace lunge::app::xr {

struct GraphicsBinding {
    /// Of the context that is current.
    static GraphicsBinding current();

    /// Makes that context current again. A runtime may leave one of its own so, after any call that draws.
    void restore() const;

#ifdef _WIN32
    XrGraphicsBindingOpenGLWin32KHR native{};
#else
    XrGraphicsBindingOpenGLXlibKHR native{};
#endif
};

#ifdef _WIN32

inline constexpr const char* loader_file = "openxr_loader.dll";

inline GraphicsBinding GraphicsBinding::current() {
    return {{XR_TYPE_GRAPHICS_BINDING_OPENGL_WIN32_KHR, nullptr, wglGetCurrentDC(), wglGetCurrentContext()}};
}

inline void GraphicsBinding::restore() const {
    if (native.hGLRC != nullptr && wglGetCurrentContext() != native.hGLRC) wglMakeCurrent(native.hDC, native.hGLRC);
}

#else

inline constexpr const char* loader_file = "libopenxr_loader.so.1";

inline GraphicsBinding GraphicsBinding::current() {
    auto binding = blank<XrGraphicsBindingOpenGLXlibKHR>(XR_TYPE_GRAPHICS_BINDING_OPENGL_XLIB_KHR);
    binding.xDisplay = glXGetCurrentDisplay();
    binding.glxDrawable = glXGetCurrentDrawable();
    binding.glxContext = glXGetCurrentContext();

    int screen = 0;
    int wanted = 0;
    glXQueryContext(binding.xDisplay, binding.glxContext, GLX_SCREEN, &screen);
    glXQueryContext(binding.xDisplay, binding.glxContext, GLX_FBCONFIG_ID, &wanted);
    const std::array<int, 3> attributes{GLX_FBCONFIG_ID, wanted, 0};
    int count = 0;
    // XFree is free, and to call it would link the program to Xlib.
    const std::unique_ptr<GLXFBConfig, void (*)(void*)> configs(
        glXChooseFBConfig(binding.xDisplay, screen, attributes.data(), &count), std::free);
    if (count > 0) {
        int visual = 0;
        binding.glxFBConfig = *configs;
        glXGetFBConfigAttrib(binding.xDisplay, binding.glxFBConfig, GLX_VISUAL_ID, &visual);
        binding.visualid = static_cast<std::uint32_t>(visual);
    }
    return {binding};
}

inline void GraphicsBinding::restore() const {
    if (native.glxContext != nullptr && glXGetCurrentContext() != native.glxContext)
        glXMakeCurrent(native.xDisplay, native.glxDrawable, native.glxContext);
}

#endif

}  // namespace lunge::app::xr
