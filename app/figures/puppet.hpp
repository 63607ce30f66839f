#pragma once

#include "figures/joint.hpp"
#include "figures/posture.hpp"
#include "lunge/combat/animation.hpp"
#include "lunge/io/rig.hpp"

namespace lunge::app {

/// Whether `animation.model` names a file, and not a built-in figure.
bool names_a_file(const std::string& model);

/// A user's model, with its clips matched to the animation state. It refers to the rig.
class Puppet {
public:
    enum class Role { idle, walk, run, crouch, air, hang, dash, attack, impact, death };
    static constexpr std::array<std::string_view, 10> role_names{"idle", "walk", "run",    "crouch", "air",
                                                                 "hang", "dash", "attack", "impact", "death"};

    /// What `clips` leaves out is guessed from the clips' names. Mistakes in the tuning go to `warnings`.
    Puppet(const Rig& rig, const Animator& tuning, std::vector<std::string>& warnings);

    /// Where each bone takes a point, for a body so high that stands at `root`. `stride` is in degrees.
    [[nodiscard]] std::vector<std::array<Vec3, 4>> pose(const Joint& root, float height, const Animation& animation,
                                                        const Posture& posture, float stride) const;

    [[nodiscard]] const Rig::Clip* clip(Role role) const { return clips_[static_cast<std::size_t>(role)]; }

private:
    using Stance = std::vector<Rig::Transform>;

    void match_clips(const std::string& written, std::vector<std::string>& warnings);
    void find_upper_body(const std::string& written, std::vector<std::string>& warnings);
    void mix_in(Stance& stance, Role role, float phase, float weight, float leg_share = 1) const;
    [[nodiscard]] std::vector<std::array<Vec3, 4>> bones_in(const Stance& stance, const Joint& root) const;

    const Rig* rig_;
    Stance rest_;
    std::array<const Rig::Clip*, role_names.size()> clips_{};
    std::vector<bool> is_upper_;  ///< By joint.
    Bounds size_;                 ///< At rest.
};

}  // namespace lunge::app
