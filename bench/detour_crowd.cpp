#include "detour_crowd.hpp"

#include "lunge/move/move.hpp"
#include "lunge/nav/bake.hpp"
#include "nav/nav_mesh.hpp"

namespace lunge::bench {

DetourHorde::DetourHorde(const World& world) {
    const std::span<const Actor> grunts = world.actors().subspan(1);
    const Body& body = world.rules().body_of(grunts.front());
    const Move& move = *world.rules().kind_of(grunts.front()).parts.find<Move>();
    navigation_ = *bake_navigation(world.rules().fixed_geometry(), body.shape());
    const auto& mesh = static_cast<const NavMesh&>(*navigation_);
    origin_ = mesh.grid().origin;
    crowd_.init(static_cast<int>(grunts.size()), body.radius, const_cast<dtNavMesh*>(&mesh.detour()));
    // The "low" setting, and the ranges, of Recast's own demo.
    dtObstacleAvoidanceParams avoidance = *crowd_.getObstacleAvoidanceParams(0);
    avoidance.velBias = 0.5F;
    avoidance.adaptiveDivs = 5;
    avoidance.adaptiveRings = 2;
    avoidance.adaptiveDepth = 1;
    crowd_.setObstacleAvoidanceParams(0, &avoidance);
    dtCrowdAgentParams agent{};
    agent.radius = body.radius;
    agent.height = body.height;
    agent.maxAcceleration = move.acceleration;
    agent.maxSpeed = move.speed;
    agent.collisionQueryRange = body.radius * 12;
    agent.pathOptimizationRange = body.radius * 30;
    agent.updateFlags =
        DT_CROWD_ANTICIPATE_TURNS | DT_CROWD_OBSTACLE_AVOIDANCE | DT_CROWD_OPTIMIZE_VIS | DT_CROWD_OPTIMIZE_TOPO;
    for (const Actor& grunt : grunts) {
        const Vec3 feet = grunt.position() - origin_;
        crowd_.addAgent(&feet.x, &agent);
    }
}

void DetourHorde::step(Vec3 target) {
    constexpr int tick_rate = 60;
    target -= origin_;
    dtPolyRef polygon = 0;
    Vec3 goal;
    crowd_.getNavMeshQuery()->findNearestPoly(&target.x, crowd_.getQueryHalfExtents(), crowd_.getFilter(0), &polygon,
                                              &goal.x);
    for (int agent = ticks_++ % tick_rate; agent < crowd_.getAgentCount(); agent += tick_rate)
        crowd_.requestMoveTarget(agent, polygon, &goal.x);
    crowd_.update(1.0F / tick_rate, nullptr);
}

int DetourHorde::count_with_a_whole_path() {
    int count = 0;
    for (int index = 0; index < crowd_.getAgentCount(); ++index) {
        const dtCrowdAgent& agent = *crowd_.getAgent(index);
        count += agent.corridor.getLastPoly() == agent.targetRef ? 1 : 0;
    }
    return count;
}

}  // namespace lunge::bench
