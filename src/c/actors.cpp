#include "actors.hpp"

#include "lunge/combat/animation.hpp"
#include "lunge/logic/triggers.hpp"
#include "world.hpp"

namespace lunge::c {
namespace {

LungeActor described(const World& world, const Actor& actor) {
    const Rules& rules = world.rules();
    return with_gauges(to_c(actor, rules.body_of(actor), rules.kind_of(actor).team), world, actor);
}

LungeAnimation animation_for(const World& world, const Actor& actor) {
    const Animation animation = animation_of(world, actor);
    const Animation::Locomotion& legs = animation.locomotion;
    return {.id = to_c(actor.id),
            .brain = name_of(world.state_of(actor, Machine::brain)),
            .movement = name_of(legs.state),
            .action = name_of(animation.action),
            .attack = name_of(animation.attack),
            .attack_clip = name_of(animation.attack_clip),
            .clip = static_cast<std::uint32_t>(animation.clip),
            .attack_stage = static_cast<std::uint32_t>(animation.attack_stage),
            .fidget = static_cast<std::uint32_t>(legs.fidget),
            .phase = animation.phase,
            .movement_phase = legs.phase,
            .action_phase = animation.action_phase,
            .stage_phase = animation.stage_phase,
            .fidget_phase = legs.fidget_phase,
            .movement_time = legs.time,
            .action_time = animation.action_time,
            .ground_speed = legs.ground_speed,
            .vertical_speed = legs.vertical_speed,
            .since_jump = legs.since_jump,
            .since_landing = legs.since_landing,
            .landing_speed = legs.landing_speed,
            .wall_side = legs.wall_side,
            .upper_body = bool_of(animation.upper_body),
            .grounded = bool_of(legs.grounded),
            .careful = bool_of(legs.careful),
            .guarding = bool_of(animation.guarding),
            .submerged = bool_of(legs.submerged),
            .mantling = bool_of(legs.mantling)};
}

template <class T>
void give_for_each_actor(const World& world, T (*describe)(const World&, const Actor&), std::vector<T>& items,
                         const ArrayOut<T>& out) {
    items.clear();
    for (const Actor& actor : world.actors()) {
        if (actor.id) items.push_back(describe(world, actor));
    }
    out.give(items);
}

}  // namespace

LungeActor to_c(const Actor& actor, const Body& body, Team team) {
    const MotorState& motor = actor.motor;
    return {.id = to_c(actor.id),
            .user = actor.user,
            .position = to_c(motor.position),
            .last_position = to_c(motor.position - actor.moved),
            .velocity = to_c(motor.velocity),
            .ground_normal = to_c(motor.ground_normal),
            .yaw = actor.yaw,
            .last_yaw = actor.yaw - actor.turned,
            .radius = body.radius,
            .height = body.shape(actor.shortened).height,
            .health = 0,
            .max_health = 0,
            .stamina = 0,
            .energy = 0,
            .kind = actor.kind,
            .team = team.id,
            .ground = motor.ground,
            .surface = motor.ground_surface,
            .alive = bool_of(actor.alive),
            .player = bool_of(actor.player),
            .grounded = bool_of(motor.grounded),
            .stunned = bool_of(actor.stun.running())};
}

LungeActor to_c(const Presence& presence) {
    LungeActor actor{};
    actor.id = to_c(presence.id);
    actor.user = LUNGE_NO_USER;
    actor.position = to_c(presence.position);
    actor.last_position = to_c(presence.position - presence.moved);
    actor.velocity = to_c(presence.velocity);
    actor.yaw = actor.last_yaw = presence.yaw;
    actor.radius = presence.radius;
    actor.height = presence.height;
    actor.health = presence.health;
    actor.max_health = presence.max_health;
    actor.kind = presence.kind;
    actor.team = presence.team.id;
    actor.alive = 1;
    actor.player = bool_of(presence.player);
    actor.stunned = bool_of(presence.stunned);
    return actor;
}

LungeEvent to_c(const Event& event, const Rules& rules, GameNameCache& names) {
    const std::vector<Zone>& zones = rules.level().zones;
    const bool has_words = event.type == events::said || event.type == events::trigger_refused;
    return {.actor = to_c(event.actor),
            .by = to_c(event.by),
            .user = event.user,
            .by_user = event.by_user,
            .type = name_of(event.type.text()),
            .about = names.name_of(rules, event.about),
            .message = has_words ? name_of(message_of(rules, event)) : 0,
            .amount = event.amount,
            .position = to_c(event.position),
            .normal = to_c(event.normal),
            .surface = event.surface,
            .collider = event.collider,
            .zone = event.zone,
            .zone_name = event.zone < zones.size() ? name_of(zones[event.zone].key.name) : 0};
}

}  // namespace lunge::c

using namespace lunge;
using namespace lunge::c;

LungeStatus lunge_world_actors(LungeWorld world, const LungeActor** actors, size_t size, size_t* count) {
    return with<Play>(__func__, world, [&](Play& play) {
        give_for_each_actor(play.world(), described, play.answers.actors, {actors, size, count, "actors"});
    });
}

LungeStatus lunge_world_animations(LungeWorld world, const LungeAnimation** animations, size_t size, size_t* count) {
    return with<Play>(__func__, world, [&](Play& play) {
        give_for_each_actor(play.world(), animation_for, play.answers.animations,
                            {animations, size, count, "animations"});
    });
}

LungeStatus lunge_world_events(LungeWorld world, const LungeEvent** events, size_t size, size_t* count) {
    return with<Play>(__func__, world, [&](Play& play) {
        const ArrayOut out(events, size, count, "events");
        std::vector<LungeEvent>& items = play.answers.events;
        items.clear();
        for (const Event& event : play.world().events()) items.push_back(to_c(event, play.rules(), play.names));
        out.give(items);
    });
}

LungeStatus lunge_world_actor(LungeWorld world, LungeActorId id, LungeActor* actor, size_t size) {
    return with<Play>(__func__, world,
                      [&](Play& play) { Out(actor, size, "actor").set(described(play.world(), play.actor(id))); });
}

LungeStatus lunge_world_find_actor(LungeWorld world, const char* name, LungeActorId* actor) {
    return with<Play>(__func__, world, [&](Play& play) {
        required(actor, "actor");
        const Actor* found = play.world().find(play.world().cast()[play.place_in_cast(required_text(name, "name"))]);
        *actor = to_c(found != nullptr ? found->id : ActorId{});
    });
}
