#pragma once

#include "handles.hpp"
#include "host.hpp"
#include "lunge/check/check.hpp"

namespace lunge::c {

/// What a scene's worlds share with it.
struct Game {
    std::shared_ptr<Host> host;
    Scene scene;
    Rules rules;
};

struct OpenScene : Object {
    using Id = LungeScene;
    static constexpr Sort sort = Sort::scene;

    std::shared_ptr<const Game> game;

    // What has been given to the host.
    std::vector<LungeName> kind_names;
    std::vector<LungeSetting> settings;
    std::vector<LungeVec3> route;
    std::string notes;
    std::vector<std::pair<std::string, Problem>> found;  ///< Each with its file.
    std::vector<LungeProblem> problems;
};

}  // namespace lunge::c
