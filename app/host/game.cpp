#include "host/game.hpp"

#include <fmt/format.h>

#include <cmath>
#include <iostream>

#include "host/bakery.hpp"
#include "host/data_files.hpp"
#include "host/failure.hpp"
#include "host/recorded_art.hpp"
#include "host/styles.hpp"
#include "host/threads.hpp"

namespace lunge::app {

namespace {

// An early recording has only the name of a built-in style, which 2D did not use. A user's own game records none.
void give_named_style(Scene& scene, const Rules& rules) {
    Scene named;
    named.setup.dimensions = rules.is_2d() ? 2 : 3;
    if (!rules.is_2d() && is_built_in_style(scene.appearance.style_name))
        named.appearance.style_name = scene.appearance.style_name;
    fail_on(give_style(named));
    scene.appearance.style = named.appearance.style;
}

}  // namespace

Game Game::load(const std::string& what, const Options& program, Medium medium) {
    Bakery bakery;
    Game game = build(path_of(what, program), program, bakery, medium);
    print_first_warnings(game.scene.warnings);
    return game;
}

Game Game::build(const std::filesystem::path& path, const Options& program, BakeHost& bakery, Medium medium) {
    Scene scene = read(path, program.catalog, bakery);
    if (medium == Medium::headset) fit_for_headset(scene);
    Game game = build(std::move(scene), bakery);
    game.warn_of_misplaced_actors();
    return game;
}

Scene Game::read(const std::filesystem::path& path, const Catalog& catalog, BakeHost& bakery) {
    return value_or_fail(load_styled_scene(path, catalog, make_executor(0, &bakery).get()));
}

void Game::warn_of_misplaced_actors() {
    for (Error& warning : scene.misplaced_actors(scene.start(rules))) scene.warnings.push_back(std::move(warning));
}

Game Game::build(Scene scene, BakeHost& bakery) {
    const Result<Rules> rules = Rules::build(scene.setup, make_executor(0, &bakery).get());
    if (!rules) throw Failure(scene.file + ": " + rules.error().message());
    return {std::move(scene), *rules};
}

Game Game::of_recording(const std::filesystem::path& path, const Options& program, Playback playback) {
    const Replay replay = value_or_fail(Replay::from_file(path, program.catalog));
    const Rules& rules = replay.world().rules();
    if (playback.from > 0 && ticks_in(playback.from, rules) > replay.length()) {
        throw Failure(fmt::format("{}: it is only {:.2f} s long, so it cannot begin at {} s", path.string(),
                                  static_cast<double>(replay.length()) / rules.tick_rate(), playback.from));
    }
    Game game = of_replay(replay, path, program, playback);
    print_warnings(game.scene.warnings);
    for (const std::string& remark : game.scene.notes)
        std::cerr << "lunge: " << game.scene.file << ": " << remark << '\n';
    return game;
}

Game Game::of_replay(const Replay& replay, const std::filesystem::path& path, const Options& program,
                     Playback playback) {
    SceneNote note = read_note(replay.note());
    const Rules& rules = replay.world().rules();
    if (!note.has_whole_style) give_named_style(note.scene, rules);
    if (!playback.with_art) note.scene.files.clear();
    Scene scene = with_recorded_art(std::move(note), rules, path, program);
    scene.file = path.string();
    scene.setup.catalog = program.catalog;
    return {std::move(scene), rules, path, playback, program};
}

void print_warnings(std::span<const Error> warnings) {
    for (const Error& warning : warnings) std::cerr << "lunge: warning: " << warning.message() << '\n';
}

void print_first_warnings(std::span<const Error> warnings) {
    constexpr std::size_t most_shown = 20;
    print_warnings(warnings.first(std::min(most_shown, warnings.size())));
    if (warnings.size() > most_shown)
        std::cerr << "lunge: warning: and " << warnings.size() - most_shown << " more, which `lunge info` lists\n";
}

std::uint64_t ticks_in(double seconds, const Rules& rules) {
    return static_cast<std::uint64_t>(std::nearbyint(seconds * rules.tick_rate()));
}

}  // namespace lunge::app
