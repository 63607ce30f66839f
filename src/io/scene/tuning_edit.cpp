#include "lunge/io/tuning_edit.hpp"

#include <map>
#include <set>

#include "io/scene/main_file.hpp"
#include "io/text/document.hpp"
#include "io/text/setting_writer.hpp"
#include "io/text/text_file.hpp"
#include "lunge/combat/statuses.hpp"
#include "lunge/core/text.hpp"
#include "lunge/logic/spawning.hpp"

namespace lunge {
namespace {

constexpr std::size_t most_edited_megabytes = 32;

std::optional<Field> field_of(const TuningType& type, const std::string& name) {
    const std::vector<Field> fields = type.fields();
    const auto field = std::ranges::find(fields, name, &Field::name);
    return field != fields.end() ? std::optional(*field) : std::nullopt;
}

std::string full_key_of(const TuningEdit& edit) {
    return edit.field.empty() ? edit.table : edit.table + "." + edit.field;
}

// `now`, with the changes that lead from `before` to `value`.
Setting with_changes(Setting now, const Setting& before, const Setting& value) {
    if (before == value) return now;
    auto* merged = std::get_if<SettingList>(&now);
    const auto* old = std::get_if<SettingList>(&before);
    const auto* wanted = std::get_if<SettingList>(&value);
    if (merged == nullptr || old == nullptr || wanted == nullptr || old->keys != wanted->keys ||
        old->values.size() != wanted->values.size() ||
        (old->keys.empty() && merged->values.size() != old->values.size()))
        return value;
    for (std::size_t index = 0; index < old->values.size(); ++index) {
        const std::size_t place =
            old->keys.empty()
                ? index
                : static_cast<std::size_t>(std::ranges::find(merged->keys, old->keys[index]) - merged->keys.begin());
        if (place < merged->values.size())
            merged->values[place] =
                with_changes(std::move(merged->values[place]), old->values[index], wanted->values[index]);
    }
    return now;
}

template <class Type>
std::optional<Setting> get_in(const TunedList<Type>& list, const TuningEdit& edit) {
    const Tuned<Type>* entry = list.find(Name(edit.table));
    const std::optional<Field> field = entry != nullptr ? field_of(entry->type(), edit.field) : std::nullopt;
    return field ? std::optional(field->get(entry->tuning())) : std::nullopt;
}

template <class Type>
std::optional<Error> set_in(TunedList<Type>& list, const TuningEdit& edit) {
    Tuned<Type>* entry = list.find(Name(edit.table));
    const std::optional<Field> field = entry != nullptr ? field_of(entry->type(), edit.field) : std::nullopt;
    if (!field) return Error{"there is no such field", full_key_of(edit)};
    if (std::optional<Error> error = field->refusal(edit.value))
        return Error{error->cause, edit.table + "." + error->key};
    Tuned<Type> changed = *entry;
    field->set(changed.tuning(),
               edit.before ? with_changes(field->get(changed.tuning()), *edit.before, edit.value) : edit.value);
    std::optional<Error> error = changed.type().refusal(changed.tuning());
    if (error) error->key = edit.table + "." + error->key;
    if (!error) *entry = std::move(changed);
    return error;
}

class SceneEditor {
public:
    explicit SceneEditor(const Scene& scene) : scene_(scene), path_(main_file_of(scene)), kinds_path_(path_) {
        if (extension_of(path_) != ".toml")
            refuse_at({.file = scene.file}, "a level has no place for tuning; make a scene with the line: level = " +
                                                in_quotes(path_text(path_.plain().filename())));
        const Document document(read_text_file(path_, most_edited_megabytes), scene.file);
        const Table root = document.root();
        if (const Value* kinds = root.find("kinds"); kinds != nullptr && kinds->is_text())
            kinds_path_ = resolve_reference(path_.parent_path(), kinds->text());
    }

    void make(const TuningEdit& edit) {
        const Field field = field_for(edit);
        if (edit.before == edit.value) return;
        Setting before = edit.before.value_or(value_in_scene(edit, field));
        if (!edit.kind && edit.table == Statuses::name.text() && edit.field.empty() && before != edit.value) {
            before = write_shared_statuses(edit, field, before);
            if (before == edit.value) return;
        }
        for (const std::vector<TomlStep>& path : owners_of(edit))
            write(edit, field, before, !path.empty() && path.front().key == "kinds" ? kinds_path_ : path_, path);
    }

    std::vector<EditedFile> take() {
        std::vector<EditedFile> files;
        for (const std::filesystem::path& path : changed_) files.push_back({path, std::move(texts_.at(path))});
        return files;
    }

private:
    void write(const TuningEdit& edit, const Field& field, const Setting& before, const FilePath& file,
               std::vector<TomlStep> path) {
        path.push_back({edit.table});
        if (!edit.field.empty()) path.push_back({edit.field});
        std::string& text = text_of(file);
        std::optional<std::string> changed =
            with_setting(text, path, field, edit.value, before, scene_.setup.dimensions == 2);
        if (!changed)
            refuse_at({.key = full_key_of(edit), .file = path_text(file)},
                      "no place was found to write it; has the file changed?");
        text = *std::move(changed);
        changed_.insert(file);
    }

    // Writes the statuses that only the file of kinds has, and returns `before` with those changes made.
    Setting write_shared_statuses(TuningEdit edit, const Field& field, const Setting& before) {
        Setting shared = before;
        SettingList& entries = std::get<SettingList>(shared);
        for (std::size_t index = 0; index < entries.keys.size(); ++index) {
            const std::vector<TomlStep> path{{edit.table}, {entries.keys[index]}};
            const Setting* wanted = std::get<SettingList>(edit.value).find(entries.keys[index]);
            if (wanted != nullptr && !has_value_at(text_of(path_), path) && has_value_at(text_of(kinds_path_), path))
                entries.values[index] = *wanted;
        }
        edit.value = shared;
        if (shared != before) write(edit, field, before, kinds_path_, {});
        return shared;
    }

    [[nodiscard]] Field field_for(const TuningEdit& edit) const {
        const Name name(edit.table);
        const Part* part = edit.kind ? scene_.setup.catalog.parts.find(name) : nullptr;
        const System* system = edit.kind ? nullptr : scene_.setup.catalog.systems.find(name);
        std::optional<Field> field;
        if (part != nullptr && *edit.kind < scene_.setup.kinds.size()) field = field_of(part->type(), edit.field);
        if (system != nullptr) field = field_of(system->type(), edit.field);
        const Error place{.key = full_key_of(edit), .file = scene_.file};
        if (!field) refuse_at(place, "there is no such field");
        if (const std::optional<Error> error = field->refusal(edit.value))
            refuse_at({.key = edit.table + "." + error->key, .file = scene_.file}, error->cause);
        return *field;
    }

    [[nodiscard]] Setting value_in_scene(const TuningEdit& edit, const Field& field) const {
        const Name name(edit.table);
        if (!edit.kind) return field.get(scene_.setup.catalog.systems.find(name)->tuning());
        const Part* part = scene_.setup.kinds[*edit.kind].parts.find(name);
        return part != nullptr ? field.get(part->tuning()) : edit.value;
    }

    [[nodiscard]] std::vector<std::vector<TomlStep>> owners_of(const TuningEdit& edit) const {
        if (!edit.kind) return {{}};
        const Kind& kind = scene_.setup.kinds[*edit.kind];
        if (kind.made_for.empty()) return {{{"kinds"}, {kind.name}}};
        std::vector<std::vector<TomlStep>> owners;
        std::size_t players = 0;
        for (std::size_t index = 0; index < scene_.actors.size(); ++index) {
            const Spawn& spawn = scene_.actors[index].spawn;
            if (spawn.kind == *edit.kind)
                owners.push_back({spawn.player ? TomlStep{"player", index} : TomlStep{"actor", index - players}});
            players += spawn.player ? 1 : 0;
        }
        const auto* spawning = scene_.setup.catalog.systems.find<Spawning>();
        for (std::size_t index = 0; spawning != nullptr && index < spawning->spawners.size(); ++index) {
            if (spawning->spawners[index].kind == *edit.kind) owners.push_back({{"spawner", index}});
        }
        return owners;
    }

    // One that is not UTF-8 becomes so.
    std::string& text_of(const FilePath& file) {
        if (const auto known = texts_.find(file); known != texts_.end()) return known->second;
        std::string bytes = read_bytes(file, most_edited_megabytes);
        const bool is_usable = with_value(bytes, {{"a"}, {"b"}}, "0").has_value();
        return texts_[file] = is_usable ? std::move(bytes) : as_text(std::move(bytes), file);
    }

    const Scene& scene_;
    FilePath path_;
    FilePath kinds_path_;
    std::map<std::filesystem::path, std::string> texts_;
    std::set<std::filesystem::path> changed_;
};

}  // namespace

std::optional<Error> apply_edit(const TuningEdit& edit, Setup& setup) {
    if (!edit.kind) return set_in(setup.catalog.systems, edit);
    if (*edit.kind >= setup.kinds.size()) return Error{"there is no such kind"};
    Kind kind = setup.kinds[*edit.kind];
    const auto has_it = [&edit](const Kind& one) { return one.parts.find(Name(edit.table)) != nullptr; };
    if (has_it(kind) || std::ranges::none_of(kind.variants, has_it)) {
        if (std::optional<Error> error = set_in(kind.parts, edit)) return error;
    }
    for (Kind& variant : kind.variants) {
        if (std::optional<Error> error = has_it(variant) ? set_in(variant.parts, edit) : std::nullopt) return error;
    }
    setup.kinds[*edit.kind] = std::move(kind);
    return std::nullopt;
}

std::optional<Setting> value_in(const Setup& setup, const TuningEdit& edit) {
    if (!edit.kind) return get_in(setup.catalog.systems, edit);
    if (*edit.kind >= setup.kinds.size()) return std::nullopt;
    for (const Kind& variant : setup.kinds[*edit.kind].variants) {
        if (std::optional<Setting> value = get_in(variant.parts, edit)) return value;
    }
    return get_in(setup.kinds[*edit.kind].parts, edit);
}

Result<std::vector<EditedFile>> files_with_edits(const Scene& scene, std::span<const TuningEdit> edits) {
    if (scene.files.empty()) return Error{"it was not read from a file"};
    return catch_refusal(scene.file, [&] {
        SceneEditor editor(scene);
        for (const TuningEdit& edit : edits) editor.make(edit);
        return editor.take();
    });
}

}  // namespace lunge
