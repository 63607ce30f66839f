// A host with no window, which plays the game by querying the world: autopilot courier.toml

#include <iostream>
#include <lunge/ai/paths.hpp>
#include <lunge/move/move.hpp>

#include "catalog.hpp"

namespace {

using namespace lunge;

// The next corner of the shortest path to a doorstep that is still waiting.
std::optional<Vec3> next_corner(const World& world, const Actor& courier, PathQuery& paths) {
    std::optional<WholePath> shortest;
    for (const Zone& zone : world.rules().level().zones) {
        if (!zone.matches("doorstep") || Deliveries::is_done(world.rows<Deliveries>(), zone)) continue;
        const Vec3 floor = zone.center_at(world.time()) - up(zone.bounds.size().y / 2);
        const Result<WholePath> path = paths.find(world, courier.kind, courier.position(), floor);
        if (path && path->reaches_goal && (!shortest || path->length < shortest->length)) shortest = *path;
    }
    if (!shortest) return std::nullopt;
    for (const WholePath::Waypoint& waypoint : shortest->waypoints) {
        if (length(flat(waypoint.position - courier.position())) > 0.2F) return waypoint.position;
    }
    return std::nullopt;
}

// A thief within arm's length, with no wall in between.
const Actor* thief_in_reach(const World& world, const Actor& courier, Query& query) {
    const Vec3 chest = courier.position() + up(1.2F);
    for (const ActorId id : query.overlap(chest, 1.4F, {.hurt_by = players})) {
        const std::optional<QueryHit> hit =
            query.raycast(chest, world.find(id)->position() + up(1.2F), {.ignore = courier.id});
        if (hit && hit->actor == id) return world.find(id);
    }
    return nullptr;
}

int play(const Scene& scene, const Rules& rules) {
    World world = scene.start(rules);
    Query query(world);
    PathQuery paths;
    const ActorId id = world.cast().front();
    const Effect tired(id, SetHealth{70});
    world.step({.effects = {&tired, 1}});

    while (world.outcome() == Outcome::playing) {
        const Actor& courier = *world.find(id);
        Control control{id, {.yaw = courier.yaw}};
        if (const Actor* thief = thief_in_reach(world, courier, query)) {
            control.intent = {.yaw = yaw_of(thief->position() - courier.position()), .aiming = true};
            control.intent.pressed.set(Button::attack);
        } else if (const std::optional<Vec3> corner = next_corner(world, courier, paths)) {
            set_stick_direction(control.intent, normalized(flat(*corner - courier.position())));
        }
        for (const Event& event : world.step({.controls = {&control, 1}})) {
            if (event.type == Deliveries::delivered)
                std::cout << world.time() << " s: delivered to " << rules.level().zones[event.zone].key.name << '\n';
        }
    }
    std::cout << (world.outcome() == Outcome::won ? "won\n" : "lost\n");
    return world.outcome() == Outcome::won ? 0 : 1;
}

}  // namespace

int main(int argc, char** argv) {
    const Result<Scene> scene = load_scene(argc > 1 ? argv[1] : "courier.toml", courier_catalog());
    const Result<Rules> rules = scene ? Rules::build(scene->setup) : scene.error();
    if (rules) return play(*scene, *rules);
    std::cerr << rules.error().message() << '\n';
    return 2;
}
