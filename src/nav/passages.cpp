#include "nav/passages.hpp"

#include "lunge/core/angle.hpp"
#include "lunge/motor/capsule_motor.hpp"

namespace lunge::inline nav {
namespace {

// In cells: a narrower strip of mesh may be lost as its outline is simplified.
constexpr float strip_width = 3;

// Enough to meet a thin door frame from the middle of the doorway.
constexpr std::size_t ray_count = 32;

class PassageFinder {
public:
    PassageFinder(rcCompactHeightfield& open, std::span<const unsigned char> whole, const TriangleMesh& geometry,
                  const BakeGrid& grid, const TileMarks& marks)
        : open_(open), whole_(whole), geometry_(geometry), grid_(grid), marks_(marks) {
        for (std::size_t ray = 0; ray < ray_count; ++ray) rays_[ray] = steps_along(way_of(ray));
    }

    void run() {
        std::vector<Span> reopened;
        for (int z = 0; z < open_.height; ++z) {
            for (int x = 0; x < open_.width; ++x) {
                const rcCompactCell& cell = open_.cells[x + z * open_.width];
                const unsigned first = cell.index;
                for (unsigned index = first; index < first + cell.count; ++index) {
                    if (was_lost({x, z, index}) && is_in_a_passage({x, z, index})) reopened.push_back({x, z, index});
                }
            }
        }
        for (const Span& span : reopened) open_.areas[span.index] = whole_[span.index];
        // From each, toward more room, as far as the mesh can be.
        for (int ring = 0; ring <= grid_.radius_cells(); ++ring) {
            for (const Span& here : std::exchange(reopened, {})) widen(here, reopened);
        }
    }

private:
    struct Span {
        int x = 0;
        int z = 0;
        unsigned index = 0;
    };

    struct Step {
        int side = 0;
        float cells = 0;  ///< From the start of the ray to the cell that it comes to.
    };

    static Vec3 way_of(std::size_t ray) { return direction_of(360.0F * static_cast<float>(ray) / ray_count); }

    [[nodiscard]] float widest() const { return 2 * static_cast<float>(grid_.radius_cells()) + strip_width + 2; }

    // Cell by cell, each to a side of the last.
    [[nodiscard]] std::vector<Step> steps_along(Vec3 way) const {
        std::vector<Step> steps;
        const Vec3 along_x{std::copysign(1.0F, way.x), 0, 0};
        const Vec3 along_z{0, 0, std::copysign(1.0F, way.z)};
        for (Vec3 here; length(here) < (widest() + strip_width) / 2;) {
            const bool by_x = std::abs(cross(here + along_x, way).y) < std::abs(cross(here + along_z, way).y);
            here += by_x ? along_x : along_z;
            steps.push_back({by_x ? (way.x > 0 ? 2 : 0) : (way.z > 0 ? 1 : 3), length(here)});
        }
        return steps;
    }

    [[nodiscard]] bool was_lost(const Span& span) const { return open_.areas[span.index] != whole_[span.index]; }

    [[nodiscard]] Vec3 feet_of(const Span& span) const {
        return {open_.bmin[0] + (static_cast<float>(span.x) + 0.5F) * open_.cs,
                open_.bmin[1] + static_cast<float>(open_.spans[span.index].y) * open_.ch,
                open_.bmin[2] + (static_cast<float>(span.z) + 0.5F) * open_.cs};
    }

    [[nodiscard]] std::optional<Span> beside(const Span& span, int side) const {
        const int layer = rcGetCon(open_.spans[span.index], side);
        if (layer == RC_NOT_CONNECTED) return std::nullopt;
        const int x = span.x + rcGetDirOffsetX(side);
        const int z = span.z + rcGetDirOffsetY(side);
        const unsigned index = open_.cells[x + z * open_.width].index + static_cast<unsigned>(layer);
        return whole_[index] != RC_NULL_AREA ? std::optional(Span{x, z, index}) : std::nullopt;
    }

    // In cells, to the first that cannot be walked.
    [[nodiscard]] float cast(Span span, std::size_t ray) const {
        for (const Step& step : rays_[ray % ray_count]) {
            const std::optional<Span> next = beside(span, step.side);
            if (!next) return step.cells;
            span = *next;
        }
        return Bounds::infinity;
    }

    [[nodiscard]] float room_at(const Span& span) const {
        float least = Bounds::infinity;
        for (std::size_t ray = 0; ray < ray_count; ++ray) least = std::min(least, cast(span, ray));
        return least;
    }

    void widen(const Span& here, std::vector<Span>& added) {
        const float room = room_at(here);
        for (int side = 0; side < 4; ++side) {
            const std::optional<Span> next = beside(here, side);
            if (!next || !was_lost(*next) || marks_.is_near_a_hazard(feet_of(*next))) continue;
            // Cells that meet only at a corner are not joined.
            const auto is_kept = [&](int turn) {
                const std::optional<Span> other = beside(*next, (side + turn) % 4);
                return other && !was_lost(*other);
            };
            const float more_room = room_at(*next) - room;
            if (more_room <= 0 && (more_room < -0.75F || !(is_kept(1) || is_kept(3)))) continue;
            open_.areas[next->index] = whole_[next->index];
            added.push_back(*next);
        }
    }

    bool is_in_a_passage(const Span& span) {
        std::array<float, ray_count> rooms{};
        for (std::size_t ray = 0; ray < ray_count; ++ray) {
            rooms[ray] = cast(span, ray);
            if (rooms[ray] < 2) return false;
        }
        // The nearest side, and the nearest in the other half. In a corner those are not opposite.
        const auto one = static_cast<std::size_t>(std::ranges::min_element(rooms) - rooms.begin());
        std::size_t other = (one + ray_count / 2) % ray_count;
        for (std::size_t off = 1; off < ray_count / 4; ++off) {
            for (const std::size_t ray : {one + ray_count / 2 - off, one + ray_count / 2 + off}) {
                if (rooms[ray % ray_count] >= rooms[other]) continue;
                if (off > ray_count / 8) return false;
                other = ray % ray_count;
            }
        }
        if (rooms[one] + rooms[other] > widest() || rooms[other] - rooms[one] > strip_width) return false;
        return !marks_.is_near_a_hazard(feet_of(span)) &&
               lets_the_body_by(feet_of(span) + grid_.origin, normalized(way_of(one) - way_of(other)));
    }

    bool lets_the_body_by(Vec3 feet, Vec3 across) {
        constexpr int places_in_a_cell = 4;
        const CapsuleShape& own = grid_.body;
        // The floor must reach well past the mesh, and the body is a little wide, since only some places are tried.
        const Vec3 step = up(own.step_height + 2 * open_.cs);
        const auto has_floor = [&](float cells) {
            const Vec3 place = feet + across * (cells * open_.cs);
            const std::optional<RayHit> floor = geometry_.raycast(place + step, place - step);
            return floor && floor->normal.y >= cos_degrees(own.max_slope);
        };
        const float radius = own.radius + open_.cs / places_in_a_cell;
        const CapsuleShape body{radius, std::max(2 * radius, own.height - own.step_height)};
        if (!has_floor(1.5F) || !has_floor(-1.5F)) return false;
        for (int place = 0; place <= 4 * places_in_a_cell; ++place) {
            const int steps = place % 2 == 0 ? place / 2 : -(place + 1) / 2;
            const float cells = static_cast<float>(steps) / places_in_a_cell;
            if (motor_.fits(geometry_, body, feet + across * (cells * open_.cs) + up(own.step_height)))
                return has_floor(cells - 1.5F) && has_floor(cells + 1.5F);
        }
        return false;
    }

    rcCompactHeightfield& open_;
    std::span<const unsigned char> whole_;
    const TriangleMesh& geometry_;
    const BakeGrid& grid_;
    const TileMarks& marks_;
    std::array<std::vector<Step>, ray_count> rays_;
    CapsuleMotor motor_;
};

}  // namespace

void reopen_passages(rcCompactHeightfield& open, std::span<const unsigned char> whole, const TriangleMesh& geometry,
                     const BakeGrid& grid, const TileMarks& marks) {
    // The cost grows as the square of the radius, and what is lost matters little to a giant.
    constexpr int widest_body = 8;  // cells of radius
    if (grid.radius_cells() <= widest_body) PassageFinder(open, whole, geometry, grid, marks).run();
}

}  // namespace lunge::inline nav
