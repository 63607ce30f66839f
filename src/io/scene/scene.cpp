#include "lunge/io/scene.hpp"

#include "io/editor/placer.hpp"
#include "io/editor/property_reader.hpp"
#include "io/editor/unused_properties.hpp"
#include "io/level_formats.hpp"
#include "io/look/outfits.hpp"
#include "io/quake/quake_deaths.hpp"
#include "io/scene/ally_checks.hpp"
#include "io/scene/attack_checks.hpp"
#include "io/scene/cast_reader.hpp"
#include "io/scene/host_meshes.hpp"
#include "io/scene/item_checks.hpp"
#include "io/scene/layout_reader.hpp"
#include "io/scene/main_file.hpp"
#include "io/scene/references.hpp"
#include "io/scene/scene_id.hpp"
#include "io/scene/script_reader.hpp"
#include "io/scene/settings_reader.hpp"
#include "io/scene/stealth_checks.hpp"
#include "io/scene/text_reader.hpp"
#include "io/scene/trigger_reader.hpp"
#include "io/text/text_file.hpp"
#include "io/tilemap/tile_map.hpp"
#include "lunge/core/number_text.hpp"
#include "lunge/core/text.hpp"
#include "lunge/io/level_file.hpp"

namespace lunge {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_megabytes = 32;
constexpr std::string_view made_up_path = "scene.toml";

bool is_toml(const fs::path& path) {
    return extension_of(path) == ".toml";
}

// First of all, since a newer file's other keys may mean anything.
void read_version(const Table& root) {
    const Value* version = root.find("version");
    if (version == nullptr || version->number({1}, true) <= scene_version) return;
    version->refuse("this file is for a newer Lunge; this one reads up to version " + std::to_string(scene_version));
}

// A mistake in a file that the scene names is also one in the scene, at that name.
template <class Read>
void through(const Value* name, const Scene& scene, Read read) {
    try {
        read();
    } catch (const Refusal& refusal) {
        if (name == nullptr || refusal.error().file == scene.file) throw;
        name->refuse(refusal.error().message());
    }
}

void read_level_of_shapes(const FilePath& path, Scene& scene, SceneId& id, std::vector<Reference>& references) {
    Document document(read_text_file(path, most_megabytes), path_text(path));
    document.set_2d(scene.setup.dimensions == 2);
    const Table root = document.root();
    std::vector<std::string_view> keys(layout_keys.begin(), layout_keys.end());
    keys.emplace_back("version");
    read_version(root);
    root.allow_only(keys);
    read_layout(root, scene);
    id.add_layout(root);
    references = document.references();
}

void check_keys(const Table& root, const Catalog& catalog) {
    std::vector<std::string_view> keys{"version", "id",    "map",   "seed",         "level",   "game",   "kinds",
                                       "player",  "actor", "input", "fatal_height", "spawner", "trigger"};
    keys.insert(keys.end(), layout_keys.begin(), layout_keys.end());
    for (const Field& field : Setup::fields()) keys.push_back(field.name);
    for (const System& system : catalog.systems) {
        if (!system.type().fields().empty()) keys.push_back(system.type().name.text());
    }
    read_version(root);
    root.allow_only(keys);
}

// A map makes a scene 2D.
void settle_dimensions(const Table& root, const fs::path& path, Scene& scene) {
    const Value* level = root.find("level");
    const fs::path file =
        level != nullptr ? fs::path(resolve_reference(main_file_of(scene).parent_path(), level->text())) : path;
    const bool has_map = is_tile_map(file);
    if (const Value* given = root.find("dimensions"); has_map && given != nullptr && scene.setup.dimensions != 2)
        given->refuse("a Tiled or LDtk level is 2D");
    if (const Value* map = root.find("map"); map != nullptr && is_toml(file))
        map->refuse("this is for a scene whose level is a mesh or a map");
    if (has_map) scene.setup.dimensions = 2;
}

void warn_of_reach(Scene& scene) {
    Bounds bounds;
    for (const Triangle& triangle : scene.setup.level.triangles) bounds.include(triangle.bounds());
    // A level may be centred on the limit, and scenery may lie past it.
    const Bounds safe = Bounds{{}, {}}.grown(1.5F * motor_range);
    if (bounds.empty() || (safe.contains(bounds.min) && safe.contains(bounds.max))) return;
    scene.warnings.push_back({.cause = "the level reaches from " + point_text(bounds.min) + " to " +
                                       point_text(bounds.max) + ", but movement is only exact within " +
                                       number_text(motor_range) + " m of the origin",
                              .file = scene.file});
}

// They stand in the scene, or in a file that it names, which is then kept in `file`.
std::optional<Value> find_kinds(const Table& root, const FilePath& folder, std::optional<Document>& file,
                                Scene& scene) {
    const Value* kinds = root.find("kinds");
    if (kinds == nullptr || !kinds->is_text()) return kinds != nullptr ? std::optional(*kinds) : std::nullopt;
    try {
        const FilePath path = resolve_reference(folder, kinds->text());
        scene.files.push_back(path);
        file.emplace(read_text_file(path, most_megabytes), path_text(path)).set_2d(scene.setup.dimensions == 2);
        const Table shared = file->root();
        read_version(shared);
        shared.allow_only({"version", "kinds", "status"});
        read_systems(shared, scene);
        return shared.require("kinds");
    } catch (const Refusal& refusal) {
        kinds->refuse(refusal.error().message());
    }
}

void identify(const Table& root, SceneId& id, Scene& scene) {
    id.add_layout(root);
    id.add_cast(root);
    SceneSource& source = scene.setup.source = id.source(main_file_of(scene));
    const Value* given = root.find("id");
    source.gives_id = given != nullptr;
    scene.setup.id = given != nullptr ? given->text() : source.content_id;
    const FilePath keys = main_file_of(scene).with(fs::path(scene.files.front()).replace_extension(".keys"));
    if (!keys.is_file()) return;
    scene.files.push_back(keys);
    source.version_1_keys = read_bytes(keys, most_megabytes);
}

// Those of a level's own properties that are keys of a kind, as `kinds.imp.base` is.
Properties properties_of_kinds(const Properties& all) {
    Properties inside;
    for (const auto& entry : all.all()) {
        if (entry.first.starts_with("kinds.") && split(entry.first, ".").size() > 2) inside.inherit(all, entry.first);
    }
    return inside;
}

std::string main_text_of(const SceneSources& sources, const FilePath& path) {
    if (!sources.text) return is_toml(path) ? read_text_file(path, most_megabytes) : "";
    if (!is_toml(path))
        refuse_at({.file = path_text(path)},
                  "a scene's text needs a path that ends in '.toml', or none; to use a level "
                  "file, name it as the text's 'level'");
    MemoryFiles held;
    held.add(path, *sources.text);
    return read_text_file({&held, path}, most_megabytes);
}

class SceneReader {
public:
    SceneReader(const SceneSources& sources, const FilePath& path, Scene& scene)
        : sources_(sources), path_(path), scene_(scene), document_(main_text_of(sources, path), scene.file) {
        // A bare level is a scene that has a player and nothing else.
        if (!is_toml(path)) document_.add_table("player");
    }

    void read(Executor* executor) {
        const Table root = document_.root();
        check_keys(root, scene_.setup.catalog);
        read_settings(root, scene_);
        settle_dimensions(root, path_, scene_);
        document_.set_2d(scene_.setup.dimensions == 2);
        if (const Value* map = root.find("map")) map_settings_ = read_map_settings(map->table());
        through(root.find("level"), scene_, [&] { open_the_level(root); });
        // Again, over what the level has said.
        if (!level_.properties.all().empty()) read_settings(root, scene_);
        const KindReader kinds = read_kinds(root);
        map_settings_.known_kinds = kinds.names();
        through(root.find("level"), scene_, [&] { add_the_level(); });
        add_host_meshes(sources_, placed_, id_, scene_);
        read_layout(root, scene_);
        add_routes(placed_, scene_);
        warn_of_reach(scene_);
        read_cast(root, kinds, placed_, scene_, executor);
        await_deaths(placed_, scene_);
        read_triggers(root, placed_, scene_);
        check_names(kinds);
        read_script(root, scene_);
        if (const Value* game = root.find("game")) read_fonts(game->table(), path_.parent_path(), scene_);
        identify(root, id_, scene_);
        std::ranges::move(kinds.team_warnings(), std::back_inserter(scene_.warnings));
        if (scene_.actors.empty() && root.find("spawner") == nullptr && placed_.spawners.empty())
            scene_.warnings.push_back({.cause = "it has no [player] and no actors", .file = scene_.file});
        if (placed_.start && root.find("player") == nullptr && !scene_.actors.empty())
            scene_.warnings.push_back(
                {.cause = "its level has a start, but it has no [player] to put there", .file = scene_.file});
        report_unused_properties(std::move(placed_), level_.properties, scene_);
    }

private:
    void open_the_level(const Table& root) {
        const Value* name = root.find("level");
        if (name == nullptr && is_toml(path_)) return;
        level_path_ = name != nullptr ? resolve_reference(path_.parent_path(), name->text()) : path_;
        if (level_path_->plain() != path_.plain()) scene_.files.push_back(*level_path_);
        if (is_toml(*level_path_)) return;
        level_ = open_level(*level_path_, map_settings_, scene_.setup.catalog);
        const MapCast::Member file{.place = {.file = path_text(*level_path_)}, .properties = level_.properties};
        read_properties(file, OnMistake::skip_the_property, scene_, placed_, [&](const Table& table) {
            read_settings(table, scene_);
            read_systems(table, scene_);
            const Value* own_game = root.find("game");
            if (const Value* game = table.find("game");
                game != nullptr && (own_game == nullptr || own_game->table().find("font") == nullptr))
                read_fonts(game->table(), level_path_->parent_path(), scene_);
        });
        level_kinds_.emplace(properties_of_kinds(level_.properties), file.place).set_2d(scene_.setup.dimensions == 2);
    }

    KindReader read_kinds(const Table& root) {
        std::vector<Value> tables;
        if (const std::optional<Value> own = find_kinds(root, path_.parent_path(), kinds_file_, scene_))
            tables.push_back(*own);
        read_systems(root, scene_);
        if (level_kinds_ && level_kinds_->root().find("kinds") != nullptr)
            tables.push_back(level_kinds_->root().require("kinds"));
        return KindReader(scene_.setup.catalog, tables);
    }

    void add_the_level() {
        if (!level_path_) return;
        if (is_toml(*level_path_)) return read_level_of_shapes(*level_path_, scene_, id_, placed_.references);
        const std::vector<Reference> of_the_file = std::move(placed_.references);
        placed_ = level_.add_to(map_settings_, scene_);
        placed_.references.insert(placed_.references.begin(), of_the_file.begin(), of_the_file.end());
        id_.add_level_file(*level_path_, placed_.fingerprint);
    }

    void check_names(const KindReader& kinds) {
        std::vector<Reference> references;
        for (const Document* file :
             {kinds_file_ ? &*kinds_file_ : nullptr, &document_, level_kinds_ ? &*level_kinds_ : nullptr}) {
            if (file == nullptr) continue;
            file->mark_used();
            std::ranges::copy(file->references(), std::back_inserter(references));
            std::ranges::copy(file->warnings(), std::back_inserter(scene_.warnings));
        }
        std::ranges::copy(placed_.references, std::back_inserter(references));
        check_references(references, kinds, scene_);
        add_named_kinds(kinds, scene_);
        settle_items(references, scene_);
        check_attacks(references, scene_);
        check_stealth(scene_);
        check_allies(scene_);
        figures::check_outfits(references, scene_);
    }

    const SceneSources& sources_;
    const FilePath& path_;
    Scene& scene_;
    Document document_;
    std::optional<Document> kinds_file_;
    MapSettings map_settings_;
    std::optional<FilePath> level_path_;
    OpenLevel level_;
    std::optional<Document> level_kinds_;
    MapCast placed_;
    SceneId id_;
};

Scene read_scene(const SceneSources& sources, const FilePath& path, const Catalog& catalog, Executor* executor) {
    if (catalog.parts.find<Body>() == nullptr) throw Refusal({"the catalog has no lunge::Body"});
    Scene scene;
    scene.file = path_text(path);
    scene.files = {path};
    scene.file_system = sources.files;
    scene.setup.catalog = catalog;
    SceneReader(sources, path, scene).read(executor);
    return scene;
}

}  // namespace

World Scene::start(const Rules& rules) const {
    std::vector<Spawn> spawns;
    std::ranges::transform(actors, std::back_inserter(spawns), &SceneActor::spawn);
    return {rules, seed, spawns};
}

Result<Scene> load_scene(const fs::path& path, const Catalog& catalog, Executor* executor) {
    return load_scene(nullptr, path, catalog, executor);
}

Result<Scene> load_scene(const std::shared_ptr<const FileSystem>& files, const fs::path& path, const Catalog& catalog,
                         Executor* executor) {
    return assemble_scene({.path = path, .files = files}, catalog, executor);
}

Result<Scene> parse_scene(std::string text, const Catalog& catalog, Executor* executor) {
    const auto files = std::make_shared<MemoryFiles>();
    files->add(made_up_path, text);
    return assemble_scene({.text = std::move(text), .files = files}, catalog, executor);
}

Result<Scene> assemble_scene(const SceneSources& sources, const Catalog& catalog, Executor* executor) {
    const bool has_no_path = sources.text && sources.path.empty();
    const fs::path path = has_no_path ? fs::path(made_up_path) : sources.path;
    Result<Scene> scene = catch_refusal(path_text(path), [&] {
        return read_scene(sources, {sources.files.get(), path}, catalog, executor);
    });
    // Two texts are not one game for having the same made-up path.
    if (scene && has_no_path) scene->setup.source.file = fingerprint_of(scene->setup.source.content_id);
    return scene;
}

}  // namespace lunge
