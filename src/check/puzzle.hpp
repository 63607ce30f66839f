#pragma once

#include "check/sites.hpp"

namespace lunge::inline check {

/// How far a world has come with a level's logic, wherever the player stands.
struct Stage {
    std::vector<std::uint64_t> gains;  ///< A bit for each thing that it can do no harm to have taken, fired or opened.
    Haul amounts;                      ///< By need. It is infinite once there is enough for all that is left.
    Haul haul;                         ///< For later scenes.
    std::uint64_t choices = 0;         ///< A hash of all that may be for the worse.
    std::uint64_t setting = 0;         ///< A hash of the doors and platforms among that.
    std::uint64_t doors = 0;           ///< A hash of every door and platform.
    std::uint64_t key = 0;             ///< A hash of all of the above.
    float score = 0;                   ///< It rises with each thing that is done.
    std::vector<std::uint32_t> to_do;  ///< The objectives that are worth going to.

    /// Whether it has all that another has, and has given up no more.
    [[nodiscard]] bool includes(const Stage& other) const;
};

/// Somewhere that the logic gives a reason to go to.
struct Objective {
    enum class Sort { pickup, trigger, goal, collider, fight };

    Sort sort = Sort::pickup;
    std::size_t index = 0;     ///< Of its zone, trigger, platform or fight.
    std::optional<Vec3> feet;  ///< There is none for a trigger that works anywhere.
};

/// The logic of a course, cut down to what can change the way through it. Without this, twenty gems would make a
/// million different games of one level.
class Puzzle {
public:
    static constexpr std::uint32_t no_objective = UINT32_MAX;

    explicit Puzzle(const Course& course);

    [[nodiscard]] Stage stage_of(const World& world) const;
    /// Whether a trigger that has just happened has left too little for the others that want what it spends.
    [[nodiscard]] bool leaves_too_little(std::size_t trigger, const Stage& after) const;
    /// Whether one stage has moved a door or a platform within range of a point, and another has not.
    [[nodiscard]] bool has_moved_more(const Stage& one, const Stage& other, Vec3 point, float range) const;
    /// Whether the player can make any difference to the logic.
    [[nodiscard]] bool has_choices() const { return has_choices_; }
    [[nodiscard]] bool has_rival_locks() const;

    [[nodiscard]] std::span<const Need> needs() const { return needs_; }
    [[nodiscard]] std::size_t need_for(const Stock& stock) const;
    [[nodiscard]] std::span<const Objective> objectives() const { return objectives_; }
    [[nodiscard]] std::uint32_t objective_of_zone(std::size_t zone) const { return by_zone_[zone]; }
    [[nodiscard]] std::uint32_t objective_of_trigger(std::size_t trigger) const { return by_trigger_[trigger]; }

private:
    /// A pickup or a trigger that matters.
    struct Deed {
        bool is_pickup = false;
        std::size_t index = 0;
        std::vector<std::size_t> feeds{};  ///< The needs that it adds to.
        bool only_feeds = true;
        bool repeats = false;
        bool may_harm = false;
        std::vector<std::pair<std::size_t, Claim>> claims{};  ///< Each with its need.
    };

    void find_risky_colliders();
    void add_pickups();
    void add_trigger(std::size_t index);
    [[nodiscard]] std::vector<std::size_t> needs_among(std::span<const Stock> stocks) const;
    [[nodiscard]] bool may_harm(const Trigger& trigger) const;
    [[nodiscard]] bool is_done(const Deed& deed, const World& world) const;
    [[nodiscard]] bool is_ready(const Deed& deed, const World& world) const;
    void note_amounts(const World& world, Stage& stage) const;
    void note_deeds(const World& world, Stage& stage) const;
    void note_colliders(const World& world, Stage& stage) const;
    std::uint32_t add_objective(Objective::Sort sort, std::size_t index, std::optional<Vec3> feet);

    const Course& course_;
    std::span<const Trigger> triggers_;
    std::vector<Need> needs_;
    std::vector<Deed> deeds_;
    std::vector<std::uint8_t> risky_;  ///< By platform: whether it can be worse to have changed it.
    std::vector<Bounds> sweeps_;       ///< By platform: all that it covers.
    std::vector<Objective> objectives_;
    std::vector<std::uint32_t> by_zone_;
    std::vector<std::uint32_t> by_trigger_;
    std::vector<std::uint32_t> by_platform_;
    std::vector<std::uint32_t> always_;  ///< The goal zones and the fights.
    bool has_choices_ = false;
};

}  // namespace lunge::inline check
