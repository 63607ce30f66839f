// Links by launch pad, dash and wall jump.

#include "support/trips.hpp"

namespace lunge::test {
namespace {

std::string pad_at(Vec3 middle, Vec3 velocity) {
    return zone("launch", middle - Vec3{0.8F, 0, 0.8F}, middle + Vec3{0.8F, 0.2F, 0.8F}) + "velocity = [" +
           std::to_string(velocity.x) + ", " + std::to_string(velocity.y) + ", " + std::to_string(velocity.z) + "]\n";
}

// The near side ends at z = 0.
std::string gulf(float gap, float higher = 0) {
    return box({-6, -1, -10}, {6, 0, 0}) + box({-6, higher - 1, gap}, {6, higher, gap + 10});
}

TEST(PadLinks, AWalkerGoesRoundAPadThatWouldThrowItToItsDeath) {
    Trip trip(gulf(50) + pad_at({0, 0, -5}, {0, 12, 14}) + actor("e", "grunt", {-5, 0, -5}));
    EXPECT_EQ(trip.send({{5, 0, -5}}, 8), "");
    EXPECT_EQ(trip.throws, 0);
    Play wanderer(gulf(50) + pad_at({0, 0, -5}, {0, 12, 14}) + actor("e", "grunt", {-3, 0, -5}));
    wanderer.run(90);
    EXPECT_TRUE(wanderer.happened(events::launched, "e").empty());
}

TEST(PadLinks, AChainOfPadsIsOneLinkAndRewinds) {
    const std::string text = gulf(20) + pad_at({0, 0, -2}, {0, 12, 10}) + box({-1, -1, 8}, {1, 0, 11}) +
                             zone("launch", {-1.5F, 0, 7.5F}, {1.5F, 0.2F, 11.5F}) + "velocity = [0, 12, 12]\n" +
                             actor("e", "grunt", {0, 0, -7});
    Trip trip(text);
    EXPECT_EQ(trip.send({{0, 0, 27}}, 10), "");
    EXPECT_EQ(trip.throws, 2);
    Trip again(text);
    EXPECT_TRUE(rewinds_on_the_way(again, {0, 0, 27}, 8));
}

TEST(PadLinks, AJumpThroughAPadIsNoLink) {
    const std::string jumper = actor("e", "ninja", {0, 0, -5}) + "jump = {}\n";
    EXPECT_GT(Trip(gulf(2.5F) + jumper).links(Link::Type::jump), 0);
    const std::string draught = zone("launch", {-9, -3, 1}, {9, 6, 1.5F}) + "velocity = [0, -20, 0]\n";
    EXPECT_EQ(Trip(gulf(2.5F) + draught + jumper).links(Link::Type::jump), 0);
}

TEST(PadLinkProperty, AnyBodyIsThrownOverAGulfOrSteersOntoALedge) {
    for (int seed = 0; seed < 16; ++seed) {
        Traveller who(seed);
        const bool is_2d = seed % 4 >= 2;
        const bool is_upright = seed % 2 == 1;
        const float higher = who.random.between(is_upright ? 3 : -3, 6);
        const Vec3 velocity{is_upright ? 0 : who.random.between(9, 12), 18, 0};
        const float start = is_upright ? 0 : 0.9F * velocity.x - 2;
        std::string text = who.rate;
        if (is_2d) {
            text += side_on + slab({-12, -1}, {0, 0}) + slab({start, -4}, {start + 22, higher}) +
                    flat_zone("launch", {-2.4F, 0}, {-0.8F, 0.2F}) +
                    "velocity = " + pair_text({velocity.x, velocity.y}) + "\n";
        } else {
            text += box({-12, -1, -6}, {0, 0, 6}) + box({start, -4, -6}, {start + 22, higher, 6}) +
                    pad_at({-1.6F, 0, 0}, velocity);
        }
        for (int index = 0; index < (seed / 4 % 2 == 0 ? 1 : 3); ++index)
            text += who.at({-6 - 1.3F * static_cast<float>(index), 0, 0}, is_2d);
        Trip trip(text);
        EXPECT_EQ(trip.send({{start + 18, higher, 0}}, 30), "") << seed << ": " << who.text();
        EXPECT_EQ(trip.throws, who.count) << seed;
    }
}

TEST(DashLinks, AGapIsCrossedOnlyByAKindThatCan) {
    for (const auto& [gap, tables, crosses] : {std::tuple{7.0F, "jump = {}\n", false},
                                               {7.0F, "jump = {}\ndash = {}\n", true},
                                               {3.0F, "dash = {}\n", true},
                                               {7.0F, "dash = {}\n", false}}) {
        Trip trip(gulf(gap) + actor("e", "grunt", {0, 0, -6}) + tables);
        EXPECT_EQ(trip.links(Link::Type::dash) > 0, crosses) << gap << " m with " << tables;
        EXPECT_EQ(trip.send({{0, 0, gap + 6}}, 8).empty(), crosses) << gap << " m with " << tables;
    }
}

TEST(DashLinks, ItWaitsForItsCooldownBetweenTwoGaps) {
    Trip trip(gulf(3) + box({-6, -1, 16}, {6, 0, 26}) + actor("e", "grunt", {0, 0, -6}) + "dash = { cooldown = 7 }\n");
    EXPECT_EQ(trip.send({{0, 0, 22}}, 14), "");
    EXPECT_GT(trip.play.world.time(), 8);
}

TEST(DashLinkProperty, AnyBodyCrossesWithAJumpAndADash) {
    for (int seed = 0; seed < 12; ++seed) {
        Traveller who(seed);
        const float gap = 0.65F * std::max(who.speed, 6.0F) + who.random.between(2, 3.3F);
        const float higher = who.random.between(-1, 0.5F);
        const bool is_2d = seed % 2 == 1;
        const std::string level = is_2d ? side_on + slab({-10, -3}, {0, 0}) + slab({gap, -3}, {gap + 6, higher})
                                        : box({-10, -3, -3}, {0, 0, 3}) + box({gap, -3, -3}, {gap + 6, higher, 3});
        Trip trip(who.rate + level + who.at({-7, 0, 0}, is_2d) +
                      "jump = {}\ndash = { exit_share = " + std::to_string(who.random.between(0.3F, 1)) + " }\n",
                  is_2d ? 0 : who.random.between(0, 360));
        EXPECT_EQ(trip.send({{gap + 3, higher, 0}}, 12), "") << seed << ": " << who.text() << gap << " m";
    }
}

TEST(WallLinks, OneWallIsClimbedOnlyWithTheAirControlToComeBackToIt) {
    const std::string text = ground + box({-3, 0, 0}, {3, 5, 6}) + actor("e", "grunt", {0, 0, -6}) + "jump = {}\n";
    EXPECT_EQ(Trip(text + "wall = {}\n").links(Link::Type::wall_jump), 0);
    EXPECT_EQ(Trip(text + "wall = { jump_speed = [4, 11] }\nmove = { air_control = 1 }\n").send({{0, 5, 3}}, 12), "");
}

TEST(WallLinks, AKickOffASideWallCrossesAGap) {
    const std::string text = gulf(7) + box({6, -5, -10}, {7, 8, 17}) + actor("e", "grunt", {0, 0, -6}) + "jump = {}\n";
    EXPECT_EQ(Trip(text + "wall = {}\n").send({{0, 0, 12}}, 12), "");
    EXPECT_NE(Trip(text).send({{0, 0, 12}}, 8), "");
}

TEST(WallLinkProperty, AnyBodyGoesUpAChimney) {
    for (int seed = 0; seed < 6; ++seed) {
        Traveller who(seed);
        const float width = 2 * who.radius + who.random.between(0.9F, 2.2F);
        const float top = who.random.between(4, 20);
        const bool is_2d = seed % 2 == 1;
        const std::string level = is_2d ? strip + slab({0, 0}, {6, top}) + slab({-width - 1, 0}, {-width, top + 4})
                                        : box({-9, -1, -9}, {9, 0, 9}) + box({0, 0, -3}, {6, top, 3}) +
                                              box({-width - 1, 0, -3}, {-width, top + 4, 3});
        Trip trip(who.rate + level + who.at({-width / 2, 0, is_2d ? 0.0F : 6.0F}, is_2d) + "jump = {}\nwall = {}\n",
                  is_2d ? 0 : who.random.between(0, 360));
        EXPECT_EQ(trip.send({{4, top, 0}}, 20), "") << seed << ": " << who.text() << width << " by " << top << " m";
    }
}

}  // namespace
}  // namespace lunge::test
