#include "queries.hpp"

#include "lunge/core/text.hpp"
#include "world.hpp"

namespace lunge::c {

Question::Question(const LungeQuery* query, std::size_t size) {
    const LungeQuery given = read_struct(query, size, "query");
    from = checked(given.from, "from");
    to = checked(given.to, "to");
    radius = checked(given.radius, "radius", 0);
    height = given.height != 0 ? checked(given.height, "height", 2 * radius) : 0;
    if (radius == 0 && height != 0) misuse("a 'height' needs a 'radius'");
    filter = {.ignore = from_c(given.ignore), .actors = given.actors != 0, .solids = given.solids != 0};
    if (!filter.actors && !filter.solids)
        misuse("the query meets neither 'actors' nor 'solids'; begin with lunge_query_defaults");
    if (given.hurt_by != 0) filter.hurt_by = Team{given.hurt_by};
}

LungeHit Question::answer(const std::optional<QueryHit>& hit) const {
    const QueryHit met = hit.value_or(QueryHit{.fraction = 1, .point = to});
    return {to_c(met.actor), met.user,   bool_of(hit.has_value()), met.fraction, to_c(met.point), to_c(met.normal),
            met.collider,    met.surface};
}

}  // namespace lunge::c

using namespace lunge;
using namespace lunge::c;

LungeStatus lunge_query_defaults(LungeQuery* query, size_t size) {
    return write_defaults(__func__, query, size, "query");
}

LungeStatus lunge_world_cast(LungeWorld world, const LungeQuery* query, size_t query_size, LungeHit* hit, size_t size) {
    return with<Play>(__func__, world, [&](Play& play) {
        const Question question(query, query_size);
        Out(hit, size, "hit").set(question.answer(question.cast(play.query())));
    });
}

LungeStatus lunge_world_overlap(LungeWorld world, const LungeQuery* query, size_t size, const LungeActorId** actors,
                                size_t* count) {
    return with<Play>(__func__, world, [&](Play& play) {
        const ArrayOut out(actors, sizeof(LungeActorId), count, "actors");
        const std::vector<ActorId> found = Question(query, size).overlap(play.query());
        play.answers.overlaps.clear();
        for (const ActorId id : found) play.answers.overlaps.push_back(to_c(id));
        out.give(play.answers.overlaps);
    });
}

LungeStatus lunge_world_path(LungeWorld world, uint32_t kind, LungeVec3 from, LungeVec3 to,
                             const LungeWaypoint** waypoints, size_t size, size_t* count, LungeBool* reaches) {
    return with<Play>(__func__, world, [&](Play& play) {
        const ArrayOut out(waypoints, size, count, "waypoints");
        required(reaches, "reaches");
        const Vec3 start = checked(from, "from");
        const Result<WholePath> path =
            play.paths.find(play.world(), checked_kind(kind, play.rules()), start, checked(to, "to"));
        if (!path) misuse(path.error().message());
        play.answers.waypoints.clear();
        for (const WholePath::Waypoint& point : path->waypoints)
            play.answers.waypoints.push_back({to_c(point.position), point.link ? name_of(point.link->type_name()) : 0});
        out.give(play.answers.waypoints);
        *reaches = bool_of(path->reaches_goal);
    });
}
