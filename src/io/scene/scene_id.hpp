#pragma once

#include <filesystem>

#include "io/map_cast.hpp"
#include "io/text/document.hpp"
#include "io/text/file_path.hpp"
#include "lunge/sim/identity.hpp"

namespace lunge::inline io {

/// Works out what a scene is known by, from its place and cast as the files write them. Saves hold all of it, so the
/// way that it is made can never change.
class SceneId {
public:
    void add_layout(const Table& layout);
    void add_level_file(const std::filesystem::path& path, std::uint64_t fingerprint);
    void add_solid(std::uint64_t fingerprint);
    void add_cast(const Table& root);

    /// Of the scene in this file.
    [[nodiscard]] SceneSource source(const FilePath& path) const;

private:
    void add(const Table& table, std::initializer_list<std::string_view> keys);

    std::uint64_t hash_ = 0;
    SceneSource source_;
};

/// Of a table that may have a `name`. Its detail is of all else that the table says, but for its look.
StableKey key_of(const Table& table);
/// The same for a table that may be the properties of an editor's object.
StableKey key_of(const Table& table, const MapCast::Member* object);

}  // namespace lunge::inline io
