#include "io/quake/quake_level.hpp"

#include "io/quake/quake_brush.hpp"
#include "io/quake/quake_classes.hpp"
#include "io/quake/quake_roles.hpp"
#include "io/quake/quake_volumes.hpp"
#include "io/quake/quake_wiring.hpp"
#include "io/text/text_file.hpp"
#include "lunge/core/hash.hpp"
#include "lunge/core/text.hpp"

namespace lunge::inline io {
namespace {

constexpr double usual_units_per_metre = 32;
constexpr double usual_step = 16;

// A map names its textures but does not hold them, so each name gets a colour of its own.
Scenery::Material material_for(const QuakeFace& face, Filling filling) {
    constexpr std::array<Color, 12> stones{{{0.80F, 0.69F, 0.57F},
                                            {0.62F, 0.68F, 0.76F},
                                            {0.76F, 0.58F, 0.50F},
                                            {0.65F, 0.71F, 0.61F},
                                            {0.83F, 0.80F, 0.70F},
                                            {0.55F, 0.59F, 0.66F},
                                            {0.70F, 0.62F, 0.55F},
                                            {0.59F, 0.72F, 0.72F},
                                            {0.72F, 0.71F, 0.74F},
                                            {0.82F, 0.70F, 0.49F},
                                            {0.67F, 0.61F, 0.69F},
                                            {0.57F, 0.55F, 0.53F}}};
    if (filling == Filling::lava) return {.color = Color{1, 0.48F, 0.14F}, .glow = 1};
    if (filling == Filling::portal)
        return {.color = Color{0.72F, 0.48F, 1}, .opacity = 0.75F, .blends = true, .glow = 1};
    if (filling == Filling::water) return {.color = Color{0.22F, 0.50F, 0.66F}, .opacity = 0.6F, .blends = true};
    const bool is_fence = face.texture.starts_with('{');
    return {.color = stones[fingerprint_of(face.texture) % stones.size()],
            .opacity = is_fence ? 0.4F : 1,
            .blends = is_fence};
}

class QuakeBuilder {
public:
    QuakeBuilder(const QuakeMap& map, const MapSettings& settings, Scene& scene)
        : map_(map),
          settings_(settings),
          units_(settings.units_per_metre.value_or(usual_units_per_metre)),
          to_world_(Affine::of_units(units_, settings.z_is_up.value_or(true))),
          assembly_(scene, map.file, units_, settings.z_is_up.value_or(true)) {}

    MapCast build(const FilePath& folder) {
        for (const QuakeEntity& entity : map_.entities)
            shape_brushes(entities_.emplace_back(entity, to_world_, map_.is_quake_2));
        if (assembly_.scene().appearance.scenery.triangles_in_file == 0)
            refuse_at({.file = map_.file}, "it has no brushes, so nothing to stand on");
        const QuakeRoles roles(entities_, settings_);
        const QuakeLinks links(present_entities(roles));
        QuakeMachines machines(links, assembly_.scene());
        EntityList others;
        for (const PlacedEntity* entity : links.all()) {
            reserve_quake_keys(*entity);
            const std::optional<Verdict> verdict = roles.of(*entity, links, assembly_.scene());
            if (!verdict) {
                if (!entity->is({"worldspawn", "func_group"})) others.push_back(entity);
            } else if (verdict->role == Role::launch || verdict->role == Role::ladder) {
                late_.emplace_back(entity, *verdict);
            } else {
                add_entity(*entity, *verdict, links, machines);
            }
        }
        add_late_zones(links, machines);
        machines.join({.file = map_.file});
        const std::set<const PlacedEntity*> used = wire_quake_map(links, machines, placings_, assembly_, folder);
        for (const PlacedEntity* entity : others) add_other(*entity, used.contains(entity) || machines.uses(*entity));
        MapCast& cast = assembly_.cast();
        cast.fingerprint = map_.fingerprint;
        cast.usual_player = "marine";
        cast.usual_step = static_cast<float>(usual_step / units_);
        cast.solids_are_closed = true;
        return assembly_.finish();
    }

private:
    struct Piece {
        const QuakeBrush* brush = nullptr;
        Filling filling = Filling::solid;
        std::vector<Triangle> triangles{};

        void move(Vec3 by) {
            for (Triangle& triangle : triangles) triangle = triangle.moved(by);
        }
    };

    void shape_brushes(PlacedEntity& entity) {
        for (const QuakeBrush& brush : entity.source.brushes) {
            const Error place{.file = map_.file, .line = brush.line};
            Piece piece{&brush, filling_of(brush), triangles_of(brush, to_world_, place)};
            if (piece.triangles.empty()) {
                assembly_.scene().warnings.push_back(place);
                assembly_.scene().warnings.back().cause = "left out a brush whose faces do not enclose a solid";
                continue;
            }
            if (is_water_class(entity.source.type) && piece.filling == Filling::solid) piece.filling = Filling::water;
            assembly_.measure(piece.triangles);
            const Bounds box = bounds_of_all(piece.triangles);
            piece.filling == Filling::origin ? void(entity.pivot = box.center()) : void(entity.bounds.include(box));
            pieces_[&entity.source].push_back(std::move(piece));
        }
    }

    EntityList present_entities(const QuakeRoles& roles) {
        EntityList present;
        for (const PlacedEntity& entity : entities_) {
            const std::string& type = entity.source.type;
            assembly_.record({LevelAssembly::left_out, "patch", "as Quake 3's curves are not read"}, type,
                             entity.source.patches);
            if (const std::optional<std::string> absence = roles.absence_of(entity)) {
                assembly_.record({LevelAssembly::dropped, "entity", *absence}, type);
            } else {
                present.push_back(&entity);
            }
        }
        return present;
    }

    void add_entity(const PlacedEntity& entity, const Verdict& verdict, const QuakeLinks& links,
                    QuakeMachines& machines) {
        const bool is_shape = verdict.role == Role::solid || verdict.role == Role::scenery;
        if (is_shape && !entity.source.brushes.empty()) return add_brushes(entity, verdict, links, machines);
        const bool is_marker = !is_shape && verdict.role != Role::drop;
        assembly_.record({fate_of(is_marker ? verdict.role : Role::drop), "entity", verdict.reason},
                         entity.source.type);
        Placer::Object object = object_of(entity);
        if (!is_marker) {
            placings_.dropped.insert(&entity);
            assembly_.placer().keep(object, LevelAssembly::dropped);
            return;
        }
        constexpr float origin_height = 24;  // over the feet
        object.yaw = entity.yaw();
        if (entity.bounds.empty()) {
            object.feet -= up(entity.metres(origin_height));
            object.bounds = object.bounds.grown(entity.metres(origin_height));
        }
        if (verdict.role == Role::actor) placings_.actors[&entity] = assembly_.cast().actors.size();
        if (!is_zone(verdict.role)) return assembly_.placer().add_marker(std::move(object), verdict);
        const Zone usual{.bounds = {},
                         .velocity = entity.is({"trigger_push"}) && verdict.role == Role::launch
                                         ? push_velocity(entity, links)
                                         : Vec3{}};
        const std::size_t zone = placings_.zones[&entity] = assembly_.placer().add_zone(object, verdict.role, usual);
        if (verdict.role == Role::water) fit_to_brushes(zone, entity);
    }

    // With the keys that Quake's own rules have not taken. Those of the world are the whole scene's.
    static Placer::Object object_of(const PlacedEntity& entity) {
        const Bounds box = entity.bounds.empty() ? Bounds{entity.origin(), entity.origin()} : entity.bounds;
        return {.feet = flat(box.center()) + up(box.min.y),
                .place = entity.source.place,
                .name = entity.source.text("targetname"),
                .type = entity.source.type,
                .bounds = box,
                .properties = entity.is({"worldspawn"}) ? Properties{} : entity.source.properties.unused()};
    }

    void fit_to_brushes(std::size_t place, const PlacedEntity& entity) {
        Zone& zone = assembly_.scene().setup.level.zones[place];
        if (zone.motion.moves()) return;
        bool is_first = true;
        for (const Piece& piece : pieces_[&entity.source]) {
            for (const Bounds& box : boxes_filling(piece.triangles))
                (std::exchange(is_first, false) ? zone : volumes_.emplace_back(zone, false).first).bounds = box;
        }
    }

    [[nodiscard]] static LevelAssembly::Fate fate_by(Filling filling, const Verdict& verdict, bool holds_water) {
        if (filling == Filling::origin) return {LevelAssembly::dropped, "brush", "as each only marks an origin"};
        if (filling == Filling::tool)
            return {LevelAssembly::dropped, "brush", "as hints and the like are for Quake's tools"};
        if (filling == Filling::lava) return {"hazard", "brush", "as lava"};
        if (filling == Filling::water && holds_water) return {"water", "brush", ""};
        if (filling > Filling::sky) return {"scenery", "brush", "as mist and the like neither block nor hurt"};
        if (verdict.role != Role::solid || filling == Filling::solid)
            return {fate_of(verdict.role), "brush", verdict.reason};
        return {"solid", "brush", filling == Filling::sky ? "of sky, unseen" : "of clip, unseen"};
    }

    void add_brushes(const PlacedEntity& entity, const Verdict& verdict, const QuakeLinks& links,
                     QuakeMachines& machines) {
        std::vector<Piece>& pieces = pieces_[&entity.source];
        // Quake only draws the water of an illusion.
        const bool holds_water =
            !entity.is({"func_illusionary"}) &&
            (verdict.role == Role::solid || settings_.choice_for(names_in(entity.source)) == nullptr);
        if (entity.is({"func_water"})) settle_liquid(entity, links, pieces);
        std::vector<Triangle> solid;
        for (const Piece& piece : pieces) {
            assembly_.record(fate_by(piece.filling, verdict, holds_water), entity.source.type);
            if (piece.filling == Filling::lava) add_lava(entity, piece);
            if (piece.filling == Filling::water && holds_water) add_water(entity, piece);
            if (verdict.role == Role::solid && piece.filling <= Filling::sky)
                solid.insert(solid.end(), piece.triangles.begin(), piece.triangles.end());
        }
        if (solid.empty()) assembly_.placer().keep(object_of(entity), fate_of(Role::scenery));
        const auto [collider, about] =
            solid.empty() ? std::pair(fixed_collider, Vec3{}) : add_solid(entity, std::move(solid), machines);
        for (Piece& piece : pieces) {
            if (is_ladder(*piece.brush) && collider == fixed_collider) rungs_.push_back(bounds_of_all(piece.triangles));
            piece.move(-about);
            if (piece.filling < Filling::origin) draw(piece, collider);
        }
    }

    // Returns its collider, and the place that its triangles are now measured from.
    std::pair<ColliderId, Vec3> add_solid(const PlacedEntity& entity, std::vector<Triangle> triangles,
                                          QuakeMachines& machines) {
        std::optional<QuakeMover> mover = machines.mover_of(entity);
        const Placer::Object object = object_of(entity);
        Placer::Object keyed = object;
        // A machine moves as Quake says.
        for (const std::string_view key : mover ? std::span(solid_keys) : std::span<const std::string_view>{}) {
            if (key != "tags" && key != "friction" && key != "conveyor") keyed.properties.remove(std::string(key));
        }
        SolidKeys keys = assembly_.placer().read_solid(keyed, entity.pivot.value_or(entity.bounds.center()));
        if (!mover && !keys.motion) mover = machines.wall_of(entity);
        if (mover) keys.motion = {.origin = mover->about};
        const ColliderId collider = assembly_.placer().add_solid(object, keys, std::move(triangles));
        if (mover) machines.add(entity, *mover, collider);
        return {collider, keys.motion ? keys.motion->origin : Vec3{}};
    }

    // A zone cannot wait to be moved, so water that would is left high enough to swim in, and lava low enough to pass.
    void settle_liquid(const PlacedEntity& liquid, const QuakeLinks& links, std::vector<Piece>& pieces) {
        constexpr std::uint32_t starts_open = 1;
        const float travel = liquid.direction().y * (liquid.bounds.size().y - liquid.metres(liquid.number("lip", 0)));
        const bool moves = travel != 0 && !links.that_fire(liquid.name()).empty();
        if (moves)
            assembly_.record({LevelAssembly::left_out, "tide", "as water stays at its highest, and lava at its lowest"},
                             liquid.name());
        for (Piece& piece : pieces) {
            const bool is_at_the_end =
                moves ? (travel > 0) == (piece.filling == Filling::water) : liquid.has_flag(starts_open);
            if (!is_at_the_end) continue;
            if (moves && piece.filling == Filling::water) add_water(liquid, piece);
            piece.move(up(travel));
        }
    }

    void add_water(const PlacedEntity& entity, const Piece& piece) {
        for (const Bounds& box : boxes_filling(piece.triangles))
            volumes_.emplace_back(
                Zone{.type = Zone::Type::water, .bounds = box, .key = {entity.source.text("targetname")}}, true);
    }

    // Its top is lowered, so that a bank that is level with it is safe.
    void add_lava(const PlacedEntity& entity, const Piece& piece) {
        std::vector<Bounds> boxes = boxes_filling(piece.triangles);
        for (Bounds& box : boxes) {
            box.max.y -= std::min(0.1F, box.size().y / 2);
            if (&box == boxes.data()) {
                assembly_.placer().add_zone({.place = entity.source.place, .bounds = box}, Role::hazard);
            } else {
                volumes_.emplace_back(Zone{Zone::Type::hazard, box}, false);
            }
        }
    }

    // A save of version 1 knows zones by their order, so those that it never had come last.
    void add_late_zones(const QuakeLinks& links, QuakeMachines& machines) {
        Scene& scene = assembly_.scene();
        for (const auto& [entity, verdict] : late_) add_entity(*entity, verdict, links, machines);
        for (const Bounds& ladder : ladders_round(rungs_, {.file = map_.file})) {
            volumes_.emplace_back(Zone{Zone::Type::ladder, ladder}, true);
            assembly_.record({"ladder", "ladder", "by Quake 2's flag"}, {});
        }
        for (auto& [zone, is_drawn] : volumes_) {
            const std::size_t place = append_zone(std::move(zone), scene);
            if (is_drawn) scene.appearance.drawn_zones.insert(place);
        }
        // Quake's pushes are unseen.
        for (const auto& [entity, zone] : placings_.zones) {
            if (entity->is({"trigger_push"})) scene.appearance.drawn_zones.insert(zone);
        }
    }

    void draw(const Piece& piece, ColliderId collider) {
        const bool only_top = piece.filling == Filling::water || piece.filling == Filling::lava;
        for (const Triangle& triangle : piece.triangles) {
            const QuakeFace& face = piece.brush->faces[triangle.surface];
            if (!is_seen(face) || (only_top && triangle.normal().y <= 0)) continue;
            const Scenery::Material material = material_for(face, piece.filling);
            const std::array<float, 4> look{(*material.color)[0], (*material.color)[1], (*material.color)[2],
                                            material.opacity};
            assembly_.add_drawn({{triangle.a}, {triangle.b}, {triangle.c}}, material,
                                hash_bytes(std::as_bytes(std::span(look))), collider);
        }
    }

    void add_other(const PlacedEntity& entity, bool is_used) {
        const std::string& type = entity.source.type;
        if (entity.source.properties.contains("origin")) assembly_.cast().indoors.push_back(entity.origin());
        Placer::Object object = object_of(entity);
        // Nothing depends on it, so a malformed angle is no reason to refuse the map.
        const Result<float> yaw = catch_refusal(map_.file, [&entity] { return entity.yaw(); });
        object.yaw = yaw ? *yaw : 0;
        assembly_.placer().keep(object, is_used ? "trigger" : LevelAssembly::left_out);
        if (is_used) return;
        const std::string family = type.substr(0, type.find('_'));
        assembly_.record(
            {LevelAssembly::left_out,
             entity.is_monster() ? "monster" : (family == "light" || family == "trigger" ? family : "entity"),
             entity.is_monster() ? "which a scene can give kinds in [map] kinds" : ""},
            type);
    }

    const QuakeMap& map_;
    const MapSettings& settings_;
    double units_;
    Affine to_world_;
    LevelAssembly assembly_;
    std::vector<PlacedEntity> entities_;
    std::map<const QuakeEntity*, std::vector<Piece>> pieces_;
    QuakePlacings placings_;
    std::vector<std::pair<const PlacedEntity*, Verdict>> late_;
    std::vector<std::pair<Zone, bool>> volumes_;  ///< With whether brushes show it.
    std::vector<Bounds> rungs_;
};

}  // namespace

MapCast add_quake_map(const QuakeMap& map, const FilePath& folder, const MapSettings& settings, Scene& scene) {
    return QuakeBuilder(map, settings, scene).build(folder);
}

}  // namespace lunge::inline io
