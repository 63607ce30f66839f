#pragma once

#include "lunge/move/move.hpp"
#include "lunge/sim/world.hpp"
#include "support/buildings.hpp"

namespace lunge::test {

/// A player who goes through a building by pushing the stick toward each place in turn, and who tries every moment to
/// jump or to step onto a platform. It knows nothing of navigation, so it shows what the body can do.
class BuildingPlayer {
public:
    BuildingPlayer(const Rules& rules, Vec3 start) : world_(rules, 1, std::array{Spawn{0, start}}) {}

    bool go(Building::Leg leg, Vec3 place) {
        switch (leg) {
        case Building::Leg::walk:
            return walk(place);
        case Building::Leg::ride:
            return ride(place);
        case Building::Leg::window:
            return vault(place);
        default:
            return push_on(world_, place, 2 + distance(place, player(world_).position()));
        }
    }

private:
    static const Actor& player(const World& world) { return world.actors().front(); }

    static void push(World& world, Vec3 place, bool jumps = false) {
        Control control{player(world).id, {}};
        set_stick_direction(control.intent, limited(flat(place - player(world).position()) * 3, 1));
        control.intent.held.set(Button::jump, jumps);
        world.step({.controls = {&control, 1}});
    }

    static bool is_at(const World& world, Vec3 place) {
        const Vec3 off = place - player(world).position();
        return player(world).alive && player(world).motor.grounded && length(flat(off)) <= 0.08F &&
               std::abs(off.y) <= 0.35F;
    }

    static bool push_on(World& world, Vec3 place, double seconds, bool jumps = false) {
        for (const double deadline = world.time() + seconds; world.time() < deadline && !is_at(world, place);)
            push(world, place, jumps);
        return is_at(world, place);
    }

    // On the ground all the way, and without being turned aside.
    bool walk(Vec3 place) {
        const Actor& own = player(world_);
        const double deadline = world_.time() + 1 + distance(place, own.position());
        const Vec3 across = normalized(cross(up(), place - own.position()));
        while (length(flat(place - own.position())) > 0.08F) {
            push(world_, place);
            if (world_.time() > deadline || !own.motor.grounded ||
                std::abs(dot(place - own.position(), across)) > 0.06F)
                return false;
        }
        return std::abs(own.position().y - place.y) <= 0.35F;
    }

    // `wait` passes a little time, and `attempt` tries from there on a copy.
    template <class Wait, class Attempt>
    bool at_some_moment(double seconds, Wait wait, Attempt attempt) {
        for (const double deadline = world_.time() + seconds; world_.time() < deadline; wait()) {
            World copy = world_;
            if (!attempt(copy)) continue;
            world_ = std::move(copy);
            return true;
        }
        return false;
    }

    bool vault(Vec3 place) {
        return at_some_moment(
            1, [&] { push(world_, place); }, [&](World& copy) { return push_on(copy, place, 2.5, true); });
    }

    bool ride(Vec3 place) {
        constexpr double longest_cycle = 21;
        const Vec3 middle = (place + player(world_).position()) / 2;
        const auto nearness = [&](const Collider& one) {
            const Motion& motion = world_.rules().level().platforms[one.id - 1].motion;
            return distance(one.reach.center() - one.position + motion.travel / 2, middle);
        };
        const ColliderId lift = std::ranges::min(world_.colliders(), {}, nearness).id;
        const auto deck = [lift](const World& world) { return world.find_collider(lift)->reach.center(); };
        const auto stand = [&] {
            for (int tick = 0; tick < 3; ++tick) push(world_, player(world_).position());
        };
        const auto board = [&](World& copy) {
            if (distance(deck(copy), player(copy).position()) > 6) return false;
            for (int tick = 0; tick < 60; ++tick) push(copy, deck(copy));
            return player(copy).alive && player(copy).motor.carrier() == lift;
        };
        const auto leave = [&](World& copy) {
            return std::abs(deck(copy).y - place.y) < 2.5F && push_on(copy, place, 2.5);
        };
        return at_some_moment(longest_cycle, stand, board) && at_some_moment(longest_cycle, stand, leave);
    }

    World world_;
};

}  // namespace lunge::test
