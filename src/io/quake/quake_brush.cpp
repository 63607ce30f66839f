#include "io/quake/quake_brush.hpp"

#include <algorithm>
#include <span>

namespace lunge::inline io {
namespace {

// In metres.
constexpr double on_plane = 1e-6;
constexpr double past_any_level = 4 * largest_coordinate;

struct HalfSpace {
    Precise normal{};
    double offset = 0;

    [[nodiscard]] double height_of(const Precise& point) const { return dot(normal, point) - offset; }
};

Precise unit(const Precise& v) {
    const double size = std::sqrt(dot(v, v));
    return size > 0 ? v * (1 / size) : Precise{};
}

// Anticlockwise as seen from outside.
std::vector<Precise> vast_square(const HalfSpace& plane) {
    const Precise across =
        unit(cross(std::abs(plane.normal.y) < 0.9 ? Precise{0, 1, 0} : Precise{1, 0, 0}, plane.normal)) *
        past_any_level;
    const Precise along = cross(plane.normal, across);
    const Precise middle = plane.normal * plane.offset;
    return {middle - across - along, middle + across - along, middle + across + along, middle - across + along};
}

void cut(std::vector<Precise>& polygon, const HalfSpace& plane) {
    if (std::ranges::none_of(polygon, [&](const Precise& point) { return plane.height_of(point) > on_plane; })) return;
    std::vector<Precise> kept;
    for (std::size_t at = 0; at < polygon.size(); ++at) {
        const Precise& from = polygon[at];
        const Precise& to = polygon[(at + 1) % polygon.size()];
        const double before = plane.height_of(from);
        const double after = plane.height_of(to);
        if (before <= on_plane) kept.push_back(from);
        if (std::min(before, after) < -on_plane && std::max(before, after) > on_plane)
            kept.push_back(from + (to - from) * (before / (before - after)));
    }
    polygon = std::move(kept);
}

// So that faces which find a corner by different sums agree on it.
Precise snapped(const Precise& point) {
    constexpr double steps = 1 << 16;
    return {std::round(point.x * steps) / steps + 0.0, std::round(point.y * steps) / steps + 0.0,
            std::round(point.z * steps) / steps + 0.0};
}

std::string_view base_name(const QuakeFace& face) {
    return std::string_view(face.texture).substr(face.texture.find_last_of("/\\") + 1);
}

// Quake 2's flags.
constexpr std::uint32_t contents_lava = 0x8;
constexpr std::uint32_t contents_liquid = 0x38;
constexpr std::uint32_t contents_mist = 0x40;
constexpr std::uint32_t contents_area_portal = 0x8000;
constexpr std::uint32_t contents_player_clip = 0x10000;
constexpr std::uint32_t contents_monster_clip = 0x20000;
constexpr std::uint32_t contents_origin = 0x1000000;
constexpr std::uint32_t contents_ladder = 0x20000000;
constexpr std::uint32_t surface_sky = 0x4;
constexpr std::uint32_t surface_hint = 0x100;
constexpr std::uint32_t surface_unseen = 0x380;

// A face with no flags has those of its texture's file, which is not here.
bool is_liquid_by_name(const QuakeFace& face) {
    const std::string_view name = base_name(face);
    if (name.starts_with('*') || name.starts_with('!')) return true;
    return face.contents == 0 && is_quake_2_texture(face.texture) &&
           std::ranges::any_of(std::array{"water", "wter", "slime", "lava"},
                               [name](const char* word) { return name.find(word) != std::string_view::npos; });
}

Filling filling_by(const QuakeFace& face) {
    constexpr std::array<std::string_view, 7> tools{"hint",        "hintskip", "trigger", "areaportal",
                                                    "monsterclip", "weapclip", "botclip"};
    const std::string_view name = base_name(face);
    if (name == "origin" || (face.contents & contents_origin) != 0) return Filling::origin;
    if (is_liquid_by_name(face) || (face.contents & contents_liquid) != 0) {
        if (name.find("tele") != std::string_view::npos) return Filling::portal;
        return name.find("lava") != std::string_view::npos || (face.contents & contents_lava) != 0 ? Filling::lava
                                                                                                   : Filling::water;
    }
    if ((face.contents & contents_player_clip) != 0) return Filling::clip;
    if (std::ranges::count(tools, name) > 0 || (face.surface & surface_hint) != 0 ||
        (face.contents & (contents_area_portal | contents_monster_clip)) != 0)
        return Filling::tool;
    if (name == "clip" || name == "playerclip") return Filling::clip;
    if ((face.contents & contents_mist) != 0) return Filling::mist;
    return name.starts_with("sky") || (face.surface & surface_sky) != 0 ? Filling::sky : Filling::solid;
}

}  // namespace

std::vector<Triangle> triangles_of(const QuakeBrush& brush, const Affine& to_world, const Error& place) {
    std::vector<HalfSpace> planes;
    for (const QuakeFace& face : brush.faces) {
        const Precise first = to_world.at(face.points[0]);
        const Precise normal = unit(cross(to_world.at(face.points[2]) - first, to_world.at(face.points[1]) - first));
        planes.push_back({normal, dot(normal, first)});
        in_reach(normal * planes.back().offset, place);
    }
    std::vector<Triangle> triangles;
    for (std::size_t index = 0; index < planes.size(); ++index) {
        const HalfSpace& plane = planes[index];
        const auto is_same = [&plane](const HalfSpace& other) {
            return dot(other.normal, plane.normal) > 1 - 1e-12 && std::abs(other.offset - plane.offset) < on_plane;
        };
        if (plane.normal == Precise{} || std::ranges::any_of(std::span(planes).first(index), is_same)) continue;
        std::vector<Precise> polygon = vast_square(plane);
        for (const HalfSpace& other : planes) {
            if (!is_same(other)) cut(polygon, other);
        }
        if (!std::ranges::all_of(polygon, is_in_reach)) return {};
        for (std::size_t at = 2; at < polygon.size(); ++at) {
            const Triangle triangle{rounded(snapped(polygon[0])), rounded(snapped(polygon[at - 1])),
                                    rounded(snapped(polygon[at])), static_cast<SurfaceId>(index)};
            if (triangle.normal() != Vec3{}) triangles.push_back(triangle);
        }
    }
    return triangles;
}

// One face is enough to make it a liquid or a tool. It is clip or sky only if no face of it is seen.
Filling filling_of(const QuakeBrush& brush) {
    Filling filling = Filling::solid;
    for (const QuakeFace& face : brush.faces) filling = std::max(filling, filling_by(face));
    return filling <= Filling::sky && std::ranges::any_of(brush.faces, is_seen) ? Filling::solid : filling;
}

bool is_ladder(const QuakeBrush& brush) {
    return std::ranges::any_of(brush.faces,
                               [](const QuakeFace& face) { return (face.contents & contents_ladder) != 0; });
}

bool is_seen(const QuakeFace& face) {
    const std::string_view name = base_name(face);
    const Filling filling = filling_by(face);
    return filling != Filling::clip && filling != Filling::sky && !name.ends_with("skip") && name != "nodraw" &&
           name != "caulk" && name != "null" && (face.surface & surface_unseen) == 0;
}

}  // namespace lunge::inline io
