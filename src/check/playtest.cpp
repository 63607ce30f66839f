#include "check/playtest.hpp"

#include "check/findings.hpp"
#include "lunge/core/number_text.hpp"
#include "lunge/core/text.hpp"

namespace lunge::inline check {

Result<std::unique_ptr<Playtest>> Playtest::of(Scene scene, const Rules& game, const Course::Terms& terms,
                                               const CheckOptions& options, Executor* executor) {
    if (scene.actors.empty() || !scene.actors.front().spawn.player)
        return Error{.cause = "it has no player to check it with", .file = scene.file};
    Result<Course> course = Course::of(scene, game, terms, executor);
    if (!course) return Error{course.error().cause, course.error().key, scene.file};
    auto playtest = std::make_unique<Playtest>(std::move(scene), game, *std::move(course));
    if (const std::optional<Error> error = playtest->search(options, executor))
        return Error{error->cause, error->key, playtest->scene.file};
    return playtest;
}

Playtest::Exit Playtest::exit_of(const World& world) const {
    Exit exit{next_scene(scene, world), {}};
    if (exit.next) exit.carry = carry_of(world);
    std::erase_if(exit.carry.variables, [this](const Keyed<double>& variable) {
        return std::ranges::count(course_.loot.flags, variable.key) > 0;
    });
    return exit;
}

// It is played again from the start, so a yes never rests on the search's own bookkeeping.
std::optional<Error> Playtest::add_exit(const Rules& rules, std::span<const Intent> intents) {
    WinningRun run{rules, course_.player, {}, {}};
    World world(rules, course_.seed, {&course_.player, 1});
    for (auto intent = intents.begin(); intent != intents.end() && world.outcome() != Outcome::won; ++intent) {
        play_intent(world, run.intents.emplace_back(*intent));
        run.path.push_back(world.actors().front().position());
    }
    if (world.outcome() != Outcome::won) return Error{"a winning run did not win again, so a part keeps hidden state"};
    Exit& exit = exits.emplace_back(exit_of(world));
    exit.run = std::move(run);
    std::size_t trigger = course_.loot.first_trigger;
    for (const auto& [owner, chance] : course_.loot.drops) {
        const Vec3 place = triggers_of(rules.systems())[trigger].place->center();
        if (!world.rows<Triggers>()[trigger++].happened || chance >= 1) continue;
        exit.luck.push_back({Problem::Type::luck, place,
                             "the win relies on a drop from " + owner + " at " + point_text(place, rules.is_2d()) +
                                 ", whose chance is " + number_text(chance),
                             owner});
    }
    return std::nullopt;
}

// At the fight that takes longest to come to. One that it cannot come to must be able to come to it.
std::optional<Error> Playtest::add_exit_at_fights(const RouteSearch& search, Executor* executor) {
    std::vector<Intent> longest(1);
    Vec3 end = course_.start().actors().front().position();
    bool meets_all = true;
    for (std::size_t index = 0; index < course_.fights.size(); ++index) {
        const Course::Fight& fight = course_.fights[index];
        if (const Archive::Id leg = search.leg_to_fight(index); leg != Archive::none) {
            if (std::vector<Intent> intents = search.intents_to(leg); intents.size() >= longest.size()) {
                longest = std::move(intents);
                end = fight.position;
            }
        } else if (Problem problem = no_route_to(fight.name, {&fight.position, 1}, report, game.is_2d());
                   report.reached.empty() || !can_come(game, fight.kind, fight.position, problem.position)) {
            report.problems.push_back(std::move(problem));
            meets_all = false;
        }
    }
    if (!meets_all) return std::nullopt;
    Setup setup = course_.setup;
    setup.level.zones.push_back(Course::Fight::goal_at(end, course_.after_fights));
    const Result<Rules> rules = Rules::build(std::move(setup), executor);
    if (!rules) return rules.error();
    longest.emplace_back();  // a zone notices a teleport in the next tick
    return add_exit(*rules, longest);
}

// Of goals that lead the same way, one is enough.
void Playtest::add_missed_goals(const RouteSearch& search) {
    std::map<std::string, std::vector<Vec3>> missed;
    for (const auto& [position, next] : course_.goals()) {
        if (std::ranges::count(search.wins(), next.id(), &RouteSearch::Win::way_on) > 0) continue;
        missed[next.empty() ? "the goal" : "the goal that leads to " + in_quotes(next.text())].push_back(position);
    }
    for (const auto& [wanted, places] : missed)
        report.problems.push_back(no_route_to(wanted, places, report, game.is_2d()));
}

std::optional<Error> Playtest::search(const CheckOptions& options, Executor* executor) {
    const bool has_goals = !course_.goals().empty();
    report.by_reach_alone = !course_.fights.empty();
    report.resolution = Archive::resolution(game);
    Sites sites(course_);
    RouteSearch search(course_, puzzle_, {course_.start(), sites},
                       {.budget = options.budget, .progress = options.progress}, executor);
    if (has_goals || report.by_reach_alone) search.find_route();
    search.find_the_rest();
    // With no route, every place is one that leads nowhere.
    const bool is_lost = has_goals && search.wins().empty();
    const std::vector<Archive::Id> pits = is_lost ? std::vector<Archive::Id>{} : search.find_pits();
    report.spent = search.seconds_spent();
    for (const Archive::Cell& cell : search.archive().cells) {
        if (cell.footing == Footing::ground || cell.footing == Footing::water || cell.footing == Footing::flight)
            report.reached.push_back(cell.position);
    }

    for (const RouteSearch::Win& win : search.wins()) {
        if (std::optional<Error> error = add_exit(course_.rules, search.intents_to(win.leg))) return error;
    }
    if (exits.empty() && report.by_reach_alone) {
        if (std::optional<Error> error = add_exit_at_fights(search, executor)) return error;
    } else if (exits.empty() && !has_goals) {
        report.problems.push_back(
            {Problem::Type::no_goal, course_.player.position, "there is no goal, and no fight to win"});
    }
    add_missed_goals(search);
    locksmith_.emplace(course_, puzzle_, search, std::move(sites), executor);
    locksmith_->add_shut_locks(search, options.budget, report);
    add_missed_zones(course_, search, report.problems);
    add_unsafe_checkpoints(course_, report.problems);
    add_pits(search.archive(), pits, game.is_2d(), report.problems);
    add_misplaced_actors(scene, game, report.problems);
    add_refuges(scene, game, search.archive(), report.problems);
    return std::nullopt;
}

void Playtest::add_ways_to_get_stuck(FunctionRef<bool(std::span<const Exit>)> leads_to_an_ending, double budget) {
    if (!locksmith_) return;
    const auto judge = [&](std::span<const World> worlds) {
        std::vector<Exit> found;
        for (const World& world : worlds) found.push_back(exit_of(world));
        return leads_to_an_ending(found);
    };
    locksmith_->add_ways_to_get_stuck(judge, budget, report);
    locksmith_.reset();
}

}  // namespace lunge::inline check
