#include "sim/population.hpp"

#include "lunge/sim/limits.hpp"
#include "sim/hooks.hpp"
#include "sim/zones/launch_pads.hpp"

namespace lunge::inline sim {
namespace {

bool can_spawn(const Spawn& spawn, const World::Data& world) {
    const auto is_sound = [](std::optional<float> gauge) { return gauge.value_or(0) >= 0; };
    return spawn.health.value_or(1) > 0 && is_sound(spawn.stamina) && is_sound(spawn.energy) &&
           spawn.kind < world.constants.kinds.size() && is_within(spawn.position) && std::isfinite(spawn.yaw) &&
           is_clock_rate(spawn.time_scale) && world.header().spawned < UINT32_MAX;
}

void fill_slot(World::Data& world, const Spawn& spawn, std::uint32_t slot) {
    Actor& actor = world.state.actors[slot];
    actor.id = {slot, ++world.header().spawned};
    actor.user = spawn.user;
    actor.random.state = world.header().random.next();
    const KindLayout& asked = world.constants.layouts[spawn.kind];
    actor.kind = asked.variant_count == 0 ? spawn.kind : asked.first_variant + actor.random.below(asked.variant_count);
    actor.yaw = actor.intent.yaw = world.facing(spawn.yaw);
    actor.time_scale = actor.clock_rate = spawn.time_scale;
    actor.alive = true;
    actor.player = spawn.player;
    if (spawn.member != 0 && spawn.member <= world.state.cast.size()) {
        ActorId& member = world.state.cast[spawn.member - 1];
        if (const Actor* last = world.find(member); last == nullptr || !last->alive) member = actor.id;
    }

    const KindLayout& layout = world.layout_of(actor);
    actor.memory_offset = static_cast<std::uint32_t>(world.state.memory.size());
    world.state.memory.resize(world.state.memory.size() + layout.memory_size);

    Worker& worker = world.workers.front();
    world.motor_in(worker).place(world.collision, layout.body->shape(), actor.motor, spawn.position);
    Self self(world, worker, actor);
    Hooks(self).spawn();
    if (spawn.health) self.queue({actor.id, SetHealth{*spawn.health}});
    if (spawn.stamina) self.queue({actor.id, SetStamina{*spawn.stamina}});
    if (spawn.energy) self.queue({actor.id, SetEnergy{*spawn.energy}});
    self.emit(events::spawned);
    launch_if_on_a_pad(world, self);
}

void remove_actor(World::Data& world, Actor& actor) {
    Self(world, world.workers.front(), actor).emit(events::removed);
    world.collect(world.workers.front());  // while it still has its user id
    world.holes.emplace_back(actor.memory_offset, world.layout_of(actor).memory_size);
    actor = {};
}

// Once for all who leave in a tick, since it moves the memory of everyone else.
void close_holes(World::Data& world) {
    if (world.holes.empty()) return;
    std::vector<std::byte>& memory = world.state.memory;
    std::ranges::sort(world.holes);
    std::uint32_t freed = 0;
    for (auto hole = world.holes.begin(); hole != world.holes.end(); ++hole) {
        std::byte* const begin = memory.data() + hole->first + hole->second;
        std::byte* const end = memory.data() + (hole + 1 != world.holes.end() ? hole[1].first : memory.size());
        // From here on, a hole's size is that of all up to it.
        freed = hole->second += freed;
        if (freed > 0) std::copy(begin, end, begin - freed);
    }
    memory.resize(memory.size() - freed);
    for (Actor& actor : world.state.actors) {
        const auto after = std::ranges::lower_bound(world.holes, std::pair(actor.memory_offset, 0U));
        if (after != world.holes.begin()) actor.memory_offset -= after[-1].second;
    }
    world.holes.clear();
}

void age_corpse(World::Data& world, Actor& actor) {
    // A fast clock does not hurry a corpse away before a host can show it.
    const float real_seconds = 1 / static_cast<float>(world.constants.tick_rate);
    if (actor.alive || !actor.id) return;
    if (!actor.player && actor.seconds_dead > world.layout_of(actor).body->corpse_time) {
        remove_actor(world, actor);
    } else {
        actor.seconds_dead += std::min(real_seconds, world.tick_seconds * actor.clock_rate);
    }
}

}  // namespace

ActorId add_actor(World::Data& world, const Spawn& spawn, std::uint32_t first_slot) {
    if (!can_spawn(spawn, world)) {
        world.workers.front().events.push_back({.type = events::spawn_refused, .user = spawn.user});
        return {};
    }
    std::vector<Actor>& actors = world.state.actors;
    std::uint32_t slot = first_slot;
    while (slot < actors.size() && actors[slot].id) ++slot;
    if (slot == actors.size()) actors.emplace_back();
    fill_slot(world, spawn, slot);
    return actors[slot].id;
}

void add_actors(World::Data& world, std::span<const Spawn> spawns) {
    std::uint32_t slot = 0;
    for (const Spawn& spawn : spawns) slot = std::max(slot, add_actor(world, spawn, slot).slot);
}

void kill(World::Data& world, Actor& actor, ActorId by) {
    if (!actor.alive) return;
    Self self(world, world.workers.front(), actor);
    for (const Machine machine : {Machine::brain, Machine::movement, Machine::action}) Hooks(self).stop(machine);
    actor.alive = false;
    actor.stun = {};
    const auto lives = static_cast<std::uint32_t>(self.body().lives);
    if (++actor.deaths >= lives && lives > 0) actor.checkpoint = 0;
    actor.motor.velocity = up(std::min(0.0F, actor.motor.velocity.y));
    const MotorState& motor = actor.motor;
    self.emit(
        {events::died, actor.id, actor.position(), by, 0, motor.ground_normal, motor.ground_surface, motor.ground});
    if (actor.player) lose_if_no_player_is_left(world);
}

void lose_if_no_player_is_left(World::Data& world) {
    const auto plays_on = [](const Actor& actor) { return actor.player && (actor.alive || actor.checkpoint != 0); };
    if (world.header().outcome == Outcome::playing && std::ranges::none_of(world.state.actors, plays_on))
        world.header().outcome = Outcome::lost;
}

void remove_actors(World::Data& world, std::span<const ActorId> removals, std::span<const std::uint32_t> corpses) {
    for (const ActorId id : removals) {
        if (Actor* actor = world.find(id)) remove_actor(world, *actor);
    }
    for (const std::uint32_t slot : corpses) age_corpse(world, world.state.actors[slot]);
    close_holes(world);
}

void respawn(World::Data& world, Actor& actor, Vec3 feet, float yaw) {
    Worker& worker = world.workers.front();
    world.motor_in(worker).place(world.collision, world.layout_of(actor).body->shape(), actor.motor, feet);
    actor.yaw = world.facing(yaw);
    actor.moved = actor.velocity_change = {};
    actor.turned = actor.seconds_dead = actor.shortened = 0;
    actor.alive = true;
    Self self(world, worker, actor);
    Hooks(self).respawn();
    self.emit(events::respawned);
    launch_if_on_a_pad(world, self);
}

}  // namespace lunge::inline sim
