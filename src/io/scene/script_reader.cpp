#include "io/scene/script_reader.hpp"

#include <algorithm>

#include "io/kinds/kind_reader.hpp"
#include "io/scene/actor_names.hpp"

namespace lunge::inline io {
namespace {

class ScriptReader {
public:
    explicit ScriptReader(Scene& scene) : scene_(scene), actors_(scene) {}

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

private:
    // A user's own come first, so that one of theirs is still meant if a later release has one of that name.
    [[nodiscard]] Button button_named(const Value& name) const {
        const std::vector<OwnButton>& own = scene_.setup.catalog.buttons;
        std::vector<std::string_view> names(own.size());
        std::ranges::transform(own, names.begin(), [](const OwnButton& button) { return button.name.text(); });
        names.insert(names.end(), button_names.begin(), button_names.end());
        const std::size_t index = name.choice(names);
        return static_cast<Button>(index < own.size() ? Buttons::first_own + index : index - own.size());
    }

    [[nodiscard]] std::size_t driven_actor(const Table& table) const {
        const Value* given = table.find("actor");
        const Value& place = given != nullptr ? *given : table.value();
        const bool has_player = !scene_.actors.empty() && scene_.actors.front().spawn.player;
        const std::string name =
            given != nullptr ? given->text() : (has_player ? scene_.actors.front().name : "player");
        const std::size_t index = actors_.find(name, place);
        if (std::ranges::any_of(scene_.setup.kinds[scene_.actors[index].spawn.kind].parts, is_part_of_brain)) {
            place.refuse(in_quotes(name) + " has a brain of its own; give it brain = false to drive it");
        }
        return index;
    }

    Scene& scene_;
    ActorNames actors_;
};

}  // namespace

void read_script(const Table& root, Scene& scene) {
    ScriptReader reader(scene);
    for (const Table& input : root.tables("input")) reader.read_input(input);
    if (const Value* game = root.find("game")) {
        const Table table = game->table();
        if (const Value* attract = table.find("attract")) reader.read_attract(attract->table());
    }
}

}  // namespace lunge::inline io
