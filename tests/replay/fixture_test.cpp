// Files as released versions wrote them. They are never made again: a new format version adds new ones.

#include <gtest/gtest.h>

#include "fuzz/plain_file.hpp"
#include "fuzz/trials.hpp"
#include "lunge/ai/spawning.hpp"
#include "lunge/combat/health.hpp"
#include "lunge/combat/projectiles.hpp"
#include "lunge/move/energy.hpp"
#include "support/draw.hpp"
#include "support/skirmish.hpp"

namespace lunge::test {
namespace {

std::filesystem::path fixture(const std::string& name) {
    return std::filesystem::path(LUNGE_SOURCE_DIR) / "tests" / "fixtures" / name;
}

Play yard() {
    return Play(value_of(load_scene(fixture("yard.toml"))));
}

// Run it by name when a format's version is raised. It overwrites nothing.
TEST(Fixtures, DISABLED_WriteThoseOfANewVersion) {
    const std::filesystem::path recording = fixture("version_" + std::to_string(recording_version) + ".rec");
    const std::filesystem::path save = fixture("version_" + std::to_string(save_version) + ".save");
    World world = yard().world;
    BusyHost host;
    host.run(world, 40);
    std::optional<Recorder> recorder;
    if (!exists(recording)) recorder = value_of(Recorder::to_file(recording, world, "fixture"));
    while (world.tick() < 220) recorder ? recorder->step(world, host.inputs_for(world)) : host.step(world);
    EXPECT_TRUE(exists(save) || !save_to_file(world, save, "fixture"));
}

TEST(Fixtures, ASaveOfVersion1OpensWhole) {
    Play play = yard();
    const Loaded loaded = value_of(load_from_file(play.world, fixture("version_1.save")));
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
    EXPECT_EQ(replay.compares(), simulation_version == 1);
    EXPECT_EQ(replay.warnings().size(), replay.compares() ? 0U : 1U);
    EXPECT_FALSE(replay.difference()) << replay.difference()->message();
    EXPECT_EQ(std::pair(simulation_version, replay.world().hash()), std::pair(1U, std::uint64_t{0x1e23dca368c12cae}))
        << "a tick now computes something else: raise simulation_version, and put the new pair here";
}

// A little of what scripts/fuzz does at length.
TEST(FixtureProperty, NoChangeBehindTheChecksumsCrashesAReader) {
    const World world = yard().world;
    const Catalog catalog = standard_catalog();
    for (const FileType type : {FileType::save, FileType::recording}) {
        const std::string file = read_file(fixture(type == FileType::save ? "version_1.save" : "version_1.rec"));
        const std::vector<PlainBlock> blocks = blocks_of(type, std::as_bytes(std::span(file)));
        std::array<int, 2> verdicts{};
        EXPECT_PROPERTY([&] {
            constexpr std::array<std::uint32_t, 8> words{0,          1,          0xFFFF,     0x7FFFFFFF,
                                                         0xFFFFFFFF, 0x7F800000, 0x7F000000, 0xFE000000};
            Random random{static_cast<std::uint64_t>(draw_int(0, 1'000'000))};
            std::vector<PlainBlock> changed = blocks;
            Bytes& content = changed[1 + random.below(type == FileType::save ? 1 : 3)].content;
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
