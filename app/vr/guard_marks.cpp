#include "vr/guard_marks.hpp"

#include "hud/stealth_hud.hpp"
#include "hud/target_hud.hpp"

namespace lunge::app {

void add_guard_marks(Cards& cards, const Stage& stage, const Actor& player, const Wearer& wearer) {
    constexpr float slope = 0.0021F;    // metres of a unit, for each metre away
    constexpr float edge_of_view = 26;  // degrees
    constexpr float ripples_pitch = -17;
    constexpr float ripples_away = 2;  // metres
    const Vec3 eye = wearer.head.position;
    const float facing = yaw_of(wearer.head.forward());
    const auto placed = [eye](Vec3 place) {
        return Placing::facing(eye, place, slope * std::max(1.0F, distance(place, eye)));
    };
    const std::vector<WaryGuard> guards = wary_guards(stage.session().world(), player);
    for (const WaryGuard& guard : guards) {
        const std::optional<Rect> card = cards.take({guard_mark_size, guard_mark_size});
        if (!card) return;
        draw_guard_mark(cards.canvas(), card->middle(), guard.known);
        cards.show(*card, placed(point_on(stage, *guard.actor, 1) + up(0.25F)).moved({0, -guard_mark_size}),
                   guard.is_watching() ? 1 : 0.7F, true);
    }
    const auto bearing_of = [&](const WaryGuard& guard) {
        return wrap_degrees(facing - yaw_of(guard.actor->position() - eye));
    };
    const auto shown_at = [&](const WaryGuard& guard) {
        return std::clamp(bearing_of(guard), -edge_of_view, edge_of_view);
    };
    for (const WaryGuard& guard : watchers_apart(guards, shown_at, 14)) {
        const std::optional<Rect> card = cards.take({ripples_size, ripples_size});
        if (!card) return;
        draw_ripples(cards.canvas(), card->middle(), bearing_of(guard), guard.known);
        const Vec3 way = direction_of(facing - shown_at(guard), pitch_of(wearer.head.forward()) + ripples_pitch);
        cards.show(*card, placed(eye + way * ripples_away), 1, true);
    }
}

}  // namespace lunge::app
