#include "lunge/ai/swimming.hpp"

#include "lunge/move/move.hpp"
#include "lunge/move/water.hpp"
#include "route.hpp"

namespace lunge {
namespace {

// In metres under the height at which it floats.
constexpr float well_under = 0.3F;

std::optional<Water> water_round(const Self& self, Vec3 feet) {
    return find_water(self, feet + up(floating_depth(self.body()) / 2), 0);
}

// Water that moves has no floor in the mesh.
bool is_still_water(const Self& self, Vec3 feet) {
    const std::optional<Water> water = water_round(self, feet);
    return water && water->flow == Vec3{};
}

bool dives_for(const Self& self, Vec3 goal) {
    if (!is_under_water(self, goal) || is_short_of_breath(self)) return false;
    const Vec3 way = goal - self.position();
    const Swim::Kept& lungs = *self.kept<Swim>();
    // It swims on the surface for as long as it can, and goes down with full lungs.
    const bool may_dive = lungs.submerged || (lungs.breath_used == 0 && length(flat(way)) < 2 - 2 * way.y);
    return may_dive && !self.cast(self.position(), way + up(0.05F));
}

}  // namespace

std::optional<float> floating_height(const Self& self, Vec3 feet) {
    const std::optional<Water> water = water_round(self, feet);
    return water ? std::optional(water->surface - floating_depth(self.body())) : std::nullopt;
}

bool is_under_water(const Self& self, Vec3 feet) {
    return feet.y < floating_height(self, feet).value_or(feet.y) - well_under;
}

bool is_under_a_roof(const Self& self) {
    const Vec3 feet = self.position();
    const float rise = floating_height(self, feet).value_or(feet.y) - feet.y;
    return rise > well_under && self.cast(feet, up(rise));
}

bool is_short_of_breath(const Self& self) {
    constexpr float turning_point = 0.6F;
    return self.tuning<Swim>()->breath_left(*self.kept<Swim>()) < turning_point;
}

bool is_nearly_afloat(const Self& self) {
    const std::optional<float> height =
        self.tuning<Swim>() != nullptr ? floating_height(self, self.position()) : std::nullopt;
    return height && self.position().y < *height + self.body().step_height + self.body().radius / 2;
}

Vec3 footing_in_water(const Self& self) {
    constexpr float deepest = 100;
    const Vec3 feet = self.position();
    if (is_still_water(self, feet) && !is_under_a_roof(self)) {
        const float height = *floating_height(self, feet);
        return flat(feet) + up(self.actor().motor.grounded ? std::max(height, feet.y) : height);
    }
    const std::optional<RayHit> bottom =
        self.actor().motor.grounded ? std::nullopt : self.collision().find_floor(feet, feet - up(deepest));
    return bottom ? bottom->point : feet;
}

Vec3 goal_for_a_swimmer(const Self& self, Vec3 goal) {
    if (self.tuning<Swim>() == nullptr || !is_still_water(self, goal) || is_under_a_roof(self)) return goal;
    return flat(goal) + up(std::max(goal.y, *floating_height(self, goal)));
}

void stroke_along(Self& self, Vec3 stroke) {
    Intent& intent = self.actor().intent;
    if (self.is_2d()) {
        intent.move = {stroke.x, stroke.y};
        return;
    }
    if (length(flat(stroke)) > 0.1F) intent.yaw = yaw_of(stroke);
    const Vec3 level = turned(flat(stroke), -intent.yaw);
    const Vec3 ahead{0, stroke.y, level.z};
    // The stick's plane is tilted, so that its forward is the stroke's.
    intent.tilt = {level.z > 0 ? -pitch_of(ahead) : pitch_of(ahead), 0};
    intent.move = {level.x, level.z > 0 ? -length(ahead) : length(ahead)};
}

void swim_to(Self& self, Vec3 point) {
    constexpr float eagerness = 4;  // per second
    const float speed = self.tuning<Swim>()->speed;
    const Vec3 wanted = limited((point - self.position()) * eagerness, speed);
    // Water is slow to change a body's speed, so it leans into the change.
    stroke_along(self, limited((wanted * 3 - self.actor().motor.velocity * 2) / speed, 1));
}

bool swims_off_its_route(Self& self, const Route& route, Vec3 goal, float pace) {
    constexpr float within_reach = 1;  // metres
    const Swim::Active* swim = self.active<Swim>();
    const Vec3 way = goal - self.position();
    if (swim == nullptr || self.tuning<Swim>()->speed <= 0 || length(way) < arrival_range) return false;
    if (dives_for(self, goal)) {
        swim_to(self, goal);
        scale_stick(self, pace);
        self.kept<Steering>()->link = 0;
        return true;
    }
    // With no link to lead it out, it tries the bank that is nearest to its goal.
    const bool has_links = self.tuning<Brain>()->links && is_still_water(self, self.position());
    const bool is_at_the_end =
        route.count == 1 && route.ends != 0 && length(flat(route.corners[0] - self.position())) < within_reach;
    if ((route.count > 0 && (has_links || !is_at_the_end)) || length(flat(way)) < arrival_range) return false;
    if (swim->mantle.running()) self.kept<Steering>()->route.fresh = {};  // or it would walk back in
    self.kept<Steering>()->link = 0;
    self.actor().intent.yaw = yaw_of(way);
    set_stick_direction(self, normalized(flat(way)) * pace);
    keep_depth(self, goal);
    return true;
}

void keep_depth(Self& self, Vec3 goal) {
    const Vec3 feet = self.position();
    if (self.active<Swim>() == nullptr) return;
    const bool is_by_the_bottom = !is_still_water(self, feet) || is_under_a_roof(self);
    if (is_by_the_bottom && goal.y < feet.y - self.body().height / 2 && !is_short_of_breath(self)) {
        stroke_along(self, limited(stick_direction(self) - up(), 1));
    } else if (self.kept<Swim>()->submerged && (!is_by_the_bottom || goal.y > feet.y + self.body().height / 2)) {
        stroke_along(self, limited(stick_direction(self) + up(), 1));
    }
}

}  // namespace lunge
