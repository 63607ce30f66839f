#include "figures/item_models.hpp"

#include "figures/skeleton.hpp"
#include "figures/trinkets.hpp"
#include "lunge/combat/items.hpp"
#include "lunge/logic/drops.hpp"
#include "lunge/logic/triggers.hpp"
#include "lunge/logic/variables.hpp"

namespace lunge::app {
namespace {

constexpr Vec3 item_brass{0.85F, 0.52F, 0.1F};
constexpr Vec3 item_steel{0.68F, 0.76F, 0.85F};
constexpr float item_glow = 0.25F;  // so that it can be found in a dark corner

ItemModels::Model ammunition_box(Vec3 color) {
    constexpr Vec3 olive{0.1F, 0.13F, 0.06F};
    const Vec3 band = color / std::max({color.x, color.y, color.z, 1.0F});
    const Joint middle;
    std::vector blocks{middle.block(up(-0.06F), {0.52F, 0.26F, 0.28F}, olive, item_glow),
                       middle.block(up(-0.06F), {0.53F, 0.1F, 0.29F}, band, 0.9F),
                       middle.block(up(0.08F), {0.56F, 0.04F, 0.32F}, olive * 0.5F, item_glow)};
    for (const float x : {-0.18F, -0.06F, 0.06F, 0.18F}) {
        blocks.push_back(middle.block({x, 0.17F, 0}, {0.08F, 0.14F, 0.08F}, item_brass, item_glow));
        blocks.push_back(middle.block({x, 0.28F, 0}, {0.08F, 0.08F, 0.08F}, band, 0.6F, 0.25F));
    }
    return {blocks, color};
}

ItemModels::Model loose_sword() {
    const Joint middle = Joint{}.rolled(-35);
    return {{middle.block(up(-0.42F), {0.05F, 0.3F, 0.05F}, {0.14F, 0.03F, 0.02F}, item_glow),
             middle.block(up(-0.26F), {0.17F, 0.03F, 0.12F}, item_brass, item_glow),
             middle.block(up(0.12F), {0.075F, 0.74F, 0.025F}, item_steel, item_glow, 0.85F),
             middle.block(up(0.57F), {0.064F, 0.16F, 0.021F}, item_steel, item_glow, 0.1F)},
            item_steel,
            true};
}

// A look that is held as nothing lies about as its projectile.
ItemModels::Model loose_gun(const Firearm& gun) {
    constexpr float enlarged = 1.3F;
    const Poser& poser = gun.held ? *gun.held : gun.shot;
    Channels channels;
    std::vector<float> inputs;
    poser.pose({}, channels, inputs);
    Skeleton skeleton;
    skeleton.place(poser.figure(), channels, Joint{}.pitched(15).scaled({enlarged, enlarged, enlarged}));
    Picture glows;
    ItemModels::Model model{{}, gun.shot.figure().tracer.color, true};
    skeleton.add_shapes(glows, model.blocks, {.least_glow = item_glow});
    Bounds extent;
    for (const Block& block : model.blocks) extent.include(block.center);
    for (Block& block : model.blocks) block.center -= extent.center();
    return model;
}

}  // namespace

ItemModels::ItemModels(const Rules& rules, const Costumes& costumes)
    : plain_(plain_chest()), plain_counter_(trinket_model({})) {
    // Pickups are for players, so their weapons come first.
    std::vector<const Costume*> owners;
    for (KindId id = 0; id < rules.kinds().size(); ++id)
        owners.insert(rules.kinds()[id].team == players ? owners.begin() : owners.end(), costumes.share(id).get());
    for (const Costume* owner : owners) {
        for (const Attack& attack : owner->attacks) {
            if (attack.weapon.empty() || models_.contains(attack.weapon.id().id)) continue;
            models_[attack.weapon.id().id] = attack.shot ? loose_gun(owner->firearm(attack.name.id())) : loose_sword();
        }
    }
    for (const Costume* owner : owners) {
        for (const Attack& attack : owner->attacks) {
            if (attack.ammo.empty() || !attack.shot) continue;
            models_.try_emplace(attack.ammo.id().id,
                                ammunition_box(owner->firearm(attack.name.id()).shot.figure().tracer.color));
        }
    }
    add_trinkets(rules);
}

// A pickup that is made in play has only the id of a name, so this goes through every place that spells one.
void ItemModels::add_trinkets(const Rules& rules) {
    const auto add = [](std::map<std::uint32_t, Model>& models, const auto& entries) {
        for (const auto& entry : entries) {
            if (models.contains(entry.key.id().id)) continue;
            if (const std::optional<Trinket> trinket = trinket_named(entry.key.text()))
                models[entry.key.id().id] = trinket_model(*trinket);
        }
    };
    for (const Zone& zone : rules.level().zones) add(models_, zone.give);
    for (const Kind& kind : rules.kinds()) {
        if (const Items* items = kind.parts.find<Items>()) add(models_, items->start);
        const Drops* drops = kind.parts.find<Drops>();
        for (const Drop& drop : drops != nullptr ? drops->list : std::span<const Drop>{}) add(models_, drop.give);
    }
    const Triggers* triggers = rules.systems().find<Triggers>();
    for (const Trigger& trigger : triggers != nullptr ? triggers->triggers : std::span<const Trigger>{}) {
        for (const auto* named : {&trigger.has, &trigger.take}) add(models_, *named);
    }
    if (const Variables* variables = rules.systems().find<Variables>()) add(counters_, variables->start);
}

const ItemModels::Model& ItemModels::of_counter(NameId variable) const {
    const auto found = counters_.find(variable.id);
    return found != counters_.end() ? found->second : plain_counter_;
}

const ItemModels::Model& ItemModels::of(NameId item) const {
    const auto found = models_.find(item.id);
    return found != models_.end() ? found->second : plain_;
}

}  // namespace lunge::app
