#include "draw/framebuffer.hpp"

#include <algorithm>

#include "host/failure.hpp"

namespace lunge::app {

void check_framebuffer(Size size) {
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE) return;
    throw Failure("OpenGL cannot draw " + std::to_string(size.width) + " by " + std::to_string(size.height) +
                  " pixels");
}

void copy_colors(const Target& from, const Target& to) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from.framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to.framebuffer);
    glBlitFramebuffer(from.x, from.y, from.x + from.size.width, from.y + from.size.height, to.x, to.y,
                      to.x + to.size.width, to.y + to.size.height, GL_COLOR_BUFFER_BIT,
                      from.size == to.size ? GL_NEAREST : GL_LINEAR);
}

void Framebuffer::resize(Size size, int samples) {
    size_ = size;
    glBindFramebuffer(GL_FRAMEBUFFER, frame_.name());
    const auto attach = [&](const GlObject& buffer, GLenum format, GLenum point) {
        glBindRenderbuffer(GL_RENDERBUFFER, buffer.name());
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.width, size.height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, point, GL_RENDERBUFFER, buffer.name());
    };
    attach(color_, GL_RGBA8, GL_COLOR_ATTACHMENT0);
    attach(depth_, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
    check_framebuffer(size);
}

void Framebuffer::clear() const {
    glBindFramebuffer(GL_FRAMEBUFFER, frame_.name());
    glDepthMask(GL_TRUE);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

std::vector<unsigned char> Framebuffer::pixels() const {
    const std::ptrdiff_t row = std::ptrdiff_t{3} * size_.width;
    std::vector<unsigned char> rgb(static_cast<std::size_t>(row * size_.height));
    glBindFramebuffer(GL_READ_FRAMEBUFFER, frame_.name());
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, size_.width, size_.height, GL_RGB, GL_UNSIGNED_BYTE, rgb.data());
    for (std::ptrdiff_t y = 0; y < size_.height / 2; ++y) {
        std::swap_ranges(rgb.begin() + y * row, rgb.begin() + (y + 1) * row, rgb.end() - (y + 1) * row);
    }
    return rgb;
}

}  // namespace lunge::app
