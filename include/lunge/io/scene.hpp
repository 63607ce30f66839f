#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <set>

#include "lunge/io/file_system.hpp"
#include "lunge/io/scenery.hpp"
#include "lunge/io/script.hpp"
#include "lunge/io/style.hpp"

namespace lunge {

/// The newest version of the scene format that this library reads. It reads all older ones too.
inline constexpr int scene_version = 1;

/// How a scene asks to be shown. None of it changes the game.
struct Appearance {
    enum class View { first_person, third_person };

    /// One block-out shape: a run of the level's triangles, or a platform.
    struct Shape {
        std::size_t first_triangle = 0;
        std::size_t triangle_count = 0;
        ColliderId collider = fixed_collider;
        std::optional<Color> color{};
        std::optional<Color> top_color{};  ///< Of what faces up, and of an island's rim.
        float glow = 0;                    ///< How much of its colour shows with no light.
        bool in_art = false;
    };
    struct Lamp {
        Vec3 position;
        Color color{};
        float range = 0;
    };
    /// Shown while the player is within `radius`.
    struct Hint {
        Vec3 position;
        float radius = 0;
        std::string text;
        std::string vr_text{};  ///< In place of `text` in a headset, unless it is empty.
    };

    /// Words that stand in the world.
    struct Sign {
        Vec3 position;
        std::string text;
    };

    /// One of the scenes that the start menu offers.
    struct Choice {
        std::string name;
        std::filesystem::path scene;
    };

    /// A TrueType or OpenType file. The library reads its bytes, and leaves it to the host to make sense of them.
    struct Font {
        std::filesystem::path file{};
        std::shared_ptr<const std::string> bytes{};
        int face = 0;   ///< Which font of a collection (.ttc).
        Error place{};  ///< Where the scene names it, with no cause.
    };

    /// What the player does behind the start menu: the attract mode.
    struct Attract {
        Buttons press{};
        double every = 2;  ///< Seconds from one press to the next.
    };

    std::string title;
    std::string tagline;
    std::string style_name;  ///< As the scene writes it, or empty.
    int style_line = 0;
    Style style;  ///< A plain one, until `load_style` has read the one that is named.
    View view = View::first_person;
    bool timer = false;
    bool stats = false;  ///< The count of actors, and what a tick costs.
    std::vector<Shape> shapes;
    std::vector<Lamp> lamps;
    std::vector<Hint> hints;
    std::vector<Sign> signs;
    std::vector<Choice> levels;
    std::vector<Font> fonts;                   ///< A letter comes from the first that has it.
    std::map<std::string, Error> text_places;  ///< Where each text above is first written, for a host's warnings.
    Attract attract;
    Art art;
    Scenery scenery;
    /// The places in `Level::zones` of the water, ladders, pads and pickups that `art` or `scenery` shows.
    std::set<std::size_t> drawn_zones;
    /// The variables that the HUD shows, if the scene lists them.
    std::optional<std::vector<std::string>> counters;
};

struct SceneActor {
    std::string name;
    Spawn spawn;  ///< Its `user` is the actor's place in `Scene::actors`, until you set another.
    int line = 0;
};

/// A part of a level file that has properties which Lunge did not use. They are the host's to make something of.
struct LevelObject {
    std::string name{};
    std::string type{};  ///< Its class in Tiled, LDtk or a Quake map.
    std::string role{};  ///< What it became, such as "solid", "pickup" or "actor"; or "left out".
    Bounds bounds{};     ///< A point has no size. A whole file, a layer or a sort of tile has empty bounds.
    float yaw = 0;
    std::optional<std::size_t> actor{};  ///< A place in `Scene::actors`.
    std::optional<std::size_t> zone{};   ///< A place in `Level::zones`.
    ColliderId collider = fixed_collider;
    std::vector<std::pair<std::string, std::string>> properties{};  ///< Each name and value, as text.
};

/// A scene file, or a level file with a player added.
struct Scene {
    /// The `user` of what the first spawner makes. The next has 1 more.
    static constexpr std::uint64_t first_spawner = 1'000'000;

    std::string file;  ///< As messages name it.
    Setup setup;
    std::uint64_t seed = 1;
    std::vector<SceneActor> actors;  ///< The players come first. `World::cast` finds each.
    std::vector<Cue> cues;
    std::vector<std::pair<std::string, ColliderId>> doors;  ///< Several may share a name.
    /// For the `next` of each goal and trigger, the file that it names.
    std::vector<Keyed<std::filesystem::path>> next_scenes;
    std::vector<LevelObject> objects;
    Appearance appearance;
    std::vector<Error> warnings;
    std::vector<std::string> notes;            ///< How a level file was read: its scale, and what was taken as what.
    std::vector<std::filesystem::path> files;  ///< All that it is made from, missing images too, for a host to watch.
    std::shared_ptr<const FileSystem> file_system;  ///< That those are in. It is null for the disk.

    /// The world as the scene begins. `rules` must be built from `setup`.
    [[nodiscard]] World start(const Rules& rules) const;

    /// These feet, moved out of any solid that they are inside. The motor cannot do this: to it a solid is only its
    /// surface, and a body deep inside touches nothing.
    [[nodiscard]] Vec3 outside_solids(Vec3 feet, const Body& body) const;

    /// A warning for each actor of a new world that did not fit where the scene put it.
    [[nodiscard]] std::vector<Error> misplaced_actors(const World& world) const;
};

/// Every built-in part and system.
Catalog standard_catalog();

/// A kind that every scene knows, such as "scout" or "gunner", for games that are set up in code.
Result<Kind> builtin_kind(std::string_view name);

/// Reads a scene (`.toml`) or a level file. The scene may name any part in the catalog.
Result<Scene> load_scene(const std::filesystem::path& path, const Catalog& catalog = standard_catalog(),
                         Executor* executor = nullptr);

/// The same from a host's own files, which include every file that the scene names.
Result<Scene> load_scene(const std::shared_ptr<const FileSystem>& files, const std::filesystem::path& path,
                         const Catalog& catalog = standard_catalog(), Executor* executor = nullptr);

/// The same from the text of a scene that names no other file. Give it an `id` if its saves are to outlast edits.
Result<Scene> parse_scene(std::string text, const Catalog& catalog = standard_catalog(), Executor* executor = nullptr);

}  // namespace lunge
