#pragma once

#include "figures/joint.hpp"
#include "lunge/io/figure.hpp"

namespace lunge::app {

/// Where the joints of a posed figure are, in the world. It refers to the figure and to its channels.
class Skeleton {
public:
    /// What is done to every block.
    struct Finish {
        float flash = 0;  ///< From 1 as it is hit, down to 0.
        float least_glow = 0;
    };

    /// For what a player holds.
    static const Finish seen_in_the_dark;

    /// It keeps its memory from one figure to the next. With no `grip`, the channels place that joint.
    void place(const Figure& figure, std::span<const float> channels, const Joint& root,
               const std::optional<Joint>& grip = {});

    /// There is no answer for a joint that is hidden, or that the figure lacks.
    [[nodiscard]] std::optional<Joint> find(std::optional<std::uint32_t> joint) const;

    /// Its boxes and bars go to `blocks`, and its halos and lights to the picture.
    void add_shapes(Picture& picture, std::vector<Block>& blocks, Finish finish) const;

private:
    [[nodiscard]] Joint frame_of(const Figure::Joint& joint, bool is_middle) const;
    [[nodiscard]] Block block_of(const Figure::Shape& shape) const;

    const Figure* figure_ = nullptr;
    std::span<const float> channels_;
    std::vector<Joint> frames_;  ///< By joint. One that is hidden has no size.
};

inline constexpr Skeleton::Finish Skeleton::seen_in_the_dark{.least_glow = 0.1F};

}  // namespace lunge::app
