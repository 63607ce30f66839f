// Steps: `run` until it has hold, `air` while it climbs, and `land` as it walks clear.

#include "lunge/ai/ground.hpp"
#include "lunge/move/jump.hpp"
#include "lunge/move/ladder.hpp"
#include "lunge/move/swim.hpp"
#include "ways.hpp"

namespace lunge::inline ai {
namespace {

constexpr float time_to_take_hold = 4;  // seconds
constexpr float time_to_climb_on = 2;   // seconds for which it may get no nearer

class Climb {
public:
    Climb(Self& self, const Move& move, const Crossing& crossing)
        : self_(self),
          move_(move),
          to_(crossing.to),
          facing_(crossing.heading()),
          hold_(place_on_the_ladder(crossing)),
          over_(self.position().y - crossing.to.y) {}

    // The top of a ladder in 2D is a floor, which may be a little over the one that it wants.
    [[nodiscard]] bool is_at_its_storey(bool has_climbed) const {
        const bool is_down = self_.actor().motor.grounded || self_.active<Swim>() != nullptr;
        const float slack = self_.body().step_height + (has_climbed ? self_.body().radius : 0);
        return is_down && over_ > -slack && over_ < (has_climbed ? std::max(slack, 1.0F) : slack);
    }

    void take_hold() {
        constexpr float within_reach = 0.25F;  // metres
        const Vec3 way = flat(hold_ - self_.position());
        if (self_.is_2d()) {
            self_.actor().intent.move.x = std::clamp(5 * way.x / std::max(1.0F, move_.speed / 3), -pace(), pace());
            if (std::abs(way.x) < 2 * within_reach) self_.actor().intent.move.y = over_ > 0 ? -1 : 1;
            return;
        }
        const bool is_on_top =
            self_.actor().motor.grounded && dot(way, facing_) < -self_.body().radius / 2 && over_ > 0;
        // From out of line, it would go over the brink beside the ladder.
        const Vec3 aside = way - facing_ * dot(way, facing_);
        if (is_on_top && length(aside) > std::max(within_reach, length(way) / 3)) {
            self_.keep_footing();
            return push_along(normalized(aside) * pace());
        }
        const bool is_there = length(way) < within_reach + length(flat(self_.actor().moved)) / 2;
        const Vec3 push = is_there && !is_on_top ? facing_ + aside : way;
        push_along(normalized(push) * pace());
    }

    // It has let go, by choice or not.
    void fall() {
        const bool is_leaving = over_ > -self_.body().step_height && over_ < 3 * self_.body().height;
        if (!is_leaving) return take_hold();
        face(to_ - self_.position());
        steer_to_land(self_, move_, to_);
        self_.actor().intent.held.set(Button::jump, self_.active<Jump>() != nullptr);
    }

    void climb_in_2d(const Ladder& ladder) {
        constexpr float height_to_fall_across = 0.8F;
        constexpr float skim = 0.03F;
        const float lift = has_floor_under(hold_) ? skim : height_to_fall_across;
        const float rise = lift - over_;
        const bool is_held_down = rise > 0 && self_.cast(self_.position(), up(skim));
        const bool is_there = std::abs(rise) < skim / 3 || is_held_down;
        const float side = to_.x < self_.position().x ? -1.0F : 1.0F;
        // Only a firm push lifts it off the ground.
        const float least = self_.actor().motor.grounded && rise > 0 ? 0.5F : -1;
        self_.actor().intent.move =
            is_there ? Vec2{side, 0} : Vec2{0, std::clamp(rise / (ladder.speed * self_.dt), least, 1.0F)};
    }

    // `facing` is the link's, unless it has taken hold from another side.
    void climb_in_3d(const Ladder& ladder, Vec3 facing) {
        constexpr float height_to_step_across = 0.35F;
        constexpr float rounding = 0.015F;
        const Vec3 way = flat(to_ - self_.position());
        const Vec3 right = cross(facing_, up());
        const bool is_aside = std::abs(dot(to_ - hold_, right)) > std::abs(dot(to_ - hold_, facing_));
        const bool is_ahead = !is_aside && dot(to_ - hold_, facing_) > 0;
        const bool is_behind = !is_aside && !is_ahead;
        const float stride = ladder.speed * self_.dt;
        const float to_the_top = top() - self_.position().y;
        face(facing);
        if (is_ahead) return set_stick_direction(self_, facing);
        // Only from the very top can it step backward.
        const bool ends_near = is_behind && over_ + to_the_top < 2 * self_.body().height;
        const bool goes_down =
            over_ > -self_.body().step_height && has_floor_under(is_aside ? hold_ : self_.position());
        const float rise = ends_near ? to_the_top : std::min(height_to_step_across - over_, to_the_top);
        if (goes_down || rise < -stride) return self_.actor().intent.held.set(Button::crouch);
        if (rise > rounding && !self_.cast(self_.position(), up(rounding)))
            return set_stick_direction(self_, facing * std::min(1.0F, rise / stride));
        const bool is_in_water = is_in_deep_water(self_);
        if (is_behind && ends_near && !is_in_water) return set_stick_direction(self_, normalized(way));
        if (is_behind && !is_in_water && self_.tuning<Jump>() != nullptr)
            return self_.actor().intent.held.set(Button::jump);
        set_stick_direction(self_, dot(to_ - hold_, right) < -rounding ? -right : right);
    }

    // Returns false once it is clear of the ladder.
    bool walk_clear() {
        const Vec3 way = flat(to_ - self_.position());
        if (length(way) < loose_start) return false;
        push_along(normalized(way) * pace());
        self_.keep_footing();
        return true;
    }

private:
    // Firm enough to take hold, and slow enough not to run past.
    [[nodiscard]] float pace() const {
        constexpr float stroll = 2.5F;  // metres a second
        const bool walks = self_.actor().motor.grounded && self_.active<Swim>() == nullptr;
        return walks ? std::clamp(stroll / move_.speed, 0.32F, 1.0F) : 1;
    }

    void face(Vec3 way) {
        if (!self_.is_2d()) self_.actor().intent.yaw = yaw_of(way);
    }

    void push_along(Vec3 stick) {
        face(stick);
        set_stick_direction(self_, stick);
    }

    [[nodiscard]] bool has_floor_under(Vec3 place) const {
        const Vec3 spot = flat(place) + up(to_.y);
        const Vec3 range = up(self_.body().step_height);
        return self_.collision().find_floor(spot + range, spot - range).has_value();
    }

    // Of the zones that it is on, and those that go on from them as far as matters here.
    [[nodiscard]] float top() const {
        const Body& body = self_.body();
        const float reach = body.radius + 0.3F;
        const Vec3 feet = self_.position();
        float highest = feet.y;
        self_.for_each_zone_near(Bounds{feet, feet + up(3 * body.height)}.grown({reach, 0, reach}),
                                 [&](const Zone& zone) {
                                     if (zone.type != Zone::Type::ladder) return;
                                     const float zone_top = zone.center_at(self_.time()).y + zone.bounds.size().y / 2;
                                     highest = std::max(highest, zone_top);
                                 });
        return highest;
    }

    Self& self_;
    const Move& move_;
    Vec3 to_;
    Vec3 facing_;
    Vec3 hold_;
    float over_;  ///< How far its feet are over the end.
};

}  // namespace

Crossing ladder_crossing(const Link& link) {
    const Vec3 facing = direction_of(link.yaw);
    const Vec3 off = link.to - link.take_off;
    return {link.to,
            link.yaw,
            dot(off, facing),
            dot(off, cross(facing, up())),
            {time_to_take_hold},
            Crossing::Step::run,
            static_cast<std::uint8_t>(link.type)};
}

Vec3 place_on_the_ladder(const Crossing& crossing) {
    return crossing.to - crossing.heading() * crossing.run - cross(crossing.heading(), up()) * crossing.leap;
}

bool steer_on_a_ladder(Self& self, const Move& move, Crossing& crossing) {
    using Step = Crossing::Step;
    constexpr float time_to_walk_clear = 1;
    const Ladder* ladder = self.tuning<Ladder>();
    if (ladder == nullptr || ladder->speed <= 0) return false;
    const Ladder::Active* held = self.active<Ladder>();
    Climb climb(self, move, crossing);
    if (held != nullptr) {
        const bool gets_nearer = self.actor().moved.y * (crossing.to.y - self.position().y) > 0;
        if (crossing.step != Step::air || gets_nearer || self.actor().stun.running())
            begin_step(crossing, Step::air, time_to_climb_on);
        self.is_2d() ? climb.climb_in_2d(*ladder) : climb.climb_in_3d(*ladder, held->facing);
        return true;
    }
    if (crossing.step != Step::land && climb.is_at_its_storey(crossing.step == Step::air))
        begin_step(crossing, Step::land, time_to_walk_clear);
    if (crossing.step == Step::land) return climb.walk_clear();
    // On another floor, it needs another path.
    if (crossing.step == Step::air && self.actor().motor.grounded && self.actor().moved == Vec3{}) return false;
    crossing.step == Step::air && !self.actor().motor.grounded ? climb.fall() : climb.take_hold();
    return true;
}

}  // namespace lunge::inline ai
