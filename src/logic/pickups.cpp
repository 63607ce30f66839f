#include "lunge/logic/pickups.hpp"

#include "lunge/sim/limits.hpp"
#include "lunge/sim/surface.hpp"

namespace lunge {
namespace {

// A little, so that one that is made at an actor's feet starts over the floor and not in it.
constexpr float skin = 0.02F;

void fly(const Tick& tick, Pickups::Row& row) {
    constexpr float fastest_fall = 50;
    const Collision& solids = tick.collision();
    Pickup& pickup = row.pickup;
    const Vec3 start = pickup.position;
    const ColliderId ground = std::exchange(row.ground, fixed_collider);
    Vec3 move = pickup.velocity * tick.dt - up(pickup.gravity * tick.dt * tick.dt / 2);
    if (ground != fixed_collider) move += solids.motion(ground, start);
    pickup.velocity.y =
        std::max(pickup.velocity.y - pickup.gravity * tick.dt, std::min(pickup.velocity.y, -fastest_fall));

    // Sideways and up first, and then down, where a one-way surface stops it too.
    const Vec3 across = flat(move) + up(std::max(0.0F, move.y));
    const Vec3 from = start + up(skin);
    const Vec3 reach = across + normalized(across) * pickup.radius;
    const std::optional<RayHit> wall = across != Vec3{} ? solids.raycast(from, from + reach) : std::nullopt;
    if (!wall) {
        pickup.position += across;
    } else {
        pickup.position +=
            normalized(across) * std::max(0.0F, length(reach) * wall->fraction - std::max(pickup.radius, skin));
        pickup.velocity = up(std::min(0.0F, pickup.velocity.y));
    }
    const Vec3 top = pickup.position + up(skin);
    pickup.position.y += std::min(0.0F, move.y);
    const bool falls = pickup.velocity.y < 0;
    if (const auto floor = falls ? solids.find_floor(top, pickup.position - up(pickup.radius + skin)) : std::nullopt) {
        pickup.position.y = floor->point.y + pickup.radius;
        row.ground = floor->collider;
        pickup.velocity = conveyor_of(tick, floor->surface, floor->collider);
    }
    row.moved = pickup.position - start;
}

const Presence* first_taker(const Tick& tick, const Pickups::Row& row) {
    const Pickup& pickup = row.pickup;
    const Presence* first = nullptr;
    float soonest = 1;
    for (const Presence* body :
         tick.find_near(Bounds{pickup.position, pickup.position}.swept(-row.moved).grown(pickup.radius))) {
        if (!body->player || !tick.actors()[body->id.slot].alive) continue;
        const Presence grown{.position = body->position - up(pickup.radius),
                             .moved = body->moved,
                             .radius = body->radius + pickup.radius,
                             .height = body->height + 2 * pickup.radius};
        const std::optional<float> moment = grown.hit_fraction(pickup.position - row.moved, pickup.position);
        if (!moment || *moment > soonest || (first != nullptr && *moment == soonest && first->id.slot < body->id.slot))
            continue;
        if (tick.collision().blocks(pickup.position, body->axis_near(pickup.position))) continue;
        first = body;
        soonest = *moment;
    }
    return first;
}

// Returns whether it stays.
bool update(Tick& tick, Pickups::Row& row) {
    Pickup& pickup = row.pickup;
    fly(tick, row);
    pickup.delay = std::max(0.0F, pickup.delay - tick.dt);
    pickup.lifetime -= tick.dt;
    const Presence* taker = pickup.delay == 0 && tick.dt > 0 ? first_taker(tick, row) : nullptr;
    if (taker == nullptr) return pickup.is_valid() && pickup.position.y > tick.fatal_height();
    tick.send(taker->id, Gift{pickup.health, pickup.energy});
    if (pickup.give.item) tick.send(taker->id, pickup.give);
    if (pickup.change.variable) tick.send({}, pickup.change);
    tick.emit({.type = events::collected,
               .actor = taker->id,
               .position = pickup.position,
               .by_user = pickup.user,
               .about = pickup.change.variable});
    return false;
}

}  // namespace

bool Pickup::is_valid() const {
    constexpr float widest = 1000;
    return is_within(position) && is_within(velocity, fastest_throw) && health >= 0 && energy >= 0 && radius >= 0 &&
           radius <= widest && gravity >= 0 && gravity <= fastest_throw && delay >= 0 && lifetime > 0;
}

void Pickups::run(Tick& tick) const {
    for (const Effect& effect : tick.effects()) {
        if (const std::optional<RemovePickup> removal = effect.as<RemovePickup>())
            tick.update_rows(*this, [&removal](const Row& row) { return row.pickup.user != removal->user; });
        std::optional<Pickup> pickup = effect.as<Pickup>();
        if (!pickup) continue;
        if (tick.is_2d()) pickup->position.z = pickup->velocity.z = 0;
        if (pickup->is_valid() && tick.rows(*this).size() < most_pickups) {
            tick.add_row(*this, {.pickup = *pickup});
        } else {
            tick.emit({.type = events::effect_refused, .by = effect.source, .user = pickup->user});
        }
    }
    tick.update_rows(*this, [&tick](Row& row) { return update(tick, row); });
}

}  // namespace lunge
