#include "inspect/logic_panel.hpp"

#include <fmt/format.h>

#include "host/trigger_names.hpp"
#include "inspect/widgets.hpp"
#include "lunge/combat/items.hpp"
#include "lunge/core/text.hpp"
#include "lunge/logic/variables.hpp"

namespace lunge::app {
namespace {

bool logic_section(const char* title, std::size_t count) {
    return count > 0 && ImGui::CollapsingHeader(fmt::format("{0} ({1})###{0}", title, count).c_str(),
                                                ImGuiTreeNodeFlags_DefaultOpen);
}

// Calls `show` for each entry of one page, so thousands cost no more than a few.
template <class Entry, class Show>
void show_in_pages(const std::vector<Entry>& entries, std::size_t page_size, std::size_t& page, Show show) {
    const std::size_t pages = (entries.size() + page_size - 1) / page_size;
    if (pages == 0) return wrapped_text("None matches.", palette::quiet);
    page = std::min(page, pages - 1);
    ImGui::PushID(&page);
    if (pages > 1) {
        if (ImGui::ArrowButton("before", ImGuiDir_Left)) page = (page + pages - 1) % pages;
        ImGui::SameLine();
        if (ImGui::ArrowButton("after", ImGuiDir_Right)) page = (page + 1) % pages;
        ImGui::SameLine();
        wrapped_text(fmt::format("{} to {} of {}", page * page_size + 1,
                                 std::min(entries.size(), (page + 1) * page_size), entries.size()),
                     palette::quiet);
    }
    for (std::size_t index = page * page_size; index < std::min(entries.size(), (page + 1) * page_size); ++index) {
        ImGui::PushID(static_cast<int>(index));
        show(entries[index]);
        ImGui::PopID();
    }
    ImGui::PopID();
}

constexpr std::size_t counts_in_a_page = 8;

// Returns the new value, once a step is clicked or Enter is pressed.
std::optional<double> edit_count(const Symbol& name, double value, bool is_locked) {
    const double before = value;
    ImGui::BeginDisabled(is_locked);
    ImGui::SetNextItemWidth(9 * ImGui::GetFontSize());
    const bool is_set = ImGui::InputDouble("##count", &value, 1, 10, "%.10g", ImGuiInputTextFlags_EnterReturnsTrue);
    ImGui::EndDisabled();
    ImGui::SameLine();
    wrapped_text(name.text());
    return is_set && value != before && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

void show_trigger(const Session& session, std::size_t index) {
    const std::span<const Trigger> triggers = triggers_in(session.world().rules());
    const TriggerStatus status = trigger_status(session.world(), index);
    ImGui::Separator();
    ImGui::TextColored(gui_color(status.happened ? palette::success : palette::caution), "%s",
                       status.happened ? "fired" : "waits");
    ImGui::SameLine(3.2F * ImGui::GetFontSize());
    ImGui::BeginGroup();
    wrapped_text(trigger_title(triggers, index), palette::accent);
    if (const std::string keys = trigger_summary(session.game().scene, triggers[index]); !keys.empty())
        wrapped_text(keys, palette::quiet);
    for (const std::string& reason : status.unmet) wrapped_text(reason);
    if (!status.happened && status.unmet.empty()) wrapped_text("all of its conditions hold, so it fires next");
    ImGui::EndGroup();
}

}  // namespace

bool has_logic(const Game& game) {
    const Variables* variables = game.rules.systems().find<Variables>();
    return !triggers_in(game.rules).empty() || !game.names.items().empty() ||
           (variables != nullptr && !variables->start.empty());
}

bool LogicPanel::matches(std::string_view name) const {
    return wanted_.empty() || lowercase(name).find(wanted_) != std::string::npos;
}

std::optional<Effect> LogicPanel::show_variables(const World& world, bool is_locked) {
    std::optional<Effect> input;
    std::vector<Keyed<double>> variables = variables_of(world);
    if (!logic_section("Variables", variables.size())) return input;
    std::erase_if(variables, [this](const Keyed<double>& variable) { return !matches(variable.key.text()); });
    show_in_pages(variables, counts_in_a_page, page_of_variables_, [&](const Keyed<double>& variable) {
        if (const std::optional<double> value = edit_count(variable.key, variable.value, is_locked))
            input = Effect({}, ChangeVariable{variable.key, true, *value});
    });
    return input;
}

std::optional<Effect> LogicPanel::show_items(const Session& session, const Actor& actor, bool is_locked) {
    std::optional<Effect> input;
    const World& world = session.world();
    const std::span<const Symbol> all = session.game().names.items();
    if (world.kept<Items>(actor) == nullptr || !logic_section("Items", all.size())) return input;
    wrapped_text("Carried by " + session.name_of(actor.id), palette::quiet);
    std::vector<Symbol> items;
    std::ranges::copy_if(all, std::back_inserter(items), [this](const Symbol& item) { return matches(item.text()); });
    show_in_pages(items, counts_in_a_page, page_of_items_, [&](const Symbol& item) {
        const int count = count_of(world, actor, item);
        if (const std::optional<double> value = edit_count(item, count, is_locked)) {
            const auto wanted = static_cast<int>(std::clamp<double>(*value, 0, Items::most_of_each));
            input = Effect(actor.id, GiveItem{item, wanted - count});
        }
    });
    return input;
}

void LogicPanel::show_triggers(const Session& session, const Actor* actor) {
    constexpr std::size_t triggers_in_a_page = 25;
    const std::span<const Trigger> triggers = triggers_in(session.world().rules());
    const std::span<const Triggers::Row> rows = session.world().rows<Triggers>();
    if (!logic_section("Triggers", triggers.size())) return;
    ImGui::Checkbox("Hide fired", &hides_fired_);
    ImGui::SameLine();
    ImGui::Checkbox("Nearest first", &nearest_first_);
    std::vector<std::pair<float, std::size_t>> listed;
    for (std::size_t index = 0; index < triggers.size(); ++index) {
        const bool is_hidden = hides_fired_ && index < rows.size() && rows[index].happened;
        if (is_hidden || (!wanted_.empty() && !matches(trigger_title(triggers, index)))) continue;
        const std::optional<Bounds>& place = triggers[index].place;
        const bool is_measured = nearest_first_ && actor != nullptr && place;
        listed.emplace_back(is_measured ? distance(place->center(), actor->position()) : Bounds::infinity, index);
    }
    if (nearest_first_) std::ranges::sort(listed);
    show_in_pages(listed, triggers_in_a_page, page_of_triggers_,
                  [&session](const std::pair<float, std::size_t>& entry) { show_trigger(session, entry.second); });
}

void LogicPanel::show(Flow& flow, ActorId picked) {
    const Session& session = flow.stage().session();
    const Actor* actor = session.world().find(picked);
    const bool is_locked = session.replay() != nullptr;
    ImGui::SetNextItemWidth(-1);
    ImGui::InputTextWithHint("##filter", "Find by name", filter_.data(), filter_.size());
    wanted_ = lowercase(filter_.data());
    ImGui::BeginChild("logic");
    const std::optional<Effect> change = show_variables(session.world(), is_locked);
    const std::optional<Effect> gift = actor != nullptr ? show_items(session, *actor, is_locked) : std::nullopt;
    show_triggers(session, actor);
    ImGui::EndChild();
    if (change || gift) flow.give_input(change ? *change : *gift);
}

}  // namespace lunge::app
