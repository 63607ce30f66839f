#include "draw/rig_renderer.hpp"

namespace lunge::app {
namespace {

constexpr int poses_texture_unit = 2;

}  // namespace

RigRenderer::RigRenderer(const Rig& rig) : meshes_(rig.looks, rig.grips) {
    for (std::size_t mesh = 0; mesh < rig.grips.size(); ++mesh) {
        for (std::size_t corner = 0; corner < rig.grips[mesh].size(); ++corner) {
            const Rig::Grip& grip = rig.grips[mesh][corner];
            for (std::size_t slot = 0; slot < grip.bones.size(); ++slot) {
                if (grip.weights[slot] == 0) continue;
                gripped_.resize(std::max<std::size_t>(gripped_.size(), grip.bones[slot] + 1));
                gripped_[grip.bones[slot]].include(rig.looks.meshes[mesh].corners[corner].position);
            }
        }
    }
}

// A corner is a blend of where its bones take it, so it stays within the box round all of those.
Bounds RigRenderer::bounds_in(const PosedRig& posed) const {
    Bounds bounds;
    for (std::size_t bone = 0; bone < std::min(gripped_.size(), posed.bones.size()); ++bone) {
        if (gripped_[bone].empty()) continue;
        const auto& [x, y, z, origin] = posed.bones[bone];
        const Vec3 middle = gripped_[bone].center();
        const Vec3 half = gripped_[bone].size() / 2;
        const Vec3 center = origin + x * middle.x + y * middle.y + z * middle.z;
        bounds.include(Bounds{center, center}.grown(length(x) * half.x + length(y) * half.y + length(z) * half.z));
    }
    return bounds;
}

void RigPoses::upload(const Picture& picture, const Culling& culling, Vec3 toward_light) {
    constexpr std::size_t bones_in_a_row = 256;
    std::vector<std::array<Vec3, 4>> bones;
    rigs_.clear();
    for (std::size_t rig = 0; rig < picture.rigs.size(); ++rig) {
        const PosedRig& posed = picture.rigs[rig];
        const Bounds bounds = posed.rig->bounds_in(posed);
        if (bounds.empty() || !culling.sees(bounds.center(), length(bounds.size()) / 2, -toward_light)) continue;
        rigs_.push_back({rig, static_cast<int>(bones.size())});
        bones.insert(bones.end(), posed.bones.begin(), posed.bones.end());
    }
    if (bones.empty()) return;
    for (std::array<Vec3, 4>& bone : bones) bone[3] -= picture.camera.eye;
    const std::size_t rows = (bones.size() + bones_in_a_row - 1) / bones_in_a_row;
    bones.resize(rows * bones_in_a_row);
    glActiveTexture(GL_TEXTURE0 + poses_texture_unit);
    glBindTexture(GL_TEXTURE_2D, texture_.name());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB32F, 4 * bones_in_a_row, static_cast<GLsizei>(rows), 0, GL_RGB, GL_FLOAT,
                 bones.data());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glActiveTexture(GL_TEXTURE0);
}

void RigPoses::draw(const Brush& brush) const {
    using Layer = SceneryRenderer::Layer;
    const Program& program = brush.program;
    glUniform1i(program.location("poses"), poses_texture_unit);
    for (const auto& [rig, first_bone] : rigs_) {
        const PosedRig& posed = brush.picture.rigs[rig];
        glUniform1i(program.location("first_bone"), first_bone);
        program.set("flash", posed.flash);
        for (const Layer layer : {Layer::opaque, Layer::with_holes, Layer::blended})
            posed.rig->meshes().draw(brush, layer);
    }
}

}  // namespace lunge::app
