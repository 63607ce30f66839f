#include "lunge/replay/output_file.hpp"

#include <gtest/gtest.h>

#include "support/play.hpp"

namespace lunge::test {
namespace {

OutputFile started(const std::filesystem::path& path, std::string_view text) {
    OutputFile file = value_of(OutputFile::open(path));
    EXPECT_FALSE(file.write(std::as_bytes(std::span(text))));
    return file;
}

std::ptrdiff_t files_in(const TempFolder& folder) {
    return std::distance(std::filesystem::directory_iterator(folder.path()), {});
}

TEST(OutputFile, IsWrittenWholeOrNotAtAll) {
    TempFolder folder;
    const std::filesystem::path path = folder.write("file", "old");
    started(path, "abandoned");
    EXPECT_EQ(read_file(path), "old");
    EXPECT_EQ(files_in(folder), 1);

    OutputFile file = started(path, "new");
    OutputFile rival = started(path, "newer");
    EXPECT_EQ(read_file(path), "old");
    EXPECT_FALSE(file.commit());
    EXPECT_EQ(read_file(path), "new");
    EXPECT_FALSE(rival.commit());
    EXPECT_EQ(read_file(path), "newer");
    EXPECT_EQ(files_in(folder), 1);
    EXPECT_TRUE(file.commit()) << "it is closed";
}

TEST(OutputFile, ACheckpointOutlastsItAndReplacesNothing) {
    TempFolder folder;
    const std::filesystem::path path = folder.path() / "file";
    EXPECT_FALSE(started(path, "first").checkpoint());
    EXPECT_FALSE(started(path, "second").checkpoint());
    EXPECT_EQ(read_file(path), "first");
    EXPECT_EQ(read_file(folder.path() / "file.part"), "second");
}

TEST(OutputFile, SaysWhyItCannotBeWritten) {
    const TempFolder folder;
    for (const std::filesystem::path& path : {folder.path() / "no" / "file", folder.path(), std::filesystem::path()}) {
        EXPECT_TRUE(OutputFile::open(path).error().cause.starts_with("it cannot be written: ")) << path;
    }
    if (std::filesystem::exists("/dev/full")) {
        EXPECT_TRUE(started("/dev/full", "bytes").commit());
    }
}

}  // namespace
}  // namespace lunge::test
