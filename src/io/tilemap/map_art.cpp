#include "io/tilemap/map_art.hpp"

#include <algorithm>

#include "core/file.hpp"

namespace lunge::inline io {

ArtBuilder::ArtBuilder(const TileMap& map, float pixels_per_metre, Art& art)
    : map_(map), scale_(pixels_per_metre), art_(art) {
    art.parallax_origin = in_metres(map.parallax_origin);
    art.background = map.background;
    if (map.extent.empty()) return;
    for (const Vec3 corner : {map.extent.min, map.extent.max}) {
        const Vec2 point = in_metres({corner.x, corner.y});
        art.extent.include(Vec3{point.x, point.y, 0});
    }
}

void ArtBuilder::begin_layer(const MapLayer& layer, bool in_front) {
    layer_ = &layer;
    art_.layers.emplace_back(layer.look).in_front = in_front;
}

std::optional<std::uint32_t> ArtBuilder::image_of(std::uint32_t tile) {
    const auto [known, is_new_tile] = by_tile_.emplace(tile, std::nullopt);
    const std::optional<FilePath>& path = map_.tiles[tile].image;
    if (!is_new_tile || !path) return known->second;
    const auto [image, is_new_path] = by_path_.emplace(path->plain().lexically_normal(), std::nullopt);
    if (is_new_path && path->is_file()) {
        image->second = static_cast<std::uint32_t>(art_.images.size());
        art_.images.push_back(*path);
    }
    return known->second = image->second;
}

void ArtBuilder::add(const MapCell& cell, ColliderId collider) {
    const std::optional<std::uint32_t> image = layer_->visible && cell.opacity > 0 ? image_of(cell.tile) : std::nullopt;
    if (!image) return;
    has_tiles_ = has_tiles_ || layer_->type != MapLayer::Type::image;
    art_.layers.back().sprites.push_back({in_metres(cell.frame.corner), in_metres(cell.frame.across),
                                          in_metres(cell.frame.down), map_.tiles[cell.tile].source,
                                          cell.opacity * layer_->opacity, *image, collider});
}

std::vector<std::filesystem::path> ArtBuilder::image_files() const {
    std::vector<std::filesystem::path> files;
    for (const auto& [path, image] : by_path_) files.push_back(path);
    return files;
}

std::optional<Error> ArtBuilder::finish() {
    std::erase_if(art_.layers, [](const Art::Layer& layer) { return layer.sprites.empty(); });
    const std::size_t missing = by_path_.size() - art_.images.size();
    art_.complete = has_tiles_ && missing == 0;
    if (missing == 0) return std::nullopt;
    const std::string first =
        path_text(std::ranges::find_if(by_path_, [](const auto& entry) { return !entry.second; })->first);
    const std::string which =
        missing == 1 ? "the image " + first + " was" : std::to_string(missing) + " images, such as " + first + ", were";
    return Error{.cause = which + " not found, so plain shapes are drawn", .file = map_.file};
}

}  // namespace lunge::inline io
