#pragma once

#include "host/game.hpp"

namespace lunge::app {

/// Whole or not at all, even on Ctrl-C.
[[nodiscard]] std::optional<Error> write_whole_file(const std::filesystem::path& path,
                                                    std::span<const std::byte> bytes);
[[nodiscard]] inline std::optional<Error> write_whole_file(const std::filesystem::path& path, std::string_view text) {
    return write_whole_file(path, std::as_bytes(std::span(text)));
}

/// Throws `Failure` if an output would replace a scene, a level, or under any name a file that the game is made from,
/// or if it cannot be written. Call it first, so that a bad path does not waste a long run.
void check_output(const std::optional<std::string>& path, const Game& game);

}  // namespace lunge::app
