#include "lunge/ai/link_shape.hpp"
#include "lunge/ai/paths.hpp"
#include "support/trips.hpp"

namespace lunge::test {
namespace {

const std::string climbs_ladders = "ladder = {}\nbrain = { max_drop = 1 }\n";

// Its face is at z = 0, and the ground in front of that.
std::string tower_to_climb(float height) {
    return box({-9, -1, -9}, {9, 0, 9}) + box({-4, 0, -8}, {4, height, 0}) +
           zone("ladder", {-0.4F, 0, 0}, {0.4F, height, 0.2F});
}

TEST(LadderLinks, OnlyAKindWithLadderClimbsOneOfAnyHeight) {
    Trip climber(tower_to_climb(45) + actor("e", "grunt", {5, 0, 6}) + climbs_ladders);
    EXPECT_EQ(climber.send({{2, 45, -5}}, 18), "");
    const Trip walker(tower_to_climb(45) + actor("e", "grunt", {5, 0, 6}));
    EXPECT_EQ(walker.links(Link::Type::ladder), 0);
}

TEST(LadderLinks, APathHasTheLadderAndItsShapeGoesStraightUp) {
    const Play play(tower_to_climb(6) + actor("e", "grunt", {5, 0, 6}) + climbs_ladders);
    const KindId kind = play.get("e").kind;
    const WholePath path = value_of(PathQuery().find(play.world, kind, {5, 0, 6}, {0, 6, -5}));
    const auto top = std::ranges::find_if(path.waypoints, [](const auto& point) { return point.link.has_value(); });
    ASSERT_TRUE(path.reaches_goal && top != path.waypoints.end());
    EXPECT_EQ(top->link->type, Link::Type::ladder);
    const std::vector<Vec3> shape = shape_of(*top->link, play.world.rules(), kind);
    EXPECT_LT(distance(shape[2] - shape[1], up(6)), 0.2);
}

TEST(LadderLinks, APatrolKeepsItsLabelOnALadderAndAllRewinds) {
    Play play(tower_to_climb(6) + actor("e", "grunt", {0, 0, 4}) +
              "ladder = {}\nbrain = { idle = 'patrol', max_drop = 1, route = [[0, 0, 4], [0, 6, -4]] }\n");
    float highest = 0;
    play.run(12, [&] {
        ASSERT_EQ(play.brain("e"), "patrol");
        highest = std::max(highest, play.at("e").y);
    });
    EXPECT_NEAR(highest, 6, 0.2);
    Trip trip(tower_to_climb(6) + actor("e", "grunt", {0, 0, 4}) + climbs_ladders);
    EXPECT_TRUE(rewinds_on_the_way(trip, {0, 6, -4}, 6));
}

TEST(LadderLinks, ItClimbsOutOfWaterAndBackIn) {
    const std::string level = box({-9, -6, -9}, {9, -5, 9}) + box({-9, -5, -9}, {9, 4, 0}) +
                              zone("water", {-9, -5, 0}, {9, 0, 9}) + zone("ladder", {-0.4F, -1, 0}, {0.4F, 4, 0.2F});
    EXPECT_EQ(Trip(level + actor("e", "grunt", {5, -3, 6}) + climbs_ladders + "swim = {}\n").send({{0, 4, -5}}, 12),
              "");
    EXPECT_EQ(Trip(level + actor("e", "grunt", {0, 4, -5}) + climbs_ladders + "swim = {}\n").send({{5, -1.5F, 6}}, 12),
              "");
}

TEST(LadderLinks, ItStrikesATargetThatBarsTheTop) {
    Play play(tower_to_climb(6) + hero("scout", {0, 6, -0.3F}) + "health = { max = 100000 }\n" +
              actor("e", "grunt", {0, 0, 4}) + climbs_ladders);
    play.run(8);
    EXPECT_FALSE(play.happened(events::damaged).empty());
    EXPECT_GT(play.at("e").y, 4);
}

struct LadderLevel {
    std::string text;
    std::vector<Vec3> floors;
};

LadderLevel random_ladder(Traveller& who, int sort) {
    const float top = who.random.between(3, 14);
    const float hatch = 2 * who.radius + who.random.between(0.3F, 0.7F);
    const std::string floor = box({-9, -1, -9}, {9, 0, 9});
    if (sort == 0) return {tower_to_climb(top), {{0, 0, 5}, {0, top, -5}}};
    if (sort == 1) {  // it stands free, at the edge of a deck
        return {floor + box({-4, top - 0.2F, -8}, {4, top, 0}) + zone("ladder", {-0.4F, 0, 0}, {0.4F, top, 0.2F}),
                {{0, 0, 5}, {0, top, -5}}};
    }
    if (sort == 2) {  // through a hatch, by a wall that goes on up
        return {floor + box({-9, 0, -1}, {9, top + 4, 0}) + box({-9, top - 0.3F, 0}, {-hatch / 2, top, 9}) +
                    box({hatch / 2, top - 0.3F, 0}, {9, top, 9}) +
                    box({-hatch / 2, top - 0.3F, hatch}, {hatch / 2, top, 9}) +
                    zone("ladder", {-0.4F, 0, 0}, {0.4F, top + 1, 0.2F}),
                {{0, 0, 5}, {0, top, 5}}};
    }
    // There are landings beside it on the way.
    const float gap = who.radius + 0.3F;
    return {box({-9, -1, -9}, {9, 0, 9}) + box({-9, 0, -8}, {9, 3 * top, 0}) + box({gap, top - 0.2F, 0}, {9, top, 4}) +
                box({-9, 2 * top - 0.2F, 0}, {-gap, 2 * top, 4}) + zone("ladder", {-0.4F, 0, 0}, {0.4F, 3 * top, 0.2F}),
            {{0, 0, 5}, {5, top, 2}, {-5, 2 * top, 2}, {0, 3 * top, -5}}};
}

TEST(LadderLinkProperty, AnyBodyGoesBetweenAnyTwoFloorsAloneInFileOrHeadOn) {
    for (int seed = 0; seed < 12; ++seed) {
        Traveller who(seed);
        const LadderLevel level = random_ladder(who, seed % 4);
        const auto floors = static_cast<std::uint32_t>(level.floors.size());
        const std::uint32_t first = who.random.below(floors);
        const std::array ends{level.floors[first], level.floors[(first + 1 + who.random.below(floors - 1)) % floors]};
        const int crowd = seed / 4 % 3;  // 2 is head on
        std::string text = who.rate + level.text;
        for (int index = 0; index < (crowd == 0 ? 1 : 4); ++index)
            text += who.at(ends[crowd == 2 ? index % 2 : 0] + Vec3{1.2F * static_cast<float>(index) - 1.8F, 0, 0}) +
                    climbs_ladders;
        Trip trip(text, seed % 4 == 1 || who.random.below(2) == 0 ? 0 : who.random.between(0, 360));
        EXPECT_EQ(trip.send({ends[1], ends[crowd == 2 ? 0 : 1]}, 70), "") << seed << ": " << who.text();
        EXPECT_LT(trip.hardest_landing, 9) << seed << ": " << who.text();
    }
}

TEST(LadderLinkProperty, In2DItPassesPlanksAndStepsOffAtLedges) {
    for (int seed = 0; seed < 12; ++seed) {
        Traveller who(seed);
        const float storey = who.random.between(3, 6);
        const std::array floors{Vec3{0, 0, 0}, Vec3{0, storey, 0}, Vec3{5, 2 * storey, 0}, Vec3{-5, 3 * storey, 0}};
        std::string text = who.rate + strip + slab({-8, storey - 0.2F}, {8, storey}) + one_way +
                           slab({0.6F, 2 * storey - 0.5F}, {9, 2 * storey}) +
                           slab({-9, 3 * storey - 0.5F}, {-0.6F, 3 * storey}) +
                           flat_zone("ladder", {-0.6F, 0}, {0.6F, 3 * storey});
        const std::uint32_t first = who.random.below(4);
        for (int index = 0; index < 1 + seed % 2 * 2; ++index)
            text += who.at(floors[first] + Vec3{1.2F * static_cast<float>(index), 0, 0}, true) + climbs_ladders;
        Trip trip(text);
        EXPECT_EQ(trip.send({floors[(first + 1 + who.random.below(3)) % 4]}, 30), "") << seed << ": " << who.text();
        EXPECT_LT(trip.hardest_landing, 9) << seed << ": " << who.text();
    }
}

}  // namespace
}  // namespace lunge::test
