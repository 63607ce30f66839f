#pragma once

#include <map>

#include "figures/joint.hpp"
#include "figures/posture.hpp"
#include "figures/root_motion.hpp"
#include "lunge/combat/animation.hpp"
#include "lunge/io/rig.hpp"

namespace lunge::app {

/// A user's model, with its clips matched to the animation state. It refers to the rig.
class Puppet {
public:
    enum class Role { idle, walk, run, crouch, air, hang, dash, attack, impact, death };
    static constexpr std::array<std::string_view, 10> role_names{"idle", "walk", "run",    "crouch", "air",
                                                                 "hang", "dash", "attack", "impact", "death"};

    /// What `clips` leaves out is guessed from the clips' names. It may also name the states and attacks of `parts`.
    /// Mistakes in the tuning go to `warnings`.
    Puppet(const Rig& rig, const Animator& tuning, const Parts& parts, std::vector<std::string>& warnings);

    /// Where each bone takes a point, for a body so high that stands at `root`. `stride` is in degrees.
    [[nodiscard]] std::vector<std::array<Vec3, 4>> pose(const Joint& root, float height, const Animation& animation,
                                                        const Posture& posture, float stride,
                                                        std::span<const ShownState> states = {}) const;

    [[nodiscard]] const Rig::Clip* clip(Role role) const { return clips_[static_cast<std::size_t>(role)].clip; }

private:
    using Stance = std::vector<Rig::Transform>;

    struct Cue {
        const Rig::Clip* clip = nullptr;
        float blow = 0.5F;  ///< The share of the clip at which its blow lands.

        /// The share of the clip for a phase, whose middle is the blow.
        [[nodiscard]] float share_at(float phase) const {
            return phase < 0.5F ? 2 * phase * blow : blow + (2 * phase - 1) * (1 - blow);
        }
    };

    [[nodiscard]] Cue cue_named(const std::string& written, std::vector<std::string>& warnings) const;
    void match_attacks(const Parts& parts, std::vector<std::string>& warnings);
    void match_clips(const std::string& written, const Parts& parts, std::vector<std::string>& warnings);
    void find_upper_body(const std::string& written, std::vector<std::string>& warnings);
    [[nodiscard]] Cue cue_of(const ShownState& state) const;
    void mix_in(Stance& stance, const Rig::Clip* played, float phase, float weight, float leg_share = 1) const;
    void mix_in_states(Stance& stance, std::span<const ShownState> states, bool actions, const Posture::Clips& shown,
                       float climbed) const;
    [[nodiscard]] std::vector<std::array<Vec3, 4>> bones_in(const Stance& stance, const Joint& root) const;

    const Rig* rig_;
    RootMotion root_motion_;
    Stance rest_;
    std::array<Cue, role_names.size()> clips_{};
    std::map<std::string, Cue> state_clips_;
    std::vector<bool> is_upper_;  ///< By joint.
    Bounds size_;                 ///< At rest.
};

}  // namespace lunge::app
