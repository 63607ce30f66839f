#pragma once

#include "lunge/io/rig.hpp"

namespace lunge::app {

/// Makes a rig's clips play in place, since the game moves the body. It refers to the rig.
class RootMotion {
public:
    /// How far a clip may move the figure from where it rests, as shares of its height.
    struct Leash {
        float reach = 0.25F;
        float rise = 0.15F;
        bool may_travel = false;  ///< Whether it may end elsewhere than it began, as one that falls dead does.
    };

    explicit RootMotion(const Rig& rig);

    /// Moves `stance`, which is `clip` at `phase`, back over the body. Sway and bob are kept. `height` is the rig's.
    void take_out(std::span<Rig::Transform> stance, const Rig::Clip& clip, float phase, float height,
                  Leash leash) const;

private:
    struct Ends {
        Vec3 first;
        Vec3 last;
    };

    [[nodiscard]] Vec3 shift_in(std::span<const Rig::Transform> stance) const;

    const Rig* rig_;
    std::uint32_t trunk_ = 0;  ///< The last joint that carries most of the figure.
    std::vector<Ends> ends_;   ///< The shifts at each clip's ends.
};

}  // namespace lunge::app
