#pragma once

#include "draw/level_mesh.hpp"
#include "draw/picture.hpp"
#include "draw/size.hpp"
#include "lunge/io/scene.hpp"

namespace lunge::app {

/// A screen colour as linear light.
inline Vec3 light_of(const Color& color) {
    return {color[0] * color[0], color[1] * color[1], color[2] * color[2]};
}

/// Draws pictures of one level, in its scene's style.
class Renderer {
public:
    Renderer(const Level& level, const Appearance& appearance);

    void draw(const Picture& picture, Size size);

private:
    struct Uniforms;

    void draw_level(const Program& program, const Picture& picture, void (LevelMesh::*draw_part)() const) const;
    void draw_blocks(std::span<const Block> blocks);
    void draw_glows(const Picture& picture, const Uniforms& uniforms);

    bool dark_;
    float cloud_level_ = -30;
    std::vector<LevelMesh> meshes_;  ///< The fixed geometry, the platforms, the shapes, and the unit box.
    std::size_t first_shape_ = 0;
    Program depth_;
    Program level_;
    Program crease_;
    Program block_;
    Program spark_;
    Program front_;
    Program sky_;
    GlObject no_vertices_{GlObject::Type::vertex_array};
    VertexArray blocks_{{3, 3, 3, 3, 4, 1}, VertexArray::Step::per_instance};
    VertexArray sparks_{{4, 3}, VertexArray::Step::per_instance};
    VertexArray fronts_{{4, 4}, VertexArray::Step::per_instance};
};

}  // namespace lunge::app
