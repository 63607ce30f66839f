#pragma once

#include "lunge/ai/rides.hpp"
#include "lunge/collide/shapes.hpp"
#include "lunge/core/hash.hpp"
#include "lunge/core/number_text.hpp"
#include "lunge/move/move.hpp"
#include "support/link_runs.hpp"

namespace lunge::test {

/// A random lift or ferry between two floors, and riders who are sent from one to the other.
class LiftRun {
public:
    explicit LiftRun(std::uint64_t seed) : random_{scramble(seed)} {
        setup_.dimensions = random_.below(4) == 0 ? 2 : 3;
        yaw_ = setup_.dimensions == 2 ? 0 : between(0, 360);
        constexpr std::array rates{20, 30, 60, 60, 60, 120, 240};
        setup_.tick_rate = rates[random_.below(rates.size())];
        Kind kind = *builtin_kind("grunt");
        Body& body = *kind.parts.find<Body>();
        if (random_.below(2) == 0) {
            body.radius = between(0.25F, 0.55F);
            body.height = between(1.3F, 2.3F);
            body.step_height = between(0.3F, 0.5F);
        }
        radius_ = body.radius;
        const float speed = kind.parts.find<Move>()->speed = between(2.5F, 10);
        kind.parts.set(Errand{});
        setup_.kinds = {kind};
        riders_ = random_.below(2) == 0 ? 1 : 2 + static_cast<int>(random_.below(5));
        build();
        plan += ", " + std::to_string(riders_) + " of radius " + hundredths_text(radius_) + " at " +
                hundredths_text(speed) + " m/s, " + std::to_string(setup_.tick_rate) + " Hz, " +
                std::to_string(setup_.dimensions) + "D, yaw " + hundredths_text(yaw_);
    }

    /// Returns what went wrong, if anything did. It calls `watch` after each tick.
    template <class Watch>
    [[nodiscard]] std::string send(Watch watch) const {
        const Result<Rules> rules = Rules::build(setup_);
        if (!rules) return rules.error().message();
        std::vector<Spawn> spawns;
        std::vector<Vec3> goals;
        for (int index = 0; index < riders_; ++index) {
            const std::size_t side = both_ways_ && index % 2 == 1 ? 1 - first_ : first_;
            const Vec3 back = normalized(flat(ends_[side] - middle_)) * (static_cast<float>(index) * 2.2F * radius_);
            spawns.push_back({0, ends_[side] + back});
            goals.push_back(ends_[1 - side]);
        }
        World world(*rules, 1, spawns);
        std::vector<Effect> orders;
        for (const Actor& actor : world.actors()) orders.emplace_back(actor.id, Summons{goals[actor.id.slot]});
        world.step({.effects = orders});
        const float deadline = 10 + (1.6F + 1.1F * static_cast<float>(riders_)) * *cycle_of(setup_.level.platforms[0]);
        std::vector<ActorId> arrivals;
        for (int left = riders_; left > 0; left -= static_cast<int>(arrivals.size())) {
            world.step({.removals = arrivals});
            watch(world);
            arrivals.clear();
            for (const Actor& actor : world.actors()) {
                if (!actor.id) continue;
                const std::string where = " at " + point_text(turned(actor.position(), -yaw_)) + " after " +
                                          hundredths_text(static_cast<float>(world.time())) + " s";
                if (!actor.alive) return "one was crushed" + where;
                if (actor.motor.velocity.y < -12) return "one fell" + where;
                if (world.time() > deadline) return "one is stuck" + where;
                if (distance(actor.position(), goals[actor.id.slot]) < 0.6F) arrivals.push_back(actor.id);
            }
        }
        return {};
    }

    std::string plan;

private:
    float between(float low, float high) { return random_.between(low, high); }

    [[nodiscard]] std::vector<Triangle> placed(Vec3 min, Vec3 max) const {
        std::vector<Triangle> triangles = box_triangles({min, max});
        for (Triangle& one : triangles) one = {turned(one.a, yaw_), turned(one.b, yaw_), turned(one.c, yaw_)};
        return triangles;
    }
    void block(Vec3 min, Vec3 max) { std::ranges::copy(placed(min, max), std::back_inserter(setup_.level.triangles)); }

    // The platform starts between x = 0 and x = deep, and the first floor is before that.
    void build() {
        constexpr float floor = 14;
        const float deep = 2 * radius_ + between(0.5F, 3);
        const float half = radius_ + between(0.25F, 1.6F);
        const float gap = between(0.01F, 0.08F);
        const float base = between(-3, 9);
        const std::uint32_t sort = random_.below(5);
        const bool is_ferry = sort == 0;
        const bool turns_back = sort == 1;  // the upper floor is over the lower
        const float rise = is_ferry ? between(-0.1F, 0.1F) : between(5.3F, 8);
        const float across = is_ferry ? between(4, 9) : 0;
        const bool has_a_pit = is_ferry || random_.below(2) == 0;
        block({-floor, base - 0.4F, -4}, {has_a_pit ? -gap : floor, base, 4});
        const float far_side = deep + across + gap;
        if (turns_back) {
            block({-floor, base + rise - 0.3F, -4}, {-gap, base + rise, 4});
        } else {
            block({far_side, base + rise - (sort == 2 ? rise : 0.3F), -4}, {far_side + floor, base + rise, 4});
        }
        const bool has_a_shaft = setup_.dimensions == 3 && random_.below(2) == 0;
        for (const float side : {-half - gap - 0.2F, half + gap}) {
            if (has_a_shaft) block({0, base, side}, {deep + across, base + rise + 3, side + 0.2F});
        }
        const float proud = between(0, 0.06F);
        const Motion motion{
            turned({across, rise, 0}, yaw_), between(0.7F, is_ferry ? 2.5F : 2), {}, {}, between(0, 30)};
        setup_.level.platforms = {
            {placed({0, base + proud - between(0.1F, 0.4F), -half}, {deep, base + proud, half}), motion}};
        middle_ = turned({deep / 2, 0, 0}, yaw_);
        ends_ = {turned({-5, base, 0}, yaw_), turned({turns_back ? -5 : far_side + 5, base + rise, 0}, yaw_)};
        first_ = random_.below(2);
        both_ways_ = setup_.dimensions == 3 && random_.below(3) == 0;
        plan = std::string(is_ferry ? "ferry " : "lift ") + std::to_string(sort) + (has_a_pit ? " pit " : " ") +
               (has_a_shaft ? "shaft " : "") + hundredths_text(deep) + " by " + hundredths_text(2 * half) + " at " +
               hundredths_text(motion.speed) + " m/s from " + hundredths_text(base) + " by " + hundredths_text(rise) +
               (first_ == 0 ? ", out" : ", back") + (both_ways_ ? " and in" : "");
    }

    Random random_;
    Setup setup_{.catalog = standard_catalog()};
    float yaw_ = 0;
    float radius_ = 0;
    int riders_ = 0;
    std::array<Vec3, 2> ends_;
    Vec3 middle_;
    std::size_t first_ = 0;
    bool both_ways_ = false;
};

}  // namespace lunge::test
