#include "lunge/replay/save.hpp"

#include <gmock/gmock.h>

#include "lunge/ai/steering.hpp"
#include "lunge/combat/health.hpp"
#include "lunge/move/stamina.hpp"
#include "support/edited.hpp"
#include "support/skirmish.hpp"

namespace lunge::test {
namespace {

using testing::HasSubstr;

TEST(Save, AGameGoesOnFromItBitForBitUnderRulesBuiltAfresh) {
    Play play(skirmish());
    World loaded = Play(skirmish()).world;
    for (int round = 0; round < 8; ++round) {
        BusyHost().run(play.world, 61);
        const Loaded result = value_of(load_from_bytes(loaded, value_of(save_to_bytes(play.world, "a note"))));
        EXPECT_EQ(result.note, "a note");
        EXPECT_TRUE(result.warnings.empty());
        ASSERT_EQ(loaded.hash(), play.world.hash());
        for (World* world : {&play.world, &loaded}) BusyHost().run(*world, 30);
        ASSERT_EQ(loaded.hash(), play.world.hash());
    }
}

TEST(Save, AnyDamageIsRefusedAndLeavesTheWorldAsItWas) {
    Play play(skirmish(2));
    World world = play.world;
    BusyHost().run(play.world, 50);
    const Bytes save = value_of(save_to_bytes(play.world));
    const std::uint64_t hash = world.hash();
    for (std::size_t place = 0; place < save.size(); ++place) {
        Bytes flipped = save;
        flipped[place] ^= std::byte{1} << (place % 8);
        ASSERT_FALSE(load_from_bytes(world, flipped)) << place;
        ASSERT_FALSE(load_from_bytes(world, std::span(save).first(place))) << place;
    }
    Bytes longer = save;
    longer.emplace_back();
    EXPECT_THAT(load_from_bytes(world, longer).error().message(), HasSubstr("bytes after its end"));
    EXPECT_EQ(load_from_bytes(world, record(play.world, 1)).error().message(), "it is a recording, not a save");
    EXPECT_EQ(world.hash(), hash);
}

TEST(Save, ErrorsNameTheFile) {
    Play play(ground + scout);
    TempFolder folder;
    EXPECT_THAT(load_from_file(play.world, folder.path() / "gone").error().message(),
                HasSubstr("gone: there is no such file"));
    EXPECT_THAT(load_from_file(play.world, folder.write("text", "hello")).error().message(),
                HasSubstr("text: it is not a Lunge save"));
    EXPECT_THAT(save_to_file(play.world, folder.path() / "no" / "slot").value().message(),
                HasSubstr("slot: it cannot be written"));
    EXPECT_FALSE(save_to_file(play.world, folder.path() / "slot"));
    EXPECT_TRUE(load_from_file(play.world, folder.path() / "slot"));
}

// Plays one scene for a moment, and loads its save into another.
struct Carried {
    Carried(const std::string& before, const std::string& after, const Catalog& old_catalog = standard_catalog(),
            const Catalog& new_catalog = standard_catalog())
        : old(before, old_catalog), now(after, new_catalog) {
        old.intent.move = {0, 1};
        old.intent.held.set(Button::sprint);
        old.run(0.5);
        said = said_by(load_from_bytes(now.world, value_of(save_to_bytes(old.world))));
    }

    Play old;
    Play now;
    std::string said;
};

TEST(Save, ASceneIsKnownByItsPlaceAndCastOrElseByItsId) {
    const std::string other_place = box({-9, -1, -9}, {9, 0, 9}) + scout;
    EXPECT_THAT(Carried(ground + scout, other_place).said, HasSubstr("refused: it was saved from another scene"));
    EXPECT_THAT(Carried(ground + scout, ground + scout + actor("d", "dummy", {3, 0, 0})).said, HasSubstr("refused"));
    EXPECT_EQ(Carried("id = 'yard'\n" + ground + scout, "id = 'yard'\n" + other_place).said, "");
    EXPECT_EQ(Carried(ground + scout, "seed = 9 # tuned\r\n" + box({-20, -1, -20}, {20, 0, 20}) +
                                          "[PLAYER]\nat = [0.0, 0, 0]\nkind = 'Scout'\nmove = { speed = 9 }")
                  .said,
              "");
}

TEST(Save, KindsAreFoundByNameWhateverTheirOrder) {
    const std::string cast = actor("a", "dummy", {3, 0, 0}) + "health = { max = 7 }\n";
    const std::string other = actor("b", "dummy", {6, 0, 0}) + "health = { max = 9 }\n";
    const std::string start = "id = 'x'\n" + ground + scout;
    const Carried reordered(start + cast + other, start + "[kinds.extra]\n" + other + cast);
    EXPECT_EQ(reordered.said, "");
    const World& world = reordered.now.world;
    EXPECT_EQ(world.rules().kind_of(world.actors()[1]).parts.find<Health>()->max, 7);
}

TEST(Save, AHostsActorWhoseKindIsGoneIsLeftOutUnlessItIsAPlayer) {
    const Rules old = value_of(Rules::build({.kinds = {{"imp"}, {.name = "elf", .made_for = "chief"}}}));
    World now(value_of(Rules::build({.kinds = {{"elf"}}})), 0);
    const auto said_of = [&](const Spawn& spawn) {
        return said_by(load_from_bytes(now, value_of(save_to_bytes(World(old, 1, {&spawn, 1})))));
    };
    EXPECT_THAT(said_of({.kind = 1}), HasSubstr("another form of it is used"));
    EXPECT_EQ(said_of({}), "left out the actors of the kind 'imp', which this game no longer uses");
    EXPECT_THAT(said_of({.player = true}), HasSubstr("refused: it has a player of the kind 'imp'"));
}

TEST(Save, APartThatIsNewStartsAsAtASpawnAndOneThatIsGoneIsReported) {
    const Carried gained(ground + scout + "stamina = false\n", ground + scout);
    EXPECT_EQ(gained.said, "");
    EXPECT_EQ(gained.now.at(), gained.old.at());
    EXPECT_EQ(gained.now.world.kept<Stamina>(gained.now.get())->value, 100);
    EXPECT_EQ(Carried(ground + scout, ground + scout + "stamina = false\n").said,
              "the kind 'scout' does not have 'stamina', so what the save held of that is left out");
}

// A state as three releases might have it.
template <class Data, int rank = 50>
struct Glide {
    static constexpr Name name{"glide"};
    static constexpr Machine machine = Machine::movement;
    static constexpr int priority = rank;
    using Kept = Data;
    using Active = Data;

    [[nodiscard]] bool wants(const Self& /*self*/) const { return true; }
    Active enter(Self& /*self*/) const { return {}; }
    bool update(Self& self, Active& active) const {
        active.ticks = ++self.kept(*this).ticks;
        return true;
    }
};
struct First {
    std::uint32_t ticks = 0;
};
struct Appended {
    std::uint32_t ticks = 0;
    float lift = 2.5F;
};
struct Rearranged {
    static constexpr std::uint32_t version = 2;
    float lift = 0;
    std::uint32_t ticks = 0;

    static std::optional<Rearranged> upgrade(std::uint32_t from, std::span<const std::byte> stored) {
        if (from != 1 || stored.size() < sizeof(First)) return std::nullopt;
        Rearranged now;
        std::memcpy(&now.ticks, stored.data(), sizeof now.ticks);
        return now;
    }
};
struct Picky {
    std::uint32_t ticks = 0;

    [[nodiscard]] bool is_valid() const { return ticks < 10; }
};

template <class Before, class After>
Carried across() {
    Catalog before = standard_catalog();
    Catalog after = standard_catalog();
    before.parts.set(Before{});
    after.parts.set(After{});
    return {ground + scout + "glide = true\n", ground + scout + "glide = true\n", before, after};
}

TEST(Save, AnAppendedFieldTakesItsDefaultAndAStateKeepsItsPlace) {
    using Next = Glide<Appended, 900>;
    const Carried carried = across<Glide<First>, Next>();
    EXPECT_EQ(carried.said, "");
    for (const Appended* data :
         {carried.now.world.kept<Next>(carried.now.get()), carried.now.world.active<Next>(carried.now.get())}) {
        ASSERT_NE(data, nullptr);
        EXPECT_EQ(data->ticks, 30U);
        EXPECT_EQ(data->lift, 2.5F);
    }
    EXPECT_THAT((across<Next, Glide<First>>().said), HasSubstr("'glide' has fields that this game does not"));
}

TEST(Save, OtherChangesGoThroughAnUpgradeOrAreRefused) {
    const Carried upgraded = across<Glide<First>, Glide<Rearranged>>();
    EXPECT_EQ(upgraded.now.world.kept<Glide<Rearranged>>(upgraded.now.get())->ticks, 30U);
    EXPECT_THAT((across<Glide<Rearranged>, Glide<First>>().said),
                HasSubstr("refused: the data of 'glide' is of version 2"));
    const Carried invalid = across<Glide<First>, Glide<Picky>>();
    EXPECT_EQ(invalid.said, "refused: the data of 'glide' makes no sense");
    EXPECT_EQ(invalid.now.world.tick(), 0U);
    EXPECT_FALSE((Steering::Kept{{.count = 5}, {}}.is_valid()));
}

TEST(Save, OwnButtonsAreFoundByName) {
    constexpr OwnButton wave{Name{"wave"}};
    constexpr OwnButton bow{Name{"bow"}};
    const auto world_with = [](const std::vector<OwnButton>& buttons) {
        return World(value_of(Rules::build({.catalog = {.buttons = buttons}, .kinds = {{"mime"}}})), 1,
                     std::array{Spawn{}});
    };
    World old = world_with({wave});
    Control control{old.actors()[0].id, {}};
    control.intent.held.set(*old.rules().button(wave));
    old.step({{&control, 1}});
    World now = world_with({bow, wave});
    value_of(load_from_bytes(now, value_of(save_to_bytes(old))));
    EXPECT_TRUE(now.actors()[0].intent.held.has(*now.rules().button(wave)));
    EXPECT_FALSE(now.actors()[0].intent.held.has(*now.rules().button(bow)));
}

struct Spoiler {
    static constexpr Name name{"spoiler"};
    void spawn(Self& self) const { self.actor().yaw = std::nanf(""); }
};

TEST(Save, OneThatWouldNotLoadNeverReplacesAGoodOne) {
    Catalog catalog = standard_catalog();
    catalog.parts.set(Spoiler{});
    TempFolder folder;
    const std::filesystem::path path = folder.write("slot", "good");
    EXPECT_THAT(save_to_file(Play(ground + scout + "spoiler = true\n", catalog).world, path).value().message(),
                HasSubstr("slot: the world cannot be saved: the actor in slot 0 has a number that is not finite"));
    EXPECT_EQ(read_file(path), "good");
}

TEST(Save, AScriptGoesOnFromAnyTick) {
    const Play play(ground + scout +
                    "[[input]]\ntime = 0.1\nhold = ['jump']\nmove = [1, 0]\n[[input]]\ntime = 0.1\nhold = []\n"
                    "[[input]]\ntime = 0.1\nhold = ['jump']\n[[input]]\ntime = 0.3\nhold = ['fire']\nlook = [9, 9]\n");
    Script whole(play.scene.cues, play.world);
    for (std::uint64_t tick = 0; tick < 30; ++tick) {
        const Intent wanted = whole.controls(tick)[0].intent;
        const Intent found = Script(play.scene.cues, play.world).controls(tick)[0].intent;
        EXPECT_EQ(std::tie(found.move, found.yaw, found.held, found.pressed),
                  std::tie(wanted.move, wanted.yaw, wanted.held, wanted.pressed))
            << tick;
    }
    EXPECT_EQ(Script(play.scene.cues, play.world).controls(INT64_MAX)[0].intent.yaw, 9);
}

}  // namespace
}  // namespace lunge::test
