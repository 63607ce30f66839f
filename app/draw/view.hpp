#pragma once

#include <array>

#include "draw/picture.hpp"
#include "draw/size.hpp"

namespace lunge::app {

/// By columns, as OpenGL and WebXR have them.
using Matrix = std::array<float, 16>;

/// The sides of a view, from its axis, so that left and bottom are usually negative. For a perspective they are
/// tangents, as those of the angles that OpenXR gives, and for an orthographic projection they are metres.
struct Sides {
    float left = 0;
    float right = 0;
    float bottom = 0;
    float top = 0;
};

Matrix perspective(Sides tangents, float nearest = 0.06F, float farthest = 12000);
Matrix orthographic(Sides metres, float nearest = 0, float farthest = 100);

/// A rectangle of an OpenGL framebuffer that has a depth buffer. Its corner is the bottom left.
struct Target {
    unsigned framebuffer = 0;
    Size size{};
    int x = 0;
    int y = 0;
};

/// One way of looking at a picture, and where that is drawn.
struct View {
    Vec3 eye{};
    Vec3 right{1, 0, 0};  ///< With `above`, a unit vector in the world.
    Vec3 above{0, 1, 0};
    /// Any of OpenGL's usual sort: the eye looks down -z, and depth grows from -1 to 1.
    Matrix projection{};
    Target target{};
    /// For an eye of a headset, the way that the head faces. It differs from `forward` if the displays are canted.
    std::optional<Vec3> head_forward{};

    /// With the shape of the target.
    static View of(const Camera& camera, Target target);
    /// `pose` takes the eye's own space to the world, and neither scales nor mirrors.
    static View of(const Matrix& pose, const Matrix& projection, Target target);

    [[nodiscard]] Vec3 forward() const { return cross(above, right); }
    [[nodiscard]] bool is_parallel() const { return projection[3] == 0 && projection[7] == 0 && projection[11] == 0; }

    /// The size in pixels of one metre, one metre away.
    [[nodiscard]] float focal_pixels() const;

    /// Takes a position that is measured from the eye, along the world's axes, to clip space.
    [[nodiscard]] Matrix clip_matrix() const;
};

/// The left eye's view in the left half of a target, and the right eye's in the right half.
std::array<View, 2> side_by_side(const Camera& camera, Target target);

}  // namespace lunge::app
