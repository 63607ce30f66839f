#include "figures/wardrobe.hpp"

#include "figures/figure.hpp"

namespace lunge::app {

Wardrobe::Wardrobe(const Rules& rules, const Scene& scene) {
    const std::filesystem::path folder = scene.files.empty() ? "" : scene.files.front().parent_path();
    std::vector<Error> warnings;
    for (KindId id = 0; id < rules.kinds().size(); ++id) {
        const Kind& kind = rules.kinds()[id];
        const Animator* animator = kind.parts.find<Animator>();
        if (animator == nullptr || !names_a_rig(animator->model)) continue;
        std::vector<std::string> faults;
        const auto [entry, is_new] = outfits_.try_emplace(animator->model);
        std::optional<Outfit>& outfit = entry->second;
        if (is_new) {
            Result<Rig> rig = load_rig(folder, animator->model);
            if (rig) {
                outfit.emplace(*std::move(rig));
                warnings.insert(warnings.end(), outfit->rig.warnings.begin(), outfit->rig.warnings.end());
                std::ranges::copy(outfit->renderer.warnings(), std::back_inserter(warnings));
            } else {
                faults.push_back("model: " + rig.error().message() + "; a plain figure is drawn");
            }
        }
        if (outfit) wearers_.emplace(id, Wearer{&*outfit, Puppet(outfit->rig, *animator, kind.parts, faults)});
        for (const std::string& fault : faults) {
            if (std::ranges::count(warnings, fault, &Error::cause) == 0)
                warnings.push_back({fault, kind.name + ".animation", scene.file});
        }
    }
    print_warnings(warnings);
}

bool Wardrobe::paint(Picture& picture, const World& world, const Actor& actor, Pose pose, const Postures& postures,
                     float blend) const {
    const auto wearer = wearers_.find(actor.kind);
    if (wearer == wearers_.end()) return false;
    const Posture posture = postures.of(actor, blend);
    pose = shown_pose(world, actor, pose, posture);
    picture.rigs.push_back(
        {&wearer->second.outfit->renderer,
         wearer->second.puppet.pose(Joint{pose.position}.yawed(pose.yaw), world.rules().body_of(actor).height,
                                    animation_of(world, actor), posture, postures.stride_of(actor, blend),
                                    postures.states_of(actor, blend)),
         posture.flash()});
    return true;
}

}  // namespace lunge::app
