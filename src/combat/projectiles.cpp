#include "lunge/combat/projectiles.hpp"

namespace lunge {
namespace {

// The first fraction of `ray` at which a point that starts at `offset` is within `radius` of the origin.
std::optional<float> entry_fraction(Vec3 offset, Vec3 ray, float radius) {
    if (length_squared(offset) <= radius * radius) return 0.0F;
    const float ray_squared = length_squared(ray);
    if (ray_squared == 0) return std::nullopt;
    // By way of the nearest point, which stays exact for a long ray and a small body.
    const float nearest = -dot(offset, ray) / ray_squared;
    const float inside = radius * radius - length_squared(offset + ray * nearest);
    if (nearest < 0 || inside < 0) return std::nullopt;
    return nearest - std::sqrt(inside / ray_squared);
}

// Swept as the body sees it, so that one that crosses the line of fire within a tick is hit as well.
std::optional<float> hit_fraction(const Presence& body, Vec3 from, Vec3 to) {
    const Vec3 start = from + body.moved - (body.position + up(body.radius));
    const Vec3 ray = to - from - body.moved;
    const float axis = body.height - 2 * body.radius;
    const std::optional<float> side = entry_fraction(flat(start), flat(ray), body.radius);
    if (!side) return std::nullopt;
    const float height = start.y + ray.y * *side;
    if (height >= 0 && height <= axis) return side;
    return entry_fraction(height < 0 ? start : start - up(axis), ray, body.radius);
}

bool fly(Projectile& projectile, Tick& tick) {
    const float seconds = std::min(tick.dt, projectile.seconds_left);
    const Vec3 fall = up(-projectile.gravity * seconds);
    const Vec3 from = projectile.position;
    const Vec3 to = from + (projectile.velocity + fall * 0.5F) * seconds;

    const std::optional<RayHit> wall = tick.collision().sweep_point(from, to);
    float nearest = wall ? wall->fraction : 1;
    const Presence* victim = nullptr;
    for (const Presence* body : tick.find_near(Bounds{from, from}.include(to))) {
        if (body->id == projectile.owner || !projectile.team.can_hurt(body->team)) continue;
        const std::optional<float> fraction = hit_fraction(*body, from, to);
        if (fraction && *fraction < nearest) {
            nearest = *fraction;
            victim = body;
        }
    }
    if (victim != nullptr) {
        // A victim can tell which way a shot came, but not from how far.
        constexpr float felt_distance = 6;
        const Vec3 felt_from = victim->position - normalized(flat(projectile.velocity)) * felt_distance;
        tick.queue({Effect::Audience::target, projectile.owner, victim->id, Damage{projectile.damage, felt_from}});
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
                                       "How many to make room for at the start. The pool grows when it is full.")};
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
