#pragma once

#include "io/quake/quake_circuit.hpp"
#include "io/quake/quake_machines.hpp"

namespace lunge::inline io {

/// Works out what follows when an entity fires, and makes triggers that do it. A chain of relays is followed here,
/// once, so only what must remember something, such as a counter, a delay or a toggle, gets a variable.
class QuakeSignals {
public:
    /// What makes something happen: the conditions of a trigger, with a `reset_after` if it can happen again.
    using Cause = Trigger;

    QuakeSignals(const QuakeLinks& links, const QuakeMachines& machines, QuakeCircuit& circuit, FilePath folder,
                 Scene& scene);

    /// Whether firing it changes anything that Lunge has.
    [[nodiscard]] bool matters(const PlacedEntity& entity) const { return matter_.contains(&entity); }
    /// Whether firing it may end the map or shut a way, and so must not happen too soon.
    [[nodiscard]] bool is_momentous(const PlacedEntity& entity) const { return momentous_.contains(&entity); }

    /// Before any `send`. These may fire as the game begins, so the doors that follow stay open; and for the `silent`
    /// ones, nothing is said.
    void expect_early(const EntityList& entities, const EntityList& silent);

    /// Makes an entity fire its targets for each cause, and when it is fired itself if it is a relay. Returns the place
    /// of the last cause's trigger in `Triggers::triggers`, if it has one.
    std::optional<std::size_t> send(const PlacedEntity& entity, std::vector<Cause> causes);
    /// Makes a machine move for a cause.
    void work(const QuakeMachine& machine, Cause cause);

    /// Makes one that toggles go to and fro each time that it is fired.
    void add_toggle(const QuakeMachine& machine);
    void add_counter(const PlacedEntity& counter);
    void add_lock(const PlacedEntity& lock);

    /// The variable that is set when an entity is fired, for those that only wait for that.
    Keyed<double> switched(const PlacedEntity& entity) { return circuit_.variable(entity, "fired"); }
    /// The variable that is 1 while one that can be switched on and off is not as it began.
    Keyed<double> add_flip_flop(const PlacedEntity& entity);
    /// Adds the condition that no `killtarget` has removed the entity.
    Cause while_there(const PlacedEntity& entity, Cause cause);

private:
    struct Firing {
        Trigger deeds{};
        std::vector<const QuakeMover*> doors{};
        std::vector<ColliderId> removed{};
        EntityList senders{};  ///< Those whose targets it fires.
        std::set<const PlacedEntity*> reached{};
    };

    [[nodiscard]] std::set<const PlacedEntity*> spread(EntityList from, bool forward) const;
    [[nodiscard]] bool has_a_variable(const PlacedEntity& entity) const;
    [[nodiscard]] bool does_anything(const PlacedEntity& entity) const;

    void pass_on(const PlacedEntity& entity, Firing& firing);
    void move(const QuakeMachine& machine, Firing& firing);
    void receive(const PlacedEntity& entity, Firing& firing);
    void remove(const PlacedEntity& entity, Firing& firing);
    void follow(Firing& firing);
    std::optional<std::size_t> emit(const PlacedEntity& entity, Cause cause, Firing firing);
    void emit_doors(const PlacedEntity& entity, const Cause& cause, Firing& firing);
    Keyed<double> inbox_of(const PlacedEntity& entity);
    Cause cause_in_inbox(const PlacedEntity& entity);

    const QuakeLinks& links_;
    const QuakeMachines& machines_;
    QuakeCircuit& circuit_;
    FilePath folder_;
    Scene& scene_;
    std::set<const PlacedEntity*> matter_;
    std::set<const PlacedEntity*> momentous_;
    std::set<const PlacedEntity*> early_;
    std::set<const PlacedEntity*> silent_;
    std::size_t steps_ = 0;
};

}  // namespace lunge::inline io
