#include "stealth_scenes.hpp"
#include "support/edited.hpp"
#include "support/threads.hpp"

namespace lunge::test::stealth {
namespace {

const std::string searches = "brain.search_area = true";

// A hall 12 m square, with a room off its east and its west wall, and a sealed one to the north.
std::string hall_with_rooms() {
    std::string text = kinds + box({-11, -1, -11}, {11, 0, 6}) + box({-11, 0, -6.3F}, {11, 3, -6});
    for (const float x : {-6.3F, 6.0F}) text += box({x, 0, -6}, {x + 0.3F, 3, 2}) + box({x, 0, 3.3F}, {x + 0.3F, 3, 6});
    return text + box({-11, 3, -11}, {11, 3.2F, 6});
}

void send_to_look(Play& play, std::string_view name, Vec3 place, Vec3 velocity = {}) {
    play.give({play.get(name).id, Clue{place, velocity}});
}

// Where each searcher looks round, until all have given up.
std::vector<std::vector<Vec3>> places_looked_in(Play& play, const std::vector<std::string>& names) {
    std::vector<std::vector<Vec3>> places(names.size());
    const auto is_searching = [&](const std::string& name) { return search_of(play, name).is_searching(); };
    play.step();
    seconds_until(play, 120, [&] {
        for (std::size_t index = 0; index < names.size(); ++index) {
            const Investigation::Kept& search = search_of(play, names[index]);
            if (search.step == Investigation::Step::looking && search.places > places[index].size())
                places[index].push_back(play.at(names[index]));
        }
        return std::ranges::none_of(names, is_searching);
    });
    return places;
}

TEST(AreaSearch, LooksInSideRoomsAndGoesBackToItsPost) {
    for (const int rate : {20, 240}) {
        Play play(at_rate(rate) + hall_with_rooms() +
                  watcher("g", {3, 0, -4}, 70, "brain = { search_area = true, search_places = 2 }"));
        send_to_look(play, "g", {});
        const std::vector<Vec3> places = places_looked_in(play, {"g"})[0];
        ASSERT_EQ(places.size(), 2U);
        for (const Vec3 place : places) EXPECT_GT(std::abs(place.x), 6.3F);
        EXPECT_EQ(play.happened(events::gave_up, "g").size(), 1U);
        EXPECT_EQ(play.brain("g"), "return");
        seconds_until_brain(play, "g", "idle", 20);
        EXPECT_LT(distance(play.at("g"), {3, 0, -4}), 0.3F);
        EXPECT_NEAR(play.get("g").yaw, 70, 0.2);
        EXPECT_TRUE(play.world.rows<SearchClaims>().empty());
    }
}

TEST(AreaSearch, FollowsWhereALostTargetWasHeading) {
    for (const float side : {-1.0F, 1.0F}) {
        Play play(kinds + wide_ground + scout + watcher("g", {0, 0, -8}, 180, searches));
        play.intent.move = {side, 0};
        play.run(0.5);
        move_player(play, {85, 0, 0});
        const std::vector<Vec3> places = places_looked_in(play, {"g"})[0];
        EXPECT_GT(places.at(0).x * side, 6);
    }
}

TEST(AreaSearch, FindsAFoeWhoHidesBehindACrate) {
    Play play(kinds + ground + box({4, 0, -1}, {6, 2, 1}) + hero("scout", {6.6F, 0, 0}) +
              watcher("g", {-6, 0, 0}, 0, searches));
    send_to_look(play, "g", {});
    EXPECT_LT(seconds_until(play, 25, [&] { return known_to(play, "g").meter == 1; }), 25);
}

TEST(AreaSearch, SearchersSplitThePlaces) {
    const std::string keys = "brain = { search_area = true, search_places = 1 }";
    Play play(hall_with_rooms() + watcher("a", {-1, 0, -4}, 0, keys) + watcher("b", {1, 0, -4}, 0, keys));
    for (const char* name : {"a", "b"}) send_to_look(play, name, {});
    const auto places = places_looked_in(play, {"a", "b"});
    EXPECT_GT(distance(places[0].at(0), places[1].at(0)), 3);
}

TEST(AreaSearch, LooksBehindAStepIn2D) {
    Play play("dimensions = 2\n" + kinds +
              "[[box]]\nmin = [-20, -1]\nmax = [20, 0]\n[[box]]\nmin = [4, 0]\nmax = [5, 1]\n" +
              "[[actor]]\nname = 'g'\nkind = 'watcher'\nat = [-6, 0]\njump = { height = 1.6 }\n" + searches);
    send_to_look(play, "g", {});
    EXPECT_GT(places_looked_in(play, {"g"})[0].at(0).x, 4);
    seconds_until_brain(play, "g", "idle", 20);
    EXPECT_NEAR(play.at("g").x, -6, 0.3);
}

TEST(AreaSearch, In2DItWaitsBehindATeamMateThatIsInTheWay) {
    const std::string guard = "[[actor]]\nkind = 'watcher'\n" + searches + "\n";
    Play play("dimensions = 2\n" + kinds + "[[box]]\nmin = [-20, -1]\nmax = [20, 0]\n" + guard +
              "name = 'g'\nat = [-16, 0]\n" + guard + "name = 'mate'\nat = [-13, 0]\n");
    send_to_look(play, "g", {});
    play.run(4);
    send_to_look(play, "mate", {});
    EXPECT_LT(seconds_until(play, 9, [&] { return play.at("g").x > -3; }), 9);
}

TEST(AreaSearch, EndsWhenThePlaceCannotBeReachedOrTheSearcherCannotMove) {
    for (const std::string keys : {"", "\nmove.speed = 0"}) {
        Play play(hall_with_rooms() + watcher("g", {3, 0, 4}, 0, searches + keys));
        send_to_look(play, "g", {0, 0, -9});
        play.run(0.1);
        EXPECT_THAT(next_reasons(play, "g"), testing::HasSubstr("the place of a noise"));
        EXPECT_GT(count_lines(play, "g", DebugLine::Shows::search), 0U);
        EXPECT_LT(seconds_until_brain(play, "g", "idle", 60), 60);
    }
}

TEST(AreaSearch, DoesNotDropIntoAPitThatItCannotLeave) {
    Play play(kinds + box({-9, -4, -9}, {3, 0, 9}) + box({3, -4, -9}, {9, -3, 9}) +
              watcher("g", {-6, 0, 0}, 0, searches));
    send_to_look(play, "g", {-2, 0, 0}, {4, 0, 0});
    play.run(40, [&] { ASSERT_GT(play.at("g").y, -1); });
    EXPECT_EQ(play.brain("g"), "idle");
}

TEST(AreaSearch, AClueThatMakesNoSenseIsRefused) {
    Play play(kinds + ground + watcher("g", {}, 0, searches));
    send_to_look(play, "g", {NAN, 0, 0});
    play.run(0.1);
    EXPECT_EQ(play.brain("g"), "idle");
    EXPECT_EQ(play.happened(events::effect_refused, "g").size(), 1U);
}

// A squad that spots the player, who is then gone.
std::string squad_in_the_hall() {
    const std::string keys = "alert = {}\nsight.notice_time = 0.5";
    return hall_with_rooms() + scout + watcher("a", {0, 0, -5}, 180, keys) + watcher("b", {-4, 0, -4}, 0, keys) +
           watcher("c", {4, 0, -4}, 0, keys);
}

TEST(AreaSearch, RewindsAndIsTheSameOnThreads) {
    Play play(squad_in_the_hall());
    play.run(0.5);
    move_player(play, {0, 0, -9});
    Threads threads(3);
    for (int stretch = 0; stretch < 8; ++stretch) {
        Snapshot snapshot;
        play.world.snapshot(snapshot);
        play.run(3);
        const std::uint64_t hash = play.world.hash();
        play.world.restore(snapshot);
        for (int tick = 0; tick < 180; ++tick) play.step(&threads);
        ASSERT_EQ(play.world.hash(), hash);
    }
}

TEST(AreaSearch, GoesOnAfterASaveAndAnEdit) {
    EditedGame game(squad_in_the_hall());
    game.play.run(0.5);
    game.visit({0, 0, -9});
    seconds_until(game.play, 20, [&] { return game.play.world.rows<SearchClaims>().size() == 3; });
    EXPECT_EQ(game.edit(squad_in_the_hall() + box({6, 0, 2}, {6.3F, 3, 3.3F})), "");
    EXPECT_EQ(game.play.world.rows<SearchClaims>().size(), 3U);
    game.play.run(60);
    for (const char* name : {"a", "b", "c"}) EXPECT_FALSE(search_of(game.play, name).is_searching()) << name;
}

TEST(AreaSearch, EverySearchAmongCratesEndsAtThePost) {
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        SCOPED_TRACE(seed);
        Random random{seed};
        std::string text = at_rate(20) + kinds + box({-12, -1, -12}, {12, 0, 12});
        for (int crate = 0; crate < 6; ++crate) {
            const Vec3 corner{random.between(-8, 6), 0, random.between(-8, 6)};
            text += box(corner, corner + Vec3{1.7F, 0.3F * random.between(3, 9), 1.3F});
        }
        Play play(text + watcher("a", {-10, 0, 10}, 0, searches) + watcher("b", {10, 0, 10}, 0, searches));
        const Vec3 clue{random.between(-9, 9), 0, random.between(-9, 9)};
        for (const char* name : {"a", "b"}) send_to_look(play, name, clue);
        play.step();
        EXPECT_LT(seconds_until(play, 90, [&] { return play.brain("a") == "idle" && play.brain("b") == "idle"; }), 90);
        EXPECT_LT(distance(play.at("a"), {-10, 0, 10}) + distance(play.at("b"), {10, 0, 10}), 0.6F);
    }
}

}  // namespace
}  // namespace lunge::test::stealth
