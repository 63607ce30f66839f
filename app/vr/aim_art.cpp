#include "vr/aim_art.hpp"

#include "view/easing.hpp"
#include "view/hook_sight.hpp"
#include "view/marker_art.hpp"
#include "view/wisps.hpp"

namespace lunge::app {

std::optional<QueryHit> AimPainter::first_met(const TrackedPose& aim, float range) {
    return query_.raycast(aim.position, aim.position + aim.forward() * range,
                          {.ignore = player_.id, .hurt_by = world_.rules().kind_of(player_).team});
}

// It looks as large at any distance.
void AimPainter::paint_dot(Vec3 place, Vec3 color, float ring_opacity) {
    constexpr Vec3 dark{0.005F, 0.005F, 0.01F};
    const float unit = 0.002F + 0.005F * distance(place, picture_.camera.eye);
    const Joint face = facing_viewer(picture_.camera, place, 8 * unit);
    paint_ring(picture_, face, 0, 2.4F * unit, {dark, 1});
    paint_ring(picture_, face, 0, 1.3F * unit, {mix(color, white_light, 0.4F), 2.5F});
    if (ring_opacity == 0) return;
    paint_ring(picture_, face, 5 * unit, 1.8F * unit, {dark, 0.8F});
    paint_ring(picture_, face, 5 * unit, unit, {color, 2 * ring_opacity});
}

void AimPainter::paint_gun_sight(const TrackedPose& aim, Vec3 muzzle, const Shot& shot) {
    constexpr float farthest = 120;
    constexpr float line_length = 2.5F;
    const float range = std::min(farthest, shot.hitscan ? shot.range : shot.speed * shot.flight_time());
    const std::optional<QueryHit> hit = first_met(aim, range);
    const Vec3 color = hit && hit->actor ? picture_.palette.alarm : picture_.palette.energy;
    const float free = hit ? dot(hit->point - muzzle, aim.forward()) : range;
    if (free <= 0) return;
    paint_streak(picture_, muzzle, muzzle + aim.forward() * std::min(free, line_length), {0.002F, 0.006F}, color,
                 {0.55F, 0});
    if (hit) paint_dot(hit->point, color, 0);
}

bool AimPainter::paint_hook_sight(const TrackedPose& aim, const Grapple& grapple) {
    const std::optional<QueryHit> hit = first_met(aim, grapple.range);
    if (!hit || world_.active<Grapple>(player_) != nullptr) return false;
    const bool holds = !hit->actor && grapple.catches(world_.rules().level(), hit->surface);
    const bool is_ready = holds && is_hook_ready(world_, player_);
    paint_dot(hit->point, is_ready ? picture_.palette.treasure * 0.6F : picture_.palette.checkpoint, holds ? 1 : 0);
    return is_ready;
}

void AimPainter::paint_arcs(const std::optional<MarkerPath>& aimed, float earlier) {
    const float radius = world_.rules().body_of(player_).radius;
    if (aimed) paint_marker_path(picture_, *aimed, radius);
    const Teleport::Kept* marker = world_.kept<Teleport>(player_);
    if (marker == nullptr || !marker->flight.running()) return;
    MarkerPath path = predict_marker(query_, world_, player_, *marker);
    path.points.front() -= marker->velocity * (earlier * player_.clock_rate);
    paint_marker_path(picture_, path, radius);
}

void paint_blade_trail(Picture& picture, std::span<const Tracking::Stroke> strokes, Vec3 spot, const TrackedPose& grip,
                       float length, float later) {
    constexpr int pieces = 4;  // between two ticks, so that a fast cut is round
    std::vector<Tracking::Stroke> path;
    for (const Tracking::Stroke& stroke : strokes) {
        if (stroke.age + later > 0)
            path.push_back({TrackedPose{spot} * stroke.grip, stroke.strength, stroke.age + later});
    }
    if (path.empty()) return;
    path.push_back({grip, strokes.back().strength});
    const Vec3 color = picture.palette.energy;
    const Vec3 bright = mix(color, white_light, 0.6F);
    const auto row_at = [&](const Tracking::Stroke& from, const Tracking::Stroke& to, int piece) {
        const float share = static_cast<float>(piece) / pieces;
        const TrackedPose pose = pose_between(from.grip, to.grip, share);
        const float fresh = std::max(0.0F, 1 - mix(from.age, to.age, share) / Tracking::stroke_lifetime);
        const float opacity = fresh * mix(from.strength, to.strength, share);
        const auto at = [&](float from_tip) { return pose * Vec3{0, 0, -length * (1 - from_tip * fresh)}; };
        return std::array<WispCorner, 4>{{{at(0.85F), color, 0},
                                          {at(0.3F), color, 0.35F * opacity},
                                          {at(0.04F), bright, 0.85F * opacity},
                                          {at(0), bright, 0.4F * opacity}}};
    };
    for (std::size_t next = 1; next < path.size(); ++next) {
        const Tracking::Stroke& from = path[next - 1];
        const Tracking::Stroke& to = path[next];
        for (int piece = 0; piece < pieces && from.strength + to.strength > 0; ++piece)
            paint_band(picture, row_at(from, to, piece), row_at(from, to, piece + 1));
    }
}

}  // namespace lunge::app
