#include "figures/costumes.hpp"

#include "lunge/combat/gun.hpp"

namespace lunge::app {
namespace {

float scale_of(const Figure& figure, const Kind& kind) {
    const Body* given = kind.parts.find<Body>();
    const Body body = given != nullptr ? *given : Body{};
    return figure.radius > 0 ? body.radius / figure.radius : body.height / figure.height;
}

}  // namespace

Costume::Wielder::Wielder(std::shared_ptr<const Figure> figure, const Kind& kind, std::string_view stance)
    : poser(std::move(figure), kind, stance), weapon(poser.figure().find_joint("weapon")) {}

Costume::Costume(const Outfit& outfit, const Kind& kind)
    : body(outfit.body, kind, outfit.shot->stance),
      hands(outfit.hands, kind, outfit.shot->stance),
      shot(outfit.shot, kind, outfit.shot->stance),
      shot_sound(outfit.sound),
      scale(scale_of(figure(), kind)),
      fists{figure().find_joint("left_hand"), figure().find_joint("right_hand")} {
    if (outfit.held && kind.parts.find<Gun>() != nullptr) held.emplace(outfit.held, kind, outfit.shot->stance);
}

Costumes::Costumes(const Rules& rules, const Scene& scene) {
    const std::filesystem::path folder = scene.files.empty() ? "" : scene.files.front().parent_path();
    std::vector<Kind> kinds(rules.kinds().begin(), rules.kinds().end());
    kinds.emplace_back();
    const Outfits outfits = load_outfits(folder, kinds, scene.setup.catalog, scene.appearance.style);
    for (const Kind& kind : kinds)
        of_kinds_.push_back(std::make_shared<const Costume>(outfits.of_kinds[of_kinds_.size()], kind));
    for (const Error& warning : outfits.warnings) {
        if (std::ranges::count(scene.warnings, warning.cause, &Error::cause) == 0) warnings_.push_back(warning);
    }
}

}  // namespace lunge::app
