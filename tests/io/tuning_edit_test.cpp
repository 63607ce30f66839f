#include "lunge/io/tuning_edit.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "lunge/move/jump.hpp"
#include "support/play.hpp"

namespace lunge::test {
namespace {

std::string with_jump_height(const std::string& text, double height = 2.5, std::size_t whose = 0) {
    TempFolder folder;
    const Scene scene = value_of(load_scene(folder.write("scene.toml", text)));
    const TuningEdit edit{scene.actors.at(whose).spawn.kind, "jump", "height", height};
    return value_of(files_with_edits(scene, {&edit, 1})).at(0).bytes;
}

float jump_height_in(const std::string& text, std::size_t whose = 0) {
    const Scene scene = value_of(scene_from(text));
    return scene.setup.kinds[scene.actors.at(whose).spawn.kind].parts.find<Jump>()->height;
}

TEST(TuningEdits, ChangeOnlyTheValue) {
    const auto scene = [](const std::string& height) {
        return "\xEF\xBB\xBF# My game\r\n[player]  # caf\xC3\xA9\r\nat = [0, 0, 0]\r\nJump = { Height = " + height +
               ", air_jumps = 1 }   # height = 9\r\n";
    };
    EXPECT_EQ(with_jump_height(scene("1.25")), scene("2.5"));
}

TEST(TuningEdits, GoToTheKindsOwnFile) {
    TempFolder folder;
    const auto kinds = folder.write("kinds.toml", "[kinds.frog]  # green\nbase = 'scout'\njump.height = 1\n");
    const Scene scene =
        value_of(load_scene(folder.write("scene.toml", "kinds = 'kinds.toml'\n" + actor("a", "frog", {}))));
    const TuningEdit edit{scene.actors.at(0).spawn.kind, "jump", "height", 3.0};
    const std::vector<EditedFile> files = value_of(files_with_edits(scene, {&edit, 1}));
    ASSERT_EQ(files.size(), 1U);
    EXPECT_TRUE(std::filesystem::equivalent(files[0].path, kinds));
    EXPECT_EQ(files[0].bytes, "[kinds.frog]  # green\nbase = 'scout'\njump.height = 3\n");
}

TEST(TuningEdits, ThatMakeNoSenseChangeNothing) {
    Scene scene = value_of(scene_from(scout));
    const KindId kind = scene.actors.at(0).spawn.kind;
    EXPECT_EQ(apply_edit({kind, "jump", "height", -1.0}, scene.setup).value().key, "jump.height");
    EXPECT_EQ(apply_edit({kind, "jump", "hight", 1.0}, scene.setup).value().key, "jump.hight");
    EXPECT_EQ(scene.setup.kinds[kind].parts.find<Jump>()->height, jump_height_in(scout));
}

RC_GTEST_PROP(TuningEdits, ReadBackAndKeepEveryCommentHoweverTheTableIsWritten, ()) {
    const std::string keys = *rc::gen::element<std::string>(
        "", "jump = {} # c\n", "jump = true # c\n", "jump = { air_jumps = 1 } # c\n", "jump.air_jumps = 1 # c\n",
        "jump.height = 1e0 # c\n", "[OWNER.jump] # c\n", "[OWNER.jump]\n# c\n'height' = 1 # c");
    const std::size_t whose = *rc::gen::inRange<std::size_t>(0, 2);
    std::string own = keys;
    if (const std::size_t at = own.find("OWNER"); at != std::string::npos)
        own.replace(at, 5, whose == 0 ? "player" : "actor");
    const std::string other = actor("other", "runner", {2, 0, 0});
    const std::string text = "# c\n" + (whose == 0 ? other + scout : scout + other) + own;
    const float height = static_cast<float>(*rc::gen::inRange(1, 9000)) / 1000;

    const std::string edited = with_jump_height(text, height, whose);
    RC_ASSERT(jump_height_in(edited, whose) == height);
    RC_ASSERT(jump_height_in(edited, 1 - whose) == jump_height_in(text, 1 - whose));
    RC_ASSERT(std::ranges::count(edited, '#') == std::ranges::count(text, '#'));
}

}  // namespace
}  // namespace lunge::test
