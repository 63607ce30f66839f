#pragma once

#include <set>

#include "io/tilemap/tile_map.hpp"

namespace lunge::inline io {

/// Reads the custom properties of a Tiled map, and of the files that it uses, as text.
class TiledProperties {
public:
    explicit TiledProperties(const Node& map);

    /// Lays those of an owner over any that are there.
    void add(const Node& owner, Properties& properties);

    /// For the form of JSON before Tiled 1.2, in which values and their types are two objects.
    void add_old(const Node& values, const std::optional<Node>& types, Properties& properties);

    /// Gives each object that a property refers to the name that the property has for it.
    void name_targets(TileMap& map) const;

private:
    using Values = std::vector<std::pair<std::string, std::string>>;

    void note_names(const Node& group);
    void flatten(const std::string& name, const Node& property, Values& values);
    void flatten_value(const std::string& name, const std::string& type, const Node& value, Values& values);
    [[nodiscard]] std::optional<std::string> plain_text(const std::string& type, const Node& value);
    [[nodiscard]] std::string name_of(const std::string& id) const;

    FilePath folder_;
    std::map<std::string, std::string> names_;  ///< By id.
    std::map<std::string, std::size_t> name_counts_;
    std::set<std::string> targets_;
};

}  // namespace lunge::inline io
