#include "core/file.hpp"

#include <fstream>

namespace lunge::inline core {

Result<std::string> read_whole_file(const std::filesystem::path& path, std::size_t most_megabytes) {
    namespace fs = std::filesystem;
    const auto refuse = [&](std::string cause) { return Error{.cause = std::move(cause), .file = path_text(path)}; };
    std::error_code failure;
    const fs::file_status status = fs::status(path, failure);
    if (status.type() == fs::file_type::not_found) return refuse("there is no such file");
    if (failure) return refuse("it cannot be read: " + cause_text(failure));
    if (!fs::is_regular_file(status))
        return refuse(fs::is_directory(status) ? "it is a folder" : "it is not a plain file");
    const std::uintmax_t size = fs::file_size(path, failure);
    if (!failure && size > most_megabytes << 20U) {
        return refuse("it is larger than the limit of " + std::to_string(most_megabytes) + " MB");
    }
    std::ifstream stream(path, std::ios::binary);
    std::string bytes(failure ? 0 : static_cast<std::size_t>(size), '\0');
    if (failure || !stream.read(bytes.data(), static_cast<std::streamsize>(bytes.size()))) {
        return refuse("it cannot be read");
    }
    return bytes;
}

}  // namespace lunge::inline core
