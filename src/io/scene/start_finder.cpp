#include "io/scene/start_finder.hpp"

#include <cstring>

#include "io/scene/placement.hpp"
#include "lunge/core/hash.hpp"
#include "lunge/core/number_text.hpp"
#include "lunge/nav/bake.hpp"
#include "lunge/nav/cached_bake.hpp"

namespace lunge::inline io {
namespace {

// The survey needs a tree and a bake of the whole level, so its answer is worth keeping.
std::optional<MapCast::Member> on_largest_floor(const Level& level, const Body& body, Executor* executor) {
    struct Answer {
        Vec3 feet;
        float yaw = 0;
    } answer;
    const BakeCache cache(executor, "start",
                          [&](BakeKey& key) { key.add(level.triangles).add(body.shape()).add(body.eye()); });
    if (const std::optional<std::vector<std::byte>> kept = cache.find(); kept && kept->size() == sizeof answer) {
        std::memcpy(static_cast<void*>(&answer), kept->data(), sizeof answer);
    } else {
        const TriangleMesh geometry(level.triangles, executor);
        const std::optional<Vec3> floor = find_largest_floor(geometry, body.shape(), executor);
        if (!floor) return std::nullopt;
        answer = {*floor, longest_view(geometry, *floor + body.eye())};
        cache.keep(std::as_bytes(std::span(&answer, 1)));
    }
    return MapCast::Member{.feet = answer.feet, .yaw = answer.yaw};
}

std::optional<MapCast::Member> on_floor(MapCast::Member start, const Body& body, StandingRoom& room, Scene& scene) {
    const Vec3 marked = start.feet;
    const std::optional<Vec3> outside = room.way_out(marked, body.shape());
    const std::optional<Vec3> floor = room.floor_at(outside.value_or(marked), body.shape(), true);
    Error& warning = start.place;
    const std::string subject = "the start, at " + point_text(marked) + ", ";
    if (!floor) {
        warning.cause = subject + "has no floor under it, so it is not used";
    } else if (distance(*floor, marked) > 0.1F && (outside || floor->y > marked.y)) {
        warning.cause = subject + "is inside a solid or under the floor, so it is moved out to " + point_text(*floor);
    } else if (marked.y - floor->y > body.height) {
        warning.cause =
            subject + "is " + hundredths_text(marked.y - floor->y) + " m above the floor, so it is lowered onto that";
    }
    if (!warning.cause.empty()) scene.warnings.push_back(warning);
    if (!floor) return std::nullopt;
    start.feet = *floor;
    return start;
}

}  // namespace

std::optional<MapCast::Member> find_start(const MapCast& placed, const Body& body, StandingRoom& room, Scene& scene,
                                          Executor* executor) {
    constexpr std::size_t most_tries = 16;
    const Level& level = scene.setup.level;
    const bool is_2d = scene.setup.dimensions == 2;
    std::optional<MapCast::Member> start =
        placed.start && !is_2d ? on_floor(*placed.start, body, room, scene) : placed.start;
    if (start) return start;

    std::string where = is_2d ? "in the middle of the longest floor" : "on the largest floor";
    // The largest floor of a sealed map is its roof.
    for (const Vec3 place : std::span(placed.indoors).first(std::min(most_tries, placed.indoors.size()))) {
        const std::optional<Vec3> floor =
            start || room.way_out(place, body.shape()) ? std::nullopt : room.floor_at(place, body.shape());
        if (!floor) continue;
        start = {.feet = *floor};
        where = "under one of the map's entities";
    }
    if (is_2d) {
        const std::optional<Vec3> floor = find_longest_floor(level, TriangleMesh(level.triangles), body.shape());
        if (floor) start = {.feet = *floor};
    } else if (!start) {
        start = on_largest_floor(level, body, executor);
    }
    if (start && !placed.file.empty()) {
        scene.warnings.push_back({.cause = std::string(placed.start ? "" : "no start is marked, so ") +
                                           "the player begins " + where + ", at " + point_text(start->feet, is_2d),
                                  .file = placed.file});
    }
    return start;
}

}  // namespace lunge::inline io
