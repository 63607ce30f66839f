#include "lunge/combat/gun.hpp"

#include "lunge/core/bytes.hpp"

namespace lunge {

std::vector<Field> Gun::fields() {
    return {
        number<&Gun::rate>("rate", "per second", {0, 1000, true}, "Maximum rate of fire, in shots."),
        number<&Gun::speed>("speed", "m/s", {0, 100000, true}, "Launch speed of each projectile."),
        number<&Gun::lifetime>("lifetime", "s", {0, 600, true}, "How long a projectile flies before it disappears."),
        number<&Gun::damage>("damage", "", zero_or_more, "Damage dealt by each projectile."),
        number<&Gun::gravity>("gravity", "m/s²", {0, 10000}, "Downward acceleration of a projectile (bullet drop)."),
        number<&Gun::charge>("charge", "s", zero_or_more,
                             "Time spent aiming before each shot. Releasing `fire` restarts the charge."),
        number<&Gun::pellets>("pellets", "", {1, 100}, "Number of projectiles in each shot, as for a shotgun."),
        number<&Gun::spread>("spread", "degrees", {0, 180}, "Full angle of the cone in which projectiles scatter."),
        number<&Gun::knockback>("knockback", "m/s", {0, 1000},
                                "Speed at which each projectile pushes its victim, along its flight."),
        number<&Gun::noise>("noise", "m", zero_or_more,
                            "Distance at which a shot can be heard. At 0 the gun is silent."),
        file_field<&Gun::look>("look",
                               "Model of the gun and its projectiles: `bolt`, `arrow`, `shuriken` or a [figure "
                               "file](figures.md#guns-and-projectiles). If empty, the actor's figure chooses. It does "
                               "not affect gameplay."),
        text_field<&Gun::sound>("sound",
                                "Sound effect of each shot, such as `shot`, `throw` or `none`. If empty, the look "
                                "chooses. Enemies hear only `noise`."),
        number<&Gun::lead>("lead", "", zero_to_one, "How much of a target's motion a brain or a lock-on allows for."),
    };
}

// It reuses the texts that `whole` has, so that a modifier allocates nothing.
void Gun::describe(Attack& whole) const {
    Shot shot = whole.shot ? std::move(*whole.shot) : Shot{};
    shot.speed = speed;
    shot.lifetime = lifetime;
    shot.gravity = gravity;
    shot.pellets = pellets;
    shot.spread = spread;
    shot.noise = noise;
    shot.lead = lead;
    shot.look = look;
    shot.sound = sound;
    whole = {.button = Symbol(Name("fire")),
             .windup = charge,
             .active = 0,
             .recovery = recoil_time,
             .rate = rate,
             .damage = damage,
             .knockback = knockback,
             .shot = std::move(shot),
             .commits = false,
             .name = Symbol(name),
             .form = Attack::Form::gun,
             .trigger = Button::fire};
}

std::optional<Gun::Active> Gun::Active::upgrade(std::uint32_t from, std::span<const std::byte> stored, const Gun& gun) {
    struct {
        float aimed = 0;
        Timer recoil;
    } old;
    if (from != 1) return std::nullopt;
    overlay(stored, std::as_writable_bytes(std::span(&old, 1)));
    // One that has only just fired has aimed for no longer than it has recoiled.
    const float since_shot = recoil_time - old.recoil.left;
    const bool aims = !old.recoil.running() || (gun.charge > 0 && old.aimed > since_shot);
    return Active{{.elapsed = aims ? old.aimed : gun.charge + since_shot,
                   .stage = aims ? AttackStage::windup : AttackStage::recovery,
                   .attack = name,
                   .button = static_cast<std::uint8_t>(Button::fire)}};
}

}  // namespace lunge
