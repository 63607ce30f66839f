#include "view/effects.hpp"

#include "figures/swing.hpp"
#include "view/tracking.hpp"

namespace lunge::app {
namespace {

constexpr float ripple_speed = 5;
constexpr std::size_t most_of_each = 2000;
constexpr std::size_t most_flashes = 32;
constexpr std::size_t most_bursts = 200;

}  // namespace

void Effects::add_ripple(Vec3 origin, float range, Vec3 color) {
    const Ripple ripple{origin, 0, color, range, range * 1.2F};
    if (ripples_.size() < most_of_each) ripples_.push_back({ripple, (range + ripple.trail) / ripple_speed});
}

void Effects::add_embers(Vec3 origin, int count, float speed, Vec3 color) {
    for (; count > 0 && embers_.size() < most_of_each; --count) {
        const Vec3 direction = direction_of(random_.between(0, 360), random_.between(-30, 80));
        embers_.push_back(
            {{origin, direction * random_.between(speed / 4, speed), color}, random_.between(0.25F, 0.8F)});
    }
}

void Effects::add_dust(Vec3 origin, int count, float speed) {
    for (; count > 0 && embers_.size() < most_of_each; --count) {
        const float yaw = random_.between(0, 360);
        const Vec3 direction = direction_of(yaw, random_.between(0, 35));
        const Ember puff{origin + up(0.08F), direction * random_.between(speed / 3, speed), palette_.dust, true};
        embers_.push_back({puff, random_.between(0.25F, 0.5F)});
    }
}

// From slides and wall runs; and where they are seen from the side, from hands that slide down a wall and feet that
// run.
void Effects::add_dust_trails(const World& world, float seconds) {
    constexpr float puffs_a_second = 22;
    for (const Actor& actor : world.actors()) {
        if (!actor.alive) continue;
        const std::string_view state = world.state_of(actor, Machine::movement);
        const bool scrapes = state == "slide" || state == "wall_run";
        if ((!scrapes && !world.rules().is_2d()) || random_.unit() > puffs_a_second * seconds) continue;
        const Body& body = world.rules().body_of(actor);
        if (scrapes) {
            add_dust(actor.position(), 1, 1.2F);
        } else if (state == "wall_slide") {
            add_dust(actor.position() + direction_of(actor.yaw) * body.radius + up(0.85F * body.height), 1, 0.5F);
        } else if (actor.motor.grounded && length(actor.motor.velocity) > 6) {
            add_dust(actor.position(), 1, 0.7F);
        }
    }
}

void Effects::add_for_move(const Event& event, Vec3 chest) {
    if (event.type == events::landed && event.amount > 3) {
        add_dust(event.position, 10, std::min(5.0F, event.amount / 4));
    } else if (event.type == events::jumped || event.type == events::dashed || event.type == events::ledge_grabbed) {
        add_dust(event.amount > 0 ? chest : event.position, 7, 2.2F);
    } else if (event.type == events::collected || event.type == events::respawned) {
        add_embers(event.position, 36, 5, palette_.treasure);
        flashes_.push_back({{event.position + up(0.5F), 6, palette_.treasure}, 0.4F});
    } else if (event.type == events::teleported || event.type == events::teleport_refused) {
        add_embers(event.position, 40, 4, event.type == events::teleported ? palette_.magic : palette_.alarm);
    } else if (event.type == events::blinked) {
        add_dust(event.position, 14, 2.6F);
        add_embers(event.position, 12, 2, palette_.magic * 0.6F);
    } else if (event.type == events::launched) {
        add_embers(event.position, 30, 6, palette_.launch);
        flashes_.push_back({{event.position + up(0.5F), 5, palette_.launch}, 0.3F});
    } else if (event.type == events::grapple_hit) {
        add_embers(event.position, 14, 4, palette_.gunfire);
    }
}

void Effects::add_burst(Burst burst) {
    burst.seed = random_.below(UINT32_MAX);
    if (bursts_.size() < most_bursts) bursts_.push_back({burst, burst.seconds});
}

void Effects::add_for_defence(const Event& event, Vec3 chest) {
    constexpr Vec3 cold_steel{0.45F, 0.7F, 1.3F};
    if (event.type == events::blocked) {
        add_burst({Burst::Type::block, event.position + up(0.15F), up(0.5F), cold_steel, 1, 0.35F});
    } else if (event.type == events::parried) {
        add_burst({Burst::Type::parry, event.position + up(0.15F), up(0.5F), palette_.treasure * 0.7F, 1, 0.6F});
        flashes_.push_back({{event.position + up(0.4F), 6, palette_.treasure}, 0.25F});
    } else if (event.type == events::guard_broken) {
        add_burst({Burst::Type::guard_break, chest, {}, palette_.magic * 0.7F, 1, 0.7F});
        flashes_.push_back({{chest + up(0.5F), 8, palette_.magic}, 0.4F});
    }
}

void Effects::add_for_hit(const World& world, const Costumes& costumes, const Event& event, Vec3 chest) {
    if (is_status_damage(world, event)) return;
    const Actor* victim = world.find(event.actor);
    const float size = victim != nullptr ? std::min(3.0F, world.rules().body_of(*victim).height / 1.8F) : 1;
    const Figure::Hit& hit = (victim != nullptr ? costumes.of(*victim) : *costumes.of_nobody()).figure().hit;
    if (const Attack* attack = attack_about(world, event.by, event);
        attack != nullptr && victim != nullptr && is_swing(*attack)) {
        // Where the body is nearest to the attacker's chest.
        const Body& body = world.rules().body_of(*victim);
        const Vec3 from = swing_aim(world, *world.find(event.by)).origin;
        const Vec3 axis =
            Presence{.position = event.position, .radius = body.radius, .height = body.height}.axis_near(from);
        const Vec3 way = normalized(axis - from);
        chest = axis - way * body.radius;
        add_burst(
            {Burst::Type::cut, chest, way, hit.sparks * 0.6F, std::clamp(0.8F + event.amount / 60, 0.8F, 1.5F), 0.4F});
    }
    add_embers(chest, 18, 5 * size, hit.sparks);
    if (hit.light) flashes_.push_back({{chest + up(0.5F), 4, *hit.light}, 0.3F});
}

void Effects::add_for_shot(const World& world, const Costumes& costumes, const Event& event, Viewer viewer) {
    // From the eye, along the look: about where a held gun ends.
    constexpr Vec3 muzzle_in_view{0.25F, -0.24F, -1};
    constexpr Vec3 muzzle_in_hands{0.12F, -0.3F, -1};
    const Actor* owner = world.find(event.actor);
    const Figure& look =
        (owner != nullptr ? costumes.of(*owner) : *costumes.of_nobody()).firearm(event.about).shot.figure();
    const bool own = event.actor == viewer.actor;
    if (event.type == events::exploded) {
        add_burst({Burst::Type::explosion, event.position, up(), palette_.gunfire, event.amount, 1.1F});
        flashes_.insert(flashes_.begin(), {{event.position + up(0.6F), 3 * event.amount, palette_.gunfire * 2}, 0.45F});
    } else if (event.type == events::shot_traced) {
        Vec3 start = event.position - event.normal * event.amount;
        if (owner != nullptr && tracking_of(world, *owner) != nullptr) {
            constexpr float barrel = 0.3F;
            start += event.normal * std::min(barrel, event.amount);
        } else if (owner != nullptr &&
                   distance(start, owner->position() + world.rules().body_of(*owner).eye(owner->shortened)) < 1) {
            const Vec3 muzzle = own && !viewer.third_person ? muzzle_in_view : muzzle_in_hands;
            start = Joint{start}
                        .yawed(yaw_of(event.normal))
                        .pitched(pitch_of(event.normal))
                        .point(muzzle * std::min(1.0F, event.amount / 2));
        }
        add_burst({Burst::Type::tracer, start, event.position - start, look.tracer.color, look.tracer.width,
                   look.tracer.seconds});
    } else if (event.type == events::fired && !own) {
        flashes_.push_back({{event.position, 6, palette_.gunfire * 1.5F}, 0.16F});
    } else if (event.type == events::fired && look.stance == "aim" &&
               (viewer.third_person || event.about != Gun::name)) {
        flashes_.push_back({{event.position, 6, look.tracer.color * 0.6F}, 0.09F});
    }
}

// For what happens to those whom the camera sees from outside.
void Effects::add_for_fight(const World& world, const Costumes& costumes, const Event& event, Vec3 chest) {
    const Actor* actor = world.find(event.actor);
    const float size = actor != nullptr ? std::min(3.0F, world.rules().body_of(*actor).height / 1.8F) : 1;
    if (event.type == events::damaged) {
        add_for_hit(world, costumes, event, chest);
    } else if (event.type == events::charged) {
        add_burst({Burst::Type::full_charge, chest, {}, palette_.treasure, size, 0.3F});
    } else if (event.type == events::died) {
        add_embers(chest, static_cast<int>(70 * size * size), 6 * size, palette_.foe * 2);
        add_ripple(event.position, 7, palette_.foe * 0.6F);
    } else if (event.type == events::crashed || event.type == events::phase_began) {
        add_embers(chest, 160, 11, palette_.gunfire);
        flashes_.push_back({{chest, 14, palette_.gunfire * 1.5F}, 0.5F});
    } else if (event.type == events::overheated) {
        add_embers(chest, 80, 6, palette_.energy * 2);
    } else if (event.type == events::spawned && world.tick() > 1 && world.actors().size() < most_of_each / 4) {
        for (const float height : {0.2F, 0.8F, 1.4F})
            add_embers(event.position + up(height * size), 24, 3, palette_.magic);
        flashes_.push_back({{chest, 6, palette_.magic}, 0.5F});
    }
}

void Effects::add(const World& world, const Costumes& costumes, const Event& event, Viewer viewer) {
    const bool own = event.actor == viewer.actor;
    const Actor* actor = world.find(event.actor);
    const Vec3 chest = event.position + up(actor != nullptr ? world.rules().body_of(*actor).height * 0.7F : 0);
    add_for_move(event, chest);
    add_for_defence(event, chest);
    if (event.type == events::fired || event.type == events::shot_traced || event.type == events::exploded)
        add_for_shot(world, costumes, event, viewer);
    if (event.type == events::stepped || event.type == events::landed) {
        // The player's own steps spread as far as they can be heard.
        const float loudness = event.type == events::stepped && own ? event.amount : 0;
        add_ripple(event.position, std::max(own ? 5.0F : 2.4F, loudness),
                   own ? palette_.energy * 0.22F : palette_.foe * 0.5F);
    } else if (event.type == events::died && own) {
        add_embers(chest, 70, 6, {1.4F, 1.2F, 1.0F});
    } else if (event.type == events::struck) {
        add_embers(event.position, 6, 3.5F, palette_.gunfire);
        add_ripple(event.position, 1.6F, palette_.gunfire * 0.3F);
    } else if (!own || (viewer.third_person && event.type != events::spawned)) {
        add_for_fight(world, costumes, event, chest);
    }
}

void Effects::follow(const Game& game, const World& world, std::span<const Event> events, Viewer viewer,
                     float seconds) {
    palette_ = game.scene.appearance.style.palette;
    for (const Event& event : events) add(world, game.costumes, event, viewer);
    add_dust_trails(world, seconds);
    const auto grow_older = [seconds](auto& things) {
        for (auto& thing : things) thing.age += seconds;
        std::erase_if(things, [](const auto& thing) { return thing.age > thing.lifetime; });
    };
    if (flashes_.size() > most_flashes) flashes_.resize(most_flashes);
    grow_older(ripples_);
    grow_older(flashes_);
    grow_older(embers_);
    grow_older(bursts_);
}

void Effects::paint(Picture& picture, float earlier, bool dark) const {
    for (const Passing<Ripple>& ripple : dark ? std::span(ripples_) : std::span<const Passing<Ripple>>{}) {
        picture.ripples.emplace_back(ripple.thing).travelled = (ripple.age - earlier) * ripple_speed;
    }
    for (const Passing<Light>& flash : flashes_) {
        picture.lights.emplace_back(flash.thing).color *= 1 - (flash.age - earlier) / flash.lifetime;
    }
    for (const Passing<Burst>& burst : bursts_) paint_burst(picture, burst.thing, burst.age - earlier);
    for (const Passing<Ember>& ember : embers_) {
        const float age = ember.age - earlier;
        const float share = std::max(0.0F, age) / ember.lifetime;
        if (ember.thing.is_dust) {
            const Vec3 drift = ember.thing.velocity * (age * (1 - share / 2)) + up(0.3F * share * share);
            if (!dark)
                picture.sparks.push_back({ember.thing.position + drift, 0.14F + 0.2F * share,
                                          ember.thing.color * (0.3F * (1 - share) * (1 - share))});
            continue;
        }
        const Vec3 place = ember.thing.position + ember.thing.velocity * age - up(4 * age * age);
        picture.sparks.push_back({place, 0.03F, ember.thing.color * (1 - age / ember.lifetime)});
    }
}

}  // namespace lunge::app
