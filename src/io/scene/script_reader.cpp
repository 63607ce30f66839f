#include "io/scene/script_reader.hpp"

#include <algorithm>

#include "io/kinds/kind_reader.hpp"
#include "io/scene/layout_reader.hpp"
#include "io/scene/next_reader.hpp"
#include "io/scene/placement.hpp"
#include "io/scene/scene_id.hpp"
#include "io/scene/solid_exits.hpp"
#include "io/scene/system_list.hpp"
#include "lunge/core/number_text.hpp"
#include "lunge/logic/triggers.hpp"

namespace lunge::inline io {
namespace {

class ScriptReader {
public:
    explicit ScriptReader(Scene& scene) : scene_(scene) {
        for (const SceneActor& actor : scene.actors) actor_indices_.emplace(actor.name, actor_indices_.size());
    }

    void read_input(const Table& table) {
        table.allow_only({"time", "move", "look", "hold", "actor"});
        Cue cue{.actor = driven_actor(table)};
        cue.tick = static_cast<std::uint64_t>(
            std::nearbyint(table.require("time").number(zero_or_more) * scene_.setup.tick_rate));
        if (const Value* move = table.find("move")) cue.move = move->pair();
        if (const Value* look = table.find("look")) cue.look = look->pair();
        if (const Value* hold = table.find("hold")) {
            cue.hold.emplace();
            for (const Value& button : hold->list()) cue.hold->set(button_named(button));
        }
        scene_.cues.push_back(cue);
    }

    void read_attract(const Table& table) {
        constexpr Range intervals{0.1, 3600};
        table.allow_only({"press", "every"});
        Appearance::Attract& attract = scene_.appearance.attract;
        for (const Value& button : table.require("press").list()) attract.press.set(button_named(button));
        if (const Value* every = table.find("every")) attract.every = every->number(intervals);
    }

    void read_trigger(const Table& table) {
        constexpr std::array<std::string_view, 2> outcomes{"won", "lost"};
        const std::vector<Field> fields = Trigger::fields();
        std::vector<std::string_view> keys{"time",  "min",     "max",      "beaten", "health", "open",
                                           "close", "outcome", "teleport", "yaw",    "reset",  "name"};
        std::ranges::transform(fields, std::back_inserter(keys), &Field::name);
        table.allow_only(keys);
        Trigger trigger{.key = key_of(table)};
        for (const Field& field : fields) {
            if (const Value* value = table.find(field.name)) value->read_into(field, &trigger);
        }
        if (const Value* next = table.find("next")) trigger.next = read_next(*next, scene_);
        if (const Value* time = table.find("time")) trigger.time = time->number(zero_or_more);
        if (table.find("min") != nullptr || table.find("max") != nullptr) trigger.place = read_bounds(table);
        if (const Value* health = table.find("health"))
            trigger.health = static_cast<float>(health->number(zero_to_one));
        if (table.find("beaten") != nullptr || table.find("health") != nullptr) {
            for (const Value& name : table.require("beaten").list())
                trigger.beaten_cast.push_back(static_cast<std::uint32_t>(actor_named(name.text(), name)));
            if (trigger.beaten_cast.empty()) table.require("beaten").refuse("names nobody");
        }
        for (const bool open : {true, false}) {
            const Value* names = table.find(open ? "open" : "close");
            for (const Value& name : names != nullptr ? names->list() : std::vector<Value>{})
                add_doors(name, open, trigger);
        }
        if (const Value* reset = table.find("reset"))
            trigger.reset_after = static_cast<float>(reset->number(zero_or_more));
        if (const Value* yaw = table.find("yaw"); yaw != nullptr || table.find("teleport") != nullptr)
            trigger.teleport = {arrival_at(table.require("teleport")), yaw != nullptr ? yaw->coordinate() : 0};
        if (const Value* outcome = table.find("outcome")) {
            trigger.outcome = outcome->choice(outcomes) == 0 ? Outcome::won : Outcome::lost;
        } else if (trigger.doors.empty() && !trigger.teleport && trigger.next.empty() && trigger.say.empty() &&
                   trigger.give.empty() && trigger.take.empty() && trigger.add.empty() && trigger.set.empty() &&
                   trigger.start.empty() && trigger.stop.empty()) {
            table.value().refuse("it does nothing; give it 'open', 'close', 'teleport' or 'outcome'");
        }
        list_in(scene_, table, &Triggers::triggers, Triggers::most_triggers).push_back(std::move(trigger));
    }

private:
    Vec3 arrival_at(const Value& given) {
        if (!exits_) exits_.emplace(scene_, room_);
        const Body* body =
            scene_.actors.empty() ? nullptr : scene_.setup.kinds[scene_.actors.front().spawn.kind].parts.find<Body>();
        const Vec3 feet = exits_->outside(given.point(), body != nullptr ? *body : Body{});
        if (distance(feet, given.point()) <= unremarkable_move) return given.point();
        scene_.warnings.push_back(
            given.error("it is inside a solid, so it is moved to " + point_text(feet, scene_.setup.dimensions == 2)));
        return feet;
    }

    void add_doors(const Value& name, bool open, Trigger& trigger) const {
        const std::size_t before = trigger.doors.size();
        std::vector<std::string_view> known;
        for (const auto& [door, collider] : scene_.doors) {
            known.emplace_back(door);
            if (lowercase(door) != lowercase(name.text())) continue;
            if (std::ranges::count(trigger.doors, collider, &SetDoor::door) > 0)
                name.refuse(in_quotes(name.text()) + " is named twice");
            trigger.doors.push_back({collider, open});
        }
        if (trigger.doors.size() == before)
            name.refuse("there is no door named " + in_quotes(name.text()) + suggestion(name.text(), known));
    }

    // A user's own come first, so that one of theirs is still meant if a later release has one of that name.
    [[nodiscard]] Button button_named(const Value& name) const {
        const std::vector<OwnButton>& own = scene_.setup.catalog.buttons;
        std::vector<std::string_view> names(own.size());
        std::ranges::transform(own, names.begin(), [](const OwnButton& button) { return button.name.text(); });
        names.insert(names.end(), button_names.begin(), button_names.end());
        const std::size_t index = name.choice(names);
        return static_cast<Button>(index < own.size() ? Buttons::first_own + index : index - own.size());
    }

    [[nodiscard]] std::size_t actor_named(const std::string& name, const Value& place) const {
        auto found = actor_indices_.find(name);
        if (found == actor_indices_.end()) {
            const auto same = [&](const auto& entry) { return lowercase(entry.first) == lowercase(name); };
            found = std::ranges::find_if(actor_indices_, same);
        }
        if (found == actor_indices_.end()) {
            std::vector<std::string_view> known;
            for (const SceneActor& actor : scene_.actors) known.emplace_back(actor.name);
            place.refuse("there is no actor named " + in_quotes(name) + suggestion(name, known));
        }
        return found->second;
    }

    [[nodiscard]] std::size_t driven_actor(const Table& table) const {
        const Value* given = table.find("actor");
        const Value& place = given != nullptr ? *given : table.value();
        const bool has_player = !scene_.actors.empty() && scene_.actors.front().spawn.player;
        const std::string name =
            given != nullptr ? given->text() : (has_player ? scene_.actors.front().name : "player");
        const std::size_t index = actor_named(name, place);
        if (std::ranges::any_of(scene_.setup.kinds[scene_.actors[index].spawn.kind].parts, is_part_of_brain)) {
            place.refuse(in_quotes(name) + " has a brain of its own; give it brain = false to drive it");
        }
        return index;
    }

    Scene& scene_;
    StandingRoom room_{scene_.setup.level, false};
    std::optional<SolidExits> exits_;
    std::map<std::string, std::size_t> actor_indices_;
};

}  // namespace

void read_script(const Table& root, Scene& scene) {
    ScriptReader reader(scene);
    for (const Table& trigger : root.tables("trigger")) reader.read_trigger(trigger);
    for (const Table& input : root.tables("input")) reader.read_input(input);
    if (const Value* game = root.find("game")) {
        const Table table = game->table();
        if (const Value* attract = table.find("attract")) reader.read_attract(attract->table());
    }
}

}  // namespace lunge::inline io
