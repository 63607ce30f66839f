#pragma once

#include <SDL.h>

#include "sound/mixer.hpp"

namespace lunge::app {

/// Plays a mixer on the default audio device. With no device, it is silent. It must not outlive the window.
class Speaker {
public:
    explicit Speaker(Mixer& mixer) {
        SDL_AudioSpec wanted{};
        wanted.freq = sample_rate;
        wanted.format = AUDIO_F32SYS;
        wanted.channels = 2;
        wanted.samples = 1024;
        wanted.userdata = &mixer;
        wanted.callback = [](void* source, Uint8* bytes, int size) {
            static_cast<Mixer*>(source)->mix(
                {reinterpret_cast<float*>(bytes), static_cast<std::size_t>(size) / sizeof(float)});
        };
        if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
        if (device_ != 0) SDL_PauseAudioDevice(device_, 0);
    }
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker() {
        if (device_ != 0) SDL_CloseAudioDevice(device_);
    }

private:
    SDL_AudioDeviceID device_ = 0;
};

}  // namespace lunge::app
