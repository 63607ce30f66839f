// The check of a whole game: each scene is played with the best that the one before it can carry in.

#include <numeric>

#include "check/playtest.hpp"
#include "check/storyline.hpp"

namespace lunge {
namespace {

using Exit = Playtest::Exit;

// A scene that has been played.
struct Sitting {
    std::size_t chapter = 0;
    Haul haul;  ///< That it began with.
    std::unique_ptr<Playtest> test;
};

// The scenes that some exits lead to, and those that follow from them.
struct Tour {
    static constexpr std::size_t outset = SIZE_MAX;

    struct Step {
        std::size_t from = outset;  ///< A place in `steps`.
        const Exit* exit = nullptr;
        const Sitting* sitting = nullptr;
    };

    std::vector<Step> steps{};
    std::optional<Step> ending{};
    bool is_cut_short = false;
};

// What one play of a scene misses is no problem if another play of it gets there.
bool is_a_miss(Problem::Type type) {
    using Type = Problem::Type;
    return type == Type::no_route || type == Type::lock || type == Type::pickup || type == Type::checkpoint;
}

bool is_listed(const Problem& problem, std::span<const Problem> problems) {
    return std::ranges::any_of(problems, [&](const Problem& other) {
        return other.type == problem.type &&
               (problem.subject.empty() ? other.position == problem.position : other.subject == problem.subject);
    });
}

class GameCheck {
public:
    GameCheck(const Storyline& story, bool lucky, const CheckOptions& options, Executor* executor)
        : story_(story), lucky_(lucky), options_(options), executor_(executor) {}

    void play(const Rules& first_rules) {
        const Storyline::Chapter& first = story_.chapters.front();
        const Haul haul = haul_of(carry_of(first.scene.start(first_rules)), first.needs);
        const Sitting* sitting = sit(0, haul, first.scene, first_rules);
        if (sitting == nullptr) return;
        tour_.steps.push_back({.sitting = sitting});
        go_on(tour_, sitting->test->exits, false);
        choose_route();
    }

    void add_ways_to_get_stuck() {
        const auto leads_to_an_ending = [this](std::span<const Exit> exits) {
            Tour tour;
            if (tour_.ending) go_on(tour, exits, true);
            return !tour_.ending || tour.ending || tour.is_cut_short;
        };
        for (const Tour::Step& step : tour_.steps)
            step.sitting->test->add_ways_to_get_stuck(leads_to_an_ending, options_.budget);
    }

    [[nodiscard]] bool is_completable() const {
        const auto is_won = [this](const Tour::Step& step) {
            return std::ranges::any_of(plays_of(step.sitting->chapter),
                                       [](auto* test) { return !test->exits.empty(); });
        };
        return tour_.ending || (story_.is_endless() && std::ranges::all_of(tour_.steps, is_won));
    }

    [[nodiscard]] bool needs_luck() const {
        return std::ranges::any_of(route_,
                                   [](const Leg& leg) { return leg.exit != nullptr && !leg.exit->luck.empty(); });
    }

    /// The runs are its own, and the problems are the judge's.
    [[nodiscard]] CheckReport report(const GameCheck& judge) const {
        CheckReport whole;
        whole.completable = is_completable();
        std::set<std::size_t> told;
        const auto tell = [&](const GameCheck& owner, const Leg& leg, bool on_route) {
            SceneReport one = owner.report_of(leg, on_route);
            if (told.insert(leg.sitting->chapter).second) judge.add_problems(leg.sitting->chapter, one);
            if (&leg == route_.data()) {
                static_cast<SceneReport&>(whole) = std::move(one);
            } else {
                whole.later.push_back({std::move(one), leg.sitting->test->scene, leg.sitting->test->game, on_route});
            }
        };
        for (const Leg& leg : route_) tell(*this, leg, true);
        for (std::size_t chapter = 0; chapter < story_.chapters.size(); ++chapter) {
            if (told.contains(chapter)) continue;
            if (const Sitting* best = judge.best_sitting(chapter)) {
                tell(judge, leg_from(*best), false);
            } else {
                whole.unreached.push_back(story_.chapters[chapter].scene.file);
            }
        }
        if (tour_.is_cut_short) whole.notes.emplace_back("there are more orders to play the scenes in than were tried");
        return whole;
    }

    std::optional<Error> error;

private:
    // A scene, and how it is left.
    struct Leg {
        const Sitting* sitting = nullptr;
        const Exit* exit = nullptr;
    };

    static Leg leg_from(const Sitting& sitting) {
        return {&sitting, sitting.test->exits.empty() ? nullptr : sitting.test->exits.data()};
    }

    const Sitting* sit(std::size_t chapter, Haul haul, Scene scene, const Rules& rules) {
        Result<std::unique_ptr<Playtest>> test =
            Playtest::of(std::move(scene), rules, {story_.chapters[chapter].wishes, lucky_}, options_, executor_);
        if (!test) error = test.error();
        return test ? &sittings_.emplace_back(Sitting{chapter, std::move(haul), *std::move(test)}) : nullptr;
    }

    // It is null after an error, or when too many have been played.
    const Sitting* sitting_for(std::size_t chapter, const Haul& haul, const Carry& carry) {
        constexpr std::size_t most_for_each_scene = 16;
        for (const Sitting& known : sittings_) {
            if (known.chapter == chapter && known.haul == haul) return &known;
        }
        if (error || sittings_.size() >= most_for_each_scene * story_.chapters.size()) return nullptr;
        Scene scene = story_.chapters[chapter].scene;
        carry_into(carry, scene);
        const Result<Rules> rules = Rules::build(scene.setup, executor_);
        if (!rules) error = Error{rules.error().cause, rules.error().key, scene.file};
        return rules ? sit(chapter, haul, std::move(scene), *rules) : nullptr;
    }

    // Depth first, and of several exits first those to a new scene, and then those that carry most.
    void go_on(Tour& tour, std::span<const Exit> first_exits, bool stops_at_an_ending) {
        std::vector<Tour::Step> open;
        const auto add_exits = [&](std::span<const Exit> exits) {
            const auto first = static_cast<std::ptrdiff_t>(open.size());
            for (const Exit& exit : exits) open.push_back({tour.steps.size() - 1, &exit});
            std::stable_sort(open.begin() + first, open.end(), [&](const Tour::Step& one, const Tour::Step& other) {
                return promise_of(*one.exit, tour) < promise_of(*other.exit, tour);
            });
        };
        for (add_exits(first_exits); !open.empty() && !(stops_at_an_ending && tour.ending);) {
            Tour::Step step = open.back();
            open.pop_back();
            if (!step.exit->next && !tour.ending) tour.ending = step;
            if (!step.exit->next) continue;
            const std::size_t chapter = story_.find(*step.exit->next);
            const std::vector<Need>& needs = story_.chapters[chapter].needs;
            const Haul haul = haul_of(step.exit->carry, needs);
            const auto is_as_good = [&](const Tour::Step& taken) {
                return taken.sitting->chapter == chapter && covers(taken.sitting->haul, haul, needs);
            };
            if (std::ranges::any_of(tour.steps, is_as_good)) continue;
            step.sitting = sitting_for(chapter, haul, step.exit->carry);
            tour.is_cut_short = tour.is_cut_short || step.sitting == nullptr;
            if (step.sitting != nullptr) add_exits(tour.steps.emplace_back(step).sitting->test->exits);
        }
    }

    [[nodiscard]] std::pair<int, double> promise_of(const Exit& exit, const Tour& tour) const {
        if (!exit.next) return {2, 0};
        const std::size_t chapter = story_.find(*exit.next);
        const Haul haul = haul_of(exit.carry, story_.chapters[chapter].needs);
        const auto is_there = [chapter](const Tour::Step& step) { return step.sitting->chapter == chapter; };
        return {std::ranges::any_of(tour.steps, is_there) ? 0 : 1, std::accumulate(haul.begin(), haul.end(), 0.0)};
    }

    // To the ending; or with none, to the last scene that was new.
    void choose_route() {
        std::set<std::size_t> seen;
        std::size_t last = 0;
        for (std::size_t step = 0; step < tour_.steps.size(); ++step) {
            if (seen.insert(tour_.steps[step].sitting->chapter).second) last = step;
        }
        if (tour_.ending) last = tour_.ending->from;
        const Exit* exit = tour_.ending ? tour_.ending->exit : leg_from(*tour_.steps[last].sitting).exit;
        for (; last != Tour::outset; last = tour_.steps[last].from)
            route_.push_back({tour_.steps[last].sitting, std::exchange(exit, tour_.steps[last].exit)});
        std::ranges::reverse(route_);
    }

    [[nodiscard]] std::vector<const Playtest*> plays_of(std::size_t chapter) const {
        std::vector<const Playtest*> plays;
        for (const Tour::Step& step : tour_.steps) {
            if (step.sitting->chapter == chapter) plays.push_back(step.sitting->test.get());
        }
        return plays;
    }

    // The one that came to most places; or null.
    [[nodiscard]] const Sitting* best_sitting(std::size_t chapter) const {
        const Sitting* best = nullptr;
        const auto worth = [](const Sitting* one) {
            return std::pair(one->test->exits.size(), one->test->report.reached.size());
        };
        for (const Tour::Step& step : tour_.steps) {
            if (step.sitting->chapter == chapter && (best == nullptr || worth(step.sitting) >= worth(best)))
                best = step.sitting;
        }
        return best;
    }

    [[nodiscard]] SceneReport report_of(const Leg& leg, bool on_route) const {
        SceneReport one = leg.sitting->test->report;
        one.problems.clear();
        if (leg.exit == nullptr) return one;
        one.run = leg.exit->run;
        if (leg.exit->next) one.next = story_.chapters[story_.find(*leg.exit->next)].scene.file;
        if (on_route && is_completable()) one.problems = leg.exit->luck;
        return one;
    }

    void add_problems(std::size_t chapter, SceneReport& one) const {
        const std::vector<const Playtest*> plays = plays_of(chapter);
        if (plays.empty()) return;
        for (const Problem& problem : best_sitting(chapter)->test->report.problems) {
            const auto has_it = [&](const Playtest* play) { return is_listed(problem, play->report.problems); };
            if (!is_a_miss(problem.type) || std::ranges::all_of(plays, has_it)) one.problems.push_back(problem);
        }
        for (const Playtest* play : plays) {
            for (const Problem& problem : play->report.problems) {
                if (problem.type == Problem::Type::stuck && !is_listed(problem, one.problems))
                    one.problems.push_back(problem);
            }
        }
    }

    const Storyline& story_;
    bool lucky_;
    const CheckOptions& options_;
    Executor* executor_;
    std::deque<Sitting> sittings_;
    Tour tour_;
    std::vector<Leg> route_;
};

}  // namespace

Result<CheckReport> check_level(const Scene& scene, const Rules& rules, const CheckOptions& options,
                                Executor* executor) {
    if (!(options.budget > 0)) return Error{"it is not above 0", "budget"};
    const Result<Storyline> story = Storyline::of(scene, options, executor);
    if (!story) return story.error();
    GameCheck lucky(*story, true, options, executor);
    lucky.play(rules);
    if (!lucky.error) lucky.add_ways_to_get_stuck();
    if (lucky.error) return *lucky.error;
    if (!lucky.is_completable() || !lucky.needs_luck()) return lucky.report(lucky);
    // The run may have taken a lucky drop only because it lay in the way.
    GameCheck unlucky(*story, false, options, executor);
    unlucky.play(rules);
    if (unlucky.error) return *unlucky.error;
    return (unlucky.is_completable() ? unlucky : lucky).report(lucky);
}

}  // namespace lunge
