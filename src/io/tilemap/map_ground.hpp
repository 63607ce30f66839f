#pragma once

#include "io/tilemap/map_words.hpp"
#include "io/tilemap/tile_map.hpp"

namespace lunge::inline io {

/// Guesses which layers of a map are its ground, by the habits that people have.
class MapGround {
public:
    /// Which of a layer's parts are solid, when nothing else says.
    struct Choice {
        enum class Parts { none, all, shaped, named };
        Parts parts = Parts::none;
        std::string_view reason{};
    };

    /// `start` is where the player's feet are, in pixels.
    MapGround(const TileMap& map, std::optional<Vec2> start);

    /// Goes by names, IntGrids and collision shapes.
    void choose();

    /// For when that leaves the player nothing to stand on. Returns the layer that it adds, if any.
    const MapLayer* choose_likeliest();

    /// May be null.
    [[nodiscard]] const Choice* of(const MapLayer& layer) const;

    /// Those that could be solid, the likeliest first.
    [[nodiscard]] std::vector<const MapLayer*> candidates() const;

private:
    struct Candidate {
        const MapLayer* layer;
        MapWords words;
        bool is_scenery = false;
        bool is_reserve = false;  ///< It is ground only if the player has no other.
        bool is_marked = false;   ///< Properties say which of its parts are solid.
        double shaped = 0;        ///< The share of its parts that have collision shapes.
        double named = 0;         ///< The share that are named as solid or as ground.
        double named_solid = 0;
        double cover = 0;  ///< The share of the map that its tiles fill.
    };

    [[nodiscard]] Candidate measured(const MapLayer& layer, const std::vector<MapWords>& tile_words) const;
    void take(const Candidate& candidate, std::string_view reason);
    void set_reserves_aside();
    void take_those_beside();
    [[nodiscard]] bool is_floor_of_platforms(const MapLayer& layer) const;
    [[nodiscard]] bool is_traced(const MapLayer& layer) const;
    [[nodiscard]] bool buries_start(const MapLayer& layer) const;
    [[nodiscard]] bool is_under_start(const MapLayer& layer) const;

    const TileMap& map_;
    std::optional<Vec2> start_;
    std::vector<Candidate> candidates_;
    std::map<const MapLayer*, Choice> chosen_;
};

/// Whether feet at this point, in pixels, would come down on an outline.
bool is_under(const Outline& outline, Vec2 feet);

}  // namespace lunge::inline io
