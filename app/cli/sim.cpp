// The two commands that run a world with no window.

#include <iostream>

#include "cli/commands.hpp"
#include "cli/report.hpp"
#include "host/failure.hpp"
#include "host/threads.hpp"
#include "lunge/replay/output_file.hpp"
#include "lunge/replay/save.hpp"

namespace lunge::app {
namespace {

class UnseenRun {
public:
    UnseenRun(Session& session, int threads, const std::optional<std::string>& trace)
        : session_(session), executor_(threads > 1 ? make_executor(threads) : nullptr), trace_(open_if_named(trace)) {}

    void step(Session::StepOptions options) {
        options.executor = executor_.get();
        const std::span<const Event> events = session_.step(options);
        if (!trace_) return;
        const std::string line = trace_line(session_, events);
        fail_on(trace_->write(std::as_bytes(std::span(line))));
    }

    void finish() {
        if (trace_) fail_on(trace_->commit());
        std::cout << run_summary(session_.world(), session_.step_seconds());
        if (const std::optional<std::string> difference = session_.difference()) throw FailedCheck(*difference);
    }

private:
    Session& session_;
    std::unique_ptr<Executor> executor_;
    std::optional<OutputFile> trace_;
};

}  // namespace

void sim(const SimOptions& options, const Options& program) {
    Game game = Game::load(options.what, program);
    if (options.seed) game.scene.seed = *options.seed;
    Session session(game);
    if (options.load) session.load(*options.load);

    // Every file is opened first, so that a bad path does not waste a long run.
    UnseenRun run(session, options.threads, options.trace);
    std::optional<OutputFile> save = open_if_named(options.save);
    std::optional<Recorder> recorder;
    if (options.record) recorder = start_recording(*options.record, session);

    for (std::uint64_t left = ticks_in(options.seconds, game.rules); left > 0 && !session.difference(); --left) {
        run.step({.recorder = recorder ? &*recorder : nullptr, .twice = options.step_twice});
    }
    if (recorder) fail_on(recorder->finish());
    if (save) {
        fail_on(save->write(value_or_fail(save_to_bytes(session.world()))));
        fail_on(save->commit());
    }
    run.finish();
}

void replay(const ReplayOptions& options, const Options& program) {
    const Game game = Game::of_recording(options.file, program);
    Session session(game);
    UnseenRun run(session, options.threads, options.trace);
    while (!session.replay()->done() && !session.difference()) run.step({});
    run.finish();
}

}  // namespace lunge::app
