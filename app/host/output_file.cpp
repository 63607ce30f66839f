#include "host/output_file.hpp"

#include <cerrno>
#include <random>

#include "host/failure.hpp"

namespace lunge::app {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() {
    return {errno, std::generic_category()};
}

}  // namespace

OutputFile::OutputFile(const fs::path& path) : named_(path), target_(path) {
    std::error_code absent;
    const fs::file_status status = fs::status(path, absent);
    // Through a link, replace the file and keep the link.
    if (fs::is_regular_file(status)) target_ = fs::canonical(path);
    if (fs::is_regular_file(status) || !fs::exists(status)) {
        draft_ = target_;
        draft_ += "." + std::to_string(std::random_device{}()) + ".part";
    }
    stream_.open(draft_.empty() ? target_ : draft_, std::ios::binary);
    if (!stream_) fail(last_error());
}

OutputFile::~OutputFile() {
    stream_.close();
    std::error_code ignored;
    if (!draft_.empty()) fs::remove(draft_, ignored);
}

void OutputFile::write(std::string_view bytes) {
    if (!stream_.write(bytes.data(), static_cast<std::streamsize>(bytes.size()))) fail(last_error());
}

void OutputFile::commit() {
    stream_.close();
    if (!stream_) fail(last_error());
    std::error_code cause;
    if (!draft_.empty()) fs::rename(draft_, target_, cause);
    if (cause) fail(cause);
    draft_.clear();
}

void OutputFile::fail(std::error_code cause) const {
    throw Failure(named_.string() + ": it cannot be written: " + cause.message());
}

}  // namespace lunge::app
