#include "sim/delivery.hpp"

#include "lunge/sim/limits.hpp"
#include "lunge/sim/reason_text.hpp"
#include "sim/clocks.hpp"
#include "sim/colliders.hpp"
#include "sim/doors.hpp"
#include "sim/hooks.hpp"
#include "sim/listeners.hpp"
#include "sim/motion.hpp"
#include "sim/population.hpp"

namespace lunge::inline sim {
namespace {

void stun(Self& self, float seconds) {
    Actor& actor = self.actor();
    if (!actor.alive || !(seconds > 0) || !is_within(seconds)) return;
    Hooks(self).stop(Machine::action);
    Hooks(self).stop(Machine::movement);
    actor.stun.left = std::max(actor.stun.left, seconds);
}

void give_to(World::Data& world, Actor& actor, const Effect& effect) {
    Worker& worker = world.workers.front();
    worker.results.clear();
    Self self(world, worker, actor);
    Hooks(self).receive(effect);
    if (effect.as<Kill>()) kill(world, actor, effect.source);
    if (const std::optional<Relocate> to = effect.as<Relocate>()) relocate(world, actor, *to);
    if (const std::optional<Stun> blow = effect.as<Stun>()) stun(self, blow->seconds);
    if (const std::optional<Impulse> knock = effect.as<Impulse>(); knock && is_within(knock->velocity, fastest_throw))
        actor.motor.velocity += knock->velocity;
    change_clock(world, &actor, effect);
    if (const std::optional<Modifier> modifier = effect.as<Modifier>();
        modifier && !world.modifiers.add(world, actor, *modifier)) {
        self.emit({.type = events::effect_refused,
                   .actor = actor.id,
                   .position = actor.position(),
                   .by = effect.source,
                   .about = modifier->number});
        self.explain(Name("modifier"), [] { return "refused: it has no such number, or the values make no sense"; });
    }
}

void spread_noise(World::Data& world, const Effect& effect, const Noise& noise) {
    std::vector<std::uint32_t>& slots = world.listeners;
    slots.clear();
    for (const Presence* near :
         world.crowd.find_near(Bounds{noise.position, noise.position}.grown(noise.reach), world.workers.front().found))
        slots.push_back(near->id.slot);
    // Those that have come since the crowd was filled, as a world's first actors have.
    for (std::size_t slot = world.crowd.presences().size(); slot < world.state.actors.size(); ++slot)
        slots.push_back(static_cast<std::uint32_t>(slot));
    std::ranges::sort(slots);
    const auto away_of = [&noise](const Actor& actor) { return distance(actor.position(), noise.position); };
    for (const std::uint32_t slot : slots) {
        Actor& actor = world.state.actors[slot];
        if (actor.alive && actor.id != effect.source && away_of(actor) <= noise.reach) give_to(world, actor, effect);
    }
    Actor* watched = world.find(world.watched);
    if (watched == nullptr || away_of(*watched) <= noise.reach) return;
    const KindLayout& kind = world.layout_of(*watched);
    if (!kind.has_brain() || !kind.team.hunts(noise.team)) return;
    Self(world, world.workers.front(), *watched).explain(Noise::name, [&] {
        return "not heard: " + rough(away_of(*watched)) + " m of " + rough(noise.reach);
    });
}

void deliver(World::Data& world, const Effect& effect) {
    if (effect.audience == Effect::Audience::target) {
        if (const std::optional<SetDoor> door = effect.as<SetDoor>()) set_door(world, *door);
        if (const std::optional<SetRunning> command = effect.as<SetRunning>()) set_running(world, *command);
        if (!effect.target) change_clock(world, nullptr, effect);
        if (Actor* actor = world.find(effect.target)) give_to(world, *actor, effect);
    } else if (effect.audience == Effect::Audience::everyone) {
        if (const std::optional<Noise> noise = effect.as<Noise>()) return spread_noise(world, effect, *noise);
        for (Actor& actor : world.state.actors) {
            if (actor.id && actor.id != effect.source) give_to(world, actor, effect);
        }
    }
}

}  // namespace

void begin_effects(World::Data& world, std::span<const Effect> given) {
    world.effects.assign(given.begin(), given.end());
    world.delivered = 0;
    for (const HeldPost& post : world.state.posts) {
        world.effects.emplace_back(Effect::Audience::systems, post.source, ActorId{}, post.type,
                                   std::span(post.payload).first(post.size));
    }
    world.state.posts.clear();
}

void deliver_inputs(World::Data& world, std::span<const Effect> given) {
    for (const Effect& input : given) {
        Actor* actor = input.audience == Effect::Audience::input ? world.find(input.target) : nullptr;
        if (actor == nullptr) continue;
        world.workers.front().results.clear();
        Self self(world, world.workers.front(), *actor);
        if (Hooks(self).take_input(input) || !actor->alive) continue;
        self.emit({events::effect_refused, actor->id, actor->position()});
        self.explain(Name("input"), [] { return "refused: no part takes it, or its numbers make no sense"; });
    }
}

void deliver_effects(World::Data& world) {
    constexpr int longest_chain = 8;  // two parts that answer each other must not hang the tick
    world.collect(world.workers.front());
    for (int link = 0; link < longest_chain && (world.delivered < world.effects.size() || has_unheard_events(world));
         ++link) {
        deliver_events(world);
        for (; world.delivered < world.effects.size(); ++world.delivered)
            deliver(world, world.effects[world.delivered]);
        hold_posts(world, 0);
        world.collect(world.workers.front());
    }
}

void hold_posts(World::Data& world, std::size_t first) {
    std::vector<Effect>& effects = world.workers.front().effects;
    const auto is_post = [](const Effect& effect) { return effect.audience == Effect::Audience::systems; };
    const std::span<Effect> fresh = std::span(effects).subspan(first);
    for (const Effect& effect : fresh) {
        if (!is_post(effect)) continue;
        HeldPost post{effect.source, effect.type(), static_cast<std::uint32_t>(effect.bytes().size())};
        std::ranges::copy(effect.bytes(), post.payload.begin());
        world.state.posts.push_back(post);
    }
    effects.erase(std::remove_if(effects.end() - std::ssize(fresh), effects.end(), is_post), effects.end());
}

}  // namespace lunge::inline sim
