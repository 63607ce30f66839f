#pragma once

#include <filesystem>

#include "lunge/sim/world.hpp"

namespace lunge {

/// The newest version of the save format that this library reads. It reads all older ones too.
inline constexpr std::uint32_t save_version = 1;

/// A world as the bytes of a save file. `note` is yours: any bytes, which loading gives back.
/// It fails, rather than make a save that would not load, if an ability has left a NaN in an actor.
Result<std::vector<std::byte>> save_to_bytes(const World& world, std::string_view note = {});

/// The file is written whole or not at all.
[[nodiscard]] std::optional<Error> save_to_file(const World& world, const std::filesystem::path& path,
                                                std::string_view note = {});

struct Loaded {
    std::string note{};
    /// What the save held that the world's rules no longer have a place for.
    std::vector<Error> warnings{};
};

/// Puts a save into a world whose rules have the same `id`. They may since have gained or lost kinds, parts, states
/// and fields. A refusal leaves the world as it was.
Result<Loaded> load_from_bytes(World& world, std::span<const std::byte> bytes);
Result<Loaded> load_from_file(World& world, const std::filesystem::path& path);

}  // namespace lunge
