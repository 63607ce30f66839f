#include <gtest/gtest.h>

#include "lunge/combat/health.hpp"
#include "lunge/combat/melee.hpp"
#include "lunge/logic/spawning.hpp"
#include "support/pilot.hpp"

namespace lunge::test {
namespace {

// Throws at the nearest, backs away from blades, and teleports out of a corner.
class Shinobi : public Pilot {
public:
    using Pilot::Pilot;

    void decide() {
        const Actor* nearest = nearest_in_sight(24);
        if (nearest != nullptr) shoot_at(*nearest);
        if (const std::optional<Vec3> cure = nearest_cure(); cure && danger_at(play.at()) < 0.1F) {
            set_stick_direction(play.intent, way_to(*cure));
            return;
        }
        if (danger_at(play.at()) < 0.02F) {
            // Pacing to and fro spoils a thrower's aim.
            play.intent.move = {play.world.tick() / 100 % 2 == 0 ? 1.0F : -1.0F, 0};
            return;
        }
        Vec3 best = play.at();
        for (int heading = 0; heading < 360; heading += 30) {
            const Vec3 wanted = play.at() + direction_of(static_cast<float>(heading)) * 4;
            const Vec3 reached = pathfinder().walk_straight(play.at(), wanted).value_or(play.at());
            if (danger_at(reached) < danger_at(best)) best = reached;
        }
        const bool cornered = distance(best, play.at()) < 2 && danger_at(play.at()) > 0.08F;
        if (cornered && play.world.tick() % 10 == 0) throw_marker();
        set_stick_direction(play.intent, normalized(flat(best - play.at())));
        play.intent.held.set(Button::sprint, danger_at(play.at()) > 0.12F);
    }

private:
    // There is none while it is well.
    [[nodiscard]] std::optional<Vec3> nearest_cure() const {
        std::optional<Vec3> nearest;
        const std::vector<Zone>& zones = play.world.rules().level().zones;
        for (std::size_t index = 0; index < zones.size() && play.world.kept<Health>(play.get())->value < 65; ++index) {
            const Vec3 place = zones[index].bounds.center() - up();
            if (!play.world.is_taken(index) && (!nearest || distance(place, play.at()) < distance(*nearest, play.at())))
                nearest = place;
        }
        return nearest;
    }

    [[nodiscard]] float danger_at(Vec3 place) const {
        float danger = 0;
        for (const Actor& actor : play.world.actors()) {
            if (actor.alive && !actor.player)
                danger += (play.world.active<Melee>(actor) != nullptr ? 3.0F : 1.0F) /
                          (1 + length_squared(actor.position() - place));
        }
        for (int heading = 0; heading < 360; heading += 90) {
            const Vec3 beside = place + direction_of(static_cast<float>(heading)) * 2;
            if (!play.world.collision().raycast(beside + up(2), beside - up(4))) danger += 0.1F;
        }
        return danger;
    }

    // Over their heads it would go too far, so it is thrown past them, at open floor.
    void throw_marker() {
        constexpr float reach = 11;
        for (int heading = 0; heading < 360; heading += 15) {
            const Vec3 place = play.at() + direction_of(static_cast<float>(heading)) * reach;
            const Vec3 beyond = place + (place - play.at()) / 3;
            if (distance(pathfinder().walk_straight(play.at(), beyond).value_or(play.at()), beyond) > 0.5F) continue;
            if (danger_at(place) > danger_at(play.at()) / 3) continue;
            look_at(place + up(1.2F));
            play.intent.held.set(Button::fire, false);
            play.intent.pressed.set(Button::teleport);
            return;
        }
    }
};

class Dojo : public testing::TestWithParam<std::tuple<const char*, std::uint64_t>> {
protected:
    Shinobi bot{std::string("dojo/") + std::get<0>(GetParam()) + ".toml", std::get<1>(GetParam())};
};
INSTANTIATE_TEST_SUITE_P(Arena, Dojo,
                         testing::Combine(testing::Values("dojo", "bridges", "rooftops"), testing::Values(1, 2, 3)),
                         [](const auto& one) {
                             return std::get<0>(one.param) + std::to_string(std::get<1>(one.param));
                         });

TEST_P(Dojo, IsWonByABotThatThrowsAndKeepsAway) {
    EXPECT_TRUE(bot.loaded_cleanly());
    ASSERT_EQ(bot.play_out(600, [this] { bot.decide(); }), Outcome::won)
        << "in wave " << wave_status(bot.play.world).wave;
    EXPECT_GT(bot.play.time(), 100);
    std::cout << "it ended after " << bot.play.time() << " s, " << bot.play.happened(events::damaged).size()
              << " wounds and " << bot.play.happened(events::teleported).size() << " teleports\n";
}

TEST_P(Dojo, IsLostByABotThatStandsStill) {
    EXPECT_EQ(bot.play_out(90, [] {}), Outcome::lost);
    EXPECT_TRUE(bot.play.happened(events::died).at(0).event.by);
}

TEST(DojoRooftops, NinjasComeToThePlayerOnEveryRoof) {
    for (const Vec3 roof : {Vec3{0, 0.6F, 0}, {-19, 2.6F, -3}, {17, 0.3F, 17}, {-17, 1.8F, 17}, {0, 1.1F, 19}}) {
        Shinobi bot("dojo/rooftops.toml", 1);
        bot.play.give({bot.play.get().id, Relocate{roof}});
        EXPECT_EQ(bot.play_out(60, [] {}), Outcome::lost) << "at " << roof.x << ", " << roof.z;
        EXPECT_TRUE(bot.play.happened(events::died).at(0).event.by);
        EXPECT_EQ(wave_status(bot.play.world).left, 3U) << "one has fallen";
    }
}

// An enemy is stuck if it has a way to the player, and for 5 s neither strikes nor gets a metre from where it was.
// In the ring round the player it may be waiting its turn, and has half as long again.
class StuckWatch {
public:
    void follow(Shinobi& bot) {
        const World& world = bot.play.world;
        anchors_.resize(world.actors().size());
        for (const Actor& actor : world.actors()) {
            if (!actor.alive || actor.player) continue;
            Anchor& anchor = anchors_[actor.id.slot];
            const bool strikes = !world.state_of(actor, Machine::action).empty();
            if (anchor.id != actor.id || strikes || distance(anchor.place, actor.position()) > 1) {
                anchor = {actor.id, actor.position(), world.time()};
            }
            const bool is_in_the_ring = distance(actor.position(), bot.play.at()) < 5;
            const double still = (world.time() - anchor.since) / (is_in_the_ring ? 1.5 : 1);
            if (still <= longest) continue;
            if (can_reach(bot, actor.position())) {
                longest = still;
                where = actor.position();
            } else {
                anchor.since = world.time();
            }
        }
    }

    double longest = 0;
    Vec3 where;

private:
    struct Anchor {
        ActorId id;
        Vec3 place;
        double since = 0;
    };

    static bool can_reach(Shinobi& bot, Vec3 from) {
        std::array<Vec3, 64> corners;
        const Path path = bot.pathfinder().find_path(from, bot.play.at(), corners);
        return path.corners > 0 && distance(corners[path.corners - 1], bot.play.at()) < 1;
    }

    std::vector<Anchor> anchors_;
};

void soak(const std::string& scene, int minutes) {
    Shinobi bot(scene, 1);
    bot.play.remembers = false;
    StuckWatch watch;
    Snapshot snapshot;
    std::array<std::size_t, 2> largest{};
    const int ticks = minutes * 60 * bot.play.world.rules().tick_rate();
    for (int tick = 0; tick < ticks; ++tick) {
        bot.play.intent = {.aiming = true};
        // For a third of the time it lets them crowd round.
        if (tick / 900 % 3 != 2) bot.decide();
        bot.play.give({bot.play.get().id, Gift{100, 0}});
        bot.play.step();
        watch.follow(bot);
        bot.play.world.snapshot(snapshot);
        std::size_t& half = largest[tick < ticks / 2 ? 0 : 1];
        half = std::max(half, snapshot.bytes().size());
    }
    const std::uint64_t waves = wave_status(bot.play.world).wave;
    EXPECT_EQ(bot.play.world.outcome(), Outcome::playing);
    EXPECT_GE(waves, static_cast<std::uint64_t>(minutes));
    EXPECT_LT(watch.longest, 5) << "at " << watch.where.x << ", " << watch.where.z;
    EXPECT_LE(largest[1], largest[0] + 2048) << "bytes of state, in the second half and the first";
    std::cout << waves << " waves; the longest standstill was " << watch.longest << " s; the state was at most "
              << largest[0] << " bytes, and then " << largest[1] << "\n";
}

TEST(EndlessDojo, AnHourLeavesNobodyStuckAndTheStateNoLarger) {
    soak("dojo/endless.toml", 60);
}

}  // namespace
}  // namespace lunge::test
