// Posing and drawing figures, and the look and sound of shots.

#include "figures/figure.hpp"

#include <gmock/gmock.h>

#include "host/bakery.hpp"
#include "sound/soundscape.hpp"
#include "support/keyboard.hpp"

namespace lunge::test {
namespace {

// A user's own states, each of which lasts a second.
struct OneSecond {
    struct Active {
        float elapsed = 0;
    };

    Active enter(Self& /*self*/) const { return {}; }
    bool update(Self& self, Active& state) const { return (state.elapsed += self.dt) < 1; }
};

struct ThreeBlows : OneSecond {
    static constexpr Name name{"combo"};
    static constexpr Machine machine = Machine::action;
    static constexpr int priority = 900;

    [[nodiscard]] bool wants(const Self& self) const { return self.intent().pressed.has(Button::attack); }
    [[nodiscard]] float progress(const Active& state) const { return state.elapsed; }
};

struct ZipLine : OneSecond {
    static constexpr Name name{"zip"};
    static constexpr Machine machine = Machine::movement;
    static constexpr int priority = 900;

    [[nodiscard]] bool wants(const Self& self) const { return self.intent().pressed.has(Button::grab); }
};

std::vector<float> numbers_in(std::span<const app::Block> blocks) {
    std::vector<float> numbers;
    for (const auto& [center, x, y, z, color, glow, taper] : blocks) {
        for (const Vec3 part : {center, x, y, z, color, Vec3{glow, taper, 0}})
            numbers.insert(numbers.end(), {part.x, part.y, part.z});
    }
    return numbers;
}

class Figures : public testing::Test {
protected:
    Figures() {
        program.catalog.parts.set(ThreeBlows{});
        program.catalog.parts.set(ZipLine{});
    }

    void begin(const std::string& scene) {
        stage.reset();
        game.emplace(app::Game::build(folder.write("game.toml", ground + scene), program, bakery));
        stage.emplace(*game);
    }

    // The player wears the figure, and has the states above.
    void wear(const std::string& figure, const std::string& rest = "") {
        folder.write("mine.figure.toml", figure);
        begin(scout + "combo = {}\nzip = {}\nanimation = { model = 'mine.figure.toml' }\n" + rest);
        for (const Error& warning : game->scene.warnings) ADD_FAILURE() << warning.message();
    }

    static std::string press(const std::string& button) { return "[[input]]\ntime = 0\nhold = ['" + button + "']\n"; }

    void play(double seconds) {
        for (auto left = std::lround(seconds * 60); left > 0; --left) stage->step({});
    }

    [[nodiscard]] const World& world() const { return stage->session().world(); }

    [[nodiscard]] app::Picture drawn(float blend = 1) const {
        app::Picture picture;
        picture.camera.eye = {0, 50, 0};
        app::FigurePainter painter(picture, world(), stage->postures(), blend);
        for (const Actor& actor : world().actors()) {
            if (!actor.id) continue;
            painter.paint(actor, pose_between_ticks(actor, blend));
            painter.paint_hands(actor);
        }
        stage->shots().paint(picture, world(), 0);
        return picture;
    }

    // Of a figure that is one block.
    [[nodiscard]] Vec3 place() const { return drawn().figures.at(0).center - world().actors()[0].position(); }

    [[nodiscard]] std::vector<app::Sound> heard() const {
        std::vector<app::Sound> sounds;
        for (const app::Voice& voice : app::voices_of_events(*stage, {})) sounds.push_back(voice.sound);
        return sounds;
    }

    const std::string one_block =
        "ease = false\njoints.top = { y = 1 }\nshapes.it = { on = 'top', box = [1, 1, 1], color = '#ffffff' }\n";
    TempFolder folder;
    app::Options program;
    app::Bakery bakery{{}};
    std::optional<app::Game> game;
    std::optional<app::Stage> stage;
};

TEST_F(Figures, ACopyOfABuiltInOneIsDrawnExactlyAsItIs) {
    const auto fight_in = [this](const std::string& model) {
        begin(scout + "gun = {}\njump = { air_jumps = 1 }\nanimation = { model = '" + model +
              "' }\n[[input]]\ntime = 0\nmove = [0.5, 1]\nhold = ['fire']\n[[input]]\ntime = 0.3\nhold = ['attack', "
              "'jump']\n");
        std::vector<float> numbers;
        for (int moment = 0; moment < 6; ++moment) {
            play(0.1);
            const app::Picture picture = drawn(0.5F);
            for (const auto* blocks : {&picture.figures, &picture.held, &picture.props})
                std::ranges::copy(numbers_in(*blocks), std::back_inserter(numbers));
        }
        return numbers;
    };
    std::vector<float> last;
    for (const std::string_view each : builtin_figure_names()) {
        const std::string name(each);
        folder.write("copy.figure.toml", read_file(LUNGE_SOURCE_DIR "/figures/" + name + ".figure.toml"));
        const std::vector<float> built_in = fight_in(name);
        EXPECT_TRUE(fight_in("copy.figure.toml") == built_in) << name;
        EXPECT_FALSE(std::exchange(last, built_in) == built_in) << name;
    }
}

TEST_F(Figures, AUsersActionPlaysItsKeysOverItsPhase) {
    wear(one_block +
             "poses.combo.keys = [{ phase = 0 }, { phase = [0.4, 0.6], top.y = 3 }, { phase = 1, add.top.y = 1 }]",
         press("attack"));
    play(0.2);
    EXPECT_NEAR(place().y, 2, 1e-3);
    play(0.3);
    EXPECT_NEAR(place().y, 3, 1e-3);
    play(0.3);
    EXPECT_NEAR(place().y, 2.5, 1e-3);
    play(0.3);
    EXPECT_NEAR(place().y, 1, 1e-3);
}

TEST_F(Figures, AUsersMovementLoopsItsKeysOverItsTime) {
    wear(one_block + "poses.Zip = { loop = 0.4, keys = [{ time = 0.1, top.x = 1 }, { time = 0.3, top.x = -1 }] }",
         press("grab"));
    play(1.0 / 60);
    for (int tick = 0; tick < 50; ++tick) {
        play(1.0 / 60);
        const float time = animation_of(world(), world().actors()[0]).locomotion.time;
        EXPECT_NEAR(place().x, sin_degrees(360 * time / 0.4F), 0.025) << time;
    }
}

TEST_F(Figures, AnActionWithAPoseOfItsOwnIsNotAlsoAPlainAttack) {
    const std::string attack = one_block + "poses.attack = { top.z = -1 }\n";
    wear(attack, press("attack"));
    play(0.2);
    EXPECT_NEAR(place().z, -1, 1e-4);
    wear(attack + "poses.combo = { top.x = 1 }", press("attack"));
    play(0.2);
    EXPECT_NEAR(distance(place(), {1, 1, 0}), 0, 1e-4);
}

TEST_F(Figures, AConditionGivesAPoseItsWeight) {
    const std::vector<std::pair<std::string, float>> weights{{"grounded and not dash", 1},
                                                             {"dash or 0.25 * idle or 0.125", 0.25F},
                                                             {"-2*has.melee", -2},
                                                             {"has.gun or team.enemies", 0},
                                                             {"melee.damage from 5 to 25", 0.25F},
                                                             {"not melee.damage from 25 to 5", 0.25F},
                                                             {"melee.damage>=10 and melee.damage<=10", 1},
                                                             {"melee.damage > 10 or melee.damage < 10", 0},
                                                             {"dial == 3 * dial", 3}};
    for (const auto& [when, weight] : weights) {
        wear(one_block + "controls.dial = 1\nposes.it = { when = '" + when +
             "', add.top.x = 1 }\nposes.always = { dial = 3 }");
        play(0.1);
        EXPECT_NEAR(place().x, weight, 1e-4) << when;
    }
}

TEST_F(Figures, ALimbKeepsItsLengthAndAHandLetsGoOfAPinWhenItIsPlaced) {
    const std::string arm = R"(ease = false
        joints = { hand = {}, mark = { x = 9 }, elbow = { reach = "hand", bone = 1, bend = [0, 1, 0] } }
        shapes.it = { on = ["hand", "elbow"], box = [1, 1, 1], color = "#ffffff" }
        poses.always = { hand.pin = "mark" }
        poses.combo = { hand.at = [1.2, 0, 0] })";
    wear(arm, press("attack"));
    EXPECT_NEAR(distance(place(), {2, 0, 0}), 0, 1e-4);
    play(0.1);
    EXPECT_NEAR(distance(place(), {1.2F, 0, 0}), 0, 1e-4);
    EXPECT_NEAR(distance(drawn().figures[1].center - world().actors()[0].position(), {0.6F, 0.8F, 0}), 0, 1e-4);
}

TEST_F(Figures, EaseIntoAPoseAndSpinEvenlyBetweenTicks) {
    wear(
        "joints.top = { spin = 900 }\nshapes.it = { on = 'top', box = [1, 1, 1], color = '#ffffff' }\nposes.combo = { "
        "top.y = 1 }",
        press("attack"));
    float yaw = yaw_of(drawn().figures[0].half_x);
    for (int tick = 0; tick < 50; ++tick) {
        play(1.0 / 60);
        EXPECT_NEAR(place().y, 1 - std::exp(-26.0 * (tick + 1) / 60), 1e-3);
        for (const float blend : {0.5F, 1.0F}) {
            const float next = yaw_of(drawn(blend).figures[0].half_x);
            EXPECT_NEAR(wrap_degrees(next - std::exchange(yaw, next)), 7.5, 0.01);
        }
    }
}

TEST_F(Figures, AreScaledToTheBody) {
    wear("height = 0.9\n" + one_block);
    EXPECT_NEAR(place().y, 2, 1e-4);
    wear("radius = 0.1\n" + one_block, "body = { radius = 0.3 }");
    EXPECT_NEAR(place().y, 3, 1e-4);
}

TEST_F(Figures, TheCourierOfTheExampleHangsByBothHands) {
    begin(scout + "zip = {}\nanimation.model = '" LUNGE_SOURCE_DIR "/examples/courier/courier.figure.toml'\n" +
          press("grab"));
    play(0.5);
    app::Picture picture;
    for (const Vec3 hand : app::FigurePainter(picture, world(), stage->postures(), 1).paint(world().actors()[0], {}))
        EXPECT_GT(hand.y, 1.85);
}

TEST_F(Figures, ChangeWhenTheGameIsReloaded) {
    wear(one_block);
    play(0.1);
    folder.write("mine.figure.toml", "base = 'drone'");
    const app::Game edited = app::Game::build(folder.path() / "game.toml", program, bakery);
    stage->reload(edited);
    EXPECT_GT(drawn().figures.size(), 20U);
    stage.reset();
}

TEST_F(Figures, AreFoundForARecordingOrElseArePlain) {
    wear(one_block);
    const std::filesystem::path recording = folder.path() / "run.rec";
    app::Session session(*game);
    Recorder recorder = app::start_recording(recording, session);
    session.step({.recorder = &recorder});
    EXPECT_FALSE(recorder.finish());
    const auto watched = [&] { return app::Game::of_recording(recording, program, {.with_art = true}).costumes; };
    EXPECT_EQ(watched().share(0)->figure().shapes.size(), 1U);
    std::filesystem::remove(folder.path() / "mine.figure.toml");
    const app::Costumes plain = watched();
    EXPECT_GT(plain.share(0)->figure().shapes.size(), 20U);
    ASSERT_EQ(plain.warnings().size(), 1U);
    EXPECT_THAT(plain.warnings()[0].message(), testing::HasSubstr("mine.figure.toml"));
}

TEST_F(Figures, AShotLooksAndSoundsAsItsGunSaysOrElseAsItsOwnersFigureDoes) {
    struct Case {
        std::string model;
        std::string gun;
        std::size_t blocks;  // a bolt is 1, an arrow 3 and a shuriken 5
        std::vector<app::Sound> sounds;
    };
    folder.write("ball.figure.toml", "sound = 'pulse'\nshapes.it = { disc = [1, 1], color = '#ffffff' }");
    const std::vector<Case> cases{{"runner", "", 1, {app::Sound::shot}},
                                  {"ninja", "", 5, {app::Sound::throwing}},
                                  {"archer", "", 3, {app::Sound::throwing}},
                                  {"ninja", "look = 'bolt'", 1, {app::Sound::shot}},
                                  {"drone", "look = 'Arrow', sound = 'crash'", 3, {app::Sound::crash}},
                                  {"runner", "sound = 'none'", 1, {}},
                                  {"archer", "look = 'ball.figure.toml'", 4, {app::Sound::pulse}}};
    for (const auto& [model, gun, blocks, sounds] : cases) {
        begin(scout + "animation.model = '" + model + "'\ngun = {" + gun + "}\n" + press("fire"));
        play(1.0 / 60);
        EXPECT_EQ(heard(), sounds) << model << ' ' << gun;
        EXPECT_EQ(drawn().props.size(), blocks) << model << ' ' << gun;
    }
}

TEST_F(Figures, AShotKeepsItsLookWhenItsOwnerHasLeft) {
    // The first kind has the same gun, but for its look.
    const auto left_by_an_archer = [this](const std::string& other_gun) {
        begin("[kinds.other]\ngun = {" + other_gun + "}\n" + scout +
              "[[actor]]\nname = 'it'\nkind = 'gunner'\nat = [5, 0, 0]\nbrain = false\nbody.corpse_time = 2\n"
              "gun = { look = 'arrow', speed = 1, lifetime = 9 }\n" +
              press("fire") + "actor = 'it'\n" + zone("hazard", {4, 0, 2}, {6, 2, 4}) +
              "[[input]]\nactor = 'it'\ntime = 0.1\nhold = []\nmove = [0, -1]\n");
        play(4);
        ASSERT_EQ(world().find(world().cast()[1]), nullptr);
    };
    left_by_an_archer("");
    EXPECT_EQ(drawn().props.size(), 3U);

    left_by_an_archer("damage = 1");
    const std::vector<std::byte> save = stage->save();
    stage.emplace(*game);
    stage->load(folder.write("game.save", {reinterpret_cast<const char*>(save.data()), save.size()}));
    EXPECT_EQ(drawn().props.size(), 3U);
}

}  // namespace
}  // namespace lunge::test
