#include "lunge/replay/save.hpp"

#include "core/file.hpp"
#include "lunge/core/text.hpp"
#include "lunge/replay/output_file.hpp"
#include "replay/container.hpp"
#include "replay/state_reader.hpp"
#include "replay/version_1_keys.hpp"

namespace lunge {
namespace {

using Warnings = Result<std::vector<Error>>;

// A save's blocks, unpacked.
struct SaveFile {
    Loaded loaded;
    std::optional<KeyList> keys;
    std::vector<std::byte> state;
    std::uint32_t state_version = 0;
};

Result<SaveFile> open_save(ByteSpan bytes) {
    const Result<SealedFile> file = unseal(FileType::save, bytes);
    if (!file) return file.error();
    if (file->cut_short) return Error{"it is damaged: it was cut short", "byte " + std::to_string(bytes.size())};
    SaveFile save;
    for (const SealedBlock& block : file->blocks) {
        if (!block.is(blocks::note) && !block.is(blocks::keys) && !block.is(blocks::state)) {
            save.loaded.warnings.push_back(block.error("this Lunge does not know it, so it is left out"));
            continue;
        }
        Result<std::vector<std::byte>> content = block.content();
        if (!content) return content.error();
        if (block.is(blocks::note)) {
            save.loaded.note = text_of(*content);
        } else if (block.is(blocks::keys)) {
            Result<KeyList> keys = KeyList::read(*content);
            if (!keys) return block.error(keys.error().cause);
            save.keys = *std::move(keys);
        } else {
            save.state = *std::move(content);
            save.state_version = block.version;
        }
    }
    if (save.state_version == 0 || (save.state_version > 1 && !save.keys)) return Error{"it holds no world"};
    return save;
}

KeyList keys_of_world(const World& world) {
    KeyList keys = KeyList::of(world.rules());
    keys.footholds = footholds_in(world);
    return keys;
}

Error of_another_game(const std::string& id, const Rules& rules, const std::string& advice) {
    return {"it was saved from another scene or game: its id is " + in_quotes(id) + ", and this one's is " +
            in_quotes(rules.id()) + advice};
}

Error of_other_dimensions(const KeyList& saved) {
    return {std::string("it was saved in a ") + (saved.is_2d ? "2D" : "3D") + " game, which this is not"};
}

Warnings load_with_keys(const StoredState& state, const KeyList& saved, World& world) {
    const Kinship kinship = kinship_of(state.id, saved, world.rules());
    if (kinship == Kinship::other_game) return of_another_game(state.id, world.rules(), "");
    const KeyList now = KeyList::of(world.rules());
    if (saved.is_2d != now.is_2d) return of_other_dimensions(saved);
    Matches matches = Matches::between(saved, now);
    if (kinship == Kinship::alike)
        matches.warnings.push_back(
            {"it was saved from another file, which is taken for this scene since most of it is the same"});
    return read_state(state, saved, now, matches, world);
}

// Of the scene as it was when saves of version 1 were made in it, if its author has kept them.
Result<KeyList> kept_keys_of(const SceneSource& source) {
    Result<SaveFile> file = open_save(std::as_bytes(std::span(source.version_1_keys)));
    if (!file || !file->keys)
        return Error{"the scene's .keys file is passed over: " +
                     (file ? "it is of version 1 too" : file.error().message())};
    file->keys->footholds.clear();
    return *std::move(file->keys);
}

Warnings load_version_1(StoredState& state, World& world) {
    const Rules& rules = world.rules();
    const SceneSource& source = rules.source();
    // Where a scene gave no id, that was a hash of its content.
    const bool is_unedited = !source.content_id.empty() && state.id == source.content_id;
    const Result<KeyList> kept = kept_keys_of(source);
    const bool has_keys = kept && (state.id == kept->source.content_id || state.id == rules.id());
    if (state.id != rules.id() && !is_unedited && !has_keys)
        return of_another_game(state.id, rules,
                               source.gives_id || source.file == 0
                                   ? ""
                                   : ". It is of version 1, which follows an edit only in a scene that gives an id");

    const KeyList now = KeyList::of(rules);
    const bool is_sure = is_unedited || has_keys;
    const Result<Version1Keys> found = keys_for_version_1(state, has_keys ? *kept : now, is_sure, rules);
    const bool has_bad_keys = !kept && !source.version_1_keys.empty();
    if (!found) return Error{found.error().cause + (has_bad_keys ? "; " + kept.error().cause : "")};
    Matches matches = Matches::between(found->keys, now);
    matches.may_strand = matches.may_strand || !is_sure;
    if (has_bad_keys) matches.warnings.push_back(kept.error());
    if (!has_keys && (is_unedited ? found->triggers_differ : found->went_by_order && source.gives_id)) {
        matches.warnings.push_back(
            {"it is of version 1, which knows things only by their order, so it is right only if the scene still "
             "lists them as it did"});
    }
    return read_state(state, found->keys, now, matches, world);
}

// Whoever moves an actor while the game runs wants to see it there.
void restart_moved_actors(const KeyList& saved, const KeyList& now, Matches& matches) {
    for (std::size_t member = 0; member < saved.cast.size(); ++member) {
        std::optional<std::uint32_t>& place = matches.cast[member];
        if (!place || now.cast[*place].makes->player) continue;
        const Identity& before = saved.cast[member];
        const Identity& after = now.cast[*place];
        if (before.what != after.what || before.where != after.where || before.makes->yaw != after.makes->yaw)
            place.reset();
    }
}

enum class Change { of_an_editor, in_play };

Result<std::vector<Error>> move_state(const World& from, World& into, Change change) {
    const std::vector<std::byte> bytes = write_state(from);
    const Result<StoredState> state = parse_state(bytes, blocks::state.version);
    if (!state) return state.error();
    KeyList saved = keys_of_world(from);
    const KeyList now = KeyList::of(into.rules());
    if (saved.is_2d != now.is_2d) return of_other_dimensions(saved);
    Matches matches = Matches::between(saved, now);
    if (change == Change::of_an_editor) {
        restart_moved_actors(saved, now, matches);
    } else {
        for (Foothold& foothold : saved.footholds) foothold.is_safe = false;
    }
    return read_state(*state, saved, now, matches, into);
}

}  // namespace

Result<std::vector<std::byte>> save_to_bytes(const World& world, std::string_view note) {
    const std::vector<std::byte> state = write_state(world);
    World trial(world.rules(), 0);
    if (const Warnings read = read_state(state, blocks::state.version, trial); !read)
        return Error{"the world cannot be saved: " + read.error().cause};

    ContainerWriter container(FileType::save);
    std::optional<Error> error = container.add(blocks::note, std::as_bytes(std::span(note)));
    if (!error) error = container.add(blocks::keys, keys_of_world(world).write());
    if (!error) error = container.add(blocks::state, state);
    if (!error) error = container.end();
    if (error) return *error;
    return container.take();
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
    Result<SaveFile> save = open_save(bytes);
    if (!save) return save.error();
    Result<StoredState> state = parse_state(save->state, save->state_version);
    if (!state) return state.error();
    const Warnings warnings = save->keys ? load_with_keys(*state, *save->keys, world) : load_version_1(*state, world);
    if (!warnings) return warnings.error();
    Loaded& loaded = save->loaded;
    loaded.warnings.insert(loaded.warnings.end(), warnings->begin(), warnings->end());
    return std::move(loaded);
}

Result<Loaded> load_from_file(World& world, const std::filesystem::path& path) {
    const Result<std::string> bytes = read_whole_file(path, most_file_megabytes);
    if (!bytes) return bytes.error();
    Result<Loaded> loaded = load_from_bytes(world, std::as_bytes(std::span(*bytes)));
    if (!loaded) return in_file(loaded.error(), path_text(path));
    for (Error& warning : loaded->warnings) warning.file = path_text(path);
    return loaded;
}

Result<std::string> note_of_save(const std::filesystem::path& path) {
    const Result<std::string> bytes = read_whole_file(path, most_file_megabytes);
    if (!bytes) return bytes.error();
    Result<SaveFile> save = open_save(std::as_bytes(std::span(*bytes)));
    if (!save) return in_file(save.error(), path_text(path));
    return std::move(save->loaded.note);
}

Result<std::vector<Error>> carry_over(const World& from, World& into) {
    return move_state(from, into, Change::of_an_editor);
}

Result<std::vector<Error>> take_over(const World& from, World& into) {
    return move_state(from, into, Change::in_play);
}

}  // namespace lunge
