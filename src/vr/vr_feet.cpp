#include "lunge/motor/capsule_motor.hpp"
#include "lunge/move/ladder.hpp"
#include "lunge/move/ledge.hpp"
#include "lunge/move/move.hpp"
#include "lunge/move/swim.hpp"
#include "lunge/move/wall.hpp"
#include "lunge/move/wall_run.hpp"
#include "lunge/sim/limits.hpp"
#include "lunge/sim/reason_text.hpp"
#include "lunge/vr/vr_body.hpp"
#include "real_time.hpp"

namespace lunge {
namespace {

// The solids with their motion taken out. The body has been carried by them once in this tick already.
class StillSolids final : public Collision {
public:
    explicit StillSolids(const Collision& solids) : solids_(solids) {}

    void gather(const Bounds& region, std::vector<Face>& faces) const override { solids_.gather(region, faces); }
    [[nodiscard]] std::optional<RayHit> raycast(Vec3 from, Vec3 to) const override { return solids_.raycast(from, to); }

private:
    const Collision& solids_;
};

struct Legs {
    CapsuleMotor motor;
    std::vector<Neighbor> neighbors;
};

// A move that takes no time, by the real motor: over steps and slopes, and along walls and bodies.
struct Stroll {
    enum class Gait {
        careful,   ///< It stops at a brink or a hazard.
        heedless,  ///< It does not.
        hop,       ///< It stops at a hazard or a chasm, or when it is turned aside, but goes down a short drop.
    };

    Legs& legs;
    StillSolids solids;
    CapsuleShape shape;
    const FunctionRef<bool(Vec3 feet, Vec3 move)> meets_hazard;

    [[nodiscard]] MotorState go(MotorState state, Vec3 offset, Gait gait) const {
        constexpr float longest_pace = 0.25F;
        constexpr float deepest_drop = 4;
        const Vec3 start = state.position;
        const int paces = static_cast<int>(length(offset) / longest_pace) + 1;
        for (int pace = 0; pace < paces; ++pace) {
            MotorState next = state;
            legs.motor.move(solids, shape, next, {offset / static_cast<float>(paces), 0, legs.neighbors});
            if (gait == Gait::hop) {
                if (!next.grounded) legs.motor.move(solids, shape, next, {up(-deepest_drop)});
                if (length(cross(flat(next.position - start), normalized(offset))) > shape.radius) break;
            }
            if (gait != Gait::heedless &&
                (!next.grounded || meets_hazard(state.position, next.position - state.position)))
                break;
            state = next;
        }
        return state;
    }
};

Vec3 blink_allowed(const VrBody& body, const VrBody::Kept& kept, const Actor& actor, const Move* move, Vec3 offset) {
    const bool is_able =
        actor.alive && actor.motor.grounded && !actor.stun.running() && move != nullptr && move->speed > 0;
    return is_able ? limited(flat(offset), std::max(0.0F, body.blink_range - kept.blinked)) : Vec3{};
}

// Returns how far it went.
Vec3 walk_by(Self& self, Vec3 offset, Stroll::Gait gait) {
    auto& legs = self.scratch<Legs>();
    Actor& actor = self.actor();
    MotorState& motor = actor.motor;
    legs.neighbors.clear();
    if (self.body().solid) {
        for (const Presence* other : self.find_neighbors(length(offset) + length(actor.moved)))
            legs.neighbors.push_back({other->position, other->velocity, other->radius, other->height});
    }
    const auto meets_hazard = [&self](Vec3 feet, Vec3 move) { return self.meets_hazard(self.shape(), feet, move); };
    const MotorState end =
        Stroll{legs, StillSolids(self.collision()), self.shape(), meets_hazard}.go(motor, offset, gait);
    const Vec3 moved = (end.position - motor.position) + (end.remainder - motor.remainder);
    // Velocity, and landing, are the game's own business.
    if (motor.grounded) {
        motor.grounded = end.grounded;
        motor.ground = end.ground;
        motor.ground_normal = end.ground_normal;
        motor.ground_surface = end.ground_surface;
    }
    motor.position = end.position;
    motor.remainder = end.remainder;
    actor.moved += moved;
    return moved;
}

// All of this happens in the dark of `VrLatch::wall_fade`. A player who stays there has lost the way back.
void hold_back(const VrBody& body, Self& self, VrBody::Kept& kept) {
    constexpr float lost_after = 1.5F;  // seconds
    constexpr float rounding = 0.001F;
    const Vec3 allowed = limited(kept.lean, body.max_lean);
    kept.followed += kept.lean - allowed;
    kept.lean = allowed;
    const Vec3 head = kept.spot(self.actor()) + up(kept.head.height);
    const Presence own{.position = self.position(), .radius = self.body().radius, .height = self.shape().height};
    const bool is_astray = length(kept.lean) > body.max_lean - rounding ||
                           (length(kept.lean) > rounding && self.collision().blocks(own.axis_near(head), head));
    kept.astray = is_astray ? kept.astray + real_seconds(self) : 0;
    if (kept.astray >= lost_after) kept.lean = {};
}

void follow_head(const VrBody& body, Self& self, VrBody::Kept& kept) {
    constexpr float close_enough = 0.001F;
    constexpr float farthest_in_a_tick = 3;
    const Actor& actor = self.actor();
    const Presence states{.kind = actor.kind, .states = actor.states};
    const Swim::Active* swim = self.active<Swim>();
    const bool holds_on = self.is_in<Ledge>(states) || self.is_in<Ladder>(states) || self.is_in<Wall>(states) ||
                          self.is_in<WallRun>(states) || (swim != nullptr && swim->mantle.running());
    if (!holds_on && length(kept.lean) > close_enough) {
        const auto walk = [&](Stroll::Gait gait) {
            const Vec3 moved = flat(walk_by(self, limited(kept.lean, farthest_in_a_tick), gait));
            kept.lean -= moved;
            kept.followed += moved;
        };
        if (actor.motor.grounded) walk(Stroll::Gait::careful);
        if (!actor.motor.grounded || length(kept.lean) > body.brink_lean) walk(Stroll::Gait::heedless);
    }
    hold_back(body, self, kept);
}

// Stairs go by a critically damped spring, in the implicit form that is stable at any tick rate.
void ease_height(Self& self, VrBody::Kept& kept) {
    constexpr float stiffness = 15;
    constexpr float crouching_speed = 4;  // metres a second
    const Actor& actor = self.actor();
    const float seconds = real_seconds(self);
    const float before = kept.lag - kept.sunk;
    if (actor.motor.grounded && kept.was_grounded)
        kept.lag -= actor.moved.y - self.collision().motion(actor.motor.ground, actor.position()).y;
    kept.was_grounded = actor.motor.grounded;
    const float damping = 1 + stiffness * seconds;
    const float widest = 2 * self.body().step_height;
    kept.lag_speed = (kept.lag_speed - stiffness * stiffness * seconds * kept.lag) / (damping * damping);
    kept.lag = std::clamp(kept.lag + kept.lag_speed * seconds, -widest, widest);
    kept.sunk =
        std::clamp(kept.sinking_to, kept.sunk - crouching_speed * seconds, kept.sunk + crouching_speed * seconds);
    kept.followed.y -= kept.lag - kept.sunk - before;
}

void blink(const VrBody& body, Self& self, VrBody::Kept& kept) {
    const Move* move = self.tuning<Move>();
    if (move != nullptr) kept.blinked = std::max(0.0F, kept.blinked - move->speed * self.dt);
    const Vec3 asked = std::exchange(kept.blink, {});
    if (asked == Vec3{}) return;
    const Vec3 offset = blink_allowed(body, kept, self.actor(), move, asked);
    const Vec3 moved = offset != Vec3{} ? walk_by(self, offset, Stroll::Gait::hop) : Vec3{};
    kept.followed += moved;
    kept.blinked += length(flat(moved));
    self.explain(VrBody::name,
                 [&] { return "blinked " + rough(length(flat(moved))) + " m of " + rough(length(asked)); });
    self.emit(moved != Vec3{} ? events::blinked : events::teleport_refused, length(moved));
}

}  // namespace

void VrFeet::tick(Self& self) const {
    const VrBody& body = *self.tuning<VrBody>();
    VrBody::Kept& kept = self.kept(body);
    if (!kept.is_tracked()) return;
    if (--kept.freshness == 0) {
        kept = {.lowered = kept.lowered};
        return;
    }
    if (self.actor().alive) follow_head(body, self, kept);
    ease_height(self, kept);
    blink(body, self, kept);
}

Vec3 predict_blink(Query& query, const World& world, const Actor& actor, Vec3 offset) {
    const VrBody* body = world.tuning<VrBody>(actor);
    if (body == nullptr || !is_within(offset) || world.rules().is_2d()) return actor.position();
    offset = blink_allowed(*body, *world.kept<VrBody>(actor), actor, world.tuning<Move>(actor), offset);
    const Body& own = world.rules().body_of(actor);
    const CapsuleShape shape = own.shape(actor.shortened);
    Legs legs;
    for (const ActorId id : query.overlap(actor.position(), length(offset) + shape.height, {.ignore = actor.id})) {
        const Presence other = world.presence_of(*world.find(id));
        if (world.presence_of(actor).blocks(other))
            legs.neighbors.push_back({other.position, other.velocity, other.radius, other.height});
    }
    const auto meets_hazard = [&](Vec3 feet, Vec3 move) { return query.meets_hazard(shape, feet, move); };
    return Stroll{legs, StillSolids(world.collision()), shape, meets_hazard}
        .go(actor.motor, offset, Stroll::Gait::hop)
        .position;
}

}  // namespace lunge
