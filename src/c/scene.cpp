#include "scene.hpp"

#include "default_floats.hpp"
#include "lunge/core/path_text.hpp"
#include "lunge/io/carry.hpp"
#include "setup.hpp"
#include "world.hpp"

namespace lunge::c {
namespace {

std::shared_ptr<const Game> game_of(const LungeSceneDef& def, const Workshop& shop) {
    if (def.path == nullptr && def.text == nullptr) misuse("it needs a 'path' or a 'text'");
    std::optional<Carry> carry;
    if (def.carry_from.id != 0) carry = carry_of(Claim<const Play>(def.carry_from)->world());
    SceneSources sources{.path = path_from(text_or_empty(def.path)), .solids = shop.solids, .shapes = shop.shapes};
    if (def.text != nullptr) sources.text = def.text;
    if (shop.host->has_files()) sources.files = shop.host;
    Scene scene = value_or_refuse(assemble_scene(sources, shop.catalog, shop.host->executor()));
    if (carry) carry_into(*carry, scene);
    const Result<Rules> rules = Rules::build(scene.setup, shop.host->executor());
    if (!rules) refuse({.cause = rules.error().message(), .file = scene.file});
    return std::make_shared<const Game>(Game{shop.host, std::move(scene), *rules});
}

void note_findings(const SceneReport& report, const std::string& file, OpenScene& scene) {
    for (const Problem& problem : report.problems) scene.found.emplace_back(file, problem);
    for (const std::string& note : report.notes) scene.notes.append(file).append(": ").append(note).append("\n");
}

}  // namespace
}  // namespace lunge::c

using namespace lunge;
using namespace lunge::c;

LungeStatus lunge_scene_create(const LungeSceneDef* def, size_t size, LungeScene* scene) {
    const DefaultFloats floats;
    return guarded(__func__, [&] {
        required(scene, "scene");
        const LungeSceneDef given = read_struct(def, size, "def");
        auto opened = std::make_unique<OpenScene>();
        use_setup(given.setup, [&](const Workshop& shop) { opened->game = game_of(given, shop); });
        *scene = add(std::move(opened));
    });
}

LungeStatus lunge_scene_destroy(LungeScene scene) {
    return guarded(__func__, [&] { take<OpenScene>(scene); });
}

LungeStatus lunge_scene_check(LungeScene scene, double budget, LungeReport* report, size_t size) {
    const DefaultFloats floats;
    return with<OpenScene>(__func__, scene, [&](OpenScene& opened) {
        const Out out(report, size, "report");
        CheckOptions options;
        if (!(budget >= 0 && budget <= Range::largest)) misuse("'budget' must be from 0 to 1e9");
        if (budget > 0) options.budget = budget;
        const Game& game = *opened.game;
        const CheckReport found = value_or_refuse(check_level(game.scene, game.rules, options, game.host->executor()));
        opened.found.clear();
        opened.notes.clear();
        note_findings(found, game.scene.file, opened);
        for (const LaterScene& later : found.later) note_findings(later, later.scene.file, opened);
        for (const std::string& file : found.unreached) opened.notes += file + ": no run came to it\n";
        // The search for a route leaves a little for the rest of the check.
        if (!found.run && found.spent >= 0.9 * options.budget)
            opened.notes += game.scene.file + ": the budget ran out before a route was found\n";
        opened.route.clear();
        for (const Vec3 point : found.run ? found.run->path : std::vector<Vec3>{}) opened.route.push_back(to_c(point));
        out.set({opened.route.data(), opened.route.size(), opened.notes.c_str(), bool_of(found.completable),
                 bool_of(found.by_reach_alone)});
    });
}

LungeStatus lunge_scene_problems(LungeScene scene, const LungeProblem** problems, size_t size, size_t* count) {
    return with<OpenScene>(__func__, scene, [&](OpenScene& opened) {
        const ArrayOut out(problems, size, count, "problems");
        opened.problems.clear();
        for (const auto& [file, problem] : opened.found) {
            opened.problems.push_back({lasting(file).data(), lasting(problem.text).data(), to_c(problem.position),
                                       name_of(Problem::type_names[static_cast<std::size_t>(problem.type)])});
        }
        out.give(opened.problems);
    });
}
