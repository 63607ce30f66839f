#include <chrono>

#include "cli/commands.hpp"
#include "host/data_files.hpp"
#include "host/interrupt.hpp"
#include "shell/shell.hpp"
#include "sound/speaker.hpp"
#include "xr/open_headset.hpp"

namespace lunge::app {
namespace {

// The program's one loop, and all its waiting but a headset's.
void run_frames(Window& window, Headset* headset, const Options& program, std::unique_ptr<Loading> first,
                const std::optional<std::string>& record) {
    using Clock = std::chrono::steady_clock;
    constexpr std::uint64_t shortest_frame = 3;  // milliseconds, for a driver that does not wait for the display
    const InterruptHold hold;                    // Ctrl-C closes the window, so that a recording is finished
    Mixer mixer;
    const Speaker speaker(mixer);
    Shell shell(window, mixer, program, std::make_shared<Profile>(settings_folder()), std::move(first), record,
                headset);
    for (Clock::time_point last = Clock::now();;) {
        const Clock::time_point now = Clock::now();
        const std::uint64_t soonest_end = SDL_GetTicks64() + shortest_frame;
        if (!shell.frame(std::chrono::duration<double>(now - std::exchange(last, now)).count())) return;
        window.present();
        if (const std::uint64_t end = SDL_GetTicks64(); end < soonest_end)
            SDL_Delay(static_cast<Uint32>(soonest_end - end));
    }
}

void run_on_desktop(const Options& program, std::unique_ptr<Loading> first, const PlayOptions& options) {
    constexpr double for_a_quick_mistake = 0.3;  // seconds; one that is found by then needs no window
    if (first) first->wait(for_a_quick_mistake);
    if (!options.vr) {
        Window window(Window::Use::play);
        return run_frames(window, nullptr, program, std::move(first), options.record);
    }

    const xr::Equipment equipment = xr::open_headset();
    equipment.window->show();
    run_frames(*equipment.window, equipment.headset.get(), program, std::move(first), options.record);
    if (const std::optional<std::string> loss = equipment.headset->loss()) {
        throw Failure("the OpenXR runtime or its headset was lost (" + *loss + ")" +
                      (options.record ? ". All that was played is recorded" : ""));
    }
}

}  // namespace

void play(const PlayOptions& options, const Options& program) {
    const Medium medium = options.vr ? Medium::headset : Medium::screen;
    run_on_desktop(program, std::make_unique<Loading>(path_of(options.what, program), program, options.record, medium),
                   options);
}

void watch(const ReplayOptions& options, const Options& program) {
    const Playback playback{.from = options.from, .with_art = true};
    run_on_desktop(program, std::make_unique<Loading>(path_from(options.file), program, playback), {});
}

void choose_and_play(const PlayOptions& options, const Options& program) {
    run_on_desktop(program, nullptr, options);
}

}  // namespace lunge::app
