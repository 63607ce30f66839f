#pragma once

#include "draw/art_renderer.hpp"
#include "draw/level_paint.hpp"
#include "draw/picture.hpp"
#include "draw/scenery_renderer.hpp"
#include "draw/shadow_map.hpp"
#include "draw/size.hpp"
#include "lunge/io/scene.hpp"

namespace lunge::app {

/// Draws pictures of one level, in its scene's style.
class Renderer {
public:
    Renderer(const Level& level, const Appearance& appearance, bool is_2d, bool low_quality);

    /// Null in 3D.
    [[nodiscard]] const ArtRenderer* art() const { return art_ ? &*art_ : nullptr; }

    /// Of images that could not be read.
    [[nodiscard]] std::span<const Error> warnings() const { return art_ ? art_->warnings() : scenery_.warnings(); }

    void draw(const Picture& picture, Size size);

private:
    struct Uniforms;

    [[nodiscard]] bool casts_shadows() const;
    [[nodiscard]] Program world_program(const char* vertex, const char* fragment) const;

    void draw_level(const Program& program, const Picture& picture, void (LevelMesh::*draw_part)() const) const;
    void draw_depths(const Picture& picture, const Uniforms& uniforms) const;
    void draw_blocks(std::span<const Block> blocks);
    void draw_figures(const Picture& picture, const Uniforms& uniforms);
    void draw_sky(const Uniforms& uniforms) const;
    void draw_ghosts(const Picture& picture, const Uniforms& uniforms);
    void draw_side_on(const Picture& picture, const Uniforms& uniforms, Size size);
    void draw_shadows(const Picture& picture, Uniforms uniforms);
    void draw_glows(const Picture& picture, const Uniforms& uniforms);

    std::optional<Appearance::Style> style_;  ///< None in 2D.
    bool low_quality_;
    bool dark_;
    Vec3 main_light_;
    float lowest_ = 0;
    Vec3 backdrop_{0.16F, 0.27F, 0.46F};
    std::optional<ArtRenderer> art_;
    SceneryRenderer scenery_;
    std::optional<ShadowMap> shadows_;
    std::vector<LevelMesh> meshes_;  ///< The fixed geometry, the platforms, the shapes, and the unit box.
    std::size_t first_shape_ = 0;
    Program depth_;
    Program block_depth_;
    Program scenery_depth_;
    Program scenery_faces_;
    Program level_;
    Program crease_;
    Program block_;
    Program spark_;
    Program front_;
    Program sky_;
    std::optional<Program> rig_depth_;  ///< These are made when a picture first has a rig.
    std::optional<Program> rig_faces_;
    GlObject no_vertices_{GlObject::Type::vertex_array};
    VertexArray blocks_{{3, 3, 3, 3, 4, 1}, VertexArray::Step::per_instance};
    VertexArray sparks_{{4, 3}, VertexArray::Step::per_instance};
    VertexArray fronts_{{4, 4}, VertexArray::Step::per_instance};
};

}  // namespace lunge::app
