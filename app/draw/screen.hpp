#pragma once

#include <vector>

#include "draw/canvas.hpp"

namespace lunge::app {

/// What a frame is drawn on: first the world, and over that the canvas.
class Screen {
public:
    enum class Use { window, picture };

    explicit Screen(Use use) : use_(use) {}

    /// A low-quality screen draws the world with fewer pixels, and does not smooth it.
    void begin(Size size, bool low_quality = false);

    static bool renders_in_software();
    /// What the world is to be drawn at, which may be less than the screen.
    [[nodiscard]] Size world_size() const { return world_size_; }
    [[nodiscard]] Canvas& canvas() { return canvas_; }
    void finish();

    /// A finished picture's red, green and blue, from its top row down.
    [[nodiscard]] std::vector<unsigned char> pixels() const;

private:
    struct Target {
        GlObject frame{GlObject::Type::framebuffer};
        GlObject color{GlObject::Type::renderbuffer};
        GlObject depth{GlObject::Type::renderbuffer};

        void resize(Size size, int samples) const;
    };

    [[nodiscard]] GLuint final_frame() const { return use_ == Use::picture ? picture_.frame.name() : 0; }

    Use use_;
    bool low_quality_ = false;
    Size size_;
    Size world_size_;
    Target world_;
    Target picture_;
    Canvas canvas_;
};

}  // namespace lunge::app
