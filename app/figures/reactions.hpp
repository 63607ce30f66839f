#pragma once

#include "figures/situation.hpp"

namespace lunge::app {

/// What an actor's figure remembers of the events of a fight, which the world's state does not keep.
class Reactions {
public:
    /// Once a tick, before that tick's events. `seconds` is on the actor's clock.
    void advance(const World& world, const Actor& actor, float seconds);

    /// For one whose `actor` it is.
    void note(const World& world, const Actor& actor, const Event& event);

    /// For a `parried` whose `by` it is.
    void note_repulse() { reeling_ = std::max(reeling_, Reeling::staggered); }

    /// Fills in its readings.
    void tell(const Actor& actor, Situation& now) const;

    /// Whether blades met, or a named attack fired, in this tick. The pose must then be struck at once.
    [[nodiscard]] bool is_sudden() const { return is_sudden_; }
    [[nodiscard]] bool began_attack() const { return began_attack_; }

private:
    enum class Reeling { no, staggered, guard_broken };

    float since_shot_ = Situation::long_ago;
    float since_switch_ = Situation::long_ago;
    float since_block_ = Situation::long_ago;
    float since_parry_ = Situation::long_ago;
    float since_hit_ = Situation::long_ago;
    float since_stun_ = 0;
    float hit_yaw_ = 0;
    std::uint32_t serial_ = 0;
    Reeling reeling_ = Reeling::no;
    bool is_launched_ = false;
    bool is_sudden_ = false;
    bool began_attack_ = false;
};

}  // namespace lunge::app
