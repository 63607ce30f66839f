// How water, the moves that go with a level's surfaces, and pickups look and sound.

#include <gmock/gmock.h>

#include "figures/figure.hpp"
#include "figures/trinket_names.hpp"
#include "lunge/logic/pickups.hpp"
#include "sound/soundscape.hpp"
#include "support/keyboard.hpp"
#include "view/box_union.hpp"
#include "view/outlines.hpp"
#include "view/zone_art.hpp"

namespace lunge::test {
namespace {

using testing::Contains;
using testing::Not;

class TerrainLooks : public testing::Test {
protected:
    using Sound = app::Sound;

    void begin(const std::string& scene) {
        stage.reset();
        heard.clear();
        game.emplace(game_of(scene));
        for (const Error& warning : game->scene.warnings) ADD_FAILURE() << warning.message();
        stage.emplace(*game);
    }

    void play(double seconds) {
        for (auto left = std::lround(seconds * world().rules().tick_rate()); left > 0; --left) {
            intent.pressed = {};
            stage->step({.player_intent = &intent});
            stage->move_camera(1, nullptr, stage->tick_seconds());
            for (const app::Voice& voice : app::voices_of_events(*stage, camera())) heard.push_back(voice.sound);
        }
    }

    [[nodiscard]] const World& world() const { return stage->session().world(); }
    [[nodiscard]] const Actor& own() const { return *stage->session().player(); }
    [[nodiscard]] std::string_view state() const { return world().state_of(own(), Machine::movement); }
    [[nodiscard]] app::Camera camera() const { return stage->camera(1, nullptr); }

    /// The middles of the figure's blocks, from its feet. The first is its pelvis, and the second its chest.
    [[nodiscard]] std::vector<Vec3> figure() const {
        app::Picture picture;
        app::FigurePainter(picture, world(), stage->postures(), 1).paint(own(), pose_between_ticks(own(), 1));
        std::vector<Vec3> places;
        for (const app::Block& block : picture.figures) places.push_back(block.center - own().position());
        return places;
    }
    [[nodiscard]] Vec3 spine() const { return normalized(figure()[1] - figure()[0]); }

    [[nodiscard]] std::vector<app::WispCorner> splashes() const {
        app::Picture picture;
        picture.camera.eye = {0, 9, 9};
        stage->splashes().paint(picture, 0);
        return picture.wisps;
    }

    const std::string third_person = "game.view = 'third_person'\n";
    const std::string lake = box({-40, -13, -40}, {40, -12, 40}) + zone("water", {-40, -12, -40}, {40, 0, 40});
    std::optional<app::Game> game;
    std::optional<app::Stage> stage;
    Intent intent;
    std::vector<Sound> heard;
};

TEST(BoxUnions, FillTheSameSpaceOnce) {
    Random random;
    const auto any_point = [&] { return Vec3{random.between(0, 8), random.between(0, 8), random.between(0, 8)}; };
    const auto on_the_grid = [](Vec3 point) {
        return Vec3{std::round(point.x), std::round(point.y), std::round(point.z)};
    };
    for (int round = 0; round < 40; ++round) {
        std::vector<Bounds> boxes(1 + random.below(9));
        for (Bounds& box : boxes) box.include(on_the_grid(any_point())).include(on_the_grid(any_point()));
        const std::vector<Bounds> pieces = app::disjoint_boxes(boxes);
        for (int sample = 0; sample < 200; ++sample) {
            const auto holds = [point = any_point()](const Bounds& box) { return box.contains(point); };
            ASSERT_EQ(std::ranges::count_if(pieces, holds), std::ranges::any_of(boxes, holds) ? 1 : 0) << round;
        }
    }
    std::vector<Bounds> tiles;
    for (int y = 0; y < 50; ++y) {
        for (int x = 0; x < 50; ++x)
            tiles.push_back(
                Bounds{{}, {0.3F, 0.3F, 1}}.moved(Vec3{static_cast<float>(x), static_cast<float>(y), 0} * 0.3F));
    }
    EXPECT_EQ(app::disjoint_boxes(tiles).size(), 1U);
}

TEST_F(TerrainLooks, ASwimmerSplashesTreadsStrokesAndDives) {
    begin(third_person + lake + hero("explorer", {0, 2, 0}));
    play(0.3);
    EXPECT_THAT(splashes(), testing::IsEmpty());
    play(0.4);
    EXPECT_THAT(splashes(), Contains(testing::Truly([](const auto& corner) { return corner.position.y > 0.4F; })));
    play(4);
    EXPECT_THAT(heard, testing::ElementsAre(Sound::splash, Sound::surfacing));
    EXPECT_GT(spine().y, 0.9);
    EXPECT_THAT(app::looping_voices(*stage, camera()), testing::IsEmpty());

    intent.move = {0, 1};
    play(2);
    EXPECT_LT(spine().z, -0.9);
    EXPECT_NEAR(own().position().y + figure()[1].y, -0.15, 0.25) << "its back is at the surface";
    EXPECT_THAT(heard, Contains(Sound::stroke));

    intent.pitch = -60;
    play(3);
    EXPECT_LT(spine().y, -0.6);
    EXPECT_THAT(
        splashes(),
        testing::AllOf(Not(testing::IsEmpty()),
                       testing::Each(testing::Truly([](const auto& corner) { return corner.position.y < 0; }))));
    EXPECT_THAT(app::looping_voices(*stage, camera()), Contains(testing::Field(&app::Voice::sound, Sound::depths)));
}

TEST_F(TerrainLooks, TheCameraStaysOverASwimmerWhoLooksUpAndNeverRestsAtTheSurface) {
    begin(third_person + lake + hero("explorer", {0, -1.5F, 0}));
    play(1);
    for (intent.pitch = 0; intent.pitch < 85; intent.pitch += 6) {
        play(0.05);
        ASSERT_GT(camera().eye.y, 0.15) << intent.pitch;
        EXPECT_LT(std::abs(camera().project(stage->gaze().eye)->y), 0.9) << intent.pitch;
    }
    begin(third_person + lake + hero("explorer", {0, -4, 0}) + "swim.float_speed = 0\n");
    for (intent.pitch = 0; intent.pitch > -30; intent.pitch -= 1) {
        play(0.4);
        EXPECT_GT(std::abs(camera().eye.y), 0.25) << intent.pitch;
    }
    EXPECT_GT(camera().eye.y, 0);
}

TEST_F(TerrainLooks, AWallRunLeansTheFigureAndTheViewOffTheWall) {
    for (const float side : {-1.0F, 1.0F}) {
        const Vec3 wall{side * 1.0F, 0, 0};
        begin(ground + box(wall + Vec3{-0.5F, 0, -20}, wall + Vec3{0.5F, 9, 0}) + hero("explorer", {0, 0, 4}) +
              "wall_run = {}\n");
        intent = {.move = {0, 1}};
        play(0.8);
        EXPECT_EQ(camera().roll, 0);
        intent.held.set(Button::jump);
        play(0.7);
        ASSERT_EQ(state(), "wall_run");
        EXPECT_LT(spine().x * side, -0.25);
        EXPECT_NEAR(camera().above().x * side, -0.11, 0.03);
        EXPECT_THAT(heard, Contains(Sound::scuff));
        stage->set_calm(true);
        EXPECT_EQ(camera().roll, 0);
    }
}

TEST_F(TerrainLooks, ASlideLiesBackAndAPadIsHeard) {
    begin(ground + zone("launch", {-1, 0, -3}, {1, 0.3F, -2}) + "velocity = [0, 9, 0]\n" +
          hero("explorer", {0, 0, 12}) + "slide = {}\n");
    intent.move = {0, 1};
    intent.held.set(Button::sprint);
    play(1);
    intent.held.set(Button::crouch);
    play(0.4);
    ASSERT_EQ(state(), "slide");
    EXPECT_GT(spine().z, 0.5);
    EXPECT_THAT(figure(), testing::Each(testing::Field(&Vec3::y, testing::Lt(1.1F))));
    play(1.5);
    EXPECT_THAT(heard, testing::IsSupersetOf({Sound::slide, Sound::launch}));
    EXPECT_THAT(heard, Not(Contains(Sound::checkpoint)));
}

TEST_F(TerrainLooks, LocksSwitchesKeysAndCoinsAreHeard) {
    const std::string place = "min = [-1, 0, -1]\nmax = [1, 2, 1]\n";
    const auto sounds_of = [&](const std::string& thing) {
        begin("variables = { coins = 0 }\n" + ground + thing + hero("explorer") + "items = { key = 0 }\n");
        intent = {};
        play(0.1);
        intent.held.set(Button::use);
        play(0.1);
        return heard;
    };
    using testing::ElementsAre;
    EXPECT_THAT(sounds_of("[[trigger]]\nuse = true\nsay = 'On'\n" + place), ElementsAre(Sound::lever));
    EXPECT_THAT(sounds_of("[[trigger]]\nsay = 'On'\n" + place), ElementsAre());
    EXPECT_THAT(sounds_of("[[trigger]]\nuse = true\nhas = { key = 1 }\nsay = 'On'\n" + place),
                ElementsAre(Sound::locked));
    EXPECT_THAT(sounds_of("[[zone]]\ntype = 'pickup'\nadd = { coins = 1 }\n" + place), ElementsAre(Sound::coin));
    EXPECT_THAT(sounds_of("[[zone]]\ntype = 'pickup'\ngive = { key = 1 }\n" + place), Contains(Sound::key));
}

TEST(TrinketNames, GoByWholeWords) {
    using Sort = app::Trinket::Sort;
    for (const char* name : {"key", "Keys", "red_key", "bossKey", "KEY2", "gold key"})
        EXPECT_EQ(app::trinket_named(name).value().sort, Sort::key) << name;
    EXPECT_EQ(app::trinket_named("gems").value().sort, Sort::gem);
    EXPECT_FALSE(app::trinket_named("monkey"));
    EXPECT_FALSE(app::trinket_named("started"));
    EXPECT_GT(app::trinket_named("key_blue").value().color.z, 0.9);
}

TEST_F(TerrainLooks, EachSortOfPickupHasItsOwnShapeWhetherPlacedOrDropped) {
    const std::vector<std::pair<std::string, Pickup>> sorts{{"health = 5", {.health = 5}},
                                                            {"give = { red_key = 1 }", {.give = {"red_key"}}},
                                                            {"give = { map = 1 }", {.give = {"map"}}},
                                                            {"add = { gems = 1 }", {.change = {"gems"}}},
                                                            {"add = { score = 1 }", {.change = {"score"}}}};
    std::set<std::size_t> shapes;
    for (auto [keys, pickup] : sorts) {
        begin("variables = { gems = 0, score = 0 }\n" + ground + zone("pickup", {5, 0, 0}, {6, 1, 1}) + keys + "\n" +
              scout);
        app::Picture placed;
        app::ZoneArt(world()).paint(placed, world(), game->costumes.items(), nullptr, 0, {});
        shapes.insert(placed.props.size());

        pickup.position = {9, 1, 0};
        const std::array drops{Effect{Effect::Audience::systems, {}, {}, pickup}};
        stage->step({.effects = drops});
        app::Picture dropped;
        app::paint_loose_pickups(dropped, world(), game->costumes.items(), 1);
        EXPECT_EQ(dropped.props.size(), placed.props.size()) << keys;
    }
    EXPECT_EQ(shapes.size(), sorts.size());
}

TEST_F(TerrainLooks, TheOverlayOutlinesZonesTriggersAndRoutes) {
    Scene scene =
        value_of(scene_from(lake + zone("ladder", {3, 0, 0}, {4, 5, 1}) + zone("ladder", {300, 0, 0}, {301, 5, 1}) +
                            zone("launch", {5, 0, 0}, {6, 1, 1}) + "velocity = [0, 8, 0]\n" +
                            "[[trigger]]\nmin = [0, 0, 0]\nmax = [1, 1, 1]\nsay = 'Here'\n"));
    scene.setup.level.routes.push_back({Symbol(std::string_view("round")), {{}, {4, 0, 0}, {4, 0, 4}}});
    std::vector<std::string> found;
    for (const app::Outline& outline : app::outlines_near(scene.start(value_of(Rules::build(scene.setup))), {}, 60))
        found.push_back(std::string(outline.meaning->words) + " " + std::to_string(outline.lines.size()) + " " +
                        outline.label);
    EXPECT_THAT(found, testing::ElementsAre("Water 12 ", "Ladder 12 ", "Launch pad 13 ", "Trigger 12 trigger 1",
                                            "Route 6 round"));
}

}  // namespace
}  // namespace lunge::test
