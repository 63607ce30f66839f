// A libFuzzer target for the reader that LUNGE_FUZZ_TYPE names. An input that begins as a real file does is read as
// it is. Any other is taken for flattened blocks, and sealed first.

#include <fstream>

#include "core/file.hpp"
#include "fuzz/plain_file.hpp"
#include "fuzz/trials.hpp"
#include "lunge/collide/shapes.hpp"

namespace lunge::test {
namespace {

constexpr FileType fuzzed = FileType::LUNGE_FUZZ_TYPE;

std::filesystem::path fixture(const std::string& name) {
    return std::filesystem::path(LUNGE_SOURCE_DIR) / "tests" / "fixtures" / name;
}

World world_of(const Scene& scene) {
    return scene.start(*Rules::build(scene.setup));
}

// So that keys are matched, and bodies dug out.
World edited_zoo() {
    Scene scene = *load_scene(fixture("zoo.toml"));
    Level& level = scene.setup.level;
    std::ranges::copy(box_triangles({{-4, 0, -4}, {4, 3, 4}}), std::back_inserter(level.triangles));
    level.platforms.front().motion.speed *= 2;
    std::ranges::reverse(level.zones);
    scene.setup.cast.back().key.name = "stranger";
    return world_of(scene);
}

void write_seeds(const std::filesystem::path& folder) {
    for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(fixture(""))) {
        if (entry.path().extension() != (fuzzed == FileType::save ? ".save" : ".rec")) continue;
        const std::string file = *read_whole_file(entry.path(), 1);
        const std::string name = entry.path().stem().string();
        std::ofstream(folder / (name + "_sealed"), std::ios::binary) << file;
        // Only the first part's ticks are ever played.
        std::vector<PlainBlock> blocks = blocks_of(fuzzed, std::as_bytes(std::span(file)));
        blocks.resize(std::min<std::size_t>(blocks.size(), 5));
        std::ofstream(folder / (name + "_plain"), std::ios::binary) << text_of(flattened(blocks));
    }
}

void try_input(ByteSpan input) {
    const bool is_sealed = text_of(input.first(std::min<std::size_t>(input.size(), 5))) == "LUNGE";
    const std::vector<std::byte> bytes =
        is_sealed ? std::vector(input.begin(), input.end()) : sealed(fuzzed, unflattened(input));
    if (fuzzed == FileType::save) {
        static const std::array worlds{world_of(*load_scene(fixture("yard.toml"))), edited_zoo()};
        for (const World& world : worlds) try_save(world, bytes);
    } else {
        static const Catalog catalog = standard_catalog();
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
