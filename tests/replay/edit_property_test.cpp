#include <map>

#include "lunge/combat/health.hpp"
#include "lunge/logic/spawning.hpp"
#include "lunge/logic/triggers.hpp"
#include "support/draw.hpp"
#include "support/edited.hpp"
#include "support/levels.hpp"

namespace lunge::test {
namespace {

// One thing of a random scene. The test knows it by its number, which the scene shows only as a name or a place.
struct Thing {
    enum class Sort { actor, door, lift, pickup, checkpoint, trigger, spawner };

    int number = 0;
    Sort sort = Sort::actor;
    bool is_named = false;
    float shift = 0;

    [[nodiscard]] Vec3 place() const {
        const int row = number / 7;
        return {5.03F * static_cast<float>(number % 7) - 17 + shift, 0, 5.07F * static_cast<float>(row) - 17};
    }
    [[nodiscard]] bool is_zone() const { return sort == Sort::pickup || sort == Sort::checkpoint; }
    [[nodiscard]] bool is_platform() const { return sort == Sort::door || sort == Sort::lift; }
    [[nodiscard]] bool is_listed_with(const Thing& other) const {
        return sort == other.sort || (is_zone() && other.is_zone()) || (is_platform() && other.is_platform());
    }

    [[nodiscard]] std::string text() const {
        const std::string name = is_named ? "name = 't" + std::to_string(number) + "'\n" : "";
        const std::string cube = box(place() - Vec3{0.5F, 0, 0.5F}, place() + Vec3{0.5F, 1, 0.5F});
        const std::string bounds = cube.substr(cube.find('\n') + 1);
        const std::string at =
            "kind = 'dummy'\nat = [" + std::to_string(place().x) + ", 0, " + std::to_string(place().z) + "]\n";
        const std::array<std::string, 7> tables{
            "[[actor]]\n" + at + "body = { corpse_time = 2 }\nhealth = { max = " + std::to_string(100 + number) +
                " }\n",
            cube + "travel = [0, 2, 0]\nspeed = 1\ndoor = '" + std::to_string(number) + "'\n",
            cube + "travel = [0, 2, 0]\nspeed = 1\n",
            "[[zone]]\ntype = 'pickup'\n" + bounds,
            "[[zone]]\ntype = 'checkpoint'\n" + bounds,
            "[[trigger]]\nopen = ['bell']\n" + bounds,
            "[[spawner]]\n" + at + "interval = 0.05\ntotal = " + std::to_string(1 + number % 3) + "\n"};
        return tables[static_cast<std::size_t>(sort)] + name;
    }
};

using Things = std::vector<Thing>;

std::string scene_of(const Things& things) {
    std::string scene = ground + hero("scout", {19, 0, 19});
    for (const Thing& thing : things) scene += thing.text();
    return scene + box({30, 0, 0}, {31, 1, 1}) + "door = 'bell'\ntravel = [0, 1, 0]\nspeed = 1\n";
}

std::uint32_t place_of(const Thing& thing, const Things& things) {
    return static_cast<std::uint32_t>(
        std::count_if(things.data(), &thing, [&](const Thing& other) { return other.is_listed_with(thing); }));
}

// All that a world holds of a thing, as numbers.
std::vector<float> state_of(const Thing& thing, const Things& things, const World& world) {
    const std::uint32_t place = place_of(thing, things);
    const Actor& player = *world.find(world.cast()[0]);
    const auto number = [](auto value) { return static_cast<float>(value); };
    if (thing.sort == Thing::Sort::actor) {
        const Actor* actor = world.find(world.cast()[place + 1]);
        if (actor == nullptr) return {};
        return {world.kept<Health>(*actor)->value, world.rules().kind_of(*actor).parts.find<Health>()->max};
    }
    if (thing.is_platform())
        return {number(world.colliders()[place].open), world.colliders()[place].opened,
                number(player.motor.ground == place + 1)};
    if (thing.is_zone()) return {number(world.is_taken(place)), number(player.checkpoint == place + 1)};
    if (thing.sort == Thing::Sort::trigger)
        return {number(place < world.rows<Triggers>().size() && world.rows<Triggers>()[place].happened)};
    return {number(place < world.rows<Spawning>().size() ? world.rows<Spawning>()[place].made : 0),
            number(std::ranges::count(world.actors(), place + 1, &Actor::spawner))};
}

void play_with(const Thing& thing, const Things& things, EditedGame& game) {
    const std::uint32_t place = place_of(thing, things);
    if (thing.sort == Thing::Sort::actor) {
        game.play.give({game.play.world.cast()[place + 1], Damage{draw_float(1, 200), {}}});
    } else if (thing.sort == Thing::Sort::door) {
        game.play.give({{}, SetDoor{place + 1, true}});
    } else if (thing.sort == Thing::Sort::lift) {
        game.visit(thing.place() + up(game.play.world.colliders()[place].reach.max.y));
    } else if (thing.sort != Thing::Sort::spawner) {
        game.visit(thing.place());
    }
    game.play.run(0.05);
}

TEST(EditProperty, AllThatIsKeptHasItsOwnStateAndAllThatIsNewIsFresh) {
    EXPECT_PROPERTY([] {
        int count = 0;
        const auto draw_thing = [&count] {
            return Thing{count++, static_cast<Thing::Sort>(draw_int(0, 6)), draw_int(0, 2) == 0};
        };
        const auto draw_place = [](std::size_t size) { return draw_int(0, static_cast<int>(size) - 1); };
        Things before(static_cast<std::size_t>(draw_int(1, 24)));
        std::ranges::generate(before, draw_thing);
        EditedGame game(scene_of(before));
        for (const Thing& thing : before) {
            if (draw_int(0, 2) > 0) play_with(thing, before, game);
        }
        game.play.run(draw_float(0, 3));
        std::map<int, std::vector<float>> saved;
        for (const Thing& thing : before) saved[thing.number] = state_of(thing, before, game.play.world);

        Things after = before;
        for (int edits = draw_int(1, 12); edits > 0; --edits) {
            const int edit = after.empty() ? 0 : draw_int(0, 3);
            if (edit == 0) {
                const Thing added = draw_thing();
                after.insert(after.begin() + draw_place(after.size() + 1), added);
                continue;
            }
            const auto one = after.begin() + draw_place(after.size());
            if (edit == 1) after.erase(one);
            if (edit == 2) std::iter_swap(one, after.begin() + draw_place(after.size()));
            if (edit == 3 && one->is_named && !one->is_platform()) one->shift = draw_float(-1, 1);
        }
        const std::string said = game.edit(scene_of(after));

        const Play fresh(scene_of(after));
        std::ptrdiff_t gone = std::ssize(before);
        for (const Thing& thing : after) {
            const bool is_kept = saved.contains(thing.number);
            gone -= is_kept ? 1 : 0;
            RC_ASSERT(state_of(thing, after, game.play.world) ==
                      (is_kept ? saved[thing.number] : state_of(thing, after, fresh.world)));
        }
        RC_ASSERT(std::ranges::count(replaced(said, "is no longer in the game", "#"), '#') == gone);
        game.play.run(0.1);
    });
}

}  // namespace
}  // namespace lunge::test
