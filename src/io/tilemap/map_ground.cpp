#include "io/tilemap/map_ground.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "io/marks.hpp"
#include "io/tilemap/map_solids.hpp"

namespace lunge::inline io {
namespace {

constexpr std::string_view by_layer_name = "by the layer's name";

// Seen from above, "ground" is the floor, and it covers the map.
constexpr double carpet_cover = 0.95;

bool is_marked_solid(const Properties& properties) {
    return solid_mark(properties).value_or(std::pair(false, "")).first;
}

// The boxes round a layer's cells and shapes, or round each side of a shape that is no box.
std::vector<Bounds> boxes_round(const MapLayer& layer) {
    std::vector<Bounds> boxes;
    boxes.reserve(layer.cells.size());
    for (const MapCell& cell : layer.cells) boxes.push_back(bounds_of(cell.frame.outline()));
    for (const MapObject& object : layer.objects) {
        const std::vector<Vec2>& points = object.outline.points;
        if (is_upright_box(object.outline)) {
            boxes.push_back(bounds_of(object.outline));
            continue;
        }
        for (std::size_t at = object.outline.closed ? 0 : 1; at < points.size(); ++at)
            boxes.push_back(bounds_of({{points[at], points[(at + points.size() - 1) % points.size()]}}));
    }
    return boxes;
}

using GridPlace = std::pair<float, float>;  // a column and a row

// The cells of a layer's pictures that have none above them.
std::set<GridPlace> surface_cells(const MapLayer& layer, Vec2 size) {
    std::set<GridPlace> filled;
    const auto fill = [&](const MapCell& cell) {
        const Bounds box = bounds_of(cell.frame.outline());
        filled.emplace(std::floor(box.center().x / size.x), std::floor(box.min.y / size.y + 0.5F));
    };
    std::ranges::for_each(layer.cells, fill);
    for (const MapObject& object : layer.objects) {
        if (object.picture) fill(*object.picture);
    }
    std::set<GridPlace> surface;
    for (const GridPlace& place : filled) {
        if (!filled.contains({place.first, place.second - 1})) surface.insert(surface.end(), place);
    }
    return surface;
}

// Takes out the cells whose upper halves a box reaches.
void erase_reached(std::set<GridPlace>& cells, const Bounds& box, Vec2 size) {
    const float right = box.max.x / size.x - 0.25F;
    const float top = box.min.y / size.y - 0.75F;
    const float bottom = box.max.y / size.y + (box.size().y < size.y / 2 ? 0.25F : -0.1F);
    for (auto at = cells.lower_bound({box.min.x / size.x - 0.75F, top}); at != cells.end() && at->first <= right;) {
        if (at->second < top) {
            at = cells.lower_bound({at->first, top});
        } else {
            at = at->second <= bottom ? cells.erase(at) : cells.upper_bound({at->first, INFINITY});
        }
    }
}

}  // namespace

bool is_under(const Outline& outline, Vec2 feet) {
    const Bounds box = bounds_of(outline);
    return box.min.x <= feet.x && feet.x <= box.max.x && box.max.y >= feet.y;
}

MapGround::MapGround(const TileMap& map, std::optional<Vec2> start) : map_(map), start_(start) {
    std::vector<MapWords> tile_words;
    tile_words.reserve(map.tiles.size());
    for (const MapTile& tile : map.tiles) tile_words.emplace_back(tile.names);
    for (const MapLayer& layer : map.layers) {
        const bool is_picture = layer.type == MapLayer::Type::art || layer.type == MapLayer::Type::image;
        if (is_picture || (layer.cells.empty() && layer.objects.empty())) continue;
        Candidate candidate = measured(layer, tile_words);
        if (!candidate.words.role) candidates_.push_back(candidate);
    }
    set_reserves_aside();
}

// Some layers are named as ground, but yield to one that is more plainly so.
void MapGround::set_reserves_aside() {
    const auto is_extra = [](const Candidate& one) {
        const bool is_draft =
            !one.layer->visible && mentions(one.layer->names, {"old", "backup", "copy", "unused", "draft"});
        return is_draft || (one.words.trimming && !one.words.solid);
    };
    bool has_ground = false;
    bool has_plain_ground = false;
    for (const Candidate& one : candidates_) {
        if (one.is_scenery || one.is_reserve || is_extra(one) || one.cover > carpet_cover) continue;
        const std::string name = words_in(one.layer->names.front());
        has_ground = has_ground || one.words.ground;
        has_plain_ground = has_plain_ground || one.words.solid || one.layer->type == MapLayer::Type::grid ||
                           name == " main " || name == " ground " || name == " terrain " || name == " wall ";
    }
    for (Candidate& one : candidates_) {
        const bool is_facing = one.words.facing && !one.words.solid && one.layer->type != MapLayer::Type::grid;
        if (is_extra(one) ? has_ground || has_plain_ground : is_facing && has_plain_ground) one.is_reserve = true;
    }
}

MapGround::Candidate MapGround::measured(const MapLayer& layer, const std::vector<MapWords>& tile_words) const {
    Candidate candidate{&layer, MapWords::of_layer(layer.names)};
    const MapWords& words = candidate.words;
    const std::optional<std::pair<bool, std::string>> mark = solid_mark(layer.properties);
    // A group that is called the background may hold all that is behind the actors, with the ground.
    const MapWords own({layer.names.front()});
    candidate.is_reserve = words.backdrop && own.ground && !own.backdrop && !words.solid;
    candidate.is_scenery =
        words.passable || (words.backdrop && !candidate.is_reserve) || (mark && !mark->first) || layer.has_parallax();
    const auto parts = static_cast<double>(layer.cells.size() + layer.objects.size());
    const auto count = [&](const MapTile* tile, const MapWords& names, const Properties& properties, double number) {
        candidate.is_marked = candidate.is_marked || is_marked_solid(properties);
        if (tile != nullptr && !tile->shapes.empty()) candidate.shaped += number / parts;
        if (names.solid || names.ground) candidate.named += number / parts;
        if (names.solid) candidate.named_solid += number / parts;
    };
    std::map<std::uint32_t, double> uses;
    for (const MapCell& cell : layer.cells) ++uses[cell.tile];
    for (const auto& [tile, number] : uses)
        count(&map_.tiles[tile], tile_words[tile], map_.tiles[tile].properties, number);
    for (const MapObject& object : layer.objects)
        count(object.picture ? &map_.tiles[object.picture->tile] : nullptr, MapWords(object.names), object.properties,
              1);
    const Vec3 size = map_.extent.empty() ? Vec3{} : map_.extent.size();
    if (size.x * size.y > 0)
        candidate.cover =
            static_cast<double>(layer.cells.size()) * map_.tile_size.x * map_.tile_size.y / size.x / size.y;
    return candidate;
}

const MapGround::Choice* MapGround::of(const MapLayer& layer) const {
    const auto found = chosen_.find(&layer);
    return found != chosen_.end() ? &found->second : nullptr;
}

// Where most tiles have shapes, or are called solid, the rest are ornament. Where few have shapes, those are the slopes
// among full tiles.
void MapGround::take(const Candidate& candidate, std::string_view reason) {
    Choice::Parts parts = Choice::Parts::all;
    if (candidate.layer->type == MapLayer::Type::tiles && !candidate.words.solid && candidate.named_solid > 0.5)
        parts = Choice::Parts::named;
    if (candidate.shaped > 0.5) parts = Choice::Parts::shaped;
    chosen_[candidate.layer] = {candidate.is_marked ? Choice::Parts::none : parts, reason};
}

// The first of these habits that the map shows is taken to be its author's.
void MapGround::choose() {
    const auto take_each = [&](std::string_view reason, auto is_it, std::optional<Choice::Parts> parts = {}) {
        if (!chosen_.empty()) return;
        for (const Candidate& candidate : candidates_) {
            if (candidate.is_reserve || !is_it(candidate)) continue;
            take(candidate, reason);
            if (parts && !candidate.is_marked) chosen_[candidate.layer].parts = *parts;
        }
    };
    const auto is_grid = [](const Candidate& one) {
        return one.layer->type == MapLayer::Type::grid && !one.is_scenery;
    };
    const bool has_grid = std::ranges::any_of(candidates_, is_grid);
    take_each(by_layer_name, [](const Candidate& one) { return one.words.solid; });
    take_each(by_layer_name, [&](const Candidate& one) {
        return one.words.ground && !one.is_scenery && one.cover <= carpet_cover &&
               !(has_grid && one.layer->type == MapLayer::Type::tiles);
    });
    take_each("by its IntGrid values", is_grid);
    if (!chosen_.empty()) take_those_beside();
    take_each(
        "by its tiles' collision shapes", [](const Candidate& one) { return one.shaped > 0 && !one.is_scenery; },
        Choice::Parts::shaped);
    take_each(
        "by name or class",
        [](const Candidate& one) {
            return one.layer->type == MapLayer::Type::tiles && !one.is_scenery &&
                   (one.named_solid > 0 || one.named > 0.5);
        },
        Choice::Parts::named);
    const auto has_tiles = [](const Candidate& one) { return one.layer->type == MapLayer::Type::tiles; };
    const auto has_marks = [](const Candidate& one) { return one.is_marked || solid_mark(one.layer->properties); };
    if (std::ranges::count_if(candidates_, has_tiles) == 1 && std::ranges::none_of(candidates_, has_marks))
        take_each("as it is the only tile layer",
                  [&](const Candidate& one) { return has_tiles(one) && !one.words.passable; });
}

// A layer that is named as ground is solid too, unless it is the picture of what is solid already.
void MapGround::take_those_beside() {
    std::vector<const Candidate*> more;
    for (const Candidate& one : candidates_) {
        const MapLayer& layer = *one.layer;
        const std::string& name = layer.names.front();
        if (chosen_.contains(&layer) || one.is_scenery || one.is_reserve) continue;
        const bool is_plain = layer.type != MapLayer::Type::objects && !one.words.ornament && !one.words.front;
        const bool is_main = is_plain && (mentions({name}, {"main"}) || ends_in(name, " bridge ") ||
                                          (one.words.is_main && is_floor_of_platforms(layer)));
        if (!is_main && (!one.words.ground || one.words.floor)) continue;
        if (one.cover <= 0.5 && !buries_start(layer) && !is_traced(layer)) more.push_back(&one);
    }
    for (const Candidate* one : more) take(*one, by_layer_name);
}

// Whether all that is solid so far is platforms, and this lies below them and below the start.
bool MapGround::is_floor_of_platforms(const MapLayer& layer) const {
    const auto bottom_of = [](const MapLayer& some) {
        float bottom = -INFINITY;
        for (const Bounds& box : boxes_round(some)) bottom = std::max(bottom, box.max.y);
        return bottom;
    };
    const float bottom = bottom_of(layer);
    return (!start_ || is_under_start(layer)) && std::ranges::all_of(chosen_, [&](const auto& entry) {
               return ends_in(entry.first->names.front(), " platform ") && bottom_of(*entry.first) < bottom;
           });
}

bool MapGround::is_traced(const MapLayer& layer) const {
    std::set<GridPlace> surface = surface_cells(layer, map_.tile_size);
    const std::size_t whole = surface.size();
    for (const auto& [solid, choice] : chosen_) {
        for (const Bounds& box : boxes_round(*solid)) erase_reached(surface, box, map_.tile_size);
    }
    return whole > 0 && 4 * (whole - surface.size()) >= whole;
}

bool MapGround::buries_start(const MapLayer& layer) const {
    if (!start_) return false;
    const Vec3 knees{start_->x, start_->y - 0.6F * map_.tile_size.y, 0};
    return std::ranges::any_of(boxes_round(layer), [&](const Bounds& box) { return box.contains(knees); });
}

bool MapGround::is_under_start(const MapLayer& layer) const {
    return start_ && (std::ranges::any_of(
                          layer.cells, [&](const MapCell& cell) { return is_under(cell.frame.outline(), *start_); }) ||
                      std::ranges::any_of(layer.objects,
                                          [&](const MapObject& object) { return is_under(object.outline, *start_); }));
}

std::vector<const MapLayer*> MapGround::candidates() const {
    using Rank = std::tuple<bool, bool, bool, bool, bool, bool, bool, bool, bool, std::size_t>;
    std::vector<std::pair<Rank, const MapLayer*>> ranked;
    for (const Candidate& one : candidates_) {
        const MapLayer& layer = *one.layer;
        const bool has_ground = layer.type != MapLayer::Type::objects || one.named > 0;
        ranked.emplace_back(
            Rank{has_ground, !one.is_scenery, !one.words.ornament || one.words.ground, one.cover <= carpet_cover,
                 is_under_start(layer), !one.is_reserve, !buries_start(layer), !one.words.front,
                 one.words.ground || one.words.is_main, layer.cells.size()},
            &layer);
    }
    std::ranges::stable_sort(ranked, std::greater{}, [](const auto& entry) { return entry.first; });
    std::vector<const MapLayer*> layers;
    layers.reserve(ranked.size());
    for (const auto& entry : ranked) layers.push_back(entry.second);
    return layers;
}

const MapLayer* MapGround::choose_likeliest() {
    for (const MapLayer* layer : candidates()) {
        const Candidate& one = *std::ranges::find(candidates_, layer, &Candidate::layer);
        if (chosen_.contains(layer) || one.is_marked || one.words.passable || solid_mark(layer->properties)) continue;
        const bool has_cells = layer->type != MapLayer::Type::objects;
        const bool is_scenery = one.is_scenery || (one.words.ornament && !one.words.ground) || one.cover > carpet_cover;
        if (is_scenery || (!has_cells && one.named == 0) || (!chosen_.empty() && !is_under_start(*layer))) continue;
        take(one, "as it is the likeliest ground");
        if (!has_cells) chosen_[layer].parts = Choice::Parts::named;
        return layer;
    }
    return nullptr;
}

}  // namespace lunge::inline io
