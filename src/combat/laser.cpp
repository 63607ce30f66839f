#include "lunge/combat/laser.hpp"

#include "lunge/combat/phases.hpp"
#include "lunge/core/bytes.hpp"

namespace lunge {

std::vector<Field> Laser::fields() {
    return {
        number<&Laser::range>("range", "m", {0, 10000, true}, "Farthest that the beam reaches."),
        number<&Laser::warning>("warning", "s", zero_or_more,
                                "Time spent aiming harmlessly (the telegraph) before each burn."),
        number<&Laser::lock_time>(
            "lock_time", "s", zero_or_more,
            "Final part of `warning`, during which the aim holds still. This is the target's chance to dodge."),
        number<&Laser::burn_time>("burn_time", "s", above_zero, "Length of each burn."),
        number<&Laser::sweep_speed>("sweep_speed", "degrees/s", zero_or_more,
                                    "How quickly the beam follows the look direction while it burns."),
        number<&Laser::damage>("damage", "", zero_or_more, "Damage dealt by each hit of the beam."),
        number<&Laser::interval>("interval", "s", above_zero, "Time from one hit of the beam to the next."),
        number<&Laser::knockback>("knockback", "m/s", {0, 1000},
                                  "Speed at which each hit pushes its victim, along the beam."),
        number<&Laser::overheat>("overheat", "s", {0, 3600}, "How long the actor is stunned after its last burn."),
        number<&Laser::cooldown>("cooldown", "s", zero_or_more,
                                 "Time from the end of the overheat until the next warning can start."),
    };
}

void Laser::describe(Attack& whole) const {
    whole = {.button = Symbol(Name("fire")),
             .windup = warning,
             .active = burn_time,
             .recovery = 0,
             .cooldown = cooldown,
             .on_hold = true,
             .per_phase = true,
             .overheat = overheat,
             .damage = damage,
             .knockback = knockback,
             .beam = Beam{range, interval, lock_time, sweep_speed},
             .commits = false,
             .move = 0.0F,
             .name = Symbol(name),
             .form = Attack::Form::laser,
             .trigger = Button::fire};
}

std::optional<Laser::Active> Laser::Active::upgrade(std::uint32_t from, std::span<const std::byte> stored,
                                                    const Laser& laser) {
    struct {
        float yaw = 0;
        float pitch = 0;
        Vec3 end;
        Timer left;
        Timer next_hit;
        Flag burning;
        std::uint32_t burns = 0;
    } old;
    if (from != 1) return std::nullopt;
    overlay(stored, std::as_writable_bytes(std::span(&old, 1)));
    return Active{{.elapsed = laser.warning + (old.burning ? laser.burn_time : 0) - old.left.left,
                   .stage = old.burning ? AttackStage::active : AttackStage::windup,
                   .yaw = old.yaw,
                   .pitch = old.pitch,
                   .end = old.end,
                   .next_hit = old.next_hit,
                   .attack = name,
                   .button = static_cast<std::uint8_t>(Button::fire),
                   .repeats = static_cast<std::uint8_t>(std::min(old.burns, Phases::most))}};
}

void Laser::tick(Self& self) const {
    if (!self.actor().stun.running()) cool(self.kept(*this).wait, self.dt);
}

}  // namespace lunge
