#include "lunge/combat/attack.hpp"

#include "lunge/combat/phases.hpp"
#include "lunge/core/number_text.hpp"

namespace lunge {
namespace {

constexpr Range attack_times{0, 3600};
constexpr Range attack_speeds{0, 1000};
constexpr Range attack_lengths{0, 1000};

std::vector<Field> timing_fields() {
    return {
        name_field<&Attack::button>("button", NameOf::button,
                                    "Button that starts it. An attack with none is reached only by another's `next`."),
        choice<&Attack::when>(
            "when", {"any", "ground", "air"},
            "Where it can start. Of attacks on one button, one for the ground or the air goes first."),
        name_field<&Attack::weapon>("weapon", NameOf::item, "Item that must be in hand for it to start."),
        number<&Attack::windup>("windup", "s", attack_times, "Time from its start until it can hit (startup)."),
        number<&Attack::active>("active", "s", attack_times,
                                "Time for which it can hit. A shot is fired as this begins."),
        number<&Attack::recovery>("recovery", "s", attack_times,
                                  "Time from the end of `active` to the end of the attack."),
        number<&Attack::cooldown>("cooldown", "s", zero_or_more, "Time from its end until it can start again."),
        number<&Attack::rate>(
            "rate", "per second", {0, 1000},
            "Automatic fire: it repeats at this rate while its button is held, and letting go abandons "
            "its windup. At 0 each press starts it once."),
        flag<&Attack::on_hold>("on_hold",
                               "Whether holding its button starts it, as often as it can, with no new press."),
        number<&Attack::charge>("charge", "s", attack_times,
                                "Holding its button pauses the windup for up to this long, for more damage."),
        number<&Attack::charge_damage>("charge_damage", "", {0, 1000},
                                       "Multiplier on damage and poise at full charge. It grows evenly from 1."),
        flag<&Attack::charge_waits>("charge_waits",
                                    "Whether a full charge waits for the button's release, as a bow does."),
        flag<&Attack::per_phase>("per_phase",
                                 "Whether its windup and active time repeat once for each of the `phases` reached."),
        number<&Attack::overheat>("overheat", "s", attack_times, "How long the attacker is stunned when it ends."),
    };
}

std::vector<Field> hit_fields() {
    return {
        number<&Attack::damage>("damage", "", zero_or_more, "Damage of each hit."),
        name_field<&Attack::type>("type", NameOf::anything, "Damage type, such as \"fire\", for `health.resist`."),
        name_field<&Attack::inflicts>("inflicts", NameOf::status,
                                      "Status effect that a hit gives, unless it is blocked."),
        number<&Attack::poise>("poise", "", zero_or_more,
                               "How much of `health.poise` a hit wears down. Unless given, it is the hit's damage."),
        number<&Attack::knockback>("knockback", "m/s", attack_speeds, "Speed at which a hit pushes its victim away."),
        number<&Attack::launch>("launch", "m/s", attack_speeds,
                                "Upward speed that a hit gives its victim, unless the victim's poise holds."),
        number<&Attack::hit_stop>("hit_stop", "s", {0, 10},
                                  "How long a hit freezes its victim, and the attacker too if it is a melee hit."),
        flag<&Attack::unblockable>("unblockable",
                                   "Whether it can be neither blocked nor parried. A dodge still avoids it."),
        number<&Attack::reach>("reach", "m", attack_lengths,
                               "Distance from the chest, along the look, to the far end of the hitbox's axis."),
        number<&Attack::radius>("radius", "m", attack_lengths, "Radius of the hitbox, which is a capsule."),
        number<&Attack::min_reach>(
            "min_reach", "m", attack_lengths,
            "Distance from the chest to the near end of the hitbox's axis. At `reach` it is a sphere."),
        number<&Attack::arc>("arc", "degrees", {-1080, 1080},
                             "Angle that the hitbox sweeps through while active, from right to left; or if negative, "
                             "from left to right. It has no effect in 2D."),
        number<&Attack::tilt>("tilt", "degrees", {-180, 180},
                              "Slope of the arc. At 90 a positive arc comes down from overhead, and at -90 it rises."),
        table_field<&Attack::shot>("shot", "Projectiles that it fires, in place of a hitbox."),
        table_field<&Attack::beam>("beam", "A beam that it shines while active, in place of a hitbox."),
        name_field<&Attack::uses>("uses", NameOf::anything,
                                  "A part of your own, whose `deliver` hook takes the place of a hitbox."),
    };
}

std::vector<Field> control_fields() {
    return {
        flag<&Attack::commits>(
            "commits", "Whether other abilities must wait for it. Turn it off for a gun that is fired on the run."),
        number<&Attack::move>("move", "", zero_to_one,
                              "Share of its walking speed that the attacker keeps. Unless given, it is 0 if the attack "
                              "`commits`, and otherwise 1."),
        number<&Attack::steer>("steer", "degrees/s", zero_or_more,
                               "How quickly a melee attack that `commits` can be turned while it is active."),
        number<&Attack::lunge>("lunge", "m", {0, 20},
                               "Distance that the attacker steps forward in the last third of the windup, if there is "
                               "safe ground. With no windup, it steps while active."),
        flag<&Attack::lunge_stops>("lunge_stops", "Whether its lunge stops short with a foe at its `reach`."),
        number<&Attack::leap>("leap", "m/s", {-1000, 1000},
                              "Upward speed that the attacker takes as it becomes active; or if negative, a plunge."),
        with_keys(NameOf::button, name_field<&Attack::next>(
                                      "next", NameOf::anything,
                                      "Combo: for a button, the attack that follows. It may begin from the end of "
                                      "`active` to the end of `recovery`.")),
        name_field<&Attack::cancel>(
            "cancel", NameOf::button,
            "Abilities, by the names of their buttons, that may cut its recovery or its charge short."),
        number<&Attack::buffer_time>("buffer_time", "s", {0, 60},
                                     "Input buffer: how long a press that comes too early is kept."),
        number<&Attack::stamina>("stamina", "", zero_or_more, "Stamina that it needs, and spends as it starts."),
        name_field<&Attack::ammo>("ammo", NameOf::item, "Item that it spends as it becomes active."),
        number<&Attack::ammo_cost>("ammo_cost", "", {1, 1000000}, "How much ammunition each use spends."),
        number<&Attack::magazine>("magazine", "", {0, 1000000},
                                  "Size of its magazine, which starts full and is refilled from `ammo`, or with no "
                                  "`ammo` for nothing. Attacks with the same `weapon` and `ammo` share one."),
        number<&Attack::reload_time>("reload_time", "s", attack_times, "Time to refill the magazine."),
        number_pair<&Attack::range>(
            "range", "m", {0, 10000},
            "Nearest and farthest target that a brain chooses it for. Unless given, that follows "
            "from its reach or its shot, within `brain.attack_range`."),
        number<&Attack::weight>("weight", "", zero_or_more,
                                "How often a brain chooses it, among the attacks that fit. At 0 it never does."),
        number<&Attack::from_phase>("from_phase", "", {1, Phases::most},
                                    "First of the `phases` in which a brain chooses it."),
        name_field<&Attack::clip>("clip", NameOf::anything,
                                  "Pose or animation clip that shows it, if none has the attack's own name."),
    };
}

}  // namespace

std::vector<Field> Shot::fields() {
    return {
        number<&Shot::speed>("speed", "m/s", {0, 100000, true}, "Launch speed of each projectile."),
        number<&Shot::lifetime>("lifetime", "s", {0, 600, true}, "How long a projectile with no `fuse` flies."),
        number<&Shot::gravity>("gravity", "m/s²", {0, 10000}, "Downward acceleration of a projectile (bullet drop)."),
        number<&Shot::pellets>("pellets", "", {1, 100}, "Number of projectiles in each shot, as for a shotgun."),
        number<&Shot::spread>("spread", "degrees", {0, 180}, "Full angle of the cone in which projectiles scatter."),
        number<&Shot::noise>("noise", "m", zero_or_more, "Distance at which a shot can be heard. At 0 it is silent."),
        flag<&Shot::hitscan>("hitscan", "Whether it arrives at once, in a straight line, with no speed or lifetime."),
        number<&Shot::range>("range", "m", {0, 10000, true}, "Farthest that a `hitscan` shot reaches."),
        number<&Shot::bounce>("bounce", "", zero_to_one,
                              "Share of its speed into a surface that it rebounds with. At 0 a surface ends it."),
        number<&Shot::fuse>("fuse", "s", {0, 600},
                            "Time until it explodes, unless it hits a body first. Until then no surface ends it."),
        number<&Shot::pierce>("pierce", "", {0, 1000000}, "Number of bodies that it passes through, hurting each."),
        number<&Shot::splash>(
            "splash", "m", attack_lengths,
            "Radius of its explosion. Damage falls evenly to 0 at the edge, walls stop it, and it hurts "
            "whoever fired too."),
        number<&Shot::lead>("lead", "", zero_to_one, "How much of a target's motion a brain or a lock-on allows for."),
        file_field<&Shot::look>("look",
                                "Model of the gun and its projectiles: a built-in look or a [figure "
                                "file](figures.md#guns-and-projectiles). It does not affect gameplay."),
        text_field<&Shot::sound>("sound", "Sound effect of each shot. If empty, the look chooses."),
    };
}

std::optional<Error> Shot::check() const {
    if (hitscan && fuse > 0) return Error{"a hitscan shot arrives at once, so it cannot have a fuse", "fuse"};
    if (hitscan && gravity > 0) return Error{"a hitscan shot arrives at once, so it cannot fall", "gravity"};
    return std::nullopt;
}

std::vector<Field> Beam::fields() {
    return {
        number<&Beam::range>("range", "m", {0, 10000, true}, "Farthest that the beam reaches."),
        number<&Beam::interval>("interval", "s", above_zero, "Time from one hit of the beam to the next."),
        number<&Beam::lock_time>("lock_time", "s", zero_or_more,
                                 "Final part of the windup, during which the aim holds still."),
        number<&Beam::sweep_speed>("sweep_speed", "degrees/s", zero_or_more,
                                   "How quickly the beam follows the look direction while it burns."),
    };
}

std::vector<Field> Attack::fields() {
    std::vector<Field> all = timing_fields();
    for (const std::vector<Field>& more : {hit_fields(), control_fields()})
        all.insert(all.end(), more.begin(), more.end());
    return all;
}

std::optional<Error> Attack::check() const {
    if ((shot && beam) || (!uses.empty() && !is_close()))
        return Error{"an attack has only one of 'shot', 'beam' and 'uses'", beam ? "beam" : "shot"};
    if (min_reach > reach)
        return Error{number_text(min_reach) + " is more than reach, which is " + number_text(reach), "min_reach"};
    if (range && range->x > range->y) return Error{"the nearest distance must come first", "range"};
    if (rate > 0 && charge > 0) return Error{"holding the button cannot both repeat an attack and charge it", "charge"};
    if (magazine > 0 && ammo_cost > magazine)
        return Error{"it is more than the magazine holds, which is " + std::to_string(magazine), "ammo_cost"};
    return std::nullopt;
}

HitTraits Attack::traits() const {
    return {name.id(), type.id(), inflicts.id(), poise.value_or(HitTraits::same_as_damage),
            launch,    hit_stop,  unblockable};
}

}  // namespace lunge
