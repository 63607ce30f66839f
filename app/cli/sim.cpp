// The two commands that run a world with no window.

#include <fmt/format.h>

#include <iostream>

#include "cli/commands.hpp"
#include "cli/report.hpp"
#include "host/failure.hpp"
#include "host/interrupt.hpp"
#include "host/outputs.hpp"
#include "host/threads.hpp"
#include "inspect/history.hpp"
#include "lunge/core/path_text.hpp"
#include "lunge/replay/output_file.hpp"
#include "lunge/replay/save.hpp"

namespace lunge::app {
namespace {

class UnseenRun {
public:
    UnseenRun(Session& session, int threads, const std::optional<std::string>& trace)
        : session_(session), executor_(threads > 1 ? make_executor(threads) : nullptr) {
        if (trace) trace_ = value_or_fail(OutputFile::open(path_from(*trace)));
    }

    void step(Session::StepOptions options) {
        if (is_interrupted()) throw Failure("it was interrupted");
        options.executor = executor_.get();
        const std::span<const Event> events = session_.step(options);
        if (!trace_) return;
        const std::string line = trace_line(session_, events);
        fail_on(trace_->write(std::as_bytes(std::span(line))));
    }

    void finish(bool with_summary = true) {
        if (trace_) fail_on(trace_->commit());
        if (with_summary) std::cout << run_summary(session_.world(), session_.step_seconds());
        if (const std::optional<std::string> difference = session_.difference()) throw FailedCheck(*difference);
    }

private:
    InterruptHold hold_;  ///< First, so that drafts are gone before a signal ends the program.
    Session& session_;
    std::unique_ptr<Executor> executor_;
    std::optional<OutputFile> trace_;
};

void explain(Session& session, UnseenRun& run, const std::string& name) {
    bool was_there = false;
    History history;
    while (!session.has_ended()) {
        const std::span<const Actor> actors = session.world().actors();
        const auto actor =
            std::ranges::find_if(actors, [&](const Actor& one) { return one.id && session.name_of(one.id) == name; });
        was_there = was_there || actor != actors.end();
        const ActorId id = actor != actors.end() ? actor->id : ActorId{};
        session.watch(id);
        run.step({});
        for (const History::Entry& entry : history.add(session.world(), id, session.game().names))
            std::cout << fmt::format("{:8.2f} s  {:<9} {}\n",
                                     static_cast<double>(entry.tick) / session.world().rules().tick_rate(), entry.about,
                                     entry.text);
        history.forget_before(session.world().tick());
    }
    if (was_there) return run.finish(false);
    constexpr std::size_t most_named = 12;
    std::vector<std::string> names;
    for (const Actor& actor : session.world().actors()) {
        if (actor.id && names.size() < most_named) names.push_back(session.name_of(actor.id));
    }
    throw Failure(fmt::format("{}: no actor is named '{}'; some that are there: {}", session.game().scene.file, name,
                              fmt::join(names, ", ")));
}

}  // namespace

void sim(const SimOptions& options, const Options& program) {
    Game game = Game::load(options.what, program);
    if (options.seed) game.scene.seed = *options.seed;
    Session session(game);
    if (options.load) session.load(path_from(*options.load));

    for (const std::optional<std::string>& output : {options.trace, options.save, options.record})
        check_output(output, game);
    UnseenRun run(session, options.threads, options.trace);
    std::optional<Recorder> recorder;
    if (options.record) recorder = start_recording(path_from(*options.record), session);

    try {
        for (std::uint64_t left = ticks_in(options.seconds, game.rules); left > 0 && !session.difference(); --left)
            run.step({.recorder = recorder ? &*recorder : nullptr, .twice = options.step_twice});
    } catch (const Failure&) {
        if (recorder) recorder->abandon();
        throw;
    }
    if (recorder) fail_on(recorder->finish());
    if (options.save)
        fail_on(write_whole_file(path_from(*options.save), value_or_fail(save_to_bytes(session.world()))));
    run.finish();
}

void replay(const ReplayOptions& options, const Options& program) {
    const Game game = Game::of_recording(path_from(options.file), program, {.from = options.from});
    check_output(options.trace, game);
    Session session(game);
    UnseenRun run(session, options.threads, options.trace);
    if (options.explain) return explain(session, run, *options.explain);
    while (!session.has_ended()) run.step({});
    run.finish();
}

}  // namespace lunge::app
