#include "replay/actor_reader.hpp"

#include "lunge/core/text.hpp"
#include "lunge/sim/limits.hpp"
#include "sim/hooks.hpp"

namespace lunge::inline replay {
namespace {

Name name_of_part(const BoundPart& part) {
    return part.type->name;
}

// What the scene gave an actor, and neither play nor the host has changed, is as the scene now gives it.
void follow_the_scene(Actor& actor, const Spawn& then, const Spawn& now) {
    if (actor.user == then.user) actor.user = now.user;
    if (actor.time_scale == then.time_scale && is_clock_rate(now.time_scale)) actor.time_scale = now.time_scale;
    if (then.player != now.player) actor.player = now.player;
}

}  // namespace

void DataReader::fail(std::string cause) {
    if (fault.empty()) fault = std::move(cause);
}

bool DataReader::read(const StoredData& stored, ByteSpan bytes, const DataType& type, const void* owner,
                      std::byte* data) {
    const auto whose = [&stored] { return "the data of " + in_quotes(stored.name); };
    if (bytes.size() > type.size && stored.version == type.version)
        warnings.insert(whose() + " has fields that this game does not, and they are left out");
    if (type.size == 0) return true;
    type.start(data);
    if (stored.version == type.version || bytes.empty()) {
        overlay(bytes, {data, type.size});
    } else if (type.upgrade == nullptr || !type.upgrade(data, stored.version, bytes, owner)) {
        fail(whose() + " is of version " + std::to_string(stored.version) + ", which this game, at version " +
             std::to_string(type.version) + ", cannot read");
    }
    if (type.is_valid != nullptr && !type.is_valid(data)) fail(whose() + " makes no sense");
    return !fault.empty() || !edit || type.follow_edit == nullptr || type.follow_edit(data, *edit);
}

ActorReader::ActorReader(World::Data& world, const StoredState& state, DataReader& data)
    : world_(world), data_(data), keys_(keys_of(world.rules.kinds())) {
    for (KindId id = 0; id < keys_.size(); ++id) kinds_.emplace(keys_[id], id);
    for (const std::string& name : state.buttons) buttons_.push_back(world.rules.button({Name(name)}));
    world.state.actors.resize(state.slots);
}

std::optional<KindId> ActorReader::find_kind(const KindKey& key) {
    if (const auto exact = kinds_.find(key); exact != kinds_.end()) return exact->second;
    // One that has lost its own changes, or its weapon, is still that kind.
    for (const std::string& variant : {key.variant, std::string()}) {
        const auto other = kinds_.lower_bound({key.name, variant, {}});
        if (other == kinds_.end() || other->first.name != key.name || other->first.variant != variant) continue;
        data_.warnings.insert("the kind " + in_quotes(key.name) + " no longer comes in a form that the save has, so " +
                              "another form of it is used");
        return variant_of(other->second, other->first);
    }
    return std::nullopt;
}

KindId ActorReader::variant_of(KindId listed, const KindKey& key) {
    const KindLayout& layout = world_.constants.layouts[listed];
    for (KindId id = layout.first_variant; id < layout.first_variant + layout.variant_count; ++id) {
        if (keys_[id].variant == key.variant) return id;
    }
    if (key.variant != keys_[listed].variant)
        data_.warnings.insert("the kind " + in_quotes(keys_[listed].name) + " no longer has the weapon " +
                              in_quotes(key.variant));
    return layout.variant_count > 0 ? layout.first_variant : listed;
}

// A kind that was changed for one actor is named for that actor's place in a list, which an edit gives to another.
std::optional<KindId> ActorReader::kind_for(const KindKey& key, const std::optional<Maker>& maker) {
    if (!maker || key.name != maker->kind_then.name || key.made_for != maker->kind_then.made_for) return find_kind(key);
    if (!maker->now) {
        const auto plain = kinds_.find({key.name, {}, {}});
        return plain != kinds_.end() ? std::optional(variant_of(plain->second, key)) : std::nullopt;
    }
    const KindId listed = maker->now->kind;
    if (listed >= keys_.size()) return find_kind(key);
    const auto exact = kinds_.find(key);
    return exact != kinds_.end() && keys_[listed] == maker->kind_then ? exact->second : variant_of(listed, key);
}

Buttons ActorReader::renumbered(Buttons stored) const {
    Buttons buttons{stored.bits};
    const auto own = [](std::size_t index) { return static_cast<Button>(Buttons::first_own + index); };
    for (std::size_t index = 0; index < buttons_.size(); ++index) buttons.set(own(index), false);
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        if (buttons_[index] && stored.has(own(index))) buttons.set(*buttons_[index]);
    }
    return buttons;
}

void ActorReader::read_kept(const StoredActor& stored, const Actor& actor) {
    const KindLayout& layout = world_.layout_of(actor);
    std::byte* memory = world_.state.memory.data() + actor.memory_offset;
    std::vector<bool> found(layout.parts.size());
    for (const StoredData& kept : stored.kept) {
        const auto part = std::ranges::find(layout.parts, Name(kept.name), name_of_part);
        if (part != layout.parts.end()) {
            // A part that has only now gained data starts it as a new part does.
            found[static_cast<std::size_t>(part - layout.parts.begin())] =
                data_.read(kept, kept.bytes, part->type->kept, part->tuning, memory + part->kept_offset) &&
                (!kept.bytes.empty() || part->type->kept.size == 0);
        } else if (!kept.bytes.empty()) {
            warn_of_lost_part(actor, kept.name);
        }
    }
    for (std::size_t index = 0; index < found.size(); ++index) {
        if (found[index]) continue;
        const BoundPart& part = layout.parts[index];
        if (part.type->kept.start != nullptr) part.type->kept.start(memory + part.kept_offset);
        if (part.type->spawn != nullptr) new_parts_.emplace_back(actor.id.slot, &part);
    }
}

void ActorReader::read_states(const StoredActor& stored, Actor& actor) {
    const KindLayout& layout = world_.layout_of(actor);
    for (const StoredData& active : stored.states) {
        const auto part = std::ranges::find(layout.parts, Name(active.name), name_of_part);
        if (part == layout.parts.end() || part->type->wants == nullptr) {
            warn_of_lost_part(actor, active.name);
            continue;
        }
        const auto machine = static_cast<std::size_t>(part->type->machine);
        if (actor.states[machine] != 0) return data_.fail("an actor is in two states of one machine");
        const std::vector<BoundPart>& states = layout.states[machine];
        actor.states[machine] =
            static_cast<std::uint8_t>(std::ranges::find(states, part->type, &BoundPart::type) - states.begin() + 1);
        std::byte* memory = world_.state.memory.data() + actor.memory_offset + layout.active_offsets[machine];
        if (!data_.read(active, active.bytes, part->type->active, part->tuning, memory))
            ended_states_.emplace_back(actor.id.slot, part->type->machine);
    }
}

void ActorReader::follow_colliders(Actor& actor) {
    MotorState& motor = actor.motor;
    data_.edit->renumber(motor.crushed_by);
    if (!data_.edit->renumber(motor.ground)) motor.grounded = false;
    if (!data_.edit->renumber(motor.grip)) ended_states_.emplace_back(actor.id.slot, Machine::movement);
}

Actor* ActorReader::add(const StoredActor& stored, const std::optional<Maker>& maker) {
    const std::optional<KindId> kind = kind_for(stored.kind, maker);
    if (!kind) {
        const std::string lack = "of the kind " + in_quotes(stored.kind.name) + ", which this game no longer uses";
        if (stored.actor.player) data_.fail("it has a player " + lack);
        data_.warnings.insert("left out the actors " + lack);
        return nullptr;
    }
    std::vector<std::byte>& memory = world_.state.memory;
    const std::uint32_t size = world_.constants.layouts[*kind].memory_size;
    if (memory.size() > UINT32_MAX - size) data_.fail("its actors need too much memory");
    if (!data_.fault.empty()) return nullptr;

    Actor& actor = world_.state.actors[stored.actor.id.slot] = stored.actor;
    actor.kind = *kind;
    actor.memory_offset = static_cast<std::uint32_t>(memory.size());
    memory.resize(memory.size() + size);
    actor.intent.held = renumbered(actor.intent.held);
    actor.intent.pressed = renumbered(actor.intent.pressed);
    if (maker && maker->now) follow_the_scene(actor, maker->then, *maker->now);
    if (data_.edit) follow_colliders(actor);
    read_kept(stored, actor);
    read_states(stored, actor);
    return &actor;
}

void ActorReader::finish() {
    for (const auto& [slot, part] : new_parts_) {
        Self self(world_, world_.workers.front(), world_.state.actors[slot]);
        Hooks(self).spawn(*part);
    }
    for (const auto& [slot, machine] : ended_states_) {
        Self self(world_, world_.workers.front(), world_.state.actors[slot]);
        Hooks(self).stop(machine);
    }
}

void ActorReader::warn_of_lost_part(const Actor& actor, std::string_view name) {
    data_.warnings.insert("the kind " + in_quotes(keys_[actor.kind].name) + " does not have " + in_quotes(name) +
                          ", so what the save held of that is left out");
}

}  // namespace lunge::inline replay
