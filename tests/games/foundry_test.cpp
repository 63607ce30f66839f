#include <gtest/gtest.h>

#include "lunge/ai/senses.hpp"
#include "lunge/move/energy.hpp"
#include "lunge/move/grapple.hpp"
#include "support/pilot.hpp"

namespace lunge::test {
namespace {

// A place to walk to, or with hooks, to swing to.
struct Leg {
    Vec3 to;
    std::vector<Vec3> hooks{};
    bool under_a_press = false;
};

const std::vector<Leg> foundry_route{
    {{0, 0, -4}},
    {{0, 0, -29}, {{0, 8.5F, -19}}},
    {{0, 0, -56}, {{0, 9, -45}}},
    {{0, 0, -109}},
    {{0, 0, -151}, {{0, 9.5F, -124}, {0, 10.5F, -139}}},
    {{-2, 0, -156}},
    {{-31, 0, -156}, {{-18, 9, -156}}},
    {{-75, 0, -156}, {{-47, 9.5F, -156}, {-62, 10.5F, -156}}},
    {{-80, 0, -168}},
    {{-80, 0, -176.5F}, {}, true},
    {{-80, 0, -185.5F}, {}, true},
    {{-80, 0, -197}, {}, true},
    {{-72, 0, -213}},
    {{-71, 0, -229}},
    {{-80, 0, -238}},
    {{-80, 4, -264}, {{-80, 13.5F, -254}}},
    {{-80, 8, -290}, {{-80, 17.5F, -280}}},
    {{-80, 8, -294}},
    {{-22, 8, -294}, {{-64, 18.5F, -294}, {-49, 19.5F, -294}, {-34, 19.5F, -294}}},
    {{-11, 8, -301}},
    {{-17, 8, -287}},
    {{-24, 8, -279}},
};

constexpr Vec3 middle_of_the_arena{-17, 8, -260};

class Runner : public Pilot {
public:
    enum class Style { fighter, pacifist };

    Runner(std::uint64_t seed, Style style) : Pilot("foundry/foundry.toml", seed), style_(style) {}

    Outcome finish() {
        return play_out(600, [this] { decide(); });
    }

    [[nodiscard]] bool reached_the_boss() const { return leg_ == foundry_route.size(); }

private:
    [[nodiscard]] bool is_press_rising(Vec3 middle) const {
        return std::ranges::any_of(play.world.colliders(), [&](const Collider& press) {
            return press.reach.contains({middle.x, press.reach.center().y, middle.z}) && press.reach.min.y > 2 &&
                   press.reach.min.y < 3.5F && press.position.y > press.last_position.y;
        });
    }

    void walk(const Leg& leg) {
        const Actor* enemy = nearest_in_sight(18);
        const bool fights =
            enemy != nullptr && enemy != &play.get("The Foreman") && play.world.kept<Sight>(*enemy)->target;
        if (fights) shoot_at(*enemy);
        committed_ = committed_ || !leg.under_a_press || is_press_rising(play.at() - Vec3{0, 0, 4});
        if (!committed_ || (fights && !leg.under_a_press)) return;
        if (!fights) look_at(leg.to + up(1.6F));
        set_stick_direction(play.intent, way_to(leg.to));
        if (length(flat(leg.to - play.at())) < 0.4F) next_leg();
    }

    // The hook nearest to where the route says, since one of them travels.
    [[nodiscard]] Vec3 hook_near(Vec3 place) const {
        for (const Collider& crane : play.world.colliders()) {
            if (distance(crane.reach.center(), place) < 6 && crane.reach.size().y < 2) return crane.reach.center();
        }
        return place;
    }

    [[nodiscard]] Vec3 landing(float height) const {
        constexpr float gravity = 20;
        const Vec3 velocity = play.velocity();
        const float room = velocity.y * velocity.y + 2 * gravity * (play.at().y - height);
        return play.at() + (room < 0 ? Vec3{} : flat(velocity) * ((velocity.y + std::sqrt(room)) / gravity));
    }

    void swing(const Leg& leg) {
        const Vec3 way = normalized(flat(leg.to - leg.hooks.front()));
        const bool grounded = play.get().motor.grounded;
        if (grounded && hook_ > 0) return next_leg();
        if (grounded && !committed_) {
            const bool rested = play.world.kept<Energy>(play.get())->value > 70;
            const Vec3 coming = hook_near(leg.hooks.front()) - leg.hooks.front();
            committed_ = rested && length(flat(coming)) < 0.5F;
            return;
        }
        if (hook_ < leg.hooks.size()) look_at(hook_near(leg.hooks[hook_]));
        set_stick_direction(play.intent, normalized(flat(leg.to - play.at())));
        play.intent.held.set(Button::sprint);
        const Vec3 ahead = play.at() + way * 0.6F;
        play.intent.held.set(Button::jump, !grounded || !play.world.collision().raycast(ahead + up(), ahead - up()));
        if (grounded || hook_ == leg.hooks.size()) return;
        if (play.state() != "grapple") {
            play.intent.held.set(Button::grapple,
                                 play.velocity().y < 1 && !play.world.kept<Grapple>(play.get())->cooldown.running());
            return;
        }
        const bool is_last = hook_ + 1 == leg.hooks.size();
        const bool far_enough =
            is_last ? dot(landing(leg.to.y) - leg.to, way) > -1 : dot(play.at() - leg.hooks[hook_], way) > 3.5F;
        play.intent.held.set(Button::grapple, !far_enough);
        if (far_enough) ++hook_;
    }

    // It shoots at the nearest, and keeps running across the boss's line, with room ahead.
    void fight_the_boss() {
        if (const Actor* enemy = nearest_in_sight(50)) shoot_at(*enemy);
        const Actor& boss = play.get("The Foreman");
        const Vec3 line = normalized(flat(boss.position() - play.at()));
        Vec3 best;
        float best_score = -Bounds::infinity;
        for (int heading = 0; heading < 360; heading += 15) {
            const Vec3 way = direction_of(static_cast<float>(heading));
            const Vec3 end = pathfinder().walk_straight(play.at(), play.at() + way * 6).value_or(play.at());
            const float score = 2 * distance(end, play.at()) + std::min(14.0F, distance(end, boss.position())) -
                                6 * std::abs(dot(way, line)) + 0.5F * dot(way, play.velocity()) -
                                std::max(15.0F, distance(end, middle_of_the_arena));
            if (score > best_score) best = way;
            best_score = std::max(best_score, score);
        }
        set_stick_direction(play.intent, best);
        play.intent.held.set(Button::sprint);
    }

    void next_leg() {
        ++leg_;
        hook_ = 0;
        committed_ = false;
    }

    void decide() {
        if (!play.get().alive) return;
        if (!reached_the_boss()) {
            const Leg& leg = foundry_route[leg_];
            leg.hooks.empty() ? walk(leg) : swing(leg);
        } else if (style_ == Style::fighter) {
            fight_the_boss();
        } else {
            set_stick_direction(play.intent, way_to(middle_of_the_arena));
        }
    }

    Style style_;
    std::size_t leg_ = 0;
    std::size_t hook_ = 0;
    bool committed_ = false;
};

class Foundry : public testing::TestWithParam<std::uint64_t> {};
INSTANTIATE_TEST_SUITE_P(Seed, Foundry, testing::Values(1, 2));

TEST_P(Foundry, IsWonByABotThatSwingsAndShoots) {
    Runner bot(GetParam(), Runner::Style::fighter);
    EXPECT_TRUE(bot.loaded_cleanly());
    ASSERT_EQ(bot.finish(), Outcome::won) << "at " << bot.play.at().x << ", " << bot.play.at().z;
    EXPECT_GT(bot.play.time(), 120) << "even knowing the way, it should take minutes";
    EXPECT_GE(bot.play.happened(events::grapple_hit).size(), 12U);
    for (const Name sight : {events::overheated, events::rush_warned, events::phase_began})
        EXPECT_GE(bot.play.happened(sight, "The Foreman").size(), 2U) << sight.text();
    std::cout << "it ended after " << bot.play.time() << " s and " << bot.play.get().deaths << " deaths; the boss took "
              << bot.play.time() - bot.play.happened(events::laser_warned, "The Foreman").at(0).time << " s\n";
}

TEST(FoundryBoss, KillsABotThatDoesNotFightBack) {
    Runner bot(1, Runner::Style::pacifist);
    EXPECT_EQ(bot.finish(), Outcome::lost);
    const auto deaths = bot.play.happened(events::died);
    ASSERT_EQ(deaths.size(), 5U);
    EXPECT_EQ(deaths.back().event.by, bot.play.get("The Foreman").id);
}

TEST(FoundryFloor, CanBeCrossedUnseen) {
    Pilot pilot("foundry/foundry.toml", 1);
    Play& play = pilot.play;
    play.give({play.get().id, Relocate{{0, 0, -56}, 0}});
    play.step();
    for (const Vec3 corner : {Vec3{14.8F, 0, -62}, {14.8F, 0, -106}, {0, 0, -109}}) {
        while (length(flat(corner - play.at())) > 0.4F) {
            set_stick_direction(play.intent, pilot.way_to(corner));
            play.step();
            for (const Actor& robot : play.world.actors().subspan(1))
                ASSERT_FALSE(robot.alive && play.world.kept<Sight>(robot)->target)
                    << robot.user << " at " << play.at().z;
            ASSERT_LT(play.time(), 30);
        }
    }
}

}  // namespace
}  // namespace lunge::test
