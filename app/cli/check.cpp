#include <fmt/format.h>

#include <iostream>

#include "cli/commands.hpp"
#include "cli/report.hpp"
#include "cli/route_map.hpp"
#include "host/failure.hpp"
#include "host/outputs.hpp"
#include "host/progress_bar.hpp"
#include "host/scene_note.hpp"
#include "host/threads.hpp"

namespace lunge::app {
namespace {

void write_run(const std::string& path, const Scene& game, const WinningRun& run) {
    Scene scene = game;
    scene.actors.resize(1);
    const std::string note = note_of(scene, "Found by `lunge check`, with the enemies left out.");
    World world(run.rules, scene.seed, {&run.player, 1});
    std::vector<std::byte> bytes;
    const auto sink = [&bytes](std::span<const std::byte> more) {
        bytes.insert(bytes.end(), more.begin(), more.end());
        return std::optional<Error>();
    };
    Recorder recorder = value_or_fail(Recorder::to_sink(sink, world, note));
    for (const Intent& intent : run.intents) {
        const Control control{world.actors().front().id, intent};
        recorder.step(world, {.controls = {&control, 1}});
    }
    fail_on(recorder.finish());
    fail_on(write_whole_file(path, bytes));
}

std::string verdict_of(const CheckReport& report) {
    if (!report.run) return "no route found";
    const double seconds = static_cast<double>(report.run->intents.size()) / report.run->rules.tick_rate();
    if (report.by_reach_alone)
        return fmt::format("every fight can be reached; a route to the farthest takes {:.0f} s", seconds);
    return fmt::format("it can be won; the route that was found takes {:.0f} s", seconds);
}

std::string metres_or_more(float metres) {
    return fmt::format("{:.2f} m{}", metres, metres >= Reach::most ? " or more" : "");
}

void print_report(const CheckCommand& options, const CheckReport& report, const Reach& reach, bool is_2d) {
    const Vec3 cell = report.resolution;
    std::cout << options.what << ": " << verdict_of(report) << '\n'
              << fmt::format("search     {} places, in cells of {} x {}{} m, with the enemies left out\n",
                             report.reached.size(), cell.x, cell.y, is_2d ? "" : fmt::format(" x {}", cell.z))
              << fmt::format("budget     {:.0f} of {:.0f} seconds of play\n", report.spent, options.budget)
              << "player     clears a ledge of " << metres_or_more(reach.highest_ledge) << " and a gap of "
              << metres_or_more(reach.widest_gap) << ", with no wall moves, hook or marker\n"
              << "problems   " << report.problems.size() << '\n';
    std::size_t number = 0;
    for (const Problem& problem : report.problems) std::cout << fmt::format("{:>5}. {}\n", ++number, problem.text);
}

}  // namespace

void check(const CheckCommand& options, const Options& program) {
    const Game game = Game::load(options.what, program);
    check_output(options.record, game);
    check_output(options.map, game);
    const std::unique_ptr<Executor> executor = make_executor(options.threads);
    ProgressBar bar;
    const auto show = [&bar](float share, std::size_t places) {
        bar.show("Searching", share, fmt::format("{} places", places));
    };
    const CheckReport report =
        value_or_fail(check_level(game.scene, game.rules, {options.budget, show}, executor.get()));
    const KindId kind = game.scene.start(game.rules).actors().front().kind;
    const Reach reach = value_or_fail(measure_reach(game.rules, kind, executor.get()));
    bar.clear();

    if (options.record && report.run) write_run(*options.record, game.scene, *report.run);
    if (options.map)
        fail_on(write_whole_file(*options.map, route_map(game, report, options.what + ": " + verdict_of(report))));
    if (options.json) {
        std::cout << check_line(report, reach, options.budget, game.rules);
    } else {
        print_report(options, report, reach, game.rules.is_2d());
    }
    const bool has_no_goal = std::ranges::count(report.problems, Problem::Type::no_goal, &Problem::type) > 0;
    if (has_no_goal) throw FailedCheck(game.scene.file + ": there is no goal to find a route to");
    if (!report.run) throw FailedCheck(game.scene.file + ": no route found, which is no proof that there is none");
    if (options.strict && !report.problems.empty()) throw FailedCheck(game.scene.file + ": it has problems");
}

}  // namespace lunge::app
