// A climb out of the water is all in the step `run`. A dive takes breath in `line_up`, and swims in `air`.

#include "flood.hpp"
#include "lunge/ai/ground.hpp"
#include "lunge/ai/lookout.hpp"
#include "lunge/ai/swimming.hpp"
#include "lunge/move/jump.hpp"
#include "ways.hpp"

namespace lunge::inline ai {
namespace {

// The corner that a diver is making for.
Vec3 corner_of_dive(const Crossing& crossing) {
    return crossing.to - crossing.heading() * crossing.run - up(crossing.leap);
}

void aim_dive_at(Crossing& crossing, Vec3 corner) {
    crossing.yaw = yaw_of(crossing.to - corner);
    crossing.run = length(flat(crossing.to - corner));
    crossing.leap = crossing.to.y - corner.y;
}

// It has little time to spare, so that one that is held up turns back while it has the breath.
void set_out_for(const Self& self, Crossing& crossing, Vec3 corner) {
    aim_dive_at(crossing, corner);
    begin_step(crossing, Crossing::Step::air,
               1 + 1.3F * distance(corner, self.position()) / self.tuning<Swim>()->speed);
}

template <class Work>
auto in_the_water(const Self& self, Work work) {
    const auto cast = [&](Vec3 feet, Vec3 move) { return self.cast(feet, move); };
    const auto height = [&](Vec3 feet) { return floating_height(self, feet); };
    return work(Flood::Water{self.shape(), self.is_2d(), cast, height}, self.scratch<Flood>());
}

std::optional<Vec3> next_corner_to(const Self& self, Vec3 end) {
    if (!self.cast(self.position(), end - self.position())) return end;
    return in_the_water(self, [&](const Flood::Water& water, Flood& flood) {
        const auto judge = [&](Vec3 feet, float /*metres*/) {
            const bool is_near = length(flat(end - feet)) < 1 + 2 * self.body().radius;
            return is_near && !self.cast(feet, end - feet) ? Flood::Verdict::arrive : Flood::Verdict::go_on;
        };
        return flood.search(water, self.position(), end, judge) ? std::optional(flood.first_corner(water))
                                                                : std::nullopt;
    });
}

bool dive_on(Self& self, Crossing& crossing) {
    constexpr float at_a_corner = 0.15F;  // metres
    const Swim::Kept& lungs = *self.kept<Swim>();
    if (crossing.step == Crossing::Step::line_up) {
        if (lungs.breath_used > 0) {
            self.explain(Swim::name, [] { return "no dive yet: it is getting its breath"; });
            crossing.left = {1};
            stroke_along(self, lungs.submerged ? up() : Vec3{});
            return true;
        }
        set_out_for(self, crossing, corner_of_dive(crossing));
    }
    if (!lungs.submerged && distance(self.position(), crossing.to) < 2 * loose_start) {
        crossing.step = Crossing::Step::land;
        return false;
    }
    const float stride = length(self.actor().moved);
    if (distance(self.position(), corner_of_dive(crossing)) < at_a_corner + stride / 2) {
        const std::optional<Vec3> corner = next_corner_to(self, crossing.to);
        if (!corner) return false;
        set_out_for(self, crossing, *corner);
    }
    swim_to(self, corner_of_dive(crossing));
    return true;
}

bool climb_out(Self& self, const Move& move, Crossing& crossing) {
    const Swim& swim = *self.tuning<Swim>();
    const Swim::Active* swimming = self.active<Swim>();
    const Vec3 way = crossing.to - self.position();
    const bool is_out = self.actor().motor.grounded && (swimming == nullptr || !swimming->mantle.running()) &&
                        std::abs(way.y) < self.body().step_height;
    if (is_out && length(flat(way)) < loose_start) {
        crossing.step = Crossing::Step::land;
        return false;
    }
    self.actor().intent.yaw = yaw_of(way);
    set_stick_direction(self, is_out ? stick_to_stop_at(self, move, crossing.to) : normalized(flat(way)));
    if (is_out) self.keep_footing();
    const std::optional<float> height = floating_height(self, self.position());
    const bool is_too_high = height && crossing.to.y > *height + floating_depth(self.body()) + swim.bank_height;
    const bool is_at_the_bank =
        self.cast(self.position() + up(self.body().height / 2), normalized(flat(way)) * loose_start).has_value();
    const bool has_leapt = self.active<Jump>() != nullptr;
    self.actor().intent.pressed.set(Button::jump, is_too_high && is_at_the_bank && swimming != nullptr);
    self.actor().intent.held.set(Button::jump, has_leapt || (is_too_high && is_at_the_bank));
    if (has_leapt) {
        // From here on it is a leap like any other.
        crossing.type = static_cast<std::uint8_t>(Link::Type::climb);
        begin_step(crossing, Crossing::Step::air, 3);
    }
    return true;
}

}  // namespace

Crossing swim_crossing(const Link& link) {
    constexpr float patience = 6;
    const bool dives = link.take_off.y < link.from.y;
    Crossing crossing{.to = link.to,
                      .left = {patience},
                      .step = dives ? Crossing::Step::line_up : Crossing::Step::run,
                      .type = static_cast<std::uint8_t>(link.type)};
    aim_dive_at(crossing, link.take_off);
    return crossing;
}

bool steer_through_water(Self& self, const Move& move, Crossing& crossing) {
    const Swim* swim = self.tuning<Swim>();
    if (swim == nullptr || swim->speed <= 0) return false;
    self.actor().intent.tilt = {};
    return crossing.step == Crossing::Step::run ? climb_out(self, move, crossing) : dive_on(self, crossing);
}

const Presence* diver_in_the_way(const Self& self, const Link& link) {
    const float lowest = link.from.y - self.body().height / 4;
    const Bounds passage = Bounds{link.from, link.from}.include(link.take_off).include(link.to).grown({1, 0, 1});
    for (const Presence* other : self.body().solid ? self.find_near(passage) : std::span<const Presence* const>{}) {
        const bool goes_on_ahead = dot(other->velocity, flat(link.to - link.from)) > 0 &&
                                   length(flat(other->position - link.from)) > 2 * (other->radius + self.body().radius);
        if (is_solid_to(self, *other) && other->position.y < lowest && other->walking && !goes_on_ahead) return other;
    }
    return nullptr;
}

bool must_surface(const Self& self) {
    const Swim::Kept* lungs = self.kept<Swim>();
    if (lungs == nullptr || !lungs->submerged || self.tuning<Swim>()->speed <= 0) return false;
    // It may be sealed in, and the search is too slow to repeat in every tick.
    constexpr std::int64_t looks_a_second = 4;
    const std::int64_t rate = self.rules().tick_rate();
    const Steering::Kept& steering = *self.kept<Steering>();
    if (std::llround(self.time() * static_cast<double>(rate)) % std::max<std::int64_t>(1, rate / looks_a_second) != 0 ||
        steering.link == UINT32_MAX)
        return false;
    if (is_short_of_breath(self)) return true;
    const Route& route = steering.route;
    return (route.count > 0 || route.ends != 0) && is_under_a_roof(self) && !is_under_water(self, route.goal);
}

Crossing way_to_air(const Self& self) {
    self.because("it needs air");
    Crossing crossing{.to = self.position(), .left = {}, .type = static_cast<std::uint8_t>(Link::Type::swim)};
    in_the_water(self, [&](const Flood::Water& water, Flood& flood) {
        const auto judge = [&](Vec3 feet, float /*metres*/) {
            return water.air_over(feet) ? Flood::Verdict::arrive : Flood::Verdict::go_on;
        };
        const std::optional<Vec3> under_air = flood.search(water, self.position(), std::nullopt, judge);
        if (!under_air) return self.explain(Swim::name, [] { return "it finds no way to air"; });
        crossing.to = *water.air_over(*under_air);
        set_out_for(self, crossing, flood.first_corner(water));
    });
    return crossing;
}

}  // namespace lunge::inline ai
