#pragma once

#include "lunge/combat/attack.hpp"
#include "lunge/sim/self.hpp"

// One attack, from its start to its end. Each table that gives attacks is an action state whose hooks call these.

namespace lunge {

/// `charge` is a pause in the windup.
enum class AttackStage : std::uint32_t { windup, active, recovery, charge };
inline constexpr std::array<std::string_view, 4> attack_stage_names{"windup", "active", "recovery", "charge"};

struct AttackRun {
    float elapsed = 0;  ///< Since it began, less the time that it has charged.
    AttackStage stage = AttackStage::windup;
    float yaw = 0;  ///< Of its aim.
    float pitch = 0;
    Vec3 end{};  ///< Where a beam stops.
    Timer next_hit{};
    NameId attack{};
    std::uint32_t serial = 0;  ///< Tells it from the actor's other attacks, and is as good as a random number.
    float charged = 0;         ///< In seconds.
    std::uint8_t button = 0;   ///< That began it.
    std::uint8_t repeats = 0;  ///< So far, of one that is `per_phase`.
    std::uint8_t released = 0;
    std::uint8_t has_hit = 0;

    [[nodiscard]] bool is_valid() const;
    [[nodiscard]] bool has_struck() const { return stage == AttackStage::active || stage == AttackStage::recovery; }
};

/// One tick of an attack's active time, for the `deliver` hook of a part that the attack `uses`.
struct Blow {
    const Attack& attack;
    AttackRun& run;
    bool is_first = false;
    /// The shares of the active time at which this tick begins and ends. The last tick's `to` is 1.
    float from = 0;
    float to = 1;

    /// The attack's hit, with its charge, pushing along a unit vector.
    [[nodiscard]] Damage damage(const Self& self, Vec3 way) const;

    [[nodiscard]] bool has_hit(const Self& self, const Presence& victim) const;
    /// Sends that hit, pushing away from the attacker, unless this attack has hit the victim in an earlier tick.
    void hit_once(Self& self, const Presence& victim) const;
};

/// Why an attack cannot begin.
enum class Hindrance { none, weapon, place, dodging, ammo, cooldown, stamina };

Hindrance hindrance_of(const Self& self, const Attack& attack);

/// Whether nothing hinders it. It explains a refusal.
bool may_begin(const Self& self, const Attack& attack);

/// Whether its button is pressed, or is held for one that repeats.
bool is_asked_for(const Self& self, const Attack& attack);

/// Whether it is asked for, and may begin.
bool is_wanted(const Self& self, const Attack& attack);

AttackRun begin_attack(Self& self, const Attack& attack, Button button);

/// Runs one tick. Returns false, having done nothing more, when the attack is over.
bool run_attack(Self& self, const Attack& attack, AttackRun& run);

/// However it ended.
void end_attack(Self& self, const Attack& attack);

/// Whether all that is left of it, from this tick, is its recovery.
bool is_recovering(const Self& self, const Attack& attack, const AttackRun& run);

/// The buttons that may cut it short in this tick.
Buttons cancels_now(const Self& self, const Attack& attack, const AttackRun& run);

/// From 0 to 1. It becomes active at 0.5.
float progress_of(const Attack& attack, const AttackRun& run);

/// One tick of a cooldown. What the tick overshoots is left in it, so that a rate of fire holds at any tick rate.
constexpr void cool(float& wait, float seconds) {
    wait = wait > 0 ? wait - seconds : 0;
}

}  // namespace lunge
