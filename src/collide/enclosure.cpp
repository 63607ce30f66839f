#include "lunge/collide/enclosure.hpp"

#include <climits>

namespace lunge {

// From inside, more faces are met from behind than from in front. One stray face must not count as a solid, and one gap
// must not hide it.
int solids_around(const Collision& collision, Vec3 point, bool is_2d, std::vector<Face>& faces, bool closed_only) {
    constexpr float farthest = 1000;
    // Off the round numbers at which two triangles of a face share an edge.
    point += Vec3{0.0071F, 0.0113F, 0.0037F};
    int least = INT_MAX;
    int next_least = INT_MAX;
    for (const Vec3 way : {up(), Vec3{1, 0, 0}, Vec3{-1, 0, 0}, Vec3{0, 0, 1}, Vec3{0, 0, -1}, up(-1)}) {
        if ((is_2d && way.z != 0) || (!closed_only && way.y < 0)) continue;
        const Vec3 end = point + way * farthest;
        faces.clear();
        collision.gather(Bounds{point, point}.include(end), faces);
        int depth = 0;
        for (const Face& face : faces) {
            if (!collision.is_one_way(face.triangle.surface) && face.raycast(point, end))
                depth += dot(face.normal, way) > 0 ? 1 : -1;
        }
        next_least = std::min(next_least, std::max(least, depth));
        least = std::min(least, depth);
        if ((closed_only ? least : next_least) <= 0) return 0;
    }
    return closed_only ? least : next_least;
}

}  // namespace lunge
