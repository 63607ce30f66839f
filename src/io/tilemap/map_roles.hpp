#pragma once

#include "io/tilemap/map_ground.hpp"
#include "io/tilemap/map_start.hpp"
#include "lunge/io/scene.hpp"

namespace lunge::inline io {

/// Says what each part of a map is for. Files have no standard way to mark that, so it goes by the habits that people
/// have, unless the scene says. It refuses a name in the settings that nothing in the map has.
class MapRoles {
public:
    /// The scene is given warnings.
    MapRoles(const TileMap& map, const MapSettings& settings, Scene& scene);

    [[nodiscard]] Verdict of_tile(const MapLayer& layer, const MapTile& tile) const;
    [[nodiscard]] Verdict of_object(const MapLayer& layer, const MapObject& object) const;

    /// What to tell the author, if the ground is a doubtful guess, or if the player would have none.
    [[nodiscard]] std::optional<std::string> doubt() const;

private:
    /// The part that places the player: an object, or else a tile.
    struct Start {
        const MapLayer* layer = nullptr;
        const MapObject* object = nullptr;
        const MapTile* tile = nullptr;
        Vec2 feet{};
        StartClaim claim = StartClaim::none;
    };

    void check_names() const;
    [[nodiscard]] std::optional<Start> best_start_object() const;
    [[nodiscard]] std::optional<Start> start_tile(const MapLayer& layer) const;
    [[nodiscard]] StartClaim claim_of(const MapLayer& layer, const MapObject& object) const;
    [[nodiscard]] bool has_footing() const;
    [[nodiscard]] std::optional<Verdict> chosen(const std::vector<std::string>& names) const;
    [[nodiscard]] std::optional<Verdict> by_own_name(const MapLayer& layer, const MapObject& object) const;
    [[nodiscard]] std::optional<Verdict> by_what_it_says(const MapLayer& layer, const MapObject& object,
                                                         const Properties& properties) const;
    [[nodiscard]] Verdict by_names_and_keys(const MapLayer& layer, const MapObject& object,
                                            const Properties& properties) const;
    [[nodiscard]] Verdict by_its_keys(const MapObject& object, const Properties& properties) const;
    [[nodiscard]] Verdict judge(const MapLayer& layer, const std::vector<std::string>& names,
                                const Properties& properties, bool has_shapes) const;
    [[nodiscard]] Verdict judge_solid(const MapLayer& layer, const MapWords& words, const Properties& properties,
                                      bool has_shapes) const;

    const TileMap& map_;
    const MapSettings& settings_;
    Scene& scene_;
    std::set<std::string> teleport_targets_;
    std::map<const MapLayer*, MapWords> layer_words_;
    std::optional<Start> start_;
    std::optional<MapGround> ground_;
    const MapLayer* guess_ = nullptr;  ///< Taken as the ground for want of any other.
};

}  // namespace lunge::inline io
