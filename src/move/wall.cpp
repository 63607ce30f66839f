#include "lunge/move/wall.hpp"

#include "lunge/move/jump.hpp"
#include "lunge/move/ladder.hpp"
#include "lunge/move/move.hpp"
#include "lunge/move/swim.hpp"
#include "wall_contact.hpp"

namespace lunge {
namespace {

constexpr float least_pushing = 0.4F;  // the cosine of the widest angle at which a stick pushes into a wall

bool touch(const Self& self, Vec3 direction, Wall::Kept& kept) {
    constexpr float leaving_speed = 0.5F;
    if (direction == Vec3{}) return false;
    const Vec3 feet = self.carried_position();
    // A wall that moves off has already done so in this tick, and the body has yet to follow.
    const float reach =
        touching_distance + std::clamp(dot(self.actor().motor.velocity, direction) * self.dt, 0.0F, 0.3F);
    const std::optional<CastHit> hit = self.cast(feet, direction * reach);
    if (!hit || !is_wall(self, hit->normal)) return false;
    const float receded = dot(self.collision().motion(hit->collider, hit->point), direction);
    if (hit->fraction * reach > touching_distance + std::max(0.0F, receded)) return false;
    const Vec3 normal = normalized(flat(hit->normal));
    const float facing = -dot(direction, normal);
    if (facing < least_pushing || !has_wall_at(self, feet, normal)) return false;
    const bool pushing = -dot(normalized(stick_direction(self)), normal) >= least_pushing;
    if (!pushing && !self.intent().held.has(Button::grab)) return false;
    // An overhang pushes a climber out, but that is no speed of its own.
    if (dot(velocity_past(self, hit->collider), normal) > leaving_speed && !kept.touching) return false;
    kept.normal = normal;
    kept.gap = hit->fraction * reach * facing;
    kept.lean = hit->normal.y / length(flat(hit->normal));
    kept.collider = hit->collider;
    return true;
}

bool is_within_reach(const Wall& wall, const Self& self, Wall::Kept& kept) {
    const Vec3 feet = self.carried_position();
    for (const float side : {1.0F, -1.0F}) {
        const std::optional<CastHit> hit = self.cast(feet, direction_of(self.actor().yaw) * (side * wall.jump_reach));
        if (!hit || !is_wall(self, hit->normal)) continue;
        const Vec3 normal = normalized(flat(hit->normal));
        if (!has_wall_at(self, feet - normal * (hit->fraction * wall.jump_reach), normal)) continue;
        kept.normal = normal;
        return true;
    }
    return false;
}

bool can_jump(const Self& self, const Wall::Kept& kept) {
    return kept.coyote.running() && asks_to_jump(self);
}

bool stays_on(const Self& self, const Wall::Kept& kept) {
    const MotorState& motor = self.actor().motor;
    if (!kept.touching || (asks_to_jump(self) && self.tuning<Jump>() != nullptr)) return false;
    return self.intent().held.has(Button::grab) || (!motor.grounded && motor.velocity.y <= 0);
}

// Returns whether it moves.
bool climb(const Wall& wall, Self& self, const Wall::Kept& kept) {
    constexpr float hand_room = 0.1F;
    Actor& actor = self.actor();
    const Vec3 feet = self.carried_position();
    const Vec3 stick = limited({self.is_2d() ? 0 : actor.intent.move.x, actor.intent.move.y, 0}, 1);
    Vec3 velocity;
    for (const Vec3 way : {up(stick.y), cross(up(), kept.normal) * stick.x}) {
        // It stops at the wall's end, and so never falls off what it holds. It may climb down to the ground.
        const Vec3 ahead = way * (wall.climb_speed * self.dt) + normalized(way) * hand_room;
        if (way != Vec3{} && has_wall_at(self, feet + ahead, kept.normal)) velocity += way * wall.climb_speed;
    }
    if (actor.motor.grounded) velocity.y = std::max(velocity.y, 0.0F);
    actor.motor.velocity = velocity;
    actor.intent.root_motion = -kept.normal * std::max(0.0F, kept.gap + kept.lean * velocity.y * self.dt);
    self.tuning<Move>()->turn_to(self, -kept.normal);
    return velocity != Vec3{};
}

void slide(const Wall& wall, Self& self) {
    Actor& actor = self.actor();
    actor.motor.velocity.y = std::max(actor.motor.velocity.y, -wall.slide_speed);
    self.tuning<Move>()->steer(self);
    actor.velocity_change.y = std::max(actor.velocity_change.y, -wall.slide_speed - actor.motor.velocity.y);
}

}  // namespace

std::vector<Field> Wall::fields() {
    constexpr Range speeds{0, 1000};
    return {
        number<&Wall::slide_speed>("slide_speed", "m/s", speeds, "Maximum downward speed of a wall slide."),
        number<&Wall::climb_speed>("climb_speed", "m/s", speeds, "Speed of climbing up, down or sideways."),
        number_pair<&Wall::jump_speed>("jump_speed", "m/s", speeds,
                                       "Launch speed of a wall jump: away from the wall, and upward."),
        number<&Wall::jump_lock>("jump_lock", "s", zero_or_more,
                                 "How long the move stick is ignored after a wall jump."),
        number<&Wall::coyote_time>("coyote_time", "s", zero_or_more,
                                   "How long after leaving a wall the actor can still wall-jump."),
        number<&Wall::jump_reach>("jump_reach", "m", {0, 10},
                                  "A jump in the air is a wall jump if a wall is this near, in front or behind, "
                                  "regardless of the move stick. 0 turns it off."),
    };
}

void Wall::tick(Self& self) const {
    Kept& kept = self.kept(*this);
    const Actor& actor = self.actor();
    const bool grabs = actor.intent.held.has(Button::grab);
    const Move::Kept* move = self.kept<Move>();
    kept.touching =
        move != nullptr && !move->stick_lock.running() && (grabs || !actor.motor.grounded) &&
        ((kept.touching && touch(self, -kept.normal, kept)) || touch(self, normalized(stick_direction(self)), kept) ||
         (grabs && touch(self, direction_of(actor.yaw), kept)));
    const bool swims = !grabs && is_in_deep_water(self);
    if (kept.touching && (swims || faces_a_ladder(self))) kept.touching = false;

    kept.coyote.advance(self.dt);
    const bool just_left_wall = move != nullptr && move->stick_lock.running();
    // Just off the ground, a jump is still a ground jump, unless it is climbing.
    const Jump::Kept* jump = self.kept<Jump>();
    if (actor.motor.grounded || swims || (!grabs && jump != nullptr && jump->coyote.running())) {
        kept.coyote = {};
    } else if (kept.touching) {
        kept.coyote = {coyote_time + self.dt};
    } else if (jump_reach > 0 && !just_left_wall && asks_to_jump(self) && is_within_reach(*this, self, kept)) {
        kept.coyote = {self.dt / 2};
    }
}

bool Wall::wants(const Self& self) const {
    // A grab that was already held does not cut a jump short.
    const bool rising = !self.actor().motor.grounded && self.actor().motor.velocity.y > 0;
    const Kept& kept = self.kept(*this);
    return can_jump(self, kept) || (stays_on(self, kept) && (!rising || self.intent().pressed.has(Button::grab)));
}

Wall::Active Wall::enter(Self& self) const {
    const Kept& kept = self.kept(*this);
    MotorState& motor = self.actor().motor;
    if (kept.touching && !motor.grounded) {
        motor.velocity = velocity_past(self, kept.collider);
        motor.velocity.y = std::min(motor.velocity.y, 0.0F);
        motor.ground_velocity = self.velocity_of(kept.collider);
    }
    return {};
}

bool Wall::update(Self& self, Active& wall) const {
    const Kept& kept = self.kept(*this);
    if (can_jump(self, kept)) {
        jump_off_wall(self, kept.normal);
        return false;
    }
    if (!stays_on(self, kept)) return false;
    self.actor().motor.grip = kept.collider;
    wall.clinging = self.intent().held.has(Button::grab);
    if (wall.clinging) {
        wall.climbing = climb(*this, self, kept);
    } else {
        slide(*this, self);
    }
    return true;
}

void Wall::exit(Self& self, const Active& /*wall*/) const {
    self.actor().motor.let_go();
}

std::string_view Wall::label(const Actor& /*actor*/, const Active& wall) const {
    if (!wall.clinging) return "wall_slide";
    return wall.climbing ? "wall_climb" : "wall_grab";
}

void jump_off_wall(Self& self, Vec3 normal) {
    const Wall wall = self.tuning<Wall>() != nullptr ? *self.tuning<Wall>() : Wall{};
    leap_from_wall(self, normal, wall.jump_speed, wall.jump_lock);
}

}  // namespace lunge
