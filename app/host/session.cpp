#include "host/session.hpp"

#include <cmath>
#include <iostream>

#include "host/data_files.hpp"
#include "host/failure.hpp"
#include "host/threads.hpp"

namespace lunge::app {

Game Game::load(const std::string& what) {
    const std::unique_ptr<Executor> executor = make_executor();
    Scene scene = value_or_fail(load_scene(path_of(what), standard_catalog(), executor.get()));
    const Result<Rules> rules = Rules::build(scene.setup, executor.get());
    if (!rules) throw Failure(scene.file + ": " + rules.error().message());
    for (Error& warning : scene.misplaced_actors(scene.start(*rules))) scene.warnings.push_back(std::move(warning));

    constexpr std::size_t most_shown = 20;
    for (const Error& warning : std::span(scene.warnings).first(std::min(most_shown, scene.warnings.size()))) {
        std::cerr << "lunge: warning: " << warning.message() << '\n';
    }
    if (scene.warnings.size() > most_shown) {
        std::cerr << "lunge: warning: and " << scene.warnings.size() - most_shown
                  << " more, which `lunge info` lists\n";
    }
    return {std::move(scene), *rules};
}

std::span<const Event> Session::step(const Intent* player_intent, Executor* executor) {
    const std::span<const Control> scripted = script_.controls(world_.tick());
    controls_.assign(scripted.begin(), scripted.end());
    if (player_intent != nullptr && player() != nullptr) {
        std::erase_if(controls_, [this](const Control& control) { return control.actor == player()->id; });
        controls_.push_back({player()->id, *player_intent});
    }
    return world_.step({.controls = controls_}, executor);
}

// Generations count spawns, and the scene's actors are spawned first.
std::string Session::name_of(ActorId id) const {
    const std::vector<SceneActor>& listed = game_->scene.actors;
    return id && id.generation <= listed.size() ? listed[id.generation - 1].name : "#" + std::to_string(id.generation);
}

std::uint64_t ticks_in(double seconds, const Rules& rules) {
    return static_cast<std::uint64_t>(std::nearbyint(seconds * rules.tick_rate()));
}

}  // namespace lunge::app
