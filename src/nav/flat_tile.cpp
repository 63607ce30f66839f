#include "nav/flat_tile.hpp"

#include <algorithm>

#include "collide/precise.hpp"

namespace lunge::inline nav {
namespace {

using Polygon = std::vector<Precise>;

// The part of the polygon where sign * (coordinate - limit) is not negative.
Polygon clipped(const Polygon& polygon, double Precise::*axis, double limit, double sign) {
    Polygon kept;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Precise& a = polygon[i];
        const Precise& b = polygon[(i + 1) % polygon.size()];
        const double inside_a = sign * (a.*axis - limit);
        const double inside_b = sign * (b.*axis - limit);
        if (inside_a >= 0) kept.push_back(a);
        if (inside_a * inside_b < 0) {
            const double t = inside_a / (inside_a - inside_b);
            kept.push_back(a + (b - a) * t);
        }
    }
    return kept;
}

Polygon part_inside(const Triangle& triangle, const Bounds& column) {
    const Polygon whole{precise(triangle.a), precise(triangle.b), precise(triangle.c)};
    const Polygon strip = clipped(clipped(whole, &Precise::x, column.min.x, 1), &Precise::x, column.max.x, -1);
    return clipped(clipped(strip, &Precise::z, column.min.z, 1), &Precise::z, column.max.z, -1);
}

double area_from_above(const Polygon& polygon) {
    double area = 0;
    for (std::size_t i = 2; i < polygon.size(); ++i)
        area += cross(polygon[i - 1] - polygon[0], polygon[i] - polygon[0]).y;
    return std::abs(area) / 2;
}

// How many times the faces cover the column, if that is a whole number.
std::optional<std::size_t> count_layers(std::span<const Face> faces, const Bounds& column) {
    constexpr double pinhole = 0.01;  // square metres
    double area = 0;
    for (const Face& face : faces) area += area_from_above(part_inside(face.triangle, column));
    const Precise size = precise(column.max) - precise(column.min);
    const double layers = std::round(area / (size.x * size.z));
    if (layers < 1 || std::abs(area - layers * size.x * size.z) > pinhole) return std::nullopt;
    return static_cast<std::size_t>(layers);
}

std::optional<float> height_at(const Triangle& triangle, const Precise& place) {
    constexpr double on_edge = -1e-9;
    const Precise a = precise(triangle.a);
    const Precise b = precise(triangle.b);
    const Precise c = precise(triangle.c);
    const double whole = cross(b - a, c - a).y;
    const double of_b = cross(place - a, c - a).y / whole;
    const double of_c = cross(b - a, place - a).y / whole;
    if (!(of_b >= on_edge && of_c >= on_edge && 1 - of_b - of_c >= on_edge)) return std::nullopt;
    return static_cast<float>(a.y + (b.y - a.y) * of_b + (c.y - a.y) * of_c);
}

// Lays a grid over a tile, and finds the sheets at its corners.
class SheetGrid {
public:
    SheetGrid(const Bounds& tile, std::size_t squares)
        : tile_(tile), squares_(squares), width_(static_cast<double>(tile.size().x) / static_cast<double>(squares)) {}

    [[nodiscard]] std::optional<std::vector<Sheet>> sample(std::span<const Face> faces, std::size_t layers) const {
        constexpr float same_place = 1e-3F;
        std::vector<std::vector<std::pair<float, bool>>> corners((squares_ + 1) * (squares_ + 1));
        for (const Face& face : faces) {
            const Bounds bounds = face.triangle.bounds();
            for (std::size_t row = line_before(bounds.min.z - tile_.min.z);
                 row <= line_before(bounds.max.z - tile_.min.z) + 1; ++row) {
                for (std::size_t column = line_before(bounds.min.x - tile_.min.x);
                     column <= line_before(bounds.max.x - tile_.min.x) + 1; ++column) {
                    const Precise place{tile_.min.x + width_ * static_cast<double>(column), 0,
                                        tile_.min.z + width_ * static_cast<double>(row)};
                    if (const std::optional<float> height = height_at(face.triangle, place))
                        corners[row * (squares_ + 1) + column].emplace_back(*height, face.normal.y > 0);
                }
            }
        }
        std::vector<Sheet> sheets(layers, {squares_});
        for (auto& found : corners) {
            std::ranges::sort(found);
            const auto last =
                std::unique(found.begin(), found.end(), [](std::pair<float, bool> a, std::pair<float, bool> b) {
                    return std::abs(b.first - a.first) < same_place && a.second == b.second;
                });
            found.erase(last, found.end());
            if (found.size() != layers) return std::nullopt;
            for (std::size_t layer = 0; layer < layers; ++layer) {
                sheets[layer].heights.push_back(found[layer].first);
                sheets[layer].faces_up = found[layer].second;
            }
        }
        return sheets;
    }

    [[nodiscard]] bool passes_near(const Sheet& sheet, const Precise& point) const {
        constexpr double tolerance = 0.08;  // metres
        const std::size_t column = line_before(point.x - tile_.min.x);
        const std::size_t row = line_before(point.z - tile_.min.z);
        const auto between = [](double from, double to, double share) { return from + (to - from) * share; };
        const double across = (point.x - tile_.min.x) / width_ - static_cast<double>(column);
        const double along = (point.z - tile_.min.z) / width_ - static_cast<double>(row);
        return std::abs(point.y -
                        between(between(sheet.height(column, row), sheet.height(column + 1, row), across),
                                between(sheet.height(column, row + 1), sheet.height(column + 1, row + 1), across),
                                along)) < tolerance;
    }

private:
    [[nodiscard]] std::size_t line_before(double offset) const {
        return static_cast<std::size_t>(std::clamp(offset / width_, 0.0, static_cast<double>(squares_ - 1)));
    }

    Bounds tile_;
    std::size_t squares_;
    double width_;
};

}  // namespace

std::optional<std::vector<Sheet>> covering_sheets(std::span<const Face> faces, const Bounds& column,
                                                  const Bounds& tile) {
    constexpr std::size_t most_layers = 16;
    const std::optional<std::size_t> layers = count_layers(faces, column);
    if (!layers || *layers > most_layers) return std::nullopt;
    std::vector<Precise> points;
    for (const Face& face : faces) std::ranges::copy(part_inside(face.triangle, tile), std::back_inserter(points));
    for (const std::size_t squares : {1U, 4U, 8U, 16U}) {
        const SheetGrid grid(tile, squares);
        std::optional<std::vector<Sheet>> sheets = grid.sample(faces, *layers);
        if (!sheets) return std::nullopt;
        const auto is_on_one = [&](const Precise& point) {
            return std::ranges::any_of(*sheets, [&](const Sheet& sheet) { return grid.passes_near(sheet, point); });
        };
        if (std::ranges::all_of(points, is_on_one)) return sheets;
    }
    return std::nullopt;
}

}  // namespace lunge::inline nav
