#pragma once

#include <cstdint>
#include <filesystem>

namespace lunge::app {

/// A number that changes whenever the file is written, made or removed.
std::int64_t written_at(const std::filesystem::path& file);

}  // namespace lunge::app
