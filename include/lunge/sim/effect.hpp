#pragma once

#include <cstring>
#include <optional>

#include "lunge/sim/actor.hpp"

namespace lunge {

/// How one actor acts on others: a plain struct with a `name`, queued now and delivered later in the tick,
/// in an order that does not depend on threads.
class Effect {
public:
    static constexpr std::size_t capacity = 48;

    enum class Audience { target, everyone, systems };

    template <Plain Payload>
    Effect(Audience to, ActorId from, ActorId recipient, const Payload& payload)
        : audience(to), source(from), target(recipient), type_(Payload::name.id()) {
        static_assert(sizeof(Payload) <= capacity);
        std::memcpy(payload_.data(), &payload, sizeof payload);
    }

    /// The payload, if it is of this type.
    template <Plain Payload>
    [[nodiscard]] std::optional<Payload> as() const {
        if (type_ != Payload::name.id()) return std::nullopt;
        Payload payload;
        std::memcpy(static_cast<void*>(&payload), payload_.data(), sizeof payload);
        return payload;
    }

    Audience audience;
    ActorId source;
    ActorId target;

private:
    std::uint32_t type_;
    std::array<std::byte, capacity> payload_{};
};

struct Damage {
    static constexpr Name name{"damage"};
    float amount = 0;
    Vec3 from;  ///< Where the victim feels that it came from.
};

/// Death, whatever the victim's health. Its parts receive this first.
struct Kill {
    static constexpr Name name{"kill"};
    Vec3 position;
};

struct Noise {
    static constexpr Name name{"noise"};
    Vec3 position;
    float reach = Bounds::infinity;  ///< Nobody farther off hears it, however good their hearing.
    Team team;                       ///< Of whoever made it.
};

}  // namespace lunge
