#include <gtest/gtest.h>

#include "lunge/combat/catalog.hpp"
#include "lunge/replay/difference.hpp"
#include "lunge/replay/save.hpp"
#include "support/acrobat.hpp"
#include "support/draw.hpp"
#include "support/junkyard.hpp"
#include "support/mash.hpp"
#include "support/oracle.hpp"
#include "support/play.hpp"
#include "support/terrain.hpp"

namespace lunge::test {
namespace {

using Seen = std::map<std::string, int>;

// One player mashes the controls in a room of junk, with a platform that travels and turns. Half of the rooms also have
// water, ladders, pads, ice and belts.
class Masher {
public:
    Masher(std::uint64_t seed, int rate)
        : random_{seed}, rate_(rate), level_(make_level()), referee_(level_.triangles), world_(make_world()) {}

    /// Returns what went wrong, if anything did.
    std::string play(Seen& seen) {
        constexpr int seconds = 5;
        Snapshot start;
        world_.snapshot(start);
        std::vector<Control> controls;
        std::vector<std::uint64_t> hashes;
        for (int tick = 0; tick < seconds * rate_; ++tick) {
            mash(intent_, random_, rate_);
            controls.push_back({player().id, intent_});
            if (std::string fault = step(); !fault.empty()) return fault;
            hashes.push_back(world_.hash());
            ++seen[std::string(state())];
        }
        World loaded(world_.rules(), 0);
        value_of(load_from_bytes(loaded, value_of(save_to_bytes(world_))));
        if (loaded.hash() != world_.hash()) return "a save changes it";
        if (std::string fault = calm_down(); !fault.empty()) return fault;

        // With another past behind it, which is what would show hidden state.
        world_.restore(start);
        for (std::size_t tick = 0; tick < controls.size(); ++tick) {
            world_.step({.controls = {&controls[tick], 1}});
            if (world_.hash() != hashes[tick]) return "a rewind changes it";
        }
        return {};
    }

private:
    Level make_level() {
        Level level{junkyard(random_)};
        // Something tall enough to hang from.
        const Vec3 corner{random_.between(-4, 1), 0, random_.between(-4, 1)};
        std::ranges::copy(block(corner, corner + Vec3{2, random_.between(2, 5), 3}),
                          std::back_inserter(level.triangles));
        const Motion motion{{random_.between(-3, 3), random_.between(-2, 2), 0},
                            random_.between(0, 5),
                            {0, 3, 3},
                            up(random_.between(-90, 90))};
        level.platforms.push_back({block({-1.5F, -0.3F, -1}, {1.5F, 0, 1}), motion});
        if (random_.below(2) == 0) add_terrain(level, random_, corner + Vec3{1, 0, 3}, false);
        return level;
    }

    World make_world() {
        Catalog catalog;
        add_move_module(catalog);
        add_combat_module(catalog);
        const Kind kind = acrobat(catalog, random_.below(2) == 0 ? Grapple::Mode::arc : Grapple::Mode::swing);
        const Spawn spawn{.position = {4, 5.5F, -4}, .player = true};
        return {value_of(Rules::build({catalog, level_, {kind}, rate_})), 1, {&spawn, 1}};
    }

    [[nodiscard]] const Actor& player() const { return world_.actors()[0]; }
    [[nodiscard]] std::string_view state() const { return world_.state_of(player(), Machine::movement); }

    std::string step() {
        const Actor before = player();
        const Control control{before.id, intent_};
        const bool teleported =
            std::ranges::count(world_.step({.controls = {&control, 1}}), events::teleported, &Event::type) > 0;
        const Actor& actor = player();
        const CapsuleShape shape = Body{}.shape(actor.shortened);
        const Collider& platform = world_.colliders()[0];
        const std::string when = " in " + std::string(state()) + " at tick " + std::to_string(world_.tick());
        if (!is_finite(actor.position() + actor.motor.velocity + Vec3{actor.yaw, actor.turned})) return "a NaN" + when;
        if (length(actor.motor.velocity) > fastest_masher) return "too fast" + when;
        if (referee_.depth(shape, actor.position()) > 0.003) return "inside the level" + when;
        if (!Bounds{{-6, -0.01F, -6}, {6, 8, 6}}.contains(actor.position())) return "out of the room" + when;
        // A fast move that slides round something leaves a chord that cuts it.
        const bool short_move = !teleported && length(actor.moved) < shape.radius;
        if (short_move && referee_.crossed(Body{}.shape(std::max(before.shortened, actor.shortened)), before.position(),
                                           actor.position())) {
            return "through the level" + when;
        }
        const Vec3 aboard = platform.rotation.inverse() * (actor.position() - platform.position);
        const bool inside = oracle::Referee(level_.platforms[0].triangles).depth(shape, aboard) > 0.012;
        return inside && actor.motor.crushed_by == fixed_collider ? "inside the platform" + when : "";
    }

    // With its hands off, but for dropping from ledges and climbing down, it must be left walking, falling or swimming.
    std::string calm_down() {
        constexpr std::array<std::string_view, 5> free{"idle", "move", "crouch", "air", "swim"};
        intent_ = {};
        for (int tick = 0; tick < 3 * rate_; ++tick) {
            intent_.held.set(Button::crouch, state() == "ledge_hold" || state() == "ladder");
            if (std::string fault = step(); !fault.empty()) return fault;
            const bool at_rest = player().motor.grounded || tick > 2 * rate_;
            if (at_rest && std::ranges::count(free, state()) > 0) return {};
        }
        return "it cannot leave " + std::string(state());
    }

    Random random_;
    int rate_;
    Level level_;
    oracle::Referee referee_;
    World world_;
    Intent intent_;
};

class AgilityProperty : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Rate, AgilityProperty, testing::Values(20, 60, 240));

TEST_P(AgilityProperty, RandomButtonsBreakNothing) {
    Seen seen;
    int cases = 0;
    EXPECT_PROPERTY([&] {
        ++cases;
        RC_ASSERT(Masher(static_cast<std::uint64_t>(draw_int(0, 1'000'000)), GetParam()).play(seen) == "");
    });
    if (cases < 100) return;  // too few to meet the rarer states
    for (const char* state :
         {"idle", "move", "air", "crouch", "dash", "grapple", "wall_slide", "wall_grab", "wall_climb", "ledge_grab",
          "ledge_hold", "ledge_climb", "swim", "ladder", "wall_run", "slide"}) {
        EXPECT_GT(seen[state], 0) << "it never tried " << state;
    }
}

}  // namespace
}  // namespace lunge::test
