#include "play/hud.hpp"

#include <fmt/format.h>

#include "lunge/ai/senses.hpp"
#include "lunge/combat/health.hpp"
#include "lunge/combat/pulse.hpp"
#include "lunge/move/stamina.hpp"
#include "play/controls.hpp"
#include "play/palette.hpp"

namespace lunge::app {
namespace {

using Align = TextStyle::Align;

constexpr float margin = 28;

class Hud {
public:
    Hud(Canvas& canvas, const Stage& stage, const Camera& camera, const Actor& player)
        : canvas_(canvas),
          stage_(stage),
          world_(stage.session().world()),
          camera_(camera),
          player_(player),
          kind_(world_.rules().kind_of(player)),
          middle_{canvas.width() / 2, canvas.height() / 2} {}

    void draw() {
        draw_wound();
        if (!player_.alive) return;
        draw_exit_marker();
        draw_crosshair();
        draw_alert();
        draw_hint();
        draw_bars();
        draw_controls();
    }

private:
    void draw_wound() {
        const Stage::Wound& wound = stage_.wound();
        canvas_.vignette(palette::danger.faded(0.55F * wound.freshness * wound.freshness));
        // An arc round the crosshair, toward whoever did it.
        const float bearing = camera_.yaw - yaw_of(wound.from - player_.position());
        for (int dot = -4; dot <= 4; ++dot) {
            const float angle = bearing + 5 * static_cast<float>(dot);
            const float radius = 4 - 0.55F * static_cast<float>(std::abs(dot));
            canvas_.ring({middle_.x + 110 * sin_degrees(angle), middle_.y - 110 * cos_degrees(angle)}, radius,
                         palette::danger.faded(wound.freshness), 0);
        }
    }

    void draw_crosshair() {
        canvas_.ring(middle_, 3, palette::shade.faded(0.4F), 0);
        canvas_.ring(middle_, 1.8F, palette::text.faded(0.9F), 0);
        if (const Pulse* pulse = kind_.parts.find<Pulse>()) {
            // The ring closes in as the next pulse comes ready.
            const float waiting =
                pulse->cooldown > 0 ? world_.kept<Pulse>(player_)->cooldown.left / pulse->cooldown : 0;
            canvas_.ring(middle_, 10 + 16 * waiting, palette::accent.faded(waiting > 0 ? 0.2F : 0.65F), 1.3F);
        }
    }

    void draw_exit_marker() {
        for (const Zone& zone : world_.rules().level().zones) {
            const Vec3 place = zone.bounds.center();
            const std::optional<Vec2> seen = camera_.project(place);
            if (zone.type != Zone::Type::goal || !seen) continue;
            const Vec2 at{middle_.x + seen->x * middle_.y, middle_.y - seen->y * middle_.y};
            canvas_.ring(at, 6, palette::success.faded(0.7F), 1.5F);
            canvas_.text({at.x, at.y - 18}, fmt::format("EXIT  {:.0f} m", distance(place, camera_.eye)),
                         {12, palette::success.faded(0.75F), Align::center, 0.08F});
        }
    }

    // Words across the middle, on a backing, made smaller if they would not fit.
    void draw_caption(float y, std::string_view words, TextStyle style) {
        const float half = style.size * 1.05F;
        style.size *= std::min(1.0F, (canvas_.width() - 4 * margin) / std::max(1.0F, canvas_.text_width(words, style)));
        const float width = canvas_.text_width(words, style) + 2 * half;
        canvas_.fill({middle_.x - width / 2, y - half, width, 2 * half}, palette::shade.faded(0.7F * style.ink.alpha),
                     half);
        canvas_.text({middle_.x, y}, words, style);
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
                     {15, hunted ? palette::danger : palette::caution, Align::center, 0.3F});
    }

    void draw_hint() {
        for (const Appearance::Hint& hint : stage_.session().game().scene.appearance.hints) {
            const float inside = hint.radius - distance(hint.position, player_.position());
            if (inside <= 0) continue;
            draw_caption(middle_.y * 0.30F, hint.text,
                         {20, palette::text.faded(std::min(1.0F, inside)), Align::center});
            return;
        }
    }

    void draw_bar(float y, std::string_view name, float value, float most, Ink ink) {
        constexpr float width = 220;
        canvas_.text({margin, y}, name, {12, palette::quiet, Align::left, 0.18F});
        canvas_.text({margin + width, y}, fmt::format("{:.0f}", std::ceil(value)), {15, palette::text, Align::right});
        canvas_.fill({margin, y + 11, width, 7}, palette::text.faded(0.14F), 3.5F);
        canvas_.fill({margin, y + 11, width * value / most, 7}, ink, 3.5F);
    }

    void draw_bars() {
        constexpr float row = 40;
        const Health::Kept* health = world_.kept<Health>(player_);
        const Stamina::Kept* stamina = world_.kept<Stamina>(player_);
        const float height = (health != nullptr ? row : 0) + (stamina != nullptr ? row : 0);
        float y = canvas_.height() - margin - height + 18;
        if (height > 0) canvas_.fill({margin - 14, y - 21, 248, height + 14}, palette::shade.faded(0.62F), 10);
        if (health != nullptr) {
            draw_bar(y, "HEALTH", health->value, kind_.parts.find<Health>()->max, palette::danger);
            y += row;
        }
        if (stamina != nullptr) {
            draw_bar(y, stamina->exhausted ? "EXHAUSTED" : "STAMINA", stamina->value, kind_.parts.find<Stamina>()->max,
                     stamina->exhausted ? palette::caution : palette::accent);
        }
    }

    // In a row along the bottom, from the right.
    void draw_controls() {
        std::vector<Binding> shown;
        if (stage_.session().replay() == nullptr) {
            shown = bindings_for(world_.rules(), player_);
            shown.insert(shown.begin(), {{}, "WASD", "Move"});
        }
        shown.push_back({{}, "Esc", "Pause"});
        const TextStyle key{12, palette::text, Align::center};
        const TextStyle action{13, palette::quiet};
        const auto key_width = [&](const Binding& binding) { return canvas_.text_width(binding.control, key) + 14; };
        const auto whole_width = [&](const Binding& binding) {
            return key_width(binding) + canvas_.text_width(binding.action, action) + 20;
        };
        float x = canvas_.width() - margin + 14;
        for (const Binding& binding : shown) x -= whole_width(binding);
        const float y = canvas_.height() - margin - 6;
        canvas_.fill({x - 10, y - 18, canvas_.width() - margin + 24 - x, 36}, palette::shade.faded(0.62F), 10);
        for (const Binding& binding : shown) {
            const float width = key_width(binding);
            canvas_.outline({x, y - 10.5F, width, 21}, palette::quiet.faded(0.6F), 5, 1.1F);
            canvas_.text({x + width / 2, y}, binding.control, key);
            canvas_.text({x + width + 6, y}, binding.action, action);
            x += whole_width(binding);
        }
    }

    Canvas& canvas_;
    const Stage& stage_;
    const World& world_;
    const Camera& camera_;
    const Actor& player_;
    const Kind& kind_;
    Vec2 middle_;
};

}  // namespace

void draw_hud(Canvas& canvas, const Stage& stage, const Camera& camera) {
    if (const Actor* player = stage.session().player()) Hud(canvas, stage, camera, *player).draw();
}

}  // namespace lunge::app
