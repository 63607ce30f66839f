#include "draw/coats.hpp"

#include <map>

#include "draw/groups.hpp"

namespace lunge::app {
namespace {

struct CoatCorner {
    Vec3 position;
    Vec3 normal;
    Vec3 color;
    float opacity = 1;
    Vec2 place{};
    Vec2 belt{};
};

struct CoatFace {
    Triangle triangle;
    Vec3 color;
    float opacity = 1;
};

using BeltCorner = std::tuple<float, float, float, SurfaceId>;

BeltCorner belt_corner(Vec3 point, SurfaceId surface) {
    return {point.x, point.y, point.z, surface};
}

std::array<Vec3, 3> corners_in(const Triangle& triangle) {
    return {triangle.a, triangle.b, triangle.c};
}

bool can_carry(const Triangle& triangle) {
    constexpr float steepest = 0.3F;
    return std::abs(triangle.normal().y) > steepest;
}

void add_ice(std::vector<CoatCorner>& corners, const CoatFace& face) {
    const Vec3 normal = face.triangle.normal();
    for (const Vec3 at : corners_in(face.triangle)) {
        const Vec2 on_wall{std::abs(normal.x) > std::abs(normal.z) ? at.z : at.x, at.y};
        corners.push_back(
            {at, normal, face.color, face.opacity, can_carry(face.triangle) ? Vec2{at.x, at.z} : on_wall});
    }
}

// Faces that share a corner are one belt, whose marks run down its middle.
void add_belts(std::vector<CoatCorner>& corners, std::span<const CoatFace> faces, const Level& level) {
    Groups belts(faces.size());
    std::map<BeltCorner, std::size_t> owners;
    for (std::size_t index = 0; index < faces.size(); ++index) {
        for (const Vec3 at : corners_in(faces[index].triangle))
            belts.join(index, owners.try_emplace(belt_corner(at, faces[index].triangle.surface), index).first->second);
    }
    const auto place_on = [&](const Triangle& triangle, Vec3 at) {
        const Vec3 way = normalized(flat(level.surfaces[triangle.surface].conveyor));
        return Vec3{dot(at, way), dot(at, cross(way, up())), 0};
    };
    std::vector<Bounds> extents(faces.size());
    for (std::size_t index = 0; index < faces.size(); ++index) {
        for (const Vec3 at : corners_in(faces[index].triangle))
            extents[belts.leader_of(index)].include(place_on(faces[index].triangle, at));
    }
    for (std::size_t index = 0; index < faces.size(); ++index) {
        const auto& [triangle, color, opacity] = faces[index];
        const Bounds& extent = extents[belts.leader_of(index)];
        const Vec2 belt{length(flat(level.surfaces[triangle.surface].conveyor)), extent.size().y / 2};
        for (const Vec3 at : corners_in(triangle)) {
            const Vec3 place = place_on(triangle, at) - extent.center();
            corners.push_back({at, triangle.normal(), color, opacity, {place.x, place.y}, belt});
        }
    }
}

// One band for each top edge of the faces that are seen, as deep as fits on them.
void add_side_belts(std::vector<CoatCorner>& corners, std::span<const CoatFace> fronts,
                    std::span<const Triangle> triangles, const Level& level) {
    constexpr float deepest = 0.5F;
    std::map<BeltCorner, const CoatFace*> seen;
    for (const CoatFace& face : fronts) {
        for (const Vec3 at : corners_in(face.triangle)) seen[belt_corner(at, face.triangle.surface)] = &face;
    }
    for (const Triangle& top : triangles) {
        if (!can_carry(top) || top.normal().y < 0) continue;
        for (const auto& [from, to] : {std::pair{top.a, top.b}, {top.b, top.c}, {top.c, top.a}}) {
            const auto front = seen.find(belt_corner(from, top.surface));
            if (front == seen.end() || !seen.contains(belt_corner(to, top.surface))) continue;
            const float speed = level.surfaces[top.surface].conveyor.x;
            const float half = std::min(deepest, front->second->triangle.bounds().size().y) / 2;
            for (const auto& [end, side] :
                 {std::pair{from, half}, {to, half}, {to, -half}, {from, half}, {to, -half}, {from, -half}}) {
                corners.push_back({end + up(side - half),
                                   {0, 0, 1},
                                   front->second->color,
                                   1,
                                   {speed < 0 ? -end.x : end.x, side},
                                   {std::abs(speed), half}});
            }
        }
    }
}

}  // namespace

Coat coat_of(const Level& level, SurfaceId surface) {
    constexpr float slippery = 0.6F;
    if (surface >= level.surfaces.size()) return Coat::none;
    if (flat(level.surfaces[surface].conveyor) != Vec3{}) return Coat::belt;
    return level.surfaces[surface].friction < slippery ? Coat::ice : Coat::none;
}

std::optional<VertexArray> coats_of(std::span<const Triangle> triangles, std::span<const Paint> paints,
                                    const Level& level, std::size_t covered, bool is_2d) {
    std::vector<CoatCorner> corners;
    std::vector<CoatFace> belts;
    for (std::size_t index = 0; index < triangles.size(); ++index) {
        const Coat coat = coat_of(level, triangles[index].surface);
        if (coat == Coat::none || paints[index].glow < 0 || triangles[index].normal() == Vec3{}) continue;
        const CoatFace face{triangles[index], paints[index].color, index < covered ? 0.3F : 1};
        if (coat == Coat::ice) add_ice(corners, face);
        if (coat == Coat::belt && (is_2d || can_carry(face.triangle))) belts.push_back(face);
    }
    if (!belts.empty()) is_2d ? add_side_belts(corners, belts, triangles, level) : add_belts(corners, belts, level);
    if (corners.empty()) return std::nullopt;
    VertexArray coats({3, 3, 4, 2, 2});
    coats.fill<CoatCorner>(corners, GL_STATIC_DRAW);
    return coats;
}

}  // namespace lunge::app
