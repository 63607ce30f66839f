#pragma once

#include "draw/renderer.hpp"
#include "draw/window.hpp"
#include "pictures/photo.hpp"
#include "support/eyes.hpp"

namespace lunge::test {

inline Rotation turned_by(float yaw, float pitch, float roll) {
    return Rotation::about(up(), yaw) * Rotation::about({1, 0, 0}, pitch) * Rotation::about({0, 0, 1}, roll);
}

/// A head in a headset, in a room, and what its eyes are shown. It needs an OpenGL context.
struct Goggles {
    /// `painter` is a `Painter` or a `Renderer`.
    template <class Painter>
    Photo shoot(Painter& painter, const app::Picture& picture, bool one_at_a_time = false) {
        std::array views = screen.begin(eye_size, room, eyes, low_quality);
        // Only views that come from left to right share a pass.
        if (one_at_a_time) std::swap(views[0], views[1]);
        painter.draw(picture, views);
        const app::Size size = screen.finish().size;
        return {size, screen.pixels()};
    }

    void move_to(const TrackedPose& pose, float cant = 0) {
        head = pose;
        eyes = eyes_of(head, cant);
    }

    /// From the head's own space to the world.
    [[nodiscard]] Vec3 place(Vec3 from_head) const { return room * (head * from_head); }
    [[nodiscard]] Vec3 along(Vec3 from_head) const { return room.rotation * (head.rotation * from_head); }

    /// Where the line of sight through a pixel of an eye's picture is, one metre ahead of that eye along the head's
    /// axis.
    [[nodiscard]] Vec2 slope_at(std::size_t eye, float column, float row) const {
        const app::Sides& sides = eyes.at(eye).tangents;
        const Vec3 in_eye{std::lerp(sides.left, sides.right, (column + 0.5F) / static_cast<float>(eye_size.width)),
                          std::lerp(sides.top, sides.bottom, (row + 0.5F) / static_cast<float>(eye_size.height)), -1};
        const Vec3 in_head = head.rotation.inverse() * (eyes.at(eye).pose.rotation * in_eye);
        return Vec2{in_head.x, in_head.y} * (-1 / in_head.z);
    }

    /// The slope of the middle of what an eye sees, with each pixel weighed by `weight(color)`. Not a number if it sees
    /// none of it.
    template <class Weight>
    [[nodiscard]] Vec2 slope_of(const Photo& photo, std::size_t eye, Weight weight) const {
        const int first = eye == 0 ? 0 : eye_size.width;
        const Vec3 sum = photo.average(half(eye), [&](int x, int y) {
            return Vec3{static_cast<float>(x - first), static_cast<float>(y), 1} * weight(photo.at(x, y));
        });
        return slope_at(eye, sum.x / sum.z, sum.y / sum.z);
    }

    static Region half(std::size_t eye) { return eye == 0 ? Region{.right = 0.5F} : Region{.left = 0.5F}; }

    /// The size of a pixel, as a slope.
    [[nodiscard]] float pixel() const { return 2 / static_cast<float>(eye_size.width); }

    app::Size eye_size{211, 223};
    bool low_quality = false;
    TrackedPose room{{13.7F, 2.3F, -41.9F}, Rotation::about(up(), 113)};
    TrackedPose head{{0.37F, 1.63F, -0.59F}, turned_by(-31, 11, 23)};
    app::StereoScreen::Eyes eyes = eyes_of(head);
    app::StereoScreen screen;
};

/// Goggles in a world that has nothing in it but what is put in the picture.
struct EmptyWorld {
    /// The sky is all of this colour.
    explicit EmptyWorld(Vec3 sky = {}) : EmptyWorld(style_with(sky)) {}
    explicit EmptyWorld(const Style& style) : renderer({}, appearance_in(style), false, false) { clear(); }

    static Style style_with(Vec3 sky) {
        Style style;
        style.haze = {.color = sky};
        return style;
    }

    static Appearance appearance_in(const Style& style) {
        Appearance appearance;
        appearance.style = style;
        return appearance;
    }

    void clear() {
        picture = {};
        picture.camera.eye = goggles.place({});
    }

    Photo shoot() { return goggles.shoot(renderer, picture); }

    /// Each faces as the head does, and its place is in the head's own space.
    [[nodiscard]] app::Panel panel(Vec3 at, float half, Vec3 color = {1, 1, 1}) const {
        return {nullptr, {}, goggles.place(at), goggles.along({half, 0, 0}), goggles.along({0, half, 0}), color};
    }
    [[nodiscard]] app::Block slab(Vec3 at, float half, Vec3 color) const {
        const app::Panel face = panel(at, half);
        return {face.center, face.half_x, face.half_y, goggles.along({0, 0, half / 100}), color, 1};
    }

    app::Window window{app::Window::Use::picture};
    Goggles goggles;
    app::Renderer renderer;
    app::Picture picture;
};

inline constexpr Vec3 pure_red{1, 0, 0};
inline constexpr Vec3 pure_green{0, 1, 0};

inline float redness(Vec3 color) {
    return std::max(0.0F, color.x - color.y - color.z);
}

}  // namespace lunge::test
