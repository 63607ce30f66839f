// A leap is proved with no platform there, and one that is stopped in mid-air falls.

#include "lunge/ai/rides.hpp"
#include "lunge/move/jump.hpp"

namespace lunge {
namespace {

// In metres: no leap is longer, and no platform that can be boarded goes farther during one.
constexpr float traffic_range = 30;

// A leap, and a platform that travels.
class Junction {
public:
    /// `at_rest` is what the platform fills at its origin.
    Junction(const Link& leap, const Body& body, const Jump* jump, const Platform& platform, const Bounds& at_rest)
        : leap_(leap),
          radius_(body.radius),
          top_(
              std::max(leap.from.y + (jump != nullptr && leap.type != Link::Type::drop ? jump->height : 0), leap.to.y) +
              body.height),
          platform_(platform),
          at_rest_(at_rest) {}

    /// For a leap that begins at this time on the platform's clock.
    [[nodiscard]] bool is_blocked_at(double time) const {
        constexpr int longest_leap = 2;  // seconds
        constexpr int pieces = 8;
        Bounds passed;
        for (int seconds = 0; seconds <= longest_leap; ++seconds)
            passed.include(at_rest_.moved(platform_.motion.pose_at(time + seconds).position - platform_.motion.origin));
        for (int piece = 0; piece <= pieces; ++piece) {
            const Vec3 point = leap_.take_off + (leap_.to - leap_.take_off) * (static_cast<float>(piece) / pieces);
            if (passed.overlaps(Bounds{point, flat(point) + up(top_)}.grown({radius_, 0, radius_}))) return true;
        }
        return false;
    }

    /// Of the platform's cycle.
    [[nodiscard]] float blocked_share() const {
        constexpr int moments = 16;
        const double cycle = cycle_of(platform_).value_or(0);
        int blocked = 0;
        for (int moment = 0; moment < moments; ++moment) blocked += is_blocked_at(cycle * moment / moments) ? 1 : 0;
        return static_cast<float>(blocked) / moments;
    }

private:
    const Link& leap_;
    float radius_;
    float top_;
    const Platform& platform_;
    Bounds at_rest_;
};

// A share of the cycle. It is no use waiting for such a platform to leave.
constexpr float hardly_ever_clear = 0.9F;

}  // namespace

bool is_crossed_by_a_platform(const Self& self, const Link& leap) {
    if (gangways_of(self.rules(), self.actor().kind).empty()) return false;
    return self.any_collider_in(Bounds{leap.from, leap.from}.grown(traffic_range), [&](const Collider& one) {
        if (one.halted || gangways_of(self.rules(), self.actor().kind, one.id).empty()) return false;
        const Platform& platform = self.rules().level().platforms[one.id - 1];
        const Junction junction(leap, self.body(), self.tuning<Jump>(), platform,
                                one.reach.moved(platform.motion.origin - one.position));
        return platform.motion.spin == Vec3{} && junction.is_blocked_at(self.time() - one.halted_for) &&
               junction.blocked_share() < hardly_ever_clear;
    });
}

void charge_for_traffic(const Platform& platform, const Kind& kind, std::span<Link> links) {
    constexpr float last_resort = 1000;  // metres
    if (platform.motion.spin != Vec3{}) return;
    Bounds at_rest;
    for (const Triangle& one : platform.triangles) at_rest.include(one.a).include(one.b).include(one.c);
    at_rest = at_rest.moved(platform.motion.origin);
    const Bounds range = at_rest.swept(platform.motion.travel).grown(traffic_range);
    const auto x_of = [](const Link& link) { return link.from.x; };
    for (auto link = std::ranges::lower_bound(links, range.min.x, {}, x_of);
         link != links.end() && link->from.x < range.max.x; ++link) {
        const bool is_a_leap =
            link->type <= Link::Type::climb || link->type == Link::Type::dash || link->type == Link::Type::wall_jump;
        if (!is_a_leap || !range.contains(link->from)) continue;
        const float share =
            Junction(*link, *kind.parts.find<Body>(), kind.parts.find<Jump>(), platform, at_rest).blocked_share();
        // With room to spare, so that it never chooses a leap that it then does not wait for.
        if (share > hardly_ever_clear - 0.2F) link->delay += last_resort;
    }
}

}  // namespace lunge
