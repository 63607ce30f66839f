#include "io/scene/ally_checks.hpp"

#include "io/editor/property_reader.hpp"
#include "lunge/ai/doors.hpp"
#include "lunge/ai/follow.hpp"
#include "lunge/ai/paths.hpp"
#include "lunge/core/text.hpp"
#include "lunge/logic/spawning.hpp"
#include "lunge/move/fly.hpp"
#include "lunge/move/move.hpp"

namespace lunge::inline io {
namespace {

// An empty text if nothing is wrong. With no player in the scene, its host adds them.
std::string why_it_cannot_follow(const Kind& kind, std::span<const Team> player_teams) {
    if (kind.parts.find<Follow>() == nullptr) return {};
    if (kind.parts.find<Brain>() == nullptr) return "has 'follow', which does nothing without a 'brain'";
    if (kind.parts.find<Move>() == nullptr && kind.parts.find<Fly>() == nullptr)
        return "has 'follow', which does nothing without 'move' or 'fly'";
    if (player_teams.empty() || std::ranges::count(player_teams, kind.team) > 0) return {};
    return "has 'follow', but no player is on its team; give it team = \"players\"";
}

std::string why_it_opens_no_door(const Kind& kind) {
    if (kind.parts.find<OpenDoors>() == nullptr || kind.parts.find<Brain>() != nullptr ||
        kind.parts.find<Paths>() != nullptr)
        return {};
    return "has 'open_doors', which does nothing without a 'brain'; a player opens doors by triggers";
}

}  // namespace

void check_allies(Scene& scene) {
    const std::vector<Kind>& kinds = scene.setup.kinds;
    std::vector<Team> player_teams;
    for (const SceneActor& actor : scene.actors) {
        if (actor.spawn.player) player_teams.push_back(kinds[actor.spawn.kind].team);
    }
    std::vector<bool> seen(kinds.size());
    const auto check = [&](KindId id, const std::string& name, Error place) {
        if (id >= kinds.size() || seen[id]) return;
        seen[id] = true;
        for (const std::string& cause :
             {why_it_cannot_follow(kinds[id], player_teams), why_it_opens_no_door(kinds[id])}) {
            place.cause = in_quotes(name.empty() ? kinds[id].name : name) + " " + cause;
            if (!cause.empty()) warn_once(place, scene);
        }
    };
    for (const SceneActor& actor : scene.actors)
        check(actor.spawn.kind, actor.name, {.file = scene.file, .line = actor.line});
    if (const Spawning* spawning = scene.setup.catalog.systems.find<Spawning>()) {
        for (const Spawner& spawner : spawning->spawners) check(spawner.kind, {}, {.file = scene.file});
    }
}

}  // namespace lunge::inline io
