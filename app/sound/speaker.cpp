#include "sound/speaker.hpp"

namespace lunge::app {
namespace {

void ignore_alsa_error(const char* /*file*/, int /*line*/, const char* /*function*/, int /*code*/,
                       const char* /*format*/, ...) {}

// ALSA prints a dozen lines when it finds no device. Its library stays loaded, or it would forget this.
void hush_alsa() {
    void* alsa = SDL_LoadObject("libasound.so.2");
    if (void* set_handler = alsa != nullptr ? SDL_LoadFunction(alsa, "snd_lib_error_set_handler") : nullptr)
        reinterpret_cast<int (*)(decltype(&ignore_alsa_error))>(set_handler)(ignore_alsa_error);
}

}  // namespace

Speaker::Speaker(Mixer& mixer) {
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
    hush_alsa();
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (device_ != 0) SDL_PauseAudioDevice(device_, 0);
}

Speaker::~Speaker() {
    if (device_ != 0) SDL_CloseAudioDevice(device_);
}

}  // namespace lunge::app
