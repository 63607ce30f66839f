#include "vr/menu_pointer.hpp"

namespace lunge::app {
namespace {

std::optional<Vec2> point_of_hand(const MenuPanel& panel, const std::optional<RoomHand>& hand) {
    return hand ? panel.point_along(hand->aim->position, hand->aim->forward()) : std::nullopt;
}

// It thins out toward its end, so it never hides what it points at.
void add_beam(Picture& picture, Vec3 from, Vec3 to, Vec3 eye, float opacity) {
    constexpr int pieces = 12;
    constexpr float half_width = 0.0018F;
    const Vec3 piece = (to - from) / pieces;
    for (int index = 0; index < pieces; ++index) {
        const float middle = static_cast<float>(index) + 0.5F;
        const Vec3 center = from + piece * middle;
        picture.panels.push_back({.center = center,
                                  .half_x = normalized(cross(piece, eye - center)) * half_width,
                                  .half_y = piece / 2,
                                  .color = {0.1F, 0.75F, 1},
                                  .opacity = opacity * (1 - 0.85F * middle / pieces),
                                  .is_over_all = true});
    }
}

// A light diamond in a dark one, which shows on a chosen row as well as on the rest.
void add_cursor(Picture& picture, const TrackedPose& at, float size) {
    for (const auto& [half, color] : {std::pair{size, Vec3{}}, std::pair{0.62F * size, Vec3{1, 1, 1}}}) {
        picture.panels.push_back({.center = at.position,
                                  .half_x = at.rotation * Vec3{half, half, 0},
                                  .half_y = at.rotation * Vec3{-half, half, 0},
                                  .color = color,
                                  .is_over_all = true});
    }
}

}  // namespace

SDL_Event pad_press(PadButton button) {
    SDL_Event event{};
    event.type = SDL_CONTROLLERBUTTONDOWN;
    event.cbutton.button = static_cast<Uint8>(button);
    return event;
}

// A hand is never quite still, so it moves the choice only as it comes onto an item. A stick can then move it too.
void MenuPointer::point(Menu& menu, Vec2 at, Controllers& controllers, std::vector<SDL_Event>& events) {
    constexpr float between_rows = 0.2F;  // seconds
    const int x = static_cast<int>(at.x);
    const int y = static_cast<int>(at.y);
    const std::optional<std::size_t> item = menu.item_at(x, y);
    if (std::exchange(hovered_, item) != item && item) {
        menu.select(*item);
        controllers.vibrate(*hand_, 0.15F, 0.01F);
    }
    if (until_scroll_ <= 0) {
        menu.scroll_toward(x, y);
        until_scroll_ = between_rows;
    }
    if (!item || !controllers.was_pressed({*hand_, Switch::trigger})) return;
    controllers.vibrate(*hand_, 0.4F, 0.02F);
    SDL_Event& click = events.emplace_back();
    click.button = {};
    click.type = SDL_MOUSEBUTTONDOWN;
    click.button.button = SDL_BUTTON_LEFT;
    click.button.x = x;
    click.button.y = y;
}

void MenuPointer::follow_buttons(const Controllers& controllers, std::vector<SDL_Event>& events) {
    constexpr float before_repeats = 0.5F;  // seconds
    constexpr float between_repeats = 0.15F;
    for (const Hand hand : both_hands) {
        for (const Switch way : {Switch::up, Switch::down, Switch::left, Switch::right}) {
            const bool is_new = controllers.was_pressed({hand, way});
            if (!is_new && !(way <= Switch::down && controllers.is_down({hand, way}) && until_repeat_ <= 0)) continue;
            until_repeat_ = is_new ? before_repeats : between_repeats;
            events.push_back(
                pad_press(SDL_CONTROLLER_BUTTON_DPAD_UP + static_cast<int>(way) - static_cast<int>(Switch::up)));
        }
        // A trackpad's halves are where a thumb scrolls.
        if (controllers.model(hand) == HandControls::Model::vive) continue;
        const VrControl back{hand, Switch::upper};
        if (controllers.was_pressed({hand, Switch::lower})) events.push_back(pad_press(SDL_CONTROLLER_BUTTON_A));
        if (controllers.was_pressed(back) && back != controllers.pause_control())
            events.push_back(pad_press(SDL_CONTROLLER_BUTTON_B));
    }
}

std::vector<SDL_Event> MenuPointer::work(Menu& menu, const MenuPanel& panel, Controllers& controllers,
                                         const RoomPoses& poses, float seconds) {
    until_scroll_ -= seconds;
    until_repeat_ -= seconds;
    const PerHand<std::optional<Vec2>> points{point_of_hand(panel, poses.hands.left),
                                              point_of_hand(panel, poses.hands.right)};
    if (!hand_) hand_ = controllers.main_hand();
    const Hand other = other_hand(*hand_);
    if (points[other] && (!points[*hand_] || controllers.was_pressed({other, Switch::trigger}))) hand_ = other;

    std::vector<SDL_Event> events;
    points[*hand_] ? point(menu, *points[*hand_], controllers, events) : hovered_.reset();
    if (events.empty()) follow_buttons(controllers, events);
    return events;
}

void MenuPointer::add_to(Picture& picture, const MenuPanel& panel, const Wearer& wearer, const RoomPoses& poses) const {
    constexpr float stray_length = 0.6F;  // metres, of a beam that misses
    constexpr float cursor_size = 5.5F;   // in the panel's units
    for (const Hand hand : both_hands) {
        const std::optional<Wearer::ShownHand>& shown = wearer.hands[hand];
        if (!shown) continue;
        const std::optional<Vec2> point = point_of_hand(panel, poses.hands[hand]);
        const Vec3 end = point ? wearer.room * panel.place_of(*point) : shown->aim * Vec3{0, 0, -stray_length};
        const bool leads = point && hand == hand_;
        add_beam(picture, shown->aim.position, end, wearer.head.position, leads ? 0.9F : 0.35F);
        if (leads)
            add_cursor(picture, {end, wearer.room.rotation * panel.pose().rotation},
                       cursor_size * panel.metres_per_unit());
    }
}

}  // namespace lunge::app
