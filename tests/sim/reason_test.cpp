#include <gmock/gmock.h>

#include "support/play.hpp"

namespace lunge::test {
namespace {

std::string reasons_over(Play& play, double seconds) {
    std::string all;
    play.run(seconds, [&] {
        for (const Reason& reason : play.world.reasons())
            all += std::string(reason.about.text()) + "|" + reason.text + "\n";
    });
    return all;
}

const std::string watchman =
    actor("guard", "sawbot", {0, 0, 9}) + "sight = { range = 15, lose_range = 20, fov = 90 }\n";

TEST(Reasons, SayWhatBlocksASight) {
    Play play(ground + box({-2, 0, 4}, {2, 3, 5}) + "tags = ['crate_07']\n" + scout + watchman);
    play.world.watch(play.get("guard").id);
    EXPECT_THAT(reasons_over(play, 1),
                testing::HasSubstr("sight|not seen: 9 m of 15, 0 degrees of 45, blocked by crate_07\n"));
}

TEST(Reasons, SayWhyAStateChanged) {
    Play play(ground + scout + watchman + "move = { speed = 0.1 }\n");
    play.world.watch(play.get("guard").id);
    EXPECT_THAT(reasons_over(play, 1), testing::HasSubstr("brain|idle to chase: "));
    play.intent.move = {0, 1};
    EXPECT_THAT(reasons_over(play, 6), testing::HasSubstr("brain|chase to search: target lost\n"));
}

TEST(Reasons, SayHowMuchHeadroomAClimbLacks) {
    Play play(ground + box({-9, 0, -9}, {9, 2.3F, -1}) + box({-9, 2.8F, -9}, {9, 4, -1.1F}) + scout + "ledge = {}\n");
    play.world.watch(play.get().id);
    play.intent.move = {0, 1};
    play.run(0.1);
    play.intent.held.set(Button::jump);
    EXPECT_THAT(reasons_over(play, 2), testing::HasSubstr("ledge|no climb: 0.5 m of headroom, 1.8 needed\n"));
}

TEST(Reasons, AreGivenOnlyWhenAskedForAndChangeNothing) {
    Play watched(ground + scout + watchman);
    Play unwatched(ground + scout + watchman);
    watched.world.watch(watched.get("guard").id);
    EXPECT_NE(reasons_over(watched, 4), "");
    EXPECT_EQ(reasons_over(unwatched, 4), "");
    EXPECT_EQ(watched.world.hash(), unwatched.world.hash());
    watched.world.watch({});
    EXPECT_EQ(reasons_over(watched, 1), "");
}

}  // namespace
}  // namespace lunge::test
