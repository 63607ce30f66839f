#pragma once

#include "lunge/combat/attack_run.hpp"

namespace lunge {

/// What a figure needs remembered, kept in the world so that poses rewind with it.
struct Animator {
    static constexpr Name name{"animation"};
    static constexpr std::string_view meaning =
        "Selects the actor's model, tracks the timing of landings, and plays occasional idle clips.";
    static constexpr Phase phase = Phase::motors;

    std::string model{};
    std::string clips{};
    std::string upper_body{};
    bool two_handed = false;
    float idle_interval = 6;
    float idle_time = 2;
    int idle_clips = 3;
    bool damage_numbers = false;

    struct Kept {
        float since_landing = 0;
        float landing_speed = 0;
        float fall_speed = 0;  ///< A tick ago; under 0 on the ground.
        Timer idle;            ///< To the next idle clip, or to the end of this one.
        std::uint32_t fidget = 0;
    };

    static std::vector<Field> fields();
    void spawn(Self& self) const;
    void tick(Self& self) const;
};

/// What a host should draw an actor doing. Timed events, such as `stepped`, `swing_landed` and `fidgeted`, come
/// with the tick's others.
struct Animation {
    /// Highest priority first.
    enum class Clip { death, attack, impact, locomotion };

    /// What the legs do, and all of the body when nothing outranks it.
    struct Locomotion {
        std::string_view state{};  ///< The movement state, as a trace shows it.
        float phase = 0;           ///< That state's `progress`, as through a dash or a ledge climb; or 0.
        float time = 0;            ///< Seconds in that state.
        float ground_speed = 0;
        float vertical_speed = 0;
        bool grounded = false;
        bool careful = false;
        bool jumped = false;   ///< True for one tick.
        float since_jump = 0;  ///< In seconds, up to a minute.

        // These need the `animation` table.
        bool landed = false;  ///< True for one tick.
        float since_landing = 0;
        float landing_speed = 0;
        int fidget = 0;  ///< Which idle clip, from 1, or 0 for none.
        float fidget_phase = 0;

        float wall_side = 0;     ///< In a wall run, 1 if the wall is on its right and -1 on its left.
        bool submerged = false;  ///< Its eyes are under water. It needs `swim`.
        bool mantling = false;   ///< In the state "swim" or "ladder", it is climbing over the brink.
    };

    Clip clip = Clip::locomotion;
    float phase = 0;          ///< From 0 to 1 through the clip. A melee attack lands at 0.5.
    bool upper_body = false;  ///< Whether the clip is masked to the upper body, because the legs are busy.
    Locomotion locomotion{};

    /// The label of the action state, such as "melee" or one of yours; or empty. With any, `clip` is `attack`.
    std::string_view action{};
    float action_time = 0;   ///< Seconds in that state.
    float action_phase = 0;  ///< Its `progress`, or 0.

    /// The name of the attack that is running, such as "slash" or "gun"; or empty. `action` is then the same.
    std::string_view attack{};
    std::string_view attack_clip{};  ///< That attack's `clip`.
    AttackStage attack_stage = AttackStage::windup;
    float stage_phase = 0;  ///< From 0 to 1 through that stage.
    bool guarding = false;  ///< Whether its block is up, on the ground or not.
};

Animation animation_of(const World& world, const Actor& actor);

/// Poses a two-handed weapon that is held at `main_hand` and points along its own +y. Returns `in_main_hand`, which is
/// how that hand alone would hold it, turned as little as will make its butt point at `off_hand`.
Rotation two_handed_grip(Rotation in_main_hand, Vec3 main_hand, Vec3 off_hand);

}  // namespace lunge
