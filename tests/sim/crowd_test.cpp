#include "lunge/ai/senses.hpp"
#include "lunge/combat/health.hpp"
#include "support/rates.hpp"
#include "support/side_on.hpp"

namespace lunge::test {
namespace {

std::vector<Spawn> scattered(int count, Random& random, float reach, KindId kinds) {
    std::vector<Spawn> spawns;
    for (int index = 0; index < count; ++index) {
        const float x = random.between(-reach, reach);
        const float z = random.between(-reach, reach);
        spawns.push_back({random.below(kinds), {x, 0, z}});
    }
    return spawns;
}

Rules rules_with(std::vector<Kind> kinds) {
    Setup setup = value_of(scene_from(ground + box({-9, 0, -0.1F}, {9, 3, 0.1F}))).setup;
    setup.kinds = std::move(kinds);
    return value_of(Rules::build(setup));
}

TEST(Crowd, EachOfThreeArmiesTakesTheNearestFoeThatItSees) {
    std::vector<Kind> kinds;
    for (const char* team : {"red", "green", "blue"}) {
        kinds.push_back({team, Team::named(team)});
        kinds.back().parts.set(Sight{.range = 30, .lose_range = 30, .interval = 0});
        kinds.back().parts.set(Body{.solid = false});
    }
    Random random{3};
    World world(rules_with(kinds), 1, scattered(240, random, 15, 3));
    world.step();
    for (const Actor& one : world.actors()) {
        std::pair<float, ActorId> nearest{30, {}};
        for (const Actor& other : world.actors()) {
            const float away = distance(one.position(), other.position());
            if (other.kind != one.kind && away < nearest.first &&
                !world.collision().blocks(one.position() + Body{}.eye(), other.position() + up(1.2F)))
                nearest = {away, other.id};
        }
        EXPECT_EQ(world.kept<Sight>(one)->target, nearest.second) << one.id.slot;
    }
}

// Counts what each search gives it, and the noises that reach it.
struct Onlooker {
    static constexpr Name name{"onlooker"};

    struct Kept {
        std::uint32_t neighbors = 0;
        std::uint32_t found = 0;  // within a metre of its feet
        std::uint32_t targets = 0;
        std::uint32_t sifted = 0;  // those found that it can hurt
        std::uint32_t noises = 0;
    };

    void tick(Self& self) const {
        const Bounds region = Bounds{self.position(), self.position()}.grown(1);
        const auto can_hurt = [&](const Presence* other) { return self.team().can_hurt(other->team); };
        Kept& counts = self.kept(*this);
        counts.neighbors = static_cast<std::uint32_t>(self.find_neighbors(0.5F).size());
        counts.found = static_cast<std::uint32_t>(self.find_near(region).size());
        counts.targets = static_cast<std::uint32_t>(self.find_targets(self.team(), region).size());
        counts.sifted = static_cast<std::uint32_t>(std::ranges::count_if(self.find_near(region), can_hurt));
    }
    void receive(Self& self, const Effect& effect) const { self.kept(*this).noises += effect.as<Noise>() ? 1U : 0U; }
};

TEST(Crowd, OneInAHeapHeedsOnlyAFewButAGiantHeedsAllRoundIt) {
    std::vector<Kind> kinds{{"small"}, {"giant"}};
    kinds[1].parts.set(Body{.radius = 12, .height = 24});
    for (Kind& kind : kinds) kind.parts.set(Onlooker{});
    const Rules rules = rules_with(kinds);
    World heap(rules, 1, std::vector(600, Spawn{0, {3, 0, 9}}));
    heap.step();
    for (const Actor& one : heap.actors()) ASSERT_LE(heap.kept<Onlooker>(one)->neighbors, 64U);

    std::vector spawns{Spawn{1, {100, 0, 0}}};
    for (int yaw = 0; yaw < 360; yaw += 4)
        spawns.push_back({0, Vec3{100, 0, 0} + direction_of(static_cast<float>(yaw)) * 12.4F});
    World ring(rules, 1, spawns);
    ring.step();
    EXPECT_EQ(ring.kept<Onlooker>(ring.actors().front())->neighbors, 90U);
}

TEST(Crowd, SearchesFindAFewGiantsOrManyAmongTheSmall) {
    std::vector<Kind> kinds{{"small"}, {"large"}, {"giant"}};
    constexpr std::array radii{0.35F, 2.3F, 9.1F};
    for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
        kinds[kind].parts.set(Body{.radius = radii[kind], .height = 20, .solid = false});
        kinds[kind].parts.set(Onlooker{});
    }
    const Rules rules = rules_with(kinds);
    for (const int mixed : {9, 150}) {
        Random random{7};
        std::vector<Spawn> spawns = scattered(600, random, 40, 1);
        std::ranges::copy(scattered(mixed, random, 40, 3), std::back_inserter(spawns));
        World world(rules, 1, spawns);
        world.step();
        world.step();
        for (const Actor& one : world.actors()) {
            const auto is_near = [&](const Actor& other) {
                const Vec3 apart = other.position() - one.position();
                return std::max(std::abs(apart.x), std::abs(apart.z)) <= radii[other.kind] + 1 && apart.y <= 1;
            };
            ASSERT_EQ(world.kept<Onlooker>(one)->found, std::ranges::count_if(world.actors(), is_near)) << mixed;
        }
    }
}

TEST(Crowd, TargetsAreThoseNearThatATeamCanHurtWhetherFewOrMany) {
    std::vector<Kind> kinds{{"most"}, {"foe"}, {"loner"}};
    for (Kind& kind : kinds) {
        kind.parts.set(Body{.solid = false});
        kind.parts.set(Onlooker{});
    }
    kinds[0].team = enemies;
    kinds[1].team = players;
    kinds[2].team = no_team;
    for (const int mixed : {12, 90}) {
        Random random{3};
        std::vector<Spawn> spawns = scattered(200, random, 9, 1);
        std::ranges::copy(scattered(mixed, random, 9, 3), std::back_inserter(spawns));
        World world(rules_with(kinds), 1, spawns);
        world.step();
        world.step();
        std::uint32_t found_by_most = 0;
        for (const Actor& one : world.actors()) {
            const Onlooker::Kept& counts = *world.kept<Onlooker>(one);
            ASSERT_EQ(counts.targets, counts.sifted) << mixed;
            found_by_most += one.kind == 0 ? counts.targets : 0;
        }
        EXPECT_GT(found_by_most, 20U) << mixed;
    }
}

TEST(Crowd, ANoiseComesToJustThoseWithinItsReach) {
    Kind kind{"listener"};
    kind.parts.set(Onlooker{});
    kind.parts.set(Body{.solid = false});
    Random random{5};
    World world(rules_with({kind}), 1, scattered(200, random, 15, 1));
    const Effect noise(Effect::Audience::everyone, {}, {}, Noise{{2, 0, 5}, 6.5F, {}});
    world.step({.effects = {&noise, 1}});
    for (const Actor& one : world.actors())
        EXPECT_EQ(world.kept<Onlooker>(one)->noises, distance(one.position(), {2, 0, 5}) <= 6.5F ? 1U : 0U);
}

TEST(Crowd, ThoseWhoStayKeepTheirDataWhenManyLeaveAtOnce) {
    std::vector<Kind> kinds{value_of(builtin_kind("dummy")), value_of(builtin_kind("explorer")), {"bare"}};
    Random random{9};
    World world(rules_with(kinds), 1, scattered(90, random, 15, 3));
    for (int round = 0; round < 4; ++round) {
        std::vector<Effect> wounds;
        std::vector<ActorId> leavers;
        for (const Actor& one : world.actors()) {
            const Health::Kept* health = one.id ? world.kept<Health>(one) : nullptr;
            if (health != nullptr && health->value == 100)
                wounds.emplace_back(one.id, Damage{static_cast<float>(1 + one.id.generation % 90), {}});
            if (one.id && random.below(3) == 0) leavers.insert(leavers.begin(), one.id);
        }
        const std::vector<Spawn> newcomers = scattered(20, random, 15, 3);
        const std::uint32_t oldest_newcomer = 90 + 20 * static_cast<std::uint32_t>(round) + 1;
        world.step({.spawns = newcomers, .removals = leavers, .effects = wounds});
        for (const Actor& one : world.actors()) {
            if (!one.id || one.kind == 2) continue;
            EXPECT_EQ(world.kept<Health>(one)->value,
                      one.id.generation >= oldest_newcomer ? 100 : 99 - one.id.generation % 90);
        }
    }
}

SUITE_AT_EACH_RATE(Bodies);

TEST_P(Bodies, OneThatLandsBetweenTwoComesToRest) {
    const std::string in_2d =
        strip + climber({0.05F, 3}) + foe("dummy", {-0.5F, 0}, "a") + foe("dummy", {0.5F, 0}, "b");
    const std::string in_3d = ground + hero("scout", {0.05F, 3, 0}) + actor("a", "dummy", {-0.62F, 0, 0}) +
                              actor("b", "dummy", {0.62F, 0, 0});
    for (const std::string& scene : {in_2d, in_3d}) {
        Play play(rate + scene);
        int turns = 0;
        float last = 0;
        play.run(2, [&] {
            const float step = play.get().moved.x;
            if (std::abs(step) > 0.002F) turns += step * std::exchange(last, step) < 0 ? 1 : 0;
        });
        EXPECT_LE(turns, 1);
        EXPECT_TRUE(play.get().motor.grounded);
    }
}

}  // namespace
}  // namespace lunge::test
