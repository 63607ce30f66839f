#include "nav/air/air_cells.hpp"

#include <array>
#include <deque>
#include <numeric>

namespace lunge::inline nav {
namespace {

// The cosine of the widest angle between two parts of one smooth surface.
constexpr float smooth_bend = 0.87F;

using WeldedEdge = std::array<std::array<std::int32_t, 3>, 2>;

WeldedEdge welded(const Rim& rim) {
    const auto snapped = [](Vec3 point) {
        const auto steps = [](float metres) { return static_cast<std::int32_t>(std::floor(metres * 256 + 0.37F)); };
        return std::array{steps(point.x), steps(point.y), steps(point.z)};
    };
    const WeldedEdge ends{snapped(rim.from), snapped(rim.to)};
    return ends[0] < ends[1] ? ends : WeldedEdge{ends[1], ends[0]};
}

Rim edge_of(const Face& piece, std::size_t index, bool is_2d) {
    const std::array corners{piece.triangle.a, piece.triangle.b, piece.triangle.c};
    const Vec3 from = corners[index];
    if (is_2d) return {from, from, normalized(from - corners[1 - index]), piece.normal};
    const Vec3 to = corners[(index + 1) % corners.size()];
    return {from, to, normalized(cross(to - from, piece.normal)), piece.normal};
}

class CellCutter {
public:
    CellCutter(const AirSolids& solids, std::span<const Rim> rims) : solids_(solids), rims_(rims), nearby_(1) {
        nearby_[0].pieces.resize(solids.pieces().size());
        nearby_[0].rims.resize(rims.size());
        std::iota(nearby_[0].pieces.begin(), nearby_[0].pieces.end(), 0U);
        std::iota(nearby_[0].rims.begin(), nearby_[0].rims.end(), 0U);
    }

    void cut(Vec3 corner, float size, std::size_t depth) {
        const Bounds cube{corner, corner + Vec3{size, size, size}};
        if (!cube.overlaps(solids_.region()) || cells.size() > Airspace::most_cells) return;
        const Bounds box = common_part(solids_.region(), cube);
        if (size <= solids_.body().finest_cell() || is_plain(box, size, depth)) return cells.push_back({box, size});
        for (int child = 0; child < (solids_.body().is_2d ? 4 : 8); ++child) {
            const auto step = [&](int bit) { return (child & bit) != 0 ? size / 2 : 0; };
            cut(corner + Vec3{step(1), step(2), step(4)}, size / 2, depth + 1);
        }
    }

    std::vector<AirCell> cells;

private:
    struct Nearby {
        std::vector<std::uint32_t> pieces;
        std::vector<std::uint32_t> rims;
    };

    // Whether it holds nothing, or only smooth sheets that lie side by side. It notes what it holds for its children.
    bool is_plain(const Bounds& box, float size, std::size_t depth) {
        if (nearby_.size() < depth + 2) nearby_.emplace_back();
        Nearby& own = nearby_[depth + 1];
        own.pieces.clear();
        own.rims.clear();
        const Bounds reach = box.grown(solids_.body().half());
        const Vec3 half = reach.size() / 2;
        bool is_smooth = true;
        for (const std::uint32_t index : nearby_[depth].pieces) {
            const Face& piece = solids_.pieces()[index];
            const Vec3 normal = piece.normal;
            const float depth_of_box = dot(half, {std::abs(normal.x), std::abs(normal.y), std::abs(normal.z)});
            if (!piece.triangle.bounds().overlaps(reach) ||
                std::abs(dot(reach.center() - piece.triangle.a, normal)) > depth_of_box)
                continue;
            own.pieces.push_back(index);
            is_smooth = is_smooth && std::abs(dot(normal, solids_.pieces()[own.pieces[0]].normal)) > smooth_bend;
        }
        for (const std::uint32_t index : nearby_[depth].rims) {
            const Rim& rim = rims_[index];
            if (rim.bounds().overlaps(reach) && reach.crossed_by(rim.from, rim.to)) own.rims.push_back(index);
        }
        return own.pieces.empty() || (is_smooth && own.rims.empty() && size <= solids_.body().largest_surface_cell());
    }

    const AirSolids& solids_;
    std::span<const Rim> rims_;
    std::deque<Nearby> nearby_;  // by depth
};

}  // namespace

std::vector<Rim> rims_of(const AirSolids& solids) {
    const bool is_2d = solids.body().is_2d;
    const std::size_t sides = is_2d ? 2 : 3;
    const auto edge_at = [&](std::uint32_t index) {
        return edge_of(solids.pieces()[index / sides], index % sides, is_2d);
    };
    std::vector<std::pair<WeldedEdge, std::uint32_t>> edges(solids.pieces().size() * sides);
    for (std::uint32_t index = 0; index < edges.size(); ++index) edges[index] = {welded(edge_at(index)), index};
    std::ranges::sort(edges);
    std::vector<Rim> rims;
    for (std::size_t place = 0; place < edges.size(); ++place) {
        // No real surface has more pieces along one edge, and a heap of copies must not cost its square.
        constexpr std::size_t most_alike = 12;
        const Rim rim = edge_at(edges[place].second);
        bool goes_on = false;
        for (std::size_t other = place - std::min(place, most_alike);
             other < std::min(edges.size(), place + most_alike) && !goes_on; ++other) {
            goes_on = other != place && edges[other].first == edges[place].first &&
                      dot(edge_at(edges[other].second).outward, rim.outward) < -smooth_bend;
        }
        if (!goes_on) rims.push_back(rim);
    }
    return rims;
}

Result<std::vector<AirCell>> cut_into_cells(const AirSolids& solids, std::span<const Rim> rims) {
    const Bounds& region = solids.region();
    const float width = std::max({region.size().x, region.size().y, region.size().z});
    float size = solids.body().finest_cell();
    while (size < width) size *= 2;
    CellCutter cutter(solids, rims);
    cutter.cut(region.min, size, 0);
    if (cutter.cells.size() > Airspace::most_cells) {
        return Error{"the level is too large to bake routes for flight: it needs more than " +
                     std::to_string(Airspace::most_cells) + " cells"};
    }
    return std::move(cutter.cells);
}

}  // namespace lunge::inline nav
