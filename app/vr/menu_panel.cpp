#include "vr/menu_panel.hpp"

#include "shell/banner.hpp"
#include "view/easing.hpp"

namespace lunge::app {
namespace {

// Returns a card that would hold all of it but the banner.
Rect draw_content(Canvas& canvas, const MenuPanel::Content& content) {
    constexpr float margin = 40;
    constexpr float edge = 3;  // of the sheet, which is kept clear so that the card's outline is smooth
    const ReloadBanner banner(canvas, content.reload);
    const std::size_t first = canvas.layout().taken().size();
    if (content.menu != nullptr) content.menu->draw_bare(canvas);
    if (content.loading != nullptr) draw_loading(canvas, *content.loading);
    banner.draw();
    const Vec2 middle = MenuPanel::extent * 0.5F;
    float left = middle.x;
    float top = middle.y;
    float bottom = middle.y;
    for (const Rect& taken : canvas.layout().taken().subspan(first)) {
        left = std::max(edge, std::min(left, taken.x - margin));
        top = std::max(edge, std::min(top, taken.y - margin / 2));
        bottom = std::min(2 * middle.y - edge, std::max(bottom, taken.bottom() + margin));
    }
    return {left, top, 2 * (middle.x - left), bottom - top};
}

void keep_hands_in_front(Picture& picture, const Wearer& wearer) {
    constexpr float hand_size = 0.3F;  // metres
    std::ranges::copy_if(picture.props, std::back_inserter(picture.held), [&wearer](const Block& block) {
        return std::ranges::any_of(both_hands, [&](Hand hand) {
            return wearer.hands[hand] && distance(block.center, wearer.hands[hand]->grip.position) < hand_size;
        });
    });
    picture.has_held_before_panels = true;
}

void draw_card(Canvas& canvas, const Rect& card) {
    constexpr float corner = 32;
    canvas.fill(card, Ink{0.05F, 0.08F, 0.13F, 0.94F}, corner);
    canvas.outline(card, palette::accent.faded(0.45F), corner, 2.5F);
}

}  // namespace

// Eyes converge in comfort on what is 1.6 m away. Drawn over a wall that is nearer, it would seem to be in two places.
void MenuPanel::place(const Wearer& wearer, const Collision& walls) {
    constexpr Vec3 usual_offset{0, -0.1F, -1.6F};
    constexpr float usual_metres_per_unit = 0.002F;
    constexpr float least_scale = 0.45F;
    constexpr float margin = 1.08F;
    const Rotation from_world = wearer.room.rotation.inverse();
    const Vec3 head = from_world * (wearer.head.position - wearer.room.position);
    // The ears stay level when the face looks straight up or down.
    const Rotation heading = Rotation::about(up(), yaw_of(from_world * wearer.head.rotation * Vec3{1, 0, 0}) + 90);
    pose_ = {head + heading * usual_offset, heading};
    metres_per_unit_ = usual_metres_per_unit;

    float scale = 1;
    for (const float across : {0.15F, 0.3F, 0.5F, 0.7F, 0.85F}) {
        for (const float down : {0.05F, 0.5F, 0.95F}) {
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
    return card_.contains(point) ? std::optional(point) : std::nullopt;
}

void MenuPanel::add_to(Picture& picture, const Content& content, const Wearer& wearer, const Collision& walls,
                       bool afresh) {
    const Shown before = shown_;
    shown_ = content.reload.type != Reloader::Status::Type::quiet ? Shown::banner : Shown::nothing;
    if (content.menu != nullptr || content.loading != nullptr) shown_ = Shown::card;
    if (shown_ == Shown::nothing) return;
    if (shown_ != before || afresh) place(wearer, walls);

    // The card is under the rest, and its size is known only once that is laid out.
    card_ = draw_content(sheet_.begin(), content);
    Canvas& canvas = sheet_.begin();
    if (shown_ == Shown::card) draw_card(canvas, card_);
    draw_content(canvas, content);
    sheet_.finish();

    if (shown_ == Shown::card) keep_hands_in_front(picture, wearer);
    const TrackedPose pose = wearer.room * pose_;
    picture.panels.push_back({.sheet = &sheet_,
                              .source = sheet_.whole(),
                              .center = pose.position,
                              .half_x = pose.rotation * Vec3{extent.x / 2 * metres_per_unit_, 0, 0},
                              .half_y = pose.rotation * up(extent.y / 2 * metres_per_unit_),
                              .is_over_all = true});
}

}  // namespace lunge::app
