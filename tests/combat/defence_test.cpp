#include <gmock/gmock.h>

#include "lunge/combat/dodge.hpp"
#include "lunge/combat/lock_on.hpp"
#include "lunge/combat/projectiles.hpp"
#include "lunge/move/stamina.hpp"
#include "support/fighters.hpp"

namespace lunge::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

// Stands, looks at the origin, and presses `attack` once.
struct Striker {
    static constexpr Name name{"striker"};
    static constexpr Machine machine = Machine::brain;
    static constexpr int priority = 0;

    [[nodiscard]] bool wants(const Self& /*self*/) const { return true; }
    bool update(Self& self) const {
        self.actor().intent.yaw = yaw_of(-self.position());
        self.actor().intent.held.set(Button::attack, self.time() > 1 + self.dt / 2 && self.time() < 1.2);
        return true;
    }
};

// Halves each hit, and notes what reached it.
template <int order>
struct Charm {
    static constexpr Name name{order < 200 ? "early_charm" : "late_charm"};
    static constexpr int hit_order = order;
    struct Kept {
        float met = 0;
    };

    void intercept(Self& self, IncomingHit& hit) const {
        self.kept(*this).met = hit.damage.amount;
        hit.damage.amount /= 2;
    }
};

// The foe's attack becomes active in the tick that begins at 1.2 s.
Play duel(const std::string& rate, const std::string& tables, const std::string& attack = "damage = 10",
          float away = 1.4F) {
    Catalog catalog = standard_catalog();
    catalog.parts.set(Striker{});
    catalog.parts.set(Charm<500>{});
    catalog.parts.set(Charm<150>{});
    return Play(
        rate + "status.burning.damage = 1\n" + ground + fighter + tables + actor("foe", "scout", {0, 0, -away}) +
            "team = 'enemies'\nstriker = true\nmelee = false\nblock = {}\n" + cut("a", "button = 'attack', " + attack),
        catalog);
}

void block_from(Play& play, double time) {
    play.run(time - play.time());
    play.intent.held.set(Button::block);
}

FIGHTS_AT_EACH_RATE(Defences);

TEST_P(Defences, ABlockCoversItsArcAndSaysWhyNot) {
    for (const float off : {-68.0F, 0.0F, 104.0F}) {
        Play play = duel(rate, "block = {}\n", "inflicts = 'burning'");
        play.intent.yaw = off;
        block_from(play, 0);
        const std::string reasons = reasons_in(play, 2);
        EXPECT_EQ(play.state(), "block");
        EXPECT_EQ(hurts(play).empty(), off < 70);
        EXPECT_THAT(reasons, HasSubstr(off < 70 ? "blocked: 10 of 10 spared" : "not blocked: 104 degrees of 70"));
        for (const Play::Happening& block : play.happened(events::blocked))
            EXPECT_EQ(block.event.by, play.get("foe").id);
    }
}

TEST_P(Defences, ChipDamageStunsNobodyAndAnUnblockableGetsThrough) {
    Play chipped = duel(rate, "block.share = 0.75\nhealth.stun_time = 2\n");
    block_from(chipped, 0);
    chipped.run(1.5);
    EXPECT_THAT(hurts(chipped), ElementsAre(2.5F));
    EXPECT_EQ(chipped.state(), "block");
    Play pierced = duel(rate, "block = {}\n", "unblockable = true");
    block_from(pierced, 1.1);
    EXPECT_THAT(reasons_in(pierced, 1), HasSubstr("unblockable"));
    EXPECT_THAT(hurts(pierced), ElementsAre(10));
}

TEST_P(Defences, AParryNeedsAFreshPressInItsWindowAndStunsTheAttacker) {
    for (const auto& [press, earlier, parries] :
         {std::tuple{1.1, 0.0, true}, {1.0, 0.0, false}, {1.1, 0.7, false}, {1.1, 0.5, true}}) {
        Play play = duel(rate, "block = {}\n");
        play.run(earlier);
        if (earlier > 0) play.tap(Button::block);
        block_from(play, press);
        const std::string reasons = reasons_in(play, 0.4);
        EXPECT_EQ(play.happened(parries ? events::parried : events::blocked).size(), 1U) << reasons;
        EXPECT_EQ(play.get("foe").stun.running(), parries);
        EXPECT_THAT(reasons, HasSubstr(parries ? "parried: 0.1 s of 0.15" : "no parry"));
        EXPECT_THAT(hurts(play), IsEmpty());
    }
}

TEST_P(Defences, ATapIsEnoughToParry) {
    Play play = duel(rate, "block = {}\n");
    play.run(1.1);
    play.tap(Button::block);
    play.run(0.5);
    EXPECT_EQ(play.happened(events::parried).size(), 1U);
    EXPECT_EQ(play.state(), "idle");
}

TEST_P(Defences, RunningOutOfStaminaBreaksTheGuardAndLetsTheRestThrough) {
    Play play = duel(rate, "block.stamina = 4\n", "damage = 40");
    block_from(play, 0);
    play.run(1.5);
    EXPECT_THAT(hurts(play), ElementsAre(15));
    EXPECT_EQ(play.happened(events::guard_broken).size(), 1U);
    EXPECT_EQ(play.state(), "stunned");
    EXPECT_THAT(reasons_in(play, 2), HasSubstr("no block: it is out of stamina"));
    play.run(1);
    EXPECT_EQ(play.state(), "block");
}

TEST_P(Defences, ParriesBreakTheAttackersGuard) {
    Play play = duel(rate, "block = { parry_stun = 0, parry_strain = 100 }\n");
    block_from(play, 1.1);
    play.run(0.3);
    ASSERT_EQ(play.happened(events::guard_broken, "foe").size(), 1U);
    EXPECT_TRUE(play.get("foe").stun.running());
}

TEST_P(Defences, AParriedShotFliesBackAsTheDefendersOwn) {
    for (const std::string shot : {"speed = 40", "hitscan = true", "speed = 40, splash = 2"}) {
        Play play = duel(rate, "block.deflect = true\n", "shot = { " + shot + " }", 8.3F);
        block_from(play, shot[0] == 'h' ? 1.15 : 1.3);
        play.run(1);
        EXPECT_THAT(hurts(play), IsEmpty()) << shot;
        ASSERT_THAT(hurts(play, "foe"), ElementsAre(10)) << shot;
        EXPECT_EQ(play.happened(events::damaged, "foe")[0].event.by, play.get().id);
        EXPECT_FALSE(play.get("foe").stun.running());
    }
}

TEST_P(Defences, ThePipelineGoesInItsOrderAndEndsWhereAHitDoes) {
    Play play =
        duel(rate, "late_charm = true\nblock.share = 0.5\nearly_charm = true\nhealth.armor = 0.5\n", "damage = 32");
    block_from(play, 0);
    play.run(2);
    EXPECT_EQ(play.world.kept<Charm<150>>(play.get())->met, 32);
    EXPECT_EQ(play.world.kept<Charm<500>>(play.get())->met, 8);
    EXPECT_THAT(hurts(play), ElementsAre(2));
    Play shot = duel(rate, "late_charm = true\n", "shot = {}", 5);
    shot.run(2);
    EXPECT_THAT(hurts(shot), ElementsAre(5)) << "a shot goes through it once";
    Play stopped = duel(rate, "late_charm = true\nblock = {}\n");
    block_from(stopped, 0);
    stopped.run(2);
    EXPECT_EQ(stopped.world.kept<Charm<500>>(stopped.get())->met, 0);
}

TEST_P(Defences, ADodgeGoesItsDistanceBackwardOrAlongTheStick) {
    Play play(rate + ground + fighter + "dodge = { distance = 3.3, duration = 0.43 }\n");
    play.tap(Button::dodge);
    EXPECT_EQ(play.state(), "dodge");
    play.run(1);
    EXPECT_LT(distance(play.at(), {0, 0, 3.3F}), 0.01F);
    EXPECT_EQ(play.get().yaw, 0);
    play.intent.move = {0.2F, 0};
    play.tap(Button::dodge);
    play.intent.move = {};
    play.run(1);
    EXPECT_LT(distance(play.at(), {3.3F, 0, 3.3F}), 0.01F);
}

TEST_P(Defences, ADodgeAvoidsOnlyWhatComesInItsIFramesAndShotsFlyOn) {
    for (const double press : {1.0, 0.85}) {
        Play play = duel(rate, "dodge = { distance = 0, duration = 0.6 }\n");
        play.run(press);
        play.tap(Button::dodge);
        EXPECT_THAT(reasons_in(play, 1), HasSubstr(press > 0.9 ? "dodged: 0.2" : "not dodged: 0."));
        EXPECT_EQ(hurts(play).empty(), press > 0.9);
    }
    Play play = duel(rate, "dodge.distance = 0\n", "shot.speed = 30", 3);
    play.run(1.15);
    play.tap(Button::dodge);
    play.run(0.5);
    EXPECT_EQ(play.happened(events::evaded).size(), 1U);
    EXPECT_GT(play.world.rows<Projectiles>().front().position.z, 5);
}

TEST_P(Defences, ADodgeNeverEndsInsideABodyEvenOneAgainstAWall) {
    for (const bool has_wall : {false, true}) {
        for (const float at : {3.5F, 3.93F, 4.2F}) {
            Play play(rate + ground + fighter + "dodge = {}\n" + post("post", {0, 0, -at}) +
                      "body = { radius = 0.8, height = 2 }\n" +
                      (has_wall ? box({-5, 0, -at - 2}, {5, 3, -at - 0.85F}) : ""));
            play.intent.move = {0, 1};
            play.tap(Button::dodge);
            play.intent.move = {};
            ASSERT_TRUE(play.run_until("idle", 1));
            EXPECT_GE(distance(play.at(), play.at("post")),
                      0.8F + play.world.rules().body_of(play.get()).radius - 1e-3F)
                << at;
            EXPECT_LT(distance(play.at("post"), {0, 0, -at}), 0.01F);
        }
    }
}

TEST_P(Defences, ALockOnHoldsTheBodyAndItsAttacksWhileTheStickCircles) {
    const Vec3 mark{1.3F, 2.1F, -5.2F};
    Play play(rate + ground + box(mark - Vec3{0.2F, 2.1F, 0.2F}, mark + Vec3{0.2F, 0, 0.2F}) + fighter +
              "lock_on = {}\n" + firearm("commits = false, shot = { speed = 14, gravity = 9 }") + post("post", mark) +
              post("behind", {0, 0, 12}));
    play.tap(Button::lock_on);
    play.intent.move = {1, 0};
    play.run(4);
    play.tap(Button::fire);
    play.run(1);
    EXPECT_NEAR(length(flat(mark - play.at())), length(flat(mark)), 0.45);
    EXPECT_NEAR(wrap_degrees(play.get().yaw - yaw_of(mark - play.at())), 0, 2);
    EXPECT_EQ(hurts(play, "post").size(), 1U);
    EXPECT_EQ(play.get().intent.yaw, 0) << "the host's own look is left as it gave it";
    play.tap(Button::lock_on);
    EXPECT_FALSE(play.world.kept<LockOn>(play.get())->target);
}

TEST_P(Defences, ALockOnSwitchesOnAFlickOrADeathAndLosesAHiddenTarget) {
    Play play(rate + ground + fighter + "lock_on = {}\n" + post("middle", {0, 0, -6}) + post("left", {-3, 0, -6}) +
              post("right", {2, 0, -6}));
    const auto target = [&play] { return play.world.kept<LockOn>(play.get())->target; };
    play.tap(Button::lock_on);
    play.run(3, [&] { play.intent.yaw += 30 * tick; });
    EXPECT_EQ(target(), play.get("middle").id);
    play.run(0.1, [&] { play.intent.yaw += 700 * tick; });
    play.step();
    EXPECT_EQ(target(), play.get("left").id);
    play.run(0.5);
    play.give({play.get("left").id, Kill{}});
    play.run(0.2);
    EXPECT_EQ(target(), play.get("middle").id);
    const ColliderChange screen{.user = 7, .position = {0, 2, -3}, .scale = {9, 4, 0.2F}};
    play.world.step({.colliders = {&screen, 1}});
    play.run(1.3);
    EXPECT_TRUE(target());
    EXPECT_THAT(reasons_in(play, 0.4), HasSubstr("out of sight"));
    EXPECT_FALSE(target());
}

}  // namespace
}  // namespace lunge::test
