#include "io/quake/quake_volumes.hpp"

#include "core/interpolate.hpp"
#include "lunge/collide/box_tree.hpp"
#include "lunge/move/move.hpp"

namespace lunge::inline io {
namespace {

// A brush, cut into upright columns.
class BrushColumns {
public:
    explicit BrushColumns(std::span<const Triangle> brush) : whole_(bounds_of_all(brush)) {
        std::map<SurfaceId, const Triangle*> largest;
        const auto size_of = [](const Triangle& one) { return length_squared(cross(one.b - one.a, one.c - one.a)); };
        for (const Triangle& triangle : brush) {
            const Triangle*& known = largest[triangle.surface];
            if (known == nullptr || size_of(triangle) > size_of(*known)) known = &triangle;
        }
        for (const auto& face : largest) {
            const Vec3 normal = face.second->normal();
            const float straightness = std::max({std::abs(normal.x), std::abs(normal.y), std::abs(normal.z)});
            if (straightness < 1 - 1e-6F) slants_.emplace_back(normal, face.second->a);
        }
    }

    [[nodiscard]] std::vector<Bounds> boxes() const {
        if (slants_.empty()) return {whole_};
        std::vector<Bounds> all;
        std::vector<std::size_t> open;  // the boxes that reach the row before
        const int rows = count_along(whole_.size().x);
        for (int row = 0; row < rows; ++row) {
            std::vector<std::size_t> reached;
            for (const Bounds& run : runs_between(edge(&Vec3::x, row, rows), edge(&Vec3::x, row + 1, rows))) {
                const auto same = std::ranges::find_if(open, [&](std::size_t box) {
                    return has_heights_of(all[box], run) && all[box].min.z == run.min.z && all[box].max.z == run.max.z;
                });
                reached.push_back(same != open.end() ? *same : all.size());
                (same != open.end() ? all[*same] : all.emplace_back()).include(run);
            }
            open = std::move(reached);
        }
        return all;
    }

private:
    static constexpr float finest = 0.25F;  // metres

    static int count_along(float width) {
        constexpr float most = 64;
        return static_cast<int>(std::clamp(std::ceil(width / finest), 1.0F, most));
    }

    static bool has_heights_of(const Bounds& one, const Bounds& other) {
        return one.min.y == other.min.y && one.max.y == other.max.y;
    }

    [[nodiscard]] float edge(float Vec3::*axis, int place, int count) const {
        return interpolate(whole_.min.*axis, whole_.max.*axis, static_cast<float>(place) / static_cast<float>(count));
    }

    [[nodiscard]] std::vector<Bounds> runs_between(float low_x, float high_x) const {
        std::vector<Bounds> runs;
        const int count = count_along(whole_.size().z);
        for (int place = 0; place < count; ++place) {
            const std::optional<Bounds> column = trimmed({{low_x, whole_.min.y, edge(&Vec3::z, place, count)},
                                                          {high_x, whole_.max.y, edge(&Vec3::z, place + 1, count)}});
            if (!column) continue;
            const bool goes_on =
                !runs.empty() && runs.back().max.z == column->min.z && has_heights_of(runs.back(), *column);
            (goes_on ? runs.back() : runs.emplace_back()).include(*column);
        }
        return runs;
    }

    // It errs outward, so that brushes that meet on a slant leave no gap. Heights go in steps, for fewer boxes.
    [[nodiscard]] std::optional<Bounds> trimmed(Bounds column) const {
        constexpr float hair = 1e-3F;
        const float step = std::max(finest, whole_.size().y / 8);
        for (const auto& [normal, point] : slants_) {
            const Vec3 inmost{normal.x > 0 ? column.min.x : column.max.x, point.y,
                              normal.z > 0 ? column.min.z : column.max.z};
            const float outside = dot(normal, inmost - point);
            if (std::abs(normal.y) < hair) {
                if (outside > -hair) return std::nullopt;
                continue;
            }
            const float height = point.y - outside / normal.y;
            if (normal.y > 0) column.max.y = std::min(column.max.y, height);
            if (normal.y < 0) column.min.y = std::max(column.min.y, height);
        }
        if (column.max.y - column.min.y < hair) return std::nullopt;
        column.min.y = whole_.min.y + std::floor((column.min.y - whole_.min.y) / step) * step;
        column.max.y = whole_.max.y - std::floor((whole_.max.y - column.max.y) / step) * step;
        return column;
    }

    Bounds whole_;
    std::vector<std::pair<Vec3, Vec3>> slants_;  ///< The normal and a point of each face that is not square to an axis.
};

}  // namespace

Bounds bounds_of_all(std::span<const Triangle> triangles) {
    Bounds bounds;
    for (const Triangle& triangle : triangles) bounds.include(triangle.bounds());
    return bounds;
}

std::vector<Bounds> boxes_filling(std::span<const Triangle> brush) {
    return BrushColumns(brush).boxes();
}

std::vector<std::vector<std::size_t>> touching_groups(std::span<const Bounds> boxes, const Error& place) {
    constexpr std::size_t most_touches = 4'000'000;
    const BoxTree tree(boxes);
    std::vector<std::vector<std::size_t>> groups;
    std::vector<bool> is_grouped(boxes.size());
    std::size_t touches = 0;
    for (std::size_t first = 0; first < boxes.size(); ++first) {
        if (is_grouped[first]) continue;
        is_grouped[first] = true;
        std::vector<std::size_t>& group = groups.emplace_back(1, first);
        for (std::size_t at = 0; at < group.size(); ++at) {
            tree.for_each_in(boxes[group[at]], [&](std::uint32_t other) {
                ++touches;
                if (!is_grouped[other]) group.push_back(other);
                is_grouped[other] = true;
            });
            if (touches > most_touches)
                refuse_at(place, "its doors or its ladders touch one another more than the limit of " +
                                     std::to_string(most_touches) + " times");
        }
    }
    return groups;
}

std::vector<Bounds> ladders_round(std::span<const Bounds> brushes, const Error& place) {
    constexpr Vec3 between_rungs{0, 0.5F, 0};
    constexpr Vec3 reach{0.4F, 0, 0.4F};
    std::vector<Bounds> rungs;
    for (const Bounds& brush : brushes) rungs.push_back(brush.grown(between_rungs));
    std::vector<Bounds> ladders;
    for (const std::vector<std::size_t>& group : touching_groups(rungs, place)) {
        Bounds& ladder = ladders.emplace_back();
        for (const std::size_t rung : group) ladder.include(brushes[rung].grown(reach));
    }
    return ladders;
}

Vec3 push_velocity(const PlacedEntity& push, const QuakeLinks& links) {
    // In Quake's units and seconds. A push is ten times its `speed`.
    constexpr float quake_gravity = 800;
    constexpr float quake_fastest = 2000;
    constexpr float usual_speed = 1000;
    constexpr float fastest = 1000;  // metres a second
    const float gravity = Move{}.gravity;
    const Vec3 feet = flat(push.bounds.center()) + up(push.bounds.min.y);
    // As in later games, it may name the top of the arc.
    if (const EntityList& aims = links.named_by(push); !aims.empty() && aims[0]->origin().y > feet.y) {
        const Vec3 way = aims[0]->origin() - feet;
        const float seconds = std::sqrt(2 * way.y / gravity);
        return limited(flat(way) / seconds + up(gravity * seconds), fastest);
    }
    const float speed = push.number("speed", 0);
    const Vec3 given = push.direction() * (10 * (speed != 0 ? speed : usual_speed));
    const auto converted = [&](float part) {
        return push.metres(std::clamp(part, -quake_fastest, quake_fastest)) *
               std::sqrt(gravity / push.metres(quake_gravity));
    };
    Vec3 velocity{converted(given.x), converted(given.y), converted(given.z)};
    // Quake pushes all the way through the brush, and a launch pad only once.
    constexpr float level = 0.01F;
    if (velocity.y > level) velocity.y = std::sqrt(velocity.y * velocity.y + 2 * gravity * push.bounds.size().y);
    return limited(velocity, fastest);
}

std::size_t append_zone(Zone zone, Scene& scene) {
    std::vector<Zone>& zones = scene.setup.level.zones;
    zone.user = zones.size();
    zones.push_back(std::move(zone));
    return zones.size() - 1;
}

}  // namespace lunge::inline io
