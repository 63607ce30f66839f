#pragma once

#include <filesystem>
#include <fstream>

namespace lunge::app {

/// A file that is written whole or not at all: until `commit`, what was at its path is untouched.
/// A pipe or a device is written to directly.
class OutputFile {
public:
    explicit OutputFile(const std::filesystem::path& path);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    void write(std::string_view bytes);
    void commit();

private:
    [[noreturn]] void fail(std::error_code cause) const;

    std::filesystem::path named_;
    std::filesystem::path target_;
    std::filesystem::path draft_;  ///< Empty when there is none to clean up.
    std::ofstream stream_;
};

}  // namespace lunge::app
