#pragma once

#include "check/archive.hpp"

namespace lunge::inline check {

/// Takes the most promising stages of the logic to what they can do next, along ways that are already known. A key
/// then costs one walk back to its lock, and not a second search of the level.
class Errands {
public:
    using Id = Archive::Id;

    struct Errand {
        Id state = Archive::none;
        Itinerary route;
    };

    /// All three must outlive it.
    Errands(const Puzzle& puzzle, const Archive& archive, const Atlas& atlas)
        : puzzle_(puzzle), archive_(archive), atlas_(atlas), fruitless_(puzzle.objectives().size()) {}

    /// Those for one round.
    std::vector<Errand> draw(Random& random);

    /// Whether a stage that no other includes had come nearer to an objective, as the last were drawn.
    [[nodiscard]] bool made_headway() const { return made_headway_; }

    /// The objective was met from that stage.
    void cross_off(Id stage, std::uint32_t objective);

    /// Whether a stage that no other includes has something to do that it has hardly tried.
    [[nodiscard]] bool are_waiting() const;

private:
    struct Effort {
        float nearest = Bounds::infinity;  ///< As the last errand began, by the atlas.
        std::uint32_t stalls = 0;          ///< Errands that began no nearer than that.
        std::vector<Atlas::Id> shunned{};  ///< The spots that those were to go to first.
    };

    [[nodiscard]] Id choose_stage(bool leading_only) const;
    [[nodiscard]] std::uint32_t choose_objective(Id stage) const;
    [[nodiscard]] std::uint32_t stalls_of(Id stage, std::uint32_t objective) const;
    [[nodiscard]] std::vector<std::pair<float, Id>> starts_for(Id stage, const Atlas::Ways* ways) const;
    void send(Id stage, Random& random, std::vector<Errand>& errands);

    const Puzzle& puzzle_;
    const Archive& archive_;
    const Atlas& atlas_;
    std::map<std::pair<Id, std::uint32_t>, Effort> efforts_;  ///< By stage and objective.
    std::vector<std::uint32_t> stalls_;                       ///< By stage.
    std::vector<std::uint32_t> fruitless_;                    ///< By objective: the stalls of all stages.
    bool made_headway_ = false;
};

}  // namespace lunge::inline check
