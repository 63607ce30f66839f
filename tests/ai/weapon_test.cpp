// Brains use a weapon as it is tuned.

#include "lunge/combat/arsenal.hpp"
#include "lunge/combat/projectiles.hpp"
#include "support/rates.hpp"
#include "support/side_on.hpp"

namespace lunge::test {
namespace {

const std::string hardy = "health = { max = 100000 }\n";

void expect_every_attack_lands(Play& play, Name attack, std::size_t least, const std::string& about) {
    const std::size_t made = play.happened(attack, "e").size();
    EXPECT_GE(made, least) << about;
    EXPECT_GE(play.happened(events::damaged).size() + 1, made) << about;
}

SUITE_AT_EACH_RATE(Weapons);

TEST_P(Weapons, AGunnerAllowsForTheDropAndComesWithinItsShotsRange) {
    for (const std::string gun : {"gravity = 9.8, speed = 15", "gravity = 20, speed = 9", "lifetime = 0.21"}) {
        Play play(rate + ground + box({-1, 0, -1}, {1, 0.9F, 1}) + hero("scout", {0, 0.9F, 0}) + hardy +
                  actor("e", "gunner", {5, 0, -12}) + "gun = { rate = 1, " + gun + " }\n");
        play.run(10);
        expect_every_attack_lands(play, events::fired, 5, gun);
    }
    Play side(rate + strip + climber() + hardy + foe("archer", {9, 0}) + "yaw = 180\ngun = { gravity = 9.3 }\n");
    side.run(10);
    expect_every_attack_lands(side, events::fired, 4, "in 2D");
}

TEST_P(Weapons, ShotsHitFromAPlatformAtOneAndAboardOne) {
    const std::string motion = "travel = [60, 20, 0]\nspeed = 4.3\n";
    const std::string gunner =
        actor("e", "gunner", {0, 0, -7}) + "gun = { rate = 3 }\nmove = { speed = 0 }\nbrain = { attack_range = 40 }\n";
    for (const int moving : {1, 2, 3}) {
        Play play(rate + box({-2, -1, -9}, {2, 0, -5}) + (moving % 2 == 1 ? motion : "") +
                  box({-2, -1, -2}, {2, 0, 2}) + (moving > 1 ? motion : "") + scout + hardy + gunner);
        play.run(3);
        EXPECT_GE(play.happened(events::damaged).size(), 7U) << moving;
    }
}

const std::string marksman =
    actor("e", "gunner", {0, 0, -12}) + "yaw = 180\ngun = false\n" +
    "attacks.snipe = { button = 'fire', windup = 1, range = [0, 30], shot = { speed = 12 } }\n";

// The direction of the shot that "e" fires next.
float yaw_of_next_shot(Play& play) {
    while (play.world.rows<Projectiles>().empty() && play.time() < 3) play.step();
    return play.world.rows<Projectiles>().empty() ? 0 : yaw_of(play.world.rows<Projectiles>().front().velocity);
}

TEST_P(Weapons, AShotThatIsWindingUpKeepsItsAimWhenTheTargetHides) {
    for (const std::string sight : {"through_walls = true", "through_walls = false"}) {
        Play play(rate + ground + box({2, 0, -9}, {20, 3, -8}) + scout + hardy + marksman + "sight = { " + sight +
                  " }\n");
        play.run(0.5);
        ASSERT_TRUE(running_attack(play.world, play.get("e")));
        play.give({play.get().id, Relocate{{12, 0, -6}}});
        EXPECT_NEAR(wrap_degrees(yaw_of_next_shot(play) - 180), 0, 1) << sight;
    }
}

TEST_P(Weapons, AGunnerDoesNotLeadItsTargetIntoAWall) {
    const auto degrees_ahead = [&](const std::string& wall) {
        Play play(rate + ground + wall + scout + hardy + marksman);
        play.intent.move = {1, 0};
        const float yaw = yaw_of_next_shot(play);
        return std::abs(wrap_degrees(yaw - yaw_of(play.at() - play.at("e"))));
    };
    EXPECT_GT(degrees_ahead(""), 10);
    EXPECT_LT(degrees_ahead(box({2, 0, -7}, {20, 3, -6.5F})), 3);
}

TEST_P(Weapons, OneWithALongWeaponStepsBackToUseIt) {
    for (const std::string melee : {"reach = 3.1, radius = 0.3", "reach = 2.2, radius = 0.4, lunge = 1"}) {
        for (const std::string circle : {"true", "false"}) {
            Play play(rate + ground + scout + hardy + actor("e", "ninja", {0, 0, -0.9F}) + "melee = { " + melee +
                      " }\nbrain = { circle = " + circle + " }\n");
            play.run(9);
            expect_every_attack_lands(play, events::swung, 3, melee + circle);
        }
    }
}

TEST_P(Weapons, SawsMakeRoomForALargeDuelist) {
    std::string scene = rate + ground + scout + hardy + actor("e", "warrior", {2, 0, -9}) +
                        "body = { radius = 1.3, height = 4.2, eye_height = 3.8 }\nmelee = { reach = 1.5 }\n";
    for (int yaw = 0; yaw < 360; yaw += 60)
        scene +=
            actor(std::to_string(yaw), "sawbot", direction_of(static_cast<float>(yaw)) * 3) + "sight = { fov = 360 }\n";
    Play play(scene);
    play.run(16);
    const auto is_its_blow = [](const Play::Happening& hit) { return hit.event.amount == 20; };
    EXPECT_GE(std::ranges::count_if(play.happened(events::damaged), is_its_blow), 3);
}

TEST_P(Weapons, OneWithALongWeaponGetsOutOfACorner) {
    Play play(rate + ground + box({-2, 0, -2}, {-1.4F, 3, 9}) + box({-2, 0, -2}, {9, 3, -1.4F}) + scout + hardy +
              actor("e", "grunt", {-1, 0, -1}) + "melee = { reach = 2.5, radius = 0.4 }\n");
    play.run(10);
    expect_every_attack_lands(play, events::swung, 3, "cornered");
}

TEST_P(Weapons, ABossWhoseSawCannotReachUsesItsLaser) {
    Play play(rate + ground + box({-0.5F, 0, -0.5F}, {0.5F, 1, 0.5F}) + hero("scout", {0, 1, 0}) + hardy +
              actor("e", "boss", {0, 0, -9}));
    play.run(20);
    EXPECT_GE(play.happened(events::fired, "e").size(), 3U);
}

}  // namespace
}  // namespace lunge::test
