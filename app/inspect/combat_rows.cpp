#include "inspect/combat_rows.hpp"

#include <fmt/format.h>

#include "inspect/widgets.hpp"
#include "lunge/combat/ammunition.hpp"
#include "lunge/combat/arsenal.hpp"
#include "lunge/combat/frame_data.hpp"
#include "lunge/combat/health.hpp"
#include "lunge/combat/items.hpp"
#include "lunge/combat/lock_on.hpp"
#include "lunge/combat/statuses.hpp"
#include "lunge/move/stamina.hpp"
#include "view/combat_colors.hpp"

namespace lunge::app {
namespace {

void show_running_attack(const RunningAttack& now) {
    const Attack& attack = *now.attack;
    const auto stage = static_cast<std::size_t>(now.run->stage);
    const float length = std::array{attack.windup, attack.active, attack.recovery, attack.charge}.at(stage);
    labelled_text("stage",
                  fmt::format("{}, {:.2f} s of {:.2f}", attack_stage_names[stage], now.stage_phase() * length, length),
                  combat_meanings[stage].ink);
}

void show_belongings(const Session& session, const Actor& actor) {
    constexpr std::size_t most_items = 8;
    const World& world = session.world();
    const GameNames& names = session.game().names;
    std::vector<std::string> items;
    if (const Items::Kept* kept = world.kept<Items>(actor)) {
        const Attacks::Kept* hands = world.kept<Attacks>(actor);
        for (const auto& [item, count] : kept->counts.all()) {
            const bool is_held = hands != nullptr && hands->in_hand == item;
            if (is_held || items.size() < most_items)
                items.push_back(fmt::format("{} {}{}", names.text_of(item), count, is_held ? " (in hand)" : ""));
        }
        if (items.size() < kept->counts.count)
            items.push_back(fmt::format("and {} more under Logic", kept->counts.count - items.size()));
    }
    if (!items.empty()) labelled_text("items", fmt::format("{}", fmt::join(items, ", ")));
    for (const Affliction& affliction : afflictions_of(world.rows<Statuses>(), actor.id))
        labelled_text("status",
                      fmt::format("{}, {:.1f} s left", names.text_of(affliction.status), affliction.seconds_left));
}

std::string readiness_of(const World& world, const Actor& actor, const Attack& attack) {
    if (attack.form != Attack::Form::named) return "";
    const Attacks::Kept& kept = *world.kept<Attacks>(actor);
    if (const float wait = kept.cooldowns.get(attack.name.id()); wait > 0 && attack.rate == 0)
        return fmt::format("in {:.1f} s", wait);
    return attack.magazine > 0 ? fmt::format("{} of {}", loaded_in(kept, attack), attack.magazine) : "";
}

}  // namespace

void show_combat_state(const Session& session, const Actor& actor) {
    const World& world = session.world();
    if (const RunningAttack now = running_attack(world, actor)) show_running_attack(now);
    if (const Stamina* stamina = world.tuning<Stamina>(actor))
        labelled_text("stamina", fmt::format("{:.0f} of {:g}", world.kept<Stamina>(actor)->value, stamina->max));
    if (const Health* health = world.tuning<Health>(actor); health != nullptr && health->poise > 0)
        labelled_text("poise", fmt::format("{:.0f} of {:g}", health->poise - world.kept<Health>(actor)->poise_lost,
                                           health->poise));
    if (const LockOn::Kept* lock = world.kept<LockOn>(actor); lock != nullptr && lock->target)
        labelled_text("locked on", session.name_of(lock->target));
    show_belongings(session, actor);
}

void show_move_list(const World& world, const Actor& actor) {
    constexpr float most_rows = 6;
    const std::vector<Attack> attacks = attacks_of(world.rules().kind_of(actor));
    if (attacks.empty() || !ImGui::CollapsingHeader(fmt::format("Attacks ({})###attacks", attacks.size()).c_str()))
        return;
    const float rows = std::min(most_rows, static_cast<float>(attacks.size())) + 1.2F;
    if (!ImGui::BeginTable("moves", 5, ImGuiTableFlags_ScrollY | ImGuiTableFlags_SizingFixedFit,
                           {0, rows * (ImGui::GetFontSize() + 2 * ImGui::GetStyle().CellPadding.y)}))
        return;
    ImGui::TableSetupScrollFreeze(0, 1);
    for (const char* title : {"attack", "button", "ticks", "damage", ""}) ImGui::TableSetupColumn(title);
    ImGui::TableHeadersRow();
    const RunningAttack now = running_attack(world, actor);
    for (const Attack& attack : attacks) {
        const AttackTicks ticks = ticks_of(attack, world.rules().tick_rate());
        const Ink ink = now && now.attack->name == attack.name ? palette::accent : palette::text;
        for (const std::string& cell : {std::string(attack.name.text()), std::string(attack.button.text()),
                                        fmt::format("{}/{}/{}", ticks.startup, ticks.active, ticks.recovery),
                                        fmt::format("{:g}", attack.damage), readiness_of(world, actor, attack)}) {
            ImGui::TableNextColumn();
            ImGui::TextColored(gui_color(ink), "%s", cell.c_str());
        }
    }
    ImGui::EndTable();
}

}  // namespace lunge::app
