#include "lunge/replay/output_file.hpp"

#include <cerrno>
#include <cstdio>
#include <utility>

#include "core/file.hpp"

#ifdef _WIN32
#include <io.h>
#else
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace lunge {

struct OutputFile::Data {
    enum class Mode { create, append };

    Data() = default;
    Data(const Data&) = delete;
    Data& operator=(const Data&) = delete;
    ~Data() {
        if (stream != nullptr) std::fclose(stream);
        std::error_code ignored;
        if (!draft.empty() && !keeps_draft) std::filesystem::remove(draft, ignored);
    }

    bool open(const std::filesystem::path& path, Mode mode) {
#ifdef _WIN32
        stream = _wfopen(path.c_str(), mode == Mode::append ? L"ab" : L"wb");
#else
        stream = std::fopen(path.c_str(), mode == Mode::append ? "ab" : "wbx");
#endif
        return stream != nullptr;
    }

    // "/dev/stdout" may lead to an ordinary file, and replacing that would lose all else that the program prints.
    bool share_standard_stream([[maybe_unused]] const std::filesystem::path& path) {
#ifndef _WIN32
        using Status = struct stat;
        for (const int descriptor : {STDOUT_FILENO, STDERR_FILENO}) {
            Status named{};
            Status held{};
            if (stream == nullptr && stat(path.c_str(), &named) == 0 && fstat(descriptor, &held) == 0 &&
                named.st_dev == held.st_dev && named.st_ino == held.st_ino) {
                stream = fdopen(dup(descriptor), "wb");
            }
        }
#endif
        return stream != nullptr;
    }

    // Before a rename, or a power cut could leave the name on an empty file.
    [[nodiscard]] bool reach_disk() const {
#ifdef _WIN32
        return _commit(_fileno(stream)) == 0;
#else
        return fsync(fileno(stream)) == 0 || errno == EINVAL;
#endif
    }

    // The first failure stands, so that a file with a hole in it is never committed.
    std::optional<Error> fail(std::error_code cause = {errno, std::generic_category()}) {
        if (!failure) failure = Error{.cause = "it cannot be written: " + cause_text(cause), .file = name};
        return failure;
    }

    std::optional<Error> close_and_rename() {
        if (std::fflush(stream) != 0 || (!draft.empty() && !reach_disk())) return fail();
        if (std::fclose(std::exchange(stream, nullptr)) != 0) return fail();
        std::error_code cause;
        if (!draft.empty()) std::filesystem::rename(draft, target, cause);
        if (cause) return fail(cause);
        draft.clear();
        return std::nullopt;
    }

    [[nodiscard]] bool is_usable() {
        if (stream == nullptr) fail(std::make_error_code(std::errc::bad_file_descriptor));
        return !failure;
    }

    std::string name;
    std::filesystem::path target;
    std::filesystem::path draft;
    std::FILE* stream = nullptr;
    bool keeps_draft = false;
    std::optional<Error> failure;
};

OutputFile::OutputFile(std::unique_ptr<Data> data) : data_(std::move(data)) {}
OutputFile::OutputFile(OutputFile&& other) noexcept = default;
OutputFile& OutputFile::operator=(OutputFile&& other) noexcept = default;
OutputFile::~OutputFile() = default;

Result<OutputFile> OutputFile::open(const std::filesystem::path& path) {
    namespace fs = std::filesystem;
    auto data = std::make_unique<Data>();
    data->name = path_text(path);
    if (data->share_standard_stream(path)) return OutputFile(std::move(data));
    std::error_code cause;
    const fs::file_status status = fs::status(path, cause);
    if (path.empty() || (fs::exists(status) && !fs::is_regular_file(status))) {
        if (!data->open(path, Data::Mode::append)) return *data->fail();
        return OutputFile(std::move(data));
    }
    // Through a link, replace the file and keep the link.
    data->target = fs::exists(status) ? fs::canonical(path, cause) : fs::absolute(path, cause);
    if (cause) return *data->fail(cause);
    // Another draft may be another program's, or all that a crash left of a recording.
    for (int number = 1; data->stream == nullptr; ++number) {
        fs::path draft = data->target;
        draft += number == 1 ? ".part" : "." + std::to_string(number) + ".part";
        if (fs::exists(fs::symlink_status(draft, cause))) continue;
        if (data->open(draft, Data::Mode::create)) {
            data->draft = draft;
        } else if (errno != EEXIST) {
            return *data->fail();
        }
    }
    if (fs::exists(status)) fs::permissions(data->draft, status.permissions(), cause);
    return OutputFile(std::move(data));
}

std::optional<Error> OutputFile::write(std::span<const std::byte> bytes) {
    if (!data_->is_usable() || bytes.empty()) return data_->failure;
    if (std::fwrite(bytes.data(), 1, bytes.size(), data_->stream) != bytes.size()) return data_->fail();
    return std::nullopt;
}

std::optional<Error> OutputFile::checkpoint() {
    if (!data_->is_usable()) return data_->failure;
    if (std::fflush(data_->stream) != 0) return data_->fail();
    data_->keeps_draft = true;
    std::error_code ignored;
    if (data_->draft.empty() || std::filesystem::exists(data_->target, ignored)) return std::nullopt;
    // Windows renames no file that is open.
    if (data_->close_and_rename() || !data_->open(data_->target, Data::Mode::append)) return data_->fail();
    return std::nullopt;
}

bool OutputFile::discard() {
    if (data_->draft.empty()) return false;
    data_->keeps_draft = false;
    auto closed = std::make_unique<Data>();
    closed->name = data_->name;
    data_ = std::move(closed);
    return true;
}

std::optional<Error> OutputFile::commit() {
    return data_->is_usable() ? data_->close_and_rename() : data_->failure;
}

}  // namespace lunge
