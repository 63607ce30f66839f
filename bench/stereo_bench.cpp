// The CPU time and the draw calls of a whole frame in a headset, beside those of a flat one. The two take turns.
//
// A frame is all that the program does to show a game: painting, the HUD or the hands and panels, and drawing, with the
// headset's mirror. Its ticks are left out. Its time is the CPU time of the thread that draws.
//
// A software renderer does some of a graphics card's work on that thread too: it shades, clips and bins every vertex.
// So this asks Mesa to drop what it is given to draw, after its OpenGL layer has checked and prepared it. With
// --rasterize it does not, and the time of all other threads, which fill the pixels, is given apart.

#include <cstdio>
#include <cstdlib>
#include <ctime>

#include "host/data_files.hpp"
#include "support/draw_calls.hpp"
#include "support/showings.hpp"

namespace lunge::bench {
namespace {

constexpr app::Size eye_size{1080, 1200};
constexpr int headset_rate = 90;
constexpr int warming_frames = 90;  // in which shaders are compiled
constexpr int measured_frames = 360;

double milliseconds_of(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return 1e3 * static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_nsec);
}

// Sums, over frames.
struct FrameCost {
    double own_thread = 0;
    double other_threads = 0;
    double draws = 0;
    double others = 0;

    void add(test::FrontShowing& showing, bool low_quality) {
        const auto elsewhere = [] {
            return milliseconds_of(CLOCK_PROCESS_CPUTIME_ID) - milliseconds_of(CLOCK_THREAD_CPUTIME_ID);
        };
        other_threads -= elsewhere();
        own_thread -= milliseconds_of(CLOCK_THREAD_CPUTIME_ID);
        const test::DrawCalls calls = test::draw_calls_of([&] { showing.draw(low_quality); });
        glFlush();
        own_thread += milliseconds_of(CLOCK_THREAD_CPUTIME_ID);
        glFinish();
        other_threads += elsewhere();
        draws += calls.draws;
        others += calls.others;
    }
};

void compare(app::Window& window, const std::string& name, bool low_quality) {
    const app::Options program;
    test::TwinShowings twins(window, app::path_of(name, program), program.catalog);
    twins.worn.headset.size = eye_size;
    FrameCost flat;
    FrameCost worn;
    for (int frame = -warming_frames; frame < measured_frames; ++frame) {
        if (frame == 0) flat = worn = {};
        twins.advance(1.0 / headset_rate);
        // The one that follows the ticks finds the caches colder.
        if (frame % 2 == 0) flat.add(twins.flat, low_quality);
        worn.add(twins.worn.showing, low_quality);
        if (frame % 2 != 0) flat.add(twins.flat, low_quality);
    }
    const auto mean = [](double sum) { return sum / measured_frames; };
    std::printf("%-11s%-5s%8.3f%8.3f%7.2f%9.1f%8.1f%7.2f%9.1f%8.1f%9.1f%8.1f\n", name.c_str(),
                low_quality ? "low" : "high", mean(flat.own_thread), mean(worn.own_thread),
                worn.own_thread / flat.own_thread, mean(flat.draws), mean(worn.draws), worn.draws / flat.draws,
                mean(flat.others), mean(worn.others), mean(flat.other_threads), mean(worn.other_threads));
    std::fflush(stdout);
}

}  // namespace
}  // namespace lunge::bench

int main(int argc, char** argv) try {
    using namespace lunge;
    std::vector<std::string> games(argv + 1, argv + argc);
    const bool rasterizes = std::erase(games, "--rasterize") > 0;
    if (games.empty()) games = {"echo", "skyward", "foundry", "dojo", "horde", "playground"};
    if (!rasterizes) setenv("GALLIUM_NOOP", "1", 1);  // NOLINT(concurrency-mt-unsafe): there is no other thread yet
    app::Window window(app::Window::Use::picture);
    std::printf("Means for a frame on %s\n%-16s%23s%24s%17s%17s\n%-16s%8s%8s%7s%9s%8s%7s%9s%8s%9s%8s\n",
                reinterpret_cast<const char*>(glGetString(GL_RENDERER)), "", "CPU time, ms", "draw calls",
                "clears, copies", "other threads", "", "flat", "stereo", "ratio", "flat", "stereo", "ratio", "flat",
                "stereo", "flat", "stereo");
    for (const std::string& name : games) {
        for (const bool low_quality : {false, true}) {
            // High quality is too slow to play on a software renderer.
            if (low_quality || !rasterizes || !app::Screen::renders_in_software())
                bench::compare(window, name, low_quality);
        }
    }
} catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
}
