#pragma once

#include "lunge/ai/debug.hpp"
#include "lunge/sim/self.hpp"
#include "lunge/sim/tick.hpp"

namespace lunge {

/// Both points are on the floor. Behind low cover they may be the same.
struct CoverPlace {
    Vec3 hide;
    Vec3 peek;      ///< Where it steps out to shoot.
    Flag crouches;  ///< Whether it is hidden only while it crouches.
};

struct Cover {
    static constexpr Name name{"cover"};
    static constexpr bool lends_its_name = true;
    static constexpr std::string_view meaning =
        "An AI state: between attacks the actor hides from its target, at a place that it finds from the geometry. It "
        "steps out to shoot, and moves when it is flanked. With `crouch` it also uses low cover.";
    static constexpr Phase phase = Phase::brains;
    static constexpr Machine machine = Machine::brain;
    static constexpr int priority = 420;

    float range = 10;
    float min_distance = 3;
    Vec2 hide_time{1, 2};
    float burst_time = 1;
    float look_time = 1.5F;

    enum class Step : std::uint32_t { none, going, hiding, out };

    /// It is no `Active`, so that a dodge or a jump on the way does not lose the place.
    struct Kept {
        CoverPlace place{};
        Step step = Step::none;
        ActorId foe{};      ///< It hides from where it believes this one to be, which is `Sight::Kept::last_seen`.
        Vec3 shunned{};     ///< The last place that it could not get to, or shoot from.
        Timer next_look{};  ///< Until it searches for a place, or tests the one that it has.
        Timer patience{};   ///< Until it gives up this step.
        Timer rest{};       ///< Until it may shoot again.
        Timer burst{};      ///< From the first shot.
        Flag shooting{};
        Flag has_shunned{};

        [[nodiscard]] bool is_valid() const {
            return step <= Step::out && length(place.hide) + length(place.peek) + length(shunned) < 1e9F;
        }
        /// Its wall may be gone.
        bool follow_edit(const LevelEdit& /*edit*/) const { return false; }
    };

    struct Active {
        Flag attacks;
    };

    static std::vector<Field> fields();
    [[nodiscard]] std::optional<Error> check() const;

    void spawn(Self& self) const;
    /// Finds a place, and gives it up when it is no longer any good.
    void tick(Self& self) const;
    /// While it hides, a noise or a hit from its foe tells it where that has gone.
    void receive(Self& self, const Effect& effect) const;

    [[nodiscard]] bool wants(const Self& self) const;
    Active enter(Self& self) const;
    bool update(Self& self, Active& cover) const;
    /// It shows as "attack" while it shoots.
    [[nodiscard]] std::string_view label(const Actor& actor, const Active& cover) const;
};

/// Who has which place. Of two that ask for one in the same tick, the first in the order of slots gets it.
struct CoverClaims {
    static constexpr Name name{"lunge.cover_claims"};
    static constexpr Phase phase = Phase::motors;

    /// One of the two points of a place. They are in strips along x, so that a search reads only those nearby.
    struct Row {
        ActorId owner;
        Vec3 point;
        float radius = 0;

        [[nodiscard]] bool is_valid() const { return length(point) < 1e9F; }
    };

    bool is_used = false;  ///< No setting: whether any kind has `cover`.

    std::optional<Error> prepare(const Rules& rules, Executor* executor);
    [[nodiscard]] std::size_t expected_rows() const { return is_used ? 256 : 0; }
    void run(Tick& tick) const;
};

/// Asks for a place. `is_claimed_by_another` tells in the next tick whether it was refused.
void claim_cover(Self& self, const CoverPlace& place);

/// Whether another actor has a place that this one's body would crowd, if it stood at a point.
bool is_claimed_by_another(const Self& self, Vec3 point);

/// The part of `add_debug_lines` that shows where an actor hides, and where it steps out to shoot.
void add_cover_lines(const World& world, const Actor& actor, std::vector<DebugLine>& lines);

}  // namespace lunge
