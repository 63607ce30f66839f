#pragma once

#include <array>

#include "draw/gl.hpp"
#include "draw/picture.hpp"

namespace lunge::app {

/// The depths that a far light sees, of what is near the camera.
class ShadowMap {
public:
    static constexpr int texture_unit = 1;

    ShadowMap();

    /// The light's matrix, by columns, for positions that are measured from the eye.
    static std::array<float, 16> view_for(const Camera& camera, Vec3 toward_light);

    /// What is drawn between these goes into the map. Afterwards it is bound to `texture_unit`.
    void begin();
    void end() const;

private:
    GlObject depths_{GlObject::Type::texture};
    GlObject target_{GlObject::Type::framebuffer};
    GLint screen_ = 0;
    std::array<GLint, 4> viewport_{};
};

}  // namespace lunge::app
