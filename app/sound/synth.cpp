#include "sound/synth.hpp"

#include <array>
#include <cmath>

#include "lunge/core/angle.hpp"
#include "lunge/core/random.hpp"

namespace lunge::app {
namespace {

// A tone and a hiss, through a filter and an envelope. Each pair is in hertz, and glides from start to end.
struct Recipe {
    float seconds = 0;
    float gain = 0;
    Vec2 pitch{};
    float edge = 0;  // from a sine to a sawtooth
    float noise = 0;
    Vec2 brightness{8000, 8000};
    float attack = 0.004F;       // seconds; with 0, it is level, to be looped
    float flutter = 0;           // hertz
    std::array<int, 4> notes{};  // semitones, each for a quarter of the time
};

// In the order of `Sound`. A loop has whole numbers of cycles.
constexpr std::array<Recipe, sound_count> recipes{{
    {.seconds = 0.11F, .gain = 0.35F, .pitch = {120, 60}, .noise = 0.65F, .brightness = {1800, 400}},
    {.seconds = 0.16F, .gain = 0.22F, .pitch = {190, 380}, .edge = 0.15F, .noise = 0.35F, .brightness = {1200, 2400}},
    {.seconds = 0.2F, .gain = 0.55F, .pitch = {110, 40}, .noise = 0.5F, .brightness = {1400, 200}},
    {.seconds = 0.26F, .gain = 0.4F, .noise = 1, .brightness = {500, 3500}, .attack = 0.07F},
    {.seconds = 0.08F, .gain = 0.3F, .pitch = {260, 160}, .noise = 0.6F, .brightness = {2600, 900}},
    {.seconds = 0.3F, .gain = 0.3F, .pitch = {500, 1300}, .edge = 0.5F, .noise = 0.5F, .flutter = 55},
    {.seconds = 0.28F, .gain = 0.4F, .pitch = {1150, 1080}, .edge = 0.3F, .noise = 0.15F, .brightness = {9000, 2000}},
    {.seconds = 0.16F, .gain = 0.22F, .pitch = {150, 130}, .edge = 0.8F, .brightness = {1100, 800}, .flutter = 14},
    {.seconds = 0.2F, .gain = 0.5F, .pitch = {900, 90}, .edge = 0.6F, .noise = 0.4F, .brightness = {7000, 700}},
    {.seconds = 0.17F,
     .gain = 0.25F,
     .pitch = {2200, 1400},
     .noise = 0.85F,
     .brightness = {6000, 2500},
     .attack = 0.02F,
     .flutter = 45},
    {.seconds = 0.09F, .gain = 0.22F, .pitch = {2100, 1200}, .noise = 0.55F},
    {.seconds = 0.17F, .gain = 0.6F, .pitch = {240, 70}, .edge = 0.5F, .noise = 0.45F, .brightness = {4500, 500}},
    {.seconds = 0.7F, .gain = 0.55F, .pitch = {260, 35}, .edge = 0.7F, .noise = 0.4F, .brightness = {2800, 200}},
    {.seconds = 0.9F, .gain = 0.8F, .pitch = {80, 28}, .noise = 0.7F, .brightness = {2400, 120}},
    {.seconds = 1.3F, .gain = 0.35F, .pitch = {1040, 980}, .brightness = {4000, 1500}, .flutter = 5},
    {.seconds = 0.4F, .gain = 0.35F, .pitch = {220, 1760}, .edge = 0.2F, .noise = 0.2F, .attack = 0.03F, .flutter = 30},
    {.seconds = 0.36F, .gain = 0.3F, .pitch = {880, 880}, .edge = 0.1F, .notes = {0, 7, 12, 12}},
    {.seconds = 0.6F, .gain = 0.3F, .pitch = {440, 440}, .edge = 0.15F, .notes = {0, 5, 9, 12}},
    {.seconds = 0.8F,
     .gain = 0.45F,
     .pitch = {200, 900},
     .edge = 0.6F,
     .brightness = {1200, 4000},
     .attack = 0.35F,
     .flutter = 16},
    {.seconds = 0.9F,
     .gain = 0.5F,
     .pitch = {55, 70},
     .edge = 1,
     .noise = 0.5F,
     .brightness = {500, 350},
     .attack = 0.15F,
     .flutter = 22},
    {.seconds = 2.2F,
     .gain = 0.5F,
     .pitch = {112, 108},
     .edge = 0.5F,
     .noise = 0.04F,
     .brightness = {2200, 250},
     .flutter = 4},
    {.seconds = 1.3F,
     .gain = 0.4F,
     .pitch = {392, 392},
     .edge = 0.3F,
     .brightness = {3500, 2500},
     .notes = {0, 4, 7, 12}},
    {.seconds = 1.4F,
     .gain = 0.4F,
     .pitch = {294, 285},
     .edge = 0.4F,
     .brightness = {1800, 600},
     .notes = {0, -2, -4, -9}},
    {.seconds = 0.05F, .gain = 0.14F, .pitch = {740, 700}},
    {.seconds = 0.16F, .gain = 0.2F, .pitch = {660, 660}, .edge = 0.1F, .notes = {0, 7, 7, 7}},
    {.seconds = 1,
     .gain = 0.3F,
     .pitch = {310, 310},
     .edge = 1,
     .noise = 0.3F,
     .brightness = {3800, 3800},
     .attack = 0,
     .flutter = 38},
    {.seconds = 1,
     .gain = 0.22F,
     .pitch = {170, 170},
     .edge = 0.6F,
     .noise = 0.35F,
     .brightness = {1300, 1300},
     .attack = 0,
     .flutter = 26},
    {.seconds = 1,
     .gain = 0.3F,
     .pitch = {98, 98},
     .edge = 0.8F,
     .noise = 0.12F,
     .brightness = {1500, 1500},
     .attack = 0,
     .flutter = 3},
    {.seconds = 1,
     .gain = 0.45F,
     .pitch = {140, 140},
     .edge = 1,
     .noise = 0.45F,
     .brightness = {5000, 5000},
     .attack = 0,
     .flutter = 60},
}};

float glide(Vec2 hertz, float share) {
    return hertz.x > 0 ? hertz.x * std::pow(hertz.y / hertz.x, share) : 0;
}

}  // namespace

std::vector<float> synthesise(Sound sound) {
    const Recipe& recipe = recipes[static_cast<std::size_t>(sound)];
    std::vector<float> samples(static_cast<std::size_t>(recipe.seconds * sample_rate));
    Random random;
    float phase = 0;
    float filtered = 0;
    float loudest = 1e-6F;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const float share = static_cast<float>(index) / static_cast<float>(samples.size());
        const float time = share * recipe.seconds;
        const auto semitones = static_cast<float>(recipe.notes[index * recipe.notes.size() / samples.size()]);
        phase += glide(recipe.pitch, share) * std::exp2(semitones / 12) / sample_rate;
        phase -= std::floor(phase);
        const float tone = std::lerp(sin_degrees(360 * phase), 1 - 2 * phase, recipe.edge);
        const float raw = std::lerp(tone, random.between(-1, 1), recipe.noise);
        filtered += (raw - filtered) * (1 - std::exp(-6.2832F * glide(recipe.brightness, share) / sample_rate));
        const float fade = recipe.notes.back() != 0 ? 1 - share * share : (1 - share) * (1 - share);
        const float envelope = recipe.attack > 0 ? std::min(1.0F, time / recipe.attack) * fade : 1;
        samples[index] = filtered * envelope * (0.7F + 0.3F * cos_degrees(360 * recipe.flutter * time));
        loudest = std::max(loudest, std::abs(samples[index]));
    }
    for (float& sample : samples) sample *= recipe.gain / loudest;
    return samples;
}

}  // namespace lunge::app
