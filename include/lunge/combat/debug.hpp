#pragma once

#include "lunge/sim/world.hpp"

// Hitboxes and defences as lines, for a host to draw. Each function appends to `lines`.

namespace lunge {

struct CombatLine {
    /// The first four are the stages of an attack, in the order of `AttackStage`.
    enum class Shows { windup, active, recovery, charge, block, parry, invulnerable, splash };

    Vec3 from;
    Vec3 to;
    Shows shows = Shows::active;
};

/// Of a living actor, as of the last tick: its hitbox and the arc that this sweeps, or the line of its shot or beam;
/// the arc that its guard covers; and its body, while hits cannot hurt it.
void add_combat_lines(const World& world, const Actor& actor, std::vector<CombatLine>& lines);

/// The splash of each projectile that would explode, and of each that did in the last tick.
void add_splash_lines(const World& world, std::vector<CombatLine>& lines);

/// Whether it has i-frames: those of a dodge, or `health.invulnerable_time`.
bool is_invulnerable(const World& world, const Actor& actor);

}  // namespace lunge
