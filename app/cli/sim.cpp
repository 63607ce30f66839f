#include <chrono>
#include <iostream>

#include "cli/commands.hpp"
#include "cli/report.hpp"
#include "host/output_file.hpp"
#include "host/threads.hpp"

namespace lunge::app {

void sim(const SimOptions& options) {
    Game game = Game::load(options.what);
    if (options.seed) game.scene.seed = *options.seed;
    const std::unique_ptr<Executor> executor = options.threads > 1 ? make_executor(options.threads) : nullptr;
    std::optional<OutputFile> trace;
    if (options.trace) trace.emplace(*options.trace);

    Session session(game);
    std::chrono::duration<double> stepping{};
    for (std::uint64_t left = ticks_in(options.seconds, game.rules); left > 0; --left) {
        const auto before = std::chrono::steady_clock::now();
        const std::span<const Event> events = session.step(nullptr, executor.get());
        stepping += std::chrono::steady_clock::now() - before;
        if (trace) trace->write(trace_line(session, events));
    }
    if (trace) trace->commit();
    std::cout << run_summary(session.world(), stepping.count());
}

}  // namespace lunge::app
