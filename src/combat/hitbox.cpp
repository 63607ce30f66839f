#include "deliveries.hpp"
#include "lunge/combat/arsenal.hpp"
#include "lunge/combat/swept_hitbox.hpp"
#include "lunge/core/rotation.hpp"
#include "lunge/sim/reason_text.hpp"

namespace lunge {
namespace {

constexpr float radians_in_a_degree = 0.017454F;

// One tick of a swing. Its moments count from 0 to 1, and in that time the blade, the look and both bodies all move.
class Sweep {
public:
    Sweep(const Self& self, const Blow& blow)
        : self_(self),
          blow_(blow),
          origin_(swing_origin(self)),
          // A hit that takes no time is only where things now are.
          lasts_(blow.attack.active > 0 && !blow.is_first),
          turn_(lasts_ && !self.is_2d() ? wrap_degrees(self.intent().yaw - blow.run.yaw) : 0),
          nod_(lasts_ ? self.intent().pitch - blow.run.pitch : 0) {
        const float arc = self.is_2d() ? 0 : std::abs(blow.attack.arc) * (blow.to - blow.from);
        tip_travel_ = blow.attack.reach * radians_in_a_degree * (arc + std::abs(turn_) + std::abs(nod_));
    }

    [[nodiscard]] Bounds region() const {
        const Hitbox box = hitbox(1);
        const Bounds still = tip_travel_ > 0 ? Bounds{origin_, origin_}.grown(blow_.attack.reach)
                                             : Bounds{box.from, box.from}.include(box.to);
        return still.grown(box.radius).swept(lasts_ ? -self_.actor().moved : Vec3{});
    }

    /// Its first touch that no wall is in the way of; or with none, the nearest that it came.
    [[nodiscard]] Approach follow(const Presence& body, bool& is_walled_off) const {
        constexpr float least_advance = 0.02F;  // metres
        constexpr float most_steps = 400;
        const Vec3 drift = lasts_ ? body.moved - self_.actor().moved : Vec3{};
        const float travel = tip_travel_ + length(drift);
        Approach nearest{Bounds::infinity};
        // Nothing closes faster than `travel`, so a step of the gap cannot pass a touch.
        for (float moment = travel > 0 ? 0 : 1;;) {
            Presence then = body;
            then.position -= drift * (1 - moment);
            const Approach now = approach_of(hitbox(moment), then);
            if (now.gap <= 0) {
                is_walled_off = self_.collision().raycast(origin_, body.axis_near(now.on_body)).has_value();
                if (!is_walled_off) return now;
            } else if (now.gap < nearest.gap) {
                nearest = now;
            }
            if (moment == 1) return nearest;
            const float advance = std::max({now.gap, is_walled_off ? body.radius : least_advance, travel / most_steps});
            moment = std::min(1.0F, moment + advance / travel);
        }
    }

private:
    [[nodiscard]] Hitbox hitbox(float moment) const {
        const SwingAim aim{origin_, self_.intent().yaw - turn_ * (1 - moment),
                           self_.intent().pitch - nod_ * (1 - moment)};
        return hitbox_at(blow_.attack, aim, blow_.from + (blow_.to - blow_.from) * moment, self_.is_2d());
    }

    const Self& self_;
    const Blow& blow_;
    Vec3 origin_;
    bool lasts_;
    float turn_;
    float nod_;
    float tip_travel_ = 0;
};

// Of the whole swing, as it would go from here.
std::string why_it_missed(const Self& self, const Blow& blow) {
    constexpr float notable = 5;  // metres
    const Blow whole{blow.attack, blow.run, true};
    const Sweep sweep(self, whole);
    std::string text = "missed: nobody was near";
    float least = notable;
    for (const Presence* other : self.find_targets(self.team(), sweep.region().grown(notable))) {
        bool is_walled_off = false;
        const float gap = other->id != self.actor().id ? sweep.follow(*other, is_walled_off).gap : notable;
        const std::string& kind = self.rules().kinds()[other->kind].name;
        if (is_walled_off) return "missed: a wall is between it and " + kind;
        if (gap >= least) continue;
        least = gap;
        text = gap > 0 ? "missed: " + kind + " is " + hundredths_text(gap) + " m from the hitbox"
                       : "missed: " + kind + " came into reach after the hitbox had passed";
    }
    return text;
}

}  // namespace

// The axis ignores the pitch, so a giant that looks down sweeps along the ground.
Vec3 arc_direction(float yaw, float pitch, float tilt, float angle) {
    if (angle == 0) return direction_of(yaw, pitch);
    const Vec3 axis = up(cos_degrees(tilt)) + direction_of(yaw + 90) * sin_degrees(tilt);
    return Rotation::about(axis, angle) * direction_of(yaw, pitch);
}

Hitbox hitbox_at(const Attack& attack, const SwingAim& aim, float share, bool is_2d) {
    const Vec3 way = arc_direction(aim.yaw, aim.pitch, attack.tilt, is_2d ? 0 : attack.arc * (share - 0.5F));
    return {aim.origin + way * attack.min_reach, aim.origin + way * attack.reach, attack.radius};
}

void combat::sweep_hitbox(Self& self, const Blow& blow) {
    const Sweep sweep(self, blow);
    for (const Presence* other : self.find_targets(self.team(), sweep.region())) {
        if (other->id == self.actor().id || blow.has_hit(self, *other)) continue;
        bool is_walled_off = false;
        if (sweep.follow(*other, is_walled_off).gap <= 0) blow.hit_once(self, *other);
    }
    if (blow.to == 1 && blow.run.has_hit == 0)
        self.explain(blow.attack.name.name(), [&] { return why_it_missed(self, blow); });
}

}  // namespace lunge
