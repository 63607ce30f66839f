#include "io/scene/cast_reader.hpp"

#include <algorithm>

#include "io/editor/property_reader.hpp"
#include "io/scene/place_beside.hpp"
#include "io/scene/placement.hpp"
#include "io/scene/scene_id.hpp"
#include "io/scene/solid_exits.hpp"
#include "io/scene/start_finder.hpp"
#include "io/scene/system_list.hpp"
#include "lunge/core/number_text.hpp"
#include "lunge/core/text.hpp"
#include "lunge/logic/spawning.hpp"

namespace lunge::inline io {
namespace {

constexpr std::size_t most_actors = 100'000;

class CastReader {
public:
    CastReader(const KindReader& kinds, MapCast& placed, Scene& scene, Executor* executor)
        : kinds_(kinds),
          placed_(placed),
          scene_(scene),
          executor_(executor),
          room_(scene.setup.level, placed.solids_are_closed),
          exits_(scene, room_) {
        for (Kind& kind : kinds.scene_kinds()) {
            kind_ids_.emplace(lowercase(kind.name), static_cast<KindId>(scene.setup.kinds.size()));
            scene.setup.kinds.push_back(std::move(kind));
        }
    }

    void read_actor(const Table& table, bool is_player) {
        kinds_.allow_only(table, {"kind", "at", "yaw", "time_scale", "name"});
        if (scene_.actors.size() == most_actors) {
            table.value().refuse("there are more than the limit of " + std::to_string(most_actors) + " actors");
        }

        const std::size_t kinds_before = scene_.setup.kinds.size();
        Spawn spawn{.kind = is_player ? player_kind(table) : kind_for(table, kinds_.find(table.require("kind"))),
                    .player = is_player,
                    .user = scene_.actors.size()};
        read_spawn(table, spawn);
        Kind& kind = scene_.setup.kinds[spawn.kind];
        const Body& body = *kind.parts.find<Body>();
        if (is_player && table.find("at") == nullptr) {
            place_player(table, body, spawn);
        } else {
            spawn.position = table.require("at").point();
        }
        scene_.actors.push_back({name_for(table, is_player, kind), spawn, table.value().line()});
        if (spawn.kind >= kinds_before && (is_player || changes_kind(table)))
            mark_as_made_for(kind, scene_.actors.back().name);
        StableKey key = key_of(table);
        if (is_player) key.name = scene_.actors.back().name;
        enlist(std::move(key), body, {.file = scene_.file, .line = table.value().line()});
    }

    void add_placed(const MapCast::Member& member) {
        Error place = member.place;
        place.cause = "there are more than the limit of " + std::to_string(most_actors) + " actors";
        if (scene_.actors.size() == most_actors) throw Refusal(place);
        const std::size_t kinds_before = scene_.setup.kinds.size();
        Spawn spawn;
        std::string name;
        bool is_changed = false;
        read_properties(member, OnMistake::skip_the_property, scene_, placed_, [&](const Table& table) {
            kinds_.allow_only(table, {"kind", "yaw", "time_scale", "name"});
            spawn = {.position = member.feet, .yaw = member.yaw, .user = scene_.actors.size()};
            read_spawn(table, spawn);
            name = table.find("name") != nullptr ? table.require("name").text() : member.name;
            is_changed = changes_kind(table);
            spawn.kind = kind_for(table, kinds_.find(member.kind, member.place));
        });
        Kind& kind = scene_.setup.kinds[spawn.kind];
        if (name == "player") name.clear();
        const bool has_name = !name.empty() && actor_indices_.emplace(name, scene_.actors.size()).second;
        if (member.object) placed_.objects[*member.object].first.actor = scene_.actors.size();
        scene_.actors.push_back({has_name ? name : kind.name + "#" + std::to_string(scene_.actors.size()), spawn, 0});
        if (is_changed && spawn.kind >= kinds_before) mark_as_made_for(kind, scene_.actors.back().name);
        enlist({name, member.editor_id}, *kind.parts.find<Body>(), member.place);
    }

    // `object` is what a table of properties is on, or null.
    void read_spawner(const Table& table, const MapCast::Member* object) {
        const std::vector<Field> fields = Spawner::fields();
        std::vector<std::string_view> keys{"kind", object != nullptr ? "spawner" : "at", "name"};
        std::ranges::transform(fields, std::back_inserter(keys), &Field::name);
        kinds_.allow_only(table, keys);
        std::vector<Spawner>& spawners = list_in(scene_, table, &Spawning::spawners, Spawning::most_spawners);
        Spawner spawner{.user = Scene::first_spawner + spawners.size(),
                        .position = object != nullptr ? object->feet : table.require("at").point(),
                        .yaw = object != nullptr ? object->yaw : 0};
        for (const Field& field : fields) {
            if (const Value* value = table.find(field.name)) value->read_into(field, &spawner);
        }
        if (spawner.wave != 0 && spawner.total == Spawner::no_limit) {
            table.require("wave").refuse("a spawner in a wave needs a 'total', or the wave would never end");
        }
        spawner.key = key_of(table, object);
        const std::size_t kinds_before = scene_.setup.kinds.size();
        const bool is_by_class = object != nullptr && !object->kind.empty() && table.find("kind") == nullptr;
        spawner.kind = kind_for(
            table, is_by_class ? kinds_.find(object->kind, object->place) : kinds_.find(table.require("kind")));
        if (spawner.kind >= kinds_before && changes_kind(table)) {
            mark_as_made_for(scene_.setup.kinds[spawner.kind], "spawner#" + std::to_string(spawners.size()));
        }
        spawners.push_back(spawner);
    }

private:
    // For the last actor.
    void enlist(StableKey key, const Body& body, Error place) {
        SceneActor& actor = scene_.actors.back();
        const Vec3 written_at = actor.spawn.position;
        actor.spawn.member = static_cast<std::uint32_t>(scene_.actors.size());
        leave_solids(actor, body, std::move(place));
        scene_.setup.cast.push_back({std::move(key), written_at, actor.spawn});
    }

    void leave_solids(SceneActor& actor, const Body& body, Error place) {
        Vec3& feet = actor.spawn.position;
        const Vec3 asked = feet;
        feet = exits_.outside(feet, body);
        if (distance(feet, asked) <= unremarkable_move) return;
        place.cause = in_quotes(actor.name) + " starts inside a solid, so it is moved to " +
                      point_text(feet, scene_.setup.dimensions == 2);
        scene_.warnings.push_back(std::move(place));
    }

    static void read_spawn(const Table& table, Spawn& spawn) {
        if (const Value* yaw = table.find("yaw")) spawn.yaw = yaw->coordinate();
        if (const Value* scale = table.find("time_scale"))
            spawn.time_scale = static_cast<float>(scale->number({0, 10}));
    }

    static void mark_as_made_for(Kind& kind, const std::string& name) {
        kind.made_for = name;
        for (Kind& variant : kind.variants) variant.made_for = name;
    }

    [[nodiscard]] bool changes_kind(const Table& table) const {
        return std::ranges::any_of(kinds_.keys(), [&](std::string_view key) { return table.find(key) != nullptr; });
    }

    [[nodiscard]] std::string changes_in(const Table& table) const {
        std::string changes;
        for (const std::string_view key : kinds_.keys()) {
            if (const Value* value = table.find(key)) changes += "\n" + std::string(key) + value->spelling();
        }
        return changes;
    }

    // Actors that change a kind in the same way share the result.
    KindId shared_kind(const std::string& signature, Kind kind) {
        const auto [entry, is_new] = kind_ids_.emplace(signature, static_cast<KindId>(scene_.setup.kinds.size()));
        if (is_new) scene_.setup.kinds.push_back(std::move(kind));
        return entry->second;
    }

    KindId kind_for(const Table& table, const Kind& base) {
        const std::string changes = changes_in(table);
        const auto known = kind_ids_.find(lowercase(base.name) + changes);
        // Properties count as used only when they have been read.
        if (known != kind_ids_.end() && (changes.empty() || !table.value().is_property())) return known->second;
        Kind kind = base;
        kinds_.apply(table, kind);
        return shared_kind(lowercase(base.name) + changes, std::move(kind));
    }

    // The properties of the level's start come first, and the scene's table changes the result.
    KindId player_kind(const Table& table) {
        const std::string usual = table.value().is_2d() ? "spelunker" : "explorer";
        Kind kind;
        const auto begin = [&](const Table& start) {
            kinds_.allow_only(start, {"kind"});
            const Value* named = table.find("kind") != nullptr ? table.find("kind") : start.find("kind");
            kind = named != nullptr ? kinds_.find(*named)
                                    : kinds_.find(placed_.usual_player.empty() ? usual : placed_.usual_player, {});
            // Any kind can be played, and then the host is its brain.
            kind.team = players;
            remove_brain(kind);
            for (Kind& variant : kind.variants) remove_brain(variant);
            kinds_.apply(start, kind);
        };
        if (const Value* named = table.find("kind")) static_cast<void>(kinds_.find(*named));
        read_properties(placed_.start.value_or(MapCast::Member{}), OnMistake::skip_the_property, scene_, placed_,
                        begin);
        if (placed_.start && placed_.start->object && scene_.actors.empty())
            placed_.objects[*placed_.start->object].first.actor = 0;
        kinds_.apply(table, kind);
        const std::string signature = lowercase(kind.name) + "\nplayer" + changes_in(table);
        return shared_kind(signature, std::move(kind));
    }

    void place_player(const Table& table, const Body& body, Spawn& spawn) {
        if (!scene_.actors.empty()) {
            spawn.position = place_beside_the_first(scene_, body.shape());
            if (table.find("yaw") == nullptr) spawn.yaw = scene_.actors.front().spawn.yaw;
            return;
        }
        const std::optional<MapCast::Member> start = find_start(placed_, body, room_, scene_, executor_);
        if (!start)
            refuse_at({.file = scene_.file, .line = table.value().line()},
                      "no floor was found for the player to start on; " +
                          (placed_.floor_advice.empty() ? "in a scene, give it 'at'" : placed_.floor_advice));
        spawn.position = start->feet;
        if (table.find("yaw") == nullptr) spawn.yaw = start->yaw;
    }

    std::string name_for(const Table& table, bool is_player, const Kind& kind) {
        const Value* given = table.find("name");
        const std::size_t place = scene_.actors.size();
        std::string name = kind.name + "#" + std::to_string(place);
        if (is_player) name = place == 0 ? "player" : "player" + std::to_string(place + 1);
        if (given != nullptr) name = given->text();
        const auto [entry, is_new] = actor_indices_.emplace(name, scene_.actors.size());
        if (!is_new) {
            (given != nullptr ? *given : table.value())
                .refuse(in_quotes(name) + " is already the name of the actor on line " +
                        std::to_string(scene_.actors[entry->second].line));
        }
        return name;
    }

    const KindReader& kinds_;
    MapCast& placed_;
    Scene& scene_;
    Executor* executor_;
    StandingRoom room_;
    SolidExits exits_;
    std::map<std::string, KindId> kind_ids_;
    std::map<std::string, std::size_t> actor_indices_;
};

}  // namespace

void read_cast(const Table& root, const KindReader& kinds, MapCast& placed, Scene& scene, Executor* executor) {
    CastReader reader(kinds, placed, scene, executor);
    for (const Table& player : root.one_or_more_tables("player")) reader.read_actor(player, true);
    for (const Table& actor : root.tables("actor")) reader.read_actor(actor, false);
    for (const MapCast::Member& member : placed.actors) reader.add_placed(member);
    for (const Table& spawner : root.tables("spawner")) reader.read_spawner(spawner, nullptr);
    for (const MapCast::Member& spawner : placed.spawners)
        read_properties(spawner, OnMistake::skip_the_object, scene, placed,
                        [&](const Table& table) { reader.read_spawner(table, &spawner); });
    for (const Kind& kind : scene.setup.kinds) {
        if (kind.parts.find<Body>()->step_height >= placed.usual_step) continue;
        scene.warnings.push_back({.cause = "stairs in such a map are often " + hundredths_text(placed.usual_step) +
                                           " m high, which is more than the body.step_height of " +
                                           in_quotes(kind.name),
                                  .file = scene.file});
    }
}

}  // namespace lunge::inline io
