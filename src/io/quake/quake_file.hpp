#pragma once

#include <array>
#include <filesystem>
#include <vector>

#include "collide/precise.hpp"
#include "io/properties.hpp"
#include "io/text/file_path.hpp"
#include "io/text/refusal.hpp"

// What a Quake .map file holds, in its own units and with Z up.

namespace lunge::inline io {

struct QuakeFace {
    std::array<Precise, 3> points{};  ///< Of its plane, clockwise as seen from outside.
    std::string texture{};            ///< In small letters.
    std::uint32_t contents = 0;       ///< Quake 2's flags.
    std::uint32_t surface = 0;
};

struct QuakeBrush {
    std::vector<QuakeFace> faces{};
    int line = 0;
};

struct QuakeEntity {
    /// It is empty if the entity has no such key.
    [[nodiscard]] std::string text(const char* key) const { return properties.text(key); }

    std::string type{};  ///< Its class name, in small letters.
    Properties properties{};
    std::vector<QuakeBrush> brushes{};
    std::size_t patches = 0;  ///< Quake 3's curves, which are not read.
    Error place{};
};

struct QuakeMap {
    std::string file{};
    std::uint64_t fingerprint = 0;
    std::vector<QuakeEntity> entities{};
    bool is_quake_2 = false;
};

/// Whether a texture is in one of Quake 2's own folders, such as "e1u1".
bool is_quake_2_texture(std::string_view texture);

/// Standard, Valve 220 or Quake 2. Throws `Refusal`.
QuakeMap read_quake_map(const FilePath& path);

}  // namespace lunge::inline io
