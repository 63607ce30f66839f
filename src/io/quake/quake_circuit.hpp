#pragma once

#include <map>
#include <set>

#include "io/quake/quake_entity.hpp"
#include "lunge/io/scene.hpp"
#include "lunge/logic/triggers.hpp"

namespace lunge::inline io {

/// Adds triggers, and the variables that join them, to a scene. Each is for an entity, which a refusal names.
class QuakeCircuit {
public:
    explicit QuakeCircuit(Scene& scene) : scene_(scene) {}

    /// Returns its place in `Triggers::triggers`.
    std::size_t add(const PlacedEntity& entity, Trigger trigger);
    /// For one that clears a variable that it waits for. Were another to set that later in the tick, this one would
    /// never be reset.
    void add_last(const PlacedEntity& entity, Trigger trigger);

    /// A variable of the entity's own, which starts at 0, with a value to set it to or compare it with.
    Keyed<double> variable(const PlacedEntity& entity, std::string_view what, double value = 1);
    /// One that goes back to 0 a tick after it is set.
    Keyed<double> pulse(const PlacedEntity& entity, std::string_view what);

    /// A message as it is to be shown.
    std::string words(const PlacedEntity& entity, std::string text);

    void finish();

private:
    Scene& scene_;
    std::map<const PlacedEntity*, std::string> labels_;
    std::map<std::string, std::size_t> label_counts_;
    std::set<std::string> variables_;
    std::vector<std::pair<const PlacedEntity*, Trigger>> last_;
};

}  // namespace lunge::inline io
