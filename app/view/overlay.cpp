#include "view/overlay.hpp"

#include <fmt/format.h>

#include "hud/labels.hpp"
#include "hud/palette.hpp"
#include "lunge/ai/debug.hpp"
#include "lunge/combat/attack.hpp"
#include "lunge/combat/debug.hpp"
#include "lunge/combat/dodge.hpp"
#include "lunge/combat/guard.hpp"
#include "lunge/combat/health.hpp"
#include "view/combat_colors.hpp"
#include "view/outlines.hpp"

namespace lunge::app {
namespace {

// In the order of `DebugLine::Shows`.
constexpr std::array<Meaning, 13> meanings{{{"Sight", {1.0F, 0.9F, 0.2F}},
                                            {"Loses sight", {0.7F, 0.55F, 0.25F}},
                                            {"Hearing", {0.3F, 0.6F, 1.0F}},
                                            {"Attack range", {1.0F, 0.25F, 0.25F}},
                                            {"Path", {0.3F, 1.0F, 0.45F}},
                                            {"Target", {1.0F, 0.35F, 0.9F}},
                                            {"Last known place", {1.0F, 1.0F, 1.0F}},
                                            {"Its patrol", {0.55F, 0.8F, 0.75F}},
                                            {"Noticing", {1.0F, 0.7F, 0.15F}},
                                            {"Alert", {1.0F, 0.5F, 0.3F}},
                                            {"Places to search", {0.75F, 0.65F, 1.0F}},
                                            {"Cover", {0.2F, 0.9F, 0.95F}},
                                            {"Leader", {0.6F, 1.0F, 0.75F}}}};

// The key always lists those up to the last known place, and the others only while they are drawn.
std::vector<Meaning> key_for(const World& world, std::span<const Actor* const> actors) {
    std::vector<DebugLine> lines;
    for (const Actor* actor : actors) add_debug_lines(world, *actor, lines);
    std::vector<Meaning> key;
    for (std::size_t index = 0; index < meanings.size(); ++index) {
        const auto shows = static_cast<DebugLine::Shows>(index);
        if (shows <= DebugLine::Shows::clue || std::ranges::count(lines, shows, &DebugLine::shows) > 0)
            key.push_back(meanings[index]);
    }
    return key;
}

constexpr float farthest = 60;

// The nearest few that have a brain, nearest first.
std::vector<const Actor*> shown_actors(const World& world, Vec3 eye) {
    constexpr std::size_t most = 24;
    const auto away = [eye](const Actor* actor) { return distance(actor->position(), eye); };
    std::vector<const Actor*> actors;
    for (const Actor& actor : world.actors()) {
        if (actor.alive && !world.state_of(actor, Machine::brain).empty() && away(&actor) < farthest)
            actors.push_back(&actor);
    }
    std::ranges::sort(actors, {}, away);
    actors.resize(std::min(actors.size(), most));
    return actors;
}

std::string states_of(const World& world, const Actor& actor) {
    std::string words(world.state_of(actor, Machine::brain));
    for (const Machine machine : {Machine::movement, Machine::action}) {
        if (const std::string_view state = world.state_of(actor, machine); !state.empty())
            words += fmt::format(" · {}", state);
    }
    return words;
}

Block line_between(Vec3 from, Vec3 to, Ink ink, Vec3 eye, float least_width = 0.01F) {
    const auto width_at = [&](Vec3 end) { return least_width + 0.003F * distance(end, eye); };
    const float width = width_at(from);
    const Vec3 color = Vec3{ink.red * ink.red, ink.green * ink.green, ink.blue * ink.blue} * 1.2F;
    return bar_between(from, to, up(), {width, width}, color, 1, width_at(to) / width);
}

void label_outlines(Canvas& canvas, std::span<const Outline> outlines, const Camera& camera) {
    for (const Outline& outline : outlines) {
        const std::optional<Vec2> at = on_canvas(canvas, camera, outline.middle);
        if (!at || outline.label.empty()) continue;
        const TextStyle style{13, outline.meaning->ink, TextStyle::Align::center};
        const float width = canvas.text_width(outline.label, style) + 14;
        canvas.fill({at->x - width / 2, at->y - 11, width, 22}, palette::shade.faded(0.78F), 5);
        canvas.text(*at, outline.label, style);
    }
}

bool has_fighters(const Rules& rules) {
    return std::ranges::any_of(rules.kinds(), [](const Kind& kind) {
        return kind.parts.find<Guard>() != nullptr || kind.parts.find<Dodge>() != nullptr || !attacks_of(kind).empty();
    });
}

void draw_legend(Canvas& canvas, std::span<const Meaning> all) {
    constexpr float left = 14;
    const Rect legend = canvas.layout().take_below({left, 84, 160, 20 * static_cast<float>(all.size()) + 12});
    float y = legend.y + 16;
    canvas.fill(legend, palette::shade.faded(0.62F), 10);
    for (const Meaning& meaning : all) {
        canvas.fill({left + 12, y - 1.5F, 18, 3}, meaning.ink, 1.5F);
        canvas.text({left + 38, y}, meaning.words, {13, palette::text});
        y += 20;
    }
}

}  // namespace

void add_combat_shapes(std::vector<Block>& shapes, const World& world, Vec3 eye) {
    constexpr std::size_t most_lines = 8000;  // for a horde
    std::vector<const Actor*> actors;
    const auto away = [eye](const Actor* actor) { return distance(actor->position(), eye); };
    for (const Actor& actor : world.actors()) {
        if (actor.alive && away(&actor) < farthest) actors.push_back(&actor);
    }
    std::ranges::sort(actors, {}, away);
    std::vector<CombatLine> lines;
    for (std::size_t next = 0; next < actors.size() && lines.size() < most_lines; ++next)
        add_combat_lines(world, *actors[next], lines);
    add_splash_lines(world, lines);
    lines.resize(std::min(lines.size(), 2 * most_lines));
    // Side on there is no perspective, so they can stand in front of the figures.
    const Vec3 forward{0, 0, world.rules().is_2d() ? 2.0F : 0.0F};
    for (const CombatLine& line : lines)
        shapes.push_back(line_between(line.from + forward, line.to + forward,
                                      combat_meanings[static_cast<std::size_t>(line.shows)].ink, eye, 0.001F));
}

void add_overlay_shapes(std::vector<Block>& shapes, const World& world, const Actor& actor, Vec3 eye) {
    std::vector<DebugLine> lines;
    add_debug_lines(world, actor, lines);
    for (const DebugLine& line : lines)
        shapes.push_back(line_between(line.from, line.to, meanings[static_cast<std::size_t>(line.shows)].ink, eye));
}

void paint_overlay(Picture& picture, const World& world) {
    for (const Actor* actor : shown_actors(world, picture.camera.eye))
        add_overlay_shapes(picture.props, world, *actor, picture.camera.eye);
    add_combat_shapes(picture.props, world, picture.camera.eye);
    const Vec3 eye = picture.camera.eye;
    for (const Outline& outline : outlines_near(world, eye, farthest)) {
        for (const auto& [from, to] : outline.lines)
            picture.props.push_back(line_between(from, to, outline.meaning->ink, eye));
    }
}

void draw_overlay(Canvas& canvas, const Stage& stage, const Camera& camera) {
    const World& world = stage.session().world();
    const std::vector<Outline> outlines = outlines_near(world, camera.eye, farthest);
    label_outlines(canvas, outlines, camera);
    std::vector<Rect> drawn;
    for (const Actor* each : shown_actors(world, camera.eye)) {
        const Actor& actor = *each;
        const std::optional<Vec2> at =
            on_canvas(canvas, camera, actor.position() + up(world.rules().body_of(actor).height + 0.2F));
        if (!at) continue;
        const Health::Kept* health = world.kept<Health>(actor);
        std::string name = stage.session().name_of(actor.id);
        if (name.starts_with('#')) name.insert(0, world.rules().kind_of(actor).name + " ");
        if (health != nullptr) name += fmt::format("  {:.0f}", std::ceil(health->value));
        const std::string states = states_of(world, actor);
        const TextStyle small{11, palette::quiet, TextStyle::Align::center};
        const TextStyle large{13, palette::text, TextStyle::Align::center};
        const float width = std::max(canvas.text_width(name, small), canvas.text_width(states, large)) + 14;
        const Rect rect{at->x - width / 2, at->y - 38, width, 36};
        if (rect.overlaps_any(drawn)) continue;
        canvas.fill(drawn.emplace_back(rect), palette::shade.faded(0.78F), 5);
        canvas.text({at->x, at->y - 28}, name, small);
        canvas.text({at->x, at->y - 12}, states, large);
    }
    std::vector<Meaning> legend = key_for(world, shown_actors(world, camera.eye));
    for (const Meaning& meaning : outline_meanings) {
        if (std::ranges::count(outlines, &meaning, &Outline::meaning) > 0) legend.push_back(meaning);
    }
    draw_legend(canvas, legend);
    if (has_fighters(world.rules())) draw_legend(canvas, combat_meanings);
}

}  // namespace lunge::app
