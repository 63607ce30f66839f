// Files as released versions wrote them. They are never made again: a new format version adds new ones.

#include <gmock/gmock.h>

#include "fuzz/plain_file.hpp"
#include "fuzz/trials.hpp"
#include "lunge/combat/health.hpp"
#include "lunge/combat/projectiles.hpp"
#include "lunge/logic/pickups.hpp"
#include "lunge/logic/spawning.hpp"
#include "lunge/logic/triggers.hpp"
#include "lunge/move/energy.hpp"
#include "lunge/move/move.hpp"
#include "lunge/vr/blade.hpp"
#include "support/draw.hpp"
#include "support/skirmish.hpp"
#include "support/stored_data.hpp"

namespace lunge::test {
namespace {

std::filesystem::path fixture(const std::string& name) {
    return std::filesystem::path(LUNGE_SOURCE_DIR) / "tests" / "fixtures" / name;
}

Play yard_play() {
    return Play(value_of(load_scene(fixture("yard.toml"))));
}

std::filesystem::path fixture(const std::string& stem, std::uint32_t version, const char* extension) {
    return fixture(stem + "version_" + std::to_string(version) + extension);
}

// Between them, these moments hold every sort of data that there is.
struct Moment {
    std::string scene;
    std::uint64_t tick = 0;
    std::uint32_t first_version = 1;

    [[nodiscard]] std::filesystem::path save(std::uint32_t version) const {
        return fixture(scene + "_" + std::to_string(tick) + "_", version, ".save");
    }
    [[nodiscard]] Play start() const { return Play(value_of(load_scene(fixture(scene + ".toml")))); }

    [[nodiscard]] std::vector<Effect> effects_for(const World& world) const {
        const ActorId player = world.actors()[0].id;
        if (scene == "loot" && world.tick() == 0)
            return {{{}, Pickup{.position = {3, 2, 0}, .health = 7}},
                    {player, Modifier{"haste", "move.speed", 2, 0, 5}}};
        if (scene != "headset") return {};
        return {
            {Effect::Audience::input, {}, player, HeadInput{.height = 1.25F, .step = {0, 0, -0.05F}, .ducks = true}},
            {Effect::Audience::input, {}, player, HandInput{.grip = {{0.25F, 1, -0.125F}}}}};
    }
};
const std::vector<Moment> moments{{"zoo", 41},        {"zoo", 131},      {"zoo", 188},       {"ladder", 19},
                                  {"blocked", 90, 2}, {"duel", 45, 2},   {"headset", 10, 2}, {"terrain", 30, 2},
                                  {"tactics", 30, 2}, {"vault", 60, 2},  {"rungs", 45, 2},   {"lift", 50, 2},
                                  {"watch", 120, 2},  {"flight", 30, 2}, {"escort", 45, 2},  {"loot", 10, 2}};

void write_new_fixtures(World world, std::uint64_t ticks, const std::filesystem::path& save,
                        const std::filesystem::path& recording, const std::function<Inputs(const World&)>& inputs) {
    std::optional<Recorder> recorder;
    if (!recording.empty() && !exists(recording)) recorder = value_of(Recorder::to_file(recording, world, "fixture"));
    while (world.tick() < ticks) recorder ? recorder->step(world, inputs(world)) : world.step(inputs(world));
    EXPECT_TRUE(exists(save) || !save_to_file(world, save, "fixture"));
}

// Run it by name when a format's version is raised. It overwrites nothing.
TEST(Fixtures, DISABLED_WriteThoseOfANewVersion) {
    World world = yard_play().world;
    BusyHost host;
    host.run(world, 40);
    write_new_fixtures(world, 220, fixture("", save_version, ".save"), fixture("", recording_version, ".rec"),
                       [&host](const World& now) { return host.inputs_for(now); });
    for (const Moment& moment : moments) {
        const Play play = moment.start();
        Script script(play.scene.cues, play.world);
        std::vector<Effect> effects;
        write_new_fixtures(play.world, moment.tick, moment.save(save_version),
                           moment.tick == 131 ? fixture("zoo_", recording_version, ".rec") : "", [&](const World& now) {
                               effects = moment.effects_for(now);
                               return Inputs{.controls = script.controls(now), .effects = effects};
                           });
    }
}

TEST(Fixtures, HoldEveryKeptActiveAndRow) {
    std::set<std::string> covered;
    for (const Moment& moment : moments) {
        World world = moment.start().world;
        for (std::uint32_t version = moment.first_version; version <= save_version; ++version) {
            for (const Error& warning : value_of(load_from_file(world, moment.save(version))).warnings)
                EXPECT_TRUE(version == 1 && warning.cause.starts_with("it is of version 1")) << warning.message();
            EXPECT_EQ(world.tick(), moment.tick);
            covered.merge(stored_types_in(world));
        }
    }
    for (const std::string& type : stored_types_in(standard_catalog()))
        EXPECT_TRUE(covered.erase(type) == 1) << type << " needs a moment that holds it";
    EXPECT_THAT(covered, testing::IsEmpty());
}

TEST(Fixtures, ASaveOfVersion1GivesTheWorldThatOneOfVersion2Does) {
    for (const Moment& moment : moments) {
        if (moment.first_version > 1) continue;
        World one = moment.start().world;
        World two = one;
        value_of(load_from_file(one, moment.save(1)));
        value_of(load_from_file(two, moment.save(2)));
        EXPECT_EQ(one.hash(), two.hash()) << moment.save(1);
    }
}

TEST(Fixtures, ASaveKeepsItsModifiersVolumesAndLoosePickups) {
    Play play = moments.back().start();
    value_of(load_from_file(play.world, moments.back().save(2)));
    play.run(1);
    EXPECT_EQ(play.world.tuning<Move>(play.get())->speed, 6);
    EXPECT_TRUE(play.happened(events::entered_zone).empty());
    ASSERT_EQ(play.world.rows<Pickups>().size(), 1U);
    EXPECT_EQ(play.world.rows<Pickups>()[0].pickup.health, 7);
}

TEST(Fixtures, ASaveKeepsAHeadAndABlade) {
    const Moment moment{"headset", 10, 2};
    Play play = moment.start();
    value_of(load_from_file(play.world, moment.save(2)));
    EXPECT_NEAR(play.world.kept<VrBody>(play.get())->lean.z, -0.35, 0.01);
    EXPECT_NEAR(play.get().shortened, 0.35, 0.001);
    EXPECT_NEAR(distance(play.world.kept<Blade>(play.get())->sweep.after.to, {0.25F, 1, -1.525F}), 0, 0.01);
}

TEST(Fixtures, RecordingsOfEachVersionKeepTheirTeleportersSpawnersAndDoors) {
    for (std::uint32_t version = 1; version <= recording_version; ++version) {
        const Replay replay = value_of(Replay::from_file(fixture("zoo_", version, ".rec"), standard_catalog()));
        const Systems& systems = replay.world().rules().systems();
        const std::vector<Trigger>& triggers = systems.find<Triggers>()->triggers;
        ASSERT_EQ(triggers.size(), 3U);
        EXPECT_EQ(triggers[0].doors.at(0).door, 2U);
        EXPECT_EQ(triggers[1].teleport.value().position, (Vec3{0.9F, 0, 0.7F}));
        EXPECT_EQ(triggers[1].teleport->yaw, 33);
        EXPECT_EQ(triggers[1].reset_after, 9);
        EXPECT_EQ(triggers[2].beaten.size() + triggers[2].beaten_cast.size(), 1U);
        const Spawner& spawner = systems.find<Spawning>()->spawners.at(0);
        EXPECT_EQ(std::tuple(spawner.position, spawner.interval, spawner.total, spawner.wave),
                  std::tuple(Vec3{2, 0, 4}, 0.1F, 3, 1));
    }
}

class YardSave : public testing::TestWithParam<std::uint32_t> {};
INSTANTIATE_TEST_SUITE_P(Fixtures, YardSave, testing::Range(1U, save_version + 1));

TEST_P(YardSave, OpensWhole) {
    Play play = yard_play();
    const Loaded loaded = value_of(load_from_file(play.world, fixture("", GetParam(), ".save")));
    EXPECT_EQ(loaded.note, "fixture");
    EXPECT_TRUE(loaded.warnings.empty());
    EXPECT_EQ(play.world.tick(), 220U);
    EXPECT_NEAR(distance(play.at(), {-1.357F, -5.177F, -29.740F}), 0, 0.002);
    EXPECT_FALSE(play.get().motor.grounded);
    EXPECT_NEAR(play.world.kept<Energy>(play.get())->value, 42, 0.1);
    EXPECT_EQ(play.get().checkpoint, 2U);
    EXPECT_TRUE(play.world.is_taken(2));
    EXPECT_EQ(play.brain("left"), "search");
    EXPECT_EQ(play.world.kept<Health>(play.get("left"))->value, 25);
    EXPECT_EQ(play.world.rules().kind_of(play.get("right")).variant_name, "club");
    EXPECT_EQ(play.world.rows<Projectiles>().size(), 2U);
    EXPECT_NE(play.world.find_user(1139), nullptr);
    EXPECT_EQ(play.world.colliders().size(), 4U);
    EXPECT_NEAR(play.world.colliders()[1].opened, 0.401, 0.01);
    EXPECT_EQ(wave_status(play.world).left, 2U);
    play.run(4);
    EXPECT_EQ(play.happened(events::respawned).size(), 1U) << "it was falling off the yard";
}

TEST(Fixtures, ARecordingOfVersion1PlaysToItsEnd) {
    Replay replay = value_of(Replay::from_file(fixture("version_1.rec"), standard_catalog()));
    while (!replay.done()) value_of(replay.step());
    EXPECT_EQ(replay.world().tick(), 220U);
    EXPECT_FALSE(replay.compares());
    ASSERT_EQ(replay.warnings().size(), 1U);
    EXPECT_THAT(replay.warnings()[0].cause, testing::HasSubstr("with no keyframes"));
}

TEST(Fixtures, ARecordingOfVersion2EndsAsItDidWhateverTheSimulation) {
    Replay replay = value_of(Replay::from_file(fixture("version_2.rec"), standard_catalog()));
    while (!replay.done()) value_of(replay.step());
    EXPECT_NEAR(distance(replay.world().actors()[0].position(), {-1.357F, -5.177F, -29.740F}), 0, 0.002);
    EXPECT_EQ(replay.compares(), simulation_version == 2);
    EXPECT_FALSE(replay.difference()) << "a tick now computes something else, so raise simulation_version: "
                                      << replay.difference()->message();
}

// A little of what scripts/fuzz does at length.
TEST(FixtureProperty, NoChangeBehindTheChecksumsCrashesAReader) {
    const World world = yard_play().world;
    const Catalog catalog = standard_catalog();
    for (const std::string name : {"version_1.save", "version_2.save", "version_2.rec"}) {
        const FileType type = name.ends_with(".save") ? FileType::save : FileType::recording;
        const std::string file = read_file(fixture(name));
        const std::vector<PlainBlock> blocks = blocks_of(type, std::as_bytes(std::span(file)));
        std::array<int, 2> verdicts{};
        EXPECT_PROPERTY([&] {
            constexpr std::array<std::uint32_t, 8> words{0,          1,          0xFFFF,     0x7FFFFFFF,
                                                         0xFFFFFFFF, 0x7F800000, 0x7F000000, 0xFE000000};
            Random random{static_cast<std::uint64_t>(draw_int(0, 1'000'000))};
            std::vector<PlainBlock> changed = blocks;
            Bytes& content =
                changed[1 + random.below(std::min(4U, static_cast<std::uint32_t>(blocks.size() - 1)))].content;
            const std::uint32_t word = words[random.below(words.size())];
            std::memcpy(&content[random.below(static_cast<std::uint32_t>(content.size() - sizeof word))], &word,
                        sizeof word);
            const Bytes bytes = sealed(type, changed);
            ++verdicts[(type == FileType::save ? try_save(world, bytes) : try_recording(catalog, bytes)) ? 1 : 0];
        });
        EXPECT_GT(std::ranges::min(verdicts), 0) << "some changes should be refused, and some played";
    }
}

}  // namespace
}  // namespace lunge::test
