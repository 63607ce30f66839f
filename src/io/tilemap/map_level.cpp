#include "io/tilemap/map_level.hpp"

#include <algorithm>

#include "io/editor/placer.hpp"
#include "io/marks.hpp"
#include "io/scene/layout_reader.hpp"
#include "io/tilemap/map_art.hpp"
#include "io/tilemap/map_roles.hpp"
#include "io/tilemap/map_solids.hpp"
#include "lunge/collide/shapes.hpp"
#include "lunge/core/angle.hpp"
#include "lunge/core/number_text.hpp"
#include "lunge/core/text.hpp"

namespace lunge::inline io {
namespace {

float facing_of(const MapObject& object) {
    if (const std::string* facing = object.properties.find("facing"))
        return lowercase(*facing) == "left" ? facing_left : facing_right;
    return object.picture && object.picture->frame.across.x < 0 ? facing_left : facing_right;
}

class MapBuilder {
public:
    MapBuilder(const TileMap& map, const MapSettings& settings, Scene& scene)
        : map_(map),
          roles_(map, settings),
          scale_(settings.pixels_per_metre.value_or(map.tile_size.x)),
          scene_(scene),
          level_(scene.setup.level),
          art_(map, scale_, scene.appearance.art) {}

    MapCast build() {
        scene_.warnings.insert(scene_.warnings.end(), map_.warnings.begin(), map_.warnings.end());
        scene_.notes.push_back("scale      " + number_text(scale_) +
                               " pixels a metre, from the map's top left, with y up");
        cast_.file = map_.file;
        scene_.files.insert(scene_.files.end(), map_.files.begin(), map_.files.end());
        for (const MapLayer& layer : map_.layers) add_layer(layer);
        for (auto& [sort, boxes] : boxes_) {
            const auto [role, surface] = sort;
            for (const Bounds& box : joined_boxes(std::move(boxes))) {
                if (role == Role::solid || role == Role::one_way) {
                    add_solid({}, {surface}, box_triangles(box));
                } else {
                    add_zone({.bounds = box}, role);
                }
            }
        }
        scene_.appearance.art.zones = level_.zones.size();
        if (std::optional<Error> warning = art_.finish()) scene_.warnings.push_back(*std::move(warning));
        std::ranges::copy(art_.image_files(), std::back_inserter(scene_.files));
        if (level_.triangles.empty() && level_.platforms.empty())
            scene_.warnings.push_back(
                {.cause = "nothing in it is marked as solid; a scene can say what is, in [map] solid",
                 .file = map_.file});
        return std::move(cast_);
    }

private:
    // How many parts of a layer have each role, noun, name and reason.
    using Tally = std::map<std::tuple<Role, std::string, std::string, std::string>, std::size_t>;

    [[nodiscard]] Outline in_metres(Outline outline, const Error& place) const {
        for (Vec2& point : outline.points) {
            point = art_.in_metres(point);
            if (!(std::max(std::abs(point.x), std::abs(point.y)) <= largest_coordinate))
                refuse_at(place, "something lies more than 1,000,000 m from the origin");
        }
        return outline;
    }

    // A ladder is as large as its tile, whatever is drawn on it.
    [[nodiscard]] std::vector<Outline> outlines_of(const MapCell& cell, Role role, const Error& place) const {
        std::vector<Outline> outlines = role != Role::ladder ? map_.tiles[cell.tile].shapes : std::vector<Outline>{};
        if (outlines.empty()) outlines.push_back(Frame2{}.outline());
        for (Outline& outline : outlines) {
            for (Vec2& point : outline.points) point = cell.frame.at(point);
            outline = in_metres(std::move(outline), place);
        }
        return outlines;
    }

    ColliderId add_solid(const Placer::Object& object, const SolidKeys& keys, std::vector<Triangle> triangles,
                         bool in_art = true) {
        if (level_.triangles.size() + triangles.size() > most_level_triangles)
            refuse_at({.file = map_.file},
                      "its solids make more than the limit of " + std::to_string(most_level_triangles) + " triangles");
        Appearance::Shape shape{.first_triangle = keys.motion ? 0 : level_.triangles.size(),
                                .triangle_count = triangles.size(),
                                .in_art = in_art};
        shape.collider = placer_.add_solid(object, keys, std::move(triangles));
        return scene_.appearance.shapes.emplace_back(shape).collider;
    }

    // A point is given the size of a tile, and stands where it is.
    static Bounds sized(const Bounds& box, Role role) {
        if (box.size().x != 0 || box.size().y != 0) return box;
        return box.grown({0.5F, 0.5F, 0}).moved(up(role == Role::pickup ? 0 : 0.5F));
    }

    void add_zone(Placer::Object object, Role role) {
        object.bounds = sized(object.bounds, role);
        const Motion motion = level_.zones[placer_.add_zone(object, role)].motion;
        if (role != Role::ladder) return;
        add_solid({}, {one_way_surface(level_), motion.moves() ? std::optional(motion) : std::nullopt},
                  ladder_top(object.bounds));
    }

    // Returns the platform that it has become, if it has.
    ColliderId add_part(const std::vector<Outline>& outlines, const Verdict& verdict, const MapObject& object) {
        const Role role = verdict.role;
        Bounds box;
        for (const Outline& outline : outlines) box.include(bounds_of(outline));
        Placer::Object member{.feet = {box.center().x, box.min.y, 0},
                              .yaw = facing_of(object),
                              .place = object.place,
                              .editor_id = object.id,
                              .bounds = box,
                              .properties = object.properties};
        if (role == Role::solid || role == Role::one_way) {
            const SolidKeys keys = placer_.read_solid(
                member, box.center(), role == Role::one_way ? Surface{{std::string(one_way_tag)}} : Surface{});
            std::vector<Triangle> triangles;
            for (const Outline& outline : outlines) {
                if (!keys.motion && is_upright_box(outline)) {
                    boxes_[{role, keys.surface}].push_back(bounds_of(outline));
                } else {
                    std::ranges::copy(triangles_of(outline), std::back_inserter(triangles));
                }
            }
            if (!triangles.empty())
                return add_solid(member, keys, std::move(triangles), !keys.motion || object.picture);
            placer_.keep(member, "solid");
        } else if ((role == Role::ladder || role == Role::hazard) && object.properties.unused().all().empty() &&
                   !object.properties.contains("speed")) {
            boxes_[{role, 0}].push_back(box);
        } else if (role == Role::start) {
            if (!cast_.start) note_start(member, box);
        } else if (role == Role::actor) {
            placer_.add_marker(member, verdict);
        } else if (role == Role::hint && !object.text.empty()) {
            scene_.appearance.signs.push_back({box.center(), shown_text(object.text)});
        } else if (is_zone(role)) {
            add_zone(member, role);
        } else {
            member.bounds = sized(box, role);
            placer_.add_marker(member, verdict);
        }
        return fixed_collider;
    }

    const std::string& shown_text(const std::string& text) {
        scene_.appearance.text_places.try_emplace(text, Error{.file = map_.file});
        return text;
    }

    ColliderId add_object(const MapObject& object, const Verdict& verdict) {
        const ColliderId collider = add_part(object.picture ? outlines_of(*object.picture, verdict.role, object.place)
                                                            : std::vector{in_metres(object.outline, object.place)},
                                             verdict, object);
        if (collider != fixed_collider) level_.platforms[collider - 1].key.editor_id = object.id;
        return collider;
    }

    void note_start(const MapCast::Member& start, const Bounds& box) {
        constexpr float giant = 3.5F;  // metres
        placer_.add_marker(start, {Role::start});
        if (box.size().y < giant) return;
        scene_.warnings.push_back({.cause = "its player is " + number_text(box.size().y) +
                                            " m tall at this scale; a scene can set [map] pixels_per_metre",
                                   .file = map_.file});
    }

    // The program draws those that come and go.
    static bool keeps_its_picture(Role role) {
        return role != Role::start && role != Role::actor && role != Role::pickup;
    }

    void add_layer(const MapLayer& layer) {
        Tally tally;
        const auto count = [&](const Verdict& verdict, const char* noun, const std::vector<std::string>& names,
                               std::size_t number) {
            const bool names_it = !names.empty() && (verdict.role == Role::scenery || verdict.role >= Role::start ||
                                                     layer.type == MapLayer::Type::grid);
            tally[{verdict.role, noun, names_it ? names.front() : "", verdict.reason}] += number;
        };
        art_.begin_layer(layer, cast_.start.has_value());

        MapObject plain;
        plain.place.file = map_.file;
        std::map<std::uint32_t, std::pair<Verdict, std::size_t>> verdicts;
        for (const MapCell& cell : layer.cells) {
            const auto [known, is_new] = verdicts.try_emplace(cell.tile);
            auto& [verdict, number] = known->second;
            if (is_new) verdict = roles_.of_tile(layer, map_.tiles[cell.tile]);
            ++number;
            if (verdict.role != Role::scenery) add_part(outlines_of(cell, verdict.role, plain.place), verdict, plain);
            if (keeps_its_picture(verdict.role)) art_.add(cell);
        }
        for (const auto& [tile, entry] : verdicts) {
            const bool is_art = entry.first.role == Role::scenery && layer.type != MapLayer::Type::grid;
            if (!is_art)
                count(entry.first, layer.type == MapLayer::Type::grid ? "cell" : "tile", map_.tiles[tile].names,
                      entry.second);
        }
        for (const MapObject& object : layer.objects) {
            const Verdict verdict = roles_.of_object(layer, object);
            if (verdict.role != Role::scenery || !object.picture) count(verdict, "object", object.names, 1);
            const ColliderId collider = verdict.role != Role::scenery ? add_object(object, verdict) : fixed_collider;
            if (object.picture && keeps_its_picture(verdict.role)) art_.add(*object.picture, collider);
        }
        add_notes(layer, tally);
    }

    void add_notes(const MapLayer& layer, const Tally& tally) {
        for (const auto& [key, number] : tally) {
            const auto& [role, noun, name, reason] = key;
            std::string line(role == Role::scenery ? "left out" : role_names[static_cast<std::size_t>(role)]);
            line.resize(11, ' ');
            line += counted(number, noun);
            if (!name.empty()) line += " named " + in_quotes(name);
            line += " in " + in_quotes(layer.names.front());
            if (!reason.empty()) line += ", " + reason;
            scene_.notes.push_back(std::move(line));
        }
        if (tally.empty() && layer.cells.size() + layer.objects.size() > 0)
            scene_.notes.push_back("scenery    all of " + in_quotes(layer.names.front()));
    }

    const TileMap& map_;
    MapRoles roles_;
    float scale_;
    Scene& scene_;
    Level& level_;
    ArtBuilder art_;
    MapCast cast_;
    Placer placer_{scene_, cast_};
    std::map<std::pair<Role, SurfaceId>, std::vector<Bounds>> boxes_;
};

}  // namespace

MapCast add_map(const TileMap& map, const MapSettings& settings, Scene& scene) {
    return MapBuilder(map, settings, scene).build();
}

}  // namespace lunge::inline io
