#include "lunge/combat/debug.hpp"

#include "lunge/combat/arsenal.hpp"
#include "lunge/combat/dodge.hpp"
#include "lunge/combat/guard.hpp"
#include "lunge/combat/health.hpp"
#include "lunge/combat/projectiles.hpp"

namespace lunge {
namespace {

class Wireframe {
public:
    Wireframe(const World& world, CombatLine::Shows shows, std::vector<CombatLine>& lines)
        : is_2d_(world.rules().is_2d()), shows_(shows), lines_(lines) {}

    void add_line(Vec3 from, Vec3 to) {
        if (from != to) lines_.push_back({from, to, shows_});
    }

    /// `point_at` takes a share from 0 to 1, of a curve that turns through so many degrees.
    template <class Curve>
    void add_curve(float degrees, Curve point_at) {
        constexpr float finest = 12;
        const float pieces = std::max(1.0F, std::ceil(std::abs(degrees) / finest));
        for (int piece = 0; piece < static_cast<int>(pieces); ++piece)
            add_line(point_at(static_cast<float>(piece) / pieces), point_at(static_cast<float>(piece + 1) / pieces));
    }

    /// From `start`, by way of `side`. Both are as long as its radius.
    void add_round(Vec3 center, Vec3 start, Vec3 side, float degrees) {
        add_curve(degrees, [&](float share) {
            return center + start * cos_degrees(degrees * share) + side * sin_degrees(degrees * share);
        });
    }

    void add_capsule(const Hitbox& box) {
        const Vec3 along = normalized(box.to - box.from, up());
        // In 2D only its outline on the screen is drawn.
        const Vec3 first = normalized(cross(along, is_2d_ ? Vec3{0, 0, 1} : up()), {1, 0, 0}) * box.radius;
        const Vec3 second = cross(along, first);
        for (const Vec3 side : {first, second}) {
            add_line(box.from + side, box.to + side);
            add_line(box.from - side, box.to - side);
            add_round(box.to, side, along * box.radius, 180);
            add_round(box.from, side, along * -box.radius, 180);
            if (is_2d_) return;
        }
        add_round(box.from, first, second, 360);
        if (box.to != box.from) add_round(box.to, first, second, 360);
    }

    void add_swing(const Attack& attack, const SwingAim& aim, float share) {
        add_capsule(hitbox_at(attack, aim, share, is_2d_));
        if (attack.arc == 0 || is_2d_) return;
        Attack outermost = attack;
        outermost.reach += attack.radius;
        const auto edge_at = [&](float at) { return hitbox_at(outermost, aim, at, false); };
        add_curve(attack.arc, [&](float at) { return edge_at(at).to; });
        for (const float end : {0.0F, 1.0F}) add_line(edge_at(end).from, edge_at(end).to);
    }

    void add_fan(Vec3 center, float yaw, float degrees, float radius) {
        const auto rim_at = [&](float share) {
            const float angle = degrees * (share - 0.5F);
            // In 2D a guard covers the side that it faces, which an upright fan shows.
            return center + (is_2d_ ? direction_of(yaw, angle) : direction_of(yaw + angle)) * radius;
        };
        add_curve(degrees, rim_at);
        if (degrees >= 360) return;
        for (const float end : {0.0F, 1.0F}) add_line(center, rim_at(end));
    }

private:
    bool is_2d_;
    CombatLine::Shows shows_;
    std::vector<CombatLine>& lines_;
};

void add_attack_lines(const World& world, const Actor& actor, const RunningAttack& now, Wireframe wire) {
    constexpr float shown_aim = 3;  // metres
    const Attack& attack = *now.attack;
    const SwingAim aim = swing_aim(world, actor);
    const Vec3 muzzle =
        actor.position() + (actor.intent.aim_origin != Vec3{} ? actor.intent.aim_origin
                                                              : world.rules().body_of(actor).eye(actor.shortened));
    if (attack.beam) return wire.add_line(muzzle, now.run->end);
    if (attack.shot) return wire.add_line(muzzle, muzzle + direction_of(aim.yaw, aim.pitch) * shown_aim);
    if (!attack.uses.empty()) return;  // only that part knows its shape
    const float after = now.run->stage == AttackStage::recovery ? 1 : 0;
    wire.add_swing(attack, aim, now.run->stage == AttackStage::active ? now.stage_phase() : after);
}

}  // namespace

bool is_invulnerable(const World& world, const Actor& actor) {
    const Health::Kept* health = world.kept<Health>(actor);
    const Dodge::Active* roll = world.active<Dodge>(actor);
    return (health != nullptr && health->invulnerable.running()) ||
           (roll != nullptr && world.tuning<Dodge>(actor)->evades(*roll));
}

void add_combat_lines(const World& world, const Actor& actor, std::vector<CombatLine>& lines) {
    using Shows = CombatLine::Shows;
    constexpr float guard_reach = 0.7F;  // metres past the body
    if (!actor.alive) return;
    const CapsuleShape body = world.rules().body_of(actor).shape(actor.shortened);
    if (const RunningAttack now = running_attack(world, actor))
        add_attack_lines(world, actor, now, {world, static_cast<Shows>(now.run->stage), lines});
    if (is_guarding(world, actor)) {
        Wireframe(world, is_parrying(world, actor) ? Shows::parry : Shows::block, lines)
            .add_fan(actor.position() + up(body.height * 2 / 3), actor.yaw, world.tuning<Guard>(actor)->arc,
                     body.radius + guard_reach);
    }
    if (is_invulnerable(world, actor)) {
        Wireframe(world, Shows::invulnerable, lines)
            .add_capsule(
                {actor.position() + up(body.radius), actor.position() + up(body.height - body.radius), body.radius});
    }
}

void add_splash_lines(const World& world, std::vector<CombatLine>& lines) {
    Wireframe wire(world, CombatLine::Shows::splash, lines);
    for (const Projectile& shot : world.rows<Projectiles>()) {
        if (shot.splash > 0) wire.add_capsule({shot.position, shot.position, shot.splash});
    }
    for (const Event& event : world.events()) {
        if (event.type == events::exploded) wire.add_capsule({event.position, event.position, event.amount});
    }
}

}  // namespace lunge
