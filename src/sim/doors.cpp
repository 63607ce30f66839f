#include "sim/doors.hpp"

namespace lunge::inline sim {
namespace {

bool is_doorway_clear(World::Data& world, const Collider& door) {
    const TriangleMesh& closed = world.constants.mesh_of(door);
    const Vec3 origin = world.constants.level.platforms[door.id - 1].motion.origin;
    if (closed.bounds().empty()) return true;
    Worker& worker = world.workers.front();
    return std::ranges::all_of(world.crowd.find_near(closed.bounds().moved(origin), worker.found), [&](const Presence*
                                                                                                           body) {
        // A solid is hollow, so a body may be wholly within a thick door and touch none of it.
        const Vec3 middle = body->bounds().center() - origin;
        const float reach = length(closed.bounds().size());
        const bool enclosed =
            std::ranges::all_of(std::array{up(), up(-1), Vec3{1, 0, 0}, Vec3{-1, 0, 0}},
                                [&](Vec3 way) { return closed.raycast(middle, middle + way * reach).has_value(); });
        return !enclosed && world.motor_in(worker).fits(closed, {body->radius, body->height}, body->position - origin);
    });
}

}  // namespace

void set_door(World::Data& world, const SetDoor& command) {
    const std::vector<Platform>& platforms = world.constants.level.platforms;
    std::vector<Event>& events = world.workers.front().events;
    if (command.door == fixed_collider || command.door > platforms.size() || !platforms[command.door - 1].is_door) {
        events.push_back({.type = events::collider_refused, .collider = command.door});
        return;
    }
    Collider& door = world.state.colliders[command.door - 1];
    const bool open = command.open;
    if (door.open == open) return;
    door.open = open;
    ++world.revision;
    events.push_back({.type = open ? events::door_opening : events::door_closing,
                      .position = door.reach.center(),
                      .collider = door.id});
}

void slide_door(World::Data& world, Collider& door) {
    const Platform& platform = world.constants.level.platforms[door.id - 1];
    const float goal = door.open ? 1 : 0;
    if (door.opened == goal || (!door.open && !is_doorway_clear(world, door))) return;
    const float travel = length(platform.motion.travel);
    const float most = travel > 0 ? platform.motion.speed * world.tick_seconds / travel : 1;
    door.opened = std::clamp(goal, door.opened - most, door.opened + most);
    door.position = platform.door_position(door.opened);
}

}  // namespace lunge::inline sim
