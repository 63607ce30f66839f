#include "hud/use_prompt.hpp"

#include "hud/belongings.hpp"
#include "hud/icons.hpp"
#include "lunge/combat/items.hpp"
#include "lunge/logic/triggers.hpp"
#include "lunge/logic/variables.hpp"

namespace lunge::app {
namespace {

// A variable that is no counter may be a secret, or have a name that means nothing to the player.
std::string needs_of(const UsePrompt& prompt, const Stage& stage, const Actor& player) {
    const World& world = stage.session().world();
    const auto needs = [](const Symbol& name, double has, double wanted) {
        return "Needs " + words_of(name.text()) + (wanted == 1 ? "" : " (" + amount_text(has, wanted) + ")");
    };
    if (const auto& [item, count] = prompt.lacks; !item.empty())
        return needs(item, count_of(world, player, item), count);
    const std::vector<Counter>& counters = stage.session().game().counters;
    for (const auto& [variable, wanted] : triggers_in(world.rules())[prompt.trigger].when) {
        const auto is_it = [id = variable.id()](const Counter& counter) { return counter.variable.id() == id; };
        const double value = variable_value(world, variable);
        if (value < wanted && std::ranges::any_of(counters, is_it)) return needs(variable, value, wanted);
    }
    return "Locked";
}

// A key's outline, and beside it the action, over what is needed.
struct PromptLayout {
    static constexpr float padding = 9;
    static constexpr float gap = 10;
    static constexpr float key_height = 26;
    static constexpr float lock_width = 19;
    static constexpr Vec2 room{340, 48};

    PromptLayout(Canvas& canvas, const Prompt& prompt)
        : is_locked(!prompt.needs.empty()),
          key_style{15, is_locked ? canvas.inks().quiet : canvas.inks().text, TextStyle::Align::center},
          action_style{18, key_style.ink},
          needs_style{15, prompt.refusal > 0 ? canvas.inks().danger : canvas.inks().caution},
          action(canvas.wrap(prompt.action, action_style, room)),
          needs(canvas.wrap(prompt.needs, needs_style, {room.x - lock_width, key_height})),
          key_width(std::max(key_height, canvas.text_width(prompt.control, key_style) + 16)) {}

    [[nodiscard]] float words_height() const { return action.height() + (is_locked ? needs.height() : 0); }
    [[nodiscard]] Vec2 size() const {
        return {padding + key_width + gap + std::max(action.width, is_locked ? lock_width + needs.width : 0) + 14,
                std::max(key_height + 2 * padding, words_height() + 14)};
    }

    bool is_locked;
    TextStyle key_style;
    TextStyle action_style;
    TextStyle needs_style;
    Paragraph action;
    Paragraph needs;
    float key_width;
};

}  // namespace

std::optional<Prompt> prompt_for(const Stage& stage, const Actor& player, std::span<const ControlHint> controls) {
    constexpr float refusal_time = 0.5F;
    const World& world = stage.session().world();
    const std::optional<UsePrompt> prompt = use_prompt(world, player);
    if (!prompt) return std::nullopt;
    const auto control = std::ranges::find(controls, "use", &ControlHint::name);
    return Prompt{control != controls.end() ? control->control : "?",
                  prompt->text.empty() ? "Use" : with_controls(prompt->text, controls),
                  prompt->ready ? "" : needs_of(*prompt, stage, player),
                  prompt->ready ? 0 : std::max(0.0F, 1 - stage.messages().since_refusal(world) / refusal_time)};
}

Vec2 size_of_prompt(Canvas& canvas, const Prompt& prompt) {
    return PromptLayout(canvas, prompt).size();
}

void draw_prompt(Canvas& canvas, const Prompt& prompt, const Rect& panel) {
    using Sizes = PromptLayout;
    const Inks& inks = canvas.inks();
    const PromptLayout layout(canvas, prompt);
    canvas.fill(panel, inks.shade.faded(0.74F), 11);
    if (prompt.refusal > 0) canvas.outline(panel, inks.danger.faded(prompt.refusal), 11, 2);
    const Rect key{panel.x + Sizes::padding, panel.middle().y - Sizes::key_height / 2, layout.key_width,
                   Sizes::key_height};
    if (!layout.is_locked) canvas.fill(key, inks.accent.faded(0.2F), 6);
    canvas.outline(key, layout.is_locked ? inks.quiet.faded(0.5F) : inks.accent, 6, 1.4F);
    canvas.text(key.middle(), prompt.control, layout.key_style);
    const Vec2 corner{key.right() + Sizes::gap, panel.middle().y - layout.words_height() / 2};
    canvas.text({corner.x, corner.y + layout.action.height() / 2}, layout.action, layout.action_style);
    if (!layout.is_locked) return;
    const float y = corner.y + layout.action.height() + layout.needs.height() / 2;
    draw_padlock(canvas, {corner.x + 6, y}, layout.needs_style.ink);
    canvas.text({corner.x + Sizes::lock_width, y}, layout.needs, layout.needs_style);
}

}  // namespace lunge::app
