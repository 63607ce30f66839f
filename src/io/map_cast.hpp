#pragma once

#include <vector>

#include "io/text/document.hpp"
#include "lunge/io/scene.hpp"

namespace lunge::inline io {

/// Those whom a level file places, and what else the scene needs to know of it.
struct MapCast {
    struct Member {
        std::string kind{};
        Vec3 feet{};
        float yaw = 0;
        Error place{};
        std::string name{};
        std::string editor_id{};
        std::string type{};  ///< Its class.
        Bounds bounds{};
        Properties properties{};
        std::vector<Vec3> points{};           ///< Of a line that is a route.
        std::optional<std::size_t> object{};  ///< Its place in `objects`.
    };

    std::string file{};
    std::uint64_t fingerprint = 0;  ///< Of the file's content, however its lines end.
    std::optional<Member> start{};
    std::vector<Member> actors{};
    std::vector<Member> spawners{};
    std::vector<Member> triggers{};
    std::vector<Member> waypoints{};  ///< The points of routes, and places that triggers teleport to.
    /// All that has properties, with them. What is still unused when the scene has been read goes to the host.
    std::vector<std::pair<LevelObject, Properties>> objects{};
    std::vector<Reference> references{};  ///< That properties have made.
    std::string floor_advice{};           ///< For when the player has nowhere to stand.
    std::string usual_player{};           ///< A kind that suits the format, if it has one.
    float usual_step = 0;                 ///< How high its stairs tend to be, in metres.
    bool solids_are_closed = false;       ///< So that their faces tell what is inside them.
    std::vector<Vec3> indoors{};          ///< Places that are meant to be played in.
    /// Places in `Triggers::triggers`, each with the place in `actors` whose death it is to wait for.
    std::vector<std::pair<std::size_t, std::size_t>> deaths{};
};

}  // namespace lunge::inline io
