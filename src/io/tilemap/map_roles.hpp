#pragma once

#include "io/map_settings.hpp"
#include "io/tilemap/tile_map.hpp"

namespace lunge::inline io {

/// Says what each part of a map is for. Files have no standard way to mark that, so it goes by the habits that people
/// have, unless the scene says. It refuses a name in the settings that nothing in the map has.
class MapRoles {
public:
    MapRoles(const TileMap& map, const MapSettings& settings);

    [[nodiscard]] Verdict of_tile(const MapLayer& layer, const MapTile& tile) const;
    [[nodiscard]] Verdict of_object(const MapLayer& layer, const MapObject& object) const;

private:
    /// Which of a layer's parts are solid, when nothing else says.
    struct Ground {
        enum class Parts { none, all, shaped };
        Parts parts = Parts::none;
        std::string_view reason{};
    };

    void check_names() const;
    void choose_ground();
    [[nodiscard]] bool has_marked_solids(const MapLayer& layer) const;
    [[nodiscard]] double share_with_shapes(const MapLayer& layer) const;
    [[nodiscard]] std::optional<Verdict> chosen(const std::vector<std::string>& names) const;
    [[nodiscard]] Verdict judge(const MapLayer& layer, const std::vector<std::string>& names,
                                const Properties& properties, bool has_shapes) const;

    const TileMap& map_;
    const MapSettings& settings_;
    std::map<const MapLayer*, Ground> ground_;
};

}  // namespace lunge::inline io
