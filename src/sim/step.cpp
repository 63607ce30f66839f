#include "sim/step.hpp"

#include <atomic>

#include "lunge/sim/limits.hpp"
#include "lunge/sim/tick.hpp"
#include "sim/clocks.hpp"
#include "sim/colliders.hpp"
#include "sim/delivery.hpp"
#include "sim/hooks.hpp"
#include "sim/motion.hpp"
#include "sim/population.hpp"
#include "sim/state_changes.hpp"
#include "sim/zones/checkpoints.hpp"
#include "sim/zones/zones.hpp"

namespace lunge::inline sim {
namespace {

// A host's numbers cannot be trusted to be finite, and one NaN would spread through the whole state.
void take_control(Intent& intent, const Intent& given, bool has_brain) {
    constexpr float farthest_reach = 1000;
    const auto or_zero = [](Vec3 v, float limit) { return is_within(v, limit) ? v : Vec3{}; };
    intent.aim_origin = or_zero(given.aim_origin, farthest_reach);
    intent.throw_velocity = or_zero(given.throw_velocity, fastest_throw);
    intent.root_motion = or_zero(given.root_motion, farthest_reach);
    if (has_brain) return;

    const auto finite_or = [](float value, float fallback) { return std::isfinite(value) ? value : fallback; };
    constexpr float longest_stick = 1e6F;
    const auto axis = [&](float value) { return std::clamp(finite_or(value, 0), -longest_stick, longest_stick); };
    intent.move = {axis(given.move.x), axis(given.move.y)};
    intent.yaw = wrap_degrees(finite_or(given.yaw, intent.yaw));
    intent.pitch = std::clamp(finite_or(given.pitch, intent.pitch), -90.0F, 90.0F);
    intent.pressed.bits |= given.pressed.bits | (given.held.bits & ~intent.held.bits);
    intent.held = given.held;
    intent.aiming = given.aiming;
    intent.tilt = {wrap_degrees(finite_or(given.tilt.x, 0)), wrap_degrees(finite_or(given.tilt.y, 0))};
}

void think(Self& self) {
    Intent& intent = self.actor().intent;
    const Buttons held_before = intent.held;
    intent.move = {};
    intent.held = intent.pressed = {};
    intent.aiming = false;
    Hooks(self).run(Machine::brain);
    intent.pressed.bits |= intent.held.bits & ~held_before.bits;
}

void use_abilities(Self& self) {
    Hooks(self).tick(Phase::abilities);
    // Actions first, so that the body turns to an attack in the tick that begins it.
    Hooks(self).run(Machine::action);
    Hooks(self).run(Machine::movement);
}

// What a stun or a part makes of the controls lasts only while the abilities run.
void use_abilities_with_another_intent(Self& self) {
    Actor& actor = self.actor();
    const bool is_stunned = actor.stun.running();
    Intent given = actor.intent;
    Hooks(self).adjust_intent();
    if (is_stunned) actor.intent = {.yaw = actor.yaw};
    use_abilities(self);
    if (is_stunned) {
        actor.stun.advance(self.dt);
    } else {
        given.pressed = actor.intent.pressed;
        given.root_motion = actor.intent.root_motion;
    }
    actor.intent = given;
}

// In 2D the look is to one side: where it aims, or else where the stick or the body points.
void flatten_intent(Actor& actor) {
    Intent& intent = actor.intent;
    const float travel = intent.move.x > 0 ? facing_right : facing_left;
    intent.yaw = side_of(intent.aiming ? intent.yaw : (intent.move.x != 0 ? travel : actor.yaw));
    intent.aim_origin.z = intent.throw_velocity.z = 0;
}

void act(Self& self, bool may_adjust) {
    Actor& actor = self.actor();
    if (self.is_2d()) flatten_intent(actor);
    const float yaw = actor.yaw;
    const Vec2 stick = actor.intent.move;
    if (actor.stun.running() || may_adjust) {
        use_abilities_with_another_intent(self);
    } else {
        use_abilities(self);
    }
    actor.intent.move = stick;
    actor.turned = wrap_degrees(actor.yaw - yaw);
}

// A horde's data is larger than the cache, so each actor's is asked for a little ahead of its turn.
#if !defined(__GNUC__)
void fetch_ahead(const State& /*state*/, std::size_t /*slot*/) {}
#else
// Always inlined, or GCC drops the call for having no effect.
[[gnu::always_inline]] inline void fetch_ahead(const State& state, std::size_t slot) {
    constexpr std::size_t line = 64;
    constexpr std::size_t usual_memory = 5 * line;
    if (slot + 4 >= state.actors.size()) return;
    const auto* actor = reinterpret_cast<const std::byte*>(&state.actors[slot + 4]);
    for (std::size_t at = 0; at < sizeof(Actor); at += line) __builtin_prefetch(actor + at);
    const std::size_t first = state.actors[slot + 2].memory_offset;
    for (std::size_t at = first; at < std::min(first + usual_memory, state.memory.size()); at += line)
        __builtin_prefetch(&state.memory[at]);
}
#endif

class TickRunner {
public:
    TickRunner(World::Data& world, Executor* executor) : world_(world), executor_(executor) {
        // Many batches even out the load, but a short one costs more to hand over than to run.
        constexpr std::size_t batches_per_thread = 32;
        constexpr std::size_t shortest_batch = 8;
        const std::size_t threads = executor != nullptr ? executor->width() : 1;
        const std::size_t most = threads > 1 ? threads * batches_per_thread : 1;
        world.batches.resize(std::clamp(world.state.actors.size() / shortest_batch, std::size_t{1}, most));
        worker_count_ = std::clamp(threads, std::size_t{1}, world.batches.size());
        if (world.workers.size() < worker_count_) world.workers.resize(worker_count_);
    }

    void run(const Inputs& inputs) {
        begin(inputs);
        // With no system between two phases, each actor goes through both while it is still in the cache.
        auto first = Phase::senses;
        for (const Phase last : {Phase::senses, Phase::brains, Phase::abilities, Phase::motors}) {
            if (last != Phase::motors && !world_.constants.has_systems[static_cast<std::size_t>(last)]) continue;
            world_.crowd.resize(world_.state.actors.size());
            for_each_slot([this, first, last](Worker& worker, Actor& actor, std::size_t slot) {
                fetch_ahead(world_.state, slot);
                if (actor.id) advance(worker, actor, first, last);
                if (last == Phase::motors) note(worker, actor, slot);
            });
            run_systems(last);
            first = static_cast<Phase>(static_cast<int>(last) + 1);
        }
        world_.crowd.sort();
        for (const std::uint32_t slot : world_.serial_work) apply_zones(world_, world_.state.actors[slot]);
        run_phase(Phase::hits);
        run_phase(Phase::damage);
        deliver_effects(world_);
        run_phase(Phase::spawns);
        deliver_effects(world_);
        end(inputs);
    }

private:
    void begin(const Inputs& inputs) {
        world_.events.clear();
        world_.heard = 0;
        world_.last_filled_slot = 0;
        begin_effects(world_, inputs.effects);
        for (const Control& control : inputs.controls) {
            Actor* actor = world_.find(control.actor);
            if (actor != nullptr) take_control(actor->intent, control.intent, world_.layout_of(*actor).has_brain());
        }
        paused_ = world_.header().time_scale == 0;
        world_.crowd.resize(world_.state.actors.size());
        for_each_slot([this](Worker& worker, Actor& actor, std::size_t slot) {
            fetch_ahead(world_.state, slot);
            world_.crowd.note(slot, world_);
            if (!set_plain_clock(world_, actor)) worker.serial_work.push_back(static_cast<std::uint32_t>(slot));
        });
        world_.crowd.sort();
        world_.tick_seconds = 0;  // what `take_input` and `pace` see, since the last tick's may be of another history
        deliver_inputs(world_, inputs.effects);
        set_clocks(world_);
        move_colliders(world_, inputs);
    }

    void advance(Worker& worker, Actor& actor, Phase first, Phase last) {
        Self self(world_, worker, actor);
        const auto is_due = [&](Phase phase) { return first <= phase && phase <= last; };
        const bool runs = self.dt > 0;
        if (runs && is_due(Phase::senses)) Hooks(self).tick(Phase::senses);
        if (runs && is_due(Phase::brains)) {
            Hooks(self).tick(Phase::brains);
            if (world_.layout_of(actor).has_brain()) think(self);
        }
        if (is_due(Phase::abilities))
            runs ? act(self, !world_.layout_of(actor).adjusting.empty()) : void(actor.turned = 0);
        if (!is_due(Phase::motors)) return;
        // A platform carries even an actor whose own clock has stopped.
        move_actor(world_, worker, self);
        if (runs) Hooks(self).tick(Phase::motors);
    }

    void note(Worker& worker, const Actor& actor, std::size_t slot) {
        world_.crowd.note(slot, world_);
        if (is_near_a_zone(world_, actor)) worker.serial_work.push_back(static_cast<std::uint32_t>(slot));
    }

    void end(const Inputs& inputs) {
        for_each_slot([this](Worker& worker, Actor& actor, std::size_t slot) {
            // Most have nothing to clear, and a write would take their memory from another thread's cache.
            if (actor.intent.root_motion != Vec3{}) actor.intent.root_motion = {};
            // A press waits for an actor whose clock has stopped, but one made under a menu is not for the game.
            if (actor.intent.pressed != Buttons{} && (paused_ || world_.tick_seconds * actor.clock_rate > 0))
                actor.intent.pressed = {};
            if (actor.keeps_footing != 0) actor.keeps_footing = 0;
            if (actor.id && !actor.alive) worker.serial_work.push_back(static_cast<std::uint32_t>(slot));
        });
        Modifiers::age(world_);
        world_.modifiers.settle(world_);  // so that nobody respawns with the last life's
        for (const std::uint32_t slot : world_.serial_work) respawn_if_due(world_, world_.state.actors[slot]);
        remove_actors(world_, inputs.removals, world_.serial_work);
        add_actors(world_, inputs.spawns);
        deliver_effects(world_);
        world_.modifiers.settle(world_);
        ++world_.revision;
    }

    template <class Work>
    void for_each_slot(Work work) {
        const std::span<Actor> actors = world_.state.actors;
        const std::span<Batch> batches = world_.batches;
        std::atomic<std::size_t> next = 0;
        world_.collect(world_.workers.front());
        for_each_index(executor_, worker_count_, [&](std::size_t index) {
            Worker& worker = world_.workers[index];
            const auto mark = [&worker] {
                return Batch::Mark{worker.events.size(), worker.effects.size(), worker.serial_work.size()};
            };
            for (std::size_t batch = next++; batch < batches.size(); batch = next++) {
                const Batch::Mark begin = mark();
                const std::size_t last = actors.size() * (batch + 1) / batches.size();
                for (std::size_t slot = actors.size() * batch / batches.size(); slot < last; ++slot) {
                    worker.results.clear();
                    work(worker, actors[slot], slot);
                }
                batches[batch] = {index, begin, mark()};
            }
        });
        world_.collect_batches();
    }

    void run_phase(Phase phase) {
        if (world_.constants.has_ticking_parts[static_cast<std::size_t>(phase)]) {
            for_each_slot([this, phase](Worker& worker, Actor& actor, std::size_t /*slot*/) {
                if (!actor.id || world_.layout_of(actor).ticking[static_cast<std::size_t>(phase)].empty()) return;
                if (Self self(world_, worker, actor); self.dt > 0) Hooks(self).tick(phase);
            });
        }
        run_systems(phase);
    }

    void run_systems(Phase phase) {
        auto next_rows = world_.state.rows.begin();
        for (const System& system : world_.constants.systems) {
            std::vector<std::byte>& rows = *next_rows++;
            if (system.type().run == nullptr || system.type().phase != phase) continue;
            world_.workers.front().results.clear();
            Tick tick(world_, world_.workers.front(), rows);
            system.type().run(system.tuning(), tick);
            ++world_.revision;
            world_.collect(world_.workers.front());
        }
    }

    World::Data& world_;
    Executor* executor_;
    std::size_t worker_count_ = 1;
    bool paused_ = false;
};

}  // namespace

void run_tick(World::Data& world, const Inputs& inputs, Executor* executor) {
    StateChanges changes(world);
    TickRunner(world, executor).run(inputs);
    changes.explain();
}

}  // namespace lunge::inline sim
