#include "io/scene/standing_room.hpp"

#include "lunge/core/angle.hpp"

namespace lunge::inline io {
namespace {

constexpr float farthest_aside = 4;  // metres
constexpr float sole = 0.02F;        // feet this near to a floor are on it

}  // namespace

// A tree of a large level takes far longer to build than a few passes over it.
void StandingRoom::look_near(Vec3 point) {
    constexpr int most_passes = 32;
    constexpr float reach = 2 * farthest_aside;
    if (++looks_ > most_passes + 1) return;
    const Bounds column = Bounds{point, point}.grown(looks_ > most_passes ? Vec3{1, 1, 1} * Bounds::infinity
                                                                          : Vec3{reach, Bounds::infinity, reach});
    std::vector<Triangle> triangles;
    for (const Triangle& triangle : level_.triangles) {
        if (column.overlaps(triangle.bounds())) triangles.push_back(triangle);
    }
    for (const Platform& platform : level_.platforms) {
        const ColliderPose pose = platform.pose_at(0);
        const auto placed = [&pose](Vec3 corner) { return pose.position + pose.rotation * corner; };
        for (const Triangle& own : platform.triangles) {
            const Triangle triangle{placed(own.a), placed(own.b), placed(own.c)};
            if (column.overlaps(triangle.bounds())) triangles.push_back(triangle);
        }
    }
    near_ = TriangleMesh(triangles);
}

// From the lowest up. Where two solids touch, the upper one is entered before the lower is left.
std::vector<StandingRoom::Crossing> StandingRoom::crossings_at(Vec3 point) const {
    // Off the round numbers at which two triangles of a face share an edge.
    point += Vec3{0.0071F, 0, 0.0037F};
    const Vec3 low = flat(point) + up(near_.bounds().min.y - 1);
    const Vec3 high = flat(point) + up(near_.bounds().max.y + 1);
    std::vector<Face> faces;
    if (!near_.bounds().empty()) near_.gather({low, high}, faces);
    std::vector<Crossing> crossings;
    for (const Face& face : faces) {
        if (const std::optional<RayHit> hit = face.raycast(low, high))
            crossings.push_back({hit->point.y, face.normal.y > 0});
    }
    std::ranges::sort(crossings, {},
                      [](const Crossing& crossing) { return std::pair(crossing.height, crossing.faces_up); });
    return crossings;
}

bool StandingRoom::is_buried(Vec3 feet, const CapsuleShape& body) const {
    const std::vector<Crossing> all = crossings_at(feet);
    const auto above =
        std::ranges::find_if(all, [&](const Crossing& crossing) { return crossing.height > feet.y + sole; });
    if (closed_)
        return 2 * std::count_if(above, all.end(), [](const Crossing& crossing) { return crossing.faces_up; }) >
               all.end() - above;
    if (above == all.end() || !above->faces_up) return false;
    if (above->height - feet.y < body.height || above == all.begin()) return true;
    // A cube may be a block of ground, or a room that is seen from within. A marker is near the floor that it means.
    const Crossing& below = above[-1];
    return !below.faces_up && above->height - feet.y < feet.y - below.height;
}

std::optional<Vec3> StandingRoom::room_at(Vec3 feet, const CapsuleShape& body) {
    MotorState state;
    if (is_buried(feet, body) || !motor_.place(near_, body, state, feet) || is_buried(state.position, body))
        return std::nullopt;
    return state.position;
}

std::optional<Vec3> StandingRoom::first_room_above(Vec3 feet, const CapsuleShape& body) {
    constexpr int most_tries = 64;
    int tries = 0;
    for (const Crossing& crossing : crossings_at(feet)) {
        if (crossing.height <= feet.y || ++tries > most_tries) continue;
        if (const std::optional<Vec3> room = room_at(flat(feet) + up(crossing.height), body)) return room;
    }
    return std::nullopt;
}

std::optional<Vec3> StandingRoom::way_out(Vec3 feet, const CapsuleShape& body) {
    constexpr int headings = 8;
    constexpr float ring_spacing = 0.5F;
    look_near(feet);
    if (!is_buried(feet, body)) return std::nullopt;
    const std::optional<Vec3> top = first_room_above(feet, body);
    // Sunk a little into a floor, the way out is up, even beside the floor's edge.
    const float farthest = top ? std::min(farthest_aside, top->y - feet.y - body.height / 2) : farthest_aside;
    for (int ring = 1; static_cast<float>(ring) * ring_spacing <= farthest; ++ring) {
        for (int heading = 0; heading < headings; ++heading) {
            const Vec3 aside = feet + direction_of(360.0F * static_cast<float>(heading) / headings) *
                                          (static_cast<float>(ring) * ring_spacing);
            const bool has_floor = near_.raycast(aside + up(sole), aside - up(body.height)).has_value();
            if (const std::optional<Vec3> room = has_floor ? room_at(aside, body) : std::nullopt) return room;
        }
    }
    return top;
}

std::optional<Vec3> StandingRoom::floor_at(Vec3 feet, const CapsuleShape& body, bool or_above) {
    look_near(feet);
    if (near_.bounds().empty()) return std::nullopt;
    const Vec3 bottom = flat(feet) + up(std::min(feet.y, near_.bounds().min.y) - 1);
    const std::optional<RayHit> below = near_.raycast(feet + up(sole), bottom);
    // A body is wider than a ray, so it may rest on an edge that the ray passes.
    const std::optional<CastHit> edge = motor_.fits(near_, body, feet)
                                            ? motor_.cast(near_, body, feet, (below ? below->point : bottom) - feet)
                                            : std::nullopt;
    if (edge && (!below || edge->point.y > below->point.y + body.height / 2)) return flat(feet) + up(edge->point.y);
    if (below) return below->point;
    return or_above ? first_room_above(feet, body) : std::nullopt;
}

}  // namespace lunge::inline io
