#include "sound/mixer.hpp"

#include <algorithm>
#include <cmath>

namespace lunge::app {

Mixer::Mixer() {
    for (std::size_t sound = 0; sound < sound_count; ++sound) sounds_[sound] = synthesise(static_cast<Sound>(sound));
}

void Mixer::play(const Voice& voice) {
    constexpr std::size_t most_voices = 40;
    const auto weight = [](const Playing& one) { return one.voice.loop != 0 ? 9 : one.voice.left + one.voice.right; };
    const Playing fresh{voice, 0, voice.left, voice.right};
    const std::scoped_lock lock(mutex_);
    if (playing_.size() < most_voices) return playing_.push_back(fresh);
    Playing& quietest = *std::ranges::min_element(playing_, {}, weight);
    if (weight(quietest) < weight(fresh)) quietest = fresh;
}

void Mixer::loop(std::span<const Voice> voices) {
    const std::scoped_lock lock(mutex_);
    for (Playing& playing : playing_) {
        if (playing.voice.loop != 0) playing.voice.left = playing.voice.right = 0;
    }
    for (const Voice& voice : voices) {
        const auto known = std::ranges::find(playing_, voice.loop, [](const Playing& one) { return one.voice.loop; });
        (known != playing_.end() ? *known : playing_.emplace_back()).voice = voice;
    }
}

void Mixer::set_volume(float volume) {
    const std::scoped_lock lock(mutex_);
    volume_ = volume;
}

void Mixer::add(Playing& playing, std::span<float> samples) const {
    constexpr float easing = 0.001F;
    const Voice& voice = playing.voice;
    const std::vector<float>& sound = sounds_[static_cast<std::size_t>(voice.sound)];
    const auto length = static_cast<double>(sound.size());
    const float openness = std::pow(0.05F, voice.muffle);
    for (std::size_t frame = 0; frame + 1 < samples.size(); frame += 2) {
        if (voice.loop != 0 && playing.position >= length) playing.position = std::fmod(playing.position, length);
        if (playing.position >= length) return;
        const auto index = static_cast<std::size_t>(playing.position);
        const auto between = static_cast<float>(playing.position - static_cast<double>(index));
        playing.filtered +=
            (std::lerp(sound[index], sound[(index + 1) % sound.size()], between) - playing.filtered) * openness;
        playing.left += (voice.left - playing.left) * easing;
        playing.right += (voice.right - playing.right) * easing;
        samples[frame] += playing.filtered * playing.left;
        samples[frame + 1] += playing.filtered * playing.right;
        playing.position += voice.pitch;
    }
}

void Mixer::mix(std::span<float> samples) {
    constexpr float unheard = 1e-4F;
    std::ranges::fill(samples, 0.0F);
    const std::scoped_lock lock(mutex_);
    for (Playing& playing : playing_) add(playing, samples);
    std::erase_if(playing_, [this](const Playing& one) {
        if (one.voice.loop != 0) return one.left + one.right + one.voice.left + one.voice.right < unheard;
        return one.position >= static_cast<double>(sounds_[static_cast<std::size_t>(one.voice.sound)].size());
    });
    for (float& sample : samples) sample = std::tanh(sample) * volume_ * volume_;
}

}  // namespace lunge::app
