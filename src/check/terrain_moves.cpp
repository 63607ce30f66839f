// How a performer works the controls in water, in flight, on ladders and walls, under low things and on ice.

#include "check/attempt.hpp"
#include "lunge/ai/paths.hpp"
#include "lunge/move/fly.hpp"
#include "lunge/move/ladder.hpp"
#include "lunge/move/move.hpp"
#include "lunge/move/swim.hpp"
#include "lunge/move/wall_run.hpp"

namespace lunge::inline check {

void Performer::swim(Intent& intent) {
    constexpr float moment = 0.12F;  // seconds
    constexpr float crawl = 0.5F;    // metres a second
    const Actor& actor = player();
    const bool has_target = attempt_.target && time_ >= attempt_.detour;
    const Vec3 way = has_target ? way_to_target() : attempt_.heading + up(attempt_.swim_rise);
    const Vec3 stroke = normalized(way);
    watch(stroke);
    const bool is_held_back = length(flat(way)) > 0.3F && dot(actor.moved, normalized(flat(way))) < crawl * tick_;
    against_wall_ = is_held_back ? against_wall_ + tick_ : 0;
    const bool is_under = world_.kept<Swim>(actor)->submerged;
    const bool ducks = attempt_.ducks && against_wall_ > moment;
    const bool rises = !attempt_.ducks && against_wall_ > moment;
    if (world_.rules().is_2d()) {
        // A bank is climbed with the stick toward it.
        intent.move = {ducks || rises ? std::copysign(1.0F, way.x) : stroke.x, ducks ? -1 : rises ? 1 : stroke.y};
    } else {
        push(normalized(flat(way), direction_of(intent.yaw)), intent);
        intent.pitch = ducks || rises ? 0 : std::clamp(pitch_of(way), -89.0F, 89.0F);
        intent.held.set(Button::crouch, ducks || (!rises && !is_under && way.y < -0.5F));
        intent.held.set(Button::jump, rises && is_under);
    }
    jumped_.reset();
    if (rises && !is_under && attempt_.jumps && against_wall_ > 3 * moment) jump(intent);
}

// Chance would seldom find a window, so it takes the path that an enemy would, and then lands on the target.
void Performer::plan_flight() {
    const float speed = world_.tuning<Fly>(player())->speed;
    if (!attempt_.target || speed <= 0) return;
    const Vec3 target = attempt_.target->in(world_);
    const Result<WholePath> path = PathQuery().find(world_, player().kind, player().position(), target);
    if (!path) return;
    for (const WholePath::Waypoint& waypoint : path->waypoints) flight_.insert(flight_.begin(), waypoint.position);
    flight_time_ = 1.25F * path->length / speed + 0.3F * static_cast<float>(flight_.size());
}

void Performer::fly(Intent& intent) {
    constexpr float at_it = 0.15F;  // metres
    constexpr float landing = 0.2F;
    const Actor& actor = player();
    const Fly& wings = *world_.tuning<Fly>(actor);
    if (!flight_.empty() && distance(flight_.back(), actor.position()) < at_it) {
        flight_.pop_back();
        if (flight_.empty()) flight_time_ = std::clamp(time_ + 1 - attempt_.duration, tick_, flight_time_);
    }
    passed_ = attempt_.via.size();
    Vec3 way = attempt_.heading + up(attempt_.swim_rise);
    float share = 1;
    if (attempt_.target) {
        way = flight_.empty() ? way_to_target() - up(landing) : flight_.back() - actor.position();
        share = std::min({1.0F, std::sqrt(wings.acceleration * length(way)) / std::max(wings.speed, tick_),
                          length(way) / (2 * tick_ * std::max(wings.speed, tick_))});
    }
    const Vec3 stick = normalized(way) * share;
    watch(normalized(way));
    if (world_.rules().is_2d()) {
        intent.move = {stick.x, stick.y};
    } else if (wings.follows_look) {
        push(normalized(flat(way), direction_of(intent.yaw)) * share, intent);
        intent.pitch = std::clamp(pitch_of(way), -89.0F, 89.0F);
    } else {
        push(flat(stick), intent);
        const float lacking = stick.y * wings.speed - actor.motor.velocity.y;
        intent.held.set(stick.y > 0 ? Button::jump : Button::crouch, lacking * stick.y > 0);
    }
}

// Returns whether it is busy with a ladder.
bool Performer::climb(Intent& intent) {
    constexpr float in_line = 0.6F;  // metres
    constexpr float lower = -0.3F;
    if (!attempt_.takes_ladders) return false;
    const Ladder::Active* ladder = world_.active<Ladder>(player());
    const Vec3 way = attempt_.target ? way_to_target() : up();
    if (ladder != nullptr && blocked_ > 4 * tick_) return false;
    if (!world_.rules().is_2d()) {
        if (ladder == nullptr) return false;
        push(ladder->facing, intent);
        intent.held.set(Button::crouch, way.y < lower && !ladder->leaving);
    } else if (ladder != nullptr ? way.y > 0 || (way.y < lower && std::abs(way.x) < in_line)
                                 : std::abs(way.x) < in_line && std::abs(way.y) > -lower && blocked_ == 0) {
        intent.move = {ladder != nullptr ? 0 : stick().x, std::copysign(1.0F, way.y)};
    } else {
        return false;
    }
    watch(up());
    return true;
}

// Along the wall that it runs on, or in toward one that is beside its flight.
std::optional<Vec3> Performer::stick_for_a_wall_run() const {
    constexpr float farthest = 4;  // metres
    constexpr float veer = 0.8F;
    const Actor& actor = player();
    if (!attempt_.runs_on_walls || actor.motor.grounded) return std::nullopt;
    const Vec3 flight = normalized(flat(actor.motor.velocity));
    if (attempt_.target && length(flat(way_to_target())) < farthest / 2) return std::nullopt;
    if (world_.active<WallRun>(actor) != nullptr) return flight;
    const WallRun::Kept* last = world_.kept<WallRun>(actor);
    const Vec3 chest = actor.position() + up(world_.rules().body_of(actor).height / 2);
    std::optional<RayHit> nearest;
    for (const float side : {1.0F, -1.0F}) {
        const std::optional<RayHit> wall =
            world_.collision().raycast(chest, chest + (cross(flight, up()) * side + flight * veer) * farthest);
        const bool is_spent = wall && last->used > 0 && dot(wall->normal, last->normal) > veer;
        if (wall && !is_spent && std::abs(dot(wall->normal, flight)) < veer &&
            (!nearest || wall->fraction < nearest->fraction))
            nearest = wall;
    }
    if (!nearest) return std::nullopt;
    const Vec3 normal = normalized(flat(nearest->normal));
    const float gap = dot(chest - nearest->point, normal) - world_.rules().body_of(actor).radius;
    return normalized(normalized(flight - normal * dot(flight, normal)) - normal * std::clamp(gap, 0.1F, veer));
}

bool Performer::has_to_duck(Vec3 way) const {
    constexpr float lead = 0.15F;  // seconds
    const Actor& actor = player();
    if (!attempt_.ducks || !actor.motor.grounded) return false;
    const Body& body = world_.rules().body_of(actor);
    const Vec3 ahead = way * (2 * body.radius + length(flat(actor.motor.velocity)) * lead);
    const auto is_barred = [&](float share) {
        const Vec3 from = actor.position() + up(body.height * share);
        return world_.collision().blocks(from, from + ahead);
    };
    return (is_barred(0.95F) || is_barred(0.75F)) && !is_barred(0.3F);
}

// How much farther it would go on ice than it means to.
Vec3 Performer::skid() const {
    const MotorState& motor = player().motor;
    const std::vector<Surface>& surfaces = world_.rules().level().surfaces;
    const float friction = motor.ground_surface < surfaces.size() ? surfaces[motor.ground_surface].friction : 1;
    const Move* move = friction < 1 ? world_.tuning<Move>(player()) : nullptr;
    if (move == nullptr || move->acceleration * friction <= 0) return {};
    const Vec3 way = normalized(flat(way_to_target()));
    const Vec3 drift = flat(motor.velocity) - way * (attempt_.pace < 1 ? 0 : dot(motor.velocity, way));
    return drift * (length(drift) / (2 * move->acceleration * friction));
}

}  // namespace lunge::inline check
