#include <gtest/gtest.h>

#include <set>

#include "lunge/ai/senses.hpp"
#include "lunge/combat/health.hpp"
#include "support/pilot.hpp"

namespace lunge::test {
namespace {

// Plays with a player's controls: walks the navigation mesh to the exit, and perhaps fights on the way.
class Bot : public Pilot {
public:
    enum class Style { fighter, noisy_pacifist };

    Bot(std::uint64_t seed, Style style)
        : Pilot("echo/echo.toml", seed),
          style_(style),
          exit_(play.world.rules().level().zones.at(0).bounds.center() - up()) {}

    Outcome finish() {
        return play_out(400, [this] { decide(); });
    }

private:
    [[nodiscard]] bool is_after_it(const Actor& actor) const {
        const Sight::Kept* sight = play.world.kept<Sight>(actor);
        return actor.alive && sight != nullptr && sight->target;
    }

    // The nearest on its own level that is after it, or that is close enough to creep up on.
    [[nodiscard]] const Actor* choose_victim() const {
        const Actor* victim = nullptr;
        float nearest = 12;
        for (const Actor& actor : play.world.actors().subspan(1)) {
            const float away = distance(actor.position(), play.at());
            const bool in_sight = !play.world.collision().raycast(play.at() + up(), actor.position() + up());
            const bool level = std::abs(actor.position().y - play.at().y) < 1;
            if (actor.alive && level && in_sight && away < nearest && (is_after_it(actor) || away < 6)) {
                victim = &actor;
                nearest = away;
            }
        }
        return victim;
    }

    void decide() {
        Intent& intent = play.intent;
        const bool hunted =
            std::ranges::any_of(play.world.actors(), [this](const Actor& actor) { return is_after_it(actor); });
        if (style_ == Style::noisy_pacifist) {
            intent.pressed.set(Button::pulse);
            if (!hunted) set_stick_direction(intent, way_to(exit_));
            return;
        }
        const Actor* victim = choose_victim();
        intent.held.set(Button::sprint, hunted);
        intent.pressed.set(Button::pulse, play.world.tick() % 360 == 0);
        Vec3 way = way_to(victim != nullptr ? victim->position() : exit_);
        intent.yaw = yaw_of(victim != nullptr ? victim->position() - play.at() : way);
        if (victim != nullptr) intent.pressed.set(Button::attack, distance(victim->position(), play.at()) < 2.8F);
        set_stick_direction(intent, way);
    }

    Style style_;
    Vec3 exit_;
};

class Echo : public testing::TestWithParam<std::uint64_t> {};
INSTANTIATE_TEST_SUITE_P(Seed, Echo, testing::Values(1, 2, 3));

TEST_P(Echo, IsWonByABotThatFights) {
    Bot bot(GetParam(), Bot::Style::fighter);
    EXPECT_TRUE(bot.loaded_cleanly());
    std::set<std::string> weapons;
    for (const Actor& actor : bot.play.world.actors().subspan(1))
        weapons.insert(bot.play.world.rules().kind_of(actor).variant_name);
    EXPECT_GE(weapons.size(), 3U);

    EXPECT_EQ(bot.finish(), Outcome::won) << "at " << bot.play.at().x << ", " << bot.play.at().z;
    EXPECT_GT(bot.play.time(), 120) << "even knowing the way, it should take minutes";
    std::cout << "it ended after " << bot.play.time() << " s, with "
              << bot.play.world.kept<Health>(bot.play.get())->value << " health\n";
}

TEST_P(Echo, IsLostByABotThatMakesANoiseAndStandsThere) {
    Bot bot(GetParam(), Bot::Style::noisy_pacifist);
    EXPECT_EQ(bot.finish(), Outcome::lost);
    EXPECT_TRUE(bot.play.happened(events::died).at(0).event.by) << "a gunner should have done it";
}

}  // namespace
}  // namespace lunge::test
