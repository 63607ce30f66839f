#include <gtest/gtest.h>

#include "lunge/move/jump.hpp"
#include "lunge/move/move.hpp"
#include "support/play.hpp"

namespace lunge::test {
namespace {

// Plays with a player's controls, from each gem or checkpoint to the next. It judges when to set off as a player
// does, by imagining the leg: it tries each wait on a copy of the world.
class Pilot {
public:
    explicit Pilot(Play& play) : play_(play), zones_(play.world.rules().level().zones) {}

    /// Returns the first zone that it could not reach, if there is one.
    std::optional<std::size_t> finish() {
        for (std::size_t zone = 0; zone < zones_.size(); ++zone) {
            if (zones_[zone].type == Zone::Type::hazard) continue;
            const std::optional<std::vector<Intent>> leg = plan(zone);
            if (!leg) return zone;
            for (const Intent& intent : *leg) {
                play_.intent = intent;
                play_.step();
                slowed_seconds += play_.world.time_scale() < 1 ? 1.0 / 60 : 0;
            }
        }
        return std::nullopt;
    }

    double slowed_seconds = 0;

private:
    struct Style {
        int wait = 0;  ///< Ticks.
        bool slows = false;
        bool saves_flaps = false;
    };

    [[nodiscard]] bool is_fast(std::size_t zone) const {
        return zones_[zone].motion.speed > 10 || zones_[zone].type == Zone::Type::hazard;
    }

    [[nodiscard]] std::optional<std::vector<Intent>> plan(std::size_t zone) const {
        const bool slows = is_fast(zone) || (zone > 0 && is_fast(zone - 1));
        for (int wait = 0; wait < 20 * 60; wait += 10) {
            for (const bool saves_flaps : {false, true}) {
                if (auto leg = imagine(zone, {wait, slows, saves_flaps})) return leg;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<std::vector<Intent>> imagine(std::size_t zone, const Style& style) const {
        World world = play_.world;
        const Actor& player = world.actors()[0];
        std::vector<Intent> intents;
        for (int tick = 0; tick < style.wait + 8 * 60 && player.alive; ++tick) {
            const bool reached =
                world.is_taken(zone) || player.checkpoint == zone + 1 || world.outcome() == Outcome::won;
            const bool centered = length(flat(zones_[zone].center_at(world.time()) - player.position())) < 1.5F;
            if (reached && centered && player.motor.grounded) return intents;
            const Control control{player.id, tick < style.wait ? Intent{} : steer(world, zones_[zone], style)};
            intents.push_back(control.intent);
            world.step({.controls = {&control, 1}});
        }
        return std::nullopt;
    }

    static Intent steer(const World& world, const Zone& zone, const Style& style) {
        const Actor& player = world.actors()[0];
        const Vec3 feet = player.position();
        const Vec3 way = zone.center_at(world.time()) - up(zone.bounds.size().y / 2) - feet;
        const Vec3 drift =
            (zone.center_at(world.time() + 0.05) - zone.center_at(world.time())) * (20 / player.clock_rate);
        Intent intent{.yaw = yaw_of(way)};
        intent.held.set(Button::slow, style.slows);
        set_stick_direction(intent, limited(flat(way * 4 + drift - player.motor.ground_velocity) / 6.5F, 1));

        const Vec3 ahead = feet + normalized(flat(way)) * 0.4F;
        const Collision& collision = world.collision();
        const bool at_brink = !collision.raycast(ahead + up(), ahead - up());
        const bool hurdles = collision.raycast(feet + up(0.5F), ahead + normalized(flat(way)) + up(0.5F)).has_value();
        const float upward = player.motor.velocity.y;
        const float seconds = length(flat(way)) / 6.5F;
        const bool falls_short = upward * seconds - 10 * seconds * seconds < way.y - 0.3F;
        const bool due = upward < -2 && (!style.saves_flaps || way.y > -0.5F || upward < -9);
        const bool was_held = player.intent.held.has(Button::jump);
        if (world.state_of(player, Machine::movement).starts_with("ledge")) return intent;
        intent.held.set(Button::jump, player.motor.grounded ? (at_brink || hurdles) && !was_held
                                                            : (was_held && upward > 0) || (due && falls_short));
        return intent;
    }

    Play& play_;
    const std::vector<Zone>& zones_;
};

Play built_in(const std::string& name) {
    Play play(value_of(load_scene(LUNGE_SOURCE_DIR "/games/" + name + "/" + name + ".toml")));
    EXPECT_TRUE(play.scene.warnings.empty() && play.scene.misplaced_actors(play.world).empty());
    return play;
}

TEST(Skyward, IsWonByABotThatTakesEveryGemAndUsesEveryMove) {
    Play play = built_in("skyward");
    Pilot pilot(play);
    const std::optional<std::size_t> missed = pilot.finish();
    ASSERT_FALSE(missed) << "zone " << *missed << ", from " << play.at().x << ", " << play.at().y << ", "
                         << play.at().z;
    EXPECT_EQ(play.world.outcome(), Outcome::won);
    EXPECT_EQ(std::ssize(play.happened(events::collected)),
              std::ranges::count(play.world.rules().level().zones, Zone::Type::pickup, &Zone::type));
    EXPECT_GT(std::ranges::count(play.happened(events::jumped), 3, [](const auto& jump) { return jump.event.amount; }),
              5);
    EXPECT_GE(play.happened(events::ledge_climbed).size(), 8U);
    EXPECT_GT(pilot.slowed_seconds, 15);
    EXPECT_GT(play.time(), 180);
    EXPECT_LT(play.time(), 300);
    std::cout << "it won after " << play.time() << " s\n";
}

TEST(Playground, BringsBackAPlayerWhoRunsOffIt) {
    Play play = built_in("playground");
    play.intent.move = {1, 0};
    ASSERT_TRUE(play.run_until("dead", 15));
    play.intent.move = {};
    EXPECT_TRUE(play.run_until("idle"));
    EXPECT_EQ(play.at(), (Vec3{0, 0, 6}));
}

}  // namespace
}  // namespace lunge::test
