#pragma once

#include <vector>

#include "draw/gl.hpp"
#include "draw/view.hpp"

namespace lunge::app {

/// Throws `Failure` if the bound framebuffer, which is of this size, cannot be drawn on.
void check_framebuffer(Size size);

/// Stretches one rectangle over another.
void copy_colors(const Target& from, const Target& to);

/// Colours and depths to draw on, off the screen.
class Framebuffer {
public:
    static constexpr int smoothing_samples = 4;

    /// With `samples` above 0 it smooths edges, and cannot be read. Throws `Failure`.
    void resize(Size size, int samples = 0);

    /// To black. It is then the bound one.
    void clear() const;

    /// All of it.
    [[nodiscard]] Target target() const { return {frame_.name(), size_}; }

    /// Stretches it over another. One with samples can only be copied to a `Framebuffer` of its own size.
    void copy_to(const Target& other) const { copy_colors(target(), other); }

    /// Its red, green and blue, from its top row down.
    [[nodiscard]] std::vector<unsigned char> pixels() const;

private:
    GlObject frame_{GlObject::Type::framebuffer};
    GlObject color_{GlObject::Type::renderbuffer};
    GlObject depth_{GlObject::Type::renderbuffer};
    Size size_;
};

}  // namespace lunge::app
