#pragma once

#include "draw/culling.hpp"
#include "draw/gl.hpp"

namespace lunge::app {

/// What the world's shaders are told of the one or two views of a pass. Positions are measured from the first's eye.
class ViewUniforms {
public:
    /// `shadow_view` is the view that the shadow map was drawn from, and `lowest` the bottom of the level.
    ViewUniforms(const Picture& picture, const Glows& glows, std::span<const View> views, const View& shadow_view,
                 float lowest, bool low_quality);

    /// For the program in use.
    void give_to(const Program& program) const;

private:
    using Four = std::array<float, 4>;

    View view_;  ///< The first.
    GLsizei view_count_;
    std::array<Matrix, 2> clips_{};
    std::array<Matrix, 2> unclips_{};
    std::array<float, 2> focal_pixels_{};
    Vec3 second_eye_;
    float seam_;
    Matrix shadow_clip_;
    Vec3 viewer_;
    Vec3 pattern_eye_;
    Four spot_;
    float time_;
    float lowest_;
    std::vector<Four> ripple_places_;
    std::vector<Four> ripple_looks_;
    std::vector<Four> ripple_fades_;
    std::vector<Four> light_places_;
    std::vector<Vec3> light_colors_;
    GLsizei water_count_ = 0;
    std::array<Four, most_waters> water_lows_{};
    std::array<Four, most_waters> water_highs_{};
};

}  // namespace lunge::app
