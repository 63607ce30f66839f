#pragma once

#include "lunge/move/teleport.hpp"
#include "lunge/vr/poses.hpp"

namespace lunge::app {

/// The player in a headset, as one frame shows them. All of it is in the world, at the time when the frame is seen.
struct Wearer {
    struct ShownHand {
        TrackedPose grip{};
        TrackedPose aim{};
        /// The button whose shuriken or marker it has taken hold of, and will throw on letting go. Any blade is put
        /// away.
        std::optional<Button> holding{};
        bool is_busy = false;  ///< As `HandInput::is_busy`.
    };

    TrackedPose room{};  ///< From the room to the world.
    TrackedPose head{};
    PerHand<std::optional<ShownHand>> hands{};  ///< None for one that is not tracked.
    Hand main_hand = Hand::right;
    /// The arc of a marker that is being aimed, or of a hop of teleport locomotion, and where the feet would land.
    std::optional<MarkerPath> aimed{};
};

}  // namespace lunge::app
