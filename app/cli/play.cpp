#include "cli/commands.hpp"
#include "host/data_files.hpp"
#include "host/outputs.hpp"
#include "shell/main_loop.hpp"

namespace lunge::app {

void play(const PlayOptions& options, const Options& program) {
    // A mistake that is found at once needs no window.
    Loading loading(path_of(options.what, program), program);
    std::unique_ptr<Game> game = loading.ends_within(worth_showing) ? announced(loading) : nullptr;
    if (game) check_output(options.record, *game);
    MainLoop main_loop(program);
    main_loop.play(game ? std::move(game) : main_loop.wait_for(loading), options.record);
}

void watch(const ReplayOptions& options, const Options& program) {
    auto game =
        std::make_unique<Game>(Game::of_recording(options.file, program, {.from = options.from, .with_art = true}));
    MainLoop(program).play(std::move(game));
}

void choose_and_play(const Options& program) {
    const std::vector<std::string> games = game_names(program);
    std::vector<std::string> items = games;
    for (std::string& item : items) item[0] = static_cast<char>(SDL_toupper(item[0]));
    items.emplace_back("Quit");
    Menu menu("Lunge", "Choose a game", items);
    MainLoop main_loop(program);
    for (auto choice = main_loop.ask(menu); choice && *choice < games.size(); choice = main_loop.ask(menu)) {
        Loading loading(path_of(games[*choice], program), program);
        main_loop.play(main_loop.wait_for(loading));
    }
}

}  // namespace lunge::app
