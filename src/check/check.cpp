#include "check/findings.hpp"

namespace lunge {
namespace {

constexpr std::string_view hidden_state = "a winning run did not win again, so a part keeps hidden state";

// It is played again from the start, so a yes never rests on the search's own bookkeeping.
std::optional<WinningRun> play_through(const Course& course, const Rules& rules, std::span<const Intent> intents) {
    WinningRun run{rules, course.player, {}, {}};
    World world(rules, course.seed, {&course.player, 1});
    for (const Intent& intent : intents) {
        const Control control{world.actors().front().id, run.intents.emplace_back(intent)};
        world.step({.controls = {&control, 1}});
        run.path.push_back(world.actors().front().position());
        if (world.outcome() == Outcome::won) return run;
    }
    return std::nullopt;
}

// To the fight that takes longest to come to. One that it cannot come to must be able to come to it.
Result<std::optional<WinningRun>> run_to_fights(const Course& course, const Rules& game, const RouteSearch& search,
                                                CheckReport& report, Executor* executor) {
    std::vector<Intent> longest(1);
    Vec3 end = course.start().actors().front().position();
    bool meets_all = true;
    for (std::size_t index = 0; index < course.fights.size(); ++index) {
        const Course::Fight& fight = course.fights[index];
        if (const Archive::Id leg = search.fight_legs()[index]; leg != Archive::none) {
            if (std::vector<Intent> intents = search.archive().intents_to(leg, course);
                intents.size() >= longest.size()) {
                longest = std::move(intents);
                end = fight.position;
            }
        } else if (Problem problem = no_route_to(fight.name, {&fight.position, 1}, report, game.is_2d());
                   report.reached.empty() || !can_come(game, fight.kind, fight.position, problem.position)) {
            report.problems.push_back(std::move(problem));
            meets_all = false;
        }
    }
    if (!meets_all) return std::optional<WinningRun>();
    Setup setup = course.setup;
    setup.level.zones.push_back({.bounds = Bounds{end, end}.grown(Course::Fight::near_enough)});
    const Result<Rules> rules = Rules::build(std::move(setup), executor);
    if (!rules) return rules.error();
    longest.emplace_back();  // a zone notices a teleport in the next tick
    std::optional<WinningRun> run = play_through(course, *rules, longest);
    if (!run) return Error{std::string(hidden_state)};
    return run;
}

}  // namespace

Result<CheckReport> check_level(const Scene& scene, const Rules& rules, const CheckOptions& options,
                                Executor* executor) {
    if (scene.actors.empty() || !scene.actors.front().spawn.player)
        return Error{.cause = "it has no player to check it with", .file = scene.file};
    if (!(options.budget > 0)) return Error{"it is not above 0", "budget"};
    const Result<Course> course = Course::of(scene, rules, executor);
    if (!course) return course.error();
    const std::vector<Vec3> goals = course->goals();
    const bool is_2d = rules.is_2d();
    CheckReport report;
    report.by_reach_alone = !course->fights.empty();
    report.resolution = Archive::resolution(rules);
    const bool has_aim = report.by_reach_alone || !goals.empty();

    RouteSearch search(*course, options, executor);
    if (has_aim) search.find_route();
    search.find_the_rest();
    // With no route, every place is one that leads nowhere.
    const bool is_lost = !goals.empty() && search.winning_leg() == Archive::none;
    const std::vector<Archive::Id> pits = is_lost ? std::vector<Archive::Id>{} : search.find_pits();
    report.spent = search.seconds_spent();
    for (const Archive::Cell& cell : search.archive().cells) {
        if (cell.standing) report.reached.push_back(cell.position);
    }

    if (search.winning_leg() != Archive::none) {
        report.run = play_through(*course, course->rules, search.archive().intents_to(search.winning_leg(), *course));
        if (!report.run) return Error{.cause = std::string(hidden_state), .file = scene.file};
    } else if (report.by_reach_alone) {
        Result<std::optional<WinningRun>> run = run_to_fights(*course, rules, search, report, executor);
        if (!run) return Error{run.error().cause, run.error().key, scene.file};
        report.run = *std::move(run);
    } else if (has_aim) {
        report.problems.push_back(no_route_to("the goal", goals, report, is_2d));
    } else {
        report.problems.push_back(
            {Problem::Type::no_goal, course->player.position, "there is no goal, and no fight to win"});
    }
    add_missed_zones(*course, search, report.problems);
    add_unsafe_checkpoints(*course, report.problems);
    add_pits(search.archive(), pits, is_2d, report.problems);
    add_misplaced_actors(scene, rules, report.problems);
    add_refuges(scene, rules, search.archive(), report.problems);
    return report;
}

}  // namespace lunge
