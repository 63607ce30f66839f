#pragma once

#include "input/bindings.hpp"
#include "lunge/io/script.hpp"
#include "view/stage.hpp"
#include "vr/headset.hpp"

namespace lunge::app {

/// Wears a headset for a picture, with no runtime. It looks where the scene's script does, with its hands at rest, and
/// aims with them the same way. In a recording that was made in a headset, it has the recorded poses.
class Mannequin final : public Headset {
public:
    /// The stage must not have stepped yet. All but `take` need it to have a player.
    Mannequin(const Stage& stage, Size eye_size);

    /// Once before each tick, for `Session::StepOptions::effects`.
    std::span<const Effect> take();

    [[nodiscard]] Wearer wearer();
    /// From the head.
    [[nodiscard]] std::array<HeadsetFrame::Eye, 2> eyes() const;
    /// As they are on Touch controllers.
    [[nodiscard]] std::vector<ControlHint> hints();

    [[nodiscard]] Size eye_size() const override { return eye_size_; }
    HeadsetFrame begin_frame() override;
    void end_frame(std::optional<Target> /*both_eyes*/) override {}
    void vibrate(Hand /*hand*/, float /*strength*/, float /*seconds*/) override {}

private:
    const Stage& stage_;
    Size eye_size_;
    Script script_;
    Intent look_;
    VrLatch latch_;
};

}  // namespace lunge::app
