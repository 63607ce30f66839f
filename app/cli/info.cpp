#include <fmt/format.h>

#include <iostream>

#include "cli/commands.hpp"
#include "cli/report.hpp"
#include "draw/font.hpp"
#include "host/bakery.hpp"
#include "host/data_files.hpp"
#include "host/failure.hpp"
#include "host/styles.hpp"
#include "host/threads.hpp"
#include "lunge/io/level_file.hpp"
#include "lunge/logic/triggers.hpp"
#include "lunge/logic/variables.hpp"

namespace lunge::app {
namespace {

void count(std::span<const Triangle> triangles, LevelFacts& facts, const ColliderPose& pose = {}) {
    facts.triangles += triangles.size();
    for (const Triangle& triangle : triangles) {
        for (const Vec3 corner : {triangle.a, triangle.b, triangle.c})
            facts.bounds.include(pose.position + pose.rotation * corner);
    }
}

std::string coordinates_of(Vec3 point, bool is_2d) {
    if (is_2d) return fmt::format("[{:.2f}, {:.2f}]", point.x, point.y);
    return fmt::format("[{:.2f}, {:.2f}, {:.2f}]", point.x, point.y, point.z);
}

LevelFacts facts_of(Scene& scene, Executor* executor) {
    const Scenery& scenery = scene.appearance.scenery;
    const Level& level = scene.setup.level;
    LevelFacts facts{scenery.triangles_in_file,
                     scenery.bounds_in_file,
                     {},
                     scene.warnings,
                     scene.setup.dimensions == 2,
                     scene.notes};
    count(std::span(level.triangles).subspan(scenery.triangles), facts);
    for (const Platform& platform : std::span(level.platforms).subspan(scenery.platforms))
        count(platform.triangles, facts, platform.motion.pose_at(0));
    if (facts.triangles == 0 && scene.notes.empty())
        facts.warnings.push_back({.cause = "nothing in it is solid", .file = scene.file});

    std::ranges::move(font_warnings(scene), std::back_inserter(facts.warnings));

    // Where actors start does not depend on navigation, which is slow to bake.
    const auto systems = std::exchange(scene.setup.catalog.systems, {});
    if (const auto* variables = systems.find<Variables>()) scene.setup.catalog.systems.set(*variables);
    if (const auto* triggers = systems.find<Triggers>()) scene.setup.catalog.systems.set(*triggers);
    const World world = scene.start(value_or_fail(Rules::build(scene.setup, executor)));
    for (Error& warning : scene.misplaced_actors(world)) facts.warnings.push_back(std::move(warning));
    if (!world.actors().empty() && world.actors().front().player) facts.start = world.actors().front().position();
    facts.logic = logic_facts_of(scene, world);
    return facts;
}

std::string cast_of(const Scene& scene) {
    const Level& level = scene.setup.level;
    return fmt::format("actors     {}\nplatforms  {}\nzones      {}\n", scene.actors.size(), level.platforms.size(),
                       level.zones.size());
}

}  // namespace

void info(const InfoOptions& options, const Options& program) {
    const std::filesystem::path path = path_of(options.what, program);
    Bakery bakery;
    const std::unique_ptr<Executor> executor = make_executor(0, &bakery);
    Result<Scene> scene = load_styled_scene(path, program.catalog, executor.get());
    // A level that reads well but has nowhere to stand cannot be played, but it can still be described.
    if (!scene && is_level_file(path) && scene.error().cause.starts_with("no floor was found")) {
        Error why = scene.error();
        scene = value_or_fail(load_level(path, program.catalog));
        scene->warnings.push_back(std::move(why));
    }
    if (!scene) throw Failure(scene.error().message());
    const LevelFacts facts = facts_of(*scene, executor.get());
    print_warnings(facts.warnings);
    if (options.json) {
        std::cout << facts_line(facts);
        return;
    }
    std::cout << options.what << '\n';
    if (!facts.is_2d) std::cout << "triangles  " << facts.triangles << '\n';
    for (const std::string& note : facts.notes) std::cout << note << '\n';
    if (!facts.bounds.empty()) {
        const Vec3 size = facts.bounds.size();
        const std::string depth = facts.is_2d ? "" : fmt::format(" x {:.1f}", size.z);
        std::cout << fmt::format("size       {:.1f} x {:.1f}{} m, from {} to {}\n", size.x, size.y, depth,
                                 coordinates_of(facts.bounds.min, facts.is_2d),
                                 coordinates_of(facts.bounds.max, facts.is_2d));
    }
    std::cout << "start      " << (facts.start ? coordinates_of(*facts.start, facts.is_2d) : "none") << '\n';
    std::cout << cast_of(*scene) << logic_text(facts.logic, facts.is_2d);
    std::cout << "warnings   " << facts.warnings.size() << '\n';
}

}  // namespace lunge::app
