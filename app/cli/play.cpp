#include "cli/commands.hpp"
#include "cli/theater.hpp"
#include "host/data_files.hpp"
#include "host/outputs.hpp"

namespace lunge::app {

void play(const PlayOptions& options, const Options& program) {
    // A mistake that is found at once needs no window.
    Loading loading(path_of(options.what, program), program);
    std::unique_ptr<Game> game = loading.ends_within(worth_showing) ? announced(loading) : nullptr;
    if (game) check_output(options.record, *game);
    Theater theater(program);
    theater.play(game ? std::move(game) : theater.wait_for(loading), options.record);
}

void watch(const ReplayOptions& options, const Options& program) {
    auto game =
        std::make_unique<Game>(Game::of_recording(options.file, program, {.from = options.from, .with_art = true}));
    Theater(program).play(std::move(game));
}

void choose_and_play(const Options& program) {
    const std::vector<std::string> games = game_names(program);
    std::vector<std::string> items = games;
    for (std::string& item : items) item[0] = static_cast<char>(SDL_toupper(item[0]));
    items.emplace_back("Quit");
    Menu menu("Lunge", "Choose a game", items);
    Theater theater(program);
    for (auto choice = theater.ask(menu); choice && *choice < games.size(); choice = theater.ask(menu)) {
        Loading loading(path_of(games[*choice], program), program);
        theater.play(theater.wait_for(loading));
    }
}

}  // namespace lunge::app
