#include <gmock/gmock.h>

#include "lunge/ai/airways.hpp"
#include "lunge/ai/navigator.hpp"
#include "lunge/ai/paths.hpp"
#include "lunge/collide/shapes.hpp"
#include "lunge/nav/bake_host.hpp"
#include "support/flight_runs.hpp"
#include "support/oracle.hpp"
#include "support/play.hpp"
#include "support/threads.hpp"

namespace lunge::test {
namespace {

// A closed hall along z, cut by walls that each have one window, and then turned as a whole.
struct WindowedHall {
    static constexpr float half = 4;
    static constexpr float bay = 5;
    static constexpr int walls = 3;

    WindowedHall(Random& random, Vec2 window, Rotation turn) : turn_(turn) {
        shift_ = {random.between(-99, 99), random.between(-20, 20), random.between(-99, 99)};
        add({{-half, -half, 0}, {half, half, bay * (walls + 1)}});
        for (int wall = 1; wall <= walls; ++wall) {
            const float front = bay * static_cast<float>(wall) - 1;
            const float back = front + (random.below(2) == 0 ? 0.05F : random.between(0.2F, 2));
            const Vec2 low{random.between(-half, half - window.x), random.between(-half, half - window.y)};
            const Vec2 high = low + window;
            add({{-half - 1, -half - 1, front}, {half + 1, low.y, back}});
            add({{-half - 1, high.y, front}, {half + 1, half + 1, back}});
            add({{-half - 1, low.y, front}, {low.x, high.y, back}});
            add({{high.x, low.y, front}, {half + 1, high.y, back}});
        }
    }

    [[nodiscard]] Vec3 placed(Vec3 point) const { return turn_ * point + shift_; }
    [[nodiscard]] Vec3 end(bool is_first, float height) const {
        return placed({0, 0, is_first ? 2 : bay * (walls + 1) - 2}) - up(height / 2);
    }
    [[nodiscard]] Rules rules_for(const Kind& kind, int tick_rate = 60, Executor* executor = nullptr) const {
        return value_of(Rules::build(
            {.catalog = standard_catalog(), .level = {.triangles = triangles}, .kinds = {kind}, .tick_rate = tick_rate},
            executor));
    }

    std::vector<Triangle> triangles;

private:
    void add(const Bounds& box) {
        for (const Triangle& face : box_triangles(box))
            triangles.push_back({placed(face.a), placed(face.b), placed(face.c)});
    }

    Rotation turn_;
    Vec3 shift_;
};

TEST(AirspaceProperty, AWindowOrAShaftAtAnyAngleIsFlownIfItIsATenthOfAMetreWiderThanTheBody) {
    for (std::uint64_t seed = 1; seed <= 15; ++seed) {
        SCOPED_TRACE(seed);
        Random random{scramble(seed)};
        // A ball goes through a hall that is turned any way, and a tall body along one or up one.
        const bool is_a_ball = seed % 3 == 0;
        const bool is_a_shaft = seed % 3 == 1;
        const float radius = random.between(0.15F, 0.6F);
        const float height = 2 * radius + (is_a_ball ? 0 : random.between(0.1F, 0.8F));
        const float spare = seed % 8 == 7 ? -0.05F : 0.1F;
        const float pitch = is_a_ball ? random.between(0, 360) : (is_a_shaft ? 90.0F : 0);
        const Rotation turn = Rotation::about(up(), random.between(0, 360)) * Rotation::about({1, 0, 0}, pitch) *
                              Rotation::about({0, 0, 1}, is_a_ball ? random.between(0, 90) : 0);
        const WindowedHall hall(random, {2 * radius + spare, (is_a_shaft ? 2 * radius : height) + spare}, turn);
        const Rules rules = hall.rules_for(errand_flyer(radius, height), std::array{20, 60, 60, 240}[seed % 4]);
        const Vec3 from = hall.end(seed % 2 == 0, height);
        const Vec3 to = hall.end(seed % 2 != 0, height);

        const WholePath path = value_of(PathQuery().find(World(rules, 1, {}), 0, from, to));
        EXPECT_EQ(path.reaches_goal, spare > 0);
        const oracle::Referee referee(hall.triangles);
        Vec3 last = from;
        for (const WholePath::Waypoint& next : path.waypoints) {
            for (const float share : {0.25F, 0.5F, 0.75F, 1.0F})
                EXPECT_LT(referee.depth({radius, height}, last + (next.position - last) * share), 0.01);
            EXPECT_FALSE(referee.crossed({radius, height}, std::exchange(last, next.position), next.position));
        }
        if (spare > 0) {
            EXPECT_TRUE(flies_an_errand(rules, 0, from, to, 100));
        }
    }
}

class Airspaces : public testing::Test {
protected:
    Random random_{5};
    WindowedHall hall_{random_, {1, 1}, Rotation::about(up(), 31)};
    Kind kind_ = errand_flyer(0.3F, 0.6F);
};

TEST_F(Airspaces, AnswerTheSameWhateverTheyWereAskedBefore) {
    const World world(hall_.rules_for(kind_), 1, {});
    PathQuery used;
    for (int query = 0; query < 120; ++query) {
        const Vec3 from = hall_.placed({random_.between(-3, 3), random_.between(-3, 3), random_.between(0, 20)});
        const Vec3 to = hall_.end(query % 2 == 0, 0.6F);
        const WholePath path = value_of(used.find(world, 0, from, to));
        const WholePath fresh = value_of(PathQuery().find(world, 0, from, to));
        EXPECT_TRUE(std::ranges::equal(path.waypoints, fresh.waypoints, {}, &WholePath::Waypoint::position,
                                       &WholePath::Waypoint::position))
            << query;
    }
}

class AirCache final : public Executor, public BakeHost {
public:
    [[nodiscard]] std::size_t width() const override { return 1; }
    void parallel_for(std::size_t count, Job job, void* context) override {
        for (std::size_t index = 0; index < count; ++index) job(context, index);
    }
    BakeHost* bake_host() override { return this; }
    std::optional<std::vector<std::byte>> find(std::uint64_t key) override {
        return kept.contains(key) ? std::optional(kept[key]) : std::nullopt;
    }
    void keep(std::uint64_t key, std::span<const std::byte> bytes) override {
        kept[key] = {bytes.begin(), bytes.end()};
    }
    bool report(std::size_t /*done*/, std::size_t /*total*/) override { return ++reports <= patience; }

    std::map<std::uint64_t, std::vector<std::byte>> kept;
    int reports = 0;
    int patience = INT32_MAX;
};

TEST_F(Airspaces, AreTheSameOnThreadsAndFromACacheAndNeedNoNavmesh) {
    const Rules rules = hall_.rules_for(kind_);
    EXPECT_TRUE(rules.systems().find<Navigator>()->made.meshes.empty());
    const std::vector<std::byte> bytes = airspace_of(rules, 0)->stored();
    Threads threads(3);
    EXPECT_EQ(airspace_of(hall_.rules_for(kind_, 60, &threads), 0)->stored(), bytes);
    AirCache cache;
    static_cast<void>(hall_.rules_for(kind_, 60, &cache));
    EXPECT_GT(std::exchange(cache.reports, 0), 0);
    EXPECT_EQ(airspace_of(hall_.rules_for(kind_, 60, &cache), 0)->stored(), bytes);
    EXPECT_EQ(cache.reports, 0);
    cache.patience = 1;
    EXPECT_THROW(static_cast<void>(hall_.rules_for(errand_flyer(0.31F, 0.62F), 60, &cache)), std::runtime_error);
    EXPECT_EQ(cache.kept.size(), 1);
}

TEST(Airspace, DamagedBytesAreRefusedOrHarmless) {
    const TriangleMesh geometry(box_triangles({{-1, 0, -1}, {1, 1, 1}}));
    const Obstacles obstacles{.doors = {TriangleMesh(box_triangles({{-1, 1, 0}, {1, 3, 0.1F}}))}};
    const AirLevel level{geometry, geometry, obstacles};
    const std::vector<std::byte> whole = value_of(bake_airspace(level, {}))->stored();
    Random random{1};
    int refused = 0;
    for (int attempt = 0; attempt < 200; ++attempt) {
        std::vector<std::byte> bytes = whole;
        for (int flips = 0; flips < 2; ++flips)
            bytes[random.below(static_cast<std::uint32_t>(bytes.size()))] = static_cast<std::byte>(random.next());
        const Result<std::shared_ptr<const Airspace>> airspace = restore_airspace(level, {}, bytes);
        refused += airspace ? 0 : 1;
        std::array<Vec3, 4> corners;
        if (airspace) {
            EXPECT_GT((*airspace)->make_pathfinder()->find_path({0, 0, 3}, {0, 0, -3}, corners).corners, 0);
        }
    }
    EXPECT_GT(refused, 100);
}

TEST(Airspace, CostsWhatItsSurfacesDoAndRefusesALevelThatIsTooLarge) {
    const auto bake = [](std::vector<Triangle> triangles, const Bounds& more) {
        std::ranges::copy(box_triangles(more), std::back_inserter(triangles));
        const TriangleMesh geometry(triangles);
        return bake_airspace({geometry, geometry, {}}, {});
    };
    const Bounds rock{{0, 0, 0}, {4, 4, 4}};
    EXPECT_LT(value_of(bake(box_triangles(rock), rock.moved({3000, 3000, 3000})))->points().size(), 1500);
    EXPECT_THAT(bake(box_triangles(rock), rock.moved({30000, 0, 0})).error().cause, testing::HasSubstr("20000 m"));
    EXPECT_THAT(bake({}, {{0, 0, 0}, {19000, 19000, 19000}}).error().cause, testing::HasSubstr("4000000 cells"));
}

}  // namespace
}  // namespace lunge::test
