#pragma once

#include "draw/scenery_renderer.hpp"

namespace lunge::app {

/// A user's model on the graphics card.
class RigRenderer {
public:
    explicit RigRenderer(const Rig& rig) : meshes_(rig.looks, rig.grips) {}

    [[nodiscard]] std::span<const Error> warnings() const { return meshes_.warnings(); }

    /// With a program, in use, whose vertex stage is rig.vert.
    void draw(const Program& program, const PosedRig& posed, const Picture& picture) const;

private:
    SceneryRenderer meshes_;
    GlObject pose_{GlObject::Type::texture};
};

}  // namespace lunge::app
