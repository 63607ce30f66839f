#include "hud/target_hud.hpp"

#include <fmt/format.h>

#include "hud/gauges.hpp"
#include "hud/labels.hpp"
#include "lunge/combat/health.hpp"
#include "view/easing.hpp"

namespace lunge::app {
namespace {

// Of a point on the screen, or else of the top of it: a tall or close target's head is above the view.
std::optional<Vec2> place_over(const Canvas& canvas, const Stage& stage, const Camera& camera, const Actor& actor) {
    constexpr float headroom = 0.25F;  // metres
    constexpr float highest = 70;
    const Vec3 crown = point_on(stage, actor, 1);
    const bool is_hidden = camera.half_height == 0 && is_behind_walls(stage, actor, camera.eye);
    const std::optional<Vec2> at = on_canvas(canvas, camera, crown + up(headroom));
    const std::optional<Vec2> feet = on_canvas(canvas, camera, point_on(stage, actor, 0));
    if (is_hidden || !at || !feet) return std::nullopt;
    return Vec2{at->x, std::max(at->y, std::min(highest, feet->y))};
}

void draw_bars_over(Canvas& canvas, const Stage& stage, const Camera& camera, const BarredEnemy& enemy) {
    const std::optional<Vec2> at = place_over(canvas, stage, camera, *enemy.actor);
    if (!at) return;
    const Vec2 size = enemy_bars_size(stage.session().world(), *enemy.actor);
    draw_enemy_bars(canvas, stage.session().world(), *enemy.actor,
                    canvas.layout().free_below({at->x - size.x / 2, at->y - size.y - 1, size.x, size.y}),
                    enemy.opacity);
}

// It is small, so that it hides nothing of a wind-up, and closes in as it takes hold.
void draw_lock_marker(Canvas& canvas, const Stage& stage, const Camera& camera, const Actor& target) {
    constexpr float closing_time = 0.18F;
    const std::optional<Vec2> at = on_canvas(canvas, camera, point_on(stage, target, 2.0F / 3));
    if (!at) return;
    const float closed = smooth(stage.seconds_locked() / closing_time);
    const float radius = mix(30.0F, 9.0F, closed);
    const Ink shade = canvas.inks().shade.faded(0.6F * closed);
    canvas.ring(*at, radius + 1.2F, shade, 4);
    canvas.ring(*at, radius, canvas.inks().text.faded(0.3F + 0.7F * closed), 1.6F);
    canvas.ring(*at, 4, shade, 0);
    canvas.ring(*at, 2.8F, canvas.inks().caution.faded(closed), 0);
}

std::string damage_text(float damage) {
    return damage >= 100 ? fmt::format("{:.0f}", damage) : fmt::format("{:g}", std::round(damage * 100) / 100);
}

void draw_number(Canvas& canvas, const Camera& camera, const FlyingNumber& number) {
    if (const std::optional<Vec2> at = on_canvas(canvas, camera, number.position))
        draw_edged(canvas, *at + number.offset, number.words,
                   {number.size, number.ink.faded(number.opacity), TextStyle::Align::center});
}

}  // namespace

Vec3 point_on(const Stage& stage, const Actor& actor, float share) {
    const float height = stage.session().world().rules().body_of(actor).shape(actor.shortened).height;
    return pose_between_ticks(actor, stage.blend()).position + up(height * share);
}

bool is_behind_walls(const Stage& stage, const Actor& actor, Vec3 eye) {
    const Collision& walls = stage.session().world().collision();
    return walls.blocks(eye, point_on(stage, actor, 1)) && walls.blocks(eye, point_on(stage, actor, 2.0F / 3));
}

void draw_edged(Canvas& canvas, Vec2 at, std::string_view words, TextStyle style) {
    TextStyle edge = style;
    edge.ink = canvas.inks().shade.faded(0.75F * style.ink.alpha * style.ink.alpha);
    for (const float angle : {0.0F, 60.0F, 120.0F, 180.0F, 240.0F, 300.0F})
        canvas.text(at + Vec2{sin_degrees(angle), cos_degrees(angle)} * 1.5F, words, edge);
    canvas.text(at, words, style);
}

float opacity_at(float age, float lifetime) {
    constexpr float fading_time = 0.35F;
    return std::min(1.0F, (lifetime - age) / fading_time);
}

std::vector<BarredEnemy> barred_enemies(const Stage& stage, const Actor* boss) {
    const World& world = stage.session().world();
    const Actor* locked = stage.lock_target();
    std::vector<BarredEnemy> enemies;
    for (const CombatFeed::Struck& struck : stage.feed().struck()) {
        const Actor* actor = world.find(struck.actor);
        if (actor != nullptr && actor->alive && actor != locked)
            enemies.push_back({actor, opacity_at(struck.age, CombatFeed::Struck::lifetime)});
    }
    if (locked != nullptr) enemies.push_back({locked, 1});
    std::erase_if(enemies, [&](const BarredEnemy& enemy) {
        return enemy.actor == boss || world.tuning<Health>(*enemy.actor) == nullptr;
    });
    return enemies;
}

Vec2 enemy_bars_size(const World& world, const Actor& actor) {
    return {90, resolve_of(world, actor) ? 18.0F : 12.0F};
}

void draw_enemy_bars(Canvas& canvas, const World& world, const Actor& actor, const Rect& panel, float opacity) {
    const Rect bar{panel.x + 3, panel.y + 3, panel.width - 6, 6};
    canvas.fill(panel, canvas.inks().shade.faded(0.7F * opacity), 5);
    draw_gauge(canvas, bar, world.kept<Health>(actor)->value / world.tuning<Health>(actor)->max,
               canvas.inks().danger.faded(opacity));
    if (const std::optional<Resolve> resolve = resolve_of(world, actor))
        draw_resolve(canvas, {bar.x, bar.y + 8, bar.width, 4}, *resolve, opacity);
}

std::vector<FlyingNumber> flying_numbers(const Stage& stage, const Inks& inks) {
    // Each flies its own way, so that those of a quick combo stay apart.
    constexpr std::array<Vec2, 6> ways{{{70, -14}, {-70, -14}, {84, 18}, {-84, 18}, {74, 50}, {-74, 50}}};
    constexpr std::array<std::string_view, 5> words{"", "", "BLOCKED", "PARRIED", "DODGED"};
    const std::array<Ink, 5> colors{inks.caution, inks.text, inks.text, inks.accent, inks.text};
    const float earlier = (1 - stage.blend()) / static_cast<float>(stage.session().world().rules().tick_rate());
    std::vector<FlyingNumber> numbers;
    for (const CombatFeed::Number& number : stage.feed().numbers()) {
        const auto sort = static_cast<std::size_t>(number.sort);
        const float age = std::max(0.0F, number.age - earlier);
        const float flown = 1 - std::exp(-9 * age);
        numbers.push_back({words[sort].empty() ? damage_text(number.damage) : std::string(words[sort]), colors[sort],
                           number.position,
                           ways[number.serial % ways.size()] * (0.35F + 0.65F * flown) - Vec2{0, 22 * age},
                           number.sort == CombatFeed::Number::Sort::hit ? 28 + 12 * (1 - flown) : 19,
                           opacity_at(age, CombatFeed::Number::lifetime)});
    }
    return numbers;
}

std::string combo_text(const CombatFeed::Combo& combo) {
    const std::string hits = combo.hits > 0 ? fmt::format("{} HIT{}  ·  ", combo.hits, combo.hits > 1 ? "S" : "") : "";
    return hits + damage_text(combo.damage);
}

void draw_targets(Canvas& canvas, const Stage& stage, const Camera& camera, const Actor* boss) {
    for (const BarredEnemy& enemy : barred_enemies(stage, boss)) draw_bars_over(canvas, stage, camera, enemy);
    if (const Actor* locked = stage.lock_target()) draw_lock_marker(canvas, stage, camera, *locked);
}

void draw_damage_numbers(Canvas& canvas, const Stage& stage, const Camera& camera) {
    const World& world = stage.session().world();
    for (const FlyingNumber& number : flying_numbers(stage, canvas.inks())) draw_number(canvas, camera, number);
    for (const CombatFeed::Combo& combo : stage.feed().combos()) {
        const Actor* actor = world.find(combo.actor);
        const std::optional<Vec2> at = actor != nullptr ? place_over(canvas, stage, camera, *actor) : std::nullopt;
        if (!at) continue;
        const float opacity = opacity_at(combo.age, CombatFeed::Combo::lifetime);
        const std::string words = combo_text(combo);
        const TextStyle style{16, canvas.inks().text.faded(opacity), TextStyle::Align::center, 0.06F};
        const float width = canvas.text_width(words, style) + 20;
        Rect panel = canvas.layout().free_below({at->x - width / 2, at->y - 50, width, 26});
        if (panel.y > at->y - 50) panel.y = std::max(panel.y, at->y) + 24;  // under the bars, if not over them
        canvas.fill(panel, canvas.inks().shade.faded(0.7F * opacity), 8);
        canvas.text(panel.middle(), words, style);
    }
}

}  // namespace lunge::app
