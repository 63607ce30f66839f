#include "lunge/replay/difference.hpp"
#include "lunge/replay/recorder.hpp"
#include "lunge/replay/replay.hpp"
#include "lunge/replay/rewind_buffer.hpp"
#include "lunge/replay/save.hpp"
#include "support/draw.hpp"
#include "support/room_play.hpp"

namespace lunge::test {
namespace {

// A closed room at an angle, with a step, a low roof and a turntable, and a foe outside it that nothing may hurt.
Scene cluttered_room(int tick_rate) {
    const auto turned_box = [](Vec3 min, Vec3 max) { return box(min, max) + "yaw = 4\n"; };
    return value_of(scene_from(
        at_rate(tick_rate) + ground + turned_box({-4, 0, -3.02F}, {4, 4, -3}) + turned_box({-4, 0, 3}, {4, 4, 3.02F}) +
        turned_box({-3.02F, 0, -4}, {-3, 4, 4}) + turned_box({3, 0, -4}, {3.02F, 4, 4}) +
        box({-5, 4, -5}, {5, 4.1F, 5}) + box({1, 0, -3}, {3, 0.23F, 0}) + box({-3, 1.3F, 1}, {-1, 1.4F, 3}) +
        box({-2, 0, -2}, {-0.7F, 0.1F, -0.7F}) + "spin = 40\n" + hero("explorer") +
        "health = { max = 1e6 }\nvr = { throw_scale = 2 }\nblade = { length = 1.6 }\ngun = {}\n" +
        actor("ninja", "ninja", {2, 0, 2}) + "health = { max = 1e6 }\nbrain = { links = false }\n" +
        straw_man("outside", {0, 0, -3.6F})));
}

// A player who lurches about the room, flails with both arms, and presses everything.
void flail(RoomPlay& play, Random& random) {
    const auto any_vector = [&](float size) {
        Vec3 vector;
        for (float* axis : {&vector.x, &vector.y, &vector.z}) *axis = random.between(-size, size);
        return vector;
    };
    const Vec3 from = play.head.position;
    const Vec3 to = flat(from + any_vector(1.2F)) + up(random.between(0.7F, 1.9F));
    const Vec3 axis = normalized(any_vector(1), up());
    const Vec3 reach = any_vector(0.6F);
    const Vec3 stick = any_vector(1);
    play.intent.move = {stick.x, stick.y};
    play.intent.held.bits = random.below(1U << 12U) & random.below(1U << 12U);
    play.vr.turn(random.between(-90, 90));
    if (random.below(4) == 0) play.vr.blink(any_vector(4));
    play.pass(0.25, [&](float share) {
        play.head = {from + (to - from) * share, Rotation::about(axis, 40 * share)};
        play.hands.left = RoomHand{{play.head.position - reach * share, Rotation::about(axis, -90 * share)}};
        play.hands.right = RoomHand{{play.head.position + reach * (2 * share - 1), Rotation::about(axis, 220 * share)}};
    });
    play.vr.let_go(both_hands[random.below(2)], random.below(2) == 0 ? Button::fire : Button::teleport);
}

class VrProperty : public testing::TestWithParam<int> {
public:
    const RoomPlay first{cluttered_room(GetParam())};
};
INSTANTIATE_TEST_SUITE_P(Rate, VrProperty, testing::Values(20, 60, 240));

TEST_P(VrProperty, NothingThatAPlayerDoesReachesOrShowsTheOtherSideOfAWall) {
    int blinded = 0;
    std::size_t cuts = 0;
    EXPECT_PROPERTY([&] {
        RoomPlay play = first;
        Random random{static_cast<std::uint64_t>(draw_int(0, 1'000'000))};
        const auto is_inside = [&](Vec3 point) {
            const Vec3 local = turned(point, -4);
            return std::abs(local.x) < 3.03F && std::abs(local.z) < 3.03F && point.y < 4;
        };
        play.after_frame = [&] {
            RC_ASSERT(is_inside(play.at()));
            RC_ASSERT(is_inside(play.vr.room(play.world, play.get(), 1) * play.head.position) || play.fade() == 1);
            blinded += play.fade() == 1 ? 1 : 0;
        };
        for (int moves = 0; moves < 24; ++moves) flail(play, random);
        RC_ASSERT(play.health("outside") == 1000);
        RC_ASSERT(play.happened(events::effect_refused).empty());
        cuts += play.happened(events::damaged, "ninja").size();
    });
    EXPECT_GT(blinded, 0);
    EXPECT_GT(cuts, 0U);
}

TEST_P(VrProperty, PosesRewindReplayAndSaveLikeAnyOtherInput) {
    EXPECT_PROPERTY([&] {
        RoomPlay play = first;
        Random random{static_cast<std::uint64_t>(draw_int(0, 1'000'000))};
        World twin = play.world;
        std::vector<std::byte> file;
        Recorder recorder = value_of(Recorder::to_sink(
            [&file](std::span<const std::byte> bytes) {
                file.insert(file.end(), bytes.begin(), bytes.end());
                return std::optional<Error>{};
            },
            twin));
        RewindBuffer past(1000, 16);
        std::vector<std::uint64_t> hashes;
        play.before_tick = [&](std::span<const Effect> poses) {
            const Control control{play.get().id, play.intent};
            const Inputs inputs{.controls = {&control, 1}, .effects = poses};
            hashes.push_back(play.world.hash());
            past.remember(twin, inputs);
            recorder.before_step(twin, inputs);
            RC_ASSERT(!step_twice(twin, inputs));
            recorder.after_step(twin);
        };
        for (int moves = 0; moves < 5; ++moves) flail(play, random);

        RC_ASSERT(!recorder.finish());
        Replay replay = value_of(Replay::from_bytes(file, standard_catalog()));
        while (!replay.done()) value_of(replay.step());
        RC_ASSERT(!replay.difference() && replay.world().hash() == play.world.hash());

        const std::uint32_t tick = random.below(static_cast<std::uint32_t>(hashes.size()));
        RC_ASSERT(past.seek(twin, tick) && twin.hash() == hashes[tick]);
        World loaded = first.world;
        value_of(load_from_bytes(loaded, value_of(save_to_bytes(twin))));
        RC_ASSERT(loaded.hash() == hashes[tick]);
    });
}

TEST(VrRewind, GoingBackLeavesTheHeadOverTheBodyWhereverThePlayerNowStands) {
    RoomPlay play(ground + hero("explorer") + "vr = {}\n");
    play.pass(0.1);
    Snapshot before;
    play.world.snapshot(before);
    play.walk({1.7F, 0, -1.1F});
    play.pass(0.1);
    play.world.restore(before);
    play.pass(0.1);
    EXPECT_LT(length(play.at()), 0.01);
    EXPECT_LT(length(flat(play.eye())), 0.01);
}

}  // namespace
}  // namespace lunge::test
