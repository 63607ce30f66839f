#include "check/findings.hpp"

#include "lunge/ai/airways.hpp"
#include "lunge/ai/brain.hpp"
#include "lunge/ai/navigator.hpp"
#include "lunge/ai/senses.hpp"
#include "lunge/combat/attack.hpp"
#include "lunge/core/number_text.hpp"
#include "lunge/core/text.hpp"
#include "lunge/logic/spawning.hpp"
#include "sim/zones/checkpoints.hpp"

namespace lunge::inline check {
namespace {

struct Patch {
    Vec3 point;  ///< The one of its places that is nearest to its middle.
    Vec3 size;
    std::size_t places = 0;
};

// Places that are within a few steps of each other, by way of others.
std::vector<Patch> patches_of(std::vector<Vec3> places) {
    constexpr float apart = 3;
    std::vector<Patch> patches;
    std::ranges::stable_sort(places, {}, &Vec3::x);
    std::vector<bool> taken(places.size());
    for (std::size_t seed = 0; seed < places.size(); ++seed) {
        if (taken[seed]) continue;
        taken[seed] = true;
        std::vector members{places[seed]};
        Bounds bounds;
        for (std::size_t next = 0; next < members.size(); ++next) {
            const Vec3 here = members[next];
            bounds.include(here);
            auto other = static_cast<std::size_t>(std::ranges::lower_bound(places, here.x - apart, {}, &Vec3::x) -
                                                  places.begin());
            for (; other < places.size() && places[other].x < here.x + apart; ++other) {
                if (taken[other] || distance(places[other], here) > apart) continue;
                taken[other] = true;
                members.push_back(places[other]);
            }
        }
        const Vec3 middle = std::ranges::min(members, {}, [&](Vec3 place) { return distance(place, bounds.center()); });
        patches.push_back({middle, bounds.size(), members.size()});
    }
    return patches;
}

std::string extent_text(const Patch& patch, bool is_2d) {
    const auto width = [](float metres) { return number_text(std::max(1.0F, std::round(metres))); };
    return point_text(patch.point, is_2d) + ", about " + width(patch.size.x) +
           (is_2d ? "" : " x " + width(patch.size.z)) + " m";
}

// A pathfinder for each way of moving that has been asked for. Their doors are all open.
class Guides {
public:
    Pathfinder& find(const Navigator::Ways& ways, const Airspace* airspace) {
        const std::pair wanted(ways, airspace);
        auto known = std::ranges::find_if(all_, [&wanted](const auto& entry) { return entry.first == wanted; });
        if (known != all_.end()) return *known->second;
        if (airspace != nullptr) return *all_.emplace_back(wanted, airspace->make_pathfinder()).second;
        return *all_.emplace_back(wanted, ways.navigation->make_pathfinder(ways.links)).second;
    }

private:
    std::vector<std::pair<std::pair<Navigator::Ways, const Airspace*>, std::unique_ptr<Pathfinder>>> all_;
};

// An enemy, or a spawner of them.
class Hunter {
public:
    Hunter(const Rules& game, KindId kind, Vec3 home) : game_(&game), home_(home) {
        kind = game.first_variant_of(kind);
        kind_ = &game.kinds()[kind];
        const Brain* brain = kind_->parts.find<Brain>();
        for (const Attack& attack : attacks_of(*kind_)) {
            if (attack.range) range_ = std::max(range_, attack.range->y);
            if (!attack.range && !attack.is_close() && brain != nullptr) range_ = std::max(range_, brain->attack_range);
        }
        const auto* navigator = game.systems().find<Navigator>();
        if (navigator != nullptr && navigator->by_kind[kind].navigation != nullptr) ways_ = navigator->by_kind[kind];
        airspace_ = airspace_of(game, kind);
    }

    [[nodiscard]] bool has_ways() const { return ways_.navigation != nullptr || airspace_ != nullptr; }

    [[nodiscard]] bool notices(Team team, Vec3 place) const {
        const Sight* sight = kind_->parts.find<Sight>();
        return has_ways() && sight != nullptr && kind_->team.hunts(team) && distance(place, home_) <= sight->range &&
               (sight->through_walls || !game_->fixed_geometry().raycast(home_ + eye(), place + up()));
    }

    /// Where its way toward a place ends.
    [[nodiscard]] Vec3 nearest_to(Vec3 place, Guides& guides) const {
        constexpr int most_legs = 200;
        Pathfinder& pathfinder = guides.find(ways_, airspace_);
        Vec3 here = home_;
        for (int leg = 0; leg < most_legs; ++leg) {
            std::array<Vec3, 8> corners;
            const Path path = pathfinder.find_path(here, place, corners);
            if (path.corners == 0) break;
            if (!path.partial) return place;
            here = path.link ? ways_.links[*path.link].to : corners[path.corners - 1];
            if (path.ends && !path.link) break;
        }
        return here;
    }

    [[nodiscard]] bool gets_at(Vec3 place, Guides& guides) const {
        constexpr float arms_length = 1.5F;
        const Vec3 end = nearest_to(place, guides);
        if (distance(end, place) < arms_length) return true;
        return std::ranges::any_of(std::array{end, home_}, [&](Vec3 from) {
            return distance(from, place) <= range_ && !game_->fixed_geometry().raycast(from + eye(), place + up());
        });
    }

private:
    [[nodiscard]] Vec3 eye() const { return kind_->parts.find<Body>()->eye(); }

    const Rules* game_;
    const Kind* kind_ = nullptr;
    Vec3 home_;
    float range_ = 0;  ///< Of its farthest attack that does not need it to come close.
    Navigator::Ways ways_;
    const Airspace* airspace_ = nullptr;
};

}  // namespace

bool can_come(const Rules& game, KindId kind, Vec3 from, Vec3 to) {
    const Hunter hunter(game, kind, from);
    Guides guides;
    return hunter.has_ways() && hunter.nearest_to(to, guides) == to;
}

Problem no_route_to(const std::string& wanted, std::span<const Vec3> places, const SceneReport& report, bool is_2d) {
    const auto gap_from = [places](Vec3 point) {
        return distance(point, std::ranges::min(places, {}, [point](Vec3 place) { return distance(place, point); }));
    };
    const std::string text = "no route found to " + wanted + "; ";
    if (report.reached.empty())
        return {Problem::Type::no_route, places.front(), text + "the player never came to stand on anything", wanted};
    const Vec3 closest = std::ranges::min(report.reached, {}, gap_from);
    return {Problem::Type::no_route, closest,
            text + "the closest point reached is " + point_text(closest, is_2d) + ", " +
                hundredths_text(gap_from(closest)) + " m from it",
            wanted};
}

void add_missed_zones(const Course& course, const RouteSearch& search, std::vector<Problem>& problems) {
    const std::vector<Zone>& zones = course.rules.level().zones;
    for (std::size_t index = 0; index < zones.size(); ++index) {
        const bool is_pickup = zones[index].type == Zone::Type::pickup;
        if (search.has_touched(index) || (!is_pickup && zones[index].type != Zone::Type::checkpoint)) continue;
        const Vec3 center = zones[index].center_at(0);
        problems.push_back({is_pickup ? Problem::Type::pickup : Problem::Type::checkpoint, center,
                            std::string("no route found to the ") + (is_pickup ? "pickup" : "checkpoint") + " at " +
                                point_text(center, course.rules.is_2d())});
    }
}

void add_unsafe_checkpoints(const Course& course, std::vector<Problem>& problems) {
    World world(course.rules, 1, std::array{course.player});
    for (const Zone& zone : course.rules.level().zones) {
        if (zone.type != Zone::Type::checkpoint || may_gain_a_place(data_of(world), zone)) continue;
        if (place_at(data_of(world), zone, world.actors().front())) continue;
        problems.push_back({Problem::Type::respawn, zone.center_at(0),
                            "no free and safe place to come back to at the checkpoint at " +
                                point_text(zone.center_at(0), course.rules.is_2d())});
    }
}

void add_pits(const Archive& archive, std::span<const Archive::Id> pits, bool is_2d, std::vector<Problem>& problems) {
    std::vector<Vec3> places;
    for (const Archive::Id cell : pits) places.push_back(archive.cells[cell].position);
    for (const Patch& patch : patches_of(std::move(places)))
        problems.push_back(
            {Problem::Type::pit, patch.point, "no way out found of the pit at " + extent_text(patch, is_2d)});
}

void add_misplaced_actors(const Scene& scene, const Rules& game, std::vector<Problem>& problems) {
    std::vector<Error> warnings = scene.warnings;
    for (Error& warning : scene.misplaced_actors(scene.start(game))) warnings.push_back(std::move(warning));
    for (const SceneActor& actor : scene.actors) {
        const auto is_about_it = [name = in_quotes(actor.name)](const Error& warning) {
            return warning.cause.starts_with(name + " starts in") || warning.cause.starts_with(name + " has no room");
        };
        if (const auto warning = std::ranges::find_if(warnings, is_about_it); warning != warnings.end())
            problems.push_back({Problem::Type::spawn, actor.spawn.position, warning->cause});
    }
}

void add_refuges(const Scene& scene, const Rules& game, const Archive& archive, std::vector<Problem>& problems) {
    constexpr std::size_t least_places = 2;  // one may be a toehold
    std::vector<Hunter> hunters;
    for (const SceneActor& actor : scene.actors) hunters.emplace_back(game, actor.spawn.kind, actor.spawn.position);
    if (const auto* spawning = game.systems().find<Spawning>()) {
        for (const Spawner& spawner : spawning->spawners) hunters.emplace_back(game, spawner.kind, spawner.position);
    }
    Guides guides;
    const Team team = game.kinds()[scene.actors.front().spawn.kind].team;
    std::vector<Vec3> places;
    for (const Archive::Cell& cell : archive.cells) {
        const auto notices = [&](const Hunter& hunter) { return hunter.notices(team, cell.position); };
        const auto gets_at_it = [&](const Hunter& hunter) {
            return notices(hunter) && hunter.gets_at(cell.position, guides);
        };
        if (cell.steady && std::ranges::any_of(hunters, notices) && std::ranges::none_of(hunters, gets_at_it))
            places.push_back(cell.position);
    }
    for (const Patch& patch : patches_of(std::move(places))) {
        if (patch.places >= least_places)
            problems.push_back(
                {Problem::Type::refuge, patch.point,
                 "enemies that see the player have no way to it, at " + extent_text(patch, game.is_2d())});
    }
}

}  // namespace lunge::inline check
