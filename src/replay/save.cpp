#include "lunge/replay/save.hpp"

#include "core/file.hpp"
#include "lunge/replay/output_file.hpp"
#include "replay/container.hpp"
#include "replay/stored_state.hpp"

namespace lunge {

Result<std::vector<std::byte>> save_to_bytes(const World& world, std::string_view note) {
    const std::vector<std::byte> state = write_state(world);
    World trial(world.rules(), 0);
    if (const auto read = read_state(state, trial); !read)
        return Error{"the world cannot be saved: " + read.error().cause};

    Sealer sealer(FileType::save);
    std::optional<Error> error = sealer.add("note", std::as_bytes(std::span(note)));
    if (!error) error = sealer.add("state", state);
    if (!error) error = sealer.end();
    if (error) return *error;
    return sealer.take();
}

std::optional<Error> save_to_file(const World& world, const std::filesystem::path& path, std::string_view note) {
    const Result<std::vector<std::byte>> bytes = save_to_bytes(world, note);
    if (!bytes) return in_file(bytes.error(), path_text(path));
    Result<OutputFile> file = OutputFile::open(path);
    if (!file) return file.error();
    if (std::optional<Error> error = file->write(*bytes)) return error;
    return file->commit();
}

Result<Loaded> load_from_bytes(World& world, std::span<const std::byte> bytes) {
    const Result<SealedFile> file = unseal(FileType::save, bytes);
    if (!file) return file.error();
    if (file->cut_short) return Error{"it is damaged: it was cut short", "byte " + std::to_string(bytes.size())};

    Loaded loaded;
    std::optional<std::vector<std::byte>> state;
    for (const SealedBlock& block : file->blocks) {
        if (block.name != "note" && block.name != "state") {
            loaded.warnings.push_back(block.error("this Lunge does not know it, so it is left out"));
            continue;
        }
        Result<std::vector<std::byte>> content = block.content();
        if (!content) return content.error();
        if (block.name == "note") {
            loaded.note = text_of(*content);
        } else {
            state = *std::move(content);
        }
    }
    if (!state) return Error{"it holds no world"};
    const Result<std::vector<Error>> warnings = read_state(*state, world);
    if (!warnings) return warnings.error();
    loaded.warnings.insert(loaded.warnings.end(), warnings->begin(), warnings->end());
    return loaded;
}

Result<Loaded> load_from_file(World& world, const std::filesystem::path& path) {
    const Result<std::string> bytes = read_whole_file(path, most_file_megabytes);
    if (!bytes) return bytes.error();
    Result<Loaded> loaded = load_from_bytes(world, std::as_bytes(std::span(*bytes)));
    if (!loaded) return in_file(loaded.error(), path_text(path));
    for (Error& warning : loaded->warnings) warning.file = path_text(path);
    return loaded;
}

}  // namespace lunge
