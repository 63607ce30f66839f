#include <gmock/gmock.h>

#include "lunge/combat/statuses.hpp"
#include "support/fighters.hpp"

namespace lunge::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

// `keys` begin on line 9.
std::string refusal_with(const std::string& keys) {
    const Result<Scene> scene = scene_from(ground + fighter + keys);
    return scene ? "" : scene.error().message();
}

std::vector<std::string> warnings_with(const std::string& keys) {
    std::vector<std::string> messages;
    for (const Error& warning : value_of(scene_from(ground + fighter + keys)).warnings)
        messages.push_back(warning.message());
    return messages;
}

template <class... Words>
auto names(Words... words) {
    return testing::AllOf(HasSubstr(words)...);
}

const std::string slash = "attacks.slash = { button = 'attack' }\n";

TEST(AttackData, AMistakeIsRefusedWithItsLineAndTheNearestName) {
    EXPECT_THAT(refusal_with(slash + "[player.attacks.back]\nbutton = 'heavy'\nnext = { attack = 'slsh' }\n"),
                names(":12", "attacks.back.next.attack", "'slsh'", "slash"));
    EXPECT_THAT(refusal_with(slash + "attacks.b = { button = 'heavy', next.atack = 'slash' }\n"),
                names(":10", "'atack'", "button"));
    EXPECT_THAT(refusal_with("attacks.a = { button = 'attack', cancel = ['dodg'] }\n"), names(":9", "'dodg'", "dodge"));
    EXPECT_THAT(refusal_with("attacks.a = { button = 'attack', inflicts = 'burnng' }\n[status.burning]\n"),
                names(":9", "'burnng'", "burning"));
    EXPECT_THAT(refusal_with("attacks.a = { button = 'attack', wind_up = 1 }\n"), names(":9", "windup"));
    EXPECT_THAT(refusal_with("attacks.a = { button = 'attack', uses = 'jump' }\n"), names(":9", "'jump'", "deliver"));
    EXPECT_THAT(refusal_with("attacks.a = { button = 'attack', range = [4, 2] }\n"), names(":9", "attacks.a.range"));
    EXPECT_THAT(refusal_with("attacks.a = { button = 'fire', shot = { hitscan = true, fuse = 1 } }\n"),
                names(":9", "attacks.a.shot.fuse"));
    EXPECT_THAT(refusal_with("attacks = { damage = 3 }\n"), names(":9", "attacks.damage"));
    EXPECT_THAT(refusal_with("items = { bombs = 1.5 }\n"), names(":9", "items.bombs", "whole"));
}

TEST(AttackData, WhatCanNeverBeUsedIsNamedWithItsLine) {
    EXPECT_THAT(warnings_with(slash + "attacks.b.next.attack = 'c'\nattacks.c.next.attack = 'b'\n"),
                ElementsAre(names(":10", "'b' can never start"), names(":11", "'c' can never start")));
    EXPECT_THAT(warnings_with(slash + "attacks.b.button = 'attack'\n"),
                ElementsAre(names(":10", "'slash' always takes its button")));
    EXPECT_THAT(warnings_with("items.shells = 2\n[player.attacks.a]\nbutton = 'fire'\nammo = 'shels'\n"),
                ElementsAre(names(":12", "nothing gives 'shels'", "shells")));
    EXPECT_THAT(warnings_with("attacks.a = { button = 'fire', weapon = 'axe' }\n"),
                ElementsAre(names(":9", "nothing gives 'axe'")));
    EXPECT_THAT(warnings_with("stamina = false\nattacks.a = { button = 'fire', stamina = 3 }\n"),
                ElementsAre(names(":10", "no 'stamina'")));
    EXPECT_THAT(warnings_with("attacks.a = { button = 'fire', type = 'poison' }\nhealth.resist.poisen = 1\n"),
                ElementsAre(names(":10", "'poisen'", "'poison'")));
}

TEST(AttackData, AKeyThatNeedsAnotherTableIsNamed) {
    const std::string grunt = actor("e", "grunt", {0, 0, -5});
    EXPECT_THAT(warnings_with(grunt + "brain.defend = 1\n"), ElementsAre(names(":9", "no 'block' or 'dodge'")));
    EXPECT_THAT(warnings_with(grunt + "block.stamina = 1\n"), ElementsAre(names(":9", "never tires")));
    EXPECT_THAT(warnings_with(grunt + "attacks.a = { button = 'fire', from_phase = 2 }\n"),
                ElementsAre(names(":13", "never chosen")));
}

TEST(AttackData, AKeyThatCanDoNothingIsNamed) {
    for (const auto& [keys, words] : {std::pair{"shot.range = 5", "'hitscan'"},
                                      {"charge_waits = true", "'charge'"},
                                      {"reload_time = 2", "'magazine'"},
                                      {"stamina = 150", "stamina.max"},
                                      {"arc = 9, shot = {}", "'spread'"}})
        EXPECT_THAT(warnings_with("attacks.a = { button = 'fire', " + std::string(keys) + " }\n"),
                    ElementsAre(names(":9", words)));
    EXPECT_THAT(warnings_with("block = {}\nattacks.a.button = 'block'\n"),
                ElementsAre(names(":10", "takes the button")));
    EXPECT_THAT(
        warnings_with(actor("e", "dummy", {0, 0, -5}) + "brain = {}\nattacks.a = { button = 'fire', when = 'air' }\n"),
        ElementsAre(HasSubstr("no 'sight'"), HasSubstr("does not jump")));
}

TEST(AttackData, AKeyIsKnownByItsOtherNameOrItsTable) {
    EXPECT_THAT(refusal_with("attacks.a.startup = 1\n"), HasSubstr("did you mean 'windup'"));
    EXPECT_THAT(refusal_with("dodge.iframes = 1\n"), HasSubstr("did you mean 'invulnerable_time'"));
    EXPECT_THAT(refusal_with("attacks.a.speed = 1\n"), HasSubstr("shot = { speed = ... }"));
}

TEST(AttackData, SoundDataGivesNoWarning) {
    EXPECT_THAT(warnings_with(slash +
                              "attacks.b = { button = 'attack', when = 'air' }\n"
                              "attacks.c = { button = 'fire', weapon = 'Axe', ammo = 'stones' }\nitems.stones = 0\n" +
                              zone("pickup", {1, 0, 1}, {2, 1, 2}) + "give.axe = 1\n" +
                              actor("e", "grunt", {0, 0, -5}) + slash + "attacks.b.button = 'attack'\n"),
                IsEmpty());
}

TEST(AttackData, AKindChangesOneKeyOfOneAttackOfItsBaseAndAKindsFileHoldsStatuses) {
    TempFolder folder;
    folder.write("kinds.toml",
                 "[status.burning]\nduration = 7\ndamage = 2\n[kinds.ronin.attacks]\n"
                 "slash = { button = 'attack', damage = 3, inflicts = 'burning' }\nkick.button = 'heavy'\n");
    const Scene scene = value_of(
        load_scene(folder.write("scene.toml", "kinds = 'kinds.toml'\nstatus.burning.damage = 5\n" + ground +
                                                  hero("ronin") + "attacks = { Slash.windup = 0.5, kick = false }\n")));
    const std::vector<Attack> attacks = attacks_of(scene.setup.kinds[scene.actors[0].spawn.kind]);
    ASSERT_EQ(attacks.size(), 1U);
    EXPECT_EQ(std::pair(attacks[0].damage, attacks[0].windup), std::pair(3.0F, 0.5F));
    const Status& burning = scene.setup.catalog.systems.find<Statuses>()->list.at(0).value;
    EXPECT_EQ(std::pair(burning.duration, burning.damage), std::pair(7.0F, 5.0F));
}

TEST(AttackData, LimitsAreRefused) {
    std::string plain;
    std::string timed;
    for (std::size_t index = 0; index <= Attacks::most; ++index)
        plain += "attacks.a" + std::to_string(index) + ".button = 'fire'\n";
    for (std::size_t index = 0; index <= Attacks::most_counted; ++index)
        timed += "attacks.a" + std::to_string(index) + ".cooldown = 1\n";
    EXPECT_THAT(refusal_with(plain), HasSubstr("limit of 256"));
    EXPECT_THAT(refusal_with(timed), names(":41", "limit of 32"));
}

// A game of the released version might have used any of the new names for its own.
struct OwnDodge {
    static constexpr Name name{"dodge"};
    static constexpr OwnButton button{Name("block")};
    float style = 0;
    struct Kept {
        int presses = 0;
    };

    static std::vector<Field> fields() { return {number<&OwnDodge::style>("style", "", zero_or_more, "")}; }
    void tick(Self& self) const { self.kept(*this).presses += self.pressed(button) ? 1 : 0; }
};

TEST(AttackData, AUsersOwnTableAndButtonKeepTheirNames) {
    Catalog catalog = standard_catalog();
    catalog.parts.set(OwnDodge{});
    EXPECT_EQ((catalog.parts.end() - 1)->type().name, OwnDodge::name)
        << "its hooks run in the order that it was added in";
    catalog.buttons.push_back(OwnDodge::button);
    Play play(ground + scout + "dodge.style = 3\n[[input]]\ntime = 0\nhold = ['block', 'dodge']\n", catalog);
    Script script(play.scene.cues, play.world);
    play.world.step({.controls = script.controls(play.world)});
    EXPECT_EQ(play.world.kept<OwnDodge>(play.get())->presses, 1);
    EXPECT_EQ(play.state(), "idle");
}

}  // namespace
}  // namespace lunge::test
