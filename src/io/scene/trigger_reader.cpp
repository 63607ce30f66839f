#include "io/scene/trigger_reader.hpp"

#include "io/editor/property_reader.hpp"
#include "io/scene/actor_names.hpp"
#include "io/scene/layout_reader.hpp"
#include "io/scene/next_reader.hpp"
#include "io/scene/placement.hpp"
#include "io/scene/scene_id.hpp"
#include "io/scene/solid_exits.hpp"
#include "io/scene/system_list.hpp"
#include "io/scene/text_reader.hpp"
#include "lunge/core/number_text.hpp"
#include "lunge/logic/spawning.hpp"
#include "lunge/logic/triggers.hpp"

namespace lunge::inline io {
namespace {

bool does_nothing(const Trigger& trigger) {
    return trigger.doors.empty() && !trigger.teleport && trigger.outcome == Outcome::playing && trigger.next.empty() &&
           trigger.say.empty() && trigger.otherwise.empty() && trigger.give.empty() && trigger.take.empty() &&
           trigger.add.empty() && trigger.set.empty() && trigger.start.empty() && trigger.stop.empty();
}

template <class Things>
[[noreturn]] void refuse_name(const Value& name, const std::string& noun, const Things& things) {
    std::vector<std::string_view> known;
    known.reserve(things.size());
    for (const auto& entry : things) known.emplace_back(entry.first);
    name.refuse("there is no " + noun + " named " + in_quotes(name.text()) + suggestion(name.text(), known));
}

class TriggerReader {
public:
    TriggerReader(const MapCast& placed, Scene& scene) : scene_(scene), actors_(scene) {
        for (const auto& [name, collider] : scene.doors) doors_[lowercase(name)].push_back(collider);
        // An editor's link to an object gives the object's name, whatever it calls the door.
        for (const auto& entry : placed.objects) {
            const LevelObject& object = entry.first;
            if (object.collider == fixed_collider || doors_.contains(lowercase(object.name))) continue;
            const Platform& leaf = scene.setup.level.platforms[object.collider - 1];
            if (leaf.is_door && !object.name.empty()) doors_[lowercase(object.name)] = doors_[lowercase(leaf.key.name)];
        }
        for (const MapCast::Member& point : placed.waypoints) places_.emplace(lowercase(point.name), &point);
        for (Platform& platform : scene.setup.level.platforms) {
            if (!platform.is_door) waiting_[lowercase(platform.key.name)].push_back(&platform.waits);
        }
        if (Spawning* spawning = scene.setup.catalog.systems.find<Spawning>()) {
            for (Spawner& spawner : spawning->spawners) waiting_[lowercase(spawner.key.name)].push_back(&spawner.waits);
        }
        waiting_.erase("");
        places_.erase("");
    }

    // `object` is what a table of properties is on, or null.
    void read(const Table& table, const MapCast::Member* object) {
        std::vector<std::string_view> keys = keys_;
        keys.insert(keys.end(), {object != nullptr ? "trigger" : "min", object != nullptr ? "anywhere" : "max"});
        table.allow_only(keys);
        Trigger trigger{.key = key_of(table, object)};
        for (const Field& field : fields_) {
            if (const Value* value = table.find(field.name)) value->read_into(field, &trigger);
        }
        read_conditions(table, object, trigger);
        read_actions(table, trigger);
        for (const Symbol& name : trigger.start) {
            for (bool* waits : waiting_.at(lowercase(name.text()))) *waits = true;
        }
        if (!does_nothing(trigger))
            return list_in(scene_, table, &Triggers::triggers, Triggers::most_triggers).push_back(std::move(trigger));
        const std::string cause =
            "it does nothing; give it 'open', 'close', 'teleport', 'outcome', 'give', 'take', 'add', "
            "'set', 'say', 'start', 'stop' or 'next'";
        // Other tools have triggers too, which a host works.
        if (object == nullptr) table.value().refuse(cause);
        warn_once(table.value().error(cause), scene_);
    }

private:
    void read_conditions(const Table& table, const MapCast::Member* object, Trigger& trigger) const {
        if (const Value* time = table.find("time")) trigger.time = time->number(zero_or_more);
        if (object != nullptr) {
            const Value* anywhere = table.find("anywhere");
            if (anywhere == nullptr || !anywhere->flag()) trigger.place = object->bounds;
        } else if (table.find("min") != nullptr || table.find("max") != nullptr) {
            trigger.place = read_bounds(table);
        }
        trigger.health = read_number(table, "health", zero_to_one);
        if (table.find("beaten") != nullptr || table.find("health") != nullptr) {
            for (const Value& name : table.require("beaten").list())
                trigger.beaten_cast.push_back(static_cast<std::uint32_t>(actors_.find(name.text(), name)));
            if (trigger.beaten_cast.empty()) table.require("beaten").refuse("names nobody");
        }
        if (const Value* reset = table.find("reset"))
            trigger.reset_after = static_cast<float>(reset->number(zero_or_more));
        if (const Value* repeat = table.find("repeat")) {
            if (trigger.reset_after) repeat->refuse("a trigger has either this or 'reset'");
            trigger.leaves_doors = !repeat->is_flag() || repeat->flag();
            if (trigger.leaves_doors)
                trigger.reset_after = repeat->is_flag() ? 0 : static_cast<float>(repeat->number(zero_or_more));
        }
        if (!trigger.prompt.empty() && !trigger.use) table.require("prompt").refuse("is shown only with use = true");
        if (!trigger.otherwise.empty() && !trigger.use && !trigger.place)
            table.require("otherwise").refuse("is said only by a trigger that has a box, or use = true");
    }

    void read_actions(const Table& table, Trigger& trigger) {
        constexpr std::array<std::string_view, 2> outcomes{"won", "lost"};
        for (const Value& name : table.list("open")) add_doors(name, true, trigger);
        for (const Value& name : table.list("close")) add_doors(name, false, trigger);
        for (const std::string_view key : {"stop", "start"}) {
            for (const Value& name : table.list(key)) check_runs(name);
        }
        if (const Value* yaw = table.find("yaw"); yaw != nullptr || table.find("teleport") != nullptr) {
            trigger.teleport = arrival_at(table.require("teleport"));
            if (yaw != nullptr) trigger.teleport->yaw = yaw->coordinate();
        }
        if (const Value* outcome = table.find("outcome"))
            trigger.outcome = outcome->choice(outcomes) == 0 ? Outcome::won : Outcome::lost;
        if (const Value* next = table.find("next")) {
            if (trigger.outcome == Outcome::lost) next->refuse("a game that is lost does not go on");
            trigger.next = read_next(*next, scene_);
        }
        for (const std::string_view key : {"say", "prompt", "otherwise"}) {
            if (const Value* text = table.find(key)) shown_text(*text, scene_.appearance);
        }
    }

    void check_runs(const Value& name) const {
        if (waiting_.contains(lowercase(name.text()))) return;
        if (doors_.contains(lowercase(name.text())))
            name.refuse(in_quotes(name.text()) + " is a door, which 'open' and 'close' move");
        refuse_name(name, "spawner or moving platform", waiting_);
    }

    // A point, or the name of one of the level's empties or points.
    Relocate arrival_at(const Value& given) {
        const bool is_name =
            given.is_text() && (places_.contains(lowercase(given.text())) ||
                                given.text().find_first_not_of("0123456789.,+-e[]() ") != std::string::npos);
        if (is_name && !places_.contains(lowercase(given.text()))) refuse_name(given, "point or empty", places_);
        const MapCast::Member* place = is_name ? places_.at(lowercase(given.text())) : nullptr;
        Relocate arrival = place != nullptr ? Relocate{place->feet, place->yaw} : Relocate{given.point()};
        if (!exits_) exits_.emplace(scene_, room_);
        const Body* body =
            scene_.actors.empty() ? nullptr : scene_.setup.kinds[scene_.actors.front().spawn.kind].parts.find<Body>();
        const Vec3 feet = exits_->outside(arrival.position, body != nullptr ? *body : Body{});
        if (distance(feet, arrival.position) <= unremarkable_move) return arrival;
        scene_.warnings.push_back(
            given.error("it is inside a solid, so it is moved to " + point_text(feet, scene_.setup.dimensions == 2)));
        arrival.position = feet;
        return arrival;
    }

    void add_doors(const Value& name, bool open, Trigger& trigger) const {
        const auto leaves = doors_.find(lowercase(name.text()));
        if (leaves == doors_.end()) refuse_name(name, "door", doors_);
        if (std::ranges::count(trigger.doors, leaves->second.front(), &SetDoor::door) > 0)
            name.refuse(in_quotes(name.text()) + " is named twice");
        for (const ColliderId leaf : leaves->second) trigger.doors.push_back({leaf, open});
    }

    Scene& scene_;
    ActorNames actors_;
    std::vector<Field> fields_ = Trigger::fields();
    std::vector<std::string_view> keys_ = trigger_keys();
    // By name, in small letters.
    std::map<std::string, std::vector<ColliderId>> doors_;
    std::map<std::string, std::vector<bool*>> waiting_;
    std::map<std::string, const MapCast::Member*> places_;
    StandingRoom room_{scene_.setup.level, false};
    std::optional<SolidExits> exits_;
};

}  // namespace

std::vector<std::string_view> trigger_keys() {
    std::vector<std::string_view> keys{"time",     "beaten", "health", "open",   "close", "outcome",
                                       "teleport", "yaw",    "reset",  "repeat", "name"};
    std::ranges::transform(Trigger::fields(), std::back_inserter(keys), &Field::name);
    return keys;
}

void read_triggers(const Table& root, MapCast& placed, Scene& scene) {
    TriggerReader reader(placed, scene);
    for (const MapCast::Member& object : placed.triggers)
        read_properties(object, OnMistake::skip_the_object, scene, placed,
                        [&](const Table& table) { reader.read(table, &object); });
    for (const Table& trigger : root.tables("trigger")) reader.read(trigger, nullptr);
}

}  // namespace lunge::inline io
