#pragma once

#include <SDL.h>

#include "sound/mixer.hpp"

namespace lunge::app {

/// Plays a mixer on the default audio device. With no device, it is silent. It must not outlive the window.
class Speaker {
public:
    explicit Speaker(Mixer& mixer);
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

private:
    SDL_AudioDeviceID device_ = 0;
};

}  // namespace lunge::app
