#pragma once

#include "input/bindings.hpp"
#include "vr/controllers.hpp"
#include "vr/menu_panel.hpp"

namespace lunge::app {

/// Works a menu with the controllers, by making the events of a mouse and a gamepad. The hand that last pressed its
/// trigger points, unless only the other is on the panel.
class MenuPointer {
public:
    /// Once a frame in which a menu is open.
    std::vector<SDL_Event> work(Menu& menu, const MenuPanel& panel, Controllers& controllers, const RoomPoses& poses,
                                float seconds);

    /// A beam from each hand, and a cursor where it meets the panel.
    void add_to(Picture& picture, const MenuPanel& panel, const Wearer& wearer, const RoomPoses& poses) const;

private:
    void point(Menu& menu, Vec2 at, Controllers& controllers, std::vector<SDL_Event>& events);
    void follow_buttons(const Controllers& controllers, std::vector<SDL_Event>& events);

    std::optional<Hand> hand_;
    std::optional<std::size_t> hovered_;
    float until_scroll_ = 0;  ///< Seconds.
    float until_repeat_ = 0;
};

SDL_Event pad_press(PadButton button);

}  // namespace lunge::app
