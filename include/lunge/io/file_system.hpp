#pragma once

#include <filesystem>
#include <map>
#include <vector>

#include "lunge/core/result.hpp"

namespace lunge {

/// A host's own source of files, such as a pak file, an asset database or an Android package. With one, the readers
/// never touch the disk. Paths come with no "." or inner "..", and are as relative or absolute as the one first given.
class FileSystem {
public:
    virtual ~FileSystem() = default;

    /// All the bytes of a file. An error needs only a cause.
    [[nodiscard]] virtual Result<std::string> read(const std::filesystem::path& path) const = 0;

    /// Override it if that is quicker than reading.
    [[nodiscard]] virtual bool has_file(const std::filesystem::path& path) const {
        return static_cast<bool>(read(path));
    }

    /// The names of the files and folders in a folder. With this, a level finds a file whose name it has in the wrong
    /// letter case, as on Windows.
    [[nodiscard]] virtual std::vector<std::filesystem::path> list(const std::filesystem::path& /*folder*/) const {
        return {};
    }

protected:
    FileSystem() = default;
    FileSystem(const FileSystem&) = default;
    FileSystem& operator=(const FileSystem&) = default;
};

/// Files that are held in memory.
class MemoryFiles final : public FileSystem {
public:
    /// It replaces any file of that path.
    void add(const std::filesystem::path& path, std::string bytes);

    [[nodiscard]] Result<std::string> read(const std::filesystem::path& path) const override;
    [[nodiscard]] bool has_file(const std::filesystem::path& path) const override { return files_.contains(path); }
    [[nodiscard]] std::vector<std::filesystem::path> list(const std::filesystem::path& folder) const override;

private:
    std::map<std::filesystem::path, std::string> files_;
};

}  // namespace lunge
