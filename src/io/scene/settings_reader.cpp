#include "io/scene/settings_reader.hpp"

#include "io/kinds/kind_reader.hpp"
#include "io/scene/main_file.hpp"
#include "io/scene/text_reader.hpp"
#include "lunge/core/text.hpp"

namespace lunge::inline io {
namespace {

void read_game(const Table& game, Scene& scene) {
    const FilePath folder = main_file_of(scene).with(game.value().folder());
    Appearance& appearance = scene.appearance;
    constexpr std::array<std::string_view, 2> views{"first_person", "third_person"};
    game.allow_only({"title", "tagline", "style", "view", "timer", "stats", "levels", "font", "attract", "counters"});
    constexpr std::size_t most_levels = 6;  // that a menu has room for
    if (game.find("levels") != nullptr) appearance.levels.clear();
    for (const Table& level : game.tables("levels")) {
        level.allow_only({"name", "scene"});
        if (appearance.levels.size() == most_levels)
            level.value().refuse("there are more than the limit of " + std::to_string(most_levels));
        const Value& file = level.require("scene");
        appearance.levels.push_back(
            {shown_text(level.require("name"), appearance), resolve_reference(folder, file.text())});
        if (!folder.with(appearance.levels.back().scene).is_file())
            file.refuse("there is no file " + in_quotes(file.text()));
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
        // A host looks for it beside the scene.
        const std::filesystem::path own = main_file_of(scene).parent_path();
        if (appearance.style_name.ends_with(".toml") && folder.plain() != own)
            appearance.style_name =
                path_text((folder.plain() / path_from(appearance.style_name)).lexically_proximate(own));
    }
    if (const Value* counters = game.find("counters")) {
        struct Counters {
            std::vector<Symbol> names;
        } listed;
        counters->read_into(name_field<&Counters::names>("counters", NameOf::variable, ""), &listed);
        appearance.counters.emplace();
        for (const Symbol& name : listed.names) appearance.counters->emplace_back(name.text());
    }
}

}  // namespace

void read_settings(const Table& root, Scene& scene) {
    if (const Value* seed = root.find("seed")) scene.seed = seed->seed();
    if (const Value* height = root.find("fatal_height")) scene.setup.level.fatal_height = height->coordinate();
    if (const Value* game = root.find("game")) read_game(game->table(), scene);
    for (const Field& field : Setup::fields()) {
        // A level's format settles its dimensions.
        if (root.value().is_property() && field.name == "dimensions") continue;
        if (const Value* value = root.find(field.name)) value->read_into(field, &scene.setup);
    }
}

void read_systems(const Table& root, Scene& scene) {
    for (System& system : scene.setup.catalog.systems) {
        const Value* table = !system.type().fields().empty() ? root.find(system.type().name.text()) : nullptr;
        if (table != nullptr) read_tuning(*table, system.type(), system.tuning());
    }
}

}  // namespace lunge::inline io
