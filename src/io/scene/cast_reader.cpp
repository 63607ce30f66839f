#include "io/scene/cast_reader.hpp"

#include <algorithm>

#include "io/scene/place_beside.hpp"
#include "io/scene/placement.hpp"
#include "io/scene/scene_id.hpp"
#include "io/scene/solid_exits.hpp"
#include "io/scene/start_finder.hpp"
#include "io/scene/system_list.hpp"
#include "lunge/combat/items.hpp"
#include "lunge/core/number_text.hpp"
#include "lunge/core/text.hpp"
#include "lunge/logic/spawning.hpp"

namespace lunge::inline io {
namespace {

constexpr std::size_t most_actors = 100'000;

class CastReader {
public:
    CastReader(const KindReader& kinds, const MapCast& placed, Scene& scene, Executor* executor)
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
        Spawn spawn{.kind = kind_for(table, is_player), .player = is_player, .user = scene_.actors.size()};
        if (const Value* yaw = table.find("yaw")) spawn.yaw = yaw->coordinate();
        if (const Value* scale = table.find("time_scale"))
            spawn.time_scale = static_cast<float>(scale->number({0, 10}));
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
        const Kind& kind = kinds_.find(member.kind, member.place);
        const auto [entry, is_new] =
            kind_ids_.emplace(lowercase(kind.name), static_cast<KindId>(scene_.setup.kinds.size()));
        if (is_new) scene_.setup.kinds.push_back(kind);
        const Spawn spawn{
            .kind = entry->second, .position = member.feet, .yaw = member.yaw, .user = scene_.actors.size()};
        const bool has_name = !member.name.empty() && member.name != "player" &&
                              actor_indices_.emplace(member.name, scene_.actors.size()).second;
        scene_.actors.push_back(
            {has_name ? member.name : kind.name + "#" + std::to_string(scene_.actors.size()), spawn, 0});
        enlist({member.name != "player" ? member.name : "", member.editor_id}, *kind.parts.find<Body>(), member.place);
    }

    void read_spawner(const Table& table) {
        const std::vector<Field> fields = Spawner::fields();
        std::vector<std::string_view> keys{"kind", "at", "name"};
        std::ranges::transform(fields, std::back_inserter(keys), &Field::name);
        kinds_.allow_only(table, keys);
        std::vector<Spawner>& spawners = list_in(scene_, table, &Spawning::spawners, Spawning::most_spawners);
        const std::size_t kinds_before = scene_.setup.kinds.size();
        Spawner spawner{Scene::first_spawner + spawners.size(), kind_for(table, false), table.require("at").point()};
        if (spawner.kind >= kinds_before && changes_kind(table)) {
            mark_as_made_for(scene_.setup.kinds[spawner.kind], "spawner#" + std::to_string(spawners.size()));
        }
        for (const Field& field : fields) {
            if (const Value* value = table.find(field.name)) value->read_into(field, &spawner);
        }
        if (spawner.wave != 0 && spawner.total == Spawner::no_limit) {
            table.require("wave").refuse("a spawner in a wave needs a 'total', or the wave would never end");
        }
        spawner.key = key_of(table);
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

    // So that what a player picks up is never lost.
    void give_pockets(Kind& kind) const {
        const auto gives = [](const Zone& zone) { return !zone.give.empty(); };
        if (std::ranges::none_of(scene_.setup.level.zones, gives)) return;
        if (kind.parts.find(Items::name) == nullptr) kind.parts.set(Items{});
        for (Kind& variant : kind.variants) give_pockets(variant);
    }

    static void mark_as_made_for(Kind& kind, const std::string& name) {
        kind.made_for = name;
        for (Kind& variant : kind.variants) variant.made_for = name;
    }

    [[nodiscard]] bool changes_kind(const Table& table) const {
        return std::ranges::any_of(kinds_.keys(), [&](std::string_view key) { return table.find(key) != nullptr; });
    }

    // Actors that change a kind in the same way share the result.
    KindId kind_for(const Table& table, bool is_player) {
        const bool usual_player = is_player && table.find("kind") == nullptr;
        const std::string usual = table.value().is_2d() ? "spelunker" : "explorer";
        const Kind& base = usual_player ? kinds_.find(placed_.usual_player.empty() ? usual : placed_.usual_player, {})
                                        : kinds_.find(table.require("kind"));
        std::string signature = lowercase(base.name) + (is_player ? "\nplayer" : "");
        for (const std::string_view key : kinds_.keys()) {
            if (const Value* value = table.find(key)) signature += "\n" + std::string(key) + value->spelling();
        }
        const auto [entry, is_new] = kind_ids_.emplace(signature, static_cast<KindId>(scene_.setup.kinds.size()));
        if (!is_new) return entry->second;

        Kind kind = base;
        if (is_player) {
            // Any kind can be played, and then the host is its brain.
            kind.team = players;
            remove_brain(kind);
            for (Kind& variant : kind.variants) remove_brain(variant);
        }
        kinds_.apply(table, kind);
        if (is_player) give_pockets(kind);
        scene_.setup.kinds.push_back(std::move(kind));
        return entry->second;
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
                      "no floor was found for the player to start on; in a scene, give it 'at'");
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
    const MapCast& placed_;
    Scene& scene_;
    Executor* executor_;
    StandingRoom room_;
    SolidExits exits_;
    std::map<std::string, KindId> kind_ids_;
    std::map<std::string, std::size_t> actor_indices_;
};

}  // namespace

void read_cast(const Table& root, const KindReader& kinds, const MapCast& placed, Scene& scene, Executor* executor) {
    CastReader reader(kinds, placed, scene, executor);
    for (const Table& player : root.one_or_more_tables("player")) reader.read_actor(player, true);
    for (const Table& actor : root.tables("actor")) reader.read_actor(actor, false);
    for (const MapCast::Member& member : placed.actors) reader.add_placed(member);
    for (const Table& spawner : root.tables("spawner")) reader.read_spawner(spawner);
    for (const Kind& kind : scene.setup.kinds) {
        if (kind.parts.find<Body>()->step_height >= placed.usual_step) continue;
        scene.warnings.push_back({.cause = "stairs in such a map are often " + hundredths_text(placed.usual_step) +
                                           " m high, which is more than the body.step_height of " +
                                           in_quotes(kind.name),
                                  .file = scene.file});
    }
}

}  // namespace lunge::inline io
