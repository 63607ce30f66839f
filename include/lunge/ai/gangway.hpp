#pragma once

#include "lunge/core/timer.hpp"
#include "lunge/sim/self.hpp"

// A platform never pauses, so a body gets on or off it only in a short window of each cycle. Those windows are baked.

namespace lunge {

/// One lane onto a moving platform or off it, which a kind has been found to take.
struct Gangway {
    enum class Way : std::uint8_t { on, off };
    enum class Manner : std::uint8_t { walk, drop, jump };

    /// How many may queue behind the first at each end.
    static constexpr std::uint8_t longest_queue = 3;

    Vec3 shore;    ///< Where the body stands on the fixed ground, clear of the platform's whole path.
    Vec3 inland;   ///< Level, and away from the platform.
    Vec3 deck;     ///< Where it stands on the platform, about that one's origin.
    Vec3 inboard;  ///< Level, and away from the platform's edge, along that one's own axes.
    ColliderId platform = fixed_collider;
    float span = 0;               ///< The level distance between the two, when they are nearest.
    float opens = 0;              ///< Seconds into the platform's cycle from which the body may set out.
    float open_for = 0;           ///< In seconds.
    float seconds = 0;            ///< The longest that it took.
    std::uint16_t floor = 0;      ///< Of one platform's gangways, those with the same are a short walk apart ashore.
    std::uint16_t deck_part = 0;  ///< And those with the same are a walk apart aboard.
    Way way = Way::on;
    Manner manner = Manner::walk;
    std::uint8_t shore_room = 0;  ///< How many more bodies can stand in line behind `shore`.
    std::uint8_t deck_room = 0;   ///< And behind `deck`.

    /// Over or under where `deck` is when the two are nearest.
    [[nodiscard]] constexpr Vec3 dock() const { return shore - inland * span; }
    [[nodiscard]] constexpr bool boards() const { return way == Way::on; }
    [[nodiscard]] constexpr std::uint8_t room_at_the_start() const { return boards() ? shore_room : deck_room; }
    [[nodiscard]] constexpr std::uint8_t room_at_the_end() const { return boards() ? deck_room : shore_room; }
};

/// In metres, between the middles of bodies that stand in line or side by side.
constexpr float queue_spacing(float radius) {
    return 2 * radius + 0.2F;
}

/// What a body passes through, from the knees up, between two places for its feet.
inline Bounds passed_by(const Body& body, Vec3 from, Vec3 to) {
    return Bounds{from + up(body.step_height), from + up(body.height)}.swept(to - from).grown(
        {body.radius, 0, body.radius});
}

/// All of a kind's, in the order of their platforms.
std::span<const Gangway> gangways_of(const Rules& rules, KindId kind);

/// Those of one platform. Platforms that touch and move as one share theirs.
std::span<const Gangway> gangways_of(const Rules& rules, KindId kind, ColliderId platform);

/// The seconds after which a platform is again where it was. There is no answer for one that cannot be ridden: a door,
/// one that tilts, or one that both travels and spins.
std::optional<float> cycle_of(const Platform& platform);

/// Where a platform that has a cycle is and will be, as a hook sees it.
class Timetable {
public:
    Timetable(const Context& context, ColliderId platform);

    [[nodiscard]] bool is_halted() const { return collider_.halted; }

    /// Of a point about its origin, as the tick began. Bodies have not yet been carried on from there.
    [[nodiscard]] Vec3 place(Vec3 own) const { return collider_.last_position + collider_.last_rotation * own; }
    [[nodiscard]] Vec3 direction(Vec3 own) const { return collider_.last_rotation * own; }
    [[nodiscard]] Vec3 place_in(float seconds, Vec3 own) const;

    /// From now until it is next so many seconds into its cycle.
    [[nodiscard]] float seconds_until(float phase) const;
    /// From now until a gangway is next open, but no sooner than `soonest`.
    [[nodiscard]] float seconds_until_open(const Gangway& gangway, float soonest = 0) const;

private:
    const Motion& motion_;
    const Collider& collider_;
    double time_;
    float cycle_;
};

/// A gangway that an actor is on. Baking and play steer it with the same code.
struct Transfer {
    std::uint32_t gangway = 0;  ///< Its place in `gangways_of` the kind.
    float beyond = 0;           ///< Metres that it goes on past the end, to leave room for those behind.
    Timer left{};               ///< Of its patience.
    Flag has_flown{};
    Flag gave_up{};  ///< It is stepping back from the edge.

    [[nodiscard]] bool is_valid() const { return beyond >= 0 && beyond < 1e6F; }
    bool follow_edit(const LevelEdit& /*edit*/) const { return false; }
};

/// Writes one tick's intent. Returns false, having written none, once it is across or has given up.
bool steer_transfer(Self& self, const Gangway& gangway, Transfer& transfer);

}  // namespace lunge
