#pragma once

#include "io/text/document.hpp"
#include "lunge/core/text.hpp"
#include "lunge/io/scene.hpp"

namespace lunge::inline io {

/// Finds a scene's actors by name: as it is written, or else in any letter case.
class ActorNames {
public:
    explicit ActorNames(const Scene& scene) {
        for (std::size_t place = 0; place < scene.actors.size(); ++place) {
            exact_.emplace(scene.actors[place].name, place);
            small_.emplace(lowercase(scene.actors[place].name), place);
        }
        // A scene may know one that a level file names by its kind and its place.
        for (std::size_t place = 0; place < scene.actors.size(); ++place) {
            const std::string& kind = scene.setup.kinds[scene.actors[place].spawn.kind].name;
            if (scene.actors[place].line == 0) small_.emplace(lowercase(kind) + "#" + std::to_string(place), place);
        }
    }

    /// Gives a place in `Scene::actors`, or refuses `place`.
    [[nodiscard]] std::size_t find(const std::string& name, const Value& place) const {
        if (exact_.contains(name)) return exact_.at(name);
        if (small_.contains(lowercase(name))) return small_.at(lowercase(name));
        std::vector<std::string_view> known;
        for (const auto& entry : exact_) known.emplace_back(entry.first);
        place.refuse("there is no actor named " + in_quotes(name) + suggestion(name, known));
    }

private:
    std::map<std::string, std::size_t> exact_;
    std::map<std::string, std::size_t> small_;
};

}  // namespace lunge::inline io
