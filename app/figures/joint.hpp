#pragma once

#include "draw/picture.hpp"

namespace lunge::app {

/// A place and its three axes, for building figures limb by limb. As for an actor, forward is -z.
struct Joint {
    Vec3 origin;
    Vec3 x{1, 0, 0};
    Vec3 y{0, 1, 0};
    Vec3 z{0, 0, 1};

    [[nodiscard]] Vec3 point(Vec3 local) const { return origin + x * local.x + y * local.y + z * local.z; }
    [[nodiscard]] Joint at(Vec3 local) const { return {point(local), x, y, z}; }
    [[nodiscard]] Joint scaled(Vec3 by) const { return {origin, x * by.x, y * by.y, z * by.z}; }

    /// Positive turns left, tips up, and leans left.
    [[nodiscard]] Joint yawed(float degrees) const { return rotated(&Joint::z, &Joint::x, degrees); }
    [[nodiscard]] Joint pitched(float degrees) const { return rotated(&Joint::y, &Joint::z, degrees); }
    [[nodiscard]] Joint rolled(float degrees) const { return rotated(&Joint::x, &Joint::y, degrees); }

    [[nodiscard]] Block block(Vec3 center, Vec3 size, Vec3 color, float glow = 0, float taper = 1) const {
        return {point(center), x * (size.x / 2), y * (size.y / 2), z * (size.z / 2), color, glow, taper};
    }

private:
    [[nodiscard]] Joint rotated(Vec3 Joint::*from, Vec3 Joint::*toward, float degrees) const {
        const float cosine = cos_degrees(degrees);
        const float sine = sin_degrees(degrees);
        Joint joint = *this;
        joint.*from = this->*from * cosine + this->*toward * sine;
        joint.*toward = this->*toward * cosine - this->*from * sine;
        return joint;
    }
};

/// Two pyramids, base to base.
inline void paint_gem(Picture& picture, const Joint& middle, float width, Vec3 color, float glow) {
    for (const Joint& half : {middle, middle.rolled(180)}) {
        picture.props.push_back(half.block(up(width * 0.68F), {width, width * 1.36F, width}, color, glow, 0));
    }
}

}  // namespace lunge::app
