#include "lunge/ai/crossing.hpp"

#include "lunge/ai/ground.hpp"
#include "lunge/move/dash.hpp"
#include "lunge/move/hover.hpp"
#include "lunge/move/jump.hpp"
#include "lunge/move/ledge.hpp"
#include "lunge/move/move.hpp"
#include "lunge/move/stamina.hpp"
#include "lunge/move/swim.hpp"
#include "ways.hpp"

namespace lunge {
namespace {

using Step = Crossing::Step;

float patience_for(float metres, const Move& move) {
    return 2 + 2 * metres / move.speed;
}

float left_to_go(const Self& self, const Crossing& crossing) {
    return dot(crossing.to - self.position(), crossing.heading());
}

bool line_up(Self& self, const Move& move, Crossing& crossing) {
    constexpr float nearly_still = 0.6F;  // metres a second
    constexpr float nearly_facing = 30;   // degrees
    const Vec3 start = crossing.to - crossing.heading() * crossing.run;
    const bool is_ready = !crossing.is(Link::Type::dash) || is_ready_to_dash(self);
    if (!is_ready) crossing.left = {std::max(crossing.left.left, 1.0F)};
    const Vec3 velocity = flat(self.actor().motor.velocity);
    const float run_on = sets_out_at_speed(static_cast<Link::Type>(crossing.type))
                             ? std::max(0.0F, dot(velocity, crossing.heading()))
                             : 0;
    const Vec3 stray = velocity - crossing.heading() * run_on;
    const bool faces = self.tuning<Ledge>() == nullptr ||
                       std::abs(wrap_degrees(self.actor().yaw - move.aim_offset - crossing.yaw)) < nearly_facing;
    if (length(flat(start - self.position())) < Crossing::start_tolerance && length(stray) < nearly_still && faces &&
        is_ready)
        return true;
    set_stick_direction(self, stick_to_stop_at(self, move, start));
    return false;
}

// Toward a point a little ahead on the link's line, which draws the body onto that.
Vec3 along_the_line(const Self& self, const Crossing& crossing) {
    const Vec3 ahead = crossing.to - crossing.heading() * (left_to_go(self, crossing) - 1);
    return normalized(flat(ahead - self.position()));
}

void run_up(Self& self, const Move& move, Crossing& crossing) {
    const MotorState& motor = self.actor().motor;
    const float stride = dot(motor.velocity, crossing.heading()) * self.dt;
    const bool jumps = !crossing.is(Link::Type::drop);
    // A drop is taken no faster than will land on its mark.
    const float depth = std::max(0.1F, self.position().y - crossing.to.y);
    const float pace =
        jumps ? 1 : std::clamp(crossing.leap / (std::sqrt(2 * depth / move.gravity) * move.speed), slowest_drop, 1.0F);
    // A round foot can catch on rough ground, and then it works from side to side.
    constexpr float time_to_start = 0.2F;
    const bool is_caught =
        stride <= 0.1F * self.dt && crossing.left.left < patience_for(crossing.run, move) - time_to_start;
    const float sway = std::fmod(crossing.left.left, 0.4F) < 0.2F ? 70.0F : -70.0F;
    const Vec3 way = along_the_line(self, crossing);
    set_stick_direction(self, is_caught && !self.is_2d() ? turned(way, sway) : way * pace);
    // With no jump, a dash to a lower floor begins in the fall.
    const bool leaps = jumps && (self.tuning<Jump>() != nullptr || self.position().y - crossing.to.y < 0.15F);
    if (!motor.grounded || (leaps && left_to_go(self, crossing) <= crossing.leap + stride / 2)) {
        constexpr float longest_flight = 6;
        self.actor().intent.held.set(Button::jump, jumps);
        begin_step(crossing, Step::air, longest_flight);
        if (crossing.is(Link::Type::wall_jump)) choose_first_wall(self, crossing);
        if (crossing.is(Link::Type::dash) && self.tuning<Jump>() == nullptr) dash_when_due(self, move, crossing);
    } else if (left_to_go(self, crossing) <= 0) {
        begin_step(crossing, Step::land, 1);  // it was only a tall step
    }
}

// With no room on top, it moves along the ledge between one try and the next.
void climb_up(Self& self, const Ledge::Active& ledge, Crossing& crossing) {
    crossing.left.left = std::max(crossing.left.left, 2.0F);
    if (ledge.step == Ledge::Step::grab) return;
    const bool leftward = std::fmod(self.time(), 4.0) < 2;
    const Vec3 aside = cross(up(leftward ? -1 : 1), ledge.normal);
    set_stick_direction(self, ledge.refused && !self.is_2d() ? aside : -ledge.normal);
}

void steer_in_the_air(Self& self, const Move& move, Crossing& crossing) {
    if (crossing.is(Link::Type::wall_jump) && kick_off_walls(self, move, crossing)) return;
    const Vec3 velocity = self.actor().motor.velocity;
    const std::optional<Vec3> miss = steer_to_land(self, move, crossing.to);
    if (crossing.is(Link::Type::drop)) return;
    const Jump* jump = self.tuning<Jump>();
    const bool falls_short = !miss || dot(*miss, crossing.heading()) > 1;
    const bool has_air_jump = jump != nullptr && self.kept<Jump>()->air_jumps_used < jump->air_jumps;
    Intent& intent = self.actor().intent;
    intent.pressed.set(Button::jump, has_air_jump && falls_short && velocity.y < 0);
    // A flap would begin by itself.
    intent.held.set(Button::jump, velocity.y >= 0 || falls_short || !has_air_jump);
    if (crossing.is(Link::Type::dash)) dash_when_due(self, move, crossing);
}

// It climbs to clear the far side, keeps its height across, and then lets itself settle.
bool fly_across(Self& self, const Move& move, const Hover& hover, const Crossing& crossing) {
    constexpr float over_it = 0.2F;  // metres
    const float higher = crossing.to.y + hover.height * 0.75F - self.position().y;
    const bool arrived = length(flat(crossing.to - self.position())) < over_it;
    if (arrived && std::abs(self.position().y - crossing.to.y - hover.height) < hover.height / 2 + over_it)
        return false;
    // It ducks by itself under what has a way beneath.
    const Vec3 ahead = limited(flat(crossing.to - self.position()), 1 + self.body().radius);
    const auto is_blocked = [&](float below) {
        const std::optional<CastHit> wall = self.cast(self.position() - up(below), ahead);
        return wall && wall->normal.y < 1 - over_it;
    };
    const float altitude = self.kept<Hover>()->altitude;
    const bool meets_a_fence =
        is_blocked(std::min(over_it, altitude / 2)) && is_blocked(std::max(0.0F, altitude - self.body().step_height));
    Intent& intent = self.actor().intent;
    intent.held.set(Button::jump, !arrived && (higher > 0 || meets_a_fence));
    intent.held.set(Button::grab, !arrived);
    if (higher < hover.height / 2) set_stick_direction(self, stick_to_stop_at(self, move, crossing.to));
    return true;
}

// Returns false if the leap is over.
bool follow_leap_down(Self& self, const Move& move, Crossing& crossing) {
    const MotorState& motor = self.actor().motor;
    const bool splashes = self.active<Swim>() != nullptr && motor.velocity.y <= 0;
    const bool is_held_up = self.tuning<Hover>() != nullptr || self.active<Ledge>() != nullptr ||
                            is_on_the_sill(self, crossing) ||
                            (crossing.is(Link::Type::dash) && self.active<Dash>() != nullptr);
    if (crossing.step == Step::air && !is_held_up && (motor.grounded || splashes)) {
        // A rough brink may be left more than once.
        const bool is_still_on_top = crossing.is(Link::Type::drop) && !splashes && left_to_go(self, crossing) > 0 &&
                                     self.position().y > crossing.to.y + 2 * self.body().step_height;
        begin_step(crossing, is_still_on_top ? Step::run : Step::land, 1);
    }
    if (crossing.step != Step::land) return true;
    // After a dash it may slide right up to the far brink.
    constexpr float standing = 0.5F;  // metres a second
    const bool slides = crossing.is(Link::Type::dash);
    if (slides) self.keep_footing();
    return length(flat(motor.velocity)) > (slides ? standing : move.speed / 2);
}

bool steer_a_leap(Self& self, const Move& move, Crossing& crossing) {
    const Hover* hover = self.tuning<Hover>();
    if (!follow_leap_down(self, move, crossing)) return false;
    Intent& intent = self.actor().intent;
    intent.yaw = crossing.yaw;
    intent.aiming = true;
    if (crossing.step == Step::line_up) {
        if (!line_up(self, move, crossing)) return true;
        constexpr float longest_climb = 15;  // metres
        const float patience = patience_for(crossing.run + (hover != nullptr ? longest_climb : 0), move);
        begin_step(crossing, hover != nullptr ? Step::air : Step::run, patience);
    }
    if (hover != nullptr) return fly_across(self, move, *hover, crossing);
    // One that tires could not count on its sprint.
    const bool goes_far = !crossing.is(Link::Type::drop) && !crossing.is(Link::Type::climb);
    intent.held.set(Button::sprint, goes_far && self.tuning<Stamina>() == nullptr);
    if (const Ledge::Active* ledge = self.active<Ledge>()) {
        climb_up(self, *ledge, crossing);
    } else if (crossing.step == Step::run) {
        run_up(self, move, crossing);
    } else if (crossing.step == Step::air) {
        steer_in_the_air(self, move, crossing);
    }
    return true;
}

}  // namespace

std::optional<Vec3> ai::steer_to_land(Self& self, const Move& move, Vec3 point) {
    constexpr float gain = 5;  // of stick, for each metre that it would miss by
    const Vec3 velocity = self.actor().motor.velocity;
    const Vec3 way = point - self.position();
    const float square = velocity.y * velocity.y - 2 * move.gravity * way.y;
    const float seconds = std::max(0.0F, velocity.y + std::sqrt(std::max(0.0F, square))) / move.gravity;
    const Vec3 miss = flat(way - velocity * seconds);
    const bool too_low = square < 0 || (velocity.y <= 0 && way.y > 0);
    set_stick_direction(self, too_low ? normalized(flat(way)) : limited(miss * gain, 1));
    return too_low ? std::nullopt : std::optional(miss);
}

Crossing Crossing::of(const Link& link) {
    if (link.type == Link::Type::ladder) return ladder_crossing(link);
    if (link.type == Link::Type::swim) return swim_crossing(link);
    if (link.type == Link::Type::launch) return pad_crossing(link);
    constexpr float patience = 1.5F;
    return {link.to,
            yaw_of(link.to - link.from),
            length(flat(link.to - link.from)),
            length(flat(link.to - link.take_off)),
            {patience},
            Step::line_up,
            static_cast<std::uint8_t>(link.type)};
}

bool steer_across(Self& self, Crossing& crossing) {
    const Move* move = self.tuning<Move>();
    const Actor& actor = self.actor();
    if (move == nullptr || move->speed <= 0 || (self.tuning<Hover>() == nullptr && move->gravity <= 0)) return false;
    crossing.left.advance(self.dt);
    if (!crossing.left.running()) return false;
    if (crossing.step <= Step::run && actor.stun.running() && actor.motor.grounded) return false;
    self.actor().intent.pitch = 0;
    if (crossing.is(Link::Type::ladder)) return steer_on_a_ladder(self, *move, crossing);
    if (crossing.is(Link::Type::swim)) return steer_through_water(self, *move, crossing);
    if (crossing.is(Link::Type::launch)) return steer_from_a_pad(self, *move, crossing);
    return steer_a_leap(self, *move, crossing);
}

}  // namespace lunge
