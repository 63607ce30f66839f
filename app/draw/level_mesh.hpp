#pragma once

#include <vector>

#include "draw/gl.hpp"
#include "lunge/collide/triangle.hpp"

namespace lunge::app {

/// One rigid part of a level on the graphics card: its faces, and lines along its creases.
class LevelMesh {
public:
    /// `colors` has one for each triangle.
    LevelMesh(std::span<const Triangle> triangles, std::span<const Vec3> colors);

    void draw_faces() const { faces_.draw(GL_TRIANGLES); }
    void draw_creases() const { creases_.draw(GL_LINES); }

private:
    VertexArray faces_{{3, 3, 3}};
    VertexArray creases_{{3, 3, 3}};
};

}  // namespace lunge::app
