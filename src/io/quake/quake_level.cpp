#include "io/quake/quake_level.hpp"

#include "io/quake/quake_brush.hpp"
#include "io/quake/quake_machines.hpp"
#include "io/quake/quake_roles.hpp"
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

Bounds bounds_of_all(std::span<const Triangle> triangles) {
    Bounds bounds;
    for (const Triangle& triangle : triangles) bounds.include(triangle.bounds());
    return bounds;
}

class QuakeBuilder {
public:
    QuakeBuilder(const QuakeMap& map, const MapSettings& settings, Scene& scene)
        : map_(map),
          settings_(settings),
          units_(settings.units_per_metre.value_or(usual_units_per_metre)),
          to_world_(Affine::of_units(units_, settings.z_is_up.value_or(true))),
          assembly_(scene, map.file, units_, settings.z_is_up.value_or(true)) {}

    MapCast build() {
        for (const QuakeEntity& entity : map_.entities) shape_brushes(entities_.emplace_back(entity, to_world_));
        if (assembly_.scene().appearance.scenery.triangles_in_file == 0)
            refuse_at({.file = map_.file}, "it has no brushes, so nothing to stand on");
        const QuakeRoles roles(entities_, settings_);
        QuakeMachines machines(entities_, assembly_);
        std::vector<const PlacedEntity*> others;
        for (const PlacedEntity& entity : entities_) {
            const std::string& type = entity.source.type;
            assembly_.record({LevelAssembly::left_out, "patch", "as Quake 3's curves are not read"}, type,
                             entity.source.patches);
            if (const std::optional<std::string> absence = roles.absence_of(entity)) {
                assembly_.record({LevelAssembly::dropped, "entity", *absence}, type);
            } else if (const std::optional<Verdict> verdict = roles.of(entity)) {
                add_entity(entity, *verdict, machines);
                if (type == "func_button") others.push_back(&entity);
            } else if (type != "worldspawn" && type != "func_group") {
                others.push_back(&entity);
            }
        }
        add_others(others, machines);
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
            if (piece.filling != Filling::origin) entity.bounds.include(bounds_of_all(piece.triangles));
            pieces_[&entity.source].push_back(std::move(piece));
        }
    }

    void add_entity(const PlacedEntity& entity, const Verdict& verdict, QuakeMachines& machines) {
        constexpr float origin_height = 24;  // over the feet
        const bool is_shape = verdict.role == Role::solid || verdict.role == Role::scenery;
        if (is_shape && !entity.source.brushes.empty()) return add_brushes(entity, verdict, machines);
        const bool is_marker = !is_shape && verdict.role != Role::drop;
        assembly_.record({fate_of(is_marker ? verdict.role : Role::drop), "entity", verdict.reason},
                         entity.source.type);
        if (!is_marker) return;
        const bool is_point = entity.bounds.empty();
        const Vec3 feet = is_point ? entity.origin() - up(entity.metres(origin_height))
                                   : flat(entity.bounds.center()) + up(entity.bounds.min.y);
        const Bounds box =
            is_point ? Bounds{entity.origin(), entity.origin()}.grown(entity.metres(origin_height)) : entity.bounds;
        const Placer::Object object = object_of(entity, box, feet);
        if (is_zone(verdict.role)) {
            assembly_.placer().add_zone(object, verdict.role);
        } else {
            assembly_.placer().add_marker(object, verdict);
        }
    }

    // With the keys that Quake's own rules have not taken.
    static Placer::Object object_of(const PlacedEntity& entity, const Bounds& box, Vec3 feet) {
        Placer::Object object{.feet = feet,
                              .yaw = entity.yaw(),
                              .place = entity.source.place,
                              .name = entity.source.text("targetname"),
                              .type = entity.source.type,
                              .bounds = box};
        object.properties = entity.source.properties.unused();
        return object;
    }

    [[nodiscard]] static LevelAssembly::Fate fate_by(Filling filling, const Verdict& verdict) {
        if (filling == Filling::origin) return {LevelAssembly::dropped, "brush", "as each only marks an origin"};
        if (filling == Filling::tool)
            return {LevelAssembly::dropped, "brush", "as hints and the like are for Quake's tools"};
        if (filling == Filling::lava) return {"hazard", "brush", "as lava"};
        if (filling > Filling::sky) return {"scenery", "brush", "as water and mist neither block nor hurt"};
        if (verdict.role != Role::solid || filling == Filling::solid)
            return {fate_of(verdict.role), "brush", verdict.reason};
        return {"solid", "brush", filling == Filling::sky ? "of sky, unseen" : "of clip, unseen"};
    }

    void add_brushes(const PlacedEntity& entity, const Verdict& verdict, QuakeMachines& machines) {
        const std::vector<Piece>& pieces = pieces_[&entity.source];
        std::vector<Triangle> solid;
        std::optional<Vec3> pivot;
        for (const Piece& piece : pieces) {
            assembly_.record(fate_by(piece.filling, verdict), entity.source.type);
            if (piece.filling == Filling::origin) pivot = bounds_of_all(piece.triangles).center();
            if (piece.filling == Filling::lava) add_lava(entity, bounds_of_all(piece.triangles));
            if (verdict.role == Role::solid && piece.filling <= Filling::sky)
                solid.insert(solid.end(), piece.triangles.begin(), piece.triangles.end());
        }
        std::optional<QuakeMachines::Movement> movement;
        if (!solid.empty()) movement = machines.movement_of(entity, pivot);
        const Placer::Object object = object_of(entity, entity.bounds, entity.bounds.center());
        SolidKeys keys = assembly_.placer().read_solid(object, pivot.value_or(entity.bounds.center()));
        const bool is_machine = movement && movement->motion.moves();
        if (is_machine) keys.motion = movement->motion;
        // A machine's brushes are already about its origin.
        const Vec3 origin = keys.motion ? keys.motion->origin : Vec3{};
        for (Triangle& triangle : is_machine ? std::span(solid) : std::span<Triangle>{})
            triangle = {triangle.a + origin, triangle.b + origin, triangle.c + origin};
        const ColliderId collider = assembly_.placer().add_solid(object, keys, std::move(solid));
        if (is_machine && movement->is_door) machines.add_door(entity, collider);
        if (is_machine && movement->noun != "door")
            assembly_.record({"platform", movement->noun, movement->reason}, {});
        for (const Piece& piece : pieces) {
            if (piece.filling < Filling::origin) draw(piece, collider);
        }
    }

    // Its top is lowered, so that a bank that is level with it is safe.
    void add_lava(const PlacedEntity& entity, Bounds box) {
        box.max.y -= std::min(0.1F, box.size().y / 2);
        assembly_.placer().add_zone({.place = entity.source.place, .bounds = box}, Role::hazard);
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

    void add_others(std::span<const PlacedEntity* const> others, QuakeMachines& machines) {
        std::vector<const PlacedEntity*> idle;
        for (const PlacedEntity* entity : others) {
            if (const std::optional<LevelAssembly::Fate> fate = machines.add_switch(*entity)) {
                assembly_.record(*fate, {});
            } else if (entity->source.type != "func_button") {
                idle.push_back(entity);
            }
        }
        machines.finish();
        for (const PlacedEntity* entity : idle) {
            const std::string& type = entity->source.type;
            if (entity->source.properties.contains("origin")) assembly_.cast().indoors.push_back(entity->origin());
            if (machines.uses(*entity)) continue;
            const bool is_monster = type.starts_with("monster");
            const std::string family = type.substr(0, type.find('_'));
            assembly_.record({LevelAssembly::left_out,
                              is_monster ? "monster" : (family == "light" || family == "trigger" ? family : "entity"),
                              is_monster ? "which a scene can give kinds in [map] kinds" : ""},
                             type);
        }
    }

    const QuakeMap& map_;
    const MapSettings& settings_;
    double units_;
    Affine to_world_;
    LevelAssembly assembly_;
    std::vector<PlacedEntity> entities_;
    std::map<const QuakeEntity*, std::vector<Piece>> pieces_;
};

}  // namespace

MapCast add_quake_map(const QuakeMap& map, const MapSettings& settings, Scene& scene) {
    return QuakeBuilder(map, settings, scene).build();
}

}  // namespace lunge::inline io
