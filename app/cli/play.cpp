#include <chrono>

#include "cli/commands.hpp"
#include "draw/window.hpp"
#include "host/data_files.hpp"
#include "play/banner.hpp"
#include "play/flow.hpp"
#include "play/hud.hpp"
#include "play/painter.hpp"

namespace lunge::app {
namespace {

constexpr double worth_showing = 0.3;  // seconds of loading

std::unique_ptr<Game> announced(Loading& loading) {
    std::unique_ptr<Game> game = loading.take();
    print_first_warnings(game->scene.warnings);
    return game;
}

// The window, and the loop that every page of the program shares.
class Theater {
public:
    // Returns when the game is quit. Each level that is played after the first gets a numbered recording of its own.
    void play(std::unique_ptr<Game> game, const Options& program, const std::optional<std::string>& record = {}) {
        int played = 0;
        for (bool chosen = false; game; chosen = true) {
            std::optional<Flow> flow(std::in_place, *game,
                                     record && played > 0 ? numbered(*record, played + 1) : record, chosen);
            run(*flow, game, program);
            if (!flow->next_level()) return;
            Loading next(*flow->next_level(), program);
            if (flow->was_played()) ++played;
            flow.reset();
            game = wait_for(next);
        }
    }

    // There is no game if the window is closed first.
    std::unique_ptr<Game> wait_for(Loading& loading) {
        constexpr double frame = 0.05;
        for (double wait = worth_showing; !loading.ends_within(wait); wait = frame) {
            if (!poll([](const SDL_Event& /*event*/) {})) return nullptr;
            window_.set_title("Lunge - loading");
            window_.capture_mouse(false);
            screen_.begin(window_.size());
            Canvas& canvas = screen_.canvas();
            draw_backdrop(canvas);
            canvas.text({canvas.width() / 2, canvas.height() / 2 - 22}, loading.progress() > 0 ? "BAKING" : "READING",
                        {20, palette::text, TextStyle::Align::center, 0.3F});
            draw_progress(canvas, {canvas.width() / 2 - 160, canvas.height() / 2 + 8, 320, 8}, loading.progress());
            present(nullptr);
        }
        return announced(loading);
    }

    // There is no answer when the window is closed.
    std::optional<std::size_t> ask(Menu& menu) {
        std::optional<std::size_t> answer;
        window_.set_title("Lunge");
        while (poll([&](const SDL_Event& event) { answer = answer ? answer : menu.handle(event); }) && !answer) {
            screen_.begin(window_.size());
            draw_backdrop(screen_.canvas());
            present(&menu);
        }
        return closed_ ? std::nullopt : answer;
    }

private:
    static std::string numbered(const std::string& file, int number) {
        std::filesystem::path path(file);
        const std::string extension = path.extension().string();
        return path.replace_extension().string() + "-" + std::to_string(number) + extension;
    }

    void run(Flow& flow, std::unique_ptr<Game>& game, const Options& program) {
        Reloader reloader(*game, program);
        Painter painter;
        auto last_frame = std::chrono::steady_clock::now();
        while (poll([&](const SDL_Event& event) { flow.handle(event); }) && flow.page() != Flow::Page::closed) {
            const auto now = std::chrono::steady_clock::now();
            const double seconds = std::chrono::duration<double>(now - std::exchange(last_frame, now)).count();
            if (std::unique_ptr<Game> next = reloader.advance(seconds)) {
                flow.reload(*next);
                game = std::move(next);
            }
            flow.advance(seconds, window_.size().aspect());
            window_.set_title(flow.title());
            window_.capture_mouse(flow.menu() == nullptr && !flow.stage().session().world().rules().is_2d());

            const Camera camera = flow.camera();
            screen_.begin(window_.size());
            painter.draw(flow.stage(), camera, flow.blend(), screen_.world_size(), flow.page() != Flow::Page::start);
            if (flow.menu() == nullptr) draw_hud(screen_.canvas(), flow.stage(), camera);
            present(flow.menu(), reloader.status());
        }
        flow.finish();
    }

    static void draw_backdrop(Canvas& canvas) {
        constexpr int rings = 5;
        const float drift = static_cast<float>(SDL_GetTicks64() % 4000) / 4000;
        for (int ring = 0; ring < rings; ++ring) {
            const float share = (static_cast<float>(ring) + drift) / rings;
            canvas.ring({canvas.width() / 2, canvas.height() / 2}, 260 + 460 * share,
                        palette::accent.faded(0.7F * std::min(share * 6, 1 - share)), 1.5F);
        }
    }

    template <class Handle>
    bool poll(Handle handle) {
        for (SDL_Event event; !closed_ && SDL_PollEvent(&event) != 0;) {
            closed_ = event.type == SDL_QUIT;
            if (event.type == SDL_KEYDOWN && event.key.repeat == 0 && event.key.keysym.scancode == SDL_SCANCODE_F11) {
                window_.toggle_full_screen();
            }
            handle(event);
        }
        return !closed_;
    }

    void present(Menu* menu, const Reloader::Status& status = {}) {
        if (menu != nullptr) menu->draw(screen_.canvas(), window_.pixel_density());
        draw_reload_banner(screen_.canvas(), status);
        screen_.finish();
        window_.present();
    }

    Window window_{Window::Use::play};
    Screen screen_{Screen::Use::window};
    bool closed_ = false;
};

}  // namespace

void play(const PlayOptions& options, const Options& program) {
    // A mistake that is found at once needs no window.
    Loading loading(path_of(options.what, program), program);
    std::unique_ptr<Game> game = loading.ends_within(worth_showing) ? announced(loading) : nullptr;
    Theater theater;
    theater.play(game ? std::move(game) : theater.wait_for(loading), program, options.record);
}

void watch(const std::string& file, const Options& program) {
    auto game = std::make_unique<Game>(Game::of_recording(file, program));
    Theater().play(std::move(game), program);
}

void choose_and_play(const Options& program) {
    const std::vector<std::string> games = game_names(program);
    std::vector<std::string> items = games;
    for (std::string& item : items) item[0] = static_cast<char>(SDL_toupper(item[0]));
    items.emplace_back("Quit");
    Menu menu("Lunge", "Choose a game", items);
    Theater theater;
    for (auto choice = theater.ask(menu); choice && *choice < games.size(); choice = theater.ask(menu)) {
        Loading loading(path_of(games[*choice], program), program);
        theater.play(theater.wait_for(loading), program);
    }
}

}  // namespace lunge::app
