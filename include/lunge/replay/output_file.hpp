#pragma once

#include <filesystem>
#include <memory>
#include <span>

#include "lunge/core/result.hpp"

namespace lunge {

/// A file that is written whole or not at all. Until `commit`, the bytes go to a draft beside it that ends in
/// ".part", and what was at its path is untouched. A pipe, a device or the standard output is written to directly.
class OutputFile {
public:
    static Result<OutputFile> open(const std::filesystem::path& path);

    OutputFile(OutputFile&& other) noexcept;
    OutputFile& operator=(OutputFile&& other) noexcept;
    /// Deletes a draft that was not committed.
    ~OutputFile();

    [[nodiscard]] std::optional<Error> write(std::span<const std::byte> bytes);

    /// For a file that is of use before it ends: what has been written will outlast a crash of the program. The
    /// draft takes the file's own name now, unless that would replace something.
    [[nodiscard]] std::optional<Error> checkpoint();

    [[nodiscard]] std::optional<Error> commit();

    /// Deletes the draft, even after a `checkpoint`. Returns false if there is none, as the file has its own name.
    bool discard();

private:
    struct Data;
    explicit OutputFile(std::unique_ptr<Data> data);

    std::unique_ptr<Data> data_;
};

}  // namespace lunge
