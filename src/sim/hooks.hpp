#pragma once

#include "lunge/sim/self.hpp"

namespace lunge {

struct BoundPart;

/// Calls the hooks of one actor's parts, and runs its state machines.
class Hooks {
public:
    explicit Hooks(Self& self) : self_(self) {}

    void spawn();
    void respawn();
    /// For one part, whose data has been started.
    void spawn(const BoundPart& part);
    void tick(Phase phase);
    /// Returns whether any part took it.
    bool take_input(const Effect& input);
    void adjust_intent();
    void intercept(IncomingHit& hit);
    /// A `Damage` goes through the hit pipeline first.
    void receive(const Effect& effect);
    /// `away` is the distance to an event that is not about this actor.
    void hear(const Event& event, std::optional<float> away);

    /// Lets a higher state take over, and updates whichever is then active.
    void run(Machine machine);

    /// Leaves the machine's state, if it is in one.
    void stop(Machine machine);

private:
    [[nodiscard]] bool runs(const PartType& part) const { return self_.actor().alive || part.after_death; }
    [[nodiscard]] std::byte* active_of(Machine machine) const;
    [[nodiscard]] float* time_in(Machine machine) const;
    void give(const Effect& effect);
    void explaining_to(ActorId attacker, FunctionRef<void()> work);
    void enter_wanted_state(Machine machine);

    Self& self_;
};

}  // namespace lunge
