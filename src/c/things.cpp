// All that a host draws besides the actors.

#include "lunge/collide/shapes.hpp"
#include "lunge/combat/projectiles.hpp"
#include "lunge/logic/pickups.hpp"
#include "world.hpp"

namespace lunge::c {
namespace {

/// Gives the host one of a world's arrays, which `fill` makes.
template <class T, class Fill>
LungeStatus give_array(const char* function, LungeWorld world, std::vector<T> Answers::*memory, const T** items,
                       std::size_t size, std::size_t* count, const char* parameter, Fill fill) {
    return with<Play>(function, world, [&](Play& play) {
        const ArrayOut out(items, size, count, parameter);
        (play.answers.*memory).clear();
        fill(play, play.answers.*memory);
        out.give(play.answers.*memory);
    });
}

void list_colliders(const Play& play, std::vector<LungeCollider>& items) {
    for (const Collider& collider : play.world().colliders()) {
        const Platform* platform = collider.is_platform() ? &play.rules().level().platforms[collider.id - 1] : nullptr;
        items.push_back({.user = collider.user,
                         .id = collider.id,
                         .name = platform != nullptr ? name_of(platform->key.name) : 0,
                         .position = to_c(collider.position),
                         .last_position = to_c(collider.last_position),
                         .rotation = to_c(collider.rotation),
                         .last_rotation = to_c(collider.last_rotation),
                         .scale = to_c(collider.scale),
                         .origin = to_c(platform != nullptr ? platform->motion.origin : Vec3{}),
                         .open = bool_of(collider.open),
                         .opened = collider.opened,
                         .is_platform = bool_of(platform != nullptr),
                         .solid = bool_of(platform == nullptr || !platform->vanishes() || collider.opened == 0)});
    }
}

void list_projectiles(Play& play, std::vector<LungeProjectile>& items) {
    for (const Projectile& shot : play.world().rows<Projectiles>()) {
        items.push_back({to_c(shot.owner), to_c(shot.position), to_c(shot.velocity),
                         play.names.name_of(play.rules(), shot.traits.attack), shot.age});
    }
}

void list_pickups(Play& play, std::vector<LungePickup>& items) {
    for (const Pickups::Row& row : play.world().rows<Pickups>()) {
        const Pickup& pickup = row.pickup;
        const NameId gives = pickup.give.item ? pickup.give.item : pickup.change.variable;
        items.push_back({to_c(pickup.position), to_c(pickup.position - row.moved),
                         play.names.name_of(play.rules(), gives), pickup.health, pickup.energy});
    }
}

void list_zones(const Play& play, std::vector<LungeZone>& items) {
    const double time = play.world().time();
    for (const Zone& zone : play.rules().level().zones) {
        items.push_back({to_c(zone.center_at(time)), to_c(zone.bounds.size()), to_c(zone.motion.pose_at(time).rotation),
                         name_of(zone.type_name()), name_of(zone.key.name),
                         bool_of(play.world().is_taken(items.size()))});
    }
}

void list_triangles(const Play& play, ColliderId id, std::vector<LungeTriangle>& items) {
    const auto list = [&items](std::span<const Triangle> triangles) {
        for (const Triangle& one : triangles) items.push_back({to_c(one.a), to_c(one.b), to_c(one.c), one.surface});
    };
    const Level& level = play.rules().level();
    if (id == fixed_collider) return list(level.triangles);
    const Collider* collider = play.world().find_collider(id);
    if (collider == nullptr) misuse("no collider has the id " + std::to_string(id));
    if (collider->is_platform()) return list(level.platforms[id - 1].triangles);
    if (collider->shape != unit_box) return list(level.shapes[collider->shape]);
    list(box_triangles(Bounds{{}, {}}.grown(0.5F)));
}

template <class Line, std::size_t count>
void list_lines(std::vector<Line>& lines, const std::array<std::string_view, count>& names,
                std::vector<LungeLine>& items) {
    for (const Line& line : lines)
        items.push_back({to_c(line.from), to_c(line.to), name_of(names.at(static_cast<std::size_t>(line.shows)))});
    lines.clear();
}

void list_debug_lines(Play& play, LungeActorId id, std::vector<LungeLine>& items) {
    constexpr std::array<std::string_view, 13> of_brains{"sight",  "lose_range", "hearing", "attack_range", "path",
                                                         "target", "clue",       "route",   "notice",       "alert",
                                                         "search", "cover",      "leader"};
    constexpr std::array<std::string_view, 8> of_combat{"windup", "active", "recovery",     "charge",
                                                        "block",  "parry",  "invulnerable", "splash"};
    const World& world = play.world();
    for (const Actor& actor : id.generation != 0 ? std::span(&play.actor(id), 1) : world.actors()) {
        if (!actor.id || !actor.alive) continue;
        add_debug_lines(world, actor, play.answers.brain_lines);
        add_combat_lines(world, actor, play.answers.combat_lines);
    }
    if (id.generation == 0) add_splash_lines(world, play.answers.combat_lines);
    list_lines(play.answers.brain_lines, of_brains, items);
    list_lines(play.answers.combat_lines, of_combat, items);
}

}  // namespace
}  // namespace lunge::c

using namespace lunge;
using namespace lunge::c;

LungeStatus lunge_world_colliders(LungeWorld world, const LungeCollider** colliders, size_t size, size_t* count) {
    return give_array(__func__, world, &Answers::colliders, colliders, size, count, "colliders", list_colliders);
}

LungeStatus lunge_world_projectiles(LungeWorld world, const LungeProjectile** projectiles, size_t size, size_t* count) {
    return give_array(__func__, world, &Answers::projectiles, projectiles, size, count, "projectiles",
                      list_projectiles);
}

LungeStatus lunge_world_pickups(LungeWorld world, const LungePickup** pickups, size_t size, size_t* count) {
    return give_array(__func__, world, &Answers::pickups, pickups, size, count, "pickups", list_pickups);
}

LungeStatus lunge_world_zones(LungeWorld world, const LungeZone** zones, size_t size, size_t* count) {
    return give_array(__func__, world, &Answers::zones, zones, size, count, "zones", list_zones);
}

LungeStatus lunge_world_triangles(LungeWorld world, uint32_t collider, const LungeTriangle** triangles, size_t size,
                                  size_t* count) {
    return give_array(__func__, world, &Answers::triangles, triangles, size, count, "triangles",
                      [collider](const Play& play, auto& items) { list_triangles(play, collider, items); });
}

LungeStatus lunge_world_debug_lines(LungeWorld world, LungeActorId actor, const LungeLine** lines, size_t size,
                                    size_t* count) {
    return give_array(__func__, world, &Answers::lines, lines, size, count, "lines",
                      [actor](Play& play, auto& items) { list_debug_lines(play, actor, items); });
}
