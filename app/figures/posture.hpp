#pragma once

#include "lunge/sim/world.hpp"

namespace lunge::app {

/// How a figure 1.8 m tall holds itself, facing -z. Each pair is left, then right. It is all floats, so it blends.
struct Posture {
    Vec3 hips{0, 0.92F, 0};
    std::array<Vec3, 2> feet{{{-0.12F, 0, 0}, {0.12F, 0, 0}}};
    std::array<Vec3, 2> hands{{{-0.29F, -0.55F, -0.04F}, {0.29F, -0.55F, -0.04F}}};  ///< From between the shoulders.
    std::array<Vec3, 2> holds{};  ///< What the hands grip instead, from the soles.
    float holding = 0;            ///< From 0 to 1.
    // In degrees. Positive tips back, leans left and turns left.
    float topple = 0;  ///< About the soles.
    float bank = 0;
    float spine = -3;
    float twist = 0;
    float nod = 0;
    float glance = 0;
    float blade_yaw = 0;  ///< With `blade_pitch`, where the right hand points its weapon, from the shoulders.
    float blade_pitch = 0;
    float wing_beat = 0;
    // From 0 to 1.
    float wing_spread = 0;
    float flutter = 0;  ///< How the scarf streams.
    float menace = 0;   ///< It hunts.
    float grind = 0;    ///< It drives its saws ahead of it.
    float flinch = 0;   ///< It has just been hit.
    float slump = 0;    ///< It is stunned.

    /// For a user's model: how much each sort of clip shows, from 0 to 1.
    struct Clips {
        float walk = 0;
        float run = 0;
        float crouch = 0;
        float air = 0;
        float hang = 0;
        float dash = 0;
        float attack = 0;
        float masked = 0;  ///< Attacks and impacts are kept to the upper body.
    } clips{};

    float seconds = 0;    ///< That it has lived, on its own clock. They turn saws and rotors.
    float travelled = 0;  ///< Metres forward in all, which turn wheels.
};

/// Poses actors from their animation state, and eases each from one pose to the next.
class Postures {
public:
    /// After each tick.
    void follow(const World& world);

    /// In a horde, those that are far off have none.
    [[nodiscard]] bool has(const Actor& actor) const { return find(actor) != nullptr; }
    [[nodiscard]] Posture of(const Actor& actor, float blend) const;

    /// How far through its steps it is, in degrees.
    [[nodiscard]] float stride_of(const Actor& actor, float blend) const;

private:
    struct Memory {
        ActorId id;
        Posture before;
        Posture now;
        float stride = 0;
        float last_step = 0;
        float seconds = 0;
    };

    [[nodiscard]] const Memory* find(const Actor& actor) const;

    std::vector<Memory> memories_;  ///< By slot.
};

}  // namespace lunge::app
