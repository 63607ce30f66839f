#pragma once

#include <set>

#include "figures/item_models.hpp"
#include "view/ladder_art.hpp"

namespace lunge::app {

/// Shows each zone but water as what it does.
class ZoneArt {
public:
    /// What a level's own art stands in for.
    struct Drawn {
        std::size_t first = 0;                         ///< Of so many zones, the hazards and ladders that stand still.
        const std::set<std::size_t>* zones = nullptr;  ///< As `Appearance::drawn_zones`.
    };

    ZoneArt() = default;
    explicit ZoneArt(const World& world);

    /// At a time on the world's clock. `player` may be null.
    void paint(Picture& picture, const World& world, const ItemModels& items, const Actor* player, double time,
               Drawn drawn) const;

private:
    void paint_fixture(Picture& picture, const World& world, std::size_t index, const Joint& middle, bool in_art) const;

    std::map<std::size_t, LadderStand> ladders_;
};

/// The pickups that were made in play.
void paint_loose_pickups(Picture& picture, const World& world, const ItemModels& items, float blend);

}  // namespace lunge::app
