#include "nav/tile_marks.hpp"

#include "lunge/motor/capsule_motor.hpp"

namespace lunge::inline nav {
namespace {

// A touch kills, and a body swings a little wide of its path.
constexpr float hazard_margin = 0.3F;

Bounds feet_that_touch(const Bounds& box, float sideways, float height) {
    return box.grown({sideways, 0.1F, sideways}).swept(up(-height));
}

// Calls `mark` with the place and the area of each walkable span in a region.
template <class Mark>
void for_each_span(rcCompactHeightfield& open, const Bounds& region, Mark mark) {
    const auto cell_at = [&open](float metres, int axis) {
        return static_cast<int>(
            std::clamp((metres - open.bmin[axis]) / open.cs, 0.0F, static_cast<float>(open.width - 1)));
    };
    for (int z = cell_at(region.min.z, 2); z <= cell_at(region.max.z, 2); ++z) {
        for (int x = cell_at(region.min.x, 0); x <= cell_at(region.max.x, 0); ++x) {
            const rcCompactCell& cell = open.cells[x + z * open.width];
            const unsigned first = cell.index;
            const unsigned count = cell.count;
            for (unsigned span = first; span < first + count; ++span) {
                const Vec3 feet{open.bmin[0] + (static_cast<float>(x) + 0.5F) * open.cs,
                                open.bmin[1] + static_cast<float>(open.spans[span].y) * open.ch,
                                open.bmin[2] + (static_cast<float>(z) + 0.5F) * open.cs};
                if (open.areas[span] != RC_NULL_AREA && region.contains(feet)) mark(feet, open.areas[span]);
            }
        }
    }
}

}  // namespace

TileMarks::TileMarks(const Obstacles& obstacles, const BakeGrid& grid, const Bounds& column)
    : obstacles_(obstacles), grid_(grid) {
    for (const Bounds& hazard : obstacles.hazards) {
        const Bounds feet = feet_that_touch(hazard.moved(-grid.origin), hazard_margin, grid.body.height);
        if (feet.overlaps(column)) hazards_.push_back(feet);
    }
    for (const Bounds& water : obstacles.waters) {
        const Bounds feet = water.moved(-grid.origin).grown(up(grid.body.step_height));
        if (obstacles.water_toll > 1 && feet.overlaps(column)) waters_.push_back(feet);
    }
    for (std::uint32_t index = 0; index < obstacles.doors.size(); ++index) {
        const Bounds& door = obstacles.doors[index].bounds();
        if (!door.empty() && door.moved(-grid.origin).grown(grid.body.radius).overlaps(column)) doors_.push_back(index);
    }
}

bool TileMarks::is_all_hazard(const Bounds& ground) const {
    return std::ranges::any_of(
        hazards_, [&](const Bounds& feet) { return feet.contains(ground.min) && feet.contains(ground.max); });
}

bool TileMarks::is_near_a_hazard(Vec3 feet) const {
    const Bounds body = Bounds{feet, feet}.grown({grid_.body.radius, 0, grid_.body.radius});
    return std::ranges::any_of(hazards_, [&](const Bounds& hazard) { return hazard.overlaps(body); });
}

void TileMarks::cut_out_hazards(rcCompactHeightfield& open) const {
    for (const Bounds& hazard : hazards_) {
        for_each_span(open, hazard, [](Vec3 /*feet*/, unsigned char& area) { area = RC_NULL_AREA; });
    }
}

void TileMarks::mark_water(rcCompactHeightfield& open) const {
    for (const Bounds& water : waters_) {
        for_each_span(open, water,
                      [this](Vec3 /*feet*/, unsigned char& area) { area = static_cast<unsigned char>(water_area()); });
    }
}

float TileMarks::toll_of(unsigned char area) const {
    return area == water_area() && area != RC_WALKABLE_AREA ? obstacles_.water_toll : 1;
}

void TileMarks::mark_doors(rcCompactHeightfield& open) const {
    CapsuleMotor motor;
    // What it can step over is not in its way.
    CapsuleShape body = grid_.body;
    body.height = std::max(2 * body.radius, body.height - body.step_height);
    const Vec3 lift = up(grid_.body.height - body.height);
    body.radius += grid_.cell / 2;
    body.height += grid_.cell;
    for (std::size_t index = 0; index < doors_.size(); ++index) {
        const TriangleMesh& door = obstacles_.doors[doors_[index]];
        const Bounds region = feet_that_touch(door.bounds().moved(-grid_.origin), body.radius, grid_.body.height);
        for_each_span(open, region, [&](Vec3 feet, unsigned char& area) {
            if (!motor.fits(door, body, feet + grid_.origin + lift)) area = static_cast<unsigned char>(index + 1);
        });
    }
}

std::optional<std::uint32_t> TileMarks::door_of(unsigned char area) const {
    return area != RC_NULL_AREA && area <= doors_.size() ? std::optional(doors_[area - 1U]) : std::nullopt;
}

}  // namespace lunge::inline nav
