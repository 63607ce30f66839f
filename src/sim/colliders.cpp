#include "sim/colliders.hpp"

#include "lunge/sim/limits.hpp"
#include "sim/doors.hpp"

namespace lunge::inline sim {
namespace {

using UserPlace = std::pair<std::uint64_t, std::size_t>;

void remove_colliders(World::Data& world, std::span<const std::uint64_t> users) {
    if (users.empty()) return;
    world.by_user.clear();
    for (const std::uint64_t user : users) world.by_user.emplace_back(user, 0);
    std::ranges::sort(world.by_user);
    std::erase_if(world.state.colliders, [&](const Collider& collider) {
        return !collider.is_platform() && std::ranges::binary_search(world.by_user, UserPlace{collider.user, 0});
    });
}

void change_colliders(World::Data& world, std::span<const ColliderChange> changes) {
    constexpr std::size_t absent = SIZE_MAX;
    if (changes.empty()) return;
    std::vector<Collider>& colliders = world.state.colliders;
    std::uint64_t& added = world.header().colliders_added;
    // The first entry for each user that changes holds the place of its collider.
    world.by_user.clear();
    for (const ColliderChange& change : changes) world.by_user.emplace_back(change.user, absent);
    std::ranges::sort(world.by_user);
    const auto entry_of = [&world](std::uint64_t user) {
        return std::ranges::lower_bound(world.by_user, UserPlace{user, 0});
    };
    for (std::size_t place = world.constants.platforms.size(); place < colliders.size(); ++place) {
        const auto entry = entry_of(colliders[place].user);
        if (entry != world.by_user.end() && entry->first == colliders[place].user) entry->second = place;
    }
    for (const ColliderChange& change : changes) {
        std::size_t& place = entry_of(change.user)->second;
        Collider* collider = place != absent ? &colliders[place] : nullptr;
        const bool is_new = collider == nullptr;
        if (!makes_sense(change, world.constants) || (is_new && Collider::first_added + added >= host_collider_bit)) {
            world.events.push_back({.type = events::collider_refused, .user = change.user});
            continue;
        }
        if (is_new) {
            place = colliders.size();
            collider = &colliders.emplace_back();
            collider->user = change.user;
            collider->id = static_cast<ColliderId>(Collider::first_added + added++);
        }
        collider->shape = change.shape;
        collider->surface = change.surface;
        collider->position = change.position;
        collider->rotation = normalized(change.rotation);
        collider->scale = change.scale;
        if (is_new || change.teleport) {
            collider->last_position = collider->position;
            collider->last_rotation = collider->rotation;
        }
        collider->reach = reach_of(*collider, world.constants);
    }
}

}  // namespace

std::vector<Collider> platforms_at(double time, const Rules::Data& rules) {
    std::vector<Collider> colliders;
    for (const Platform& platform : rules.level.platforms) {
        Collider& collider = colliders.emplace_back();
        collider.user = platform.user;
        collider.id = static_cast<ColliderId>(colliders.size());
        collider.open = platform.is_door && platform.starts_open;
        collider.halted = platform.waits && !platform.is_door;
        collider.halted_for = collider.halted ? time : 0;
        collider.opened = collider.open ? 1 : 0;
        const ColliderPose pose = platform.pose_at(time - collider.halted_for);
        collider.position = collider.last_position = pose.position;
        collider.rotation = collider.last_rotation = pose.rotation;
        collider.reach = reach_of(collider, rules);
    }
    return colliders;
}

bool makes_sense(const ColliderChange& change, const Rules::Data& rules) {
    constexpr Bounds scales{{1e-3F, 1e-3F, 1e-3F}, {1e5F, 1e5F, 1e5F}};
    const Rotation& turn = change.rotation;
    return (change.shape == unit_box || change.shape < rules.shapes.size()) && is_within(change.position) &&
           is_within({turn.x, turn.y, turn.z}) && is_within(turn.w) && scales.contains(change.scale);
}

void set_running(World::Data& world, const SetRunning& command) {
    const std::vector<Platform>& platforms = world.constants.level.platforms;
    for (std::size_t place = 0; place < platforms.size() && command.what; ++place) {
        if (!platforms[place].is_door && NameId(Name(platforms[place].key.name)) == command.what)
            world.state.colliders[place].halted = !command.running;
    }
}

void move_colliders(World::Data& world, const Inputs& inputs) {
    remove_colliders(world, inputs.collider_removals);
    for (Collider& collider : world.state.colliders) {
        const bool still = collider.position == collider.last_position && collider.rotation == collider.last_rotation;
        if (still && !collider.is_platform()) continue;
        collider.last_position = collider.position;
        collider.last_rotation = collider.rotation;
        if (collider.is_platform() && world.constants.level.platforms[collider.id - 1].is_door) {
            move_door(world, collider);
        } else if (collider.is_platform()) {
            // Rounding would shake one that stands still, were it left to the clocks to cancel.
            if (collider.halted) {
                collider.halted_for += world.tick_seconds;
                collider.reach = reach_of(collider, world.constants);
                continue;
            }
            const ColliderPose pose = world.constants.level.platforms[collider.id - 1].motion.pose_at(
                world.header().time - collider.halted_for);
            collider.position = pose.position;
            collider.rotation = pose.rotation;
        }
        collider.reach = reach_of(collider, world.constants);
    }
    change_colliders(world, inputs.colliders);
    world.refit_colliders();
}

}  // namespace lunge::inline sim
