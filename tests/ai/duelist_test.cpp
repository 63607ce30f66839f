#include <gtest/gtest.h>

#include <map>

#include "lunge/ai/senses.hpp"
#include "lunge/combat/melee.hpp"
#include "support/rates.hpp"

namespace lunge::test {
namespace {

const std::string target = hero("runner") + "health = { max = 100000 }\n";

std::string mob(int count, const std::string& kind, const std::string& changes = "") {
    std::string scene;
    for (int index = 0; index < count; ++index) {
        const Vec3 place = direction_of(137.5F * static_cast<float>(index)) * (7 + 0.3F * static_cast<float>(index));
        scene += actor("e" + std::to_string(index), kind, place) + changes;
    }
    return scene;
}

int swinging(const World& world) {
    return static_cast<int>(
        std::ranges::count_if(world.actors(), [&](const Actor& one) { return world.active<Melee>(one) != nullptr; }));
}

SUITE_AT_EACH_RATE(Duelist);

TEST_P(Duelist, PursuesSlowsFacesStrikesAndCircles) {
    Play play(rate + ground + target + actor("e", "ninja", {0, 0, 15}) + "yaw = 180\n");
    std::map<std::string_view, float> top_speeds;
    float swept = 0;
    play.run(15, [&] {
        const Actor& ninja = play.get("e");
        const float away = length(ninja.position());
        if (away > 2.2F && away < 4.3F) {
            ASSERT_LT(length(ninja.motor.velocity), 2.6F);
        }
        if (play.world.active<Melee>(ninja) != nullptr) {
            ASSERT_LE(std::abs(wrap_degrees(yaw_of(-ninja.position()) - ninja.yaw)), 30);
        }
        float& top = top_speeds[play.brain("e")];
        top = std::max(top, length(ninja.motor.velocity));
        if (play.brain("e") == "circle") swept += length(ninja.moved) / away;
    });
    EXPECT_NEAR(top_speeds["chase"], 5, 0.01);
    EXPECT_GT(swept, 4) << "radians";
    const auto swings = play.happened(events::swung, "e");
    ASSERT_GE(swings.size(), 5U);
    EXPECT_NEAR(swings[2].time - swings[1].time, 0.25 + 0.35 + 1.5, 5 * tick);
    EXPECT_GE(play.happened(events::damaged).size(), swings.size() - 1);
}

TEST(Duelists, AtMostTwoSwingAndEachOfACrowdHasItsTurn) {
    const std::string eager = "melee = { cooldown = 0 }\n";
    for (const auto& [count, changes] :
         {std::pair{6, std::string()}, {20, ""}, {8, eager}, {5, eager + "brain = { circle = false }\n"}}) {
        Play play(ground + hero("runner") + "health = { max = 100000, hit_stop = 0.1 }\n" +
                  mob(count, "grunt", changes));
        int most = 0;
        play.run(count > 8 ? 90 : 45, [&] { most = std::max(most, swinging(play.world)); });
        EXPECT_EQ(most, 2) << count << changes;
        for (int index = 0; index < count; ++index) {
            EXPECT_GE(play.happened(events::swung, "e" + std::to_string(index)).size(), 2U) << index << " of " << count;
        }
    }
}

TEST(Duelists, ASwingIsSidesteppedLateInItsWindupButNotEarly) {
    const auto wounds = [](double step_at) {
        Play play(ground + target + actor("e", "grunt", {0, 0, -1.5F}) + "melee = { windup = 0.9, radius = 0.5 }\n");
        while (play.happened(events::swung, "e").empty() && play.time() < 5) play.step();
        play.run(step_at);
        play.give({play.get().id, Relocate{play.at("e") + Vec3{1.5F, 0, 0}, 0}});
        play.run(1.2 - step_at);
        return play.happened(events::damaged).size();
    };
    EXPECT_EQ(wounds(0.2), 1U);
    EXPECT_EQ(wounds(0.7), 0U);
}

TEST(Duelists, EachTargetHasItsOwnTurns) {
    Play play("[turns]\nat_once = 1\n" + ground + target + actor("ally", "runner", {14, 0, 14}) +
              actor("a", "ninja", {0, 0, 3}) + actor("b", "ninja", {0, 0, -3}) + "yaw = 180\n" +
              actor("c", "ninja", {14, 0, 17}));
    int most = 0;
    play.run(5, [&] { most = std::max(most, swinging(play.world)); });
    EXPECT_EQ(most, 2);
    EXPECT_FALSE(play.happened(events::damaged, "ally").empty());
}

TEST(Duelists, NeverSwingThroughAFloor) {
    Play play(ground + box({-5, 1.85F, -5}, {5, 1.9F, 5}) + hero("runner", {0, 1.9F, 0}) +
              actor("e", "ninja", {0.2F, 0, 0}));
    play.run(6);
    EXPECT_TRUE(play.happened(events::swung, "e").empty());
}

TEST(Duelists, CircleOnANarrowBridgeWithoutFalling) {
    std::string scene = box({-1, -1, -15}, {1, 0, 15}) + target;
    for (int index = 0; index < 6; ++index) {
        scene += actor("e" + std::to_string(index), "ninja",
                       {0, 0, static_cast<float>(index % 2 == 0 ? 5 + index : -5 - index)});
    }
    Play play(scene);
    play.run(40);
    for (const Actor& one : play.world.actors()) EXPECT_EQ(one.position().y, 0);
    EXPECT_GT(play.happened(events::damaged).size(), 25U);
}

TEST(Teams, FightEachOtherAndTurnToAFoeThatIsMuchNearer) {
    Play play(ground + target + actor("e", "warrior", {0, 0, 16}));
    play.run(0.5);
    const auto target_of_warrior = [&] { return play.world.kept<Sight>(play.get("e"))->target; };
    EXPECT_EQ(target_of_warrior(), play.get().id);

    Scene scene =
        value_of(scene_from(ground + target + actor("e", "warrior", {0, 0, 16}) + actor("rival", "ninja", {18, 0, 16}) +
                            "team = 'rivals'\nmove = { speed = 12 }\n"));
    Play brawl(std::move(scene));
    brawl.run(6);
    EXPECT_EQ(brawl.happened(events::damaged, "rival").at(0).event.by, brawl.get("e").id);
    EXPECT_FALSE(brawl.happened(events::damaged, "e").empty());
}

TEST(Sight, AChaseGoesOnlyToWhereTheTargetWasSeen) {
    Play play(ground + box({1, 0, -1.2F}, {20, 5, -1}) + target + "move = { speed = 12 }\n" +
              actor("e", "sawbot", {0, 0, -11}) + "yaw = 180\nsight = { interval = 3, lose_range = 50 }\n");
    while (play.brain("e") != "chase") play.step();
    play.intent.move = {1, 0};
    play.run(1);
    play.intent.move = {};
    play.run(8, [&] { ASSERT_LT(std::abs(play.at("e").x), 0.2F); });
}

}  // namespace
}  // namespace lunge::test
