#include <gmock/gmock.h>

#include "lunge/combat/gun.hpp"
#include "lunge/combat/health.hpp"
#include "lunge/move/move.hpp"
#include "lunge/move/stamina.hpp"
#include "support/draw.hpp"
#include "support/play.hpp"

namespace lunge::test {
namespace {

using testing::HasSubstr;

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

std::string refusal_of(const std::string& toml) {
    const Result<Scene> scene = scene_from(toml);
    return scene ? "(accepted)" : scene.error().message();
}

TEST(Scene, KindsMayStandInAFileOfTheirOwnWhichErrorsName) {
    TempFolder folder;
    const auto scene = folder.write("scene.toml", "kinds = 'Cast.toml'\n" + ground + actor("e", "heavy", {}));
    EXPECT_THAT(load_scene(scene).error().message(), HasSubstr("Cast.toml"));
    folder.write("cast.toml", "\xEF\xBB\xBF[kinds.heavy]\r\nbase = 'grunt'\r\nhealth = { max = 80 }\r\n");
    const Play play(value_of(load_scene(scene)));
    EXPECT_EQ(play.world.kept<Health>(play.get("e"))->value, 80);
    folder.write("cast.toml", "[kinds.heavy]\nbase = 'grunt'\nhelth = {}\n");
    EXPECT_THAT(load_scene(scene).error().message(), testing::AllOf(HasSubstr("cast.toml:3"), HasSubstr("'health'")));
    EXPECT_THAT(refusal_of("[game]\nlevels = [{ name = 'Two', scene = 'two.toml' }]"),
                HasSubstr("there is no file 'two.toml'"));
}

TEST(Scene, TablesChangeAddAndRemoveAbilities) {
    const Play play(
        "[kinds.quick]\nbase = 'heavy'\nmove = { speed = 9 }\n[kinds.heavy]\nbase = 'scout'\nhealth = { max = 80 }\n" +
        ground +
        "[player]\nkind = 'quick'\nat = [0, 0, 0]\nmove = { gravity = 5 }\nstamina = false\ngun = { rate = 2 }\n");
    const Kind& kind = play.world.rules().kind_of(play.get());
    EXPECT_EQ(kind.name, "quick");
    EXPECT_EQ(kind.parts.find<Health>()->max, 80);
    EXPECT_EQ(kind.parts.find<Move>()->speed, 9);
    EXPECT_EQ(kind.parts.find<Move>()->gravity, 5);
    EXPECT_EQ(kind.parts.find<Stamina>(), nullptr);
    EXPECT_EQ(kind.parts.find<Gun>()->damage, Gun{}.damage);
}

TEST(Scene, AKindWithABuiltInsNameChangesIt) {
    const Play play("[kinds.Gunner]\nmove = { speed = 1 }\n" + ground + actor("g", "gunner", {}));
    const Kind& kind = play.world.rules().kind_of(play.get("g"));
    EXPECT_EQ(kind.parts.find<Move>()->speed, 1);
    EXPECT_EQ(kind.parts.find<Health>()->max, 30);
}

TEST(Scene, RefusesMotionsZonesAndPairsThatMakeNoSense) {
    const std::string block = box({}, {1, 1, 1});
    for (const auto& [toml, words] : std::vector<std::pair<std::string, std::string>>{
             {block + "axis = [1, 0, 0]\n", "'spin'"},
             {block + "spin = 5\naxis = [0, 0, 0]\n", "box.axis: has no direction"},
             {block + "head_start = 1\n", "'speed'"},
             {zone("goal", {}, {}) + "health = 5\n", ":5: zone.health: only a zone of type 'pickup' has this"},
             {zone("slow", {}, {}) + "time_scale = -1\n", "must be at least 0"},
             {scout + "wall = { jump_speed = 6 }\n", ":4: player.wall.jump_speed: must be a list"},
             {scout + "ledge = { hang_offset = [1, -1] }\n", "player.ledge.hang_offset: must be at least 0, not -1"},
             {scout + "grapple = { tag = 3 }\n", "player.grapple.tag: must be"}}) {
        EXPECT_THAT(refusal_of(toml), HasSubstr(words));
    }
}

TEST(Scene, AnActorUnderAnIslandIsNotTakenToBeInsideIt) {
    const std::string island = "[[island]]\nat = [0, 9, 0]\nradius = 8\ndepth = 10\n";
    EXPECT_EQ(Play(ground + island + hero("scout", {6, 0, 0})).at(), (Vec3{6, 0, 0}));
    EXPECT_EQ(Play(ground + island + hero("scout", {1, 8, 0})).at(), (Vec3{1, 9, 0}));
}

TEST(Scene, BuiltInKindsCanBeHadFromCode) {
    EXPECT_EQ(value_of(builtin_kind("Gunner")).team, enemies);
    EXPECT_EQ(builtin_kind("guner").error().message(), "'guner' is not a known kind; did you mean 'gunner'?");
}

TEST(Scene, ReadsTheSameHoweverItWasSaved) {
    const std::string clean =
        "# caf\xC3\xA9\n" + ground + "[player]\nkind = 'scout'\nat = [1, 2, 3]\nmove = { gravity = 4 }\n";
    std::string utf16 = "\xFF\xFE";
    for (const char letter : replaced(clean, "\xC3\xA9", "\xE9")) utf16 += {letter, '\0'};
    const auto hash_of = [](const std::string& name, const std::string& bytes) {
        Play play(value_of(load_scene(TempFolder().write(name, bytes))));
        play.run(0.5);
        return play.world.hash();
    };
    const std::uint64_t wanted = hash_of("a.toml", clean);
    for (const std::string& bytes :
         {replaced(clean, "\n", "\r\n"), replaced(clean, "\n", "\r"), "\xEF\xBB\xBF" + clean, utf16,
          replaced(clean, " ", "\t"), replaced(clean, "20", "20.0"), replaced(clean, "scout", "SCOUT"),
          replaced(replaced(clean, "player", "Player"), "gravity", "Gravity")}) {
        EXPECT_EQ(hash_of("a.toml", bytes), wanted) << bytes;
    }
    EXPECT_EQ(hash_of("my caf\xC3\xA9.TOML", clean), wanted);
}

TEST(Scene, FindsItsLevelWithEitherSlashInAnyLetterCase) {
    TempFolder folder;
    folder.write("Maps/Yard.toml", ground);
    const Scene scene = value_of(load_scene(folder.write("game.toml", "level = 'maps\\yard.TOML'\n")));
    EXPECT_EQ(scene.setup.level.triangles.size(), 12U);
}

TEST(Scene, AMistakeIsNamedWithItsFileLineKeyAndCause) {
    const std::string start = ground + scout;  // six lines
    for (const auto& [toml, message] : std::initializer_list<std::pair<std::string, std::string>>{
             {start + "move = { sped = 4 }", ":7: player.move.sped: 'sped' is not a known key; did you mean 'speed'?"},
             {start + "jmup = {}", ":7: player.jmup: 'jmup' is not a known key; did you mean 'jump'?"},
             {start + "jump = { height = -1 }", ":7: player.jump.height: must be at least 0, not -1"},
             {start + "move = { speed = nan }", ":7: player.move.speed: must be a finite number"},
             {start + "move = { speed = '4,5' }", ":7: player.move.speed: must be a number, not the text '4,5'"},
             {start + "speed = 3", ":7: player.speed: 'speed' belongs in a table, as in move = { speed = ... }"},
             {start + "seed = 3", ":7: player.seed: 'seed' is not a known key here; move it above the first table"},
             {start + "weapons = ['pistol']", ":7: player.weapons: must be a list of tables"},
             {start + "move = 3", ":7: player.move: must be a table, not a number"},
             {start + "sight = { range = 30 }", ":7: player.sight.lose_range: 16 is less than range, which is 30"},
             {start + "body = { radius = 2 }", ":7: player.body.height: a height of 1.8 is less than twice"},
             {start + "body = false", ":7: player.body: every actor has a body"},
             {start + "gun = { pellets = 1.5 }", ":7: player.gun.pellets: must be a whole number"},
             {start + "At = [0, 0, 0]", "is given twice"},
             {start + "oops", ":7: this is not valid TOML"},
             {start + "[[input]]\ntime = 0\nhold = ['jupm']",
              ":9: input.hold: 'jupm' is not known here; did you mean 'jump'?"},
             {start + "[[input]]\ntime = 0\nactor = 'playr'",
              ":9: input.actor: there is no actor named 'playr'; did you mean 'player'?"},
             {start + actor("player", "dummy", {}),
              ":8: actor.name: 'player' is already the name of the actor on line 4"},
             {actor("g", "gunner", {}) + "[[input]]\ntime = 0\nactor = 'g'",
              ":7: input.actor: 'g' has a brain of its own"},
             {"[player]\nkind = 'scuot'", ":2: player.kind: 'scuot' is not a known kind; did you mean 'scout'?"},
             {"[player]\nat = [0, 1]", ":2: player.at: must be 3 numbers"},
             {"[player]\nat = [0, 2e6, 0]", ":2: player.at: must be at most 1000000"},
             {"[player]", ":1: no floor was found"},
             {"[[actor]]\nkind = 'dummy'", ":1: actor: needs the key 'at'"},
             {"[box]\nmin = [0, 0, 0]", ":1: box: must be written with two brackets"},
             {box({0, 0, 0}, {1, -1, 1}), ":3: box.max: [1, -1, 1] is less than min, [0, 0, 0], along y"},
             {ground + "travel = [0, 1, 0]", ":1: box: needs the key 'speed'"},
             {ground + "color = 'red'", ":4: box.color: 'red' is not a colour"},
             {"tick_rate = 0", ":1: tick_rate: must be at least 20"},
             {"seed = -1", ":1: seed: must be at least 0"},
             {"version = 2\nnew_key = 1", ":1: version: this file is for a newer Lunge"},
             {"level = 'gone.obj'", "gone.obj: there is no such file"},
             {"level = 'scene.toml'", "'level' is not a known key"},
             {"[kinds.aa]\nbase = 'bb'\n[kinds.bb]\nbase = 'aa'", "'aa' is based on 'bb' is based on 'aa'"},
             {R"("\u001b[2J" = 1)", "'?[2J' is not a known key"},
         }) {
        EXPECT_THAT(refusal_of(toml), testing::AllOf(HasSubstr("scene.toml:"), HasSubstr(message)));
    }
}

TEST(Scene, DeepNestingIsRefusedButDotsAndBracketsInTextAreNot) {
    std::string dotted = "a";
    for (int i = 0; i < 100000; ++i) dotted += ".'a'";
    EXPECT_THAT(refusal_of(dotted + " = 1"), HasSubstr("nests deeper than the limit of 32"));
    EXPECT_THAT(refusal_of("a = " + std::string(100000, '[')), HasSubstr("nests deeper"));
    const std::string noise = std::string(50, '.') + std::string(50, '[');
    EXPECT_EQ(refusal_of("# " + noise + "\n[game]\ntitle = \"\\\"" + noise + "\"\ntagline = '''\n" + noise + "''''"),
              "(accepted)");
}

TEST(Scene, AnyDamageGivesAGameOrAnErrorThatNamesTheFile) {
    const std::string whole = "[kinds.k]\nbase = 'roamer'\nweapons = [{ name = 'w', gun = { rate = 2 } }]\n" + ground +
                              scout + actor("a", "k", {1, 0, 1}) +
                              "[[input]]\ntime = 0\nmove = [0, 1]\nhold = ['jump']\n";
    EXPECT_PROPERTY([&] {
        std::string text = whole;
        const auto place = [&] { return static_cast<std::size_t>(draw_int(0, static_cast<int>(text.size()) - 1)); };
        for (int edits = draw_int(1, 3); edits > 0; --edits) text[place()] = text[place()];
        Result<Scene> scene = scene_from(text);
        RC_ASSERT(scene || scene.error().file.ends_with("scene.toml"));
        if (scene) Play(*std::move(scene)).run(0.1);
    });
}

TEST(Scene, AStartInsideASolidIsMovedOutWithAWarning) {
    const Play sunk(box({-9, -20, -9}, {9, 0, 9}) + "[player]\nat = [1, -5, 2]\n");
    EXPECT_LT(distance(sunk.at(), {1, 0, 2}), 1e-4F);
    EXPECT_THAT(sunk.scene.warnings.at(0).message(),
                HasSubstr(":4: 'player' starts inside a solid, so it is moved to [1, 0, 2]"));
    const Play walled(ground + box({-0.6F, 0, -9}, {4, 9, 9}) + scout);
    EXPECT_LT(distance(walled.at(), {-0.95F, 0, 0}), 1e-4F);
    const Play fine(ground + scout);
    EXPECT_TRUE(fine.scene.warnings.empty() && fine.scene.misplaced_actors(fine.world).empty());
}

TEST(Script, AppliesCuesOnTheirTicksAndKeepsATapShorterThanOne) {
    Play play(ground + scout +
              "yaw = 30\n[[input]]\ntime = 0.1\nmove = [0, 1]\n[[input]]\ntime = 0.05\nhold = ['jump']\n"
              "[[input]]\ntime = 0.051\nhold = []\n");
    Script script(play.scene.cues, play.world);
    for (std::uint64_t tick = 0; tick < 9; ++tick) {
        const Intent intent = script.controls(tick)[0].intent;
        EXPECT_EQ(intent.pressed.has(Button::jump), tick == 3);
        EXPECT_EQ(intent.move.y, tick >= 6 ? 1 : 0);
        EXPECT_EQ(intent.yaw, 30);
    }
}

}  // namespace
}  // namespace lunge::test
