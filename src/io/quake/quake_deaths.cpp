#include "io/quake/quake_deaths.hpp"

#include "lunge/combat/attack.hpp"
#include "lunge/combat/health.hpp"
#include "lunge/core/text.hpp"
#include "lunge/logic/triggers.hpp"
#include "lunge/vr/blade.hpp"

namespace lunge::inline io {

void await_deaths(const MapCast& placed, Scene& scene) {
    const auto kind_of = [&scene](const SceneActor& actor) -> const Kind& {
        return scene.setup.kinds[actor.spawn.kind];
    };
    const bool is_armed = std::ranges::any_of(scene.actors, [&](const SceneActor& actor) {
        return actor.spawn.player &&
               (!attacks_of(kind_of(actor)).empty() || kind_of(actor).parts.find<Blade>() != nullptr);
    });
    std::size_t excused = 0;
    for (const auto& [place, actor] : placed.deaths) {
        // Those that the level places are the last of the cast.
        const std::size_t member = scene.actors.size() - placed.actors.size() + actor;
        if (!is_armed || kind_of(scene.actors[member]).parts.find<Health>() == nullptr) {
            ++excused;
            continue;
        }
        Trigger& trigger = scene.setup.catalog.systems.find<Triggers>()->triggers[place];
        trigger.place.reset();
        trigger.beaten_cast.push_back(static_cast<std::uint32_t>(member));
    }
    if (excused == 0) return;
    scene.warnings.push_back({.cause = "the map waits for " + counted(excused, "death") +
                                       " that no player can cause, for want of an attack or of the monster's health, "
                                       "so it goes on without",
                              .file = placed.file});
}

}  // namespace lunge::inline io
