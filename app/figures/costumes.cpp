#include "figures/costumes.hpp"

#include "figures/item_models.hpp"
#include "figures/skeleton.hpp"
#include "lunge/combat/arsenal.hpp"
#include "lunge/vr/blade.hpp"

namespace lunge::app {
namespace {

float scale_of(const Figure& figure, const Kind& kind) {
    const Body* given = kind.parts.find<Body>();
    const Body body = given != nullptr ? *given : Body{};
    return figure.radius > 0 ? body.radius / figure.radius : body.height / figure.height;
}

// A look reads `gun.speed` and the like of the attack that it is for.
Parts parts_for(const Kind& kind, const Attack* attack) {
    Parts parts = kind.parts;
    if (attack == nullptr || attack->form != Attack::Form::named) return parts;
    constexpr float shortest_cycle = 0.001F;
    const Shot& shot = *attack->shot;
    parts.set(
        Gun{.rate = attack->rate > 0 ? attack->rate : 1 / std::max(shortest_cycle, attack->length() + attack->cooldown),
            .speed = shot.hitscan ? shot.range : shot.speed,
            .lifetime = shot.flight_time(),
            .damage = attack->damage,
            .gravity = shot.gravity,
            .charge = attack->windup,
            .pellets = shot.pellets,
            .spread = shot.spread,
            .knockback = attack->knockback,
            .noise = shot.noise,
            .lead = shot.lead});
    return parts;
}

// A figure at rest in a tracked hand that is at the origin.
struct HeldStill {
    explicit HeldStill(const Poser& poser) {
        Situation now;
        now[Figure::Reading::first_person] = now[Figure::Reading::tracked] = 1;
        std::vector<float> inputs;
        poser.pose(now, channels, inputs);
        skeleton.place(poser.figure(), channels, {});
    }

    Channels channels;
    Skeleton skeleton;
};

Vec3 muzzle_of(const Poser& gun) {
    return HeldStill(gun).skeleton.find(gun.figure().find_joint("muzzle")).value_or(Joint{}).origin;
}

float scale_to_reach(const Poser& blade, float length) {
    constexpr float shortest = 0.01F;
    Picture shapes;
    HeldStill(blade).skeleton.add_shapes(shapes, shapes.props, {});
    float reach = 0;
    for (const Block& block : shapes.props) {
        const float across = std::abs(block.half_x.z) + std::abs(block.half_z.z);
        reach = std::max(
            {reach, across + block.half_y.z - block.center.z, across * block.taper - block.half_y.z - block.center.z});
    }
    return reach > shortest ? length / reach : 1;
}

}  // namespace

Costume::Wielder::Wielder(std::shared_ptr<const Figure> figure, const Kind& kind)
    : poser(std::move(figure), kind.parts), weapon(poser.figure().find_joint("weapon")) {}

Costume::Costume(const Outfit& outfit, const Kind& kind)
    : body(outfit.body, kind),
      hands(outfit.hands, kind),
      glove(outfit.glove, kind.parts),
      attacks(attacks_of(kind)),
      scale(scale_of(figure(), kind)),
      fists{figure().find_joint("left_hand"), figure().find_joint("right_hand")},
      blade_tip(figure().find_joint("blade_tip")) {
    std::erase_if(attacks, [](const Attack& attack) { return attack.beam.has_value(); });
    std::ranges::stable_sort(attacks, {}, [](const Attack& attack) { return attack.form == Attack::Form::melee; });
    for (const GunLook& look : outfit.guns) {
        const Parts parts = parts_for(kind, find_attack(kind, look.attack));
        firearms.push_back({look.attack, Poser(look.shot, parts), {}, look.sound});
        if (look.held) firearms.back().muzzle = muzzle_of(firearms.back().held.emplace(look.held, parts));
    }
    if (outfit.blade)
        blade_scale = scale_to_reach(blade.emplace(outfit.blade, kind.parts), kind.parts.find<Blade>()->length);
}

const Firearm& Costume::firearm(NameId attack) const {
    const auto found = std::ranges::find(firearms, attack, &Firearm::attack);
    return found != firearms.end() ? *found : firearms.back();
}

Costume::Arms Costume::arms(const Attack* running, NameId weapon) const {
    const Attack* chosen = running != nullptr && !running->beam ? running : nullptr;
    for (const NameId wanted : {weapon, NameId{}}) {
        const auto found = std::ranges::find(attacks, wanted, [](const Attack& attack) { return attack.weapon.id(); });
        if (chosen == nullptr && found != attacks.end()) chosen = &*found;
    }
    if (chosen == nullptr) return {};
    return {chosen->is_close(), chosen->shot ? &firearm(chosen->name.id()) : nullptr};
}

Costumes::Costumes(const Rules& rules, const Scene& scene) {
    const std::filesystem::path folder = scene.files.empty() ? "" : scene.files.front().parent_path();
    std::vector<Kind> kinds(rules.kinds().begin(), rules.kinds().end());
    kinds.emplace_back();
    const Outfits outfits = load_outfits(folder, kinds, scene.setup.catalog, scene.appearance.style);
    for (const Kind& kind : kinds)
        of_kinds_.push_back(std::make_shared<const Costume>(outfits.of_kinds[of_kinds_.size()], kind));
    items_ = std::make_shared<const ItemModels>(rules, *this);
    for (const Error& warning : outfits.warnings) {
        if (std::ranges::count(scene.warnings, warning.cause, &Error::cause) == 0) warnings_.push_back(warning);
    }
}

}  // namespace lunge::app
