#pragma once

#include "draw/gl.hpp"
#include "draw/view.hpp"

namespace lunge::app {

/// The depths that a far light sees, of what is near a viewer.
class ShadowMap {
public:
    static constexpr int texture_unit = 1;
    static constexpr float half_width = 34;  ///< In metres.

    ShadowMap();

    /// The light's own view. What is drawn in it goes into the map, which is bound to `texture_unit`.
    [[nodiscard]] View view_for(const Camera& viewer, Vec3 toward_light) const;

    void bind() const;

private:
    GlObject depths_{GlObject::Type::texture};
    GlObject frame_{GlObject::Type::framebuffer};
};

}  // namespace lunge::app
