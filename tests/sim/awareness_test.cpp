// What a part can learn of other actors and of events, and what the built-in brain and animation make of a user's
// state.

#include <gmock/gmock.h>

#include "lunge/ai/senses.hpp"
#include "lunge/combat/animation.hpp"
#include "lunge/combat/health.hpp"
#include "lunge/combat/melee.hpp"
#include "lunge/combat/projectiles.hpp"
#include "lunge/replay/difference.hpp"
#include "support/rates.hpp"

namespace lunge::test {
namespace {

template <class... Parts>
Catalog catalog_with(const Parts&... parts) {
    Catalog catalog = standard_catalog();
    (catalog.parts.set(parts), ...);
    return catalog;
}

struct Spy {
    static constexpr Name name{"spy"};
    struct Kept {
        KindId kind = 0;
        float yaw = 0;
        float health = 0;
        float max_health = 0;
        float progress = 0;
        NameId action;
        Flag swings;
        Flag player;
        Flag in_sight;
    };

    void tick(Self& self) const {
        const Presence* other = target_of(self);
        if (other == nullptr) return;
        const std::optional<QueryHit> hit = self.raycast(self.eye(), other->chest(), {.ignore = self.actor().id});
        self.kept(*this) = {other->kind,
                            other->yaw,
                            other->health,
                            other->max_health,
                            other->action_progress,
                            Name(other->action),
                            self.is_in<Melee>(*other),
                            other->player,
                            hit && hit->actor == other->id};
    }
};

TEST(Awareness, APartKnowsAnothersKindFacingHealthAndAction) {
    Play play(ground + scout + "yaw = 33\nmelee = { windup = 1 }\nhealth = { max = 80 }\n" +
                  actor("spy", "dummy", {7, 0, 0}) + "team = 'enemies'\nsight = {}\nspy = true\n",
              catalog_with(Spy{}));
    play.intent.yaw = 33;
    play.give({play.get().id, SetHealth{61}});
    play.run(0.5);
    const auto seen = [&] { return *play.world.kept<Spy>(play.get("spy")); };
    EXPECT_EQ(std::tuple(seen().kind, seen().yaw, seen().health, seen().max_health),
              std::tuple(play.get().kind, 33, 61, 80));
    EXPECT_TRUE(seen().player && seen().in_sight && !seen().swings && seen().action == NameId());
    play.tap(Button::attack);
    play.run(0.5);
    EXPECT_TRUE(seen().swings && seen().action == NameId("melee"));
    EXPECT_NEAR(seen().progress, 0.25, 0.01);
}

struct Ears {
    static constexpr Name name{"ears"};
    float range = 0;
    struct Kept {
        int jumps = 0;
        int hits_dealt = 0;
        int deaths = 0;
        int spawns = 0;
    };

    static std::vector<Field> fields() { return {number<&Ears::range>("range", "m", zero_or_more, "")}; }
    [[nodiscard]] float earshot() const { return range; }
    void hear(Self& self, const Event& event) const {
        Kept& kept = self.kept(*this);
        kept.jumps += event.type == events::jumped ? 1 : 0;
        kept.hits_dealt += event.type == events::damaged && event.by == self.actor().id ? 1 : 0;
        kept.spawns += event.type == events::spawned ? 1 : 0;
        kept.deaths += event.type == events::died ? 1 : 0;
        if (event.type == events::died && event.actor == self.actor().id)
            self.post(Projectile{self.eye(), up(1), 0, 0, 5, {}, no_team});
    }
};

TEST(Awareness, APartHearsItsOwnEventsAndThoseInEarshotOnceInTheirTick) {
    Play play(ground + scout + "ears = true\n" + actor("victim", "dummy", {0, 0, -1}) +
                  "ears = true\nhealth = { max = 1 }\n" + actor("near", "dummy", {5.9F, 0, 0}) + "ears.range = 6\n" +
                  actor("far", "dummy", {4.5F, 0, 4.5F}) + "ears.range = 6\n",
              catalog_with(Ears{}));
    const auto heard = [&](std::string_view name) { return *play.world.kept<Ears>(play.get(name)); };
    EXPECT_EQ(heard("player").spawns, 1);
    play.tap(Button::jump);
    EXPECT_EQ(std::tuple(heard("player").jumps, heard("victim").jumps, heard("near").jumps, heard("far").jumps),
              std::tuple(1, 0, 1, 0));
    play.run(1);
    const Control attack{play.get().id, {.held = {1U << static_cast<unsigned>(Button::attack)}}};
    while (play.get("victim").alive && play.time() < 3)
        ASSERT_FALSE(step_twice(play.world, {.controls = {&attack, 1}}));
    EXPECT_EQ(std::tuple(heard("player").hits_dealt, heard("player").deaths, heard("victim").deaths),
              std::tuple(1, 1, 1));
    play.step();
    EXPECT_EQ(play.world.rows<Projectiles>().size(), 1U) << "what it posts reaches a system of an earlier phase";
}

struct Thorns {
    static constexpr Name name{"thorns"};
    void receive(Self& self, const Effect& effect) const {
        if (effect.as<Damage>()) self.post(Projectile{self.eye(), up(1), 0, 0, 5, self.actor().id, self.team()});
    }
};

TEST(Awareness, WhatIsPostedOnReceivingIsNotLost) {
    Play play(ground + scout + "thorns = true\n", catalog_with(Thorns{}));
    play.give({play.get().id, Damage{1, {}}});
    play.run(0.1);
    EXPECT_EQ(play.world.rows<Projectiles>().size(), 1U);
}

struct Undertaker {
    static constexpr Name name{"undertaker"};
    struct Row {
        NameId type;
    };

    void hear(Tick& tick, const Event& event) const {
        tick.add_row(*this, {event.type});
        const Actor* dead = event.type == events::died ? tick.find_actor(event.actor) : nullptr;
        if (dead != nullptr) tick.spawn({dead->kind, dead->position()});
    }
};

TEST(Awareness, ASystemHearsEveryEventThatTheHostDoes) {
    Catalog catalog = standard_catalog();
    catalog.systems.set(Undertaker{});
    Play play(ground + scout + actor("a", "gunner", {0, 0, -8}) + "health = { max = 1 }\nbody = { corpse_time = 2 }\n",
              catalog);
    std::vector<NameId> told;
    const auto note = [&] {
        for (const Event& event : play.world.events()) told.emplace_back(event.type);
    };
    note();
    play.give({play.get("a").id, Damage{5, {}}});
    play.run(4, note);
    EXPECT_TRUE(std::ranges::equal(play.world.rows<Undertaker>(), told, {}, &Undertaker::Row::type));
    EXPECT_EQ(std::ranges::count(told, NameId(events::spawned)), 3);
    EXPECT_EQ(std::ranges::count(told, NameId(events::removed)), 1);
}

struct Echoing {
    static constexpr Name name{"echoing"};
    void hear(Self& self, const Event& /*event*/) const { self.emit(name); }
};

TEST(Awareness, AnEventThatAnswersItselfDoesNotHangTheTick) {
    const Play play(ground + scout + "echoing = true\n", catalog_with(Echoing{}));
    EXPECT_EQ(play.world.events().size(), 9U);
}

struct Kick {
    static constexpr Name name{"kick"};
    static constexpr Machine machine = Machine::action;
    static constexpr int priority = 300;
    struct Active {
        float elapsed = 0;
    };

    [[nodiscard]] bool wants(const Self& self) const { return self.intent().pressed.has(Button::attack); }
    Active enter(Self& /*self*/) const { return {}; }
    bool update(Self& self, Active& kick) const {
        kick.elapsed += self.dt;
        if (kick.elapsed < 0.8F) return true;
        for (const Presence* victim : self.overlap(self.eye() + self.look() * 2, 0.6F, {self.actor().id, self.team()}))
            self.send(victim->id, Damage{1, self.position()});
        return false;
    }
    [[nodiscard]] float progress(const Active& kick) const { return kick.elapsed / 0.8F; }
};

SUITE_AT_EACH_RATE(OwnAttack);

TEST_P(OwnAttack, ShowsInTheAnimationState) {
    Play play(rate + ground + scout + "kick = true\n", catalog_with(Kick{}));
    play.tap(Button::attack);
    play.run(0.4);
    const Animation animation = animation_of(play.world, play.get());
    EXPECT_EQ(std::pair(animation.clip, animation.action),
              std::pair(Animation::Clip::attack, std::string_view("kick")));
    EXPECT_NEAR(animation.action_time, 0.4 + tick, 1e-3);
    EXPECT_NEAR(animation.phase, 0.5 + tick / 0.8, 1e-3);
    EXPECT_NEAR(animation.locomotion.time, play.time(), 1e-3);
    play.run(0.5);
    EXPECT_EQ(animation_of(play.world, play.get()).clip, Animation::Clip::locomotion);
    EXPECT_EQ(play.get().action_time, 0);
}

TEST_P(OwnAttack, AnEnemyUsesItAtItsAttackRange) {
    Play play(rate + ground + scout + actor("e", "grunt", {0, 0, -7}) +
                  "melee = false\nkick = true\nbrain = { attack_range = 2.3, circle = false }\n",
              catalog_with(Kick{}));
    play.run(6);
    EXPECT_GE(play.happened(events::damaged).size(), 3U);
}

}  // namespace
}  // namespace lunge::test
