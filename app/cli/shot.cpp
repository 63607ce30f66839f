#include "cli/commands.hpp"
#include "draw/image.hpp"
#include "draw/window.hpp"
#include "host/failure.hpp"
#include "host/outputs.hpp"
#include "host/threads.hpp"
#include "hud/hud.hpp"
#include "view/painter.hpp"

namespace lunge::app {

void shot(const ShotOptions& options, const Options& program) {
    const Game game = Game::load(options.what, program);
    if (options.stereo && game.rules.is_2d()) throw Failure(game.scene.file + ": a 2D game has no depth for --stereo");
    check_output(options.out, game);
    const std::unique_ptr<Executor> threads = make_executor();
    Stage stage(game);
    const Size size{options.width, options.height};
    stage.show_overlay(options.overlay);
    stage.set_aspect(size.aspect());
    stage.move_camera(1, nullptr, 0);
    for (std::uint64_t left = ticks_in(options.seconds, game.rules); left > 0; --left) {
        stage.step({.executor = threads.get()});
        stage.move_camera(1, nullptr, 1 / static_cast<float>(game.rules.tick_rate()));
    }

    const Window window(Window::Use::picture);
    Screen screen(Screen::Use::picture);
    print_first_warnings(screen.canvas().use_fonts(game.scene));
    Painter painter;
    screen.begin(size, options.low_quality);
    const Painter::Moment moment{.camera = stage.camera(1, nullptr), .low_quality = options.low_quality};
    if (options.stereo) {
        painter.draw(painter.paint(stage, moment), side_by_side(moment.camera, screen.world()));
    } else {
        painter.draw(stage, moment, screen.world());
        const Actor* player = stage.session().player();
        const std::vector<Binding> bindings =
            player != nullptr ? bindings_for(game.rules, *player) : std::vector<Binding>{};
        draw_hud(screen.canvas(), stage, moment.camera, hints_for(game.rules, bindings, false));
    }
    screen.finish();
    fail_on(write_whole_file(options.out, png_of(screen.pixels(), size)));
}

}  // namespace lunge::app
