#pragma once

#include "io/quake/quake_machines.hpp"
#include "io/text/file_path.hpp"
#include "lunge/collide/triangle_mesh.hpp"

// What a player carries through a Quake map, and the ways out of one.

namespace lunge::inline io {

/// The item for a class of key, such as "gold_key"; or none.
std::optional<Symbol> key_item(const std::string& type);
/// Those of Quake's four runes for which these flags are set.
std::vector<Keyed<int>> rune_items(std::uint32_t flags);
/// The keys or runes that an entity is, or that a monster leaves.
std::vector<Keyed<int>> items_from(const PlacedEntity& entity);
/// The keys that a door of the first Quake wants.
std::vector<Keyed<int>> keys_wanted_by(const QuakeMachine& door);

/// Such as "the gold key".
std::string items_in_words(std::span<const Keyed<int>> items);

/// The `next` of an exit, if its map lies in the folder.
Symbol next_map_of(const PlacedEntity& exit, const FilePath& folder, Scene& scene);

/// Finds where items come to rest. Quake drops them to the floor, and what they lie on carries them.
class ItemShelf {
public:
    ItemShelf(const Level& level, const QuakeMachines& machines);

    [[nodiscard]] Bounds box_of(const PlacedEntity& item) const;

private:
    TriangleMesh solids_;        ///< The `surface` of each triangle is a place in `carries_`.
    std::vector<Vec3> carries_;  ///< How far each solid takes an item, when it is fired.
};

}  // namespace lunge::inline io
