#include "view/shots.hpp"

#include "figures/skeleton.hpp"
#include "lunge/combat/gun.hpp"

namespace lunge::app {
namespace {

// After a load or a rewind, a shot may be all that is left of its owner. It is taken for a shot of the gun whose
// numbers it has.
std::shared_ptr<const Costume> costume_by_numbers(const Projectile& shot, const Rules& rules,
                                                  const Costumes& costumes) {
    std::shared_ptr<const Costume> best = costumes.of_nobody();
    std::ptrdiff_t most_alike = 0;
    for (KindId id = 0; id < rules.kinds().size(); ++id) {
        const Kind& kind = rules.kinds()[id];
        const Gun* gun = kind.parts.find<Gun>();
        if (gun == nullptr || kind.team != shot.team) continue;
        const std::array same{gun->damage == shot.damage, gun->gravity == shot.gravity,
                              gun->knockback == shot.knockback};
        const std::ptrdiff_t alike = std::ranges::count(same, true);
        if (alike > most_alike) best = costumes.share(id);
        most_alike = std::max(most_alike, alike);
    }
    return best;
}

}  // namespace

void Shots::follow(const World& world, const Costumes& costumes) {
    decltype(owners_) owners;
    for (const Projectile& shot : world.rows<Projectiles>()) {
        const auto [entry, is_new] = owners.try_emplace(shot.owner.generation);
        if (!is_new) continue;
        if (const Actor* owner = world.find(shot.owner)) {
            entry->second = costumes.share(owner->kind);
        } else if (const auto known = owners_.find(shot.owner.generation); known != owners_.end()) {
            entry->second = known->second;
        } else {
            entry->second = shot.owner ? costume_by_numbers(shot, world.rules(), costumes) : costumes.of_nobody();
        }
    }
    owners_ = std::move(owners);
}

void Shots::paint(Picture& picture, const World& world, float earlier) const {
    using Reading = Figure::Reading;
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
        const auto owner = owners_.find(shot.owner.generation);
        if (owner == owners_.end() || distance(place, picture.camera.eye) < too_near) continue;

        const Poser& poser = owner->second->shot;
        poser.pose(now, channels, inputs);
        for (const Figure::Joint& joint : poser.figure().joints)
            channels[joint.channels + Figure::Joint::spun] =
                channels[joint.channels + Figure::Joint::spin] * picture.time;
        skeleton.place(poser.figure(), channels,
                       Joint{place}.yawed(yaw_of(shot.velocity)).pitched(pitch_of(shot.velocity)));
        skeleton.add_shapes(picture, picture.props, {});
    }
}

}  // namespace lunge::app
