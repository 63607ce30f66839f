#pragma once

#include "draw/framebuffer.hpp"
#include "draw/window.hpp"
#include "host/bakery.hpp"
#include "pictures/photo.hpp"
#include "support/play.hpp"
#include "view/painter.hpp"

namespace lunge::test {

/// Draws a scene off the screen. There can be only one at a time.
class Studio {
public:
    static constexpr app::Size usual_size{240, 136};

    explicit Studio(const std::filesystem::path& scene, double seconds = 0)
        : game_(app::Game::build(scene, {}, bakery_)), stage_(game_) {
        for (std::uint64_t left = app::ticks_in(seconds, game_.rules); left > 0; --left) stage_.step({});
        stage_.move_camera(1, nullptr, 1);
        moment.camera = stage_.camera(1, nullptr);
        film.resize(usual_size);
    }

    app::Painter& painter() { return painter_; }
    app::Picture paint() { return painter_.paint(stage_, moment); }

    /// Draws one picture from all the views, and gives what is then on the film.
    Photo shoot(std::initializer_list<app::View> views) {
        painter_.draw(paint(), views);
        return {film.target().size, film.pixels()};
    }
    Photo shoot(const app::Camera& camera) { return shoot({app::View::of(camera, film.target())}); }
    Photo shoot() { return shoot(moment.camera); }

private:
    app::Window window_{app::Window::Use::picture};
    app::Bakery bakery_{{}};
    app::Game game_;
    app::Stage stage_;
    app::Painter painter_;

public:
    app::Painter::Moment moment;
    app::Framebuffer film;
};

}  // namespace lunge::test
