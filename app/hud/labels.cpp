#include "hud/labels.hpp"

#include <fmt/format.h>

#include "lunge/combat/arsenal.hpp"
#include "view/hook_sight.hpp"

namespace lunge::app {
namespace {

// A label stays whole on the screen, and fades as the point that it stands at goes past the edge.
float share_shown(const Canvas& canvas, Vec2 at) {
    constexpr float fading = 60;
    const float outside = std::max({0.0F, -at.x, -at.y, at.x - canvas.width(), at.y - canvas.height()});
    return std::max(0.0F, 1 - outside / fading);
}

void draw_goals(Canvas& canvas, const Stage& stage, const Camera& camera) {
    for (const auto& [words, place, opacity] : goal_labels(stage, camera.eye)) {
        const std::optional<Vec2> at = on_canvas(canvas, camera, place);
        if (!at) continue;
        canvas.ring(*at, 6, canvas.inks().success.faded(0.7F), 1.5F);
        const float shown = share_shown(canvas, *at);
        const TextStyle style{12, canvas.inks().success.faded(shown), TextStyle::Align::center, 0.08F};
        const float width = canvas.text_width(words, style) + 14;
        const std::optional<Rect> label = canvas.layout().free_near({at->x - width / 2, at->y - 30, width, 20});
        if (!label) continue;
        canvas.fill(*label, canvas.inks().shade.faded(0.66F * shown), 10);
        canvas.text(label->middle(), words, style);
    }
}

// They make way for the HUD. The nearest are drawn first, and one that would cover another is left out.
void draw_signs(Canvas& canvas, const Stage& stage, const Camera& camera, std::span<const ControlHint> controls) {
    std::vector<Rect> drawn;
    for (const auto& [words, place, opacity] : sign_labels(stage, camera.eye, controls)) {
        const std::optional<Vec2> at = on_canvas(canvas, camera, place);
        const float shown = at ? std::min(share_shown(canvas, *at), opacity) : 0;
        if (shown <= 0) continue;
        const TextStyle style{std::clamp(210 / distance(place, camera.eye), 12.0F, 20.0F),
                              canvas.inks().text.faded(shown), TextStyle::Align::center};
        const Paragraph text = canvas.wrap(words, style, sign_room * style.size);
        const Vec2 size{text.width + style.size, text.height() + 0.4F * style.size};
        const std::optional<Rect> rect =
            canvas.layout().free_near({at->x - size.x / 2, at->y - size.y / 2, size.x, size.y});
        if (text.lines.empty() || !rect || rect->overlaps_any(drawn)) continue;
        canvas.fill(drawn.emplace_back(*rect), canvas.inks().shade.faded(0.68F * shown), 5);
        canvas.text(rect->middle(), text, style);
    }
    for (const Rect& rect : drawn) canvas.layout().take(rect);
}

// The first that is fired from afar, and needs no weapon but the one in hand.
std::optional<Attack> ranged_attack_of(const World& world, const Actor& actor) {
    const Attacks::Kept* kept = world.kept<Attacks>(actor);
    for (const Attack& attack : attacks_of(world.rules().kind_of(actor))) {
        if (!attack.is_close() && (attack.weapon.empty() || attack.weapon.id() == kept->in_hand)) return attack;
    }
    return std::nullopt;
}

// Four ticks, whose gap is the cone that the shots scatter in.
void draw_crosshair(Canvas& canvas, const Camera& camera, Vec2 at, float spread) {
    constexpr float tick = 8;
    const float gap = std::max(6.0F, tan_degrees(std::min(spread, 60.0F) / 2) / camera.half_view * canvas.height() / 2);
    for (const Vec2 way : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
        const Vec2 middle = at + way * (gap + tick / 2);
        const Vec2 half = way.x != 0 ? Vec2{tick / 2, 1.1F} : Vec2{1.1F, tick / 2};
        const Rect mark{middle.x - half.x, middle.y - half.y, 2 * half.x, 2 * half.y};
        canvas.fill({mark.x - 1, mark.y - 1, mark.width + 2, mark.height + 2}, canvas.inks().shade.faded(0.4F), 1.5F);
        canvas.fill(mark, canvas.inks().text.faded(0.9F));
    }
}

// In third person the eye's line is not the camera's, so the sight goes where that line ends.
void draw_sight(Canvas& canvas, const Stage& stage, const Camera& camera, const Actor& player) {
    const World& world = stage.session().world();
    const Grapple* grapple = world.tuning<Grapple>(player);
    const Camera& gaze = stage.third_person() ? stage.gaze() : camera;
    const Vec3 end = gaze.eye + gaze.forward() * (grapple != nullptr ? grapple->range : 25);
    const std::optional<RayHit> hit = world.collision().raycast(gaze.eye, end);
    const std::optional<Attack> ranged = ranged_attack_of(world, player);
    // Close up, it would only be drawn on the back of the figure's head.
    const bool aims = (grapple != nullptr || ranged) && (!hit || distance(hit->point, gaze.eye) > 2);
    if (stage.third_person() && !aims) return;
    const std::optional<Vec2> at = on_canvas(canvas, camera, hit ? hit->point : end);
    if (!at) return;
    canvas.ring(*at, 3, canvas.inks().shade.faded(0.4F), 0);
    canvas.ring(*at, 1.8F, canvas.inks().text.faded(0.9F), 0);
    if (ranged) draw_crosshair(canvas, camera, *at, ranged->shot ? ranged->shot->spread : 0);
    if (grapple == nullptr || !hit || !grapple->catches(world.rules().level(), hit->surface)) return;
    const bool ready = is_hook_ready(world, player);
    canvas.ring(*at, 13, canvas.inks().shade.faded(0.6F), 5);
    canvas.ring(*at, 12, ready ? canvas.inks().caution : canvas.inks().quiet, 2.6F);
}

}  // namespace

std::optional<Vec2> on_canvas(const Canvas& canvas, const Camera& camera, Vec3 point) {
    const std::optional<Vec2> seen = camera.project(point);
    if (!seen) return std::nullopt;
    return Vec2{(canvas.width() + seen->x * canvas.height()) / 2, (1 - seen->y) * canvas.height() / 2};
}

std::vector<Label> goal_labels(const Stage& stage, Vec3 eye) {
    constexpr float farthest = 250;
    const World& world = stage.session().world();
    const std::string& name = stage.session().game().scene.appearance.style.hud.goal_label;
    std::vector<Label> labels;
    for (const Zone& zone : world.rules().level().zones) {
        if (zone.type != Zone::Type::goal || world.rules().is_2d()) continue;
        const Vec3 place = zone.center_at(world.time());
        if (distance(place, eye) <= farthest)
            labels.push_back({fmt::format("{}  {:.0f} m", name, distance(place, eye)), place});
    }
    return labels;
}

std::vector<Label> sign_labels(const Stage& stage, Vec3 eye, std::span<const ControlHint> controls) {
    constexpr float farthest = 32;
    constexpr float fading = 5;
    std::vector<Label> labels;
    for (const Appearance::Sign& sign : stage.session().game().scene.appearance.signs) {
        const float away = distance(sign.position, eye);
        if (away < farthest && !stage.session().world().collision().raycast(eye, sign.position))
            labels.push_back(
                {with_controls(sign.text, controls), sign.position, std::min(1.0F, (farthest - away) / fading)});
    }
    std::ranges::sort(labels, {}, [eye](const Label& label) { return distance(label.place, eye); });
    return labels;
}

void draw_labels(Canvas& canvas, const Stage& stage, const Camera& camera, const Actor& player,
                 std::span<const ControlHint> controls) {
    const World& world = stage.session().world();
    draw_goals(canvas, stage, camera);
    draw_signs(canvas, stage, camera, controls);
    // A tracked hand has a sight of its own.
    if (!world.rules().is_2d() && stage.lock_target() == nullptr && tracking_of(world, player) == nullptr)
        draw_sight(canvas, stage, camera, player);
}

}  // namespace lunge::app
