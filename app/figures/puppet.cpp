#include "figures/puppet.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include <sstream>

#include "figures/clip_names.hpp"
#include "lunge/combat/attacks.hpp"
#include "lunge/combat/guard.hpp"
#include "lunge/core/number_text.hpp"
#include "lunge/io/parse_number.hpp"
#include "lunge/sim/progress.hpp"
#include "view/easing.hpp"

namespace lunge::app {
namespace {

std::string plainly(std::string_view written) {
    std::string text(written.substr(std::min(written.size(), written.find_first_not_of(" \t"))));
    text.erase(text.find_last_not_of(" \t") + 1);
    for (char& letter : text) letter = static_cast<char>(SDL_tolower(static_cast<unsigned char>(letter)));
    return text;
}

// Of those whose names hold a word, the one with the shortest.
template <class Named>
const Named* best_named(const std::vector<Named>& all, std::string_view word) {
    const Named* best = nullptr;
    for (const Named& one : all) {
        if (plainly(one.name).find(word) != std::string::npos &&
            (best == nullptr || one.name.size() < best->name.size()))
            best = &one;
    }
    return best;
}

// The states whose clips are guessed as those of the roles are.
constexpr std::array<std::string_view, 8> guessed_states{"block",  "dodge",    "reload", "swim",
                                                         "ladder", "wall_run", "slide",  "fly"};

// An exporter may put the name of the armature first.
const Rig::Clip* exactly_named(const std::vector<Rig::Clip>& clips, const std::string& name) {
    const Rig::Clip* best = best_named(clips, name);
    return best != nullptr && (plainly(best->name) == name || plainly(best->name).ends_with('|' + name)) ? best
                                                                                                         : nullptr;
}

std::string names_of_clips(const Rig& rig) {
    std::vector<std::string> names(rig.clips.size());
    std::ranges::transform(rig.clips, names.begin(), &Rig::Clip::name);
    return names.empty() ? "none" : fmt::format("{}", fmt::join(names, ", "));
}

std::string no_clip(const Rig& rig, std::string_view name) {
    return fmt::format("there is no clip '{}'; there are {}", name, names_of_clips(rig));
}

}  // namespace

Puppet::Puppet(const Rig& rig, const Animator& tuning, const Parts& parts, std::vector<std::string>& warnings)
    : rig_(&rig), root_motion_(rig) {
    for (const Rig::Joint& joint : rig.joints) rest_.push_back(joint.rest);
    match_clips(tuning.clips, parts, warnings);
    match_attacks(parts, warnings);
    const bool plays_any =
        std::ranges::any_of(clips_, &Cue::clip) ||
        std::ranges::any_of(state_clips_, [](const auto& entry) { return entry.second.clip != nullptr; });
    if (!plays_any && tuning.clips.empty()) {
        warnings.push_back(fmt::format(
            "{} will not move, as no clip of it is named for a role (it has {}); write clips = \"idle = CLIP, run = "
            "CLIP\", or \"idle =\" if it is meant to be still",
            tuning.model, names_of_clips(rig)));
    }
    find_upper_body(tuning.upper_body, warnings);
    const std::vector<std::array<Vec3, 4>> bones = bones_in(rest_, {});
    for (std::size_t mesh = 0; mesh < rig.grips.size(); ++mesh) {
        for (std::size_t corner = 0; corner < rig.grips[mesh].size(); ++corner) {
            const auto [x, y, z, origin] = bones[rig.grips[mesh][corner].bones[0]];
            size_.include(Joint{origin, x, y, z}.point(rig.looks.meshes[mesh].corners[corner].position));
        }
    }
}

void Puppet::match_clips(const std::string& written, const Parts& parts, std::vector<std::string>& warnings) {
    for (std::size_t role = 0; role < clips_.size(); ++role) clips_[role] = {guess_clip(rig_->clips, role_names[role])};
    for (const std::string_view state : guessed_states)
        state_clips_[std::string(state)] = {guess_clip(rig_->clips, state)};
    std::istringstream pairs(written);
    for (std::string pair; std::getline(pairs, pair, ',');) {
        if (plainly(pair).empty()) continue;
        const std::size_t equals = pair.find('=');
        const std::string key = plainly(pair.substr(0, equals));
        const auto role = static_cast<std::size_t>(std::ranges::find(role_names, key) - role_names.begin());
        const bool is_role = role < role_names.size();
        if (equals == std::string::npos || !(is_role || may_be_state(key, parts))) {
            warnings.push_back(
                fmt::format("clips: '{}' is not ROLE = CLIP, where the roles are {}, and the kind's states and attacks",
                            plainly(pair), fmt::join(role_names, ", ")));
            continue;
        }
        (is_role ? clips_[role] : state_clips_[key]) = cue_named(pair.substr(equals + 1), warnings);
    }
    if (Cue& along_wall = state_clips_["wall_run"]; along_wall.clip == nullptr) along_wall = {clip(Role::run)};
}

// "Slash", or "Slash @ 0.4" with the seconds at which its blow lands.
Puppet::Cue Puppet::cue_named(const std::string& written, std::vector<std::string>& warnings) const {
    const std::size_t at = written.rfind('@');
    const std::optional<float> blow =
        at != std::string::npos ? parse_number<float>(plainly(written.substr(at + 1))) : std::nullopt;
    const std::string name = plainly(blow ? written.substr(0, at) : written);
    if (name.empty()) return {};
    const Rig::Clip* found = best_named(rig_->clips, name);
    if (found == nullptr) warnings.push_back("clips: " + no_clip(*rig_, name));
    if (found == nullptr || !blow) return {found};
    const float seconds = blow.value_or(0);
    if (seconds >= 0 && seconds <= found->seconds) return {found, share_of(seconds, found->seconds)};
    warnings.push_back(fmt::format("clips: '{}' is {} s long, so its blow cannot land at {} s", found->name,
                                   number_text(found->seconds), number_text(seconds)));
    return {found};
}

// What `clips` says of an attack's name or its `clip` comes first, and then the clips of those names.
void Puppet::match_attacks(const Parts& parts, std::vector<std::string>& warnings) {
    const Attacks* attacks = parts.find<Attacks>();
    if (attacks == nullptr) return;
    const std::map<std::string, Cue> written = state_clips_;
    for (const auto& [key, attack] : attacks->list) {
        const std::string name = plainly(key.text());
        const std::string shared = plainly(attack.clip.text());
        const auto role = static_cast<std::size_t>(std::ranges::find(role_names, shared) - role_names.begin());
        if (written.contains(name) || (name == "attack" && shared.empty())) continue;
        Cue& cue = state_clips_[name];
        if (written.contains(shared)) {
            cue = written.at(shared);
        } else if (const Rig::Clip* own = exactly_named(rig_->clips, name)) {
            cue = {own};
        } else if (role < role_names.size()) {
            cue = clips_[role];
        } else if (!shared.empty()) {
            cue = {best_named(rig_->clips, shared)};
            if (cue.clip == nullptr)
                warnings.push_back(fmt::format("the clip of '{}': {}", name, no_clip(*rig_, shared)));
        }
    }
}

void Puppet::find_upper_body(const std::string& written, std::vector<std::string>& warnings) {
    const std::vector<Rig::Joint>& joints = rig_->joints;
    const Rig::Joint* root = written.empty() ? nullptr : best_named(joints, plainly(written));
    if (root == nullptr && !written.empty())
        warnings.push_back(fmt::format("upper_body: there is no joint '{}'", written));
    for (const std::string_view word : {"spine", "torso", "chest"})
        root = root != nullptr ? root : best_named(joints, word);
    for (const Rig::Joint& joint : joints)
        is_upper_.push_back(root == nullptr || &joint == root || (joint.parent && is_upper_[*joint.parent]));
}

Puppet::Cue Puppet::cue_of(const ShownState& state) const {
    const auto found = state_clips_.find(plainly(state.label));
    return found != state_clips_.end() ? found->second : Cue{};
}

// A clip is fitted to the state's phase. Where the state has none, an action's plays once, and a movement's loops.
void Puppet::mix_in_states(Stance& stance, std::span<const ShownState> states, bool actions,
                           const Posture::Clips& shown, float climbed) const {
    for (const ShownState& state : states) {
        const Cue cue = state.is_action == actions ? cue_of(state) : Cue{};
        const Rig::Clip* played = cue.clip;
        if (played == nullptr) continue;
        // Hands stay on their rungs while the body is still.
        const float turns =
            state.label == "ladder" ? climbed : (played->seconds > 0 ? state.time / played->seconds : 0);
        const float timed = actions ? std::min(1.0F, turns) : turns - std::floor(turns);
        // The legs walk on under a guard.
        const float masked = actions ? shown.masked : (state.label == Guard::name.text() ? shown.walk : 0);
        mix_in(stance, played, state.phase > 0 ? cue.share_at(state.phase) : timed, state.weight, 1 - masked);
    }
}

void Puppet::mix_in(Stance& stance, const Rig::Clip* played, float phase, float weight, float leg_share) const {
    if (played == nullptr || weight < 0.005F) return;
    Stance other = rest_;
    played->apply(phase * played->seconds, other);
    RootMotion::Leash leash;
    if (played == clip(Role::air)) leash.rise = 0;
    if (played == clip(Role::death)) leash = {.reach = 0.6F, .may_travel = true};
    root_motion_.take_out(other, *played, phase, size_.size().y, leash);
    for (std::size_t joint = 0; joint < stance.size(); ++joint) {
        const float share = is_upper_[joint] ? weight : weight * leg_share;
        const auto& [position, rotation, scale] = stance[joint];
        stance[joint] = {mix(position, other[joint].position, share), blended(rotation, other[joint].rotation, share),
                         mix(scale, other[joint].scale, share)};
    }
}

std::vector<std::array<Vec3, 4>> Puppet::bones_in(const Stance& stance, const Joint& root) const {
    const auto within = [](const Joint& frame, Vec3 x, Vec3 y, Vec3 z, Vec3 origin) {
        const Joint axes{{}, frame.x, frame.y, frame.z};
        return Joint{frame.point(origin), axes.point(x), axes.point(y), axes.point(z)};
    };
    std::vector<Joint> frames;
    for (const auto& [position, rotation, scale] : stance) {
        const std::optional<std::uint32_t> parent = rig_->joints[frames.size()].parent;
        frames.push_back(within(parent ? frames[*parent] : root, rotation * Vec3{scale.x, 0, 0}, rotation * up(scale.y),
                                rotation * Vec3{0, 0, scale.z}, position));
    }
    std::vector<std::array<Vec3, 4>> bones;
    for (const Rig::Bone& bone : rig_->bones) {
        const auto [x, y, z, origin] = bone.to_joint;
        const Joint frame = within(frames[bone.joint], x, y, z, origin);
        bones.push_back({frame.x, frame.y, frame.z, frame.origin});
    }
    return bones;
}

std::vector<std::array<Vec3, 4>> Puppet::pose(const Joint& root, float height, const Animation& animation,
                                              const Posture& posture, float stride,
                                              std::span<const ShownState> states) const {
    const auto looped = [&](Role role) {
        const float turns =
            clip(role) != nullptr && clip(role)->seconds > 0 ? posture.seconds / clip(role)->seconds : 0;
        return turns - std::floor(turns);
    };
    const auto phase_of = [&](Animation::Clip which) { return animation.clip == which ? animation.phase : 1; };
    const float step = stride / 360 - std::floor(stride / 360);
    const Posture::Clips& shown = posture.clips;
    const Animation::Locomotion& legs = animation.locomotion;
    Stance stance = rest_;
    mix_in(stance, clip(Role::idle), looped(Role::idle), 1);
    mix_in(stance, clip(Role::walk), step, shown.walk);
    mix_in(stance, clip(Role::run), step, shown.run);
    mix_in(stance, clip(Role::crouch), looped(Role::crouch), shown.crouch);
    mix_in(stance, clip(Role::air),
           clip(Role::air) != nullptr ? std::min(1.0F, legs.since_jump / std::max(0.01F, clip(Role::air)->seconds)) : 0,
           shown.air);
    mix_in(stance, clip(Role::hang), looped(Role::hang), shown.hang);
    mix_in(stance, clip(Role::dash), legs.state == "dash" ? legs.phase : 1, shown.dash);
    mix_in_states(stance, states, false, shown, root.origin.y / (0.6F * height));
    mix_in(stance, clip(Role::impact), phase_of(Animation::Clip::impact), std::min(1.0F, 3 * posture.flinch),
           1 - shown.masked);
    float any_attack = shown.attack;
    for (const ShownState& state : states)
        any_attack -= state.is_action && cue_of(state).clip != nullptr ? state.weight : 0;
    mix_in(stance, clip(Role::attack),
           clips_[static_cast<std::size_t>(Role::attack)].share_at(phase_of(Animation::Clip::attack)), any_attack,
           1 - shown.masked);
    mix_in_states(stance, states, true, shown, 0);
    const bool dies = animation.clip == Animation::Clip::death;
    mix_in(stance, clip(Role::death), animation.phase, dies ? smooth(5 * animation.phase) : 0);

    // It is as high as the body, stands on its soles, and faces the other way, as glTF has it.
    const float scale = height / std::max(1e-6F, size_.size().y);
    const Joint upright = dies && clip(Role::death) == nullptr ? root.pitched(90 * smooth(animation.phase)) : root;
    return bones_in(stance, upright.yawed(180).scaled({scale, scale, scale}).at(up(-size_.min.y)));
}

}  // namespace lunge::app
