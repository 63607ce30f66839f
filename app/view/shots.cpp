#include "view/shots.hpp"

#include "figures/skeleton.hpp"
#include "lunge/combat/arsenal.hpp"
#include "lunge/vr/vr_body.hpp"
#include "view/easing.hpp"
#include "view/marker_art.hpp"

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

struct Sighting {
    Vec3 place;
    float scale = 1;
};

// One that has only just left the viewer's eye would fill the view.
std::optional<Sighting> seen_on_a_screen(const Picture& picture, const World& world, const Projectile& shot, Vec3 place,
                                         float earlier) {
    if (distance(place, picture.camera.eye) < std::clamp(length(shot.velocity) / 20, 0.4F, 3.0F)) return std::nullopt;
    return Sighting{place + drift_from_gun(shot, world, picture.camera, earlier)};
}

// A thrown one shows from the hand, and a fired one once it has cleared the gun. Others' can be met with a blade.
std::optional<Sighting> seen_by_tracked(const Picture& picture, const World& world, const Actor& viewer,
                                        const Projectile& shot, Vec3 place, float earlier) {
    constexpr float head_radius = 0.2F;
    const Attack* own = shot.owner == viewer.id ? find_attack(world.rules().kind_of(viewer),
                                                              shot.traits.attack ? shot.traits.attack : Gun::name)
                                                : nullptr;
    if (own == nullptr)
        return distance(place, picture.camera.eye) > head_radius ? std::optional(Sighting{place}) : std::nullopt;
    const VrBody* body = world.tuning<VrBody>(viewer);
    const bool is_thrown = body != nullptr && own->trigger && body->thrown_buttons.has(*own->trigger);
    const float flown = shot.age - own->windup - earlier;
    const float speed = length(shot.velocity);
    if (!is_thrown && flown * speed < std::clamp(speed / 70, 0.35F, 0.8F)) return std::nullopt;
    place -= shot.velocity * std::clamp(flown, -earlier, 0.0F);
    return Sighting{place, thrown_scale(picture, place)};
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

void Shots::paint(Picture& picture, const World& world, float earlier, const Actor* tracked) const {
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
        const auto owner = costumes_.find(sort_of(shot, shot.owner));
        if (shot.hitscan || owner == costumes_.end()) continue;
        const std::optional<Sighting> seen = tracked != nullptr
                                                 ? seen_by_tracked(picture, world, *tracked, shot, place, earlier)
                                                 : seen_on_a_screen(picture, world, shot, place, earlier);
        if (!seen) continue;

        const Poser& poser = owner->second->firearm(shot.traits.attack).shot;
        poser.pose(now, channels, inputs);
        spin_to(poser.figure(), picture.time, channels);
        skeleton.place(poser.figure(), channels,
                       Joint{seen->place}
                           .yawed(yaw_of(shot.velocity))
                           .pitched(pitch_of(shot.velocity))
                           .scaled(Vec3{1, 1, 1} * seen->scale));
        const std::size_t first_halo = picture.sparks.size();
        skeleton.add_shapes(picture, picture.props, {});
        for (Spark& halo : std::span(picture.sparks).subspan(first_halo))
            halo.radius = std::min(halo.radius, widest_halo * distance(halo.position, picture.camera.eye));
    }
}

}  // namespace lunge::app
