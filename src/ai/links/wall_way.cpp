// In the air, `leap` is the way that it pushes: 1 along its heading, -1 back, and 0 to a wall beside it. `run` is how
// far under the end it last kicked.

#include "lunge/move/jump.hpp"
#include "lunge/move/wall.hpp"
#include "ways.hpp"

namespace lunge::inline ai {
namespace {

void kick(Self& self, Crossing& crossing, float next_way) {
    constexpr float time_between_kicks = 3;
    constexpr float least_gain = 0.05F;  // metres
    const float under = crossing.to.y - self.position().y;
    if (under < crossing.run - least_gain) crossing.left = {time_between_kicks};
    crossing.run = std::min(crossing.run, under);
    crossing.leap = next_way;
    self.actor().intent.pressed.set(Button::jump);
}

bool kick_off_a_side_wall(Self& self, Crossing& crossing) {
    constexpr float farthest = 2;     // metres
    constexpr float into_it = 0.7F;   // of the stick, for each 1 ahead
    constexpr float falling = -2.5F;  // metres a second
    const Vec3 right = cross(crossing.heading(), up());
    const Vec3 feet = self.position() + crossing.heading() * self.body().radius;
    const auto room = [&](Vec3 way) { return self.cast(feet, way * farthest).value_or(CastHit{1, {}, {}}).fraction; };
    const float to_the_right = room(right);
    const float to_the_left = room(-right);
    const float side = to_the_right == to_the_left ? 0 : (to_the_right < to_the_left ? into_it : -into_it);
    set_stick_direction(self, normalized(crossing.heading() + right * side));
    if (self.kept<Wall>()->touching && self.actor().motor.velocity.y < falling / 2) kick(self, crossing, 1);
    return true;
}

}  // namespace

float kick_range(Vec2 jump_speed, const Move& move) {
    return std::max(jump_speed.x, move.speed) * 2 * jump_speed.y / move.gravity;
}

void choose_first_wall(const Self& self, Crossing& crossing) {
    const Jump* jump = self.tuning<Jump>();
    const bool goes_across = jump != nullptr && crossing.to.y - self.position().y < jump->height;
    crossing.leap = goes_across ? 0 : (crossing.leap > crossing.run + Crossing::start_tolerance * 4 ? -1.0F : 1.0F);
    crossing.run = 2 * std::abs(crossing.to.y - self.position().y) + 1;
}

bool kick_off_walls(Self& self, const Move& move, Crossing& crossing) {
    constexpr float clearing = 0.05F;  // metres
    const Wall* wall = self.tuning<Wall>();
    if (wall == nullptr) return false;
    const float rising = std::max(0.0F, self.actor().motor.velocity.y);
    const bool clears_it = self.position().y + rising * rising / (2 * move.gravity) > crossing.to.y - clearing;
    if (crossing.leap > 0 && clears_it) return false;
    self.actor().intent.held.set(Button::jump, rising > 0);
    if (crossing.leap == 0) return kick_off_a_side_wall(self, crossing);
    const Vec3 way = crossing.heading() * crossing.leap;
    // It keeps to the link's line, or each kick would take it farther along the walls.
    const Vec3 off = flat(crossing.to - self.position()) - flat(self.actor().motor.velocity) / 2;
    set_stick_direction(self, normalized(way + limited(off - way * dot(off, way), 0.5F)));
    const Wall::Kept& contact = *self.kept<Wall>();
    if (!contact.touching || dot(contact.normal, way) > 0 || rising > move.gravity * self.dt) return true;
    // With no wall behind it, it comes back to this one.
    const Vec3 middle =
        self.position() + up(self.body().height / 2 + wall->jump_speed.y * wall->jump_speed.y / (3 * move.gravity));
    const bool has_another =
        self.collision().blocks(middle, middle - way * (kick_range(wall->jump_speed, move) + self.body().radius));
    kick(self, crossing, crossing.leap > 0 && has_another ? -1 : 1);
    return true;
}

}  // namespace lunge::inline ai
