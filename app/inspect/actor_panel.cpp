#include <fmt/format.h>

#include "inspect/combat_rows.hpp"
#include "inspect/panels.hpp"
#include "inspect/stealth_rows.hpp"
#include "inspect/widgets.hpp"
#include "lunge/combat/health.hpp"

namespace lunge::app {
namespace {

std::string title_of(const Session& session, const Actor& actor) {
    return fmt::format("{} ({})", session.name_of(actor.id), session.world().rules().kind_of(actor).name);
}

// Nearest first.
void choose_actor(const Session& session, Vec3 eye, ActorId& picked) {
    constexpr std::size_t most_listed = 200;
    const Actor* shown = session.world().find(picked);
    ImGui::SetNextItemWidth(-1);
    if (!ImGui::BeginCombo("##actor", shown != nullptr ? title_of(session, *shown).c_str() : "Pick an actor")) return;
    std::vector<const Actor*> actors;
    for (const Actor& actor : session.world().actors()) {
        if (actor.id) actors.push_back(&actor);
    }
    std::ranges::sort(actors, {}, [eye](const Actor* actor) { return distance(actor->position(), eye); });
    for (const Actor* actor : std::span(actors).first(std::min(most_listed, actors.size()))) {
        ImGui::PushID(static_cast<int>(actor->id.slot));
        if (ImGui::Selectable(title_of(session, *actor).c_str(), actor == shown)) picked = actor->id;
        ImGui::PopID();
    }
    ImGui::EndCombo();
}

void show_modifiers(const World& world, const Actor& actor) {
    if (world.modifiers_of(actor).empty()) return;
    for (const Part& part : world.rules().kind_of(actor).parts) {
        for (const Field& field : part.type().fields()) {
            const std::string number = modifier_name(part.type(), field).value_or("");
            for (const auto& [owner, modifier] : world.modifiers_of(actor)) {
                if (modifier.number != Name(number)) continue;
                labelled_text(
                    "modifier",
                    fmt::format("({} {:+g}) x {:g}", number, modifier.add, modifier.scale) +
                        (std::isinf(modifier.seconds) ? "" : fmt::format(", {:.1f} s left", modifier.seconds)));
            }
        }
    }
}

void show_state(const World& world, const Actor& actor) {
    for (std::size_t machine = 0; machine < machine_count; ++machine) {
        const std::string_view state = world.state_of(actor, static_cast<Machine>(machine));
        if (!state.empty()) labelled_text(machine_names[machine], state, palette::accent);
    }
    const Vec3 at = actor.position();
    const Vec3 velocity = actor.motor.velocity;
    labelled_text("position", fmt::format("{:.2f}, {:.2f}, {:.2f}", at.x, at.y, at.z));
    labelled_text("velocity", fmt::format("{:.2f}, {:.2f}, {:.2f}   {}", velocity.x, velocity.y, velocity.z,
                                          actor.motor.grounded ? "grounded" : "in the air"));
    if (const Health::Kept* health = world.kept<Health>(actor))
        labelled_text("health", actor.alive ? fmt::format("{:.0f}", std::ceil(health->value)) : "dead");
    show_modifiers(world, actor);
}

void show_reasons(const World& world, const History& history) {
    ImGui::BeginChild("why", {0, 0.42F * ImGui::GetContentRegionAvail().y});
    for (const History::Entry& reason : history.reasons_at(world.tick())) {
        const double age = static_cast<double>(world.tick() - reason.tick) / world.rules().tick_rate();
        if (age < 1) {
            labelled_text(reason.about, reason.text, palette::caution);
        } else {
            labelled_text(reason.about, fmt::format("{:.0f} s ago, {}", age, reason.text));
        }
    }
    ImGui::EndChild();
}

// Newest first.
void show_history(Flow& flow, const History& history) {
    const World& world = flow.stage().session().world();
    const std::uint64_t now = world.tick();
    std::vector<const History::Entry*> news;
    for (const History::Entry& entry : history.entries()) {
        if (!entry.repeats) news.push_back(&entry);
    }
    std::ranges::reverse(news);
    ImGui::BeginChild("history");
    ImGuiListClipper clipper;
    for (clipper.Begin(static_cast<int>(news.size())); clipper.Step();) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            const History::Entry& entry = *news[static_cast<std::size_t>(row)];
            ImGui::PushID(row);
            const std::string time = fmt::format("{:.2f}", static_cast<double>(entry.tick) / world.rules().tick_rate());
            if (ImGui::Selectable(time.c_str(), entry.tick == now)) {
                flow.hold(true);
                flow.go_to(entry.tick);
            }
            if (ImGui::IsItemHovered()) ImGui::SetTooltip("%s: %s", entry.about.c_str(), entry.text.c_str());
            ImGui::SameLine(3.2F * ImGui::GetFontSize());
            ImGui::TextColored(gui_color(entry.tick > now ? palette::quiet.faded(0.6F) : palette::text), "%s",
                               entry.text.c_str());
            ImGui::PopID();
        }
    }
    ImGui::EndChild();
}

}  // namespace

void show_actor(Flow& flow, ActorId& picked, const History& history) {
    panel("Actor", Dock::left, [&] {
        const World& world = flow.stage().session().world();
        choose_actor(flow.stage().session(), flow.camera().eye, picked);
        if (const Actor* actor = world.find(picked)) {
            show_state(world, *actor);
            show_combat_state(flow.stage().session(), *actor);
            show_stealth_state(flow.stage().session(), *actor);
            show_move_list(world, *actor);
        } else if (picked) {
            wrapped_text("It is not in the world at this moment.", palette::quiet);
        }
        if (ImGui::CollapsingHeader("Why", ImGuiTreeNodeFlags_DefaultOpen)) show_reasons(world, history);
        if (ImGui::CollapsingHeader("History", ImGuiTreeNodeFlags_DefaultOpen)) show_history(flow, history);
    });
}

}  // namespace lunge::app
