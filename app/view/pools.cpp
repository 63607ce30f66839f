#include "view/pools.hpp"

#include <map>

#include "draw/culling.hpp"
#include "draw/groups.hpp"
#include "lunge/collide/triangle_mesh.hpp"
#include "view/box_union.hpp"
#include "view/water_tints.hpp"

namespace lunge::app {
namespace {

// In 2D nothing hides a surface, so there is none where a roof lies on the water.
void cut_out_roofs(std::vector<Bounds>& surfaces, const Bounds& box, const Collision& solids) {
    constexpr float touching = 0.05F;
    const int steps = static_cast<int>(std::clamp(box.size().x * 8, 1.0F, 2000.0F));
    const float step = box.size().x / static_cast<float>(steps);
    const auto edge = [&](int index) {
        return index < steps ? box.min.x + step * static_cast<float>(index) : box.max.x;
    };
    for (int index = 0; index < steps; ++index) {
        const Vec3 top{edge(index) + step / 2, box.max.y, 0};
        if (solids.blocks(top - up(touching), top + up(touching)))
            cut_out(surfaces, {{edge(index), box.min.y, box.min.z}, {edge(index + 1), box.max.y, box.max.z}});
    }
}

}  // namespace

Pools::Pools(const Rules& rules, const Appearance& appearance) : is_2d_(rules.is_2d()) {
    const std::vector<Zone>& zones = rules.level().zones;
    std::map<std::pair<bool, std::array<float, 5>>, std::pair<Motion, std::vector<Bounds>>> alike;
    for (std::size_t index = 0; index < zones.size(); ++index) {
        const Zone& zone = zones[index];
        if (zone.type != Zone::Type::water) continue;
        const Motion& own = zone.motion;
        const Motion motion = own.moves() ? Motion{own.travel, own.speed, {}, {}, own.head_start} : Motion{};
        Bounds box = zone.bounds.moved(own.origin);
        if (is_2d_) box = {{box.min.x, box.min.y, -1}, {box.max.x, box.max.y, 1}};
        auto& [shared, boxes] =
            alike[{appearance.drawn_zones.contains(index),
                   {motion.travel.x, motion.travel.y, motion.travel.z, motion.speed, motion.head_start}}];
        shared = motion;
        boxes.push_back(box);
    }
    for (const auto& [key, water] : alike)
        fill(masses_.emplace_back(Mass{water.first, key.first}), disjoint_boxes(water.second), rules);
    std::size_t tints = count();
    for (Mass& mass : masses_) {
        tints -= mass.boxes.size();
        const std::size_t room = most_waters - std::min(tints, most_waters);
        mass.tints = is_2d_ ? mass.boxes : joined_to_fit(mass.boxes, room, rules.fixed_geometry());
        tints += mass.tints.size();
    }
}

void Pools::fill(Mass& mass, const std::vector<Bounds>& boxes, const Rules& rules) {
    mass.tree = BoxTree(boxes);
    Groups pools(boxes.size());
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        const Bounds& box = boxes[index];
        std::vector open{box};
        mass.tree.for_each_in(box, [&](std::uint32_t other) {
            pools.join(index, other);
            if (boxes[other].min.y == box.max.y) cut_out(open, boxes[other].swept(up(-box.size().y - 1)));
        });
        if (rules.is_2d() && !mass.motion.moves()) cut_out_roofs(open, box, rules.fixed_geometry());
        mass.boxes.push_back({box, box.max.y, open.empty() ? 0.0F : 1.0F});
        mass.surfaces.insert(mass.surfaces.end(), open.begin(), open.end());
    }
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        float& level = mass.boxes[pools.leader_of(index)].level;
        level = std::max(level, boxes[index].max.y);
    }
    for (std::size_t index = 0; index < boxes.size(); ++index)
        mass.boxes[index].level = mass.boxes[pools.leader_of(index)].level;
}

std::size_t Pools::count() const {
    std::size_t boxes = 0;
    for (const Mass& mass : masses_) boxes += mass.boxes.size();
    return boxes;
}

std::optional<float> Pools::top_in(const Bounds& region, double time) const {
    std::optional<float> top;
    for (const Mass& mass : masses_) {
        const Vec3 moved = mass.motion.pose_at(time).position;
        mass.tree.for_each_in(region.moved(-moved), [&](std::uint32_t index) {
            top = std::max(top.value_or(-Bounds::infinity), mass.boxes[index].bounds.max.y + moved.y);
        });
    }
    return top;
}

std::optional<float> Pools::surface_at(Vec3 point, double time, float reach) const {
    constexpr float rounding = 0.01F;
    if (is_2d_) point.z = 0;
    std::optional<float> surface;
    for (auto top = top_in({point - up(reach), point}, time); top > surface;) {
        surface = top;
        point.y = *top + rounding;
        top = top_in({point, point}, time);
    }
    return surface;
}

void Pools::paint(Picture& picture, double time, bool has_art) const {
    const Vec3 eye = picture.camera.eye;
    for (const Mass& mass : masses_) {
        const Vec3 moved = mass.motion.pose_at(time).position;
        const bool is_drawn = has_art && mass.in_art;
        const bool holds_eye = mass.tree.any_in({eye - moved, eye - moved}, [](std::uint32_t /*box*/) { return true; });
        if (is_drawn && !holds_eye) continue;
        for (const Water& water : mass.tints) {
            const Bounds box = water.bounds.moved(moved);
            picture.waters.push_back({holds_eye || is_2d_ ? box : clear_of_eye(box, eye), water.level + moved.y,
                                      is_drawn ? 0 : water.openness});
        }
        if (is_drawn) continue;
        for (const Bounds& surface : mass.surfaces) picture.water_surfaces.push_back(surface.moved(moved));
    }
}

}  // namespace lunge::app
