#pragma once

#include "lunge/ai/navigator.hpp"
#include "lunge/ai/steering.hpp"
#include "lunge/motor/capsule_motor.hpp"
#include "lunge/move/hover.hpp"
#include "lunge/move/jump.hpp"
#include "lunge/move/ledge.hpp"
#include "lunge/nav/terrain.hpp"

namespace lunge::test {

/// Finds, from the triangles alone and with no trial, drops, jumps and climbs that a kind could plainly make. One is
/// missing if the kind's links give no short way between its ends. For 3D.
class LinkCensus {
public:
    int wanted = 0;
    std::vector<Link> missing;

    LinkCensus(const Rules& rules, KindId kind)
        : solid_(rules.fixed_geometry()),
          parts_(rules.kinds()[kind].parts),
          body_(parts_.find<Body>()->shape()),
          links_(links_of(rules, kind)),
          world_(rules, 1) {
        const Navigation& navigation = *rules.systems().find<Navigator>()->by_kind[kind].navigation;
        pathfinder_ = navigation.make_pathfinder(links_);
        for (const Terrain::Brink& brink : static_cast<const Terrain&>(navigation).brinks(3)) count_at(brink);
    }

private:
    // Level and safe, with room all round and overhead, and away from anything that moves.
    [[nodiscard]] std::optional<Vec3> open_floor(Vec3 place, float depth) {
        const std::optional<RayHit> floor = solid_.raycast(place + up(0.3F), place - up(depth));
        if (!floor) return std::nullopt;
        const Vec3 feet = floor->point;
        for (int yaw = 0; yaw < 360; yaw += 45) {
            const Vec3 beside = feet + direction_of(static_cast<float>(yaw)) * (2 * body_.radius);
            if (!solid_.blocks(beside + up(0.05F), beside - up(0.05F))) return std::nullopt;
        }
        const Bounds room = Bounds{feet, feet}.grown(5);
        const auto is_near = [&](const Collider& collider) { return collider.reach.overlaps(room); };
        const bool is_on_the_mesh = distance(pathfinder_->walk_straight(feet, feet).value_or(feet + up()), feet) < 0.1F;
        if (!is_on_the_mesh || std::ranges::any_of(world_.colliders(), is_near) ||
            !motor_.fits(solid_, {2 * body_.radius, 2 * body_.height}, feet + up(0.06F)))
            return std::nullopt;
        return feet;
    }

    [[nodiscard]] bool is_open(Vec3 top, Vec3 foot) {
        const CapsuleShape roomy{1.5F * body_.radius, 2 * body_.height};
        const Vec3 over = flat(foot) + up(top.y + 0.06F);
        const Bounds lane = Bounds{top, top}.include(foot).grown(1 + body_.radius);
        const auto is_in_the_lane = [&](const Zone& zone) {
            return zone.type == Zone::Type::hazard && zone.bounds.moved(zone.motion.origin).overlaps(lane);
        };
        return !motor_.cast(solid_, roomy, top + up(0.06F), flat(foot - top)) &&
               !motor_.cast(solid_, roomy, over, foot - over + up(0.06F)) &&
               std::ranges::none_of(world_.rules().level().zones, is_in_the_lane);
    }

    void want(Vec3 from, Vec3 to, Link::Type type) {
        constexpr float farthest_round = 14;  // metres
        ++wanted;
        float metres = 0;
        Vec3 here = from;
        while (metres < distance(from, to) + farthest_round) {
            std::array<Vec3, 8> corners;
            const Path path = pathfinder_->find_path(here, to, corners);
            if (path.partial || path.corners == 0) break;
            for (const Vec3 corner : std::span(corners).first(path.corners))
                metres += distance(std::exchange(here, corner), corner);
            if (path.ends && !path.link && metres < distance(from, to) + farthest_round) return;
            if (path.ends && !path.link) break;
            if (path.ends) metres += distance(std::exchange(here, links_[*path.link].to), links_[*path.link].to);
            metres += 0.01F;
        }
        missing.push_back({from, from, to, type});
    }

    void count_at(const Terrain::Brink& brink) {
        const Jump* jump = parts_.find<Jump>();
        const bool flies = parts_.find<Hover>() != nullptr;
        const float deepest = parts_.find<Brain>()->max_drop - 0.3F;
        const std::optional<Vec3> top = open_floor(brink.point - brink.outward * (2 * body_.radius), 0.3F);
        if (!top) return;
        const Vec3 edge = flat(brink.point + brink.outward * body_.radius) + up(top->y);
        const std::optional<Vec3> foot = open_floor(edge + brink.outward * (3 * body_.radius), deepest);
        if (foot && top->y - foot->y > 2 * body_.step_height && is_open(*top, *foot)) {
            want(*top, *foot, Link::Type::drop);
            const float reach =
                jump == nullptr ? 0 : jump->height + (parts_.find<Ledge>() != nullptr ? body_.height / 2 : -0.3F);
            const Vec3 under_the_edge = edge + brink.outward * body_.radius - up(0.3F);
            const std::optional<RayHit> wall =
                solid_.raycast(under_the_edge, under_the_edge - brink.outward * (2 * body_.radius));
            if (flies || (top->y - foot->y < reach && wall && std::abs(wall->normal.y) < 0.1F))
                want(*foot, *top, Link::Type::climb);
        }
        const std::optional<Vec3> far_side = open_floor(edge + brink.outward * 2.5F, 0.3F);
        const Vec3 middle = edge + brink.outward;
        if ((flies || (jump != nullptr && jump->height >= 1)) && far_side &&
            !solid_.blocks(middle + up(), middle - up()) && is_open(*top, *far_side))
            want(*top, *far_side, Link::Type::jump);
    }

    const TriangleMesh& solid_;
    const Parts& parts_;
    CapsuleShape body_;
    std::span<const Link> links_;
    World world_;
    std::unique_ptr<Pathfinder> pathfinder_;
    CapsuleMotor motor_;
};

}  // namespace lunge::test
