// What a host asks of the next tick. All of it is checked at once, so that a mistake is an error of its own call.

#include "effects.hpp"
#include "world.hpp"

namespace lunge::c {

template <>
inline constexpr LungeSpawn defaults_of<LungeSpawn>{LUNGE_NO_USER, LUNGE_NONE, {}, 0, 1, 0, 0};
template <>
inline constexpr LungeColliderDef defaults_of<LungeColliderDef>{0, {}, {0, 0, 0, 1}, {1, 1, 1}, LUNGE_NONE, 0};

namespace {

ColliderChange change_of(const LungeColliderDef& def, const Rules& rules) {
    const auto scale = [](float value) { return checked(value, "scale", 1e-3F, 1e5F); };
    const auto part = [](float value) { return checked(value, "rotation"); };
    if (def.shape != LUNGE_NONE && def.shape >= rules.level().shapes.size())
        misuse("'shape' is no number that lunge_setup_add_shape gave before the scene was made");
    return {.user = def.user,
            .position = checked(def.position, "position"),
            .rotation = {part(def.rotation.x), part(def.rotation.y), part(def.rotation.z), part(def.rotation.w)},
            .scale = {scale(def.scale.x), scale(def.scale.y), scale(def.scale.z)},
            .shape = def.shape,
            .teleport = def.teleport != 0};
}

}  // namespace
}  // namespace lunge::c

using namespace lunge;
using namespace lunge::c;

LungeStatus lunge_spawn_defaults(LungeSpawn* spawn, size_t size) {
    return write_defaults(__func__, spawn, size, "spawn");
}

LungeStatus lunge_collider_defaults(LungeColliderDef* collider, size_t size) {
    return write_defaults(__func__, collider, size, "collider");
}

LungeStatus lunge_world_control(LungeWorld world, LungeActorId actor, const LungeIntent* intent, size_t size) {
    return with<Play>(__func__, world, [&](Play& play) {
        const Control control{play.actor(actor).id, checked(read_struct(intent, size, "intent"), play.rules())};
        const Intent& wish = control.intent;
        const auto is_of_a_brain = [](const Part& part) { return part.type().is_state_of(Machine::brain); };
        if ((wish.move != Vec2{} || (wish.held | wish.pressed) != Buttons{}) &&
            std::ranges::any_of(play.rules().kind_of(play.actor(actor)).parts, is_of_a_brain))
            misuse("the actor's brain has its stick and buttons; to control it yourself, give it brain = false");
        play.live().pending.controls.push_back(control);
    });
}

LungeStatus lunge_world_spawn(LungeWorld world, const LungeSpawn* spawn, size_t size) {
    return with<Play>(__func__, world, [&](Play& play) {
        const LungeSpawn given = read_struct(spawn, size, "spawn");
        Spawn made{.kind = checked_kind(given.kind, play.rules()),
                   .position = checked(given.position, "position"),
                   .yaw = checked(given.yaw, "yaw"),
                   .time_scale = checked(given.time_scale, "time_scale", 0, fastest_clock),
                   .player = given.player != 0,
                   .user = given.user};
        if (checked(given.health, "health", 0, 1e9F) > 0) made.health = given.health;
        play.live().pending.spawns.push_back(made);
    });
}

LungeStatus lunge_world_remove(LungeWorld world, LungeActorId actor) {
    return with<Play>(__func__, world,
                      [&](Play& play) { play.live().pending.removals.push_back(play.actor(actor).id); });
}

LungeStatus lunge_world_set_collider(LungeWorld world, const LungeColliderDef* collider, size_t size) {
    return with<Play>(__func__, world, [&](Play& play) {
        play.live().pending.colliders.push_back(change_of(read_struct(collider, size, "collider"), play.rules()));
    });
}

LungeStatus lunge_world_remove_collider(LungeWorld world, uint64_t user) {
    return with<Play>(__func__, world, [&](Play& play) {
        LiveGame& live = play.live();
        if (!live.collider_removals.add(user, live.world, live.pending))
            misuse("no collider of yours has the user id " + std::to_string(user));
    });
}

LungeStatus lunge_world_send(LungeWorld world, const LungeEffect* effect, size_t size) {
    return with<Play>(__func__, world, [&](Play& play) {
        const LungeEffect given = read_struct(effect, size, "effect");
        std::vector<Effect>& effects = play.live().pending.effects;
        if (given.target.generation != 0) static_cast<void>(play.actor(given.target));
        make_effects(given, play.rules(), Effect::Audience::target,
                     [&](const Effect& made) { effects.push_back(made); });
    });
}
