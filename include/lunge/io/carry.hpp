#pragma once

#include "lunge/io/scene.hpp"

// Going on from one scene to the next.

namespace lunge {

/// What goes on to the next scene. It is plain values and text, for a host to keep as it likes.
struct Carry {
    struct Player {
        std::optional<float> health{};  ///< There is none for one that was dead, which starts afresh.
        std::optional<float> energy{};
        std::vector<Keyed<int>> items{};  ///< Those that it has run out of too.
    };

    std::vector<Player> players{};  ///< In the order of the scene's players.
    std::vector<Keyed<double>> variables{};
    std::vector<std::string> losses{};  ///< What could not be carried, and why.
};

/// The file that a won game leads on to, if its goal or trigger has a `next`. It is in `Scene::file_system`.
std::optional<std::filesystem::path> next_scene(const Scene& scene, const World& world);

Carry carry_of(const World& world);

/// Makes a scene begin with what is carried, in place of its own starting values. Call it before `Rules::build`. What
/// the scene has no room for is added to its warnings.
void carry_into(const Carry& carry, Scene& scene);

}  // namespace lunge
