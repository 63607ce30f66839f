#include <gtest/gtest.h>

#include "lunge/collide/shapes.hpp"
#include "lunge/combat/catalog.hpp"
#include "lunge/move/wall.hpp"
#include "lunge/replay/save.hpp"
#include "support/acrobat.hpp"
#include "support/draw.hpp"
#include "support/mash.hpp"
#include "support/play.hpp"
#include "support/terrain.hpp"

namespace lunge::test {
namespace {

using Line = std::pair<Vec2, Vec2>;

// By clipping the line to the box, which shares no method with the motor.
bool enters(const Line& line, Vec2 low, Vec2 high) {
    double first = 0;
    double last = 1;
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        const double from = line.first.*axis;
        const double along = line.second.*axis - from;
        if (along == 0 && (from <= low.*axis || from >= high.*axis)) return false;
        if (along == 0) continue;
        const auto [in, out] = std::minmax({(low.*axis - from) / along, (high.*axis - from) / along});
        first = std::max(first, in);
        last = std::min(last, out);
    }
    return first < last;
}

bool cross_each_other(const Line& a, const Line& b) {
    const auto side = [](const Line& line, Vec2 point) {
        const Vec2 along = line.second - line.first;
        return double{along.x} * (point.y - line.first.y) - double{along.y} * (point.x - line.first.x);
    };
    return side(a, b.first) * side(a, b.second) < 0 && side(b, a.first) * side(b, a.second) < 0;
}

// One player mashes the controls in a room of tiles, slopes and stray lines, with a plank, a ladder and a platform.
// Half of the rooms also have water, pads, ice and belts.
class SideMasher {
public:
    SideMasher(std::uint64_t seed, int rate) : random_{seed}, rate_(rate), world_(make_world()) {}

    /// Returns what went wrong, if anything did.
    std::string play(std::map<std::string, int>& seen) {
        Snapshot start;
        world_.snapshot(start);
        std::vector<Control> controls;
        for (int tick = 0; tick < 6 * rate_; ++tick) {
            mash(intent_, random_, rate_, -1);
            controls.push_back({player().id, intent_});
            if (std::string fault = step(); !fault.empty()) return fault;
            ++seen[std::string(state())];
        }
        const std::uint64_t hash = world_.hash();
        World loaded(world_.rules(), 0);
        value_of(load_from_bytes(loaded, value_of(save_to_bytes(world_))));
        if (loaded.hash() != hash) return "a save changes it";
        if (std::string fault = calm_down(); !fault.empty()) return fault;
        world_.restore(start);
        for (const Control& control : controls) world_.step({.controls = {&control, 1}});
        return world_.hash() == hash ? "" : "a rewind changes it";
    }

private:
    Vec2 draw_place() {
        const float x = random_.between(-6, 5);
        const Vec2 place{x, random_.between(0, 4)};
        return random_.below(2) == 0 ? place : Vec2{std::floor(place.x), std::floor(place.y)};
    }

    void add_outline(Level& level, const std::vector<Vec2>& points) {
        std::ranges::copy(line_triangles(points), std::back_inserter(level.triangles));
        for (std::size_t index = 1; index < points.size(); ++index)
            walls_.emplace_back(points[index - 1], points[index]);
    }

    World make_world() {
        Level level{.surfaces = {{}, {{"one_way"}}}};
        add_outline(level, {{-6, 0}, {-6, 9}, {6, 9}, {6, 0}, {-6, 0}});
        for (int piece = 0; piece < 7; ++piece) {
            const Vec2 at = draw_place();
            const float width = random_.between(0.1F, 2.5F);
            const Vec2 size = piece % 2 == 0 ? Vec2{1, 1} : Vec2{width, random_.between(0.05F, 2.5F)};
            if (piece < 4) add_outline(level, {at, at + Vec2{size.x, 0}, at + size, at + Vec2{0, size.y}, at});
            if (piece == 4 || piece == 5)
                add_outline(level, {{at.x, 0},
                                    {at.x + size.x, 0},
                                    {at.x + size.x * static_cast<float>(piece - 4), size.y},
                                    {at.x, 0}});
            if (piece == 6) add_outline(level, {at, draw_place() + Vec2{0, 0.5F}});
        }
        const Vec2 plank = draw_place();
        for (Triangle triangle : box_triangles({{plank.x, plank.y, -1}, {plank.x + 2, plank.y + 0.2F, 1}})) {
            triangle.surface = 1;
            level.triangles.push_back(triangle);
        }
        const float rungs = draw_place().x;
        level.zones.push_back({Zone::Type::ladder, {{rungs, 0, -1}, {rungs + 1, 6, 1}}});
        const Motion motion{{random_.between(-3, 3), random_.between(-3, 2), 0},
                            random_.between(0, 5),
                            {-2, 4, 0},
                            {0, 0, random_.below(3) == 0 ? random_.between(-90, 90) : 0}};
        level.platforms.push_back({box_triangles({{-1, -0.3F, -1}, {1, 0.3F, 1}}), motion});
        if (random_.below(2) == 0) add_terrain(level, random_, {rungs, 0, 0}, true);

        Catalog catalog;
        add_move_module(catalog);
        add_combat_module(catalog);
        Kind kind = acrobat(catalog, random_.below(2) == 0 ? Grapple::Mode::arc : Grapple::Mode::swing);
        kind.parts.find<Wall>()->jump_reach = 0.2F;
        kind.parts.remove(Name("laser"));
        const Spawn spawn{.position = {4, 7, 0}, .player = true};
        return {value_of(Rules::build(
                    {.catalog = catalog, .level = level, .kinds = {kind}, .tick_rate = rate_, .dimensions = 2})),
                1,
                {&spawn, 1}};
    }

    [[nodiscard]] const Actor& player() const { return world_.actors()[0]; }
    [[nodiscard]] std::string_view state() const { return world_.state_of(player(), Machine::movement); }

    std::string step() {
        constexpr float allowed = 0.002F;
        const Actor before = player();
        const Control control{before.id, intent_};
        const bool teleported =
            std::ranges::count(world_.step({.controls = {&control, 1}}), events::teleported, &Event::type) > 0;
        const Actor& actor = player();
        const CapsuleShape shape = Body{}.shape(actor.shortened);
        const Vec2 feet{actor.position().x, actor.position().y};
        const std::string when = " in " + std::string(state()) + " at tick " + std::to_string(world_.tick());
        if (!is_finite(actor.position() + actor.motor.velocity)) return "a NaN" + when;
        if (length(actor.motor.velocity) > fastest_masher) return "too fast" + when;
        if (actor.position().z != 0 || std::abs(actor.yaw) != 90) return "out of the plane" + when;
        if (!Bounds{{-6, -0.01F, 0}, {6, 9, 0}}.contains(actor.position())) return "out of the room" + when;
        const Vec2 knee{0, 0.4F};
        const bool short_move = !teleported && distance(actor.position(), before.position()) < shape.radius;
        for (const Line& wall : walls_) {
            if (enters(wall, feet + Vec2{allowed - shape.radius, allowed},
                       feet + Vec2{shape.radius - allowed, shape.height - allowed}))
                return "inside the level" + when;
            if (short_move &&
                cross_each_other(wall, {Vec2{before.position().x, before.position().y} + knee, feet + knee}))
                return "through the level" + when;
        }
        return {};
    }

    // With its hands off, but for dropping from ledges and stepping off ladders, it must be left to move freely.
    std::string calm_down() {
        constexpr std::array<std::string_view, 5> free{"idle", "move", "crouch", "air", "swim"};
        for (int tick = 0; tick < 3 * rate_; ++tick) {
            intent_ = {.move = {state() == "ladder" ? 1.0F : 0.0F, state() == "ledge_hold" ? -1.0F : 0.0F}};
            if (std::string fault = step(); !fault.empty()) return fault;
            const bool at_rest =
                player().motor.grounded || state() == "swim" || (tick > 2 * rate_ && player().moved != Vec3{});
            if (at_rest && std::ranges::count(free, state()) > 0) return {};
        }
        return "it cannot leave " + std::string(state());
    }

    Random random_;
    int rate_;
    std::vector<Line> walls_;
    World world_;
    Intent intent_;
};

class PlatformerProperty : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Rate, PlatformerProperty, testing::Values(30, 60, 240));

TEST_P(PlatformerProperty, RandomButtonsBreakNothing) {
    std::map<std::string, int> seen;
    EXPECT_PROPERTY([&] {
        RC_ASSERT(SideMasher(static_cast<std::uint64_t>(draw_int(0, 1'000'000)), GetParam()).play(seen) == "");
    });
    for (const char* state : {"idle", "move", "air", "crouch", "dash", "grapple", "ladder", "wall_slide", "wall_grab",
                              "wall_climb", "ledge_grab", "ledge_hold", "ledge_climb", "swim", "slide"})
        EXPECT_GT(seen[state], 0) << "it never tried " << state;
}

}  // namespace
}  // namespace lunge::test
