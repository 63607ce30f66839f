#include "lunge/move/swim.hpp"
#include "support/trips.hpp"

namespace lunge::test {
namespace {

const std::string swims_well = "swim = { breath = 12 }\n";

// Water lies between z = 0 and `width`, with its surface at y = 0 and no bottom.
std::string deep_moat(float width, float bank, float far_bank) {
    return box({-8, -9, -8}, {8, bank, 0}) + box({-8, -9, width}, {8, far_bank, width + 8}) +
           zone("water", {-8, -9, 0}, {8, 0, width});
}

// A wall stands across a pool 5 m deep, with a passage under it.
std::string walled_pool(float length) {
    return box({-6, -6, -8}, {6, -5, length + 8}) + box({-6, -5, 0}, {1, 4, length}) +
           box({2.6F, -5, 0}, {6, 4, length}) + box({1, -2.4F, 0}, {2.6F, 4, length}) +
           zone("water", {-6, -5, -8}, {6, 0, length + 8});
}

TEST(SwimLinks, ItLeavesOnlyWhereItCanClimbOut) {
    const std::string swimmer = actor("e", "grunt", {-6, 0.3F, -4}) + swims_well;
    EXPECT_EQ(Trip(deep_moat(30, 0.3F, 0.4F) + swimmer).send({{0, 0.4F, 34}}, 20), "");
    Trip cliff(deep_moat(30, 0.3F, 2) + swimmer);
    EXPECT_NE(cliff.send({{0, 2, 34}}, 15), "");
    const std::string steps = box({5, -9, 27}, {8, 0.3F, 30}) + box({5, 0, 28.6F}, {8, 0.6F, 30});
    EXPECT_EQ(Trip(deep_moat(30, 0.3F, 0.9F) + steps + swimmer).send({{-6, 0.9F, 34}}, 25), "");
    EXPECT_EQ(Trip(deep_moat(9, 0.3F, 1) + swimmer + "jump = { height = 2 }\nledge = {}\n").send({{0, 1, 13}}, 15), "");
}

TEST(SwimLinks, ItWalksRoundAPondUnlessSwimmingIsQuicker) {
    const auto pond = [](float half) {
        return box({-40, -4, -9}, {40, 0.2F, -3}) + box({-40, -4, 3}, {40, 0.2F, 9}) +
               box({-40, -4, -3}, {-half, 0.2F, 3}) + box({half, -4, -3}, {40, 0.2F, 3}) +
               zone("water", {-half, -4, -3}, {half, 0, 3}) + actor("e", "grunt", {0, 0.2F, -5});
    };
    for (const auto& [half, speed, swims] : {std::tuple{4.0F, "3", false}, {17.0F, "3", true}, {17.0F, "0.4", false}}) {
        Trip trip(pond(half) + "swim = { speed = " + speed + " }\n");
        EXPECT_EQ(trip.send({{0, 0.2F, 5}}, 16), "");
        EXPECT_EQ(trip.was_in("swim"), swims) << half << " m at " << speed;
    }
}

TEST(SwimLinks, ItDivesUnderAWallOnlyIfItsBreathLasts) {
    const std::string diver = actor("e", "grunt", {-4, -1.5F, -5});
    EXPECT_EQ(Trip(walled_pool(9) + diver + swims_well).send({{-4, -1.5F, 14}}, 20), "");
    Trip short_winded(walled_pool(9) + diver + "swim = { breath = 3 }\n");
    EXPECT_TRUE(short_winded.send({{-4, -1.5F, 14}}, 10).starts_with("one is stuck"));
    EXPECT_EQ(short_winded.links(Link::Type::swim), 0);
    Trip again(walled_pool(3) + diver + swims_well);
    EXPECT_TRUE(rewinds_on_the_way(again, {2, -1.5F, 8}, 12));
}

TEST(SwimLinks, ItFollowsAPassageRoundABend) {
    const std::string level = box({-8, -6, -8}, {8, -5, 14}) + box({-8, -2.4F, 0}, {8, 4, 6}) +
                              box({-8, -5, 0}, {3, -2.4F, 2}) + box({5, -5, 0}, {8, -2.4F, 6}) +
                              box({-2, -5, 4}, {5, -2.4F, 6}) + box({-8, -5, 2}, {-4, -2.4F, 6}) +
                              zone("water", {-8, -5, -8}, {8, 0, 14});
    EXPECT_EQ(Trip(level + actor("e", "grunt", {0, -1.5F, -5}) + "swim = { breath = 20 }\n").send({{0, -1.5F, 11}}, 25),
              "");
}

TEST(SwimLinks, OneThatIsLeftUnderARoofFindsAir) {
    Play play(walled_pool(9) + actor("e", "grunt", {1.8F, -4.8F, 3}) +
              "swim = { breath = 8, float_speed = 0 }\nbrain = { idle = 'stand' }\n");
    play.run(15);
    EXPECT_TRUE(play.happened(events::damaged, "e").empty());
    EXPECT_FALSE(play.world.kept<Swim>(play.get("e"))->submerged);
}

TEST(SwimLinks, ItDivesAfterATargetAndComesUpForAir) {
    Play play(box({-9, -8, -9}, {9, -7, 9}) + zone("water", {-9, -7, -9}, {9, 0, 9}) + hero("scout", {0, -7, 0}) +
              "health = { max = 100000 }\n" + actor("e", "grunt", {6, -1.5F, 6}) + "swim = { breath = 14 }\n");
    play.run(40);
    EXPECT_TRUE(play.happened(events::damaged, "e").empty());
    EXPECT_FALSE(play.happened(events::damaged).empty());
    EXPECT_GE(play.happened(events::surfaced, "e").size(), 2U);
}

TEST(SwimLinkProperty, AnyBodyCrossesWaterOfAnyDepthByABankABeachOrADive) {
    for (int seed = 0; seed < 10; ++seed) {
        Traveller who(seed);
        const float width = who.random.between(5, 18);
        const float depth = who.random.between(0.8F, 5);
        const float near_bank = who.random.between(0.1F, 4);
        const float far_bank = who.random.between(0, 0.45F);
        const int sort = seed % 4;
        std::string text =
            who.rate + box({-8, -9, -8}, {8, near_bank, 0}) + box({-8, -9, width}, {8, far_bank, width + 8});
        // It is of several zones.
        text += zone("water", {-8, -9, -1}, {8, -1, width + 1}) + zone("water", {-8, -1, -1}, {8, 0, 3}) +
                zone("water", {-8, -1, 3}, {8, 0, width + 1});
        if (sort == 0) text += box({-8, -9, 0}, {8, -depth, width});
        if (sort == 1) text += box({-3, -9, width / 2 - 0.5F}, {3, 6, width / 2 + 0.5F});
        if (sort == 2) text += box({-8, -2.5F, width / 2 - 0.3F}, {8, 9, width / 2 + 0.3F});
        for (int step = 1; sort == 3 && step <= 12; ++step) {
            const auto count = static_cast<float>(step);
            text += box({-8, -9, width - 0.35F * count}, {8, far_bank - 0.22F * count, width - 0.35F * (count - 1)});
        }
        for (int index = 0; index < (seed / 4 % 2 == 0 ? 1 : 4); ++index)
            text += who.at({1.3F * static_cast<float>(index) - 2, near_bank, -4}) + "swim = { breath = 12 }\n";
        EXPECT_EQ(Trip(text).send({{0, far_bank, width + 4}}, 60), "")
            << seed << ": " << who.text() << depth << " m deep";
    }
}

TEST(SwimLinkProperty, In2DToo) {
    for (int seed = 0; seed < 12; ++seed) {
        Traveller who(seed);
        const float width = who.random.between(6, 25);
        const float bank = who.random.between(0, 0.45F);
        std::string text = who.rate + side_on + slab({-8, -9}, {0, 2}) + slab({width, -9}, {width + 8, bank}) +
                           flat_zone("water", {0, -9}, {width, 0});
        if (seed % 3 == 0) text += slab({0, -9}, {width, -who.random.between(0.8F, 5)});
        if (seed % 3 == 1) text += slab({width / 2, -3}, {width / 2 + 1, 9});
        EXPECT_EQ(Trip(text + who.at({-4, 2, 0}, true) + swims_well).send({{width + 4, bank, 0}}, 30), "")
            << seed << ": " << who.text();
    }
}

}  // namespace
}  // namespace lunge::test
