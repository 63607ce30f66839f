#pragma once

#include <SDL.h>

#include <memory>
#include <string>

#include "draw/size.hpp"

namespace lunge::app {

/// SDL's video, a window, and its OpenGL 3.3 context. It must outlive all that draws.
class Window {
public:
    /// A window to play in must be one that a person can see. One for a picture needs no display.
    enum class Use { play, picture };

    explicit Window(Use use);

    [[nodiscard]] Size size() const;
    /// Pixels for each unit of a mouse position, which differ on a dense display.
    [[nodiscard]] float pixel_density() const;
    void set_title(const std::string& title);
    void capture_mouse(bool captured);
    void set_full_screen(bool full);

    [[nodiscard]] SDL_Window* handle() const { return window_.get(); }

    /// Shows what was drawn, which may wait for the display.
    void present();

private:
    struct Video {
        explicit Video(const char* driver);
        Video(const Video&) = delete;
        Video& operator=(const Video&) = delete;
        ~Video() { SDL_Quit(); }
    };

    void open(Use use, const char* driver);

    std::unique_ptr<Video> video_;
    std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window_{nullptr, SDL_DestroyWindow};
    std::unique_ptr<void, decltype(&SDL_GL_DeleteContext)> context_{nullptr, SDL_GL_DeleteContext};
    bool full_screen_ = false;
};

}  // namespace lunge::app
