#pragma once

#include "lunge/ai/gangway.hpp"
#include "lunge/core/hash.hpp"
#include "lunge/core/number_text.hpp"
#include "lunge/motor/capsule_motor.hpp"
#include "lunge/move/fly.hpp"
#include "lunge/move/jump.hpp"
#include "lunge/move/ladder.hpp"
#include "lunge/move/swim.hpp"
#include "support/building_player.hpp"
#include "support/link_runs.hpp"

namespace lunge::test {

/// One random building, with a body, a speed and a tick rate of its own.
class BuildingRun {
public:
    explicit BuildingRun(std::uint64_t seed, Fittings fittings = Fittings::plain)
        : random_{scramble(seed)}, fittings_(fittings) {
        Kind enemy = *builtin_kind("ninja");
        Body body;
        if (random_.below(2) == 0) {
            body.radius = random_.between(0.25F, 0.55F);
            body.height = random_.between(1.3F, 2.3F);
            body.step_height = random_.between(0.3F, 0.5F);
        }
        building_ = random_building(random_, body, fittings);
        if (random_.below(2) == 0) {
            std::ranges::reverse(building_.walk);
            std::ranges::reverse(building_.legs);
        }
        enemy.parts.set(body);
        enemy.parts.set(Errand{});
        speed_ = enemy.parts.find<Move>()->speed = random_.between(2.5F, 12);
        links_ = enemy.parts.find<Brain>()->links = random_.below(4) == 0 || fittings != Fittings::plain;
        Kind player{.name = "player"};
        player.parts.set(body);
        player.parts.set(Move{});
        constexpr std::array rates{20, 30, 30, 60, 60, 60, 120, 240};
        if (fittings == Fittings::for_flyers) enemy.parts.set(Fly{.speed = speed_});
        if (fittings == Fittings::varied) {
            fit_out(player);
            fit_out(enemy);
        }
        setup_ = {.catalog = standard_catalog(), .level = building_.level, .kinds = {player, enemy}};
        setup_.tick_rate = rates[random_.below(rates.size())];
        // Two that leap at once may collide, which is no matter of walking.
        count_ = random_.below(3) == 0 && (!links_ || fittings != Fittings::plain) ? 4 : 1;
        building_.plan += std::to_string(count_) + " of radius " + hundredths_text(body.radius) + " at " +
                          hundredths_text(speed_) + " m/s, " + std::to_string(setup_.tick_rate) + " Hz";
    }

    [[nodiscard]] const Building& building() const { return building_; }
    [[nodiscard]] const Setup& setup() const { return setup_; }

    /// Whether a player gets from one end to the other, with 0.3 m to spare over its head and 0.09 m across.
    [[nodiscard]] bool can_be_walked() const {
        if (fittings_ == Fittings::for_flyers) return can_be_flown();
        Setup setup = setup_;
        setup.kinds.pop_back();
        setup.kinds[0].parts.find<Body>()->height += 0.3F;
        setup.kinds[0].parts.find<Body>()->radius += 0.045F;
        setup.tick_rate = 30;
        BuildingPlayer player(*Rules::build(setup), building_.walk.front());
        if (!player.go(Building::Leg::walk, building_.walk.front())) return false;
        for (std::size_t leg = 0; leg < building_.legs.size(); ++leg) {
            if (!player.go(building_.legs[leg], building_.walk[leg + 1])) return false;
        }
        return true;
    }

    /// Sends enemies the same way, and returns what went wrong, if anything did. It calls `watch` after each tick.
    template <class Watch>
    [[nodiscard]] std::string send_enemies(Watch watch) const {
        const std::vector<Vec3>& walk = building_.walk;
        std::vector<Spawn> spawns;
        spawns.reserve(static_cast<std::size_t>(count_));
        for (int index = 0; index < count_; ++index)
            spawns.push_back({1, walk[0] + (walk[1] - walk[0]) * (0.24F * static_cast<float>(index))});
        const Result<Rules> rules = Rules::build(setup_);
        if (!rules) return rules.error().message();
        World world(*rules, 1, spawns);
        std::vector<Effect> orders;
        for (const Actor& actor : world.actors()) orders.emplace_back(actor.id, Summons{walk.back()});
        world.step({.effects = orders});
        float metres = 0;
        for (std::size_t leg = 1; leg < walk.size(); ++leg) metres += distance(walk[leg - 1], walk[leg]);
        float deadline = 10 + 1.5F * static_cast<float>(count_) * metres / std::min(speed_, links_ ? 3.0F : 4.0F);
        for (const Platform& platform : building_.level.platforms)
            deadline += (0.6F + static_cast<float>(count_)) *
                        (fittings_ == Fittings::varied ? cycle_of(platform).value_or(0) : 0);
        std::vector<ActorId> arrivals;
        for (int left = count_; left > 0; left -= static_cast<int>(arrivals.size())) {
            world.step({.removals = arrivals});
            watch(world);
            arrivals.clear();
            for (const Actor& actor : world.actors()) {
                if (actor.id && !actor.alive) return "one was killed at " + point_text(actor.position());
                const bool drops = links_ && actor.alive && actor.motor.velocity.y > -17;
                if (actor.id && !drops && actor.motor.velocity.y < -9)
                    return "one fell at " + point_text(actor.position());
                if (actor.id && world.time() > deadline) return "one is stuck at " + point_text(actor.position());
                if (actor.id && distance(actor.position(), walk.back()) < 0.5F) arrivals.push_back(actor.id);
            }
        }
        return {};
    }

private:
    [[nodiscard]] bool has(Building::Leg leg) const { return std::ranges::count(building_.legs, leg) > 0; }

    // From each cell the body can be moved out through the window, and then straight up, to over the whole building.
    [[nodiscard]] bool can_be_flown() const {
        Setup setup = setup_;
        setup.kinds.pop_back();
        const World world(*Rules::build(setup), 1);
        CapsuleShape body = setup.kinds[0].parts.find<Body>()->shape();
        body.radius += 0.1F;
        const std::vector<Vec3>& walk = building_.walk;
        const std::size_t last = walk.size() - 1;
        CapsuleMotor motor;
        for (const std::array<Vec3, 3>& way :
             {std::array{walk[0], walk[1], walk[2]}, {walk[last], walk[last - 1], walk[last - 2]}}) {
            const std::array<Vec3, 4> points{way[0] + up(0.1F), way[1], way[2], way[2] + up(90)};
            for (std::size_t leg = 0; leg + 1 < points.size(); ++leg) {
                const bool is_wet = std::ranges::any_of(setup.level.zones, [&](const Zone& zone) {
                    return zone.bounds.grown(3).entry(points[leg], points[leg + 1]).has_value();
                });
                if (is_wet || !motor.fits(world.collision(), body, points[leg]) ||
                    motor.cast(world.collision(), body, points[leg], points[leg + 1] - points[leg]))
                    return false;
            }
        }
        return true;
    }

    // With only what this building calls for.
    void fit_out(Kind& kind) const {
        if (has(Building::Leg::ladder)) kind.parts.set(Ladder{});
        if (has(Building::Leg::swim)) kind.parts.set(Swim{});
        if (has(Building::Leg::window)) kind.parts.set(Jump{.height = 1.25F});
    }

    Random random_;
    Fittings fittings_;
    Building building_;
    Setup setup_;
    float speed_ = 0;
    bool links_ = false;
    int count_ = 0;
};

}  // namespace lunge::test
