#include "io/tilemap/map_parts.hpp"

#include <algorithm>

#include "io/scene/layout_reader.hpp"
#include "io/tilemap/map_solids.hpp"
#include "lunge/collide/shapes.hpp"
#include "lunge/core/angle.hpp"
#include "lunge/core/number_text.hpp"
#include "lunge/core/text.hpp"

namespace lunge::inline io {
namespace {

bool is_ground(Role role) {
    return role == Role::solid || role == Role::one_way;
}

bool is_spread_out(Role role) {
    return role == Role::ladder || role == Role::hazard || role == Role::water;
}

Surface surface_for(Role role) {
    return role == Role::one_way ? Surface{{std::string(one_way_tag)}} : Surface{};
}

// A point is given the size of a tile, and stands where it is.
Bounds sized(const Bounds& box, Role role) {
    if (box.size().x != 0 || box.size().y != 0) return box;
    return box.grown({0.5F, 0.5F, 0}).moved(up(role == Role::pickup ? 0 : 0.5F));
}

Properties zone_keys_among(const Properties& properties) {
    Properties keys;
    for (const auto& [name, entry] : properties.all()) {
        const std::string stem = name.substr(0, name.find_first_of("._"));
        if (std::ranges::count(zone_keys, name) + std::ranges::count(zone_keys, stem) > 0)
            keys.inherit(properties, name);
    }
    return keys;
}

Placer::Object placed(Placer::Object object, const std::vector<Outline>& outlines, const MapCell* picture) {
    for (const Outline& outline : outlines) object.bounds.include(bounds_of(outline));
    object.feet = {object.bounds.center().x, object.bounds.min.y, 0};
    const std::string* facing = object.properties.find("facing");
    const bool is_left =
        facing != nullptr ? lowercase(*facing) == "left" : picture != nullptr && picture->frame.across.x < 0;
    object.yaw = is_left ? facing_left : facing_right;
    return object;
}

}  // namespace

Outline MapParts::in_metres(Outline outline, const Error& place) const {
    for (Vec2& point : outline.points) {
        point = art_.in_metres(point);
        if (!(std::max(std::abs(point.x), std::abs(point.y)) <= largest_coordinate))
            refuse_at(place, "something lies more than 1,000,000 m from the origin");
    }
    return outline;
}

// A ladder is as large as its tile, whatever is drawn on it.
std::vector<Outline> MapParts::outlines_of(const MapCell& cell, Role role, const Error& place) const {
    std::vector<Outline> outlines = role != Role::ladder ? map_.tiles[cell.tile].shapes : std::vector<Outline>{};
    if (outlines.empty()) outlines.push_back(Frame2{}.outline());
    for (Outline& outline : outlines) {
        for (Vec2& point : outline.points) point = cell.frame.at(point);
        outline = in_metres(std::move(outline), place);
    }
    return outlines;
}

MapParts::Patch& MapParts::patch_for(Role role, SurfaceId surface, const Properties& keys) {
    PatchKey key{role, surface, {}};
    for (const auto& [name, entry] : keys.all()) std::get<2>(key)[name] = keys.text(name);
    return patches_.try_emplace(std::move(key), Patch{keys, {}, {}}).first->second;
}

ColliderId MapParts::add_triangles(const Placer::Object& object, const SolidKeys& keys, std::vector<Triangle> triangles,
                                   bool in_art) {
    if (level_.triangles.size() + triangles.size() > most_level_triangles)
        refuse_at({.file = map_.file},
                  "its solids make more than the limit of " + std::to_string(most_level_triangles) + " triangles");
    Appearance::Shape shape{.first_triangle = keys.motion ? 0 : level_.triangles.size(),
                            .triangle_count = triangles.size(),
                            .in_art = in_art};
    shape.collider = placer_.add_solid(object, keys, std::move(triangles));
    return scene_.appearance.shapes.emplace_back(shape).collider;
}

MapParts::Made MapParts::add_solid(const Placer::Object& object, const std::vector<Outline>& outlines, Role role,
                                   const SolidKeys& keys, bool has_picture) {
    std::vector<Triangle> triangles;
    for (const Outline& outline : outlines) {
        if (!keys.motion && is_upright_box(outline)) {
            patch_for(role, keys.surface, {}).boxes.push_back(bounds_of(outline));
        } else {
            std::ranges::copy(triangles_of(outline), std::back_inserter(triangles));
        }
    }
    if (!triangles.empty()) return {add_triangles(object, keys, std::move(triangles), !keys.motion || has_picture)};
    placer_.keep(object, "solid");
    return {};
}

MapParts::Made MapParts::add_zone(Placer::Object object, Role role) {
    object.bounds = sized(object.bounds, role);
    const std::size_t zone = placer_.add_zone(object, role);
    const Motion motion = level_.zones[zone].motion;
    if (role == Role::ladder)
        add_triangles({}, {one_way_surface(level_), motion.moves() ? std::optional(motion) : std::nullopt},
                      ladder_top(object.bounds), true);
    return {.zone = zone};
}

MapParts::Made MapParts::add_other(Placer::Object object, const Verdict& verdict) {
    constexpr float giant = 3.5F;  // metres
    if (is_zone(verdict.role)) return add_zone(std::move(object), verdict.role);
    if (verdict.role == Role::start && cast_.start) {
        placer_.keep(object, "left out");
        return {};
    }
    if (const float height = object.bounds.size().y; verdict.role == Role::start && height >= giant)
        scene_.warnings.push_back({.cause = "its player is " + number_text(height) +
                                            " m tall at this scale; a scene can set [map] pixels_per_metre",
                                   .file = map_.file});
    if (verdict.role == Role::trigger) object.bounds = sized(object.bounds, verdict.role);
    placer_.add_marker(std::move(object), verdict);
    return {};
}

// The program draws actors, and zones that move, except pickups.
void MapParts::add_picture(const MapCell& picture, Role role, const Made& made) {
    if (role == Role::start || role == Role::actor || role == Role::spawner || role == Role::waypoint) return;
    const bool is_pickup = role == Role::pickup;
    if (made.zone && !is_pickup && level_.zones[*made.zone].motion.moves()) return;
    const Vec3 origin = made.collider != fixed_collider ? level_.platforms[made.collider - 1].motion.origin : Vec3{};
    const bool is_seen = art_.add(picture, {made.collider, {origin.x, origin.y}, is_pickup ? made.zone : std::nullopt});
    if (is_seen && made.zone && (is_pickup || role == Role::water || role == Role::launch))
        scene_.appearance.drawn_zones.insert(*made.zone);
}

MapParts::Sort MapParts::sort_of(const MapLayer& layer, const MapTile& tile, Verdict verdict) {
    const Role role = verdict.role;
    Sort sort{std::move(verdict),
              {.place = {.file = map_.file},
               .type = tile.names.empty() ? "" : tile.names.front(),
               .properties = tile.properties}};
    const bool is_one_by_one = role != Role::scenery && !is_ground(role) && !is_spread_out(role);
    if (!is_one_by_one) placer_.keep(sort.tile, role_names[static_cast<std::size_t>(role)]);
    sort.tile.properties.inherit(layer.properties);
    if (is_ground(role)) sort.keys = placer_.read_solid(sort.tile, {}, surface_for(role));
    if (is_spread_out(role)) sort.tile.properties = zone_keys_among(sort.tile.properties);
    return sort;
}

void MapParts::add_cell(const MapLayer& layer, const MapCell& cell, const Sort& sort) {
    const Role role = sort.verdict.role;
    if (role == Role::scenery) return add_picture(cell, role, {});
    const std::vector<Outline> outlines = outlines_of(cell, role, sort.tile.place);
    if (is_ground(role) && !sort.keys.motion)
        return add_picture(cell, role, add_solid({}, outlines, role, sort.keys, true));
    const Placer::Object object = placed(sort.tile, outlines, nullptr);
    if (is_ground(role)) {
        const SolidKeys keys = placer_.read_solid(object, object.bounds.center(), surface_for(role));
        return add_picture(cell, role, add_solid({}, outlines, role, keys, layer.type != MapLayer::Type::grid));
    }
    if (!is_spread_out(role) || object.properties.contains("speed") || object.properties.contains("spin"))
        return add_picture(cell, role, add_other(object, sort.verdict));
    Patch& patch = patch_for(role, 0, object.properties);
    patch.boxes.push_back(object.bounds);
    const bool is_seen =
        layer.type == MapLayer::Type::grid ? role == Role::water && art_.shows_value(cell) : art_.add(cell);
    if (is_seen && role == Role::water) patch.pictured.push_back(object.bounds);
}

void MapParts::add_object(const MapLayer& layer, const MapObject& object, const Verdict& verdict) {
    const Role role = verdict.role;
    const std::vector<Outline> outlines = object.picture ? outlines_of(*object.picture, role, object.place)
                                                         : std::vector{in_metres(object.outline, object.place)};
    Placer::Object member{.place = object.place,
                          .name = object.name,
                          .editor_id = object.id,
                          .type = object.type,
                          .properties = object.properties};
    if (role != Role::scenery) member.properties.inherit(layer.properties);
    // A name that is all there is to give an actor its kind is not the actor's own.
    const bool is_kinds_name = lowercase(object.name) == lowercase(verdict.kind) ||
                               (object.type.empty() && !member.properties.contains("kind"));
    if (role == Role::actor && is_kinds_name && !object.is_target) member.name.clear();
    member = placed(std::move(member), outlines, object.picture ? &*object.picture : nullptr);
    Made made;
    if (role == Role::scenery) {
        placer_.keep(member, object.picture ? "scenery" : "left out");
    } else if (is_ground(role)) {
        made = add_solid(member, outlines, role, placer_.read_solid(member, member.bounds.center(), surface_for(role)),
                         object.picture.has_value());
    } else if (is_spread_out(role) && role != Role::water && zone_keys_among(member.properties).all().empty()) {
        patch_for(role, 0, {}).boxes.push_back(member.bounds);
        placer_.keep(member, role_names[static_cast<std::size_t>(role)]);
    } else if (role == Role::hint && !object.text.empty()) {
        scene_.appearance.text_places.try_emplace(object.text, Error{.file = map_.file});
        scene_.appearance.signs.push_back({member.bounds.center(), object.text});
        placer_.keep(member, "hint");
    } else {
        for (const Vec2 point : object.is_line ? outlines.front().points : std::vector<Vec2>{})
            member.points.push_back({point.x, point.y, 0});
        made = add_other(std::move(member), verdict);
    }
    const std::optional<MapCell>& picture = role == Role::pickup && object.icon ? object.icon : object.picture;
    if (picture) add_picture(*picture, role, made);
}

void MapParts::keep_properties(const MapLayer& layer) {
    placer_.keep({.name = layer.names.front(), .properties = layer.properties}, "layer");
}

void MapParts::add_patch(Role role, SurfaceId surface, Patch& patch) {
    const auto left_of = [](const Bounds& cell) { return cell.min.x; };
    std::ranges::sort(patch.pictured, {}, left_of);
    // Water is swum up, so it is not cut into rows.
    for (const Bounds& box : (role == Role::water ? joined_columns : joined_boxes)(std::move(patch.boxes))) {
        if (is_ground(role)) {
            add_triangles({}, {surface}, box_triangles(box), true);
            continue;
        }
        const Made made = add_zone({.place = {.file = map_.file}, .bounds = box, .properties = patch.keys}, role);
        // A pool whose art has gaps, as where only its surface has tiles, is still one pool.
        if (std::any_of(std::ranges::lower_bound(patch.pictured, box.min.x, {}, left_of),
                        std::ranges::lower_bound(patch.pictured, box.max.x, {}, left_of),
                        [&box](const Bounds& cell) { return box.contains(cell.center()); }))
            scene_.appearance.drawn_zones.insert(*made.zone);
    }
}

void MapParts::finish() {
    for (auto& [key, patch] : patches_) add_patch(std::get<0>(key), std::get<1>(key), patch);
}

}  // namespace lunge::inline io
