#include <map>

#include "replay/stored_state.hpp"
#include "sim/world_data.hpp"

namespace lunge::inline replay {
namespace {

void write_data(ByteWriter& out, Name name, const DataType& type, ByteSpan memory) {
    out.text(name.text());
    out.put(type.version);
    out.block(memory.first(type.size));
}

void write_actor(ByteWriter& out, const Actor& actor, const World::Data& world, const KindKey& kind) {
    out.put(actor.id.generation);
    kind.write(out);
    out.growing(actor.motor);
    out.growing(actor.intent);
    static_assert(sizeof(Actor) == 128 + sizeof(MotorState) + sizeof(Intent), "append a new field here, and read it");
    out.record([&] {
        out.put(actor.user, actor.random, actor.velocity_change, actor.moved, actor.yaw, actor.turned, actor.time_scale,
                actor.seconds_dead, actor.alive, actor.player, actor.clock_rate, actor.shortened, actor.stun,
                actor.hit_stop, actor.checkpoint, actor.deaths, actor.spawner, actor.checkpoint_height,
                actor.checkpoint_bearing, actor.movement_time, actor.action_time);
    });

    const KindLayout& layout = world.layout_of(actor);
    const ByteSpan memory = ByteSpan(world.state.memory).subspan(actor.memory_offset);
    out.list(layout.parts, [&](const BoundPart& part) {
        write_data(out, part.type->name, part.type->kept, memory.subspan(part.kept_offset));
    });
    std::vector<const BoundPart*> states;
    for (std::size_t machine = 0; machine < machine_count; ++machine) {
        if (const BoundPart* state = layout.state_of(actor, machine)) states.push_back(state);
    }
    out.list(states, [&](const BoundPart* state) {
        const std::uint32_t offset = layout.active_offsets[static_cast<std::size_t>(state->type->machine)];
        write_data(out, state->type->name, state->type->active, memory.subspan(offset));
    });
}

}  // namespace

void KindKey::write(ByteWriter& out) const {
    out.text(name);
    out.text(variant);
    out.text(made_for);
    out.put(ordinal);
}

std::vector<KindKey> keys_of(std::span<const Kind> kinds) {
    std::map<KindKey, std::uint32_t> seen;
    std::vector<KindKey> keys;
    for (const Kind& kind : kinds) {
        KindKey key{kind.name, kind.variant_name, kind.made_for};
        key.ordinal = seen[key]++;
        keys.push_back(std::move(key));
    }
    return keys;
}

std::vector<std::byte> write_state(const World& world) {
    const State& state = data_of(world).state;
    const Rules& rules = world.rules();
    ByteWriter out;
    out.text(rules.id());
    out.list(rules.own_buttons(), [&out](const OwnButton& button) { out.text(button.name.text()); });
    out.growing(state.header.front());
    out.array(state.colliders);

    const std::vector<KindKey> kinds = keys_of(rules.kinds());
    out.list(state.actors, [&](const Actor& actor) {
        if (actor.id) write_actor(out, actor, data_of(world), kinds[actor.kind]);
    });

    auto rows = state.rows.begin();
    out.list(rules.systems(), [&](const System& system) {
        out.text(system.type().name.text());
        out.put(system.type().row.version);
        out.count(system.type().row.size);
        out.block(*rows++);
    });
    out.block(std::as_bytes(std::span(state.taken)));
    out.array(state.cast);
    out.array(state.posts);
    out.array(state.modifiers);
    return out.take();
}

}  // namespace lunge::inline replay
