#include "lunge/io/tuning_edit.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "lunge/combat/attacks.hpp"
#include "lunge/combat/items.hpp"
#include "lunge/combat/statuses.hpp"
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

// Of a table whose keys are the user's own, as `change` leaves a copy of it.
template <class Table, class Change>
TuningEdit edit_of(std::optional<KindId> kind, Table table, Change change) {
    const Field field = Table::fields().front();
    const Setting before = field.get(&table);
    change(table);
    return {kind, std::string(Table::name.text()), "", field.get(&table), before};
}

TEST(TuningEdits, OfAnAttackAndAnItemGoWhereverTheyAreWritten) {
    const std::string base = "[kinds.old]\nitems.shells = 1\nattacks.slash = { button = 'attack', damage = 7 } # c\n";
    for (const std::string keys :
         {"[kinds.x]\nitems = { shells = 1 }\nattacks = {slash = {button = 'attack', windup = 0.2, damage = 7}} # c\n",
          "[kinds.x.items]\nshells = 1\n[kinds.x.attacks]\nSlash = { button = 'attack', damage = 7 } # c\n",
          "[kinds.x]\nitems.shells = 1\n[kinds.x.attacks.slash]\nbutton = 'attack' # c\nwindup = 0.2\ndamage = 7\n",
          "[kinds.x]\nitems.shells = 1\nattacks.slash.button = 'attack' # c\nattacks.slash.damage = 7\n",
          "[kinds.x]\nbase = 'old'\n"}) {
        for (const char* own : {"", "move.speed = 2\n"}) {
            TempFolder folder;
            const std::string text = base + keys + hero("x") + own + actor("other", "old", {2, 0, 0});
            Scene scene = value_of(load_scene(folder.write("scene.toml", text)));
            const KindId kind = scene.actors.at(0).spawn.kind;
            const Parts& parts = scene.setup.kinds[kind].parts;
            const std::array edits{
                edit_of(kind, *parts.find<Attacks>(),
                        [](Attacks& attacks) {
                            attacks.list[0].value.windup = 0.5F;
                            attacks.list[0].value.shot = Shot{.speed = 9};
                        }),
                edit_of(kind, *parts.find<Items>(), [](Items& items) { items.start[0].value = 12; })};
            for (const TuningEdit& edit : edits) ASSERT_EQ(apply_edit(edit, scene.setup), std::nullopt);
            const std::string edited = value_of(files_with_edits(scene, edits)).at(0).bytes;
            const Scene again = value_of(scene_from(edited));
            for (TuningEdit edit : edits) {
                edit.kind = again.actors.at(0).spawn.kind;
                EXPECT_EQ(value_in(again.setup, edit), edit.value) << edited;
            }
            EXPECT_TRUE(edited.starts_with(base)) << edited;
            EXPECT_EQ(std::ranges::count(edited, '#'), std::ranges::count(text, '#')) << edited;
            EXPECT_LT(edited.size(), text.size() + 130) << edited;
        }
    }
}

TEST(TuningEdits, OfAStatusGoToTheFileThatHasIt) {
    TempFolder folder;
    folder.write("kinds.toml", "[status.burning]\ndamage = 4 # hot\n[kinds.frog]\n");
    const Scene scene =
        value_of(load_scene(folder.write("scene.toml", "kinds = 'kinds.toml'\nstatus.slow = { speed = 0.5 }\n")));
    const TuningEdit edit =
        edit_of(std::nullopt, *scene.setup.catalog.systems.find<Statuses>(), [](Statuses& statuses) {
            statuses.list.at(0).value.damage = 6;
            statuses.list.at(1).value.speed = 0.25F;
        });
    const std::vector<EditedFile> files = value_of(files_with_edits(scene, {&edit, 1}));
    ASSERT_EQ(files.size(), 2U);
    EXPECT_EQ(files[0].bytes, "[status.burning]\ndamage = 6 # hot\n[kinds.frog]\n");
    EXPECT_EQ(files[1].bytes, "kinds = 'kinds.toml'\nstatus.slow = { speed = 0.25 }\n");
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
