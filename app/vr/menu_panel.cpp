#include "vr/menu_panel.hpp"

#include "shell/banner.hpp"
#include "view/easing.hpp"

namespace lunge::app {
namespace {

void draw_card(Canvas& canvas) {
    constexpr float corner = 36;
    const Rect card{4, 4, canvas.width() - 8, canvas.height() - 8};
    canvas.fill(card, Ink{0.035F, 0.055F, 0.09F, 0.93F}, corner);
    canvas.outline(card, palette::accent.faded(0.45F), corner, 2.5F);
}

}  // namespace

// Eyes converge in comfort on what is 1.6 m away. Drawn over a wall that is nearer, it would seem to be in two places.
void MenuPanel::place(const Wearer& wearer, const Collision& walls) {
    constexpr Vec3 usual_offset{0, -0.1F, -1.6F};
    constexpr float usual_metres_per_unit = 0.0016F;
    constexpr float least_scale = 0.45F;
    constexpr float margin = 1.08F;
    const Rotation from_world = wearer.room.rotation.inverse();
    const Vec3 head = from_world * (wearer.head.position - wearer.room.position);
    // The ears stay level when the face looks straight up or down.
    const Rotation heading = Rotation::about(up(), yaw_of(from_world * wearer.head.rotation * Vec3{1, 0, 0}) + 90);
    pose_ = {head + heading * usual_offset, heading};
    metres_per_unit_ = usual_metres_per_unit;

    float scale = 1;
    for (const float across : {0.0F, 0.25F, 0.5F, 0.75F, 1.0F}) {
        for (const float down : {0.0F, 0.5F, 1.0F}) {
            const Vec3 line =
                (wearer.room * place_of({across * extent.x, down * extent.y}) - wearer.head.position) * margin;
            if (const std::optional<RayHit> wall = walls.raycast(wearer.head.position, wearer.head.position + line))
                scale = std::clamp(wall->fraction, least_scale, scale);
        }
    }
    pose_.position = mix(head, pose_.position, scale);
    metres_per_unit_ *= scale;
}

Vec3 MenuPanel::place_of(Vec2 point) const {
    return pose_ * (Vec3{point.x - extent.x / 2, extent.y / 2 - point.y, 0} * metres_per_unit_);
}

std::optional<Vec2> MenuPanel::point_along(Vec3 from, Vec3 way) const {
    const Vec3 start = pose_.rotation.inverse() * (from - pose_.position);
    const Vec3 along = pose_.rotation.inverse() * way;
    if (shown_ != Shown::card || start.z <= 0 || along.z >= 0) return std::nullopt;
    const Vec3 met = (start - along * (start.z / along.z)) / metres_per_unit_;
    const Vec2 point{extent.x / 2 + met.x, extent.y / 2 - met.y};
    return Rect{0, 0, extent.x, extent.y}.contains(point) ? std::optional(point) : std::nullopt;
}

void MenuPanel::add_to(Picture& picture, const Content& content, const Wearer& wearer, const Collision& walls,
                       bool afresh) {
    const Shown before = shown_;
    shown_ = content.reload.type != Reloader::Status::Type::quiet ? Shown::banner : Shown::nothing;
    if (content.menu != nullptr || content.loading != nullptr) shown_ = Shown::card;
    if (shown_ == Shown::nothing) return;
    if (shown_ != before || afresh) place(wearer, walls);

    Canvas& canvas = sheet_.begin();
    if (shown_ == Shown::card) draw_card(canvas);
    const ReloadBanner banner(canvas, content.reload);
    if (content.menu != nullptr) content.menu->draw_bare(canvas, "Point, and press the trigger");
    if (content.loading != nullptr) draw_loading(canvas, *content.loading);
    banner.draw();
    sheet_.finish();

    const TrackedPose pose = wearer.room * pose_;
    picture.panels.push_back({.sheet = &sheet_,
                              .source = sheet_.whole(),
                              .center = pose.position,
                              .half_x = pose.rotation * Vec3{extent.x / 2 * metres_per_unit_, 0, 0},
                              .half_y = pose.rotation * up(extent.y / 2 * metres_per_unit_),
                              .is_over_all = true});
}

}  // namespace lunge::app
