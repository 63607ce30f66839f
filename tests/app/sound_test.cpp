#include <gtest/gtest.h>

#include "sound/soundscape.hpp"
#include "support/keyboard.hpp"

namespace lunge::test {
namespace {

// The peaks of the left and the right, over a fifth of a second.
Vec2 loudness_of(app::Mixer& mixer) {
    std::vector<float> samples(2 * app::sample_rate / 5);
    mixer.mix(samples);
    Vec2 peaks;
    for (std::size_t index = 0; index < samples.size(); index += 2)
        peaks = {std::max(peaks.x, std::abs(samples[index])), std::max(peaks.y, std::abs(samples[index + 1]))};
    return peaks;
}

TEST(Sounds, AreAllAudibleAndNoneClips) {
    for (std::size_t sound = 0; sound < app::sound_count; ++sound) {
        float peak = 0;
        for (const float sample : app::synthesise(static_cast<app::Sound>(sound)))
            peak = std::max(std::abs(sample), peak);
        EXPECT_GT(peak, 0.03) << sound;
        EXPECT_LE(peak, 1) << sound;
    }
}

TEST(Sounds, StayInRangeHoweverManyPlayAndHeedTheVolume) {
    app::Mixer mixer;
    EXPECT_EQ(loudness_of(mixer), Vec2{});
    for (int count = 0; count < 200; ++count) mixer.play({app::Sound::crash});
    const float peak = loudness_of(mixer).x;
    EXPECT_GT(peak, 0.5);
    EXPECT_LE(peak, 1);
    mixer.set_volume(0);
    mixer.play({app::Sound::crash});
    EXPECT_EQ(loudness_of(mixer), Vec2{});
}

TEST(Sounds, TellWhereAnEnemyIsInTheDark) {
    const auto heard = [](Vec3 place, const std::string& wall = "") {
        const app::Game game =
            game_of("game.style = 'echo'\n" + ground + wall + scout + actor("guard", "gunner", place));
        const Flow flow(game);
        app::Mixer mixer;
        mixer.loop(app::looping_voices(flow.stage(), flow.camera()));
        return loudness_of(mixer);
    };
    const Vec2 on_the_left = heard({-5, 0, 0});
    const Vec2 on_the_right = heard({5, 0, 0});
    EXPECT_GT(on_the_left.x, 3 * on_the_left.y);
    EXPECT_GT(on_the_right.y, 3 * on_the_right.x);
    EXPECT_LT(heard({18, 0, 0}).y, 0.5F * on_the_right.y);
    EXPECT_LT(heard({5, 0, 0}, box({2, 0, -3}, {3, 4, 3})).y, 0.7F * on_the_right.y);
}

}  // namespace
}  // namespace lunge::test
