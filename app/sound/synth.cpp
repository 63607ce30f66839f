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
    float metal = 0;             // overtones that are out of tune with it, as of struck steel
    float crack = 0;             // how much louder a hiss makes its first moment
    int strikes = 1;             // it dies away and starts again, as a mechanism clacks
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
    {.seconds = 0.2F, .gain = 0.45F, .pitch = {1500, 500}, .noise = 0.9F, .brightness = {5500, 900}, .attack = 0.045F},
    {.seconds = 0.24F,
     .gain = 0.75F,
     .pitch = {210, 55},
     .edge = 0.3F,
     .noise = 0.55F,
     .brightness = {9000, 500},
     .attack = 0.002F,
     .crack = 1.2F},
    {.seconds = 0.2F,
     .gain = 0.6F,
     .pitch = {390, 360},
     .noise = 0.2F,
     .brightness = {4500, 700},
     .attack = 0.001F,
     .metal = 0.8F,
     .crack = 1.5F},
    {.seconds = 0.85F,
     .gain = 0.8F,
     .pitch = {1320, 1300},
     .noise = 0.02F,
     .brightness = {12000, 4000},
     .attack = 0.001F,
     .flutter = 9,
     .metal = 1,
     .crack = 2},
    {.seconds = 1.1F,
     .gain = 0.85F,
     .pitch = {240, 75},
     .edge = 0.3F,
     .noise = 0.25F,
     .brightness = {8000, 400},
     .attack = 0.001F,
     .flutter = 17,
     .metal = 1.2F,
     .crack = 2},
    {.seconds = 0.3F, .gain = 0.32F, .noise = 1, .brightness = {1500, 300}, .attack = 0.05F, .flutter = 12},
    {.seconds = 0.26F,
     .gain = 0.3F,
     .pitch = {520, 330},
     .noise = 0.55F,
     .brightness = {4000, 2000},
     .attack = 0.001F,
     .metal = 0.7F,
     .strikes = 2},
    {.seconds = 0.2F,
     .gain = 0.4F,
     .pitch = {380, 760},
     .noise = 0.5F,
     .brightness = {3000, 7000},
     .attack = 0.001F,
     .metal = 0.8F,
     .crack = 0.8F,
     .strikes = 2},
    {.seconds = 0.045F, .gain = 0.3F, .pitch = {1500, 1100}, .noise = 0.35F, .attack = 0.001F, .metal = 0.7F},
    {.seconds = 0.21F,
     .gain = 0.28F,
     .pitch = {240, 520},
     .noise = 0.7F,
     .brightness = {1500, 4500},
     .attack = 0.008F,
     .metal = 0.5F,
     .strikes = 3},
    {.seconds = 1.4F,
     .gain = 0.95F,
     .pitch = {75, 24},
     .edge = 0.3F,
     .noise = 0.8F,
     .brightness = {1900, 60},
     .attack = 0.002F,
     .flutter = 11,
     .crack = 1.5F},
    {.seconds = 0.45F,
     .gain = 0.85F,
     .pitch = {150, 38},
     .edge = 0.4F,
     .noise = 0.72F,
     .brightness = {5500, 200},
     .attack = 0.001F,
     .crack = 1.5F},
    {.seconds = 0.7F,
     .gain = 0.6F,
     .pitch = {2600, 110},
     .edge = 0.7F,
     .noise = 0.15F,
     .brightness = {11000, 1200},
     .attack = 0.001F,
     .flutter = 42,
     .metal = 0.5F,
     .crack = 1.5F},
    {.seconds = 0.22F,
     .gain = 0.65F,
     .pitch = {310, 70},
     .noise = 0.2F,
     .brightness = {1600, 300},
     .attack = 0.003F,
     .crack = 0.6F},
    {.seconds = 0.8F,
     .gain = 0.6F,
     .pitch = {70, 190},
     .edge = 0.8F,
     .noise = 0.8F,
     .brightness = {900, 3200},
     .attack = 0.02F,
     .flutter = 31,
     .crack = 1},
    {.seconds = 0.75F,
     .gain = 0.6F,
     .pitch = {130, 420},
     .noise = 0.86F,
     .brightness = {5200, 700},
     .attack = 0.012F,
     .flutter = 19,
     .crack = 0.7F},
    {.seconds = 0.4F,
     .gain = 0.3F,
     .pitch = {300, 900},
     .noise = 0.85F,
     .brightness = {700, 4200},
     .attack = 0.06F,
     .flutter = 23},
    {.seconds = 0.45F,
     .gain = 0.2F,
     .pitch = {240, 520},
     .noise = 0.88F,
     .brightness = {1900, 500},
     .attack = 0.12F,
     .flutter = 15},
    {.seconds = 0.5F,
     .gain = 0.5F,
     .pitch = {110, 880},
     .edge = 0.25F,
     .noise = 0.25F,
     .brightness = {1200, 5000},
     .flutter = 26,
     .crack = 0.6F},
    {.seconds = 0.36F, .gain = 0.32F, .pitch = {150, 190}, .noise = 0.75F, .brightness = {2400, 1300}, .strikes = 3},
    {.seconds = 0.7F,
     .gain = 0.36F,
     .pitch = {90, 60},
     .noise = 0.92F,
     .brightness = {3200, 500},
     .attack = 0.03F,
     .flutter = 47},
    {.seconds = 0.24F,
     .gain = 0.45F,
     .pitch = {420, 170},
     .noise = 0.35F,
     .brightness = {5000, 1400},
     .attack = 0.001F,
     .metal = 0.6F,
     .crack = 1,
     .strikes = 2},
    {.seconds = 0.33F,
     .gain = 0.4F,
     .pitch = {170, 150},
     .edge = 0.4F,
     .noise = 0.3F,
     .brightness = {2200, 1200},
     .attack = 0.001F,
     .metal = 0.9F,
     .strikes = 3},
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
    {.seconds = 0.45F,
     .gain = 0.35F,
     .pitch = {700, 1400},
     .edge = 0.1F,
     .attack = 0.03F,
     .flutter = 24,
     .metal = 0.4F},
    {.seconds = 0.5F,
     .gain = 0.7F,
     .pitch = {311, 300},
     .edge = 0.9F,
     .brightness = {5000, 1800},
     .attack = 0.002F,
     .notes = {6, 0, 6, 6},
     .metal = 0.5F,
     .strikes = 2},
    {.seconds = 0.24F,
     .gain = 0.35F,
     .pitch = {520, 520},
     .edge = 0.3F,
     .noise = 0.15F,
     .attack = 0.001F,
     .notes = {0, 0, 7, 7},
     .metal = 0.4F,
     .strikes = 2},
    {.seconds = 0.34F,
     .gain = 0.26F,
     .pitch = {1175, 1175},
     .edge = 0.15F,
     .attack = 0.001F,
     .notes = {0, 7, 7, 7},
     .metal = 0.25F},
    {.seconds = 0.56F,
     .gain = 0.32F,
     .pitch = {1047, 1047},
     .attack = 0.001F,
     .notes = {0, 4, 7, 12},
     .metal = 0.7F,
     .strikes = 4},
    {.seconds = 0.55F,
     .gain = 0.4F,
     .pitch = {311, 494},
     .edge = 0.2F,
     .brightness = {1200, 2600},
     .attack = 0.16F,
     .flutter = 9},
    {.seconds = 0.5F,
     .gain = 0.6F,
     .pitch = {932, 905},
     .edge = 0.7F,
     .brightness = {8000, 1800},
     .attack = 0.001F,
     .metal = 0.8F,
     .crack = 0.8F},
    {.seconds = 1.2F,
     .gain = 0.5F,
     .pitch = {233, 228},
     .edge = 0.8F,
     .brightness = {2200, 1200},
     .attack = 0.05F,
     .notes = {0, 6, 0, 6}},
    {.seconds = 0.6F, .gain = 0.25F, .pitch = {392, 262}, .edge = 0.15F, .brightness = {1800, 700}, .attack = 0.08F},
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
    {.seconds = 2,
     .gain = 0.22F,
     .pitch = {55, 55},
     .noise = 0.94F,
     .brightness = {170, 170},
     .attack = 0,
     .flutter = 0.5F},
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

// The modes of a free bar. The higher ones die away sooner.
float overtones(double cycles, float left) {
    float sum = 0;
    float strength = 1;
    for (const double ratio : {1.51, 2.76, 5.4}) {
        strength *= 0.8F * left;
        sum += strength * sin_degrees(360 * static_cast<float>(std::fmod(cycles * ratio, 1.0)));
    }
    return sum;
}

}  // namespace

std::vector<float> synthesise(Sound sound) {
    constexpr float crack_time = 0.03F;
    const Recipe& recipe = recipes[static_cast<std::size_t>(sound)];
    std::vector<float> samples(static_cast<std::size_t>(recipe.seconds * sample_rate));
    Random random;
    double cycles = 0;
    float filtered = 0;
    float loudest = 1e-6F;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const float share = static_cast<float>(index) / static_cast<float>(samples.size());
        const float time = share * recipe.seconds;
        const auto semitones = static_cast<float>(recipe.notes[index * recipe.notes.size() / samples.size()]);
        cycles += glide(recipe.pitch, share) * std::exp2(semitones / 12) / sample_rate;
        const auto phase = static_cast<float>(cycles - std::floor(cycles));
        const auto strikes = static_cast<float>(recipe.strikes);
        const float spent = std::fmod(share * strikes, 1.0F);
        const float since_strike = spent * recipe.seconds / strikes;
        const float tone = std::lerp(sin_degrees(360 * phase), 1 - 2 * phase, recipe.edge) +
                           (recipe.metal > 0 ? recipe.metal * overtones(cycles, 1 - spent) : 0);
        const float hiss = random.between(-1, 1);
        const float raw =
            std::lerp(tone, hiss, recipe.noise) + hiss * recipe.crack * std::max(0.0F, 1 - since_strike / crack_time);
        filtered += (raw - filtered) * (1 - std::exp(-6.2832F * glide(recipe.brightness, share) / sample_rate));
        const float fade = recipe.notes.back() != 0 ? 1 - spent * spent : (1 - spent) * (1 - spent);
        const float envelope = recipe.attack > 0 ? std::min(1.0F, since_strike / recipe.attack) * fade : 1;
        samples[index] = filtered * envelope * (0.7F + 0.3F * cos_degrees(360 * recipe.flutter * time));
        loudest = std::max(loudest, std::abs(samples[index]));
    }
    for (float& sample : samples) sample *= recipe.gain / loudest;
    return samples;
}

}  // namespace lunge::app
