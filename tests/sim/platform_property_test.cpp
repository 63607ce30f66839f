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
    return {block(corner, corner + size), travel, random.between(0.5F, 12)};
}

TEST(PlatformProperty, NobodyIsPressedIntoTheLevelOrLeftAliveInsideAPlatform) {
    Kind roamer = value_of(builtin_kind("roamer"));
    roamer.parts.find<Body>()->solid = true;
    int crushes = 0;
    EXPECT_PROPERTY([&] {
        Random random{static_cast<std::uint64_t>(draw_int(0, 1'000'000))};
        const Level level{junkyard(random), {random_platform(random), random_platform(random)}};
        const std::array<Spawn, 3> spawns{
            {{.position = {-4, 5.5F, 0}}, {.position = {0, 5.5F, 1}}, {.position = {3, 5.5F, -3}}}};
        World world(value_of(Rules::build({standard_catalog(), level, {roamer}, 30})), random.next(), spawns);
        const oracle::Referee referee(level.triangles);
        for (int tick = 0; tick < 100; ++tick) {
            crushes += static_cast<int>(std::ranges::count(world.step(), events::crushed, &Event::type));
            for (const Actor& actor : world.actors()) {
                RC_ASSERT(referee.depth({}, actor.position()) < 0.002);
                if (!actor.alive) continue;
                for (const Platform& platform : level.platforms) {
                    const Vec3 feet = actor.position() - platform.offset_at(world.time());
                    RC_ASSERT(oracle::Referee(platform.triangles).depth({}, feet) < 0.01);
                }
            }
        }
    });
    EXPECT_GT(crushes, 0) << "the platforms should sometimes catch somebody";
}

}  // namespace
}  // namespace lunge::test
