#include "xr/swapchain.hpp"

#include <algorithm>

#include "host/failure.hpp"

namespace lunge::app::xr {
namespace {

// Our pictures are already encoded for a display. A compositor takes any other format for linear light, and would
// encode them a second time.
std::int64_t srgb_format(const Api& api, XrSession session) {
    const std::vector<std::int64_t> formats = api.enumerate_formats.list(std::int64_t{}, session);
    for (const std::int64_t format : {GL_SRGB8_ALPHA8, GL_SRGB8}) {
        if (std::ranges::count(formats, format) > 0) return format;
    }
    throw Failure(
        "the OpenXR runtime takes no sRGB pictures from OpenGL. Update it, or make another the active runtime");
}

}  // namespace

Swapchain::Swapchain(const Api& api, XrSession session, const GraphicsBinding& binding, Size size)
    : api_(api), binding_(binding), size_(size) {
    auto info = blank<XrSwapchainCreateInfo>(XR_TYPE_SWAPCHAIN_CREATE_INFO);
    info.usageFlags = XR_SWAPCHAIN_USAGE_COLOR_ATTACHMENT_BIT | XR_SWAPCHAIN_USAGE_SAMPLED_BIT;
    info.format = srgb_format(api, session);
    info.width = static_cast<std::uint32_t>(size.width);
    info.height = static_cast<std::uint32_t>(size.height);
    info.sampleCount = info.faceCount = info.arraySize = info.mipCount = 1;
    api.create_swapchain(session, &info, &handle_);

    std::uint32_t count = 0;
    api.enumerate_images(handle_, 0, &count, nullptr);
    images_.assign(count, blank<XrSwapchainImageOpenGLKHR>(XR_TYPE_SWAPCHAIN_IMAGE_OPENGL_KHR));
    api.enumerate_images(handle_, count, &count, reinterpret_cast<XrSwapchainImageBaseHeader*>(images_.data()));
    binding_.restore();
}

bool Swapchain::fill(const Target& picture) {
    if (!acquired_) {
        const auto acquire = blank<XrSwapchainImageAcquireInfo>(XR_TYPE_SWAPCHAIN_IMAGE_ACQUIRE_INFO);
        api_.acquire_image(handle_, &acquire, &acquired_.emplace());
    }
    // A texture that is late stays acquired, and the next frame waits for it again.
    const XrSwapchainImageWaitInfo wait{XR_TYPE_SWAPCHAIN_IMAGE_WAIT_INFO, nullptr, one_second};
    if (api_.wait_image(handle_, &wait) == XR_TIMEOUT_EXPIRED) return false;
    binding_.restore();
    copy(picture, images_.at(*acquired_).image);
    acquired_.reset();
    const auto release = blank<XrSwapchainImageReleaseInfo>(XR_TYPE_SWAPCHAIN_IMAGE_RELEASE_INFO);
    api_.release_image(handle_, &release);
    return true;
}

void Swapchain::copy(const Target& picture, GLuint texture) const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, picture.framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer_.name());
    glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    glDisable(GL_FRAMEBUFFER_SRGB);  // so the bytes are copied as they are
    glDisable(GL_SCISSOR_TEST);
    glBlitFramebuffer(picture.x, picture.y, picture.x + picture.size.width, picture.y + picture.size.height, 0, 0,
                      size_.width, size_.height, GL_COLOR_BUFFER_BIT, picture.size == size_ ? GL_NEAREST : GL_LINEAR);
    glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, 0, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

}  // namespace lunge::app::xr
