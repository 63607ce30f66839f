#include "inspect/jump_arc.hpp"

#include "lunge/ai/brain.hpp"
#include "lunge/ai/paths.hpp"
#include "lunge/collide/shapes.hpp"
#include "lunge/move/jump.hpp"
#include "lunge/sim/world.hpp"

namespace lunge::app {
namespace {

constexpr int run_up = 2;  // seconds
constexpr int longest_flight = 10;
constexpr float half_a_runway = 1000;

JumpArc arc_in(World world, Intent intent, bool held) {
    const auto step = [&]() -> const Actor& {
        const Control control{world.actors()[0].id, intent};
        world.step({.controls = {&control, 1}});
        intent.pressed = {};
        return world.actors()[0];
    };
    const Vec3 start = world.actors()[0].position();
    const int rate = world.rules().tick_rate();
    intent.pressed.set(Button::jump);
    intent.held.set(Button::jump);
    JumpArc arc{{Vec2{}}};
    for (bool landed = false; !landed && std::ssize(arc.points) < std::ptrdiff_t{longest_flight} * rate;) {
        const Actor& actor = step();
        const Vec3 offset = actor.position() - start;
        arc.points.push_back({std::hypot(offset.x, offset.z), offset.y});
        landed = actor.motor.grounded || !actor.alive;
        // Some go on to flap while it is held.
        if (!held || actor.motor.velocity.y < 0) intent.held = {};
    }
    arc.seconds = static_cast<float>(arc.points.size() - 1) / static_cast<float>(rate);
    return arc;
}

}  // namespace

float JumpArc::height() const {
    return points.empty() ? 0 : std::ranges::max(points, {}, &Vec2::y).y;
}

JumpArcs predict_jumps(Kind kind, const Rules& like, const Catalog& catalog) {
    if (kind.parts.find<Jump>() == nullptr) return {};
    Parts own;
    for (const Part& part : kind.parts) {
        const PartType& type = part.type();
        // Either of these would have a navmesh baked for the whole runway.
        const bool navigates = type.name == Brain::name || type.name == Paths::name;
        if (type.comes_with == 0 && !navigates && !type.is_state_of(Machine::brain)) own.set(part);
    }
    const Result<Rules> rules =
        Rules::build({.catalog = catalog,
                      .level = {.triangles = box_triangles(
                                    {{-half_a_runway, -1, -half_a_runway}, {half_a_runway, 0, half_a_runway}})},
                      .kinds = {{.name = std::move(kind.name), .parts = std::move(own)}},
                      .tick_rate = like.tick_rate(),
                      .dimensions = like.is_2d() ? 2 : 3});
    if (!rules) return {};
    World world(*rules, 1, std::array{Spawn{.player = true}});
    const Control running{world.actors()[0].id, {.move = like.is_2d() ? Vec2{1, 0} : Vec2{0, 1}}};
    for (int tick = 0; tick < run_up * like.tick_rate(); ++tick) world.step({.controls = {&running, 1}});
    return {arc_in(world, running.intent, true), arc_in(world, running.intent, false)};
}

}  // namespace lunge::app
