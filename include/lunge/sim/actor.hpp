#pragma once

#include "lunge/core/name.hpp"
#include "lunge/core/random.hpp"
#include "lunge/core/timer.hpp"
#include "lunge/motor/motor.hpp"
#include "lunge/sim/intent.hpp"
#include "lunge/sim/user.hpp"

namespace lunge {

/// Names one actor for good: no later actor has the same id. The default names nobody.
struct ActorId {
    std::uint32_t slot = 0;        ///< Its place in `World::actors`.
    std::uint32_t generation = 0;  ///< 1 for a world's first actor, 2 for its second, and so on.

    constexpr explicit operator bool() const { return generation != 0; }
    friend constexpr bool operator==(ActorId, ActorId) = default;
};

/// A kind's place in `Setup::kinds`.
using KindId = std::uint32_t;

/// A side. Actors hunt those on other teams. One on no team is hunted by nobody, and anyone can hurt it.
struct Team {
    std::uint32_t id = 0;

    static constexpr Team named(std::string_view name) { return {Name(name).id()}; }

    [[nodiscard]] constexpr bool hunts(Team other) const { return id != 0 && other.id != 0 && id != other.id; }
    [[nodiscard]] constexpr bool can_hurt(Team other) const { return other.id == 0 || id != other.id; }
    friend constexpr bool operator==(Team, Team) = default;
};

inline constexpr Team no_team{};
inline constexpr Team players = Team::named("players");
inline constexpr Team enemies = Team::named("enemies");

/// Each actor has one state machine of each of these.
enum class Machine { brain, movement, action };
inline constexpr std::size_t machine_count = 3;
inline constexpr std::array<std::string_view, machine_count> machine_names{"brain", "movement", "action"};

/// What every actor has. What only some have is their parts' `Kept` data.
struct Actor {
    ActorId id;
    std::uint64_t user = no_user;  ///< The host's own, from `Spawn`.
    Random random;                 ///< Its own stream, so that no actor's luck depends on another's.
    Intent intent;
    KindId kind = 0;
    MotorState motor;
    /// Spread evenly over this tick, which makes arcs exact at any tick rate. To change speed at once, write
    /// `motor.velocity`.
    Vec3 velocity_change;
    Vec3 moved;            ///< In the last tick.
    float yaw = 0;         ///< The way the body faces, in degrees.
    float turned = 0;      ///< In the last tick.
    float time_scale = 0;  ///< Its own clock's rate, times the world's.
    float seconds_dead = 0;
    Flag alive;
    Flag player;  ///< Any player wins at a goal, and the death of the last one loses.
    /// Its clock's rate in this tick, times the world's: `time_scale`, with what zones, parts and hit-stop do to it.
    float clock_rate = 0;
    float shortened = 0;  ///< Metres taken from the top of its body, as by crouching. Make sure of room to lower it.
    Timer stun;           ///< While it runs, abilities see an empty intent.
    Timer hit_stop;       ///< In unscaled seconds.
    std::uint32_t checkpoint = 0;  ///< 1 more than the place in `Level::zones` of the last that it touched, or 0.
    std::uint32_t deaths = 0;
    std::uint32_t spawner = 0;  ///< 1 more than the place of the spawner that made it, or 0.

    /// Where its feet were as it touched that checkpoint, from the middle. It comes back on that storey and that side.
    float checkpoint_height = 0;
    float checkpoint_bearing = 0;  ///< A yaw.

    /// Seconds, on its own clock, since it entered the state that each machine is in. They stop counting at an hour.
    float movement_time = 0;
    float action_time = 0;

    // The world's own bookkeeping.
    std::uint32_t memory_offset = 0;
    std::array<std::uint8_t, machine_count> states{};
    std::uint8_t keeps_footing = 0;  ///< See `Self::keep_footing`. It is 0 between ticks.

    [[nodiscard]] constexpr Vec3 position() const { return motor.position; }
};

static_assert(Plain<Actor>);

/// What others can know of a living actor. It is fixed while a phase runs, so every actor sees the same.
struct Presence {
    enum class Admits : std::uint8_t { nobody, its_players, everyone };

    ActorId id{};
    Vec3 position{};
    Vec3 velocity{};
    Vec3 moved{};
    float radius = 0;
    float height = 0;
    Team team{};
    bool solid = false;
    bool walking = false;    ///< Whether it pushes its stick, even if it gets nowhere.
    Vec3 ground_velocity{};  ///< Of what carries it. `velocity` is relative to that.

    KindId kind = 0;
    float yaw = 0;  ///< The way that its body faces.
    bool player = false;
    bool stunned = false;
    std::array<std::uint8_t, machine_count> states{};  ///< For `Context::is_in`.
    float health = 0;                                  ///< Both are 0 for an actor with no `health` table.
    float max_health = 0;
    float action_time = 0;      ///< Seconds since its action began.
    float action_progress = 0;  ///< What that state's `progress` gives. A built-in attack lands at 0.5.
    std::string_view action{};  ///< The label of its action state, such as "melee"; empty if it is in none.
    Admits admits{};            ///< Who of its own team may walk through it, and it through them.

    /// Whether the two bodies stop each other.
    [[nodiscard]] constexpr bool blocks(const Presence& other) const {
        const auto passes = [](const Presence& one, const Presence& through) {
            return through.admits != Admits::nobody && one.team == through.team &&
                   (one.player || through.admits == Admits::everyone);
        };
        return solid && other.solid && id != other.id && !passes(*this, other) && !passes(other, *this);
    }

    /// Where shots and looks are aimed.
    [[nodiscard]] constexpr Vec3 chest() const { return position + up(height * 2 / 3); }
    [[nodiscard]] constexpr Bounds bounds() const {
        return {position - Vec3{radius, 0, radius}, position + Vec3{radius, height, radius}};
    }
    /// The point of the capsule's axis that is nearest to `point`.
    [[nodiscard]] constexpr Vec3 axis_near(Vec3 point) const {
        return position + up(std::clamp(point.y - position.y, radius, height - radius));
    }

    /// Between the two bodies' surfaces. It is negative when they overlap.
    [[nodiscard]] float gap_to(const Presence& other) const;

    /// How far along its way a point that flies during this tick first touches the body, which moves too.
    [[nodiscard]] std::optional<float> hit_fraction(Vec3 from, Vec3 to) const;
};

}  // namespace lunge
