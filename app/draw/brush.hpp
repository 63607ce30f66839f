#pragma once

#include "draw/gl.hpp"
#include "draw/picture.hpp"

namespace lunge::app {

/// A program of the world that is in use, and what a draw call with it must know of its pass.
struct Brush {
    const Program& program;
    const Picture& picture;
    Vec3 origin;    ///< Positions are measured from here.
    int views = 1;  ///< Each thing is drawn once for each.
};

}  // namespace lunge::app
