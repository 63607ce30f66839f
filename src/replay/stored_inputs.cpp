#include "replay/stored_inputs.hpp"

namespace lunge::inline replay {

void write_spawn(ByteWriter& out, const Spawn& spawn) {
    out.put(spawn.kind, spawn.position, spawn.yaw, spawn.time_scale, Flag(spawn.player), spawn.user, spawn.member);
    for (const std::optional<float> gauge : {spawn.health, spawn.stamina, spawn.energy})
        out.put(Flag(gauge.has_value()), gauge.value_or(0));
}

Spawn read_spawn(ByteReader in) {
    Spawn spawn;
    Flag player;
    in.get(spawn.kind, spawn.position, spawn.yaw, spawn.time_scale, player, spawn.user, spawn.member);
    spawn.player = player;
    for (std::optional<float>* gauge : {&spawn.health, &spawn.stamina, &spawn.energy}) {
        const bool is_given = in.next<Flag>();
        const auto value = in.next<float>();
        if (is_given) *gauge = value;
    }
    return spawn;
}

void write_inputs(ByteWriter& out, const Inputs& inputs) {
    out.list(inputs.controls, [&out](const Control& control) {
        out.put(control.actor);
        out.growing(control.intent);
    });
    out.list(inputs.spawns, [&out](const Spawn& spawn) { write_spawn(out, spawn); });
    out.array(inputs.removals);
    out.list(inputs.colliders, [&out](const ColliderChange& change) {
        out.put(change.user, change.position, change.rotation, change.scale, change.shape, change.surface,
                Flag(change.teleport));
    });
    out.array(inputs.collider_removals);
    out.list(inputs.effects, [&out](const Effect& effect) {
        out.put(static_cast<std::uint32_t>(effect.audience), effect.source, effect.target, effect.type());
        out.block(effect.bytes());
    });
}

void read_inputs(ByteReader& in, HeldInputs& inputs) {
    inputs.assign({});
    in.list(any_count, [&inputs](ByteReader& item) {
        Control& control = inputs.controls.emplace_back();
        item.get(control.actor);
        item.growing(control.intent);
    });
    in.list(any_count, [&inputs](ByteReader& item) { inputs.spawns.push_back(read_spawn(item)); });
    in.array(inputs.removals);
    in.list(any_count, [&inputs](ByteReader& item) {
        ColliderChange& change = inputs.colliders.emplace_back();
        Flag teleport;
        item.get(change.user, change.position, change.rotation, change.scale, change.shape, change.surface, teleport);
        change.teleport = teleport;
    });
    in.array(inputs.collider_removals);
    in.list(any_count, [&inputs](ByteReader& item) {
        std::uint32_t audience = 0;
        std::uint32_t type = 0;
        ActorId source;
        ActorId target;
        item.get(audience, source, target, type);
        if (item.require(audience <= static_cast<std::uint32_t>(Effect::Audience::input), "an effect is for nobody")) {
            inputs.effects.emplace_back(static_cast<Effect::Audience>(audience), source, target, type, item.block());
        }
    });
}

}  // namespace lunge::inline replay
