#include "check/attempt.hpp"

#include "lunge/move/fly.hpp"
#include "lunge/move/ladder.hpp"
#include "lunge/move/ledge.hpp"
#include "lunge/move/move.hpp"
#include "lunge/move/swim.hpp"
#include "lunge/move/wall.hpp"
#include "lunge/move/wall_run.hpp"

namespace lunge::inline check {
namespace {

void look_at_mark(const Mark& mark, const World& world, Intent& intent) {
    const Actor& player = world.actors().front();
    const Vec3 line = mark.in(world)-player.position() - world.rules().body_of(player).eye();
    intent.yaw = world.rules().is_2d() ? side_of(yaw_of(line)) : yaw_of(line);
    intent.pitch = pitch_of(line);
    intent.aiming = true;
}

}  // namespace

Footing footing_of(const World& world) {
    const Actor& player = world.actors().front();
    if (world.active<Swim>(player) != nullptr) return Footing::water;
    if (player.motor.grounded) return Footing::ground;
    if (world.tuning<Fly>(player) != nullptr && world.state_of(player, Machine::movement) == Fly::name.text())
        return Footing::flight;
    return world.active<Ladder>(player) != nullptr ? Footing::ladder : Footing::none;
}

bool was_just_launched(const World& world) {
    return std::ranges::count(world.events(), events::launched, &Event::type) > 0;
}

std::span<const Event> play_intent(World& world, const Intent& intent) {
    const Control control{world.actors().front().id, intent};
    return world.step({.controls = {&control, 1}});
}

Performer::Performer(const Attempt& attempt, const World& world)
    : attempt_(attempt),
      world_(world),
      tick_(1 / static_cast<float>(world.rules().tick_rate())),
      held_before_(player().intent.held),
      floor_(player().position().y),
      time_(-attempt.wait) {
    if (const Move* move = world.rules().kind_of(player()).parts.find<Move>()) gravity_ = move->gravity;
    for (const Mark& mark : attempt.via) floor_ = std::min(floor_, mark.in(world).y);
    floor_ = std::min(floor_, attempt.target ? attempt.target->in(world).y : floor_) - attempt.deepest;
    if (world.tuning<Fly>(player()) != nullptr) plan_flight();
}

Vec3 Performer::way_to_target() const {
    return (passed_ < attempt_.via.size() ? attempt_.via[passed_] : *attempt_.target).in(world_)-player().position();
}

void Performer::pass_marks() {
    constexpr float beside = 0.6F;  // metres
    constexpr float above = 1;
    constexpr float widest_pad = 4;
    if (passed_ < attempt_.via.size() && has_begun_ && was_just_launched(world_)) {
        while (passed_ < attempt_.via.size() && length(way_to_target()) < widest_pad) ++passed_;
    }
    has_begun_ = true;
    for (; passed_ < attempt_.via.size() && footing_of(world_) != Footing::none; ++passed_) {
        const Vec3 way = way_to_target();
        if (length(flat(way)) > beside || std::abs(way.y) > above) return;
        jumped_.reset();
        take_off_.reset();
    }
}

void Performer::use(Intent& intent) {
    if (!attempt_.uses_in || !attempt_.uses_in->contains(player().position())) return;
    const std::optional<UsePrompt> prompt = use_prompt(world_, player());
    // A second press would throw a lever back.
    if (!prompt || !prompt->ready || used_) return;
    used_ = true;
    intent.pressed.set(world_.rules().systems().find<Triggers>()->use_button);
}

Vec3 Performer::stick() const {
    constexpr float gain = 4;  // for each metre that it would miss by
    if (const Ledge::Active* ledge = world_.active<Ledge>(player()); ledge != nullptr && attempt_.jumps)
        return -ledge->normal;
    if (const std::optional<Vec3> along = stick_for_a_wall_run()) return *along;
    const bool turned_back = take_off_ && time_ - *take_off_ >= attempt_.turn_back;
    if (!attempt_.target || time_ < attempt_.detour) return attempt_.heading * (turned_back ? -side_ : side_);
    const MotorState& motor = player().motor;
    const Vec3 way = way_to_target();
    const float square = motor.velocity.y * motor.velocity.y - 2 * gravity_ * way.y;
    if (motor.grounded) return limited(flat(way - skid()) * gain, 1);
    if (square < 0 || gravity_ <= 0) return limited(flat(way) * gain, 1);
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
    const bool is_on_a_wall = (wall != nullptr && wall->touching) || world_.active<WallRun>(actor) != nullptr;
    on_wall_ = is_on_a_wall && !actor.motor.grounded ? on_wall_ + tick_ : 0;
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
        const bool is_over_it = attempt_.target && length(flat(way_to_target())) < 1 && way_to_target().y < 0;
        return just_left || (motor.velocity.y < -attempt_.air_jump_fall && since > 0.2F && !is_over_it);
    }
    const bool is_passing = passed_ < attempt_.via.size() && way_to_target().y < 0.5F;
    const bool is_near = attempt_.target && length(flat(way_to_target())) < attempt_.jump_within;
    return (!jumped_ && !is_passing && (is_near || time_ >= attempt_.jump_after)) || blocked_ > 2 * tick_ ||
           (attempt_.edge_lead >= 0 && is_at_an_edge(way));
}

void Performer::press(const Attempt::Press& press, std::size_t index, Intent& intent) {
    const std::optional<float> start = press.on_foot ? 0.0F : take_off_;
    if (!start || time_ - *start < press.after) return;
    if (pressed_[index]) {
        const bool is_held = time_ - *pressed_[index] < press.hold;
        if (is_held) intent.held.set(press.button);
        if (is_held && press.keeps_aim) look_at_mark(*press.mark, world_, intent);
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
    if (press.mark) look_at_mark(*press.mark, world_, intent);
}

bool Performer::is_over() const {
    constexpr float longest_flight = 10;
    constexpr float at_it = 0.3F;  // metres
    const Actor& actor = player();
    if (flight_time_ > 0) return time_ > attempt_.duration + flight_time_ || blocked_ > attempt_.patience + 1;
    if (footing_of(world_) == Footing::flight && time_ > attempt_.duration) return true;
    if (actor.position().y < floor_ || time_ > attempt_.duration + longest_flight) return true;
    if (blocked_ > attempt_.patience + (actor.motor.grounded ? 0.0F : 1.0F)) return true;
    if (footing_of(world_) == Footing::water)
        return time_ > attempt_.duration ||
               (attempt_.target && passed_ == attempt_.via.size() && length(way_to_target()) < at_it);
    if (!actor.motor.grounded) return false;
    const bool waits_to_press = attempt_.presses[0].on_foot && !pressed_[0];
    const Vec3 way = attempt_.target ? way_to_target() : Vec3{1, 0, 0};
    const bool is_there =
        length(flat(way)) < at_it && (jumped_ || !attempt_.jumps || way.y < at_it) && attempt_.climb == 0;
    return time_ > attempt_.duration || (is_there && !waits_to_press && passed_ == attempt_.via.size());
}

void Performer::push(Vec3 stick, Intent& intent) const {
    if (world_.rules().is_2d()) {
        intent.move = {stick.x, attempt_.climb};
    } else {
        if (normalized(stick) != Vec3{}) intent.yaw = yaw_of(normalized(stick));
        intent.move = {0, length(stick)};
    }
}

void Performer::jump(Intent& intent) {
    jumped_ = time_;
    intent.pressed.set(Button::jump);
    intent.held.set(Button::jump);
}

void Performer::walk(Intent& intent) {
    const Vec3 wanted = stick();
    const Vec3 way = normalized(wanted);
    watch(way);
    push(player().motor.grounded && attempt_.pace < 1 ? limited(wanted, attempt_.pace) : wanted, intent);
    intent.held.bits |= attempt_.gait.bits;
    if (has_to_duck(way)) {
        intent.held.set(Button::crouch);
    } else if (wants_to_jump(way)) {
        jump(intent);
    }
    if (jumped_ && time_ - *jumped_ <= attempt_.jump_hold) intent.held.set(Button::jump);
}

std::optional<Intent> Performer::next() {
    Intent intent{.yaw = player().intent.yaw};
    if (time_ + attempt_.wait < attempt_.keep_holding) intent.held = held_before_;
    if (time_ < 0) {
        time_ += tick_;
        return intent;
    }
    pass_marks();
    use(intent);
    if (time_ > 0 && intent.pressed == Buttons{} && is_over()) return std::nullopt;
    if (world_.tuning<Fly>(player()) != nullptr) {
        fly(intent);
    } else if (footing_of(world_) == Footing::water) {
        swim(intent);
    } else if (!climb(intent)) {
        walk(intent);
    }
    for (std::size_t index = 0; index < attempt_.presses.size(); ++index) press(attempt_.presses[index], index, intent);
    time_ += tick_;
    return intent;
}

}  // namespace lunge::inline check
