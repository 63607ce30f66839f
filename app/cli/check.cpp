#include <fmt/format.h>

#include <iostream>

#include "cli/commands.hpp"
#include "cli/report.hpp"
#include "cli/route_map.hpp"
#include "host/failure.hpp"
#include "host/outputs.hpp"
#include "host/progress_bar.hpp"
#include "host/scene_note.hpp"
#include "host/styles.hpp"
#include "host/threads.hpp"
#include "lunge/core/path_text.hpp"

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
    fail_on(write_whole_file(path_from(path), bytes));
}

std::string verdict_of(const CheckedScene& one) {
    if (!one.report.run) return "no route found";
    const std::string onward = one.report.next.empty() ? "" : ", and leads on to " + one.report.next;
    if (one.report.by_reach_alone)
        return fmt::format("every fight can be reached; a route to the farthest takes {:.0f} s{}", one.seconds(),
                           onward);
    return fmt::format("it can be won; the route that was found takes {:.0f} s{}", one.seconds(), onward);
}

std::string metres_or_more(float metres) {
    return fmt::format("{:.2f} m{}", metres, metres >= Reach::most ? " or more" : "");
}

void print_scene(const CheckedScene& one, const Reach* reach, double budget) {
    const SceneReport& report = one.report;
    const Vec3 cell = report.resolution;
    std::cout << one.name << (one.on_route ? "" : " (on another branch)") << ": " << verdict_of(one) << '\n'
              << fmt::format("search     {} places, in cells of {} x {}{} m, with the enemies left out\n",
                             report.reached.size(), cell.x, cell.y,
                             one.rules.is_2d() ? "" : fmt::format(" x {}", cell.z))
              << fmt::format("budget     {:.0f} of {:.0f} seconds of play\n", report.spent, budget);
    if (reach != nullptr) {
        std::cout << "player     clears a ledge of " << metres_or_more(reach->highest_ledge) << " and a gap of "
                  << metres_or_more(reach->widest_gap) << ", with no wall moves, hook or marker\n";
    }
    if (one.record) std::cout << "recording  " << *one.record << '\n';
    if (one.map) std::cout << "map        " << *one.map << '\n';
    for (const std::string& note : report.notes) std::cout << "note       " << note << '\n';
    std::cout << "problems   " << report.problems.size() << '\n';
    std::size_t number = 0;
    for (const Problem& problem : report.problems) std::cout << fmt::format("{:>5}. {}\n", ++number, problem.text);
}

void print_report(const CheckReport& report, std::span<const CheckedScene> scenes, const Reach& reach, double budget) {
    print_scene(scenes.front(), &reach, budget);
    if (scenes.size() == 1 && report.unreached.empty()) return;
    for (const CheckedScene& one : scenes.subspan(1)) {
        std::cout << '\n';
        print_scene(one, nullptr, budget);
    }
    std::cout << '\n';
    for (const std::string& file : report.unreached) std::cout << file << ": not checked, as no run came to it\n";
    std::cout << "the whole game: " << (report.completable ? "it can be won" : "no route found") << '\n';
}

// The second scene's "run.rec" is "run.2.rec".
std::optional<std::string> numbered(const std::optional<std::string>& file, std::size_t number) {
    std::error_code missing;
    if (!file || number == 1 || std::filesystem::is_other(path_from(*file), missing)) return file;
    std::filesystem::path path = path_from(*file);
    return path.replace_extension(fmt::format(".{}{}", number, path.extension().string())).string();
}

std::vector<CheckedScene> scenes_of(const CheckCommand& options, const Game& game, const CheckReport& report) {
    std::vector<CheckedScene> scenes{{options.what, game.scene, game.rules, report}};
    for (const LaterScene& later : report.later)
        scenes.push_back({later.scene.file, later.scene, later.rules, later, later.on_route});
    for (std::size_t index = 0; index < scenes.size(); ++index) {
        if (scenes[index].report.run) scenes[index].record = numbered(options.record, index + 1);
        scenes[index].map = numbered(options.map, index + 1);
    }
    return scenes;
}

void write_files(std::span<const CheckedScene> scenes) {
    // Which files there would be, and which the game is made from, was not known before the search.
    for (const CheckedScene& source : scenes.size() > 1 ? scenes : std::span<const CheckedScene>{}) {
        if (!source.record && !source.map) continue;
        const Game game{source.scene, source.rules};
        for (const CheckedScene& one : scenes) {
            check_output(one.record, game);
            check_output(one.map, game);
        }
    }
    for (const CheckedScene& one : scenes) {
        if (one.record) write_run(*one.record, one.scene, *one.report.run);
        if (!one.map) continue;
        fail_on(write_whole_file(path_from(*one.map),
                                 route_map(one.scene, one.rules, one.report, one.name + ": " + verdict_of(one))));
    }
}

void print_later_warnings(const Game& game, const CheckReport& report) {
    std::set<std::string> told;
    for (const Error& warning : game.scene.warnings) told.insert(warning.message());
    for (const LaterScene& later : report.later) {
        std::vector<Error> warnings = later.scene.warnings;
        std::erase_if(warnings, [&told](const Error& warning) { return !told.insert(warning.message()).second; });
        print_first_warnings(warnings);
    }
}

void fail_unless_sound(const CheckReport& report, std::span<const CheckedScene> scenes, bool strict) {
    if (!report.completable) {
        const auto lost = std::ranges::find_if(scenes, [](const CheckedScene& one) { return !one.report.run; });
        const CheckedScene& blamed = lost != scenes.end() ? *lost : scenes.front();
        if (std::ranges::count(blamed.report.problems, Problem::Type::no_goal, &Problem::type) > 0)
            throw FailedCheck(blamed.scene.file + ": there is no goal to find a route to");
        throw FailedCheck(blamed.scene.file + ": no route found, which is no proof that there is none");
    }
    for (const CheckedScene& one : scenes) {
        if (strict && !one.report.problems.empty()) throw FailedCheck(one.scene.file + ": it has problems");
    }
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
    const auto load = [&](const std::filesystem::path& path) {
        return load_styled_scene(path, program.catalog, executor.get());
    };
    const CheckReport report =
        value_or_fail(check_level(game.scene, game.rules, {options.budget, show, load}, executor.get()));
    const KindId kind = game.scene.start(game.rules).actors().front().kind;
    const Reach reach = value_or_fail(measure_reach(game.rules, kind, executor.get()));
    bar.clear();

    const std::vector<CheckedScene> scenes = scenes_of(options, game, report);
    print_later_warnings(game, report);
    write_files(scenes);
    if (options.json) {
        std::cout << check_line(report, scenes, reach, options.budget);
    } else {
        print_report(report, scenes, reach, options.budget);
    }
    fail_unless_sound(report, scenes, options.strict);
}

}  // namespace lunge::app
