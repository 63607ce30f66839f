// Times whole frames of each game at 960 x 540, on low and on high quality. The two take turns.

#include <chrono>
#include <cstdio>

#include "draw/screen.hpp"
#include "draw/window.hpp"
#include "hud/hud.hpp"
#include "shell/flow.hpp"
#include "view/painter.hpp"

namespace lunge::bench {
namespace {

constexpr app::Size frame_size{960, 540};
constexpr int frames_a_second = 30;

// The player walks ahead, and turns a whole circle in about three seconds.
class Showing {
public:
    Showing(const app::Game& game, bool low_quality) : flow_(game, {}, true), low_quality_(low_quality) {
        for (const SDL_Scancode key : {SDL_SCANCODE_W, game.rules.is_2d() ? SDL_SCANCODE_RIGHT : SDL_SCANCODE_LEFT}) {
            SDL_Event event{};
            event.type = SDL_KEYDOWN;
            event.key.keysym.scancode = key;
            flow_.handle(event);
        }
        draw();
    }

    void play_a_second() {
        for (int frame = 0; frame < frames_a_second; ++frame) {
            const auto began = std::chrono::steady_clock::now();
            flow_.advance(1.0 / frames_a_second, frame_size.aspect());
            draw();
            seconds_.push_back(std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count());
        }
    }

    /// Which so many frames in a hundred are at least as fast as.
    [[nodiscard]] double rate(std::size_t percent) {
        std::ranges::sort(seconds_);
        return 1 / seconds_[seconds_.size() * percent / 100];
    }

private:
    void draw() {
        screen_.begin(frame_size, low_quality_);
        painter_.draw(flow_.stage(), {flow_.camera(), flow_.blend(), low_quality_}, screen_.world());
        app::draw_hud(screen_.canvas(), flow_.stage(), flow_.camera(), flow_.hints());
        screen_.finish();
        glFinish();
    }

    app::Flow flow_;
    app::Screen screen_{app::Screen::Use::picture};
    app::Painter painter_;
    bool low_quality_;
    std::vector<double> seconds_;
};

}  // namespace
}  // namespace lunge::bench

int main(int argc, char** argv) try {
    using namespace lunge;
    std::vector<std::string> games(argv + 1, argv + argc);
    if (games.empty()) games = {"echo", "skyward", "foundry", "dojo", "ledge"};
    const app::Window window(app::Window::Use::picture);
    std::printf("Frames a second on %s\n%-10s%10s%10s%10s\n", reinterpret_cast<const char*>(glGetString(GL_RENDERER)),
                "", "low", "low, 95th", "high");
    for (const std::string& name : games) {
        const app::Game game = app::Game::load(name, {});
        bench::Showing low(game, true);
        bench::Showing high(game, false);
        for (int second = 0; second < 5; ++second) {
            low.play_a_second();
            high.play_a_second();
        }
        std::printf("%-10s%10.0f%10.0f%10.0f\n", name.c_str(), low.rate(50), low.rate(95), high.rate(50));
    }
} catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
}
