#pragma once

#include <map>

#include "check/course.hpp"

namespace lunge::inline check {

/// A point that may move with a platform.
struct Mark {
    Vec3 point;  ///< In the platform's own frame, if it is on one.
    ColliderId collider = fixed_collider;

    [[nodiscard]] Vec3 in(const World& world) const;
};

/// The places in a level that are worth aiming for: floors, water, zones, and what a hook holds on.
class Sites {
public:
    explicit Sites(const Course& course);

    /// Crosses off the floors about a place where the player has stood, or with `is_aloft` swum or climbed.
    void visit(const Mark& feet, bool is_aloft);
    void visit_zone(std::size_t zone);

    /// One that has not been visited, at random, and more likely the nearer that it is.
    [[nodiscard]] std::optional<Mark> draw_unvisited(const World& world, Vec3 from, float range, Random& random) const;
    [[nodiscard]] std::optional<Mark> draw_hook(const World& world, Vec3 from, float range, Random& random) const;
    /// The far end of a ladder that is in range.
    [[nodiscard]] std::optional<Mark> draw_ladder(const World& world, Vec3 from, float range, Random& random) const;
    [[nodiscard]] bool has_ladders() const { return has_ladders_; }

    /// The seconds after which the slowest of the platforms and hazards within a range repeats itself, or 0.
    [[nodiscard]] float longest_period_near(Vec3 point, float range) const;

private:
    struct Site {
        Mark mark;
        float weight = 1;
        std::optional<std::size_t> zone{};
        Vec3 beyond{};  ///< From one end of a ladder to the other.
    };

    /// Sites by the square, seen from above, that they are in. Those that move are in one list.
    class Grid {
    public:
        void add(const Site& site);
        template <class Test>
        void remove_near(const Mark& mark, Test test);
        [[nodiscard]] std::optional<Mark> draw(const World& world, Vec3 from, float range, Random& random) const;

    private:
        using Square = std::pair<int, int>;
        static Square square_of(Vec3 point);

        std::map<Square, std::vector<Site>> fixed_;
        std::vector<Site> moving_;
    };

    void add_surfaces(const Course& course, const TriangleMesh& mesh, ColliderId collider, float spacing);
    void add_zones(const Course& course);
    void add_water(const Course& course);
    void add_ladder(const Bounds& rungs);

    Grid unvisited_;
    Grid hooks_;
    Grid ladders_;
    bool has_ladders_ = false;
    std::vector<Mark> zones_;
    std::vector<std::pair<Bounds, float>> movers_;  ///< All that each covers, and its period.
};

}  // namespace lunge::inline check
