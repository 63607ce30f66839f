#include "hud/labels.hpp"

#include <fmt/format.h>

#include "hud/palette.hpp"
#include "lunge/combat/gun.hpp"
#include "lunge/move/energy.hpp"
#include "lunge/move/grapple.hpp"

namespace lunge::app {
namespace {

void draw_goals(Canvas& canvas, const World& world, const Camera& camera, std::string_view name) {
    constexpr float farthest = 250;
    for (const Zone& zone : world.rules().level().zones) {
        if (zone.type != Zone::Type::goal) continue;
        const Vec3 place = zone.center_at(world.time());
        const std::optional<Vec2> at = on_canvas(canvas, camera, place);
        if (!at || distance(place, camera.eye) > farthest || world.rules().is_2d()) continue;
        canvas.ring(*at, 6, palette::success.faded(0.7F), 1.5F);
        canvas.text({at->x, at->y - 18}, fmt::format("{}  {:.0f} m", name, distance(place, camera.eye)),
                    {12, palette::success.faded(0.75F), TextStyle::Align::center, 0.08F});
    }
}

// The nearest are drawn first, and one that would cover another is left out.
void draw_signs(Canvas& canvas, const World& world, const Camera& camera, std::span<const Appearance::Sign> all) {
    constexpr float farthest = 32;
    const auto away_of = [&camera](const Appearance::Sign* sign) { return distance(sign->position, camera.eye); };
    std::vector<const Appearance::Sign*> signs;
    for (const Appearance::Sign& sign : all) {
        if (away_of(&sign) < farthest && !world.collision().raycast(camera.eye, sign.position)) signs.push_back(&sign);
    }
    std::ranges::sort(signs, {}, away_of);
    std::vector<Rect> drawn;
    for (const Appearance::Sign* sign : signs) {
        const std::optional<Vec2> at = on_canvas(canvas, camera, sign->position);
        if (!at) continue;
        const float shown = std::min(1.0F, (farthest - away_of(sign)) / 5);
        const TextStyle style{std::clamp(210 / away_of(sign), 12.0F, 20.0F), palette::text.faded(shown),
                              TextStyle::Align::center};
        const float width = canvas.text_width(sign->text, style) + style.size;
        const Rect rect{at->x - width / 2, at->y - style.size * 0.85F, width, style.size * 1.7F};
        if (rect.overlaps_any(drawn)) continue;
        drawn.push_back(rect);
        canvas.fill(rect, palette::shade.faded(0.68F * shown), 5);
        canvas.text(*at, sign->text, style);
    }
}

// In third person the eye's line is not the camera's, so the sight goes where that line ends.
void draw_sight(Canvas& canvas, const Stage& stage, const Camera& camera, const Actor& player) {
    const World& world = stage.session().world();
    const Parts& parts = world.rules().kind_of(player).parts;
    const Grapple* grapple = parts.find<Grapple>();
    const Camera& gaze = stage.third_person() ? stage.gaze() : camera;
    const Vec3 end = gaze.eye + gaze.forward() * (grapple != nullptr ? grapple->range : 25);
    const std::optional<RayHit> hit = world.collision().raycast(gaze.eye, end);
    // Close up, it would only be drawn on the back of the figure's head.
    const bool aims =
        (grapple != nullptr || parts.find<Gun>() != nullptr) && (!hit || distance(hit->point, gaze.eye) > 2);
    if (stage.third_person() && !aims) return;
    const std::optional<Vec2> at = on_canvas(canvas, camera, hit ? hit->point : end);
    if (!at) return;
    canvas.ring(*at, 3, palette::shade.faded(0.4F), 0);
    canvas.ring(*at, 1.8F, palette::text.faded(0.9F), 0);
    if (grapple == nullptr || !hit || !grapple->catches(world.rules().level(), hit->surface)) return;
    const Energy::Kept* energy = world.kept<Energy>(player);
    const bool ready =
        !world.kept<Grapple>(player)->cooldown.running() && (energy == nullptr || energy->value >= grapple->cost);
    canvas.ring(*at, 13, palette::shade.faded(0.6F), 5);
    canvas.ring(*at, 12, ready ? palette::caution : palette::quiet, 2.6F);
}

}  // namespace

std::optional<Vec2> on_canvas(const Canvas& canvas, const Camera& camera, Vec3 point) {
    const std::optional<Vec2> seen = camera.project(point);
    if (!seen) return std::nullopt;
    return Vec2{(canvas.width() + seen->x * canvas.height()) / 2, (1 - seen->y) * canvas.height() / 2};
}

void draw_labels(Canvas& canvas, const Stage& stage, const Camera& camera, const Actor& player) {
    const World& world = stage.session().world();
    const Appearance& look = stage.session().game().scene.appearance;
    draw_goals(canvas, world, camera, look.style == Appearance::Style::echo ? "EXIT" : "GOAL");
    draw_signs(canvas, world, camera, look.signs);
    if (!world.rules().is_2d()) draw_sight(canvas, stage, camera, player);
}

}  // namespace lunge::app
