#include "draw/screen.hpp"

#include <algorithm>

#include "host/failure.hpp"

namespace lunge::app {
namespace {

constexpr int smoothing_samples = 4;

// A software renderer pays dearly for each pixel, so a low-quality world has no more rows than this.
constexpr int low_quality_height = 405;

}  // namespace

bool Screen::renders_in_software() {
    const std::string_view name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    return name.find("llvmpipe") != std::string_view::npos || name.find("softpipe") != std::string_view::npos;
}

void Screen::Target::resize(Size size, int samples) const {
    glBindFramebuffer(GL_FRAMEBUFFER, frame.name());
    const auto attach = [&](const GlObject& buffer, GLenum format, GLenum point) {
        glBindRenderbuffer(GL_RENDERBUFFER, buffer.name());
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.width, size.height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, point, GL_RENDERBUFFER, buffer.name());
    };
    attach(color, GL_RGBA8, GL_COLOR_ATTACHMENT0);
    attach(depth, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw Failure("OpenGL cannot draw " + std::to_string(size.width) + " by " + std::to_string(size.height) +
                      " pixels");
    }
}

void Screen::begin(Size size, bool low_quality) {
    if (std::exchange(low_quality_, low_quality) != low_quality || size != size_) {
        size_ = world_size_ = size;
        if (low_quality_ && size.height > low_quality_height) {
            world_size_ = {std::max(1, size.width * low_quality_height / size.height), low_quality_height};
        }
        world_.resize(world_size_, low_quality_ ? 0 : smoothing_samples);
        if (use_ == Use::picture) picture_.resize(size, 0);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, world_.frame.name());
    glViewport(0, 0, world_size_.width, world_size_.height);
    glDepthMask(GL_TRUE);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    canvas_.begin(size);
}

void Screen::finish() {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, final_frame());
    glBlitFramebuffer(0, 0, world_size_.width, world_size_.height, 0, 0, size_.width, size_.height, GL_COLOR_BUFFER_BIT,
                      world_size_ == size_ ? GL_NEAREST : GL_LINEAR);
    glBindFramebuffer(GL_FRAMEBUFFER, final_frame());
    glViewport(0, 0, size_.width, size_.height);
    canvas_.draw();
}

std::vector<unsigned char> Screen::pixels() const {
    const std::ptrdiff_t row = std::ptrdiff_t{3} * size_.width;
    std::vector<unsigned char> rgb(static_cast<std::size_t>(row * size_.height));
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, size_.width, size_.height, GL_RGB, GL_UNSIGNED_BYTE, rgb.data());
    for (std::ptrdiff_t y = 0; y < size_.height / 2; ++y) {
        std::swap_ranges(rgb.begin() + y * row, rgb.begin() + (y + 1) * row, rgb.end() - (y + 1) * row);
    }
    return rgb;
}

}  // namespace lunge::app
