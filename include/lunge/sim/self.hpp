#pragma once

#include "lunge/core/angle.hpp"
#include "lunge/sim/context.hpp"

namespace lunge {

struct KindLayout;

namespace detail {

/// One of a kind's parts, in a table that is open-addressed by class id.
struct PartSlot {
    std::uint32_t class_id = 0;
    std::uint32_t kept_offset = 0;
    const void* tuning = nullptr;  ///< Null in an empty slot.
};

inline const PartSlot& slot_for(std::span<const PartSlot> table, std::uint32_t class_id) {
    std::size_t index = class_id & (table.size() - 1);
    while (table[index].class_id != class_id && table[index].tuning != nullptr)
        index = (index + 1) & (table.size() - 1);
    return table[index];
}

}  // namespace detail

/// One actor, as its parts' hooks see it.
class Self : public Context {
public:
    Self(World::Data& world, Worker& worker, Actor& actor);

    [[nodiscard]] Actor& actor() { return actor_; }
    [[nodiscard]] const Actor& actor() const { return actor_; }
    [[nodiscard]] const Intent& intent() const { return actor_.intent; }
    [[nodiscard]] const Body& body() const { return body_; }
    [[nodiscard]] Team team() const { return team_; }

    [[nodiscard]] Vec3 position() const { return actor_.position(); }
    [[nodiscard]] Vec3 eye() const { return position() + body().eye(actor_.shortened); }

    /// How the ability on a button is aimed: by the intent, or in a headset by the hand that holds it. The origin is
    /// drawn back so that it is never beyond a wall.
    [[nodiscard]] Aim aim(Button button) const;

    /// The direction and the origin of the aim of `fire`, which is that of the main hand.
    [[nodiscard]] Vec3 look() const { return aim(Button::fire).direction(); }
    [[nodiscard]] Vec3 aim_origin() const { return aim(Button::fire).origin; }

    /// The body as it now is.
    [[nodiscard]] CapsuleShape shape() const { return body().shape(actor_.shortened); }

    /// Colliders move as a tick begins, and bodies follow after the abilities. This is where what the actor stands
    /// on or grips will have carried it, so it is the place to make queries from.
    [[nodiscard]] Vec3 carried_position() const;

    /// Of a collider where the actor is: what the actor would take from it on letting go.
    [[nodiscard]] Vec3 velocity_of(ColliderId collider) const;

    // The motor's queries, for this body as it now is, or shortened by another amount.
    [[nodiscard]] bool fits(Vec3 feet, std::optional<float> shortened = {}) const;
    [[nodiscard]] std::optional<CastHit> cast(Vec3 feet, Vec3 move, std::optional<float> shortened = {}) const;
    [[nodiscard]] std::optional<Corner> find_ledge(const LedgeSearch& search) const;

    /// Moves the body a little way at once, through any one-way surface. Returns false, and leaves it, if a solid is in
    /// the way.
    bool shift(Vec3 offset);

    /// In this tick the body stops at a brink rather than walk or be jostled over it. It may still jump.
    void keep_footing() { actor_.keeps_footing = 1; }

    /// The other living actors that this one can hurt, within `range` of a position: its foes, and those on no team.
    [[nodiscard]] std::span<const Presence* const> find_victims(Vec3 position, float range) const;

    /// The other solid bodies within `reach` of this one's sides. Of a heap of bodies inside each other, it gives only
    /// as many as could stand there.
    [[nodiscard]] std::span<const Presence* const> find_neighbors(float reach) const;

    /// The first zone with this name or tag that the body touches, or null.
    [[nodiscard]] const Zone* in_zone(std::string_view name_or_tag) const;

    [[nodiscard]] bool held(const OwnButton& button) const;
    [[nodiscard]] bool pressed(const OwnButton& button) const;

    /// Whether a machine is in any state.
    [[nodiscard]] bool busy(Machine machine) const { return actor_.states[static_cast<std::size_t>(machine)] != 0; }

    /// The tuning of one of its parts, with its modifiers; or null if its kind lacks the part.
    template <class T>
    [[nodiscard]] const T* tuning() const {
        return static_cast<const T*>(detail::slot_for(parts_, class_id_of<T>).tuning);
    }

    /// The same, for calling the hooks of a part whose class is not known.
    [[nodiscard]] const void* tuning(const PartType& part) const {
        return detail::slot_for(parts_, part.class_id).tuning;
    }

    /// Its data for a part, or null if its kind lacks the part.
    template <class T>
    [[nodiscard]] typename T::Kept* kept() {
        return reinterpret_cast<typename T::Kept*>(kept_bytes(class_id_of<T>));
    }
    template <class T>
    [[nodiscard]] const typename T::Kept* kept() const {
        return reinterpret_cast<const typename T::Kept*>(kept_bytes(class_id_of<T>));
    }

    /// The same, for a part whose class is not known.
    [[nodiscard]] std::byte* kept_bytes(const PartType& part) { return kept_bytes(part.class_id); }

    /// Its data for a state, or null unless it is in that state.
    template <class T>
    [[nodiscard]] const typename T::Active* active() const {
        return reinterpret_cast<const typename T::Active*>(active_bytes(T::machine, class_id_of<T>));
    }

    /// A part's own data, from one of its hooks: `self.kept(*this)`.
    template <class T>
    [[nodiscard]] typename T::Kept& kept(const T& /*part*/) {
        return *kept<T>();
    }
    template <class T>
    [[nodiscard]] const typename T::Kept& kept(const T& /*part*/) const {
        return *kept<T>();
    }

    /// If the world watches this actor, gives a reason: `self.explain(name, [&] { return "no jump: too tired"; })`.
    /// Otherwise `words` is not called.
    template <class Words>
    void explain(Name about, Words words) const {
        if (watched_) add_reason({about, words()});
    }
    /// Whether the world watches it, for a reason that takes work to find.
    [[nodiscard]] bool is_watched() const { return watched_; }
    /// From a state's `wants` or `update`: the cause of the change of state that follows. The first in a tick stands.
    void because(const char* literal) const {
        if (watched_) add_cause(literal);
    }

    using Context::emit;
    /// An event about this actor, where it stands and on what.
    void emit(Name type, float amount = 0) {
        const MotorState& motor = actor_.motor;
        emit({type, actor_.id, position(), {}, amount, motor.ground_normal, motor.ground_surface, motor.ground});
    }

    /// Queues an effect for one actor's parts.
    template <Plain Payload>
    void send(ActorId target, const Payload& payload) {
        queue({Effect::Audience::target, actor_.id, target, payload});
    }

    /// Changes a number of its own tuning, from the next tick. To change another's, `send` it.
    void modify(const Modifier& modifier) { send(actor_.id, modifier); }

    /// Queues an effect for the parts of every other actor; or a `Noise`, for the living within its `reach`.
    template <Plain Payload>
    void broadcast(const Payload& payload) {
        queue({Effect::Audience::everyone, actor_.id, {}, payload});
    }

    /// Queues an effect for systems of this phase or a later one to find in `Tick::effects`. From `spawn`,
    /// `receive` or `hear`, all systems find it in the next tick.
    template <Plain Payload>
    void post(const Payload& payload) {
        queue({Effect::Audience::systems, actor_.id, {}, payload});
    }

private:
    friend class Hooks;

    void add_reason(Reason reason) const;
    void add_cause(std::string_view cause) const;

    [[nodiscard]] std::byte* kept_bytes(std::uint32_t class_id) const {
        const detail::PartSlot& slot = detail::slot_for(parts_, class_id);
        return slot.tuning != nullptr ? memory_ + slot.kept_offset : nullptr;
    }
    [[nodiscard]] const std::byte* active_bytes(Machine machine, std::uint32_t class_id) const;

    Actor& actor_;
    const KindLayout& layout_;
    std::byte* memory_;
    std::span<const detail::PartSlot> parts_;
    const Body& body_;
    Team team_;
    bool watched_;
};

}  // namespace lunge
