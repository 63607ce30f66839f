#pragma once

#include "core/file.hpp"
#include "lunge/io/file_system.hpp"

namespace lunge::inline io {

/// A path, with the file system that it is in. Readers reach files only through these.
class FilePath {
public:
    /// With no file system, it is on disk.
    FilePath(const FileSystem* files, std::filesystem::path path);

    operator const std::filesystem::path&() const { return path_; }  // NOLINT(google-explicit-constructor)
    [[nodiscard]] const std::filesystem::path& plain() const { return path_; }

    /// Another path in the same file system.
    [[nodiscard]] FilePath with(std::filesystem::path path) const { return {files_, std::move(path)}; }
    [[nodiscard]] FilePath parent_path() const { return with(path_.parent_path()); }
    /// The same for every way of naming one file.
    [[nodiscard]] std::filesystem::path canonical() const;

    [[nodiscard]] bool is_file() const;
    [[nodiscard]] Result<std::string> read(std::size_t most_megabytes) const;

    /// The entry of this folder with that name, or else with that name in another letter case.
    [[nodiscard]] FilePath entry(const std::filesystem::path& name) const;

private:
    const FileSystem* files_;
    std::filesystem::path path_;
};

/// The file that `written` names from inside `folder`. Like Windows, it takes either slash and any letter case.
FilePath resolve_reference(const FilePath& folder, std::string written);

}  // namespace lunge::inline io
