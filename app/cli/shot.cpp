#include <stb_image_write.h>

#include "cli/commands.hpp"
#include "draw/window.hpp"
#include "host/failure.hpp"
#include "lunge/replay/output_file.hpp"
#include "play/hud.hpp"
#include "play/painter.hpp"

namespace lunge::app {
namespace {

std::string png_of(const std::vector<unsigned char>& rgb, Size size) {
    std::string png;
    const auto append = [](void* text, void* bytes, int count) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), static_cast<std::size_t>(count));
    };
    if (stbi_write_png_to_func(append, &png, size.width, size.height, 3, rgb.data(), size.width * 3) == 0) {
        throw Failure("the picture could not be encoded");
    }
    return png;
}

}  // namespace

void shot(const ShotOptions& options, const Options& program) {
    const Game game = Game::load(options.what, program);
    OutputFile file = value_or_fail(OutputFile::open(options.out));
    Stage stage(game);
    const Size size{options.width, options.height};
    stage.show_overlay(options.overlay);
    stage.set_aspect(size.aspect());
    stage.move_camera(1, nullptr, 0);
    for (std::uint64_t left = ticks_in(options.seconds, game.rules); left > 0; --left) {
        stage.step({});
        stage.move_camera(1, nullptr, 1 / static_cast<float>(game.rules.tick_rate()));
    }

    const Window window(Window::Use::picture);
    Screen screen(Screen::Use::picture);
    Painter painter;
    screen.begin(size);
    const Camera camera = stage.camera(1, nullptr);
    painter.draw(stage, camera, 1, screen.world_size());
    draw_hud(screen.canvas(), stage, camera);
    screen.finish();
    const std::string png = png_of(screen.pixels(), size);
    fail_on(file.write(std::as_bytes(std::span(png))));
    fail_on(file.commit());
}

}  // namespace lunge::app
