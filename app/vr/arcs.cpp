#include "vr/arcs.hpp"

#include "lunge/core/angle.hpp"
#include "lunge/sim/query.hpp"
#include "lunge/vr/vr_body.hpp"
#include "view/easing.hpp"

namespace lunge::app {
namespace {

// Where a thing that is lobbed from the hand first meets a solid, or else ends its flight.
Vec3 end_of_lob(const Collision& solids, const TrackedPose& aim, float range) {
    constexpr float gravity = 9.81F;
    constexpr float piece = 0.05F;  // seconds
    constexpr int pieces = 40;
    const Vec3 velocity = aim.forward() * std::sqrt(gravity * range);
    Vec3 point = aim.position;
    for (int count = 1; count <= pieces; ++count) {
        const float time = piece * static_cast<float>(count);
        const Vec3 next = aim.position + (velocity - up(gravity * time / 2)) * time;
        if (const std::optional<RayHit> hit = solids.raycast(point, next)) return hit->point;
        point = next;
    }
    return point;
}

// A parabola that leaves along the aim.
std::vector<Vec3> curve_to(const TrackedPose& aim, Vec3 end) {
    constexpr int pieces = 20;
    constexpr float steepest = 0.4F;  // the cosine of the pitch past which it rises no higher
    const float reach = length(flat(end - aim.position)) / 2 / std::max(steepest, length(flat(aim.forward())));
    const Vec3 bend = aim.position + aim.forward() * reach;
    std::vector<Vec3> points;
    for (int piece = 0; piece <= pieces; ++piece) {
        const float share = static_cast<float>(piece) / pieces;
        points.push_back(mix(mix(aim.position, bend, share), mix(bend, end, share), share));
    }
    return points;
}

}  // namespace

MarkerPath marker_arc(const World& world, const Actor& player, Vec3 head, const TrackedPose& aim) {
    constexpr float clearance = 0.02F;
    const Teleport& teleport = *world.tuning<Teleport>(player);
    const std::optional<RayHit> wall = world.collision().raycast(head, aim.position);
    const Vec3 origin = wall ? wall->point + limited(head - wall->point, clearance) : aim.position;
    const Vec3 carried = player.motor.grounded ? player.motor.ground_velocity : Vec3{};
    Query query(world);
    MarkerPath path = predict_marker(query, world, player,
                                     {origin, aim.forward() * teleport.speed + carried, {teleport.lifetime}, {}});
    if (world.kept<Teleport>(player)->cooldown.running()) path.landing.reset();
    return path;
}

Hop hop_toward(const World& world, const Actor& player, const TrackedPose& aim) {
    constexpr float shortest = 0.15F;  // metres
    const Vec3 end = end_of_lob(world.collision(), aim, world.tuning<VrBody>(player)->blink_range);
    const Vec3 offset = flat(end - player.position());
    Query query(world);
    const Vec3 feet = predict_blink(query, world, player, offset);
    if (distance(feet, player.position()) < shortest) return {{curve_to(aim, end)}};
    // Its range grows back with time, so no more is asked for than was shown, unless a wall turned it aside.
    const bool is_straight = length(cross(flat(feet - player.position()), normalized(offset))) < shortest / 10;
    return {{curve_to(aim, feet), feet}, is_straight ? flat(feet - player.position()) : offset};
}

bool calls_off(const TrackedPose& aim) {
    constexpr float steep = 72;  // degrees
    return pitch_of(aim.forward()) > steep;
}

}  // namespace lunge::app
