#include "sim/colliders.hpp"

#include "sim/doors.hpp"
#include "sim/limits.hpp"

namespace lunge {
namespace {

// A host tends to list its colliders in the same order each tick, so the search starts after the last find.
Collider* find_by_user(std::span<Collider> added, std::uint64_t user, std::size_t& place) {
    for (std::size_t left = added.size(); left > 0; --left) {
        if (place >= added.size()) place = 0;
        if (Collider& collider = added[place++]; collider.user == user) return &collider;
    }
    return nullptr;
}

void change_colliders(World::Data& world, std::span<const ColliderChange> changes) {
    std::vector<Collider>& colliders = world.state.colliders;
    std::uint64_t& added = world.header().colliders_added;
    std::size_t place = 0;
    for (const ColliderChange& change : changes) {
        Collider* collider =
            find_by_user(std::span(colliders).subspan(world.constants.platforms.size()), change.user, place);
        const bool is_new = collider == nullptr;
        if (!makes_sense(change, world.constants) || (is_new && Collider::first_added + added >= host_collider_bit)) {
            world.events.push_back({.type = events::collider_refused, .user = change.user});
            continue;
        }
        if (is_new) {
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
        collider.opened = collider.open ? 1 : 0;
        const ColliderPose pose = platform.pose_at(time);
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

void move_colliders(World::Data& world, const Inputs& inputs) {
    std::vector<Collider>& colliders = world.state.colliders;
    if (!inputs.collider_removals.empty()) {
        std::erase_if(colliders, [&](const Collider& collider) {
            return !collider.is_platform() && std::ranges::count(inputs.collider_removals, collider.user) > 0;
        });
    }
    for (Collider& collider : colliders) {
        const bool still = collider.position == collider.last_position && collider.rotation == collider.last_rotation;
        if (still && !collider.is_platform()) continue;
        collider.last_position = collider.position;
        collider.last_rotation = collider.rotation;
        if (collider.is_platform() && world.constants.level.platforms[collider.id - 1].is_door) {
            slide_door(world, collider);
        } else if (collider.is_platform()) {
            const ColliderPose pose =
                world.constants.level.platforms[collider.id - 1].motion.pose_at(world.header().time);
            collider.position = pose.position;
            collider.rotation = pose.rotation;
        }
        collider.reach = reach_of(collider, world.constants);
    }
    change_colliders(world, inputs.colliders);
}

}  // namespace lunge
