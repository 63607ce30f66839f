#pragma once

#include "lunge/replay/save.hpp"
#include "support/play.hpp"

namespace lunge::test {

/// What a load says: its warnings, a line each, or else its refusal.
inline std::string said_by(const Result<Loaded>& loaded) {
    if (!loaded) return "refused: " + loaded.error().message();
    std::string said;
    for (const Error& warning : loaded->warnings) said += (said.empty() ? "" : "\n") + warning.cause;
    return said;
}

/// A game whose files are edited where they lie, between a save and a load.
class EditedGame {
public:
    explicit EditedGame(const std::string& scene, const std::string& map = "", Catalog catalog = standard_catalog())
        : catalog_(std::move(catalog)), play(written(scene, map)) {}

    /// Saves, edits, and loads. Returns what the load says.
    std::string edit(const std::string& scene, const std::string& map = "") {
        const std::vector<std::byte> save = value_of(save_to_bytes(play.world));
        play = written(scene, map);
        return said_by(load_from_bytes(play.world, save));
    }

    /// Takes the player there for a tick.
    void visit(Vec3 place) {
        play.give({play.get().id, Relocate{place}});
        play.step();
        play.step();
    }

private:
    Play written(const std::string& scene, const std::string& map) {
        if (!map.empty()) folder_.write("map.tmx", map);
        return Play(value_of(load_scene(folder_.write("game.toml", scene), catalog_)));
    }

    TempFolder folder_;
    Catalog catalog_;

public:
    Play play;
};

}  // namespace lunge::test
