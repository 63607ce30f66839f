#include "io/quake/quake_circuit.hpp"

#include "lunge/logic/variables.hpp"

namespace lunge::inline io {
namespace {

template <class System>
System& system_for(const PlacedEntity& entity, Scene& scene) {
    auto* system = scene.setup.catalog.systems.find<System>();
    if (system == nullptr)
        refuse_at(entity.source.place,
                  "this program has no system '" + std::string(System::name.text()) + "' to work it");
    return *system;
}

void check_room_for(const PlacedEntity& entity, std::size_t count, std::size_t most, const std::string& things) {
    if (count < most) return;
    refuse_at(entity.source.place,
              "the doors, switches and teleporters need more than the limit of " + std::to_string(most) + " " + things);
}

}  // namespace

std::size_t QuakeCircuit::add(const PlacedEntity& entity, Trigger trigger) {
    std::vector<Trigger>& triggers = system_for<Triggers>(entity, scene_).triggers;
    check_room_for(entity, triggers.size(), Triggers::most_triggers, "triggers");
    triggers.push_back(std::move(trigger));
    return triggers.size() - 1;
}

void QuakeCircuit::add_last(const PlacedEntity& entity, Trigger trigger) {
    last_.emplace_back(&entity, std::move(trigger));
}

Keyed<double> QuakeCircuit::variable(const PlacedEntity& entity, std::string_view what, double value) {
    const auto [label, is_new] = labels_.try_emplace(&entity, entity.name());
    if (is_new) {
        // Saves know a variable by its name, so that must outlast the edits of other entities.
        if (label->second.empty()) label->second = entity.source.type + "@" + entity.spot();
        if (const std::size_t count = ++label_counts_[label->second]; count > 1)
            label->second += "#" + std::to_string(count);
    }
    const Symbol name(std::string(Variables::internal_prefix) + label->second + "." + std::string(what));
    if (variables_.emplace(name.text()).second) {
        std::vector<Keyed<double>>& all = system_for<Variables>(entity, scene_).start;
        check_room_for(entity, all.size(), Variables::most, "variables");
        all.push_back({name, 0});
    }
    return {name, value};
}

Keyed<double> QuakeCircuit::pulse(const PlacedEntity& entity, std::string_view what) {
    const std::size_t known = variables_.size();
    Keyed<double> on = variable(entity, what);
    if (variables_.size() > known) add_last(entity, {.reset_after = 0.0F, .when = {on}, .set = {{on.key, 0}}});
    return on;
}

std::string QuakeCircuit::words(const PlacedEntity& entity, std::string text) {
    // Quake's lines are broken by hand, for a narrow screen.
    for (std::size_t at = text.find("\\n"); at != std::string::npos; at = text.find("\\n", at)) {
        const bool is_spaced = at == 0 || text[at - 1] == ' ' || at + 2 == text.size();
        text.replace(at, 2, is_spaced ? "" : " ");
    }
    if (!text.empty()) scene_.appearance.text_places.try_emplace(text, entity.source.place);
    return text;
}

void QuakeCircuit::finish() {
    for (auto& [entity, trigger] : last_) add(*entity, std::move(trigger));
    last_.clear();
}

}  // namespace lunge::inline io
