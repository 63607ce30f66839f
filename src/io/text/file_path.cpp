#include "io/text/file_path.hpp"

#include <algorithm>

#include "lunge/core/text.hpp"

namespace lunge::inline io {

namespace fs = std::filesystem;

FilePath::FilePath(const FileSystem* files, fs::path path) : files_(files), path_(std::move(path)) {
    // On disk, ".." after a link is not the folder that holds the link.
    if (files == nullptr) return;
    path_ = path_.lexically_normal();
    if (!path_.has_filename()) path_ = path_.parent_path();
    if (path_ == ".") path_.clear();
}

fs::path FilePath::canonical() const {
    std::error_code ignored;
    return files_ != nullptr ? path_ : fs::weakly_canonical(fs::absolute(path_, ignored), ignored);
}

bool FilePath::is_file() const {
    std::error_code missing;
    return files_ != nullptr ? files_->has_file(path_) : fs::is_regular_file(path_, missing);
}

Result<std::string> FilePath::read(std::size_t most_megabytes) const {
    if (files_ == nullptr) return read_whole_file(path_, most_megabytes);
    Result<std::string> bytes = files_->read(path_);
    if (!bytes) return in_file(bytes.error(), path_text(path_));
    if (bytes->size() <= most_megabytes << 20U) return bytes;
    return Error{.cause = "it is larger than the limit of " + std::to_string(most_megabytes) + " MB",
                 .file = path_text(path_)};
}

FilePath FilePath::entry(const fs::path& name) const {
    std::error_code ignored;
    std::vector<fs::path> names;
    if (files_ != nullptr) {
        names = files_->list(path_);
    } else if (!fs::exists(path_ / name, ignored)) {
        for (fs::directory_iterator each(path_.empty() ? "." : path_, ignored), end; each != end;
             each.increment(ignored))
            names.push_back(each->path().filename());
    }
    const std::string wanted = path_text(name);
    const auto alike =
        std::ranges::find_if(names, [&](const fs::path& one) { return equals_ignoring_case(path_text(one), wanted); });
    return with(path_ / (alike == names.end() || std::ranges::count(names, name) > 0 ? name : *alike));
}

FilePath resolve_reference(const FilePath& folder, std::string written) {
    std::ranges::replace(written, '\\', '/');
    const fs::path steps = path_from(written);
    if (FilePath exact = folder.with(folder.plain() / steps); exact.is_file()) return exact;
    FilePath path = folder;
    for (const fs::path& step : steps) path = path.entry(step);
    return path;
}

}  // namespace lunge::inline io
