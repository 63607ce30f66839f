#pragma once

#include "figures/situation.hpp"

namespace lunge::app {

/// A figure's channels, as `Figure` lays them out.
using Channels = std::vector<float>;

/// Poses one figure for one kind.
class Poser {
public:
    Poser(std::shared_ptr<const Figure> figure, const Parts& parts);

    [[nodiscard]] const Figure& figure() const { return *figure_; }

    /// Lays the poses that the situation calls for over the figure at rest. `inputs` is working memory. A pose
    /// of an attack's name, or else of its clip, takes the place of those for any attack.
    void pose(Situation now, Channels& channels, std::vector<float>& inputs) const;

private:
    [[nodiscard]] bool has_pose_for(std::string_view label) const;
    [[nodiscard]] float clock_of(const Figure::Pose& pose, const Situation& now, std::span<const float> inputs) const;

    std::shared_ptr<const Figure> figure_;
    std::vector<float> constants_;  ///< By input: those that depend only on the kind.
    std::vector<std::string_view> posed_states_;
};

/// Turns what spins as far as it goes in that time, for a figure that has no memory.
void spin_to(const Figure& figure, float seconds, Channels& channels);

/// Moves `shown` a share of the way to `wanted`, and turns what spins. It may take whole turns off `before` too.
void ease_toward(const Figure& figure, const Channels& wanted, float share, float seconds, Channels& before,
                 Channels& shown);

}  // namespace lunge::app
