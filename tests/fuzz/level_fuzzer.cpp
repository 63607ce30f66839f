// A libFuzzer target for the reader of files that end in LUNGE_FUZZ_EXTENSION. Beside each input stand the files that
// the seeds name.

#include <fstream>

#include "lunge/core/hash.hpp"
#include "lunge/io/figure.hpp"
#include "lunge/io/rig.hpp"
#include "support/gltf_sample.hpp"
#include "support/levels.hpp"
#include "support/quake_sample.hpp"

namespace lunge::test {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view extension = LUNGE_FUZZ_EXTENSION;

std::string quake_seed() {
    const std::string block = brush({128, -64, 0}, {144, 64, 128}, "*lava", "[ 1 0 0 0 ] [ 0 1 0 0 ] 0 1 1 8 0 0");
    return quake_yard(block) +
           entity("func_door", "angle='90',targetname='a',spawnflags='1'", brush({0, 0, 0}, {8, 64, 64})) +
           entity("func_plat", "height='64',speed='9'", brush({0, 0, 0}, {64, 64, 8})) +
           entity("trigger_once", "target='a'", block) +
           entity("func_train", "target='b',_tb_group='1'", brush({0, 0, 0}, {9, 9, 9})) +
           entity("trigger_teleport", "target='b'", block) +
           entity("path_corner", "targetname='b',target='a',origin='1 2 3',_tb_id='1'") +
           entity("dummy", "origin='0 99 9',angles='1 2 3'");
}

std::vector<std::string> seeds() {
    const fs::path root(LUNGE_SOURCE_DIR);
    std::vector<std::string> found;
    if (extension == ".map") found = {quake_yard(), quake_seed()};
    if (extension == ".toml")
        found = {read_file(root / "app/starters/2d.toml"), read_file(root / "app/starters/3d.toml")};
    if (extension == ".figure") {
        for (const fs::directory_entry& entry : fs::directory_iterator(root / "figures"))
            found.push_back(read_file(entry.path()));
    }
    if (extension == ".gltf") {
        for (const GltfSample& sample :
             {busy_sample(), draco_sample(), draco_sample(true), meshopt_sample(), sparse_sample(), skinned_sample()})
            found.push_back(sample.glb());
        found.push_back(busy_sample().json("busy.bin"));
    }
    for (const fs::directory_entry& entry : fs::directory_iterator(root / "tests/fuzz/seeds")) {
        const fs::path own = entry.path().extension();
        if (own == extension || (own == ".tmj" && extension == ".tmx")) found.push_back(read_file(entry.path()));
    }
    return found;
}

TempFolder& workplace() {
    static TempFolder folder;
    return folder;
}

void try_figure(std::string_view bytes) {
    static const Catalog catalog = standard_catalog();
    workplace().write("input.figure.toml", bytes);
    const Result<Figure> figure = load_figure(workplace().path(), "input.figure.toml", catalog);
    if (!figure && figure.error().cause.empty()) throw std::logic_error("a refusal must name a cause");
}

// Placing and playing cost far more than reading, so only a few inputs get that far.
void try_level(std::string_view bytes) {
    if (extension == ".figure") return try_figure(bytes);
    constexpr std::uint64_t one_in = 64;
    static const Catalog catalog = standard_catalog();
    const fs::path path = workplace().write("input" + std::string(extension), bytes);
    if (extension == ".gltf") static_cast<void>(load_rig(path.parent_path(), path.filename().string()));
    const bool plays = hash_bytes(std::as_bytes(std::span(bytes))) % one_in == 0;
    Result<Scene> scene = plays || extension == ".toml" ? load_scene(path, catalog) : load_level(path, catalog);
    if (!scene && (scene.error().cause.empty() || scene.error().file.empty()))
        throw std::logic_error("a refusal must name a file and a cause");
    if (!scene || !plays) return;
    scene->setup.catalog.systems = {};
    if (const Result<Rules> rules = Rules::build(scene->setup)) scene->start(*rules).step();
}

}  // namespace
}  // namespace lunge::test

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    using namespace lunge::test;
    std::filesystem::copy(LUNGE_SOURCE_DIR "/tests/fuzz/seeds", workplace().path());
    workplace().write("busy.bin", busy_sample().binary);
    if (const char* corpus = std::getenv("LUNGE_FUZZ_CORPUS")) {
        int count = 0;
        for (const std::string& seed : seeds())
            std::ofstream(std::filesystem::path(corpus) / ("seed" + std::to_string(++count)), std::ios::binary) << seed;
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    lunge::test::try_level({reinterpret_cast<const char*>(data), size});
    return 0;
}
// NOLINTEND(readability-identifier-naming)
