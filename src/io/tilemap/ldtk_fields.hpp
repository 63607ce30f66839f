#pragma once

#include <set>

#include "io/tilemap/tile_map.hpp"

namespace lunge::inline io {

/// Reads the fields of an LDtk project's entities and levels, as text. Every entity must be known to it first.
class LdtkFields {
public:
    /// The cells that a point counts.
    struct Grid {
        Vec2 corner;
        float size = 0;
    };

    LdtkFields(FilePath folder, float pixels_per_metre) : folder_(std::move(folder)), scale_(pixels_per_metre) {}

    /// Its `name` is that of its field of that name, if it has one.
    void note(const Node& entity, MapObject& object);

    [[nodiscard]] Properties read(const Node& owner, Grid grid);

    /// Gives an entity that a field refers to the name that the field has for it.
    void name_if_target(MapObject& object) const;

private:
    struct Entity {
        std::string name;
        std::string numbered;  ///< Such as "Door#3".
    };

    [[nodiscard]] std::string text_of(const Node& value, bool is_file, Grid grid);
    [[nodiscard]] std::string name_of(const std::string& id) const;

    FilePath folder_;
    float scale_;
    std::map<std::string, Entity> entities_;  ///< By id.
    std::map<std::string, std::size_t> name_counts_;
    std::set<std::string> targets_;
};

}  // namespace lunge::inline io
