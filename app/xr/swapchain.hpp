#pragma once

#include "draw/gl.hpp"
#include "draw/view.hpp"
#include "xr/graphics_binding.hpp"

namespace lunge::app::xr {

/// The textures through which one eye's pictures reach the compositor. Each call may throw `CallError`.
class Swapchain {
public:
    Swapchain(const Api& api, XrSession session, const GraphicsBinding& binding, Size size);

    /// Stretches a picture over the next texture. Returns false if the compositor would not give that up in time.
    bool fill(const Target& picture);

    [[nodiscard]] XrSwapchainSubImage whole() const { return {handle_, {{0, 0}, {size_.width, size_.height}}, 0}; }

private:
    void copy(const Target& picture, GLuint texture) const;

    const Api& api_;
    const GraphicsBinding& binding_;
    Size size_;
    GlObject framebuffer_{GlObject::Type::framebuffer};
    XrSwapchain handle_ = XR_NULL_HANDLE;
    std::vector<XrSwapchainImageOpenGLKHR> images_;
    std::optional<std::uint32_t> acquired_;
};

}  // namespace lunge::app::xr
