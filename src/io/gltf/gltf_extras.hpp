#pragma once

#include "io/data_node.hpp"
#include "io/properties.hpp"

namespace lunge::inline io {

/// Reads the "extras" of a file's parts, which are Blender's custom properties.
class GltfExtras {
public:
    /// A key within an object, or a place from 1 within a list of lists or of objects, follows a dot. Any other list
    /// is its items between commas.
    Properties of(const Node& owner);

    /// Counts properties against the file's limit. Those of a mesh count again for each node that shows it.
    void count(const Node& place, std::size_t properties);

private:
    void add(const Node& value, const std::string& name, Properties& properties);

    std::size_t count_ = 0;
};

}  // namespace lunge::inline io
