// A libFuzzer target for the reader that LUNGE_FUZZ_TYPE names. An input that begins as a real file does is read as
// it is. Any other is taken for flattened blocks, and sealed first.

#include <fstream>

#include "core/file.hpp"
#include "fuzz/plain_file.hpp"
#include "fuzz/trials.hpp"

namespace lunge::test {
namespace {

constexpr FileType fuzzed = FileType::LUNGE_FUZZ_TYPE;

std::filesystem::path fixture(const char* name) {
    return std::filesystem::path(LUNGE_SOURCE_DIR) / "tests" / "fixtures" / name;
}

World fixture_world() {
    const Scene scene = *load_scene(fixture("yard.toml"));
    return scene.start(*Rules::build(scene.setup));
}

void write_seeds(const std::filesystem::path& folder) {
    const std::string file =
        *read_whole_file(fixture(fuzzed == FileType::save ? "version_1.save" : "version_1.rec"), 1);
    std::ofstream(folder / "sealed", std::ios::binary) << file;
    // Only the first part's ticks are ever played.
    std::vector<PlainBlock> blocks = blocks_of(fuzzed, std::as_bytes(std::span(file)));
    blocks.resize(std::min<std::size_t>(blocks.size(), 4));
    std::ofstream(folder / "plain", std::ios::binary) << text_of(flattened(blocks));
}

void try_input(ByteSpan input) {
    static const World world = fixture_world();
    static const Catalog catalog = standard_catalog();
    const bool is_sealed = text_of(input.first(std::min<std::size_t>(input.size(), 5))) == "LUNGE";
    const std::vector<std::byte> bytes =
        is_sealed ? std::vector(input.begin(), input.end()) : sealed(fuzzed, unflattened(input));
    if (fuzzed == FileType::save) {
        try_save(world, bytes);
    } else {
        try_recording(catalog, bytes);
    }
}

}  // namespace
}  // namespace lunge::test

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    if (const char* corpus = std::getenv("LUNGE_FUZZ_CORPUS")) lunge::test::write_seeds(corpus);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    lunge::test::try_input(std::as_bytes(std::span(data, size)));
    return 0;
}
// NOLINTEND(readability-identifier-naming)
