#include <gtest/gtest.h>

#include <cstdlib>

#include "lunge/logic/pickups.hpp"
#include "lunge/replay/rewind_buffer.hpp"
#include "support/fighters.hpp"

namespace {

std::size_t allocations = 0;

}  // namespace

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++allocations;
    return std::malloc(size == 0 ? 1 : size);
}
void* operator new(std::size_t size) {
    void* memory = operator new(size, std::nothrow);
    if (memory == nullptr) throw std::bad_alloc();
    return memory;
}
// Never inlined, or GCC sees new paired with free and warns.
[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

namespace lunge::test {
namespace {

TEST(Allocation, ASteadyTickItsSnapshotAndARewindBufferAllocateNothing) {
    std::string scene =
        every_status + ground + box({-4, 0, -5}, {4, 3, -4}) + box({6, 0, -2}, {9, 0.2F, 2}) +
        "travel = [0, 1, 0]\nspeed = 1\n" + "[[stairs]]\nmin = [-8, 0, 2]\nmax = [-4, 2, 6]\n" + scout +
        "health = { max = 1e9 }\ncrouch = {}\ndash = {}\nwall = {}\nledge = {}\ngrapple = {}\nteleport = {}\n";
    for (const float side : {-13.0F, 13.0F})
        scene += box({side, 0, -13}, {side, 30, 13}) + box({-13, 0, side}, {13, 30, side});
    for (int i = 0; i < 12; ++i) {
        const auto x = static_cast<float>(i - 6);
        scene +=
            actor("g" + std::to_string(i), "gunner", {x, 0, -10}) + "gun = { rate = 10 }\nhealth = { max = 1e9 }\n";
    }
    for (const float x : {-9.0F, -7.0F, 7.0F, 9.0F}) {
        scene += actor("f" + std::to_string(x), "grunt", {x, 5, 9}) + "fly = {}\nhealth = { max = 1e9 }\n";
        scene += actor("t" + std::to_string(x), "gunner", {x, 0, -8}) +
                 "cover = {}\nspread = {}\nbrain = { keep_distance = 5 }\nhealth = { max = 1e9 }\n";
    }
    for (const std::string kind : {"ninja", "warrior", "sawbot", "drone", "boss"})
        scene +=
            "[[spawner]]\nkind = '" + kind + "'\nat = [0, 0, 8]\nradius = 4\nmax_alive = 3\nhealth = { max = 10 }\n";
    for (const std::string team : {"red", "blue", "green"}) {
        scene += actor(team, "grunt", {-5, 0, 9}) + "team = '" + team + "'\nhealth = { max = 1e9, poise = 30 }\n" +
                 "brain = { defend = 0.7, parry = 0.5, attack_range = 6 }" + every_move;
    }
    for (const std::string name : {"guard", "mate", "the third"}) {
        scene += actor(name, "sawbot", {static_cast<float>(name.size()), 0, 11}) +
                 "team = 'watch'\nhealth = { max = 1e9 }\nalert = {}\nsight = { range = 3, lose_range = 3, notice_time "
                 "= 1 }\n";
    }
    Play play(scene + zone("volume", {-9, 0, -9}, {0, 2, 9}));
    Snapshot snapshot;
    RewindBuffer past(60);
    std::size_t events = 0;
    const auto run = [&] {
        for (int tick = 0; tick < 900; ++tick) {
            Control control{play.get().id, {.move = {0, 1}, .yaw = static_cast<float>(tick) / 2}};
            for (const Button button : {Button::jump, Button::attack, Button::pulse})
                control.intent.held.set(button, tick % 50 < 9);
            for (const Button button : {Button::crouch, Button::dash, Button::grab, Button::grapple, Button::teleport})
                control.intent.held.set(button, tick % (37 * static_cast<int>(button)) == 30);
            const ColliderChange door{.position = {12, 1, static_cast<float>(tick) / 300}};
            const std::array effects{
                Effect(control.actor, Modifier{"gust", "move.speed", 1, static_cast<float>(tick) / 900, 0.3F}),
                Effect({}, Pickup{.position = {0, 3, 0}, .lifetime = 2})};
            const Inputs inputs{.controls = {&control, 1},
                                .colliders = {&door, 1},
                                .effects = std::span(effects).first(tick % 40 == 0 ? 2 : 0)};
            past.remember(play.world, inputs);
            events += play.world.step(inputs).size();
            play.world.snapshot(snapshot);
        }
    };
    // Working memory grows to the most that any tick has needed, so the second run is the steady one.
    Snapshot start;
    play.world.snapshot(start);
    const std::size_t cold = allocations;
    run();
    const std::size_t warm = allocations;
    ASSERT_TRUE(play.world.restore(start));
    run();
    EXPECT_EQ(allocations, warm);
    EXPECT_GT(warm, cold) << "allocations are not being counted";
    EXPECT_GT(events, 1000U);
}

}  // namespace
}  // namespace lunge::test
