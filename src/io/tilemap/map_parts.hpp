#pragma once

#include "io/editor/placer.hpp"
#include "io/tilemap/map_art.hpp"

namespace lunge::inline io {

/// Makes the solids, zones and markers of a game from the cells and objects of a map, and draws each.
class MapParts {
public:
    /// All the cells of a layer that hold one tile.
    struct Sort {
        Verdict verdict;
        Placer::Object tile;  ///< With no place in the world.
        SolidKeys keys{};
    };

    MapParts(const TileMap& map, ArtBuilder& art, Scene& scene, MapCast& cast)
        : map_(map), art_(art), scene_(scene), level_(scene.setup.level), cast_(cast), placer_(scene, cast) {}

    [[nodiscard]] Sort sort_of(const MapLayer& layer, const MapTile& tile, Verdict verdict);
    void add_cell(const MapLayer& layer, const MapCell& cell, const Sort& sort);
    void add_object(const MapLayer& layer, const MapObject& object, const Verdict& verdict);
    void keep_properties(const MapLayer& layer);

    /// Adds the boxes that have been waiting to be joined.
    void finish();

private:
    /// What a picture is tied to.
    struct Made {
        ColliderId collider = fixed_collider;
        std::optional<std::size_t> zone{};
    };
    /// Boxes that may be joined, since their keys are the very same.
    struct Patch {
        Properties keys;
        std::vector<Bounds> boxes;
        std::vector<Bounds> pictured;
    };
    using PatchKey = std::tuple<Role, SurfaceId, std::map<std::string, std::string>>;

    [[nodiscard]] Outline in_metres(Outline outline, const Error& place) const;
    [[nodiscard]] std::vector<Outline> outlines_of(const MapCell& cell, Role role, const Error& place) const;
    Patch& patch_for(Role role, SurfaceId surface, const Properties& keys);
    ColliderId add_triangles(const Placer::Object& object, const SolidKeys& keys, std::vector<Triangle> triangles,
                             bool in_art);
    Made add_solid(const Placer::Object& object, const std::vector<Outline>& outlines, Role role, const SolidKeys& keys,
                   bool has_picture);
    Made add_zone(Placer::Object object, Role role);
    Made add_other(Placer::Object object, const Verdict& verdict);
    void add_picture(const MapCell& picture, Role role, const Made& made);
    void add_patch(Role role, SurfaceId surface, Patch& patch);

    const TileMap& map_;
    ArtBuilder& art_;
    Scene& scene_;
    Level& level_;
    MapCast& cast_;
    Placer placer_;
    std::map<PatchKey, Patch> patches_;
};

}  // namespace lunge::inline io
