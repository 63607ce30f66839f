#pragma once

#include <optional>
#include <vector>

#include "draw/gl.hpp"
#include "lunge/collide/triangle.hpp"

namespace lunge::app {

struct Paint {
    Vec3 color;
    float glow = 0;  ///< Under 0, the triangle is not drawn.
};

/// Lines along the edges where faces meet at an angle. `paints` has one for each triangle.
VertexArray creases_of(std::span<const Triangle> triangles, std::span<const Paint> paints);

/// One rigid part of a level on the graphics card: its faces, lines along its creases, and any ice and belts.
class LevelMesh {
public:
    /// `paints` has one for each triangle.
    LevelMesh(std::span<const Triangle> triangles, std::span<const Paint> paints, std::optional<VertexArray> coats);

    void draw_faces(int views) const { faces_.draw(GL_TRIANGLES, views); }
    void draw_creases(int views) const { creases_.draw(GL_LINES, views); }
    void draw_coats(int views) const {
        if (coats_) coats_->draw(GL_TRIANGLES, views);
    }

private:
    VertexArray faces_{{3, 3, 4}};
    VertexArray creases_;
    std::optional<VertexArray> coats_;
};

}  // namespace lunge::app
