#pragma once

#include "check/archive.hpp"

namespace lunge::inline check {

/// What came of one attempt.
struct Outing {
    /// A cell that it entered, or a new stage that it came to in one.
    struct Visit {
        std::uint64_t spot = 0;
        std::shared_ptr<const Stage> stage;
        std::uint32_t ticks = 0;  ///< Into the attempt.
        std::uint64_t tick = 0;   ///< Of the world.
        float strain = 0;
        Vec3 position;
        Mark mark;
        Footing footing = Footing::none;
        Snapshot snapshot{};             ///< Empty unless the archive may have a use for it.
        Atlas::Id mapped = Atlas::none;  ///< The search fills this in.

        [[nodiscard]] bool is_steady() const { return footing == Footing::ground && mark.collider == fixed_collider; }
    };

    /// A zone that it touched, or a trigger that happened.
    struct Deed {
        bool is_zone = false;
        std::size_t index = 0;
        std::size_t visits = 0;  ///< That came before it.
    };

    /// The first trigger that left too little for others, as things stood when the player next had a footing.
    struct Spending {
        std::size_t trigger = 0;
        std::vector<std::size_t> so_far{};  ///< The triggers that have spent anything, this one too.
        Haul purse{};                       ///< What it left, if it can happen again.
        std::uint32_t ticks = 0;            ///< It is 0 until then.
    };

    std::vector<Visit> visits{};
    std::vector<Deed> deeds{};
    std::optional<Spending> spending{};
    Haul most{};  ///< By need.
    std::uint32_t ticks = 0;
    bool died = false;
    std::optional<NameId> way_on{};  ///< If it won.
    Haul haul{};                     ///< That it won with.
};

/// Plays an attempt, and notes what comes of it. It changes nothing that other threads read.
class Chronicler {
public:
    Chronicler(const Course& course, const Puzzle& puzzle, const Archive& archive, World& world, Random& random)
        : course_(course), puzzle_(puzzle), archive_(archive), world_(world), random_(random) {}

    Outing play(const Attempt& attempt, bool on_an_errand);

private:
    void note_events(std::span<const Event> events);
    void note_stage();
    void note_spending(std::size_t first_deed);
    void note_cell(bool on_an_errand);
    [[nodiscard]] bool is_worth_keeping(const Outing::Visit& visit, bool on_an_errand);

    const Course& course_;
    const Puzzle& puzzle_;
    const Archive& archive_;
    World& world_;
    Random& random_;
    Outing outing_;
    std::shared_ptr<const Stage> stage_;
    int unsettled_ticks_ = 0;  ///< For which the logic may yet change, after something has happened.
};

/// Whether the first of two strains is clearly the less.
constexpr bool is_fresher(float strain, float other) {
    return strain < other - 0.1F;
}

}  // namespace lunge::inline check
