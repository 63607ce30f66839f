#include "support/draw.hpp"
#include "support/junkyard.hpp"
#include "support/oracle.hpp"
#include "support/play.hpp"

namespace lunge::test {
namespace {

Platform random_platform(Random& random) {
    const Vec3 corner{random.between(-5, 3), random.between(-0.5F, 2.5F), random.between(-5, 3)};
    const Vec3 size{random.between(0.05F, 3), random.between(0.05F, 2), random.between(0.05F, 3)};
    const Vec3 travel{random.between(-4, 4), random.between(-2, 2), random.between(-4, 4)};
    return {block(corner, corner + size), {travel, random.between(0.5F, 12)}};
}

// Returns how many were crushed, or what went wrong.
Result<int> ride_out(std::uint64_t seed) {
    Kind roamer = value_of(builtin_kind("roamer"));
    roamer.parts.find<Body>()->solid = true;
    Random random{seed};
    const Level level{junkyard(random), {random_platform(random), random_platform(random)}};
    const std::array<Spawn, 3> spawns{
        {{.position = {-4, 5.5F, 0}}, {.position = {0, 5.5F, 1}}, {.position = {3, 5.5F, -3}}}};
    World world(value_of(Rules::build({standard_catalog(), level, {roamer}, 30})), random.next(), spawns);
    const oracle::Referee referee(level.triangles);
    int crushes = 0;
    for (int tick = 0; tick < 100; ++tick) {
        crushes += static_cast<int>(std::ranges::count(world.step(), events::crushed, &Event::type));
        for (const Actor& actor : world.actors()) {
            if (referee.depth({}, actor.position()) >= 0.002) return Error{"inside the level"};
            for (const Platform& platform : level.platforms) {
                const Vec3 feet = actor.position() - platform.motion.pose_at(world.time()).position;
                if (actor.alive && oracle::Referee(platform.triangles).depth({}, feet) >= 0.01)
                    return Error{"inside a platform"};
            }
        }
    }
    return crushes;
}

TEST(PlatformProperty, NobodyIsPressedIntoTheLevelOrLeftAliveInsideAPlatform) {
    int crushes = 0;
    EXPECT_PROPERTY([&] { crushes += value_of(ride_out(static_cast<std::uint64_t>(draw_int(0, 1'000'000)))); });
    EXPECT_GT(crushes, 0) << "the platforms should sometimes catch somebody";
}

// A graze that hides a deep push, and a brink under an overhang.
TEST(PlatformProperty, HoldsInTheRareCases) {
    for (const std::uint64_t seed : {2436U, 5308U, 8777U, 9140U, 15795U, 17390U, 17410U}) {
        EXPECT_EQ(ride_out(seed).error().cause, "") << seed;
    }
}

}  // namespace
}  // namespace lunge::test
