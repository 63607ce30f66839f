#pragma once

#include "draw/art_renderer.hpp"
#include "draw/level_paint.hpp"
#include "draw/panel_renderer.hpp"
#include "draw/rig_renderer.hpp"
#include "draw/shadow_map.hpp"
#include "draw/world_shaders.hpp"
#include "lunge/io/scene.hpp"

namespace lunge::app {

/// Draws pictures of one level, in its scene's style.
class Renderer {
public:
    /// `waters` is the most boxes of water that a picture will have.
    Renderer(const Level& level, const Appearance& appearance, bool is_2d, bool low_quality, std::size_t waters = 0);

    /// Null in 3D.
    [[nodiscard]] const ArtRenderer* art() const { return art_ ? &*art_ : nullptr; }

    /// Of images that could not be read.
    [[nodiscard]] std::span<const Error> warnings() const { return art_ ? art_->warnings() : scenery_.warnings(); }

    /// Fills the target of each view, in order. The uploads, the choice of lights and the shadow map are shared by all.
    /// Two eyes whose targets are of one size, with the second just right of the first, share their draw calls too.
    void draw(const Picture& picture, std::span<const View> views);

private:
    struct Pass;
    using Use = WorldShaders::Use;

    void add_meshes(const Level& level, const Appearance& appearance);
    void upload(const Picture& picture, const Culling& culling);
    Brush use(Use shader, const Pass& pass);

    void draw_level(const Brush& brush, void (LevelMesh::*draw_part)(int) const) const;
    void draw_depths(const Pass& pass);
    void draw_only_depths(const Pass& pass);
    void draw_shadows(const Pass& pass, const Culling& culling);
    void draw_coats(const Pass& pass);
    void draw_pools(const Pass& pass);
    void draw_side_water(const Pass& pass);
    void draw_figures(const Pass& pass);
    void draw_hidden_figures(const Pass& pass);
    void cover_views(const Brush& brush) const;
    void draw_sky(const Pass& pass);
    void draw_ghosts(const Pass& pass);
    void draw_glows(const Pass& pass);
    void draw_panels(const Pass& pass, const PanelRenderer& panels);
    void draw_over_all(const Pass& pass);
    void draw_side_on(const Pass& pass);
    void draw_in_depth(const Pass& pass);

    bool low_quality_;
    bool draws_pairs_;
    bool shows_hidden_figures_;
    Vec3 toward_sun_;
    float lowest_ = 0;
    std::optional<ArtRenderer> art_;
    SceneryRenderer scenery_;
    std::optional<ShadowMap> shadows_;
    WorldShaders shaders_;
    std::vector<LevelMesh> meshes_;  ///< The fixed geometry, the platforms, the shapes, and the unit box.
    std::size_t first_shape_ = 0;
    bool has_coats_ = false;
    GlObject no_vertices_{GlObject::Type::vertex_array};

    // Of the picture that is being drawn.
    struct Blocks : VertexArray {
        Blocks() : VertexArray({3, 3, 3, 3, 4, 1}, Step::per_instance) {}
    };
    Blocks figures_;
    Blocks casters_;
    Blocks props_;
    Blocks ghosts_;
    Blocks held_;
    VertexArray wisps_{{3, 4}};
    VertexArray sparks_{{4, 3}, VertexArray::Step::per_instance};
    VertexArray fronts_{{4, 4, 3}, VertexArray::Step::per_instance};
    VertexArray waters_{{3, 3, 1, 1}, VertexArray::Step::per_instance};
    VertexArray water_surfaces_{{3, 3}, VertexArray::Step::per_instance};
    RigPoses poses_;
    PanelRenderer panels_in_world_;
    PanelRenderer panels_over_all_;
};

}  // namespace lunge::app
