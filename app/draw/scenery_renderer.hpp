#pragma once

#include <map>

#include "draw/brush.hpp"
#include "draw/level_mesh.hpp"
#include "lunge/core/result.hpp"
#include "lunge/io/rig.hpp"

namespace lunge::app {

/// Draws the meshes of a 3D level file, with their colours and textures.
class SceneryRenderer {
public:
    /// The first needs no colours to find its depths, and the last needs blending to be on.
    enum class Layer { opaque, with_holes, blended };

    /// An image that cannot be read is left out, with a warning.
    /// With `grips`, its corners are for rig.vert.
    explicit SceneryRenderer(const Scenery& scenery, std::span<const std::vector<Rig::Grip>> grips = {});

    [[nodiscard]] std::span<const Error> warnings() const { return warnings_; }

    [[nodiscard]] bool empty() const { return batches_.empty(); }

    /// With a brush whose vertex stage is scenery.vert.
    void draw(const Brush& brush, Layer layer) const;

    /// With one whose vertex stage is level.vert. Only what has no texture has them.
    void draw_creases(const Brush& brush) const;

private:
    /// The platform or the pickup that a mesh moves with.
    using Carrier = std::pair<ColliderId, std::optional<std::size_t>>;

    struct Batch {
        Scenery::Material material;
        Carrier carrier;
        Layer layer = Layer::opaque;
        VertexArray corners;
        bool plain = false;  ///< The file gives it no colour at all.
        GLuint texture = 0;
    };

    /// Tells a brush where its meshes now are. Returns false for a pickup that is gone.
    static bool place(const Carrier& carrier, const Brush& brush);

    GLuint texture_for(const Scenery& scenery, std::uint32_t image, bool opaque);

    std::map<std::pair<std::uint32_t, bool>, std::optional<GlObject>> textures_;
    std::size_t texels_ = 0;
    std::vector<Batch> batches_;
    std::map<Carrier, VertexArray> creases_;
    std::vector<Error> warnings_;
};

}  // namespace lunge::app
