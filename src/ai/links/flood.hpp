#pragma once

#include <vector>

#include "lunge/core/function_ref.hpp"
#include "lunge/motor/motor.hpp"

namespace lunge::inline ai {

/// Finds a body's way under water, by short moves along each axis. It allocates nothing once it has been used.
class Flood {
public:
    static constexpr std::size_t most_nodes = 2048;

    enum class Verdict { go_on, turn_back, arrive };

    struct Water {  // NOLINT(*-member-init): a FunctionRef has no default, so each must be given
        CapsuleShape body;
        bool is_2d = false;
        FunctionRef<std::optional<CastHit>(Vec3 feet, Vec3 move)> cast;
        /// The height at which a body would float, if it is in the water there.
        FunctionRef<std::optional<float>(Vec3 feet)> floating_height;

        /// Where it would come up, if nothing is over it.
        [[nodiscard]] std::optional<Vec3> air_over(Vec3 feet) const;
    };

    /// Asks `judge` about each place, the nearest first, or with a `goal` the likeliest. Returns where it arrives.
    std::optional<Vec3> search(const Water& water, Vec3 start, std::optional<Vec3> goal,
                               FunctionRef<Verdict(Vec3 feet, float metres)> judge);

    /// After an arrival: the farthest place on the way there that can be swum to straight from the start.
    [[nodiscard]] Vec3 first_corner(const Water& water) const;

private:
    struct Node {
        Vec3 feet;
        float metres = 0;
        std::size_t previous = 0;
    };

    /// Null if that cell has a node.
    std::uint64_t* free_cell(Vec3 feet, std::uint64_t& key);
    void spread(const Water& water, std::size_t index, Vec3 way, std::optional<Vec3> goal);

    std::vector<Node> nodes_;
    std::vector<std::uint64_t> cells_;  ///< An open-addressed set.
    std::vector<std::pair<float, std::size_t>> frontier_;
    std::size_t last_ = 0;
    float cell_ = 0;  ///< Its width, in metres.
};

}  // namespace lunge::inline ai
