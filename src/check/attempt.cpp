#include "check/attempt.hpp"

#include "lunge/move/ledge.hpp"
#include "lunge/move/move.hpp"
#include "lunge/move/wall.hpp"

namespace lunge::inline check {

Performer::Performer(const Attempt& attempt, const World& world)
    : attempt_(attempt),
      world_(world),
      tick_(1 / static_cast<float>(world.rules().tick_rate())),
      held_before_(player().intent.held),
      floor_(player().position().y),
      time_(-attempt.wait) {
    if (const Move* move = world.rules().kind_of(player()).parts.find<Move>()) gravity_ = move->gravity;
    floor_ = std::min(floor_, attempt.target ? attempt.target->in(world).y : floor_) - attempt.deepest;
}

Vec3 Performer::stick() const {
    constexpr float gain = 4;  // for each metre that it would miss by
    if (const Ledge::Active* ledge = world_.active<Ledge>(player()); ledge != nullptr && attempt_.jumps)
        return -ledge->normal;
    const bool turned_back = take_off_ && time_ - *take_off_ >= attempt_.turn_back;
    if (!attempt_.target || time_ < attempt_.detour) return attempt_.heading * (turned_back ? -side_ : side_);
    const MotorState& motor = player().motor;
    const Vec3 way = attempt_.target->in(world_)-motor.position;
    const float square = motor.velocity.y * motor.velocity.y - 2 * gravity_ * way.y;
    if (motor.grounded || square < 0 || gravity_ <= 0) return limited(flat(way) * gain, 1);
    const float seconds = std::max(0.0F, motor.velocity.y + std::sqrt(square)) / gravity_;
    return limited(flat(way - motor.velocity * seconds) * gain, 1);
}

bool Performer::is_at_an_edge(Vec3 way) const {
    const Vec3 ahead = player().position() + way * attempt_.edge_lead + flat(player().moved);
    const Vec3 range = up(1 + attempt_.edge_lead);
    const auto kills = [&](const Zone& zone) {
        return zone.type == Zone::Type::hazard && !zone.motion.moves() &&
               zone.bounds.moved(zone.motion.origin).contains(ahead + way * 0.5F + up(0.1F));
    };
    return !world_.collision().find_floor(ahead + range, ahead - range) ||
           std::ranges::any_of(world_.rules().level().zones, kills);
}

void Performer::watch(Vec3 way) {
    constexpr float crawl = 0.3F;  // metres a second
    const Actor& actor = player();
    const Wall::Kept* wall = world_.kept<Wall>(actor);
    in_air_ = actor.motor.grounded ? 0 : in_air_ + tick_;
    on_wall_ = wall != nullptr && wall->touching && !actor.motor.grounded ? on_wall_ + tick_ : 0;
    blocked_ = way != Vec3{} && length(actor.moved) < crawl * tick_ ? blocked_ + tick_ : 0;
    if (!actor.motor.grounded && !take_off_) take_off_ = time_;
}

bool Performer::wants_to_jump(Vec3 way) {
    const MotorState& motor = player().motor;
    const float since = jumped_ ? time_ - *jumped_ : Attempt::never;
    if (!attempt_.jumps || since < 3 * tick_) return false;
    if (on_wall_ > attempt_.wall_jump_after) {
        if (attempt_.bounces) side_ = -side_;
        return true;
    }
    if (!motor.grounded) {
        const bool just_left =
            since > in_air_ + tick_ && in_air_ >= -attempt_.edge_lead && in_air_ < -attempt_.edge_lead + 2 * tick_;
        const bool is_over_it = attempt_.target && length(flat(attempt_.target->in(world_)-motor.position)) < 1 &&
                                attempt_.target->in(world_).y < motor.position.y;
        return just_left || (motor.velocity.y < -attempt_.air_jump_fall && since > 0.2F && !is_over_it);
    }
    const bool is_near =
        attempt_.target && length(flat(attempt_.target->in(world_)-motor.position)) < attempt_.jump_within;
    return (!jumped_ && (is_near || time_ >= attempt_.jump_after)) || blocked_ > 2 * tick_ ||
           (attempt_.edge_lead >= 0 && is_at_an_edge(way));
}

void Performer::press(const Attempt::Press& press, std::size_t index, Intent& intent) {
    const std::optional<float> start = press.on_foot ? 0.0F : take_off_;
    if (!start || time_ - *start < press.after) return;
    if (pressed_[index]) {
        if (time_ - *pressed_[index] < press.hold) intent.held.set(press.button);
        // An attack goes where the look is after its windup.
        if (!press.mark && player().states[static_cast<std::size_t>(Machine::action)] != 0) intent.pitch = press.pitch;
        return;
    }
    pressed_[index] = time_;
    intent.held.set(press.button);
    intent.pressed.set(press.button);
    intent.pitch = press.pitch;
    const bool is_2d = world_.rules().is_2d();
    if (is_2d) intent.move = {press.straight_up ? 0 : intent.move.x, press.straight_up ? 1 : tan_degrees(press.pitch)};
    if (!press.mark) return;
    const Vec3 line = press.mark->in(world_)-player().position() - world_.rules().body_of(player()).eye();
    intent.yaw = is_2d ? side_of(yaw_of(line)) : yaw_of(line);
    intent.pitch = pitch_of(line);
    intent.aiming = true;
}

bool Performer::is_over() const {
    constexpr float longest_flight = 10;
    constexpr float at_it = 0.3F;  // metres
    const Actor& actor = player();
    if (actor.position().y < floor_ || time_ > attempt_.duration + longest_flight) return true;
    if (blocked_ > attempt_.patience + (actor.motor.grounded ? 0.0F : 1.0F)) return true;
    if (!actor.motor.grounded) return false;
    const bool waits_to_press = attempt_.presses[0].on_foot && !pressed_[0];
    const Vec3 way = attempt_.target ? attempt_.target->in(world_)-actor.position() : Vec3{1, 0, 0};
    const bool is_there =
        length(flat(way)) < at_it && (jumped_ || !attempt_.jumps || way.y < at_it) && attempt_.climb == 0;
    return time_ > attempt_.duration || (is_there && !waits_to_press);
}

std::optional<Intent> Performer::next() {
    Intent intent{.yaw = player().intent.yaw};
    if (time_ + attempt_.wait < attempt_.keep_holding) intent.held = held_before_;
    if (time_ < 0) {
        time_ += tick_;
        return intent;
    }
    if (time_ > 0 && is_over()) return std::nullopt;
    const Vec3 push = stick();
    const Vec3 way = normalized(push);
    watch(way);
    if (world_.rules().is_2d()) {
        intent.move = {push.x, attempt_.climb};
    } else {
        if (way != Vec3{}) intent.yaw = yaw_of(way);
        intent.move = {0, length(push)};
    }
    intent.held.bits |= attempt_.gait.bits;
    if (wants_to_jump(way)) {
        jumped_ = time_;
        intent.pressed.set(Button::jump);
    }
    if (jumped_ && time_ - *jumped_ <= attempt_.jump_hold) intent.held.set(Button::jump);
    for (std::size_t index = 0; index < attempt_.presses.size(); ++index) press(attempt_.presses[index], index, intent);
    time_ += tick_;
    return intent;
}

}  // namespace lunge::inline check
