#include <algorithm>

#include "lunge/io/file_system.hpp"

namespace lunge {

void MemoryFiles::add(const std::filesystem::path& path, std::string bytes) {
    files_[path.lexically_normal()] = std::move(bytes);
}

Result<std::string> MemoryFiles::read(const std::filesystem::path& path) const {
    const auto file = files_.find(path);
    if (file == files_.end()) return Error{"there is no such file"};
    return file->second;
}

std::vector<std::filesystem::path> MemoryFiles::list(const std::filesystem::path& folder) const {
    std::vector<std::filesystem::path> names;
    for (auto file = files_.upper_bound(folder); file != files_.end(); ++file) {
        const auto [step, name] = std::mismatch(folder.begin(), folder.end(), file->first.begin(), file->first.end());
        if (step != folder.end()) break;
        if (names.empty() || names.back() != *name) names.push_back(*name);
    }
    return names;
}

}  // namespace lunge
