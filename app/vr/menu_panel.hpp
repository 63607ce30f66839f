#pragma once

#include "draw/sheet.hpp"
#include "host/reloader.hpp"
#include "shell/menu.hpp"
#include "vr/wearer.hpp"

namespace lunge::app {

/// The menus, as a panel that stands still in the room. It needs an OpenGL context.
class MenuPanel {
public:
    static constexpr Vec2 extent{1100, 720};  ///< In a canvas's units.

    /// With none of them, there is no panel.
    struct Content {
        Menu* menu = nullptr;
        const Loading* loading = nullptr;
        Reloader::Status reload{};
    };

    void use_fonts(const Scene& scene) { sheet_.canvas().use_fonts(scene); }

    /// Once a frame. It is put ahead of the head when it opens, or if `afresh`, and short of any of `walls`.
    void add_to(Picture& picture, const Content& content, const Wearer& wearer, const Collision& walls, bool afresh);

    /// Where a ray in the room meets the panel's plane, in the canvas's units, if that is on its card.
    [[nodiscard]] std::optional<Vec2> point_along(Vec3 from, Vec3 way) const;
    /// In the room.
    [[nodiscard]] Vec3 place_of(Vec2 point) const;
    [[nodiscard]] const TrackedPose& pose() const { return pose_; }
    [[nodiscard]] float metres_per_unit() const { return metres_per_unit_; }

private:
    enum class Shown { nothing, banner, card };

    void place(const Wearer& wearer, const Collision& walls);

    static constexpr float pixels_per_unit = 1.5F;

    Sheet sheet_{{static_cast<int>(extent.x * pixels_per_unit), static_cast<int>(extent.y* pixels_per_unit)},
                 pixels_per_unit};
    Shown shown_ = Shown::nothing;
    Rect card_;
    TrackedPose pose_;  ///< Of its middle, in the room. It faces along its +z.
    float metres_per_unit_ = 1;
};

}  // namespace lunge::app
