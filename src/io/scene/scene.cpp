#include "lunge/io/scene.hpp"

#include "io/level_formats.hpp"
#include "io/look/outfits.hpp"
#include "io/scene/attack_checks.hpp"
#include "io/scene/cast_reader.hpp"
#include "io/scene/layout_reader.hpp"
#include "io/scene/main_file.hpp"
#include "io/scene/references.hpp"
#include "io/scene/scene_id.hpp"
#include "io/scene/script_reader.hpp"
#include "io/scene/text_reader.hpp"
#include "io/text/text_file.hpp"
#include "io/tilemap/tile_map.hpp"
#include "lunge/core/number_text.hpp"
#include "lunge/core/text.hpp"
#include "lunge/io/level_file.hpp"

namespace lunge {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_megabytes = 32;

bool is_toml(const fs::path& path) {
    return extension_of(path) == ".toml";
}

// First of all, since a newer file's other keys may mean anything.
void read_version(const Table& root) {
    const Value* version = root.find("version");
    if (version == nullptr || version->number({1}, true) <= scene_version) return;
    version->refuse("this file is for a newer Lunge; this one reads up to version " + std::to_string(scene_version));
}

// What reading a level needs besides its path, and what it gives besides the scene's own parts.
struct LevelReading {
    MapSettings settings;
    SceneId id;
    MapCast cast;
};

void add_level_file(const FilePath& path, Scene& scene, LevelReading& reading) {
    SceneId& id = reading.id;
    if (path.plain() != scene.files.front()) scene.files.push_back(path);
    if (is_toml(path)) {
        Document document(read_text_file(path, most_megabytes), path_text(path));
        document.set_2d(scene.setup.dimensions == 2);
        const Table root = document.root();
        std::vector<std::string_view> keys(layout_keys.begin(), layout_keys.end());
        keys.emplace_back("version");
        read_version(root);
        root.allow_only(keys);
        read_layout(root, scene);
        id.add_layout(root);
        return;
    }
    reading.cast = add_level(path, reading.settings, scene);
    id.add_level_file(path, reading.cast.fingerprint);
}

void read_level(const Value& name, const FilePath& folder, Scene& scene, LevelReading& reading) {
    try {
        add_level_file(resolve_reference(folder, name.text()), scene, reading);
    } catch (const Refusal& refusal) {
        if (refusal.error().file == scene.file) throw;
        name.refuse(refusal.error().message());
    }
}

void read_game(const Table& game, const FilePath& folder, Appearance& appearance) {
    constexpr std::array<std::string_view, 2> views{"first_person", "third_person"};
    game.allow_only({"title", "tagline", "style", "view", "timer", "stats", "levels", "font", "attract"});
    constexpr std::size_t most_levels = 6;  // that a menu has room for
    for (const Table& level : game.tables("levels")) {
        level.allow_only({"name", "scene"});
        if (appearance.levels.size() == most_levels)
            level.value().refuse("there are more than the limit of " + std::to_string(most_levels));
        const Value& scene = level.require("scene");
        appearance.levels.push_back(
            {shown_text(level.require("name"), appearance), resolve_reference(folder, scene.text())});
        if (!folder.with(appearance.levels.back().scene).is_file())
            scene.refuse("there is no file " + in_quotes(scene.text()));
    }
    if (const Value* view = game.find("view")) appearance.view = static_cast<Appearance::View>(view->choice(views));
    if (const Value* timer = game.find("timer")) appearance.timer = timer->flag();
    if (const Value* stats = game.find("stats")) appearance.stats = stats->flag();
    if (const Value* title = game.find("title")) appearance.title = shown_text(*title, appearance);
    if (const Value* tagline = game.find("tagline")) appearance.tagline = shown_text(*tagline, appearance);
    if (const Value* style = game.find("style")) {
        appearance.style_name = style->text();
        appearance.style_line = style->line();
        if (appearance.style_name.empty()) style->refuse("must name a style or a style file");
    }
}

void read_settings(const Table& root, const FilePath& folder, Scene& scene) {
    std::vector<std::string_view> keys{"version", "id",    "map",   "seed",         "level",   "game",   "kinds",
                                       "player",  "actor", "input", "fatal_height", "spawner", "trigger"};
    keys.insert(keys.end(), layout_keys.begin(), layout_keys.end());
    for (const Field& field : Setup::fields()) keys.push_back(field.name);
    for (const System& system : scene.setup.catalog.systems) {
        if (!system.type().fields().empty()) keys.push_back(system.type().name.text());
    }
    read_version(root);
    root.allow_only(keys);

    if (const Value* seed = root.find("seed")) scene.seed = seed->seed();
    if (const Value* height = root.find("fatal_height")) scene.setup.level.fatal_height = height->coordinate();
    if (const Value* game = root.find("game")) read_game(game->table(), folder, scene.appearance);
    for (const Field& field : Setup::fields()) {
        if (const Value* value = root.find(field.name)) value->read_into(field, &scene.setup);
    }
}

void read_systems(const Table& root, Scene& scene) {
    for (System& system : scene.setup.catalog.systems) {
        const Value* table = root.find(system.type().name.text());
        if (table != nullptr) read_tuning(*table, system.type(), system.tuning());
    }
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

Scene read_scene(const std::shared_ptr<const FileSystem>& files, const FilePath& path, const Catalog& catalog,
                 Executor* executor) {
    if (catalog.parts.find<Body>() == nullptr) throw Refusal({"the catalog has no lunge::Body"});
    Scene scene;
    scene.file = path_text(path);
    scene.files = {path};
    scene.file_system = files;
    scene.setup.catalog = catalog;
    Document document(is_toml(path) ? read_text_file(path, most_megabytes) : "", scene.file);
    // A bare level is a scene that has a player and nothing else.
    if (!is_toml(path)) document.add_table("player");
    const Table root = document.root();
    read_settings(root, path.parent_path(), scene);
    settle_dimensions(root, path, scene);
    document.set_2d(scene.setup.dimensions == 2);
    std::optional<Document> kinds_file;
    const std::optional<Value> kinds_table = find_kinds(root, path.parent_path(), kinds_file, scene);
    read_systems(root, scene);
    const KindReader kinds(catalog, kinds_table ? &*kinds_table : nullptr);
    LevelReading reading;
    if (const Value* map = root.find("map")) reading.settings = read_map_settings(map->table());
    reading.settings.known_kinds = kinds.names();
    if (!is_toml(path)) add_level_file(path, scene, reading);
    if (const Value* level = root.find("level")) read_level(*level, path.parent_path(), scene, reading);
    read_layout(root, scene);
    warn_of_reach(scene);
    read_cast(root, kinds, reading.cast, scene, executor);
    std::vector<Reference> references = kinds_file ? kinds_file->references() : std::vector<Reference>{};
    std::ranges::copy(document.references(), std::back_inserter(references));
    check_references(references, kinds, scene);
    if (kinds_file) std::ranges::copy(kinds_file->warnings(), std::back_inserter(scene.warnings));
    std::ranges::copy(document.warnings(), std::back_inserter(scene.warnings));
    add_named_kinds(kinds, scene);
    check_attacks(references, scene);
    figures::check_outfits(references, scene);
    read_script(root, scene);
    if (const Value* game = root.find("game")) read_fonts(game->table(), path.parent_path(), scene);
    identify(root, reading.id, scene);
    std::ranges::move(kinds.team_warnings(), std::back_inserter(scene.warnings));
    if (scene.actors.empty() && root.find("spawner") == nullptr)
        scene.warnings.push_back({.cause = "it has no [player] and no actors", .file = scene.file});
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
    return catch_refusal(path_text(path), [&] { return read_scene(files, {files.get(), path}, catalog, executor); });
}

Result<Scene> parse_scene(std::string text, const Catalog& catalog, Executor* executor) {
    const auto files = std::make_shared<MemoryFiles>();
    files->add("scene.toml", std::move(text));
    Result<Scene> scene = load_scene(files, "scene.toml", catalog, executor);
    // Two texts are not one game for having the same made-up path.
    if (scene) scene->setup.source.file = fingerprint_of(scene->setup.source.content_id);
    return scene;
}

}  // namespace lunge
