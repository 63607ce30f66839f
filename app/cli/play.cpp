#include <chrono>

#include "cli/commands.hpp"
#include "draw/window.hpp"
#include "host/data_files.hpp"
#include "play/flow.hpp"
#include "play/hud.hpp"
#include "play/painter.hpp"

namespace lunge::app {
namespace {

// The window, and the loop that every page of the program shares.
class Theater {
public:
    // Returns when the game is quit. Each level that is played after the first gets a numbered recording of its own.
    void play(Game game, const Options& program, const std::optional<std::string>& record = {}) {
        int played = 0;
        for (bool chosen = false;; chosen = true) {
            std::optional<Flow> flow(std::in_place, game, record && played > 0 ? numbered(*record, played + 1) : record,
                                     chosen);
            run(*flow);
            if (!flow->next_level()) return;
            const std::string next = flow->next_level()->string();
            if (flow->was_played()) ++played;
            flow.reset();
            game = Game::load(next, program);
        }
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

    void run(Flow& flow) {
        Painter painter;
        auto last_frame = std::chrono::steady_clock::now();
        while (poll([&](const SDL_Event& event) { flow.handle(event); }) && flow.page() != Flow::Page::closed) {
            const auto now = std::chrono::steady_clock::now();
            flow.advance(std::chrono::duration<double>(now - std::exchange(last_frame, now)).count(),
                         window_.size().aspect());
            window_.set_title(flow.title());
            window_.capture_mouse(flow.menu() == nullptr && !flow.stage().session().world().rules().is_2d());

            const Camera camera = flow.camera();
            screen_.begin(window_.size());
            painter.draw(flow.stage(), camera, flow.blend(), screen_.world_size(), flow.page() != Flow::Page::start);
            if (flow.menu() == nullptr) draw_hud(screen_.canvas(), flow.stage(), camera);
            present(flow.menu());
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

    void present(Menu* menu) {
        if (menu != nullptr) menu->draw(screen_.canvas(), window_.pixel_density());
        screen_.finish();
        window_.present();
    }

    Window window_{Window::Use::play};
    Screen screen_{Screen::Use::window};
    bool closed_ = false;
};

}  // namespace

void play(const PlayOptions& options, const Options& program) {
    Game game = Game::load(options.what, program);
    Theater().play(std::move(game), program, options.record);
}

void watch(const std::string& file, const Options& program) {
    Game game = Game::of_recording(file, program);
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
        theater.play(Game::load(games[*choice], program), program);
    }
}

}  // namespace lunge::app
