// A libFuzzer target for the program's two readers of JSON: of settings, and of a recording's note.

#include <fstream>

#include "core/file.hpp"
#include "host/scene_note.hpp"
#include "host/settings.hpp"

namespace lunge::app {
namespace {

void try_text(const std::string& text) {
    read_note(text);
    const SettingsText read = parse_settings(text);
    Settings changed = read.settings;
    changed.volume = 1 - changed.volume;
    changed.keys["jump"] = "J";
    changed.best_times["lap"] = 1;
    const SettingsText again =
        parse_settings(with_changed_settings(read.damage.empty() ? text : "{}", read.settings, changed));
    if (!again.damage.empty() || again.settings.keys.at("jump") != "J")
        throw std::logic_error("what is written must read back");
}

void write_seeds(const std::filesystem::path& folder) {
    const std::filesystem::path root(LUNGE_SOURCE_DIR);
    std::ofstream(folder / "settings") << *read_whole_file(root / "tests" / "fixtures" / "settings_1.json", 1);
    Scene scene = *load_scene(root / "games" / "ledge" / "ledge.toml");
    scene.appearance.shapes.resize(2);
    scene.appearance.scenery.meshes.emplace_back();
    for (Art::Layer& layer : scene.appearance.art.layers) layer.sprites.resize(1);
    std::ofstream(folder / "note") << note_of(scene, "a remark");
}

}  // namespace
}  // namespace lunge::app

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    if (const char* corpus = std::getenv("LUNGE_FUZZ_CORPUS")) lunge::app::write_seeds(corpus);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    lunge::app::try_text({data, data + size});
    return 0;
}
// NOLINTEND(readability-identifier-naming)
