#pragma once

#include <array>
#include <cstdint>
#include <mutex>
#include <span>

#include "sound/synth.hpp"

namespace lunge::app {

/// A sound, as it reaches the ears.
struct Voice {
    Sound sound = Sound::step;
    float left = 0.7F;
    float right = 0.7F;
    float pitch = 1;
    float muffle = 0;        ///< From 0 to 1, as by a wall.
    std::uint64_t loop = 0;  ///< Which loop it is, from frame to frame; or 0 to play once.
};

/// Adds voices together. One thread may `mix` while another does the rest.
class Mixer {
public:
    Mixer();

    /// With too many playing, the quietest gives way.
    void play(const Voice& voice);
    /// Those that were looping, and are not among these, fade out.
    void loop(std::span<const Voice> voices);
    void set_volume(float volume);

    /// Left and right in turn, from -1 to 1.
    void mix(std::span<float> samples);

private:
    struct Playing {
        Voice voice;
        double position = 0;
        float left = 0;  ///< These follow the voice's, so that nothing clicks.
        float right = 0;
        float filtered = 0;
    };

    void add(Playing& playing, std::span<float> samples) const;

    std::array<std::vector<float>, sound_count> sounds_;
    std::mutex mutex_;
    std::vector<Playing> playing_;
    float volume_ = 1;
};

}  // namespace lunge::app
