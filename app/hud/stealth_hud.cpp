#include "hud/stealth_hud.hpp"

#include "hud/labels.hpp"
#include "hud/target_hud.hpp"

namespace lunge::app {
namespace {

// It reddens over the second half of the meter, in which a guard would come to look.
Ink ink_of_meter(const Inks& inks, const Awareness& known) {
    const float share = known.level == Awareness::Level::searching ? 0 : std::clamp(2 * known.meter - 1, 0.0F, 1.0F);
    return {std::lerp(inks.caution.red, inks.danger.red, share),
            std::lerp(inks.caution.green, inks.danger.green, share),
            std::lerp(inks.caution.blue, inks.danger.blue, share)};
}

Vec2 clock_hand(float bearing, float radius) {
    return {radius * sin_degrees(bearing), -radius * cos_degrees(bearing)};
}

}  // namespace

std::vector<WaryGuard> wary_guards(const World& world, const Actor& player) {
    constexpr std::size_t most_shown = 8;
    constexpr float farthest_searcher = 30;  // metres
    std::vector<WaryGuard> guards;
    if (!uses_stealth(world.rules())) return guards;
    const auto away = [&player](const WaryGuard& guard) {
        return distance(guard.actor->position(), player.position());
    };
    for (const Actor& actor : world.actors()) {
        const WaryGuard guard{&actor, awareness_of(world, actor)};
        const bool is_calm = guard.known.level == Awareness::Level::calm && guard.known.meter == 0;
        if (!is_calm && guard.known.foe == player.id && (guard.is_watching() || away(guard) < farthest_searcher))
            guards.push_back(guard);
    }
    std::ranges::sort(guards, {}, [&](const WaryGuard& guard) {
        return std::tuple(guard.known.level, guard.known.meter, -away(guard));
    });
    guards.erase(guards.begin(), guards.end() - static_cast<std::ptrdiff_t>(std::min(guards.size(), most_shown)));
    return guards;
}

std::vector<WaryGuard> watchers_apart(std::span<const WaryGuard> guards,
                                      FunctionRef<float(const WaryGuard&)> bearing_of, float degrees) {
    std::vector<WaryGuard> watchers;
    for (const WaryGuard& guard : guards) {
        if (!guard.is_watching()) continue;
        std::erase_if(watchers, [&](const WaryGuard& lesser) {
            return std::abs(wrap_degrees(bearing_of(lesser) - bearing_of(guard))) < degrees;
        });
        watchers.push_back(guard);
    }
    return watchers;
}

void draw_guard_mark(Canvas& canvas, Vec2 middle, const Awareness& known, float opacity) {
    constexpr int grains = 20;
    constexpr float radius = 17;
    const Inks& inks = canvas.inks();
    const Ink ink = ink_of_meter(inks, known).faded(opacity);
    const bool has_target = known.level == Awareness::Level::has_target;
    canvas.ring(middle, guard_mark_size / 2 - 1, inks.shade.faded(0.6F * opacity), 0);
    if (has_target) canvas.ring(middle, radius - 4, ink, 0);
    for (int grain = 0; grain < grains; ++grain) {
        const float lit = std::clamp(known.meter * grains - static_cast<float>(grain), 0.0F, 1.0F);
        canvas.ring(middle + clock_hand(360 * (static_cast<float>(grain) + 0.5F) / grains, radius), 1.1F + lit,
                    ink.faded(0.4F + 0.6F * lit), 0);
    }
    canvas.text(middle, has_target ? "!" : "?",
                {22, has_target ? inks.text.faded(opacity) : ink, TextStyle::Align::center});
}

void draw_ripples(Canvas& canvas, Vec2 middle, float bearing, const Awareness& known) {
    constexpr int ripples = 5;
    constexpr float innermost = 130;  // the radius of its curve
    constexpr float gap = 8;
    constexpr float degrees_apart = 2.7F;
    const Ink ink = ink_of_meter(canvas.inks(), known);
    const Vec2 center = middle - clock_hand(bearing, innermost + gap * (ripples - 1) / 2);
    for (int ripple = 0; ripple < ripples; ++ripple) {
        const int to_each_side = 7 * (ripples - 1 - ripple) / (ripples - 1);
        const float lit = std::clamp(known.meter * ripples - static_cast<float>(ripple), 0.0F, 1.0F);
        for (int grain = -to_each_side; grain <= to_each_side; ++grain) {
            const Vec2 at = center + clock_hand(bearing + degrees_apart * static_cast<float>(grain),
                                                innermost + gap * static_cast<float>(ripple));
            const float size = 1.6F + 1.2F * lit;
            canvas.ring(at, size + 1.2F, canvas.inks().shade.faded(0.5F), 0);
            canvas.ring(at, size, ink.faded(0.5F + 0.5F * lit), 0);
        }
    }
}

void draw_stealth(Canvas& canvas, const Stage& stage, const Camera& camera, const Actor& player) {
    constexpr float from_the_middle = 165;
    constexpr float crowded = 30;  // degrees
    constexpr float in_view = 40;
    const World& world = stage.session().world();
    const Vec2 middle{canvas.width() / 2, canvas.height() / 2};
    const std::vector<WaryGuard> guards = wary_guards(world, player);
    const auto bearing_of = [&](const WaryGuard& guard) {
        return wrap_degrees(camera.yaw - yaw_of(guard.actor->position() - player.position()));
    };
    for (const WaryGuard& guard : watchers_apart(guards, bearing_of, crowded)) {
        // In a fight, the mark is enough for one that is in view.
        const bool is_plain =
            guard.known.level == Awareness::Level::has_target && std::abs(bearing_of(guard)) < in_view;
        if (!world.rules().is_2d() && !is_plain)
            draw_ripples(canvas, middle + clock_hand(bearing_of(guard), from_the_middle), bearing_of(guard),
                         guard.known);
    }
    for (const WaryGuard& guard : guards) {
        std::optional<Vec2> at = on_canvas(canvas, camera, point_on(stage, *guard.actor, 1) + up(0.25F));
        if (!at) continue;
        at->y -= guard_mark_size;  // clear of its bars
        // Side on, a guard that is off the screen has its mark at the edge.
        if (world.rules().is_2d() && guard.is_watching()) {
            at = {std::clamp(at->x, guard_mark_size, canvas.width() - guard_mark_size),
                  std::clamp(at->y, guard_mark_size, canvas.height() - guard_mark_size)};
        }
        draw_guard_mark(canvas, *at, guard.known, guard.is_watching() ? 1 : 0.7F);
    }
}

}  // namespace lunge::app
