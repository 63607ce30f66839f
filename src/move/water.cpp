#include "lunge/move/water.hpp"

#include "zone_motion.hpp"

namespace lunge {
namespace {

// Metres. Zones that are this near are one body of water, however their corners were rounded.
constexpr float water_seam = 0.02F;

struct WaterColumn {
    std::vector<Water> layers;
};

// Where the upright line through a point enters and leaves a zone, which may be turned any way.
std::optional<Water> layer_of(const Self& self, const Zone& zone, Vec3 point) {
    constexpr float parallel = 1e-6F;
    const ZoneMotion motion(self, zone);
    const Vec3 start = motion.before.rotation.inverse() * (flat(point) - motion.before.position);
    const Vec3 upward = motion.before.rotation.inverse() * up();
    Water layer{-Bounds::infinity, Bounds::infinity, motion.travel(point) / std::max(motion.seconds, self.dt)};
    for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
        if (axis == &Vec3::z && self.is_2d()) break;
        const float low = zone.bounds.min.*axis - start.*axis;
        const float high = zone.bounds.max.*axis - start.*axis;
        if (std::abs(upward.*axis) > parallel) {
            layer.bottom = std::max(layer.bottom, std::min(low / upward.*axis, high / upward.*axis));
            layer.surface = std::min(layer.surface, std::max(low / upward.*axis, high / upward.*axis));
        } else if (low > water_seam || high < -water_seam) {
            return std::nullopt;
        }
    }
    return layer.bottom <= layer.surface && std::isfinite(layer.surface) ? std::optional(layer) : std::nullopt;
}

}  // namespace

std::optional<Water> find_water(const Self& self, Vec3 point, float reach) {
    if (self.rules().level().zones.empty()) return std::nullopt;
    std::vector<Water>& layers = self.scratch<WaterColumn>().layers;
    layers.clear();
    Vec3 extent{water_seam, Bounds::infinity, water_seam};
    if (self.is_2d()) extent.z = extent.y;
    self.for_each_zone_near(Bounds{point, point}.grown(extent), [&](const Zone& zone) {
        if (zone.type != Zone::Type::water) return;
        const std::optional<Water> layer = layer_of(self, zone, point);
        if (layer) layers.insert(std::ranges::upper_bound(layers, layer->bottom, {}, &Water::bottom), *layer);
    });
    std::optional<Water> nearest;
    for (auto next = layers.begin(); next != layers.end();) {
        Water whole = *next;
        for (; next != layers.end() && next->bottom <= whole.surface + water_seam; ++next) {
            if (next->surface > whole.surface) whole = {whole.bottom, next->surface, next->flow};
        }
        const float away = std::max({0.0F, whole.bottom - point.y, point.y - whole.surface});
        if (away > reach) continue;
        nearest = whole;
        reach = away;
    }
    return nearest;
}

}  // namespace lunge
