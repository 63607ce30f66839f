#include <gtest/gtest.h>

#include "lunge/combat/animation.hpp"
#include "support/draw.hpp"
#include "support/rates.hpp"

namespace lunge::test {
namespace {

SUITE_AT_EACH_RATE(Knockback);

TEST_P(Knockback, OfEachWeaponFadesAtTheVictimsBraking) {
    for (const std::string weapon : {"melee", "gun", "contact", "laser"}) {
        Play play(rate + ground + hero("dummy") + weapon + " = { knockback = 8 }\n" +
                  actor("d", "dummy", {0, 0, -0.72F}) + "health = { invulnerable_time = 9 }\n");
        play.intent.pressed.set(Button::attack);
        play.intent.pressed.set(Button::fire);
        play.run(3);
        EXPECT_NEAR(play.at("d").z, -0.72 - 8.0 * 8 / (2 * 40), 0.01) << weapon;
        EXPECT_EQ(play.happened(events::damaged, "d").size(), 1U);
    }
}

TEST(Armor, SparesAShareUnlessStunnedAndTheHeavyAreNotKnocked) {
    Play play(ground + actor("d", "dummy", {}) +
              "health = { armor = 0.75, stunned_damage = 2, knockback = 0, stun_time = 1 }\n");
    for (int hit = 0; hit < 2; ++hit) {
        play.give({play.get("d").id, Damage{8, {}, {9, 0, 0}}});
        play.run(0.2);
    }
    EXPECT_EQ(play.happened(events::damaged, "d").at(0).event.amount, 2);
    EXPECT_EQ(play.happened(events::damaged, "d").at(1).event.amount, 16);
    EXPECT_EQ(play.at("d"), Vec3{});
}

TEST_P(Knockback, ALungeCarriesASwingForwardButNotOverADrop) {
    for (const float brink : {-9.0F, -0.8F}) {
        Play play(rate + box({-9, -1, brink}, {9, 0, 9}) + scout + "melee = { lunge = 1.5, windup = 0.6 }\n");
        play.tap(Button::attack);
        play.run(1.5);
        EXPECT_NEAR(play.at().z, std::max(-1.5F, brink + 0.35F), brink < -2 ? 0.02 : 0.26);
        EXPECT_EQ(play.at().y, 0);
    }
}

TEST(GripProperty, TheButtPointsAtTheOffHandWithNoNeedlessTwist) {
    EXPECT_PROPERTY([] {
        const Vec3 axis = normalized(draw_point(1), up());
        const Rotation hand = Rotation::about(axis, draw_float(-180, 180));
        const Vec3 main = draw_point(1);
        const Vec3 off = draw_point(1);
        const Rotation weapon = two_handed_grip(hand, main, off);
        RC_ASSERT(distance(weapon * up(-1), normalized(off - main, hand * up(-1))) < 2e-3F);
        const Vec3 hinge = cross(hand * up(), weapon * up());
        RC_ASSERT(distance(weapon * (hand.inverse() * hinge), hinge) < 2e-3F);
    });
}

}  // namespace
}  // namespace lunge::test
