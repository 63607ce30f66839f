#include "stealth_scenes.hpp"

namespace lunge::test::stealth {
namespace {

std::string on_route(const std::string& points) {
    return "brain = { idle = 'patrol', search_area = true, patrol_pause = 0.5, route = " + points + " }";
}

// For each guard, the points that it comes to, in order.
std::vector<std::string> rounds_of(Play& play, const std::vector<std::string>& names, double seconds,
                                   float within = 0.5F) {
    std::vector<std::string> rounds(names.size());
    play.run(seconds, [&] {
        for (std::size_t guard = 0; guard < names.size(); ++guard) {
            const std::vector<Vec3>& route = play.world.tuning<Brain>(play.get(names[guard]))->route;
            for (std::size_t point = 0; point < route.size(); ++point) {
                const auto digit = static_cast<char>('0' + point);
                if (distance(play.at(names[guard]), route[point]) < within && !rounds[guard].ends_with(digit))
                    rounds[guard] += digit;
            }
        }
    });
    return rounds;
}

using testing::HasSubstr;
using testing::StartsWith;

TEST(PatrolRoute, GoesUpAndDownByLinksAndUnderAStorey) {
    for (const int rate : {20, 60, 240}) {
        Play play(at_rate(rate) + kinds + ground + box({2, 2.3F, -3}, {8, 2.5F, 3}) + box({8, 0, -3}, {11, 1.2F, 3}) +
                  watcher("g", {-3, 0, 0}, 0,
                          "jump = { height = 1.7 }\n" + on_route("[[-3, 0, 0], [5, 0, 0], [5, 2.5, 0]]")));
        EXPECT_THAT(rounds_of(play, {"g"}, 50)[0], StartsWith("0120120")) << rate;
    }
}

TEST(PatrolRoute, PassesOverAPointThatCannotBeReachedAndSaysSo) {
    Play play(kinds + ground + box({4, 0, -2}, {8, 6, 2}) +
              watcher("g", {}, 0, on_route("[[0, 0, 0], [6, 6, 0], [0, 0, 6]]")));
    std::string reasons;
    while (play.time() < 3) reasons += next_reasons(play, "g");
    EXPECT_THAT(reasons, HasSubstr("going to point 2 of 3"));
    EXPECT_THAT(reasons, HasSubstr("no way to"));
    EXPECT_THAT(rounds_of(play, {"g"}, 30)[0], StartsWith("2020"));
    EXPECT_EQ(count_lines(play, "g", DebugLine::Shows::route), 15U);
}

TEST(PatrolRoute, AGuardThatSpawnsInTheAirSkipsNoPoint) {
    Play play(kinds + ground + watcher("g", {0, 9, 0}, 0, on_route("[[2, 0, 0], [9, 0, 0], [9, 0, 9]]")));
    EXPECT_THAT(rounds_of(play, {"g"}, 20)[0], StartsWith("012"));
}

TEST(PatrolRoute, SeveralGuardsShareOneInACorridor) {
    const std::string keys = on_route("[[-8, 0, 0], [8, 0, 0]]");
    Play play(kinds + ground + box({-10, 0, -2}, {10, 3, -1.2F}) + box({-10, 0, 1.2F}, {10, 3, 2}) +
              watcher("a", {-8, 0, 0}, 0, keys) + watcher("b", {-6, 0, 0}, 0, keys) + watcher("c", {8, 0, 0}, 0, keys));
    for (const std::string& round : rounds_of(play, {"a", "b", "c"}, 70, 2)) EXPECT_THAT(round, HasSubstr("01010"));
}

TEST(PatrolRoute, TwoGoOnInADeadEndThatIsTooNarrowToPassIn) {
    const std::string keys = on_route("[[-9, 0, 0], [9, 0, 0]]");
    Play play(kinds + ground + box({-10, 0, -1}, {10, 3, -0.55F}) + box({-10, 0, 0.55F}, {10, 3, 1}) +
              box({-11, 0, -1}, {-10, 3, 1}) + box({10, 0, -1}, {11, 3, 1}) + watcher("a", {-9, 0, 0}, 0, keys) +
              watcher("b", {9, 0, 0}, 0, keys));
    for (const std::string& round : rounds_of(play, {"a", "b"}, 70, 2.5F)) EXPECT_THAT(round, HasSubstr("1010"));
}

TEST(PatrolRoute, GuardsThatMeetIn2DTurnBack) {
    const std::string guard = "[[actor]]\nkind = 'watcher'\n" + on_route("[[-8, 0], [8, 0]]");
    Play play("dimensions = 2\n" + kinds + "[[box]]\nmin = [-20, -1]\nmax = [20, 0]\n" + guard +
              "\nname = 'a'\nat = [-8, 0]\n" + guard + "\nname = 'b'\nat = [8, 0]\n");
    for (int round = 0; round < 3; ++round) {
        EXPECT_LT(seconds_until(play, 9, [&] { return distance(play.at("a"), play.at("b")) < 2; }), 9);
        EXPECT_LT(seconds_until(play, 9, [&] { return distance(play.at("a"), play.at("b")) > 15; }), 9);
    }
}

TEST(PatrolRoute, IsTakenUpAgainAfterASearch) {
    Play play(kinds + ground + watcher("g", {}, 0, on_route("[[0, 0, 0], [9, 0, 0], [9, 0, 9]]")));
    play.run(2);
    play.give({play.get("g").id, Clue{{-9, 0, -9}}});
    play.step();
    play.step();
    seconds_until_brain(play, "g", "patrol", 30);
    EXPECT_THAT(rounds_of(play, {"g"}, 30)[0], StartsWith("120"));
}

}  // namespace
}  // namespace lunge::test::stealth
