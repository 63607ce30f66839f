#include "lunge/io/carry.hpp"

#include "io/scene/item_checks.hpp"
#include "io/scene/pockets.hpp"
#include "lunge/combat/health.hpp"
#include "lunge/core/text.hpp"
#include "lunge/logic/all_names.hpp"
#include "lunge/logic/variables.hpp"
#include "lunge/move/energy.hpp"

namespace lunge {
namespace {

Carry::Player carried_by_player(const Actor& actor, const World& world, const GameNames& names, Carry& carry) {
    Carry::Player player;
    if (const Health::Kept* health = world.kept<Health>(actor); health != nullptr && actor.alive)
        player.health = health->value;
    if (const Energy::Kept* energy = world.kept<Energy>(actor); energy != nullptr && actor.alive)
        player.energy = energy->value;
    const Items::Kept* items = world.kept<Items>(actor);
    if (items == nullptr) return player;
    for (const auto& [id, count] : items->counts.all()) {
        if (const Symbol name(names.text_of(id)); name.id() == id) {
            player.items.push_back({name, count});
        } else if (count > 0) {
            carry.losses.push_back("the item " + std::string(name.text()) +
                                   " was left behind, as the last scene has no name for it; list it in the player's "
                                   "'items', with a count of 0");
        }
    }
    return player;
}

}  // namespace

std::optional<std::filesystem::path> next_scene(const Scene& scene, const World& world) {
    const auto* entry = find_entry(scene.next_scenes, world.way_on());
    return entry != nullptr && world.outcome() == Outcome::won ? std::optional(entry->value) : std::nullopt;
}

Carry carry_of(const World& world) {
    Carry carry{.variables = variables_of(world)};
    std::erase_if(carry.variables, [](const Keyed<double>& one) { return Variables::is_internal(one.key.text()); });
    const GameNames names = all_names(world.rules());
    for (std::size_t member = 0; member < world.cast().size(); ++member) {
        if (!world.rules().cast()[member].spawn.player) continue;
        const Actor* actor = world.find(world.cast()[member]);
        carry.players.push_back(actor != nullptr ? carried_by_player(*actor, world, names, carry) : Carry::Player{});
    }
    return carry;
}

void carry_into(const Carry& carry, Scene& scene) {
    const auto warn = [&scene](std::string cause) {
        scene.warnings.push_back({.cause = std::move(cause), .file = scene.file});
    };
    for (const std::string& loss : carry.losses) warn(loss);
    Variables* variables = scene.setup.catalog.systems.find<Variables>();
    for (const Keyed<double>& variable : carry.variables) {
        if (variables == nullptr || !set_entry(variables->start, variable, Variables::most))
            warn("there is no room for the variable " + in_quotes(variable.key.text()));
    }
    std::vector<Kind>& kinds = scene.setup.kinds;
    for (std::size_t place = 0; place < std::min(carry.players.size(), scene.actors.size()); ++place) {
        Spawn& spawn = scene.actors[place].spawn;
        const Carry::Player& player = carry.players[place];
        if (!spawn.player) break;
        spawn.health = player.health;
        spawn.energy = player.energy;
        // Two players may share a kind, and carry different things.
        if (std::ranges::count(scene.actors, spawn.kind, [](const SceneActor& one) { return one.spawn.kind; }) > 1) {
            kinds.push_back(kinds[spawn.kind]);
            kinds.back().made_for = scene.actors[place].name;
            spawn.kind = static_cast<KindId>(kinds.size() - 1);
        }
        for (const Keyed<int>& item : player.items) {
            std::erase_if(scene.warnings, [&item](const Error& warning) { return is_of_no_source(warning, item.key); });
            if (!put_in_pockets(item.key, item.value, kinds[spawn.kind]) && item.value > 0)
                warn("the player has no room for the item " + in_quotes(item.key.text()));
        }
        if (place < scene.setup.cast.size()) scene.setup.cast[place].spawn = spawn;
    }
}

}  // namespace lunge
