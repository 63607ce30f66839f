#include "view/blade_trails.hpp"

#include "host/sides.hpp"
#include "view/easing.hpp"
#include "view/wisps.hpp"

namespace lunge::app {
namespace {

constexpr float trail_lifetime = 0.2F;  // seconds
constexpr std::size_t most_trails = 64;

}  // namespace

void BladeTrails::follow(const World& world, const Postures& postures, float seconds) {
    for (Trail& trail : trails_) {
        const Actor* actor = world.find(trail.actor);
        trail.clock_rate = actor != nullptr ? actor->clock_rate : 1;
        trail.time += seconds * trail.clock_rate;
        while (trail.samples.size() > 2 && trail.time - trail.samples[2].time > trail_lifetime)
            trail.samples.erase(trail.samples.begin());
    }
    std::erase_if(trails_, [seconds](const Trail& trail) {
        return trail.time - trail.samples.back().time > trail_lifetime + seconds;
    });
    for (const Actor& actor : world.actors()) {
        const RunningAttack now = actor.alive && postures.has(actor) ? running_attack(world, actor) : RunningAttack{};
        if (now && is_swing(*now.attack) && now.run->has_struck() && actor.clock_rate > 0)
            follow_swing(world, actor, now, seconds * actor.clock_rate);
    }
}

void BladeTrails::follow_swing(const World& world, const Actor& actor, const RunningAttack& now, float seconds) {
    const Attack& attack = *now.attack;
    const bool is_active = now.run->stage == AttackStage::active;
    const Sample sample{swing_aim(world, actor).origin, swing_of(now, world.rules().is_2d()).plane,
                        attack.arc * (swept_share(is_active ? now.stage_phase() : 1, world.rules().is_2d()) - 0.5F)};
    auto trail = std::ranges::find_if(
        trails_, [&](const Trail& one) { return one.actor == actor.id && one.serial == now.run->serial; });
    if (trail == trails_.end()) {
        if (!is_active || trails_.size() == most_trails) return;
        const bool is_threat = !is_friendly(world, actor);
        const auto color = !is_threat ? &Style::Palette::energy : &Style::Palette::doubt;
        trail = trails_.insert(trail, {actor.id,
                                       now.run->serial,
                                       attack.reach + attack.radius / 2,
                                       attack.arc == 0,
                                       attack.unblockable && is_threat ? &Style::Palette::alarm : color,
                                       {{sample.origin - actor.moved, sample.plane, -attack.arc / 2, -seconds}}});
        trail->clock_rate = actor.clock_rate;
    }
    if (std::exchange(trail->is_whole, !is_active)) return;
    trail->samples.push_back(sample);
    trail->samples.back().time = trail->time;
}

// It is cut by angle, and not by tick, so it is round at any tick rate.
void BladeTrails::paint_arc(Picture& picture, const Trail& trail, float time) {
    constexpr float finest_turn = 6;  // degrees
    const Vec3 color = picture.palette.*trail.color;
    const Vec3 bright = mix(color, white_light, 0.6F);
    const auto row_at = [&](const Sample& from, const Sample& to, float share) {
        const SwingPlane plane{from.plane.yaw + wrap_degrees(to.plane.yaw - from.plane.yaw) * share,
                               mix(from.plane.pitch, to.plane.pitch, share), to.plane.tilt};
        const Vec3 origin = mix(from.origin, to.origin, share);
        const Vec3 way = plane.way(mix(from.angle, to.angle, share)) * trail.reach;
        const float then = mix(from.time, to.time, share);
        const float fresh = std::max(0.0F, 1 - (time - then) / trail_lifetime);
        const float width = 0.6F * fresh * std::min(1.0F, 0.15F + 14 * (then - trail.samples.front().time));
        return std::array<WispCorner, 4>{{{origin + way * (1 - width), color, 0},
                                          {origin + way * (1 - 0.3F * width), mix(color, bright, 0.4F), 0.55F * fresh},
                                          {origin + way * (1 - 0.05F * width), bright, fresh},
                                          {origin + way, bright, 0.6F * fresh}}};
    };
    for (std::size_t next = 1; next < trail.samples.size() && trail.samples[next - 1].time < time; ++next) {
        const Sample& from = trail.samples[next - 1];
        const Sample& to = trail.samples[next];
        const float shown = to.time > time ? (time - from.time) / (to.time - from.time) : 1;
        const int pieces = 1 + static_cast<int>(std::abs(to.angle - from.angle) / finest_turn);
        auto last = row_at(from, to, 0);
        for (int piece = 1; piece <= pieces; ++piece) {
            const auto row = row_at(from, to, shown * static_cast<float>(piece) / static_cast<float>(pieces));
            paint_band(picture, last, row);
            // Seen edge on, as an overhead cut is from behind, this is all that shows.
            paint_streak(picture, last[2].position, row[2].position, Vec2{last[2].opacity, row[2].opacity} * 0.06F,
                         bright, {last[2].opacity, row[2].opacity});
            last = row;
        }
    }
}

void BladeTrails::paint_thrust(Picture& picture, const Trail& trail, float time) {
    constexpr float darting_time = 0.06F;
    const Sample& last = trail.samples.back();
    const Sample& before = trail.samples[trail.samples.size() - 2];
    const float since = time - trail.samples.front().time;
    const float fresh = std::clamp(1 - (time - last.time) / trail_lifetime, 0.0F, 1.0F);
    const float share = last.time > time ? std::max(0.0F, (time - before.time) / (last.time - before.time)) : 1;
    const Joint line = Joint{mix(before.origin, last.origin, share)}.yawed(last.plane.yaw).pitched(last.plane.pitch);
    const float out = trail.reach * std::clamp(0.5F + since / darting_time, 0.5F, 1.0F);
    const Vec3 color = picture.palette.*trail.color;
    const Vec3 bright = mix(color, white_light, 0.6F);
    const Vec3 shoulder = line.point({0, 0, -0.75F * out});
    paint_streak(picture, line.point({0, 0, -0.2F * out}), shoulder, {0.04F, 0.16F * fresh}, color, {0, fresh});
    paint_streak(picture, shoulder, line.point({0, 0, -out}), {0.16F * fresh, 0}, bright, {fresh, fresh});
    paint_ring(picture, line.at({0, 0, -0.7F * out}), 0.2F + std::min(since, 0.4F), 0.04F,
               {bright, 0.8F * fresh * fresh});
}

void BladeTrails::paint(Picture& picture, float earlier, ActorId hidden) const {
    for (const Trail& trail : trails_) {
        if (trail.actor != hidden)
            (trail.is_thrust ? paint_thrust : paint_arc)(picture, trail, trail.time - earlier * trail.clock_rate);
    }
}

}  // namespace lunge::app
