#include "io/scene/placement.hpp"

#include "io/scene/solid_exits.hpp"
#include "lunge/collide/enclosure.hpp"
#include "lunge/core/angle.hpp"
#include "lunge/core/number_text.hpp"
#include "lunge/core/text.hpp"
#include "lunge/motor/box_motor.hpp"
#include "lunge/motor/capsule_motor.hpp"
#include "lunge/move/hover.hpp"
#include "lunge/sim/fixed_ground.hpp"
#include "nav/spans.hpp"

namespace lunge {
namespace {

Error warning_about(const Scene& scene, const SceneActor& actor, const std::string& what) {
    return {.cause = in_quotes(actor.name) + " " + what, .file = scene.file, .line = actor.line};
}

}  // namespace

Vec3 Scene::outside_solids(Vec3 feet, const Body& body) const {
    StandingRoom room(setup.level, false);
    return SolidExits(*this, room).outside(feet, body);
}

std::optional<Vec3> io::find_longest_floor(const Level& level, const TriangleMesh& geometry, const CapsuleShape& body) {
    const FixedGround ground(level, geometry);
    Obstacles obstacles;
    for (const Zone& zone : level.zones) {
        if (zone.type == Zone::Type::hazard || zone.type == Zone::Type::goal)
            obstacles.hazards.push_back(zone.bounds.moved(zone.motion.origin));
    }
    Result<std::vector<Spans::Span>> spans = find_spans(ground, geometry.bounds(), body, obstacles);
    if (!spans) return std::nullopt;
    const auto middle_of = [](const Spans::Span& span) {
        return Vec3{span.x_of(span.columns.size() / 2), span.columns[span.columns.size() / 2].height, 0};
    };
    std::ranges::stable_sort(*spans, std::greater{}, [&](const Spans::Span& span) {
        return std::pair(middle_of(span).y < geometry.bounds().max.y - 0.01F, span.columns.size());
    });
    std::vector<Face> faces;
    for (const Spans::Span& span : *spans) {
        if (!is_inside_a_solid(ground, middle_of(span) + up(body.height / 2), true, faces)) return middle_of(span);
    }
    return std::nullopt;
}

float io::longest_view(const TriangleMesh& geometry, Vec3 eye) {
    constexpr int headings = 24;
    constexpr float farthest = 60;
    float best_yaw = 0;
    float best_depth = 0;
    for (int heading = 0; heading < headings; ++heading) {
        const float yaw = wrap_degrees(360.0F * static_cast<float>(heading) / headings);
        float depth = 0;
        for (const float aside : {-20.0F, -10.0F, 0.0F, 10.0F, 20.0F}) {
            // A ray that meets nothing looks out of the level.
            const auto hit = geometry.raycast(eye, eye + direction_of(yaw + aside) * farthest);
            depth += hit ? hit->fraction : 0;
        }
        if (depth > best_depth) {
            best_depth = depth;
            best_yaw = yaw;
        }
    }
    return best_yaw;
}

std::vector<Error> Scene::misplaced_actors(const World& world) const {
    std::vector<Error> found;
    CapsuleMotor capsule_motor;
    BoxMotor box_motor;
    const bool is_2d = world.rules().is_2d();
    Motor& motor = is_2d ? static_cast<Motor&>(box_motor) : capsule_motor;
    for (const SceneActor& listed : actors) {
        const std::size_t member = listed.spawn.member;
        const Actor* spawned =
            member != 0 && member <= world.cast().size() ? world.find(world.cast()[member - 1]) : nullptr;
        if (spawned == nullptr) continue;
        const Actor& actor = *spawned;
        const Hover::Kept* hover = world.kept<Hover>(actor);
        const Vec3 feet = actor.position();
        Vec3 moved = feet - listed.spawn.position;
        if (hover != nullptr) moved.y = std::max(0.0F, moved.y - hover->altitude);
        if (!motor.fits(world.collision(), world.rules().body_of(actor).shape(), feet)) {
            found.push_back(
                warning_about(*this, listed, "has no room at " + point_text(feet, is_2d) + ", or anywhere near it"));
        } else if (length(moved) > unremarkable_move) {
            found.push_back(
                warning_about(*this, listed, "starts in a surface, so it is moved to " + point_text(feet, is_2d)));
        }
    }
    return found;
}

}  // namespace lunge
