#pragma once

#include <cstring>
#include <optional>

#include "lunge/core/symbol.hpp"
#include "lunge/sim/actor.hpp"

namespace lunge {

/// How one actor acts on others: a plain struct with a `name`, queued now and delivered later in the tick,
/// in an order that does not depend on threads.
class Effect {
public:
    static constexpr std::size_t capacity = 128;

    enum class Audience {
        target,
        everyone,
        systems,
        input,  ///< From the host, for the `take_input` hooks of one actor as the tick begins.
    };

    template <Plain Payload>
    Effect(Audience to, ActorId from, ActorId recipient, const Payload& payload)
        : Effect(to, from, recipient, Payload::name.id(), std::as_bytes(std::span(&payload, 1))) {
        static_assert(sizeof(Payload) <= capacity);
    }

    /// From the host, for one actor's parts.
    template <Plain Payload>
    Effect(ActorId recipient, const Payload& payload) : Effect(Audience::target, {}, recipient, payload) {}

    /// From what `type` and `bytes` gave. Bytes past `capacity` are dropped.
    Effect(Audience to, ActorId from, ActorId recipient, std::uint32_t type, std::span<const std::byte> bytes)
        : audience(to),
          source(from),
          target(recipient),
          type_(type),
          size_(static_cast<std::uint32_t>((std::min)(bytes.size(), capacity))) {
        std::copy_n(bytes.begin(), size_, payload_.begin());
    }

    /// The payload, if it is of this type. Fields that it was stored without have their defaults.
    template <Plain Payload>
    [[nodiscard]] std::optional<Payload> as() const {
        if (type_ != Payload::name.id()) return std::nullopt;
        Payload payload{};
        std::memcpy(static_cast<void*>(&payload), payload_.data(), (std::min<std::size_t>)(size_, sizeof payload));
        return payload;
    }

    [[nodiscard]] std::uint32_t type() const { return type_; }
    [[nodiscard]] std::span<const std::byte> bytes() const { return {payload_.data(), size_}; }

    Audience audience = Audience::target;
    ActorId source;
    ActorId target;
    /// Whether it is a `Damage` that has already been through the hit pipeline, as from `Tick::hit`.
    bool intercepted = false;

private:
    std::uint32_t type_ = 0;
    std::uint32_t size_ = 0;
    std::array<std::byte, capacity> payload_{};
};

/// What a hit does besides its damage and its knock.
struct HitTraits {
    static constexpr float same_as_damage = -1;

    NameId attack{};
    NameId type{};      ///< For `health.resist`.
    NameId inflicts{};  ///< A status.
    float poise = same_as_damage;
    float launch = 0;    ///< The upward speed that the victim is left with.
    float hit_stop = 0;  ///< For the victim, and for a melee attacker.
    Flag unblockable{};
};

/// A hit. It passes through [the hit pipeline](hit.hpp) before any part receives it.
struct Damage {
    static constexpr Name name{"damage"};

    enum class Sort : std::uint32_t { other, melee, shot, beam, blast, status };

    float amount = 0;
    Vec3 from;     ///< Where the victim feels that it came from.
    Vec3 knock{};  ///< Added to the velocity of a victim that it hurts.
    Sort sort = Sort::other;
    HitTraits traits{};
    Flag flinches = true;  ///< If not, it only takes health: no stun, no hit stop, no i-frames and no impact clip.
};

/// Death, whatever the victim's health. Its parts receive this first.
struct Kill {
    static constexpr Name name{"kill"};
    Vec3 position;
};

/// A teleport, to the nearest place with room. The actor is never drawn on its way there.
struct Relocate {
    static constexpr Name name{"relocate"};
    Vec3 position{};
    float yaw = 0;
    Vec3 velocity{};
};

/// The actor stops what it is doing. For so long on its own clock it ignores its intent, and does not turn.
struct Stun {
    static constexpr Name name{"stun"};
    float seconds = 0;
};

/// A knock: it is added to the actor's velocity.
struct Impulse {
    static constexpr Name name{"impulse"};
    Vec3 velocity;
};

/// From the next tick, an actor's own time scale; or if it is sent to no actor, one that multiplies the whole
/// world's. That at 0 is a pause: nothing moves or expires, and presses are dropped.
struct TimeScale {
    static constexpr Name name{"time_scale"};
    float scale = 1;  ///< From 0 to 10.
};

/// Stops an actor's clock, or if it is sent to no actor the world's, for so many unscaled seconds. Presses wait.
struct HitStop {
    static constexpr Name name{"hit_stop"};
    float seconds = 0;
};

/// Send it to no actor.
struct SetDoor {
    static constexpr Name name{"set_door"};
    ColliderId door = fixed_collider;  ///< 1 more than its place in `Level::platforms`.
    Flag open;
};

/// Starts or stops every moving platform and spawner of this name. Send it to no actor.
struct SetRunning {
    static constexpr Name name{"lunge.set_running"};
    NameId what{};
    Flag running = true;
};

/// Adds to one of the world's variables, or sets it. A host sends it to no actor, and a part or a system posts it.
struct ChangeVariable {
    static constexpr Name name{"lunge.change_variable"};
    NameId variable{};
    Flag sets{};
    double value = 1;
};

/// What a pickup gives.
struct Gift {
    static constexpr Name name{"gift"};
    float health = 0;
    float energy = 0;
};

/// Adds to the count of an item that an actor with an `items` table carries; or with a negative count, takes from it.
struct GiveItem {
    static constexpr Name name{"lunge.give_item"};
    NameId item{};
    int count = 1;
};

// These three set a living actor's gauge, up to the `max` of its table. They are no hits: nothing resists them, and
// nothing flinches. Their names have a prefix, so that an effect of yours is never taken for one.

/// At 0 the actor dies.
struct SetHealth {
    static constexpr Name name{"lunge.set_health"};
    float value = 0;
};

struct SetStamina {
    static constexpr Name name{"lunge.set_stamina"};
    float value = 0;
};

struct SetEnergy {
    static constexpr Name name{"lunge.set_energy"};
    float value = 0;
};

/// From the next tick, changes one number of a living actor's tuning for a while: a haste, a slow, a shield. The number
/// becomes (its own value + every `add`) * every `scale`, held to its range. Death ends all of an actor's modifiers.
struct Modifier {
    static constexpr Name name{"lunge.modifier"};
    static constexpr float until_removed = Bounds::infinity;

    /// What it comes from, such as "haste". It replaces one of the same source and number, and stacks with any other.
    NameId source{};
    NameId number{};  ///< A table and one of its keys, such as "move.speed". Those of `body` are refused.
    float scale = 1;
    float add = 0;
    float seconds = until_removed;  ///< On the actor's own clock. Give 0 to remove it.
};

struct Noise {
    static constexpr Name name{"noise"};
    Vec3 position;
    float reach = Bounds::infinity;  ///< Nobody farther off hears it, however good their hearing.
    Team team;                       ///< Of whoever made it.
};

}  // namespace lunge
