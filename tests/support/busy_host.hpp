#pragma once

#include "lunge/core/angle.hpp"
#include "lunge/sim/world.hpp"

namespace lunge::test {

/// Gives a world every sort of input, at random. They depend on the world alone, so they repeat after a rewind.
/// The first actor is driven, and never removed. Others spawn as kind 0.
class BusyHost {
public:
    /// Good until the next call.
    Inputs inputs_for(const World& world) {
        const std::uint64_t tick = world.tick();
        const auto every = [tick](std::uint64_t period) { return std::size_t{tick % period == period - 1 ? 1U : 0U}; };
        Random random{tick / 12};
        const auto point = [&random](float reach, float height) {
            return Vec3{random.between(-reach, reach), height, random.between(-reach, reach)};
        };
        const std::span<const Actor> actors = world.actors();
        const auto other = [&] {
            return actors.size() > 1 ? actors[1 + random.below(static_cast<std::uint32_t>(actors.size() - 1))].id
                                     : ActorId{};
        };

        control_ = {actors.empty() ? ActorId{} : actors.front().id,
                    {{random.between(-1, 1), random.between(-1, 1)}, random.between(0, 360), 0, {random.next()}}};
        if (tick % 40 < 10) {
            control_.intent.aim_origin = point(0.5F, 1.2F);
            control_.intent.throw_velocity = point(15, 2);
            control_.intent.root_motion = point(0.02F, 0);
        }
        spawn_ = {.position = point(5, 3), .user = 1000 + tick};
        removal_ = other();
        const float turn = static_cast<float>(tick % 720) / 2;
        colliders_ = {
            {{.user = 1, .position = {-3, 0.1F, 3}, .rotation = Rotation::about(up(), turn), .scale = {3, 0.2F, 1}},
             {.user = 2, .position = point(4, 0.5F), .surface = 1, .teleport = true}}};
        // Braces, because compilers differ on the order of a call's arguments.
        effects_.assign({Effect{other(), Damage{2, point(5, 0)}}, Effect{other(), Relocate{point(5, 3), turn}}});
        return {.controls = {&control_, 1},
                .spawns = {&spawn_, every(70)},
                .removals = {&removal_, every(110)},
                .colliders = {colliders_.data(), 1 + every(25)},
                .collider_removals = {&colliders_[1].user, every(60)},
                .effects = {effects_.data(), 2 * every(45)}};
    }

    std::span<const Event> step(World& world, Executor* executor = nullptr) {
        return world.step(inputs_for(world), executor);
    }

    void run(World& world, int ticks) {
        for (; ticks > 0; --ticks) step(world);
    }

private:
    Control control_;
    Spawn spawn_;
    ActorId removal_;
    std::array<ColliderChange, 2> colliders_;
    std::vector<Effect> effects_;
};

}  // namespace lunge::test
