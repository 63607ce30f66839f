#include "pools.hpp"

#include "lunge/move/hover.hpp"
#include "lunge/move/move.hpp"
#include "lunge/move/swim.hpp"

namespace lunge::inline ai {
namespace {

// In metres.
constexpr float pool_seam = 0.02F;
constexpr float mesh_error = 0.3F;

}  // namespace

Pools::Pools(const Rules& rules, const Kind& kind) {
    constexpr float open_sea = 8;  // metres round the level; an ocean beyond that leads nowhere
    const Swim* swim = kind.parts.find<Swim>();
    const Move* move = kind.parts.find<Move>();
    if (swim == nullptr || swim->speed <= 0 || move == nullptr || kind.parts.find<Hover>() != nullptr) return;
    const Bounds level = rules.fixed_geometry().bounds().grown({open_sea, Bounds::infinity, open_sea});
    const auto common = [](const Bounds& one, const Bounds& other) {
        return Bounds{other.nearest_to(one.min), other.nearest_to(one.max)};
    };
    for (const Zone& zone : rules.level().zones) {
        Bounds box = zone.bounds.moved(zone.motion.origin);
        if (rules.is_2d()) box = {{box.min.x, box.min.y, -1}, {box.max.x, box.max.y, 1}};
        if (zone.type == Zone::Type::water && !zone.motion.moves() && box.overlaps(level))
            zones_.push_back(common(box, level));
    }
    tree_ = BoxTree(zones_);
    const float depth = floating_depth(*kind.parts.find<Body>());
    wading_depth_ = depth / 3;
    for (const Bounds& top : zones_) {
        const Bounds floor{flat(top.min) + up(top.max.y - depth), flat(top.max) + up(top.max.y - depth)};
        // The zone at the surface may be a thin one, on top of others.
        tree_.for_each_in(floor.swept(up(mesh_error)), [&](std::uint32_t index) {
            const Bounds part = common(floor, zones_[index].swept(up(-mesh_error)));
            const std::optional<float> surface = surface_over(part.center() + up(mesh_error));
            if (part.size().x > 0 && part.size().z > 0 && surface && std::abs(*surface - top.max.y) < pool_seam)
                floors_.push_back(part);
        });
    }
    if (floors_.empty()) return;
    depth_ = depth;
    toll_ = std::max(1.0F, move->speed / swim->speed);
}

std::vector<Triangle> Pools::triangles() const {
    std::vector<Triangle> all;
    for (const Bounds& floor : floors_) {
        all.push_back({floor.min, {floor.min.x, floor.min.y, floor.max.z}, floor.max});
        all.push_back({floor.min, floor.max, {floor.max.x, floor.min.y, floor.min.z}});
    }
    return all;
}

std::optional<float> Pools::surface_over(Vec3 point) const {
    std::optional<float> surface;
    for (bool rises = true; rises; point.y = surface.value_or(0)) {
        rises = false;
        tree_.for_each_in(Bounds{point, point}.grown(pool_seam), [&](std::uint32_t index) {
            if (surface && zones_[index].max.y <= *surface) return;
            surface = zones_[index].max.y;
            rises = true;
        });
    }
    return surface;
}

std::optional<float> Pools::floating_height(Vec3 feet) const {
    const std::optional<float> surface = empty() ? std::nullopt : surface_over(feet + up(depth_ / 2));
    return surface ? std::optional(*surface - depth_) : std::nullopt;
}

bool Pools::is_afloat(Vec3 feet) const {
    const std::optional<float> height = floating_height(feet);
    return height && std::abs(feet.y - *height) < mesh_error;
}

bool Pools::is_under(Vec3 feet) const {
    const std::optional<float> height = floating_height(feet);
    return height && feet.y <= *height - mesh_error;
}

}  // namespace lunge::inline ai
