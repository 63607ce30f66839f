#include <gmock/gmock.h>

#include "lunge/core/number_text.hpp"
#include "lunge/io/carry.hpp"
#include "support/pilot.hpp"

namespace lunge::test {
namespace {

// A place for the feet, and a button to hold on the way there.
struct KeepLeg {
    Vec3 to;
    std::optional<Button> button{};
};
using KeepRoute = std::vector<KeepLeg>;

const KeepRoute into_the_yard{{{25.4F, 0, 0}}, {{21, 0, 0}, Button::jump}, {{6, 0, 0}}};
const KeepRoute along_the_walls{{{-4, 0, -12}},
                                {{-4, 6, -15.3F}},
                                {{-9, 6, -15.5F}},
                                {{-13.5F, 7.8F, -15.5F}, Button::jump},
                                {{1.5F, 6, -15.5F}},
                                {{6, 6, -15.5F}, Button::jump},
                                {{13.2F, 6, -15.2F}},
                                {{13, 6, 13.5F}},
                                {{13, 6, 15.5F}, Button::use},
                                {{-5.6F, 6, 15.5F}},
                                {{-5.6F, 2.5F, 11.4F}}};
const KeepRoute through_the_vault{{{-2, -3.6F, 12}}, {{-2, -3.6F, 18}},   {{-5, -3.8F, 21}},
                                  {{-2, -1.6F, 22}}, {{-2, 0.2F, 25.8F}}, {{-2, -3.6F, 18.5F}},
                                  {{-2, -3.6F, 12}}, {{-2, -1.6F, 6}},    {{-2, 0, 2}}};
const KeepRoute to_the_door{{{-8, 0, 0}}, {{-11, 0.9F, 0}}, {{-12.2F, 0.9F, 0}, Button::use}};
const KeepRoute down_the_stairs{{{-19, 0.9F, 0}}, {{-26.4F, -1.3F, 0}}};

class Adventurer : public Pilot {
public:
    Adventurer() : Pilot("keep/keep.glb", 1) {}

    // Returns whether it came to the end, or won on the way.
    bool follow(const KeepRoute& route) {
        constexpr double patience = 15;
        for (const KeepLeg& leg : route) {
            const double limit = play.time() + patience;
            while (distance(play.at(), leg.to) > 0.45F && play.world.outcome() == Outcome::playing) {
                if (play.time() > limit) return false;
                head_for(leg);
                play.step();
            }
        }
        return play.world.outcome() != Outcome::lost;
    }

private:
    void head_for(const KeepLeg& leg) {
        const Actor* guard = nearest_in_sight(2.2F);
        play.intent = {.move = {0, guard != nullptr ? 0.0F : 1.0F}};
        look_at(guard != nullptr ? chest_of(*guard) : leg.to + (eye() - play.at()));
        const std::optional<Button> button = guard != nullptr ? Button::attack : leg.button;
        if (button && (button == Button::jump || play.world.tick() % 2 == 0)) play.intent.held.set(*button);
    }
};

TEST(Keep, ABotWinsTheFirstLevelAndGoesOnToTheCistern) {
    Adventurer bot;
    EXPECT_TRUE(bot.loaded_cleanly());
    for (const KeepRoute& route : {into_the_yard, along_the_walls, through_the_vault, to_the_door, down_the_stairs})
        ASSERT_TRUE(bot.follow(route)) << "stopped at " << point_text(bot.play.at());
    EXPECT_EQ(bot.play.world.outcome(), Outcome::won);
    EXPECT_EQ(next_scene(bot.play.scene, bot.play.world).value_or("").filename(), "cistern.tmx");
}

TEST(Keep, TheSquireFightsAndComesAllTheWay) {
    Adventurer bot;
    const auto wait_for_the_squire = [&bot] {
        bot.play.intent.move = {};
        for (int tick = 0; tick < 8 * 60 && distance(bot.play.at(), bot.play.at("Squire")) > 3.5F; ++tick)
            bot.play.step();
        return distance(bot.play.at(), bot.play.at("Squire")) <= 3.5F;
    };
    const KeepRoute to_the_guard{{{2, 0, -3}}};
    const KeepRoute into_the_hall{down_the_stairs.front(), {{-23.5F, -0.4F, 0}}};
    for (const KeepRoute& route :
         {into_the_yard, to_the_guard, along_the_walls, through_the_vault, to_the_door, into_the_hall}) {
        for (const KeepLeg& leg : route) {
            ASSERT_TRUE(bot.follow({leg})) << "stopped at " << point_text(bot.play.at());
            if (&leg != &route.back() && leg.button != Button::use) continue;
            EXPECT_TRUE(wait_for_the_squire()) << point_text(leg.to) << point_text(bot.play.at("Squire"));
        }
    }
    EXPECT_TRUE(bot.follow({down_the_stairs.back()}));
    EXPECT_EQ(bot.play.world.outcome(), Outcome::won);
    EXPECT_TRUE(bot.play.get("Squire").alive);
    EXPECT_LT(distance(bot.play.at(), bot.play.at("Squire")), 5);
    EXPECT_FALSE(bot.play.happened(events::swung, "Squire").empty());
    EXPECT_TRUE(bot.play.happened(events::teleported, "Squire").empty());
}

TEST(Keep, TheDoorStaysShutWithNoKey) {
    Adventurer bot;
    ASSERT_TRUE(bot.follow(into_the_yard) && bot.follow(to_the_door));
    EXPECT_FALSE(bot.follow({{down_the_stairs.front().to, Button::use}}));
    EXPECT_GT(bot.play.at().x, -13);
}

TEST(Keep, TheGrateBarsTheVaultUntilTheLeverIsPulled) {
    Adventurer bot;
    ASSERT_TRUE(bot.follow(into_the_yard) && bot.follow({{{-2, 0, 2}}, through_the_vault.front()}));
    EXPECT_FALSE(bot.follow({through_the_vault[1]}));
    EXPECT_LT(bot.play.at().z, 14);
}

}  // namespace
}  // namespace lunge::test
