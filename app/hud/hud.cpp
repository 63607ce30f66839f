#include "hud/hud.hpp"

#include <fmt/format.h>

#include "hud/arsenal_hud.hpp"
#include "hud/fight_hud.hpp"
#include "hud/gauges.hpp"
#include "hud/labels.hpp"
#include "hud/target_hud.hpp"
#include "lunge/ai/senses.hpp"
#include "lunge/combat/health.hpp"
#include "lunge/combat/pulse.hpp"
#include "lunge/move/energy.hpp"
#include "lunge/move/jump.hpp"
#include "lunge/move/stamina.hpp"
#include "view/overlay.hpp"

namespace lunge::app {
namespace {

using Align = TextStyle::Align;

constexpr float margin = 28;

class Hud {
public:
    Hud(Canvas& canvas, const Stage& stage, const Camera& camera, const Actor& player)
        : canvas_(canvas),
          inks_(canvas.inks()),
          stage_(stage),
          world_(stage.session().world()),
          camera_(camera),
          player_(player),
          middle_{canvas.width() / 2, canvas.height() / 2} {}

    void draw(std::span<const ControlHint> hints) {
        draw_blows(canvas_, stage_, camera_, player_);
        if (world_.time_scale() < world_.rules().time_scale()) canvas_.vignette({0.10F, 0.45F, 0.95F, 0.5F});
        draw_score();
        if (!player_.alive) return;
        // Those with a fixed place go first, and the rest keep clear of them.
        const Actor* boss = find_boss(world_, player_);
        draw_statuses(canvas_, stage_, player_, {margin - 14, draw_bars()});
        draw_weapons(canvas_, stage_, player_,
                     {canvas_.width() - margin + 14, draw_controls({hints.begin(), hints.end()})});
        if (!draw_fight_status(canvas_, stage_, boss) && !world_.rules().is_2d() &&
            !stage_.session().game().scene.appearance.stats)
            draw_alert();
        draw_hint(hints);
        draw_notice();
        draw_targets(canvas_, stage_, camera_, boss);
        draw_labels(canvas_, stage_, camera_, player_, hints);
        draw_meters(canvas_, stage_, player_);
        draw_pulse_ring();
        draw_air_jumps();
    }

private:
    void draw_pulse_ring() {
        if (const Pulse* pulse = world_.tuning<Pulse>(player_)) {
            // The ring closes in as the next pulse comes ready.
            const float waiting =
                pulse->cooldown > 0 ? world_.kept<Pulse>(player_)->cooldown.left / pulse->cooldown : 0;
            canvas_.ring(middle_, 10 + 16 * waiting, inks_.accent.faded(waiting > 0 ? 0.2F : 0.65F), 1.3F);
        }
    }

    // They show only once one has been spent.
    void draw_air_jumps() {
        constexpr int most_shown = 12;
        const Jump* jump = world_.tuning<Jump>(player_);
        const int used = jump != nullptr ? world_.kept<Jump>(player_)->air_jumps_used : 0;
        if (used == 0 || jump->air_jumps > most_shown) return;
        for (int pip = 0; pip < jump->air_jumps; ++pip) {
            const Vec2 at{middle_.x + 10 * static_cast<float>(2 * pip + 1 - jump->air_jumps), middle_.y * 1.68F};
            const bool left = pip < jump->air_jumps - used;
            canvas_.ring(at, 7.5F, inks_.shade.faded(0.5F), 0);
            canvas_.ring(at, 5.5F, left ? inks_.caution : inks_.text.faded(0.5F), left ? 0 : 1.3F);
        }
    }

    void draw_score() {
        const Stage::Score& score = stage_.score();
        float x = canvas_.width() - margin + 14;
        const auto add = [&](const std::string& words, float width, Ink ink) {
            x -= width;
            const Rect panel = canvas_.layout().take_below({x, margin - 10, width, 40});
            canvas_.fill(panel, inks_.shade.faded(0.55F), 10);
            canvas_.text({x + 14, panel.middle().y}, words, {21, ink}, {width - 20, panel.height});
            x -= 8;
        };
        const auto tenths = static_cast<int>(score.seconds * 10);
        if (stage_.session().game().scene.appearance.timer) {
            add(fmt::format("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10), tenths < 6000 ? 96 : 110,
                inks_.text);
        }
        if (const int lives = world_.rules().body_of(player_).lives; lives > 0) {
            const std::string left = fmt::format("Lives {}", lives - std::min<std::int64_t>(lives, player_.deaths));
            add(left, canvas_.text_width(left, {21}) + 28, inks_.text);
        }
        if (stage_.pickups_in_level() == 0) return;
        const std::string count = fmt::format("{} / {}", score.pickups, stage_.pickups_in_level());
        add(count, canvas_.text_width(count, {21}) + 28, inks_.caution);
    }

    void draw_notice() {
        const Stage::Notice& notice = stage_.notice();
        if (notice.freshness <= 0) return;
        draw_caption(middle_.y * 0.46F, notice.words,
                     {16, inks_.caution.faded(std::min(1.0F, 4 * notice.freshness)), Align::center, 0.08F});
    }

    // Words on a backing, whose first line is at `y` unless that is taken. They stop short of the crosshair.
    void draw_caption(float y, std::string_view words, const TextStyle& style) {
        constexpr float widest = 860;
        constexpr float beside = 190;  // for what stands at the screen's sides
        constexpr float above_the_crosshair = 60;
        const Vec2 padding{1.05F * style.size, 0.4F * style.size};
        const auto panel_of = [&](const Paragraph& text) {
            const float width = text.width + 2 * padding.x;
            return canvas_.layout().free_below(
                {middle_.x - width / 2, y - padding.x, width, text.height() + 2 * padding.y});
        };
        const auto wrap_from = [&](float top) {
            return canvas_.wrap(words, style,
                                {std::min(widest, canvas_.width() - 2 * beside) - 2 * padding.x,
                                 std::max(2 * style.size, middle_.y - above_the_crosshair - top - 2 * padding.y)});
        };
        const Paragraph text = wrap_from(panel_of(wrap_from(y - padding.x)).y);
        if (text.lines.empty()) return;
        const Rect panel = canvas_.layout().take(panel_of(text));
        canvas_.fill(panel, inks_.shade.faded(0.7F * style.ink.alpha), padding.x);
        canvas_.text(panel.middle(), text, style);
    }

    void draw_alert() {
        bool hunted = false;
        bool heard = false;
        for (const Actor& actor : world_.actors()) {
            const Sight::Kept* sight = actor.alive ? world_.kept<Sight>(actor) : nullptr;
            hunted = hunted || (sight != nullptr && sight->target == player_.id);
            heard = heard || (actor.alive && world_.state_of(actor, Machine::brain) == "search");
        }
        if (!hunted && !heard) return;
        draw_caption(margin + 12, hunted ? "SEEN" : "THEY ARE SEARCHING",
                     {15, hunted ? inks_.danger : inks_.caution, Align::center, 0.3F});
    }

    void draw_hint(std::span<const ControlHint> controls) {
        for (const Appearance::Hint& hint : stage_.session().game().scene.appearance.hints) {
            const float inside = hint.radius - distance(hint.position, player_.position());
            if (inside <= 0) continue;
            draw_caption(middle_.y * 0.30F, with_controls(hint.text, controls),
                         {20, inks_.text.faded(std::min(1.0F, inside)), Align::center});
            return;
        }
    }

    void draw_bar(float y, std::string_view name, float value, float most, Ink ink) {
        constexpr float width = 220;
        canvas_.text({margin, y}, name, {12, inks_.quiet, Align::left, 0.18F});
        canvas_.text({margin + width, y}, fmt::format("{:.0f}", std::ceil(value)), {15, inks_.text, Align::right});
        canvas_.fill({margin, y + 11, width, 7}, inks_.text.faded(0.14F), 3.5F);
        canvas_.fill({margin, y + 11, width * std::min(1.0F, value / most), 7}, ink, 3.5F);
    }

    // Returns their top.
    float draw_bars() {
        constexpr float row = 40;
        const Health::Kept* health = world_.kept<Health>(player_);
        const Stamina::Kept* stamina = world_.kept<Stamina>(player_);
        const Energy::Kept* energy = world_.kept<Energy>(player_);
        const float height =
            (health != nullptr ? row : 0) + (stamina != nullptr ? row : 0) + (energy != nullptr ? row : 0);
        float y = canvas_.height() - margin - height + 18;
        const float top = y - 21;
        if (height > 0)
            canvas_.fill(canvas_.layout().take({margin - 14, top, 248, height + 14}), inks_.shade.faded(0.62F), 10);
        if (health != nullptr) {
            draw_bar(y, "HEALTH", health->value, world_.tuning<Health>(player_)->max, inks_.danger);
            y += row;
        }
        if (energy != nullptr) {
            draw_bar(y, "ENERGY", energy->value, world_.tuning<Energy>(player_)->max, inks_.accent);
            y += row;
        }
        if (stamina != nullptr) {
            const std::optional<Resolve> resolve = resolve_of(world_, player_);
            const bool guards = resolve && resolve->sort == Resolve::Sort::guard;
            draw_bar(y, stamina->exhausted ? "EXHAUSTED" : (guards ? "GUARD" : "STAMINA"), stamina->value,
                     world_.tuning<Stamina>(player_)->max, stamina->exhausted ? inks_.caution : inks_.accent);
        }
        return top;
    }

    // Along the bottom, clear of the bars, in as many rows as they need. Returns their top.
    float draw_controls(std::vector<ControlHint> shown) {
        std::erase_if(shown, [](const ControlHint& hint) { return hint.action.empty(); });
        const TextStyle key{12, inks_.text, Align::center};
        const TextStyle action{13, inks_.quiet};
        const auto key_width = [&](const ControlHint& hint) { return canvas_.text_width(hint.control, key) + 14; };
        const auto whole_width = [&](const ControlHint& hint) {
            return key_width(hint) + canvas_.text_width(hint.action, action) + 20;
        };
        const float right = canvas_.width() - margin + 14;
        float y = canvas_.height() - margin - 6;
        for (; !shown.empty(); y -= 40) {
            auto first = shown.end();
            float x = right;
            while (first != shown.begin() && (first == shown.end() || x - whole_width(first[-1]) > margin + 260))
                x -= whole_width(*--first);
            canvas_.fill(canvas_.layout().take({x - 10, y - 18, right + 10 - x, 36}), inks_.shade.faded(0.62F), 10);
            for (const ControlHint& hint : std::span(first, shown.end())) {
                const float width = key_width(hint);
                canvas_.outline({x, y - 10.5F, width, 21}, inks_.quiet.faded(0.6F), 5, 1.1F);
                canvas_.text({x + width / 2, y}, hint.control, key);
                canvas_.text({x + width + 6, y}, hint.action, action);
                x += whole_width(hint);
            }
            shown.erase(first, shown.end());
        }
        return y + 22;
    }

    Canvas& canvas_;
    const Inks& inks_;
    const Stage& stage_;
    const World& world_;
    const Camera& camera_;
    const Actor& player_;
    Vec2 middle_;
};

void draw_stats(Canvas& canvas, const Stage& stage) {
    const World& world = stage.session().world();
    const auto alive =
        std::ranges::count_if(world.actors(), [](const Actor& actor) { return actor.alive && !actor.player; });
    const float share = stage.tick_milliseconds() * static_cast<float>(world.rules().tick_rate()) / 1000;
    const Rect panel = canvas.layout().take_below({margin - 14, margin - 10, 248, 88});
    canvas.fill(panel, canvas.inks().shade.faded(0.7F), 10);
    canvas.text({margin, panel.y + 22}, "ENEMIES", {12, canvas.inks().quiet, Align::left, 0.18F});
    canvas.text({margin + 220, panel.y + 22}, std::to_string(alive), {24, canvas.inks().text, Align::right});
    canvas.text({margin, panel.y + 54}, "TICK", {12, canvas.inks().quiet, Align::left, 0.18F});
    canvas.text({margin + 220, panel.y + 54}, fmt::format("{:.1f} ms", stage.tick_milliseconds()),
                {24, canvas.inks().text, Align::right});
    canvas.fill({margin, panel.y + 72, 220, 5}, canvas.inks().text.faded(0.14F), 2.5F);
    canvas.fill({margin, panel.y + 72, 220 * std::min(1.0F, share), 5},
                share < 1 ? canvas.inks().success : canvas.inks().danger, 2.5F);
}

Inks inks_of(const Style::Hud& hud) {
    const auto ink = [](Vec3 light) { return Ink{std::sqrt(light.x), std::sqrt(light.y), std::sqrt(light.z)}; };
    return {ink(hud.text),    ink(hud.quiet),   ink(hud.accent), ink(hud.danger),
            ink(hud.caution), ink(hud.success), ink(hud.shade)};
}

}  // namespace

void draw_hud(Canvas& canvas, const Stage& stage, const Camera& camera, std::span<const ControlHint> hints) {
    canvas.inks() = inks_of(stage.session().game().scene.appearance.style.hud);
    if (stage.session().game().scene.appearance.stats) draw_stats(canvas, stage);
    if (stage.shows_overlay()) draw_overlay(canvas, stage, camera);
    if (const Actor* player = stage.session().player()) Hud(canvas, stage, camera, *player).draw(hints);
    draw_damage_numbers(canvas, stage, camera);
}

}  // namespace lunge::app
