#include "lunge/combat/projectiles.hpp"

namespace lunge {
namespace {

bool fly(Projectile& projectile, Tick& tick) {
    const float seconds = std::min(tick.dt * tick.time_scale_at(projectile.position), projectile.seconds_left);
    const Vec3 fall = up(-projectile.gravity * seconds);
    const Vec3 from = projectile.position;
    const Vec3 to = from + (projectile.velocity + fall * 0.5F) * seconds;

    const std::optional<RayHit> wall = tick.collision().sweep_point(from, to);
    float nearest = wall ? wall->fraction : 1;
    const Presence* victim = nullptr;
    for (const Presence* body : tick.find_targets(projectile.team, Bounds{from, from}.include(to))) {
        if (body->id == projectile.owner) continue;
        const std::optional<float> fraction = body->hit_fraction(from, to);
        if (fraction && *fraction < nearest) {
            nearest = *fraction;
            victim = body;
        }
    }
    if (victim != nullptr) {
        // A victim can tell which way a shot came, but not from how far.
        constexpr float felt_distance = 6;
        const Vec3 way = normalized(flat(projectile.velocity));
        const Damage damage{projectile.damage, victim->position - way * felt_distance, way * projectile.knockback};
        tick.queue({Effect::Audience::target, projectile.owner, victim->id, damage});
        return false;
    }
    if (wall) {
        tick.emit({events::struck, projectile.owner, wall->point, {}, 0, wall->normal, wall->surface, wall->collider});
        return false;
    }
    projectile.position = to;
    projectile.velocity += fall;
    projectile.seconds_left -= seconds;
    return projectile.seconds_left > 0;
}

}  // namespace

std::vector<Field> Projectiles::fields() {
    return {number<&Projectiles::pool>("pool", "", {0, 1000000},
                                       "Number of projectiles to preallocate. The pool grows when it is full.")};
}

std::size_t Projectiles::expected_rows() const {
    return static_cast<std::size_t>(pool);
}

void Projectiles::run(Tick& tick) const {
    for (const Effect& effect : tick.effects()) {
        if (const std::optional<Projectile> projectile = effect.as<Projectile>()) tick.add_row(*this, *projectile);
    }
    if (tick.dt > 0) tick.update_rows(*this, [&tick](Projectile& projectile) { return fly(projectile, tick); });
}

}  // namespace lunge
