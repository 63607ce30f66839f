#pragma once

#include "draw/culling.hpp"
#include "draw/scenery_renderer.hpp"

namespace lunge::app {

/// A user's model on the graphics card.
class RigRenderer {
public:
    explicit RigRenderer(const Rig& rig);

    [[nodiscard]] std::span<const Error> warnings() const { return meshes_.warnings(); }
    [[nodiscard]] const SceneryRenderer& meshes() const { return meshes_; }

    /// A box round the model in a pose.
    [[nodiscard]] Bounds bounds_in(const PosedRig& posed) const;

private:
    SceneryRenderer meshes_;
    std::vector<Bounds> gripped_;  ///< Round the corners that each bone moves.
};

/// The bones of a picture's rigs, on the graphics card.
class RigPoses {
public:
    /// It leaves out the rigs that are not seen, unless their shadows may be. With no shadows, `toward_light` is zero.
    void upload(const Picture& picture, const Culling& culling, Vec3 toward_light);

    [[nodiscard]] bool empty() const { return rigs_.empty(); }

    /// The picture that was uploaded last, with a brush whose vertex stage is rig.vert.
    void draw(const Brush& brush) const;

private:
    struct Uploaded {
        std::size_t rig = 0;  ///< In the picture.
        int first_bone = 0;
    };

    GlObject texture_{GlObject::Type::texture};
    std::vector<Uploaded> rigs_;
};

}  // namespace lunge::app
