#include "view/shots.hpp"

#include "figures/skeleton.hpp"
#include "lunge/combat/arsenal.hpp"
#include "view/easing.hpp"

namespace lunge::app {
namespace {

// After a load or a rewind, a shot may be all that is left of its owner. It is taken for a shot of the attack whose
// numbers it has.
std::shared_ptr<const Costume> costume_by_numbers(const Projectile& shot, const Rules& rules,
                                                  const Costumes& costumes) {
    std::shared_ptr<const Costume> best = costumes.of_nobody();
    std::ptrdiff_t most_alike = 0;
    for (KindId id = 0; id < rules.kinds().size(); ++id) {
        const Kind& kind = rules.kinds()[id];
        const Attack* attack = find_attack(kind, shot.traits.attack ? shot.traits.attack : Gun::name);
        if (attack == nullptr || !attack->shot || (!shot.traits.attack && kind.team != shot.team)) continue;
        const std::array same{kind.team == shot.team, attack->damage == shot.damage,
                              attack->shot->gravity == shot.gravity, attack->knockback == shot.knockback};
        const std::ptrdiff_t alike = std::ranges::count(same, true);
        if (alike > most_alike) best = costumes.share(id);
        most_alike = std::max(most_alike, alike);
    }
    return best;
}

// A shot starts at the eye. In first person it is drawn from the gun instead, and soon joins its true path.
Vec3 drift_from_gun(const Projectile& shot, const World& world, const Camera& camera, float earlier) {
    constexpr float joining_time = 0.35F;
    const Actor* owner = world.find(shot.owner);
    if (owner == nullptr ||
        distance(owner->position() + world.rules().body_of(*owner).eye(owner->shortened), camera.eye) > 1)
        return {};
    const Attack* attack = find_attack(world.rules().kind_of(*owner), shot.traits.attack);
    if (attack == nullptr || attack->form != Attack::Form::named || shot.age < attack->windup) return {};
    return (camera.right() * 0.4F - camera.above() * 0.35F) *
           (1 - smooth((shot.age - earlier - attack->windup) / joining_time));
}

}  // namespace

Shots::Sort Shots::sort_of(const Projectile& shot, ActorId owner) {
    return {owner.generation, shot.traits.attack.id, shot.damage, shot.gravity, shot.knockback};
}

std::shared_ptr<const Costume> Shots::costume_of(const Projectile& shot, const World& world,
                                                 const Costumes& costumes) const {
    ActorId firer = shot.owner;
    // One that has just been deflected has lost its age.
    for (const Event& event : shot.age == 0 ? world.events() : std::span<const Event>{}) {
        if (event.type == events::parried && event.actor == shot.owner && event.about == shot.traits.attack)
            firer = event.by;
    }
    const auto known = costumes_.find(sort_of(shot, firer));
    if (known != costumes_.end()) return known->second;
    const Actor* actor = world.find(firer);
    if (actor != nullptr &&
        (!shot.traits.attack || find_attack(world.rules().kind_of(*actor), shot.traits.attack) != nullptr))
        return costumes.share(actor->kind);
    return firer ? costume_by_numbers(shot, world.rules(), costumes) : costumes.of_nobody();
}

void Shots::follow(const World& world, const Costumes& costumes) {
    // An edit has changed the looks.
    if (std::exchange(nobody_, costumes.of_nobody()) != costumes.of_nobody()) costumes_.clear();
    decltype(costumes_) flying;
    for (const Projectile& shot : world.rows<Projectiles>()) {
        const auto [entry, is_new] = flying.try_emplace(sort_of(shot, shot.owner));
        if (is_new) entry->second = costume_of(shot, world, costumes);
    }
    costumes_ = std::move(flying);
}

void Shots::paint(Picture& picture, const World& world, float earlier) const {
    using Reading = Figure::Reading;
    constexpr float widest_halo = 0.13F;  // for each metre from the eye, so that none dazzles
    Situation now;
    now[Reading::age] = picture.time;
    Channels channels;
    std::vector<float> inputs;
    Skeleton skeleton;
    for (const Projectile& shot : world.rows<Projectiles>()) {
        const Vec3 place = shot.position - shot.velocity * (earlier * world.time_scale_at(shot.position));
        now[Reading::speed] = length(shot.velocity);
        now[Reading::rise] = shot.velocity.y;
        now.team = shot.team;
        // One that has only just left the viewer's eye would fill the view.
        const float too_near = std::clamp(now[Reading::speed] / 20, 0.4F, 3.0F);
        const auto owner = costumes_.find(sort_of(shot, shot.owner));
        if (shot.hitscan || owner == costumes_.end() || distance(place, picture.camera.eye) < too_near) continue;

        const Poser& poser = owner->second->firearm(shot.traits.attack).shot;
        poser.pose(now, channels, inputs);
        for (const Figure::Joint& joint : poser.figure().joints)
            channels[joint.channels + Figure::Joint::spun] =
                channels[joint.channels + Figure::Joint::spin] * picture.time;
        skeleton.place(poser.figure(), channels,
                       Joint{place + drift_from_gun(shot, world, picture.camera, earlier)}
                           .yawed(yaw_of(shot.velocity))
                           .pitched(pitch_of(shot.velocity)));
        const std::size_t first_halo = picture.sparks.size();
        skeleton.add_shapes(picture, picture.props, {});
        for (Spark& halo : std::span(picture.sparks).subspan(first_halo))
            halo.radius = std::min(halo.radius, widest_halo * distance(halo.position, picture.camera.eye));
    }
}

}  // namespace lunge::app
