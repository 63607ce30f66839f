#pragma once

#include "draw/canvas.hpp"

namespace lunge::app {

/// A canvas that is drawn into a texture, for `Panel`s to show parts of. It is clear where nothing is drawn.
class Sheet {
public:
    /// Its canvas is `size / pixels_per_unit` units across. Throws `Failure`.
    explicit Sheet(Size size, float pixels_per_unit = 1);

    /// Empties the canvas. Panels show what was there until `finish`.
    Canvas& begin();
    [[nodiscard]] Canvas& canvas() { return canvas_; }
    /// It takes one draw call, or none if the canvas is as it was last time. So keep what changes in every frame on a
    /// small sheet, or show it by a panel's size and colour.
    void finish();

    /// All of it, in the canvas's units.
    [[nodiscard]] Rect whole() const { return {0, 0, canvas_.width(), canvas_.height()}; }

    /// Its colours are a screen's, multiplied by their opacity.
    void bind() const { glBindTexture(GL_TEXTURE_2D, texture_.name()); }

private:
    Size size_;
    float pixels_per_unit_;
    Canvas canvas_{Canvas::Runs::together};
    GlObject texture_{GlObject::Type::texture};
    GlObject frame_{GlObject::Type::framebuffer};
    std::optional<std::size_t> drawn_;  ///< The fingerprint of what the texture holds.
};

}  // namespace lunge::app
