#include "lunge/sim/tick.hpp"

#include "sim/delivery.hpp"
#include "sim/hooks.hpp"
#include "sim/population.hpp"

namespace lunge {

Tick::Tick(World::Data& world, Worker& worker, std::vector<std::byte>& rows)
    : Context(world, worker, world.tick_seconds), rows_(&rows) {}

std::span<const Effect> Tick::effects() const {
    return world().effects;
}
std::span<const Event> Tick::events() const {
    return world().events;
}

std::span<const Actor> Tick::actors() const {
    return world().state.actors;
}
std::span<const ActorId> Tick::cast() const {
    return world().state.cast;
}
const Actor* Tick::find_actor(ActorId id) const {
    return world().find(id);
}
std::string_view Tick::state_of(const Actor& actor, Machine machine) const {
    return world().label_of(actor, machine);
}
void Tick::hold(const Effect& effect) {
    queue(effect);
    hold_posts(world(), worker().effects.size() - 1);
}
const void* Tick::tuning_of(const Actor& actor, std::uint32_t class_id) const {
    return world().tuning_of(actor, class_id);
}
const std::byte* Tick::kept_bytes(const Actor& actor, std::uint32_t class_id) const {
    return world().kept_bytes(actor, class_id);
}
const std::byte* Tick::active_bytes(const Actor& actor, Machine machine, std::uint32_t class_id) const {
    return world().active_bytes(actor, machine, class_id);
}
Random& Tick::random() {
    return world().header().random;
}
bool Tick::fits(const CapsuleShape& shape, Vec3 feet) const {
    return world().motor_in(worker()).fits(collision(), shape, feet);
}

ActorId Tick::spawn(const Spawn& spawn, std::uint32_t spawner) {
    const ActorId id = add_actor(world(), spawn, world().last_filled_slot);
    if (!id) return id;
    world().state.actors[id.slot].spawner = spawner;
    world().last_filled_slot = id.slot;
    return id;
}

IncomingHit::Verdict Tick::hit(ActorId victim, ActorId by, const Damage& damage) {
    IncomingHit incoming{by, damage};
    if (Actor* actor = world().find(victim)) {
        const std::size_t queued = worker().effects.size();
        Self self(world(), worker(), *actor);
        Hooks(self).intercept(incoming);
        hold_posts(world(), queued);
    }
    if (incoming.verdict == IncomingHit::Verdict::lands) {
        Effect effect(Effect::Audience::target, by, victim, incoming.damage);
        effect.intercepted = true;
        queue(effect);
    }
    return incoming.verdict;
}

bool Tick::is_watched(ActorId actor) const {
    return actor && actor == world().watched;
}

void Tick::add_reason(Reason reason) const {
    world().reasons.push_back(std::move(reason));
}

void Tick::end_game(Outcome outcome, NameId way_on) {
    if (world().header().outcome != Outcome::playing) return;
    world().header().outcome = outcome;
    if (outcome == Outcome::won) world().header().way_on = way_on;
}

}  // namespace lunge
