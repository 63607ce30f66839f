// Reading figure files. tests/app/figure_test.cpp poses and draws them.

#include "lunge/io/figure.hpp"

#include <gmock/gmock.h>

#include "support/play.hpp"

namespace lunge::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class FigureFiles : public testing::Test {
protected:
    Result<Figure> read(const std::string& text) {
        folder.write("mine.figure.toml", text);
        return load_figure(folder.path(), "mine.figure.toml", standard_catalog());
    }

    Result<Scene> scene_with(const std::string& keys) {
        return load_scene(folder.write("game.toml", ground + scout + keys));
    }

    static std::vector<std::string> messages(const std::vector<Error>& errors) {
        std::vector<std::string> all(errors.size());
        std::ranges::transform(errors, all.begin(), &Error::message);
        return all;
    }

    static float rest_of(const Figure& figure, const std::string& joint, Figure::Joint::Channel channel) {
        return figure.rest[figure.joints[figure.find_joint(joint).value()].channels + channel];
    }

    TempFolder folder;
};

TEST_F(FigureFiles, AllThatAreBuiltInReadWithNoWarningInAnyGame) {
    Catalog bare;
    bare.parts.set(Body{});
    for (const std::string_view name : builtin_figure_names()) {
        for (const Catalog& catalog : {standard_catalog(), bare})
            EXPECT_THAT(messages(value_of(load_figure({}, std::string(name), catalog)).warnings), IsEmpty()) << name;
    }
    EXPECT_THAT(builtin_figure_names(),
                testing::IsSupersetOf({"traveller", "sentinel", "runner", "climber", "archer", "shinobi", "ninja",
                                       "grunt", "warrior", "sawbot", "drone", "boss"}));
}

TEST_F(FigureFiles, AMisspeltColourOrAClipsUsualNameGetsAdvice) {
    EXPECT_THAT(
        messages(
            value_of(read("base = 'ninja'\n[colors]\ncaot = '#ff0000'\ntrim = '#00ff00'\n[poses.jump]\nlean = 1\n"))
                .warnings),
        testing::UnorderedElementsAre(AllOf(HasSubstr(":3:"), HasSubstr("'coat'?")), HasSubstr("'air'?")));
}

TEST_F(FigureFiles, AMirroredJointAndAllOnItComeInPairs) {
    const Figure figure = value_of(read(R"([joints]
        tip = { on = "wing", x = 2 }
        wing = { at = [1, 2, 3], yaw = 10, pitch = 20, roll = 30, mirror = true }
        [shapes]
        feather = { on = "tip", box = [1, 1, 1], at = [0.5, 0, 0], color = "#ff0000" })"));
    EXPECT_EQ(rest_of(figure, "left_wing", Figure::Joint::x), -1);
    EXPECT_EQ(rest_of(figure, "left_wing", Figure::Joint::pitch), 20);
    EXPECT_EQ(rest_of(figure, "left_wing", Figure::Joint::roll), -30);
    EXPECT_EQ(rest_of(figure, "right_tip", Figure::Joint::x), 2);
    EXPECT_EQ(figure.joints[*figure.find_joint("left_tip")].parent, figure.find_joint("left_wing"));
    EXPECT_LT(figure.find_joint("left_wing"), figure.find_joint("left_tip"));
    ASSERT_EQ(figure.shapes.size(), 2U);
    EXPECT_EQ(figure.shapes[0].joint, figure.find_joint("left_tip"));
    EXPECT_EQ(figure.shapes[0].center.x, -0.5F);
    EXPECT_EQ(figure.shapes[1].center.x, 0.5F);
}

TEST_F(FigureFiles, AnEntryReplacesOrRemovesThatOfItsBase) {
    folder.write("parts/post.figure.toml", R"(height = 3
        colors = { paint = "#ff0000" }
        joints = { top = { y = 1 } }
        shapes = { a = { box = [1, 1, 1], color = "paint" }, b = { disc = [1, 1], color = "paint" } }
        poses.dash = { top.y = 2 }
        poses.crouch = { top.y = 3 })");
    const Figure figure = value_of(read(R"(base = 'Parts\Post.figure.toml'
        colors.paint = "#00ff00"
        shapes.b = false
        poses.dash = { top.y = 4 }
        poses.ladder = { before = "crouch", top.y = 5 })"));
    EXPECT_EQ(figure.height, 3);
    ASSERT_EQ(figure.shapes.size(), 1U);
    EXPECT_THAT(std::span(figure.rest).subspan(figure.shapes[0].color, 4), ElementsAre(0, 1, 0, 0));
    std::vector<float> heights;
    for (const Figure::Pose& pose : figure.poses) heights.push_back(pose.tracks.at(0).keys.at(0).value);
    EXPECT_THAT(heights, ElementsAre(4, 5, 3));
    EXPECT_EQ(figure.files.size(), 2U);
}

TEST_F(FigureFiles, AMistakeIsRefusedWithItsLineAndCause) {
    const std::string box = "box = [1, 1, 1], color = 'coat'";
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"hieght = 2", "did you mean 'height'?"},
        {"version = 2", "newer Lunge"},
        {"hum = 'sawe'", "did you mean 'saw'?"},
        {"colors.coat = 'cot'", "did you mean 'coat'?"},
        {"colors.coat = '#12345'", "not a colour"},
        {"colors.coat = 'palette.alrm'", "did you mean 'palette.alarm'?"},
        {"colors = { a = 'b', b = 'a' }", "in a circle"},
        {"joints.hat = { on = 'chets' }", "did you mean 'chest'?"},
        {"joints.hat = { on = 'hand', at = [1, 2] }", "must be 3 numbers"},
        {"joints.hat = { at = [1, 2, 3], y = 1 }", "'at' has already given this"},
        {"joints.hat = { y = nan }", "hat.y"},
        {"joints = { a = { on = 'b' }, b = { on = 'a' } }", "depends on itself"},
        {"joints.left_hand = {}", "already a joint"},
        {"joints.a = { reach = 'hand', bone = 1, bend = [0, 0, 1] }", "is a pair"},
        {"joints.keys = {}", "has a meaning in a pose"},
        {"shapes.hat = { color = 'coat' }", "needs one of the keys"},
        {"shapes.hat = { halo = 1, " + box + " }", "cannot be both"},
        {"shapes.hat = { to = 'head', " + box + " }", "'to' is not a known key"},
        {"shapes.hat = { box = [1, 0, 1], color = 'coat' }", "hat.box"},
        {"shapes.hat = { on = ['hand', 'foot', 'arm', 'knee', 'head'], around = 64, mirror = true, disc = [1, 1], "
         "color = 'coat' }",
         "limit of 4096"},
        {"shapes.leg = false", "did you mean 'legs'?"},
        {"conditions = { a = 'b', b = 'a' }", "in a circle"},
        {"conditions.a = 'dash and'", "needs a name at its end"},
        {"conditions.a = 'speed > fast'", "needs a number where it has 'fast'"},
        {"conditions.a = 'dash crouch'", "needs 'and', 'or' or '*'"},
        {"conditions.a = '(dash)'", "no brackets"},
        {"conditions.a = 'speed from 1 to 1'", "different numbers"},
        {"conditions.a = 'gun.rat > 1'", "did you mean 'rate'?"},
        {"poses.dash = { chets.pitch = 1 }", "did you mean 'chest'?"},
        {"poses.dash = { head.pich = 1 }", "did you mean 'pitch'?"},
        {"poses.dash = { knee.y = 1 }", "pose 'left_foot'"},
        {"poses.dash = { root.y = 1 }", "the game places"},
        {"poses.dash = { loop = 1 }", "nothing to loop"},
        {"poses.dash = { before = 'nothing' }", "no earlier pose"},
        {"poses.dash.keys = [{ lean = 1 }]", "needs its place"},
        {"poses.dash.keys = [{ phase = 2 }]", "phase"},
        {"poses.dash.keys = [{ phase = 0.5 }, { phase = 0.5 }]", "more than that of the key before"},
        {"poses.dash.keys = [{ phase = 0.5 }, { time = 1 }]", "needs the key 'phase'"},
        {"poses.dash = { loop = 1, keys = [{ time = 1 }] }", "less than 'loop'"},
        {"poses.grounded.keys = [{ phase = 0 }]", "for no state"},
        {"poses.lean = { twist = 1 }", "cannot change one"}};
    for (const auto& [text, cause] : mistakes) {
        const Result<Figure> figure = read("base = 'ninja'\n\n" + text);
        ASSERT_FALSE(figure) << text;
        EXPECT_THAT(figure.error().message(), AllOf(HasSubstr("mine.figure.toml:3: "), HasSubstr(cause))) << text;
    }
    EXPECT_THAT(read("base = 'ninj'").error().message(), AllOf(HasSubstr(":1: base"), HasSubstr("mean 'ninja'?")));
    EXPECT_THAT(read("base = 'mine.figure.toml'").error().message(), HasSubstr("in a circle"));
}

TEST_F(FigureFiles, APoseThatCanNeverPlayIsAWarning) {
    const Figure figure = value_of(read(R"(base = "ninja"
        poses.wall_slid = { lean = 1 }
        poses.a = { when = "brain.chace or has.gunn", lean = 1 }
        poses.ladder.keys = [{ phase = 0.5, lean = 1 }])"));
    EXPECT_THAT(messages(figure.warnings),
                ElementsAre(AllOf(HasSubstr(":2: "), HasSubstr("mean 'wall_slide'?")), HasSubstr("mean 'chase'?"),
                            HasSubstr("mean 'gun'?"), AllOf(HasSubstr(":4: "), HasSubstr("'progress'"))));
}

TEST_F(FigureFiles, AGamesAttacksWeaponsAndStatusesAreKnownAndSlipsOfThemAreNot) {
    const auto warnings_of = [this](const std::string& poses) {
        folder.write("mine.figure.toml", "base = 'ninja'\n" + poses);
        return messages(
            value_of(
                scene_with(
                    "animation.model = 'mine.figure.toml'\nitems.katana = 1\n"
                    "attacks.Slash = { button = 'heavy', clip = 'overhead', weapon = 'katana' }\n[status.burning]\n"))
                .warnings);
    };
    EXPECT_THAT(warnings_of("poses.slash.keys = [{ phase = 0, lean = 1 }]\nposes.overhead.lean = 1\n"
                            "poses.it = { when = 'weapon.katana and status.burning or reload', lean = 1 }"),
                IsEmpty());
    EXPECT_THAT(warnings_of("poses.overhed.lean = 1\nposes.it = { when = 'weapon.katan or status.burnin', lean = 1 }"),
                ElementsAre(AllOf(HasSubstr(":2: "), HasSubstr("mean 'overhead'?")), HasSubstr("'katana'"),
                            HasSubstr("'burning'"), HasSubstr("no pose 'overhead'")));
}

TEST_F(FigureFiles, AnAttacksLookIsCheckedAsAGunsIs) {
    EXPECT_THAT(scene_with("attacks.a = { button = 'fire', shot.look = 'dart.figure.toml' }").error().message(),
                AllOf(HasSubstr("game.toml:7"), HasSubstr("dart.figure.toml")));
    EXPECT_THAT(
        messages(value_of(scene_with("attacks.a = { button = 'fire', shot = { look = 'rockt', sound = 'rale' } }"))
                     .warnings),
        ElementsAre(HasSubstr("mean 'rocket'?"), AllOf(HasSubstr("game.toml:7"), HasSubstr("no sound 'rale'"))));
}

TEST_F(FigureFiles, ASceneListsThoseThatItUses) {
    const auto hero = folder.write("art/hero.figure.toml", "base = 'ninja'\ngun = 'dart.figure.toml'");
    const auto dart = folder.write("art/dart.figure.toml", "base = 'arrow'");
    const Scene scene = value_of(scene_with("animation = { model = 'art/Hero.figure.toml' }"));
    EXPECT_THAT(scene.files, AllOf(Contains(hero), Contains(dart)));
    EXPECT_THAT(scene.warnings, IsEmpty());
}

TEST_F(FigureFiles, ASceneIsRefusedIfOneIsMissingOrWrong) {
    EXPECT_THAT(scene_with("gun = { look = 'dart.figure.toml' }").error().message(),
                AllOf(HasSubstr("game.toml:7: player.gun.look"), HasSubstr("dart.figure.toml")));
    folder.write("dart.figure.toml", "\nheld = 'blowpipe.figure.toml'");
    EXPECT_THAT(scene_with("gun = { look = 'dart.figure.toml' }").error().message(),
                AllOf(HasSubstr("dart.figure.toml:2: held"), HasSubstr("blowpipe.figure.toml")));
}

TEST_F(FigureFiles, AStanceThatTheOwnerHasNoPoseForIsAWarning) {
    folder.write("dart.figure.toml", "base = 'arrow'\nstance = 'trow'");
    EXPECT_THAT(messages(value_of(scene_with("gun = { look = 'dart.figure.toml' }")).warnings),
                ElementsAre(AllOf(HasSubstr("dart.figure.toml:2: stance"), HasSubstr("mean 'throw'?"))));
}

TEST_F(FigureFiles, AnyOtherNameIsAWarningSinceAHostMayUseIt) {
    const Scene scene = value_of(scene_with("animation = { model = 'knight.toml' }\ngun = { sound = 'trow' }"));
    EXPECT_THAT(messages(scene.warnings),
                ElementsAre(AllOf(HasSubstr("game.toml:7"), HasSubstr("ends in .figure.toml")),
                            AllOf(HasSubstr("game.toml:8"), HasSubstr("mean 'throw'?"))));
}

}  // namespace
}  // namespace lunge::test
