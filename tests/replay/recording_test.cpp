#include <gmock/gmock.h>

#include <set>

#include "fuzz/plain_file.hpp"
#include "lunge/ai/steering.hpp"
#include "lunge/replay/replay.hpp"
#include "lunge/replay/rewind_buffer.hpp"
#include "support/skirmish.hpp"
#include "support/threads.hpp"

namespace lunge::test {
namespace {

using testing::HasSubstr;

Replay played(const Bytes& recording, const Catalog& catalog = standard_catalog()) {
    Replay replay = value_of(Replay::from_bytes(recording, catalog));
    while (!replay.done()) value_of(replay.step());
    return replay;
}

TEST(Recording, ReplaysEveryTickAndEventFromItsOwnBytes) {
    Play play(skirmish());
    BusyHost host;
    host.run(play.world, 20);
    World live = play.world;
    Replay replay = value_of(Replay::from_bytes(record(play.world, 400, "a note"), standard_catalog()));
    EXPECT_EQ(replay.note(), "a note");
    Threads threads(2);
    while (!replay.done()) {
        ASSERT_TRUE(std::ranges::equal(value_of(replay.step(&threads)), host.step(live)));
        ASSERT_EQ(replay.world().hash(), live.hash());
    }
    EXPECT_EQ(replay.world().tick(), 420U);
    EXPECT_TRUE(replay.compares() && !replay.difference() && replay.warnings().empty());
    EXPECT_FALSE(replay.step());
}

TEST(Recording, HoldsItsSpawnersTriggersAndDoorsAndPlaysTheSameOnThreads) {
    Play play(siege_of_the_gate());
    play.run(0.5);
    Replay replay = value_of(Replay::from_bytes(record(play.world, 600), standard_catalog()));
    Threads threads(3);
    std::set<std::string_view> seen;
    while (!replay.done()) {
        for (const Event& event : value_of(replay.step(&threads))) seen.insert(event.type.text());
    }
    EXPECT_TRUE(replay.compares() && !replay.difference());
    EXPECT_EQ(replay.world().hash(), play.world.hash());
    EXPECT_THAT(seen, testing::IsSupersetOf({"spawned", "triggered", "door_opening", "swung", "died"}));
}

// It stands for a machine whose baking comes out differently.
struct Oven {
    static constexpr Name name{"oven"};

    std::byte would_bake{1};
    std::optional<std::byte> loaf{};

    std::optional<Error> prepare(const Rules& /*rules*/, Executor* /*executor*/) {
        if (!loaf) loaf = would_bake;
        return std::nullopt;
    }
    [[nodiscard]] std::vector<std::byte> baked() const { return {*loaf}; }
    std::optional<Error> adopt(std::span<const std::byte> bytes) {
        loaf = bytes.front();
        return std::nullopt;
    }
};

TEST(Recording, HoldsWhatWasBaked) {
    Catalog catalog = standard_catalog();
    catalog.systems.set(Oven{});
    Play play(skirmish(8), catalog);
    std::vector<PlainBlock> blocks = blocks_of(FileType::recording, record(play.world, 1));
    catalog.systems.set(Oven{std::byte{2}});
    const Replay replay = played(sealed(FileType::recording, blocks), catalog);
    EXPECT_EQ(replay.world().rules().systems().find<Oven>()->loaf, std::byte{1});

    const auto navigation_of = [](const World& world) {
        const System& navigator = *world.rules().systems().find(Name{"navigator"});
        return navigator.type().baked(navigator.tuning());
    };
    EXPECT_GT(navigation_of(play.world).size(), 1000U);
    EXPECT_EQ(navigation_of(replay.world()), navigation_of(play.world));
}

// Its `fault` is not a field, so it stands for a change in code.
struct Counter {
    static constexpr Name name{"counter"};

    struct Kept {
        std::uint32_t ticks = 0;
    };

    std::uint32_t fault = 0;

    void tick(Self& self) const {
        std::uint32_t& ticks = self.kept(*this).ticks;
        ticks += ticks + 1 == fault ? 2 : 1;
    }
};

TEST(Recording, ADivergenceNamesItsFirstTickActorAndPart) {
    Catalog catalog = standard_catalog();
    catalog.parts.set(Counter{});
    Play one(skirmish(6) + "counter = true\n", catalog);
    Play two(skirmish(6) + "counter = true\n" + actor("last", "dummy", {15, 0, 15}) + "counter = true\n", catalog);
    catalog.parts.set(Counter{77});
    const Difference found = played(record(one.world, 100), catalog).difference().value();
    EXPECT_EQ(found.actor, one.get("a5").id);
    EXPECT_EQ(found.message("a5"), "tick 77: actor 'a5' differs in counter");
    EXPECT_EQ(played(record(two.world, 100), catalog).difference().value().message("a5"),
              "tick 77: actor 'a5' and 1 more differ in counter");
}

TEST(Recording, OneFromAnotherVersionPlaysItsInputsAndComparesNothing) {
    Catalog catalog = standard_catalog();
    catalog.parts.set(Counter{});
    Play play(skirmish(6) + "counter = true\n", catalog);
    std::vector<PlainBlock> blocks = blocks_of(FileType::recording, record(play.world, 100));
    blocks.at(1).content[0] = std::byte{0};  // the rules begin with the version
    blocks.push_back({"other", {}});
    blocks.insert(blocks.begin(), {"other", {}});
    catalog.parts.set(Counter{77});
    const Replay replay = played(sealed(FileType::recording, blocks), catalog);
    EXPECT_FALSE(replay.compares() || replay.difference());
    EXPECT_THAT(replay.warnings()[0].message(), HasSubstr("block 'other' at byte 16: this Lunge does not know it"));
    EXPECT_THAT(replay.warnings()[1].cause, HasSubstr("recorded by version 0 of the simulation"));
    EXPECT_EQ(replay.world().actors()[0].position(), play.at());
}

// Its `push` is not a field either, so a replay with another goes otherwise.
struct Wind {
    static constexpr Name name{"wind"};

    float push = 0;

    void tick(Self& self) const { self.actor().intent.root_motion.x += push; }
};

struct Windy {
    explicit Windy(int ticks) {
        catalog.parts.set(Wind{});
        Play play("tick_rate = 20\n" + ground + scout + "wind = true\n" + actor("post", "dummy", {9, 0, 9}), catalog);
        Recorder recorder = recorder_into(recording, play.world);
        const Control walk{play.get().id, {.move = {0, 1}}};
        for (places.push_back(play.at()); ticks > 0; --ticks) {
            recorder.step(play.world, {{&walk, 1}});
            places.push_back(play.at());
        }
        catalog.parts.set(Wind{0.05F});
    }

    Catalog catalog = standard_catalog();
    Bytes recording;
    std::vector<Vec3> places;
};

TEST(Recording, OneThatPlaysOtherwiseIsPutRightAtEachKeyframeAndAtItsEnd) {
    const Windy windy(70);
    std::vector<PlainBlock> blocks = blocks_of(FileType::recording, windy.recording);
    blocks.at(1).content[0] = std::byte{0};
    for (const Bytes& bytes : {windy.recording, sealed(FileType::recording, blocks)}) {
        Replay replay = value_of(Replay::from_bytes(bytes, windy.catalog));
        std::vector<std::uint64_t> right;
        while (!replay.done()) {
            value_of(replay.step());
            if (replay.world().actors()[0].position() == windy.places[replay.played()])
                right.push_back(replay.played());
        }
        EXPECT_THAT(right, testing::ElementsAre(20, 40, 60, 70));
        EXPECT_EQ(replay.segment(), 0U);
        EXPECT_EQ(replay.difference().has_value(), replay.compares());
    }
}

TEST(Recording, ARewindBufferFollowsItsCorrections) {
    const Windy windy(70);
    Replay replay = value_of(Replay::from_bytes(windy.recording, windy.catalog));
    World shown = replay.world();
    RewindBuffer past(100, 27);
    std::vector<std::uint64_t> hashes{shown.hash()};
    while (!replay.done()) {
        value_of(replay.step());
        past.remember(shown, replay.inputs());
        if (replay.was_corrected()) past.amend(replay.world());
        ASSERT_TRUE(past.step(shown));
        hashes.push_back(replay.world().hash());
    }
    for (std::uint64_t tick = 0; tick < hashes.size(); ++tick)
        EXPECT_TRUE(past.peek(shown, tick) && shown.hash() == hashes[tick]) << tick;
}

TEST(Recording, OneOfVersion1SeeksFromItsStart) {
    Replay replay = value_of(Replay::from_file(LUNGE_SOURCE_DIR "/tests/fixtures/version_1.rec", standard_catalog()));
    ASSERT_FALSE(replay.seek(100));
    const std::uint64_t hash = replay.world().hash();
    ASSERT_FALSE(replay.seek(1000));
    EXPECT_TRUE(replay.done() && replay.played() == 180);
    ASSERT_FALSE(replay.seek(100));
    EXPECT_EQ(replay.world().hash(), hash);
}

TEST(Recording, OneCutShortAnywherePlaysUpToItsLastWholePart) {
    Play play("tick_rate = 20\n" + ground + scout);
    const Bytes whole = record(play.world, 70);
    std::set<std::uint64_t> lengths;
    for (std::size_t size = 0; size < whole.size(); size += 1 + size % 13) {
        Bytes cut(whole.begin(), whole.begin() + static_cast<std::ptrdiff_t>(size));
        if (!Replay::from_bytes(cut, standard_catalog())) {
            ASSERT_TRUE(lengths.empty()) << size;
            continue;
        }
        const Replay replay = played(cut);
        ASSERT_FALSE(replay.difference());
        ASSERT_THAT(replay.warnings()[0].cause, HasSubstr("cut short"));
        lengths.insert(replay.world().tick());
        cut.resize(size + 4096);
        ASSERT_GE(played(cut).world().tick(), replay.world().tick()) << "with zeros after it, as a power cut may leave";
    }
    EXPECT_THAT(lengths, testing::ElementsAre(0, 20, 40, 60, 70));
}

TEST(Recording, AnyOtherDamageIsRefusedBeforeItPlays) {
    Play play(ground + scout);
    const Bytes whole = record(play.world, 70);
    const Catalog catalog = standard_catalog();
    for (std::size_t place = 0; place < whole.size(); ++place) {
        Bytes flipped = whole;
        flipped[place] ^= std::byte{1} << (place % 8);
        ASSERT_FALSE(Replay::from_bytes(flipped, catalog)) << place;
    }
}

TEST(Recording, FollowsAWorldThatIsRewoundOrReplaced) {
    Play play(skirmish(4));
    Play other("tick_rate = 30\n" + ground + scout);
    Bytes bytes;
    std::vector<std::uint64_t> hashes;
    {
        Recorder recorder = recorder_into(bytes, play.world);
        Snapshot start;
        play.world.snapshot(start);
        for (World* world : {&play.world, &play.world, &other.world}) {
            for (int tick = 0; tick < 45; ++tick) {
                recorder.step(*world, BusyHost().inputs_for(*world));
                hashes.push_back(world->hash());
            }
            play.world.restore(start);
        }
    }
    Replay replay = value_of(Replay::from_bytes(bytes, standard_catalog()));
    for (const std::uint64_t hash : hashes) {
        value_of(replay.step());
        ASSERT_EQ(replay.world().hash(), hash);
    }
    EXPECT_EQ(replay.segment(), 2U);
    EXPECT_TRUE(replay.done() && replay.warnings().empty());

    ASSERT_EQ(replay.length(), 135U);
    for (const std::size_t played : {1U, 135U, 45U, 91U, 90U, 120U, 46U, 134U, 44U, 121U}) {
        ASSERT_FALSE(replay.seek(played));
        EXPECT_EQ(replay.world().hash(), hashes[played - 1]) << played;
        EXPECT_EQ(std::tuple(replay.played(), replay.segment(), replay.done()),
                  std::tuple(played, (played - 1) / 45, played == 135));
        EXPECT_FALSE(replay.difference());
    }
    ASSERT_FALSE(replay.seek(0));
    EXPECT_EQ(replay.world().hash(), play.world.hash());
}

TEST(Recording, AFailureIsKeptAndTheGameGoesOn) {
    Play play(ground + scout);
    int writes = 0;
    const auto full_disk = [&](ByteSpan) { return ++writes > 1 ? std::optional(Error{"full"}) : std::nullopt; };
    Recorder recorder = value_of(Recorder::to_sink(full_disk, play.world));
    for (int tick = 0; tick < 200; ++tick) recorder.step(play.world);
    EXPECT_EQ(play.world.tick(), 200U);
    EXPECT_EQ(recorder.finish().value().cause, "full");
    EXPECT_EQ(writes, 2);

    Bytes bytes;
    Recorder misused = recorder_into(bytes, play.world);
    misused.before_step(play.world, {});
    misused.after_step(play.world);
    EXPECT_THAT(misused.error().value().cause, HasSubstr("must step exactly once"));
}

}  // namespace
}  // namespace lunge::test
