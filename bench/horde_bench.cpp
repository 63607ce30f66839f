// Times whole ticks of hordes of grunts, beside DetourCrowd. The runs take turns, a second of play at a time.

#include <chrono>
#include <cstdio>
#include <deque>
#include <functional>
#include <numeric>

#include "detour_crowd.hpp"
#include "host/threads.hpp"
#include "lunge/combat/projectiles.hpp"
#include "lunge/core/angle.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace lunge::bench {
namespace {

constexpr int tick_rate = 60;

struct Run {
    std::string name;
    std::function<void()> step;
    std::function<void()> check = [] {};
    std::vector<double> milliseconds{};

    void play_a_second(bool timed) {
        for (int tick = 0; tick < tick_rate; ++tick) {
            const auto began = std::chrono::steady_clock::now();
            step();
            if (timed)
                milliseconds.push_back(
                    std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count());
        }
        check();
    }

    [[nodiscard]] double mean() const {
        return std::reduce(milliseconds.begin(), milliseconds.end()) / static_cast<double>(milliseconds.size());
    }

    [[nodiscard]] double percentile(std::size_t which) {
        std::ranges::sort(milliseconds);
        return milliseconds[milliseconds.size() * which / 100];
    }
};

// They are an enemy's, so they are tested against every grunt that they pass and stopped by none.
void keep_flying(World& world, std::size_t count, Random& random, std::vector<Effect>& shots) {
    shots.clear();
    for (std::size_t live = world.rows<Projectiles>().size(); live < count; ++live) {
        const Projectile shot{{random.between(-95, 95), 1.2F, random.between(-95, 95)},
                              direction_of(random.between(0, 360)) * 20,
                              0,
                              0,
                              3,
                              {},
                              enemies};
        shots.emplace_back(Effect::Audience::systems, ActorId{}, ActorId{}, shot);
    }
    world.step({.effects = shots});
}

void print_memory() {
#ifdef __GLIBC__
    constexpr int grunts = 10'000;
    const auto in_use = [] { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); };
    const auto bytes_of = [&in_use](int count) {
        const double before = in_use();
        Horde horde({.grunts = count});
        for (int tick = 0; tick < tick_rate; ++tick) horde.step();
        return in_use() - before;
    };
    std::printf("Each of 10,000 grunts adds %.0f bytes to the heap.\n", (bytes_of(grunts) - bytes_of(1)) / grunts);
#endif
}

class Field {
public:
    explicit Field(std::string_view only) : only_(only) {}

    Run* add(Run run) { return run.name.starts_with(only_) ? &runs_.emplace_back(std::move(run)) : nullptr; }

    Run* add(const std::string& name, const HordePlan& plan, Executor* executor = nullptr, int seconds_before = 0) {
        if (!name.starts_with(only_)) return nullptr;
        Horde& horde = hordes_.emplace_back(plan);
        for (int tick = 0; tick < seconds_before * tick_rate; ++tick) horde.step(executor);
        return add({name, [&horde, executor] { horde.step(executor); }, [&horde] { horde.require_all_engaged(); }});
    }

    void play(int seconds) {
        for (int second = 0; second <= seconds; ++second) {
            for (Run& run : runs_) run.play_a_second(second > 0);
        }
        std::printf("%-44s %8s %8s %8s\n", "Milliseconds a tick", "mean", "median", "99th");
        for (Run& run : runs_)
            std::printf("%-44s %8.2f %8.2f %8.2f\n", run.name.c_str(), run.mean(), run.percentile(50),
                        run.percentile(99));
    }

private:
    std::string_view only_;
    std::deque<Horde> hordes_;
    std::deque<Run> runs_;
};

void compare(std::string_view only) {
    const std::unique_ptr<Executor> two = app::make_executor(2);
    Field field(only);
    const Horde start({});
    DetourHorde crowd(start.world());
    Horde bait({.grunts = 0});
    const Run* peer = field.add({"DetourCrowd, 1,000", [&] {
                                     bait.step();
                                     crowd.step(bait.world().actors().front().position());
                                 }});
    const Run* thousand = field.add("1,000", {});
    const Run* alone = field.add("10,000, one thread", {.grunts = 10'000});
    Run* shared = field.add("10,000, two threads", {.grunts = 10'000}, two.get());
    const Run* wide = field.add("wide: 10,000 at the density of 1,000", {.grunts = 10'000, .width = 630});
    const Run* pile =
        field.add("pile-up: 1,000 round a player who stands", {.player_speed = 0, .spread = 0.3F}, nullptr, 20);
    const Run* many = field.add("targets: 1,000 after 100 players", {.players = 100});
    Horde quiet({});
    Horde shot_at({});
    Random random;
    std::vector<Effect> shots;
    const Run* without = field.add({"shots: 1,000, with none", [&] { quiet.world().step(); }});
    const Run* with = field.add(
        {"shots: 1,000, with 10,000 in flight", [&] { keep_flying(shot_at.world(), 10'000, random, shots); }});
    field.play(10);
    if (!only.empty()) return;
    std::printf("\n1,000 grunts are %.1f times as fast as DetourCrowd, which leaves %d without a whole path.\n",
                peer->mean() / thousand->mean(), 1000 - crowd.count_with_a_whole_path());
    std::printf("10,000 on two threads take %.2f times its time; the 99th percentile is %.2f times the median.\n",
                shared->mean() / peer->mean(), shared->percentile(99) / shared->percentile(50));
    std::printf("Two threads are %.2f times as fast as one.\n", alone->mean() / shared->mean());
    std::printf(
        "Beside one of 1,000, a grunt costs %.2f times as much among 10,000, %.2f in a pile-up, and %.2f with 100 "
        "targets.\n",
        wide->mean() / thousand->mean() / 10, pile->mean() / thousand->mean(), many->mean() / thousand->mean());
    std::printf("10,000 projectiles add %.2f ms.\n", with->mean() - without->mean());
    print_memory();
}

}  // namespace
}  // namespace lunge::bench

// With an argument, it plays only the runs whose names begin so, as for a profiler.
int main(int argc, char** argv) try {
    lunge::bench::compare(argc > 1 ? argv[1] : "");
} catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
}
