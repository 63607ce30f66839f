#include "stealth_lines.hpp"

#include "lunge/ai/investigation.hpp"
#include "lunge/ai/suspicion.hpp"

namespace lunge::inline ai {
namespace {

constexpr Vec3 clear_of_the_floor = up(0.1F);

// A diamond: on the floor in 3D, and on the screen in 2D.
void add_diamond(const World& world, Vec3 place, float size, DebugLine::Shows shows, std::vector<DebugLine>& lines) {
    const Vec3 across{size, 0, 0};
    const Vec3 along = world.rules().is_2d() ? up(size) : Vec3{0, 0, size};
    const Vec3 middle = place + clear_of_the_floor;
    for (const Vec3 side : {across, -across}) {
        for (const Vec3 tip : {along, -along}) lines.push_back({middle + side, middle + tip, shows});
    }
}

void add_route_lines(const World& world, const Actor& actor, std::vector<DebugLine>& lines) {
    const Brain* brain = world.tuning<Brain>(actor);
    if (brain == nullptr || brain->idle != Brain::Idle::patrol) return;
    const std::span<const Vec3> points = brain->waypoints(world.rules().level());
    for (std::size_t index = 0; index < points.size(); ++index) {
        const bool is_next = index == world.kept<Brain>(actor)->waypoint % points.size();
        const Vec3 after = points[(index + 1) % points.size()];
        lines.push_back({points[index] + clear_of_the_floor, after + clear_of_the_floor, DebugLine::Shows::route});
        add_diamond(world, points[index], is_next ? 0.6F : 0.25F, DebugLine::Shows::route, lines);
    }
}

void add_search_lines(const World& world, const Actor& actor, Vec3 eye, std::vector<DebugLine>& lines) {
    const Investigation::Kept* search = world.kept<Investigation>(actor);
    if (search == nullptr || !search->is_searching()) return;
    const Vec3 clue = search->clue.place + clear_of_the_floor;
    lines.push_back({eye, clue, DebugLine::Shows::clue});
    if (const Actor* caller = world.find(search->clue.caller))
        lines.push_back({eye, caller->position() + world.rules().body_of(*caller).eye(), DebugLine::Shows::alert});
    add_diamond(world, search->goal, 0.6F, DebugLine::Shows::search, lines);
    for (const SearchClaim& claim : world.rows<SearchClaims>()) {
        if (claim.searcher != actor.id) continue;
        lines.push_back({clue, claim.place + clear_of_the_floor, DebugLine::Shows::search});
        add_diamond(world, claim.place, 0.25F, DebugLine::Shows::search, lines);
    }
}

}  // namespace

void add_stealth_lines(const World& world, const Actor& actor, std::vector<DebugLine>& lines) {
    const Vec3 eye_height = world.rules().body_of(actor).eye();
    const Vec3 eye = actor.position() + eye_height;
    add_route_lines(world, actor, lines);
    add_search_lines(world, actor, eye, lines);
    const Suspicion::Kept* suspicion = world.kept<Suspicion>(actor);
    if (suspicion != nullptr && suspicion->stare.running())
        lines.push_back(
            {eye, eye + (suspicion->place + eye_height - eye) * suspicion->meter, DebugLine::Shows::notice});
}

}  // namespace lunge::inline ai
