#include "support/oracle.hpp"

#include <algorithm>
#include <array>
#include <numbers>

namespace lunge::oracle {
namespace {

constexpr float column_width = 4;

struct Point {
    double x, y, z;

    Point(double across, double high, double deep) : x(across), y(high), z(deep) {}
    explicit Point(Vec3 v) : x(v.x), y(v.y), z(v.z) {}
    Point operator-(const Point& other) const { return {x - other.x, y - other.y, z - other.z}; }
    [[nodiscard]] Point plus(const Point& step, double times) const {
        return {x + step.x * times, y + step.y * times, z + step.z * times};
    }
    [[nodiscard]] double dot(const Point& other) const { return x * other.x + y * other.y + z * other.z; }
    [[nodiscard]] double size() const { return std::sqrt(dot(*this)); }
};

// The point of a triangle's plane that is nearest to another, and whether it lies in the triangle.
struct Foot {
    Point point;
    bool inside;
};

std::optional<Foot> foot_of(const Triangle& triangle, const Point& point) {
    const Point a(triangle.a);
    const Point u = Point(triangle.b) - a;
    const Point v = Point(triangle.c) - a;
    const Point w = point - a;
    const double determinant = u.dot(u) * v.dot(v) - u.dot(v) * u.dot(v);
    if (determinant <= 1e-14 * u.dot(u) * v.dot(v)) return std::nullopt;
    const double s = (w.dot(u) * v.dot(v) - w.dot(v) * u.dot(v)) / determinant;
    const double t = (w.dot(v) * u.dot(u) - w.dot(u) * u.dot(v)) / determinant;
    return Foot{a.plus(u, s).plus(v, t), s >= 0 && t >= 0 && s + t <= 1};
}

double point_distance(const Triangle& triangle, const Point& point) {
    const std::optional<Foot> foot = foot_of(triangle, point);
    if (foot && foot->inside) return (point - foot->point).size();
    const auto to_edge = [&](Vec3 from, Vec3 to) {
        const Point edge = Point(to) - Point(from);
        const double along = edge.dot(edge) > 0 ? edge.dot(point - Point(from)) / edge.dot(edge) : 0;
        return (point - Point(from).plus(edge, std::clamp(along, 0.0, 1.0))).size();
    };
    return std::min(
        {to_edge(triangle.a, triangle.b), to_edge(triangle.b, triangle.c), to_edge(triangle.c, triangle.a)});
}

Bounds body_bounds(const CapsuleShape& shape, Vec3 feet) {
    return Bounds{feet, feet + up(shape.height)}.grown({shape.radius, 0, shape.radius});
}

int column_of(float coordinate) {
    return static_cast<int>(std::floor(coordinate / column_width));
}

template <class Visit>
void for_each_column(const Bounds& region, Visit visit) {
    for (int x = column_of(region.min.x); x <= column_of(region.max.x); ++x) {
        for (int z = column_of(region.min.z); z <= column_of(region.max.z); ++z) visit(std::pair{x, z});
    }
}

}  // namespace

double distance_to(const Triangle& triangle, Vec3 point) {
    return point_distance(triangle, Point(point));
}

double distance_to(const Triangle& triangle, Vec3 from, Vec3 to) {
    const auto at = [&](double share) {
        return point_distance(triangle, Point(from).plus(Point(to) - Point(from), share));
    };
    double low = 0;
    double high = 1;
    for (int step = 0; step < 40; ++step) {
        const double third = (high - low) / 3;
        if (at(low + third) < at(high - third)) {
            high -= third;
        } else {
            low += third;
        }
    }
    return at(low);
}

std::optional<double> crossing(const Triangle& triangle, Vec3 from, Vec3 to) {
    const std::optional<Foot> start = foot_of(triangle, Point(from));
    const std::optional<Foot> end = foot_of(triangle, Point(to));
    if (!start || !end) return std::nullopt;
    const Point before = Point(from) - start->point;
    const Point after = Point(to) - end->point;
    if (before.dot(after) >= 0) return std::nullopt;
    const double fraction = before.size() / (before.size() + after.size());
    const std::optional<Foot> passage = foot_of(triangle, Point(from).plus(Point(to) - Point(from), fraction));
    return passage && passage->inside ? std::optional(fraction) : std::nullopt;
}

double gap(const Triangle& triangle, const CapsuleShape& shape, Vec3 feet) {
    return distance_to(triangle, feet + up(shape.radius), feet + up(shape.height - shape.radius)) - shape.radius;
}

Referee::Referee(std::span<const Triangle> triangles) {
    for (const Triangle& triangle : triangles) {
        for_each_column(triangle.bounds(), [&](std::pair<int, int> column) { columns_[column].push_back(triangle); });
    }
}

template <class Visit>
void Referee::for_each_near(const Bounds& region, Visit visit) const {
    for_each_column(region, [&](std::pair<int, int> column) {
        const auto found = columns_.find(column);
        if (found == columns_.end()) return;
        for (const Triangle& triangle : found->second) {
            if (triangle.bounds().overlaps(region)) visit(triangle);
        }
    });
}

double Referee::depth(const CapsuleShape& shape, Vec3 feet) const {
    double deepest = 0;
    for_each_near(body_bounds(shape, feet),
                  [&](const Triangle& triangle) { deepest = std::max(deepest, -gap(triangle, shape, feet)); });
    return deepest;
}

bool Referee::crossed(const CapsuleShape& shape, Vec3 before, Vec3 after) const {
    bool found = false;
    for_each_near(body_bounds(shape, before).include(body_bounds(shape, after)), [&](const Triangle& triangle) {
        for (const float height : {shape.radius, shape.height / 2, shape.height - shape.radius}) {
            found = found || crossing(triangle, before + up(height), after + up(height));
        }
    });
    return found;
}

bool can_leave(const Collision& collision, const CapsuleShape& shape, const MotorState& state) {
    constexpr int headings = 16;
    constexpr float tick = 1.0F / 60;
    CapsuleMotor motor;
    for (int attempt = 0; attempt < 2 * headings; ++attempt) {
        const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(attempt) / headings;
        MotorState body = state;
        for (int step = 0; step < 90; ++step) {
            const bool jumps = attempt >= headings && body.grounded;
            body.velocity = {3 * std::cos(angle), jumps ? 7 : body.velocity.y - 20 * tick, 3 * std::sin(angle)};
            motor.move(collision, shape, body, {body.velocity * tick, tick});
            if (length(flat(body.position - state.position)) > 0.5F) return true;
        }
    }
    return false;
}

}  // namespace lunge::oracle
