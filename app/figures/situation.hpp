#pragma once

#include "lunge/combat/animation.hpp"
#include "lunge/combat/statuses.hpp"
#include "lunge/io/figure.hpp"

namespace lunge::app {

/// All that poses can know of an actor, or of a shot, at one moment.
struct Situation {
    static constexpr float long_ago = 60;  ///< Seconds.

    Situation();

    float& operator[](Figure::Reading reading) { return readings[static_cast<std::size_t>(reading)]; }
    float operator[](Figure::Reading reading) const { return readings[static_cast<std::size_t>(reading)]; }

    std::array<float, Figure::reading_names.size()> readings{};
    std::string_view movement;
    std::string_view action;
    std::string_view clip;  ///< Of its attack.
    std::string_view brain;
    std::string_view stance;
    Team team;
    NameId weapon;
    std::span<const Affliction> afflictions;
};

/// Lengths and speeds are in the metres of a figure that is drawn at `scale`. The caller counts `age` and `stride`.
Situation situation_of(const World& world, const Actor& actor, const Animation& animation, float scale);

/// Hides an attack, so that the poses for any attack do not show under those for this one.
void forget_attack(Situation& situation);

/// The attack of an actor that an event is about; or null.
const Attack* attack_about(const World& world, ActorId owner, const Event& event);

/// Whether a `damaged` is an instalment of a status, and no hit.
bool is_status_damage(const World& world, const Event& event);

/// Whether a state's label is this name, which is in small letters.
bool is_labelled(std::string_view label, std::string_view name);

}  // namespace lunge::app
