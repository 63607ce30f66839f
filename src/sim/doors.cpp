#include "sim/doors.hpp"

#include <numbers>

#include "core/interpolate.hpp"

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

// One solid, as it would be at another pose.
class PosedSolid final : public Collision {
public:
    PosedSolid(const TriangleMesh& mesh, const ColliderPose& pose) : mesh_(mesh), pose_(pose) {}

    void gather(const Bounds& region, std::vector<Face>& faces) const override {
        const std::size_t first = faces.size();
        const Vec3 middle = to_own(region.center());
        mesh_.gather(Bounds{middle, middle}.grown(length(region.size()) / 2), faces);
        for (Face& face : std::span(faces).subspan(first)) {
            for (Vec3* corner : {&face.triangle.a, &face.triangle.b, &face.triangle.c}) *corner = to_world(*corner);
            face.normal = pose_.rotation * face.normal;
        }
    }

    [[nodiscard]] std::optional<RayHit> raycast(Vec3 from, Vec3 to) const override {
        const std::optional<RayHit> hit = mesh_.raycast(to_own(from), to_own(to));
        if (!hit) return std::nullopt;
        return RayHit{hit->fraction, to_world(hit->point), pose_.rotation * hit->normal};
    }

    [[nodiscard]] Vec3 to_own(Vec3 point) const { return pose_.rotation.inverse() * (point - pose_.position); }
    [[nodiscard]] Vec3 to_world(Vec3 point) const { return pose_.position + pose_.rotation * point; }

private:
    const TriangleMesh& mesh_;
    ColliderPose pose_;
};

// How much of a turn a door may make, if it meets anybody. One that is opening slows to nudge a body that has room to
// give way, and one that is closing touches nobody.
std::optional<float> share_of_swing(World::Data& world, const Collider& door, const ColliderPose& from,
                                    const ColliderPose& to) {
    constexpr float spare_room = 0.05F;
    constexpr float nudging_speed = 1.5F;  // metres a second
    const PosedSolid now(world.constants.mesh_of(door), from);
    const PosedSolid next(world.constants.mesh_of(door), to);
    Worker& worker = world.workers.front();
    Motor& motor = world.motor_in(worker);
    std::optional<float> share;
    for (const Presence* body : world.crowd.find_near(world.constants.platform_ranges[door.id - 1], worker.found)) {
        const CapsuleShape shape{body->radius, body->height};
        if (motor.fits(next, shape, body->position)) continue;
        const Vec3 middle = body->bounds().center();
        Vec3 push = next.to_world(now.to_own(middle)) - middle;
        const float nudge = std::min(length(push), nudging_speed * world.tick_seconds);
        share = std::min(share.value_or(1), nudge < length(push) ? nudge / length(push) : 1);
        // The floor turns a push that slants down into one along it.
        if (push.y < 0 && length(flat(push)) > -push.y) push = flat(push);
        const Vec3 away = body->position + normalized(push) * (2 * nudge + spare_room);
        if (!door.open || !motor.fits(world.collision, shape, away)) return 0;
    }
    return share;
}

// In steps, so that a fast one does not pass over a body.
float swung_toward(float goal, World::Data& world, const Collider& door, const Platform& platform) {
    constexpr float longest_step = 0.25F;  // metres
    constexpr float most_steps = 256;
    const Bounds& own = world.constants.mesh_of(door).bounds();
    if (own.empty()) return goal;
    const float arc = std::numbers::pi_v<float> / 180 * length(platform.motion.swing) * std::abs(goal - door.opened) *
                      (length(own.center()) + length(own.size()) / 2);
    const int steps = static_cast<int>(std::clamp(std::ceil(arc / longest_step), 1.0F, most_steps));
    const auto after = [&](float step) { return interpolate(door.opened, goal, step / static_cast<float>(steps)); };
    for (int step = 0; step < steps; ++step) {
        const auto done = static_cast<float>(step);
        const std::optional<float> share =
            share_of_swing(world, door, platform.door_pose(after(done)), platform.door_pose(after(done + 1)));
        if (share) return after(done + *share);
    }
    return goal;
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

void move_door(World::Data& world, Collider& door) {
    const Platform& platform = world.constants.level.platforms[door.id - 1];
    const float goal = door.open ? 1 : 0;
    if (door.opened == goal || (!door.open && !is_doorway_clear(world, door))) return;
    const bool swings = platform.motion.swing != Vec3{};
    const float path = length(swings ? platform.motion.swing : platform.motion.travel);
    const float most = path > 0 ? platform.motion.speed * world.tick_seconds / path : 1;
    const float opened = std::clamp(goal, door.opened - most, door.opened + most);
    door.opened = swings ? swung_toward(opened, world, door, platform) : opened;
    const ColliderPose pose = platform.door_pose(door.opened);
    door.position = pose.position;
    door.rotation = pose.rotation;
    // It must carry nobody off, and strike nothing on the way.
    if (platform.vanishes()) door.last_position = door.position;
}

}  // namespace lunge::inline sim
