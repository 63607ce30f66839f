#include "io/tilemap/map_level.hpp"

#include <algorithm>

#include "io/tilemap/map_parts.hpp"
#include "io/tilemap/map_roles.hpp"
#include "lunge/core/number_text.hpp"
#include "lunge/core/text.hpp"

namespace lunge::inline io {
namespace {

class MapBuilder {
public:
    MapBuilder(const TileMap& map, const MapSettings& settings, Scene& scene)
        : map_(map),
          roles_(map, settings, scene),
          scale_(settings.pixels_per_metre.value_or(map.tile_size.x)),
          scene_(scene),
          art_(map, scale_, scene.appearance.art),
          parts_(map, art_, scene, cast_) {}

    MapCast build() {
        scene_.warnings.insert(scene_.warnings.end(), map_.warnings.begin(), map_.warnings.end());
        scene_.notes.push_back("scale      " + number_text(scale_) +
                               " pixels a metre, from the map's top left, with y up");
        cast_.file = map_.file;
        scene_.files.insert(scene_.files.end(), map_.files.begin(), map_.files.end());
        // A background would hide the actors, even if it is above the layer of the start.
        const auto last_behind = std::find_if(map_.layers.rbegin(), map_.layers.rend(),
                                              [](const MapLayer& layer) { return MapWords(layer.names).behind; });
        for (auto layer = map_.layers.begin(); layer != map_.layers.end(); ++layer)
            add_layer(*layer, cast_.start && layer >= last_behind.base());
        parts_.finish();
        scene_.appearance.art.zones = scene_.setup.level.zones.size();
        if (std::optional<Error> warning = art_.finish()) scene_.warnings.push_back(*std::move(warning));
        std::ranges::copy(art_.image_files(), std::back_inserter(scene_.files));
        if (const std::optional<std::string> doubt = roles_.doubt()) {
            scene_.warnings.push_back({.cause = *doubt, .file = map_.file});
            cast_.floor_advice = *doubt;
        }
        return std::move(cast_);
    }

private:
    // How many parts of a layer have each role, noun, name and reason.
    using Tally = std::map<std::tuple<Role, std::string, std::string, std::string>, std::size_t>;

    void add_layer(const MapLayer& layer, bool in_front) {
        const bool is_grid = layer.type == MapLayer::Type::grid;
        Tally tally;
        const auto count = [&](const Verdict& verdict, const char* noun, const std::vector<std::string>& names,
                               std::size_t number) {
            const bool names_it =
                !names.empty() && (verdict.role == Role::scenery || verdict.role >= Role::start || is_grid);
            tally[{verdict.role, noun, names_it ? names.front() : "", verdict.reason}] += number;
        };
        art_.begin_layer(layer, in_front);
        parts_.keep_properties(layer);
        std::map<std::uint32_t, std::pair<MapParts::Sort, std::size_t>> sorts;
        for (const MapCell& cell : layer.cells) {
            const auto [known, is_new] = sorts.try_emplace(cell.tile);
            auto& [sort, number] = known->second;
            const MapTile& tile = map_.tiles[cell.tile];
            if (is_new) sort = parts_.sort_of(layer, tile, roles_.of_tile(layer, tile));
            ++number;
            parts_.add_cell(layer, cell, sort);
        }
        for (const auto& [tile, entry] : sorts) {
            if (is_grid || entry.first.verdict.role != Role::scenery)
                count(entry.first.verdict, is_grid ? "cell" : "tile", map_.tiles[tile].names, entry.second);
        }
        for (const MapObject& object : layer.objects) {
            const Verdict verdict = roles_.of_object(layer, object);
            if (verdict.role != Role::scenery || !object.picture) count(verdict, "object", object.names, 1);
            parts_.add_object(layer, object, verdict);
        }
        art_.end_layer();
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
    ArtBuilder art_;
    MapCast cast_;
    MapParts parts_;
};

}  // namespace

MapCast add_map(const TileMap& map, const MapSettings& settings, Scene& scene) {
    return MapBuilder(map, settings, scene).build();
}

}  // namespace lunge::inline io
