#pragma once

#include "figures/costumes.hpp"
#include "figures/reactions.hpp"
#include "lunge/sim/world.hpp"

namespace lunge::app {

/// What is drawn of an actor besides its figure's channels. It is all floats, so it blends.
struct Posture {
    float holding = 0;  ///< From 0 to 1: its hands are on a ledge, a wall, a ladder or a rope.
    float flinch = 0;   ///< From 1 as it is hit, down to 0.

    /// For a glTF model: how much each sort of clip shows, from 0 to 1.
    struct Clips {
        float walk = 0;
        float run = 0;
        float crouch = 0;
        float air = 0;
        float hang = 0;
        float dash = 0;
        float attack = 0;
        float masked = 0;  ///< Attacks and impacts are kept to the upper body.
    } clips{};

    float seconds = 0;  ///< That it has lived, on its own clock.

    [[nodiscard]] float flash() const { return flinch * flinch * flinch; }
};

/// For a glTF model: a state that a machine is in, or has lately left, and how much its clip shows.
struct ShownState {
    std::string label;
    float phase = 0;
    float time = 0;
    float weight = 0;
    bool is_action = false;
};

/// Poses actors from their animation state, and eases each from one pose to the next.
class Postures {
public:
    /// The figures that an actor is drawn with. Only a player has the last three.
    enum class Layer { body, held, hands, held_in_hands, held_tracked };

    /// After each tick.
    void follow(const World& world, const Costumes& costumes);

    /// In a horde, those that are far off have none. What follows is only for those that have.
    [[nodiscard]] bool has(const Actor& actor) const;
    [[nodiscard]] const Costume& costume_of(const Actor& actor) const { return *memories_[actor.id.slot].costume; }
    /// The gun that it holds, and the figure of that. Each may be null.
    [[nodiscard]] const Firearm* firearm_of(const Actor& actor) const { return memories_[actor.id.slot].gun; }
    [[nodiscard]] const Poser* held_by(const Actor& actor) const {
        const Firearm* gun = firearm_of(actor);
        return gun != nullptr && gun->held ? &*gun->held : nullptr;
    }
    /// As of the last tick, for figures in tracked hands, which are posed in each frame.
    [[nodiscard]] Situation tracked_situation(const World& world, const Actor& actor) const;
    /// Whether an attack began its windup in the last tick.
    [[nodiscard]] bool began_attack(const Actor& actor) const {
        return memories_[actor.id.slot].reactions.began_attack();
    }
    [[nodiscard]] Posture of(const Actor& actor, float blend) const;
    [[nodiscard]] std::vector<ShownState> states_of(const Actor& actor, float blend) const;

    /// They are empty for a layer that the actor lacks.
    void channels_of(const Actor& actor, Layer layer, float blend, Channels& channels) const;

    /// How far through its steps it is, in degrees.
    [[nodiscard]] float stride_of(const Actor& actor, float blend) const;

private:
    template <class T>
    struct TwoTicks {
        T before{};
        T now{};
    };

    struct Memory {
        ActorId id{};
        std::shared_ptr<const Costume> costume{};
        const Firearm* gun = nullptr;  ///< Of `costume`.
        bool is_new = true;
        Reactions reactions{};
        TwoTicks<Posture> posture{};
        std::array<TwoTicks<Channels>, 5> layers{};
        std::vector<TwoTicks<ShownState>> states{};
        Pose grip{};  ///< Of what it last held, so that its hands ease away from there.
        float stride = 0;
        float last_step = 0;
        float seconds = 0;
    };

    /// One tick of one actor's clock.
    struct Step {
        float seconds = 0;
        float share = 0;  ///< Of the way to the pose that is wanted.
    };

    void follow(const World& world, const Actor& actor, Memory& memory);
    static Situation situation_in(const World& world, const Actor& actor, const Animation& animation,
                                  const Memory& memory);
    void note(const World& world, const Event& event);
    void follow_layers(const World& world, const Actor& actor, Situation& now, Step step, Memory& memory);
    void follow_layer(const Poser& poser, const Situation& now, Step step, TwoTicks<Channels>& layer);
    static void follow_states(const Animation& animation, Step step, std::vector<TwoTicks<ShownState>>& states);

    std::vector<Memory> memories_;  ///< By slot.
    Channels wanted_;
    std::vector<float> inputs_;
};

}  // namespace lunge::app
