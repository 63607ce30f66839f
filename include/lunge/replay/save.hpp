#pragma once

#include <filesystem>

#include "lunge/sim/world.hpp"

namespace lunge {

/// The newest version of the save format that this library reads. It reads all older ones too.
inline constexpr std::uint32_t save_version = 2;

/// A world as the bytes of a save file. `note` is yours: any bytes, which loading gives back.
/// It fails, rather than make a save that would not load, if an ability has left a NaN in an actor.
Result<std::vector<std::byte>> save_to_bytes(const World& world, std::string_view note = {});

/// The file is written whole or not at all.
[[nodiscard]] std::optional<Error> save_to_file(const World& world, const std::filesystem::path& path,
                                                std::string_view note = {});

struct Loaded {
    std::string note{};
    /// Of what the game no longer has, and of bodies that had to be moved.
    std::vector<Error> warnings{};
};

/// Puts a save into a world of the same game, which may have been edited in any way since. Each thing gets its own
/// state back, and what is new starts fresh. `World::events` then tells of actors that have appeared. A refusal leaves
/// the world as it was.
Result<Loaded> load_from_bytes(World& world, std::span<const std::byte> bytes);
Result<Loaded> load_from_file(World& world, const std::filesystem::path& path);

/// The note alone, which needs no world: for a list of saves, or to learn which scene to load one into.
Result<std::string> note_of_save(const std::filesystem::path& path);

/// For live reload: puts the state of a running world into one of the edited game, as a save and a load would. An actor
/// that the edit has moved, turned or given another kind starts again, unless it is a player. Returns the warnings.
Result<std::vector<Error>> carry_over(const World& from, World& into);

/// The same for a level that changes in play, as when a floor crumbles. Nobody starts again, one who has lost the floor
/// falls, and only those who are now inside a solid are moved.
Result<std::vector<Error>> take_over(const World& from, World& into);

}  // namespace lunge
