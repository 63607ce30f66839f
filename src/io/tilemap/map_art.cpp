#include "io/tilemap/map_art.hpp"

#include <algorithm>
#include <numeric>

#include "core/file.hpp"
#include "io/tilemap/map_words.hpp"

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
    overlaps_ = layer.type != MapLayer::Type::tiles;
    orders_.clear();
    pictured_cells_.reset();
    art_.layers.emplace_back(layer.look).in_front = in_front;
}

std::optional<std::uint32_t> ArtBuilder::image_of(std::uint32_t tile) {
    const auto [known, is_new_tile] = by_tile_.emplace(tile, std::nullopt);
    const std::optional<FilePath>& path = map_.tiles[tile].image;
    if (!is_new_tile || !path) return known->second;
    const std::optional<Color>& key = map_.tiles[tile].color_key;
    const auto [image, is_new_path] = by_path_.emplace(std::pair(path->plain().lexically_normal(), key), std::nullopt);
    if (is_new_path && path->is_file()) {
        image->second = static_cast<std::uint32_t>(art_.images.size());
        art_.images.push_back(*path);
        if (key) art_.color_keys.emplace_back(*image->second, *key);
    }
    return known->second = image->second;
}

std::optional<std::uint32_t> ArtBuilder::animation_of(std::uint32_t tile) {
    if (map_.tiles[tile].frames.empty()) return std::nullopt;
    const auto [known, is_new] = animations_.emplace(tile, static_cast<std::uint32_t>(art_.animations.size()));
    if (!is_new) return known->second;
    std::vector<Art::Frame>& frames = art_.animations.emplace_back();
    for (const MapTile::Frame& frame : map_.tiles[tile].frames) {
        const std::uint32_t shown = image_of(frame.tile) ? frame.tile : tile;
        frames.push_back({image_of(shown).value_or(0), map_.tiles[shown].source, frame.seconds});
    }
    return known->second;
}

std::optional<std::uint32_t> ArtBuilder::shown_image(const MapLayer& layer, const MapCell& cell) {
    return layer.visible && layer.opacity > 0 && cell.opacity > 0 ? image_of(cell.tile) : std::nullopt;
}

bool ArtBuilder::add(const MapCell& cell, const PictureTie& tie) {
    const std::optional<std::uint32_t> image = shown_image(*layer_, cell);
    if (!image) return false;
    // A map whose only pictures are its pickups has nothing to stand in for its solids.
    has_tiles_ = has_tiles_ || (layer_->type != MapLayer::Type::image && !tie.pickup);
    const Vec2 span = cell.frame.across + cell.frame.down;
    overlaps_ = overlaps_ || std::abs(span.x) > map_.tile_size.x || std::abs(span.y) > map_.tile_size.y;
    orders_.push_back(cell.order);
    Art::Sprite sprite{in_metres(cell.frame.corner) - tie.origin,
                       in_metres(cell.frame.across),
                       in_metres(cell.frame.down),
                       map_.tiles[cell.tile].source,
                       cell.opacity * layer_->opacity,
                       *image,
                       tie.collider};
    if (tie.pickup) sprite.zone = static_cast<std::uint32_t>(*tie.pickup);
    sprite.animation = animation_of(cell.tile);
    art_.layers.back().sprites.push_back(sprite);
    return true;
}

// Where the order cannot be seen, sprites that are animated alike are put together, so that one call draws them.
void ArtBuilder::end_layer() {
    std::vector<Art::Sprite>& sprites = art_.layers.back().sprites;
    std::vector<std::size_t> places(sprites.size());
    std::iota(places.begin(), places.end(), 0);
    std::ranges::stable_sort(places, [&](std::size_t a, std::size_t b) {
        return overlaps_ ? orders_[a] < orders_[b] : sprites[a].animation < sprites[b].animation;
    });
    std::vector<Art::Sprite> sorted;
    sorted.reserve(sprites.size());
    for (const std::size_t place : places) sorted.push_back(sprites[place]);
    sprites = std::move(sorted);
}

bool ArtBuilder::shows_value(const MapCell& cell) {
    const auto middle_of = [](const MapCell& one) {
        const Vec2 middle = one.frame.at({0.5F, 0.5F});
        return std::pair(middle.x, middle.y);
    };
    if (!pictured_cells_) {
        pictured_cells_.emplace();
        for (const MapLayer& layer : map_.layers) {
            if (layer.names != layer_->names && MapWords(layer.names).role != Role::water) continue;
            for (const MapCell& tile : layer.cells) {
                if (shown_image(layer, tile)) pictured_cells_->insert(middle_of(tile));
            }
        }
    }
    return pictured_cells_->contains(middle_of(cell));
}

std::vector<std::filesystem::path> ArtBuilder::image_files() const {
    std::vector<std::filesystem::path> files;
    for (const auto& [path, image] : by_path_) files.push_back(path.first);
    return files;
}

std::optional<Error> ArtBuilder::finish() {
    std::erase_if(art_.layers, [](const Art::Layer& layer) { return layer.sprites.empty(); });
    const std::size_t missing = by_path_.size() - art_.images.size();
    art_.complete = has_tiles_ && missing == 0;
    if (missing == 0) return std::nullopt;
    const std::string first =
        path_text(std::ranges::find_if(by_path_, [](const auto& entry) { return !entry.second; })->first.first);
    const std::string which =
        missing == 1 ? "the image " + first + " was" : std::to_string(missing) + " images, such as " + first + ", were";
    return Error{.cause = which + " not found, so plain shapes are drawn", .file = map_.file};
}

}  // namespace lunge::inline io
