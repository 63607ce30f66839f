#include "replay/burial.hpp"

#include "collide/enclosure.hpp"
#include "core/number_text.hpp"
#include "core/text.hpp"
#include "sim/motion.hpp"
#include "sim/world_data.hpp"

namespace lunge {
namespace {

constexpr float farthest_way = 1000;  // metres

// One body, and the places where it might stand.
class Survey {
public:
    Survey(const World& world, const Actor& actor, Lane& lane, std::vector<Face>& faces)
        : world_(world),
          collision_(world.collision()),
          motor_(world.data().motor_in(lane)),
          shape_(world.rules().body_of(actor).shape(actor.shortened)),
          faces_(faces) {}

    [[nodiscard]] int solids_at(Vec3 feet, bool closed_only = false) const {
        return solids_around(collision_, feet + up(shape_.height / 2), world_.rules().is_2d(), faces_, closed_only);
    }

    [[nodiscard]] Burial at(Vec3 feet) const {
        return {solids_at(feet), !motor_.fits(collision_, shape_, feet), floor_under(feet).has_value()};
    }

    /// Ground with no underside has risen past the body.
    [[nodiscard]] bool is_under_the_ground(Vec3 feet) const {
        const std::vector<Crossing> above = crossings(feet + up(shape_.radius), up());
        return !floor_under(feet) && !above.empty() && above.front().leaves;
    }

    /// The nearest place that is inside no more than so many solids. One with a safe floor comes before any other.
    [[nodiscard]] std::optional<Vec3> way_out(Vec3 feet, int solids) const {
        constexpr std::size_t most_tries = 256;
        std::vector<Vec3> spots = spots_around(feet);
        std::ranges::stable_sort(spots, {}, [feet](Vec3 spot) { return distance(spot, feet); });
        spots.resize(std::min(spots.size(), most_tries));
        std::optional<Vec3> nearest;
        for (const Vec3 spot : spots) {
            MotorState placed;
            if (!motor_.place(collision_, shape_, placed, spot) || solids_at(placed.position) > solids) continue;
            if (is_safe(placed.position)) return placed.position;
            if (!nearest && !is_under_the_ground(placed.position)) nearest = placed.position;
        }
        return nearest;
    }

private:
    struct Crossing {
        float distance = 0;
        bool leaves = false;  ///< It meets the face from behind.
    };

    [[nodiscard]] std::optional<RayHit> floor_under(Vec3 feet) const {
        return collision_.find_floor(feet + up(shape_.radius), feet - up(farthest_way));
    }

    // The nearest first.
    [[nodiscard]] std::vector<Crossing> crossings(Vec3 from, Vec3 way) const {
        const Vec3 to = from + way * farthest_way;
        faces_.clear();
        collision_.gather(Bounds{from, from}.include(to), faces_);
        std::vector<Crossing> all;
        for (const Face& face : faces_) {
            const std::optional<RayHit> hit = face.raycast(from, to);
            if (hit && !collision_.is_one_way(face.triangle.surface))
                all.push_back({distance(hit->point, from), dot(face.normal, way) > 0});
        }
        std::ranges::sort(all, {}, [](const Crossing& one) { return std::pair(one.distance, one.leaves); });
        return all;
    }

    // Where it is, and just past each face that leads out of a solid, upward or to any side.
    [[nodiscard]] std::vector<Vec3> spots_around(Vec3 feet) const {
        const int headings = world_.rules().is_2d() ? 2 : 8;
        std::vector<Vec3> spots{feet};
        for (const Crossing& top : crossings(feet + up(shape_.radius), up())) {
            if (top.leaves) spots.push_back(feet + up(shape_.radius + top.distance));
        }
        for (int heading = 0; heading < headings; ++heading) {
            const Vec3 way = direction_of(90 + 360 * static_cast<float>(heading) / static_cast<float>(headings));
            for (const Crossing& side : crossings(feet + up(shape_.height / 2), way)) {
                if (side.leaves) spots.push_back(feet + way * (side.distance + 1.1F * shape_.radius));
            }
        }
        return spots;
    }

    [[nodiscard]] bool is_safe(Vec3 feet) const {
        const std::optional<RayHit> floor = floor_under(feet);
        if (!floor) return false;
        const Bounds fall = Bounds{floor->point, feet + up(shape_.height)}.grown({shape_.radius, 0, shape_.radius});
        const Rules::Data& rules = world_.rules().data();
        return std::ranges::none_of(rules.hazards,
                                    [&](std::size_t zone) { return rules.zone_ranges[zone].overlaps(fall); });
    }

    const World& world_;
    const Collision& collision_;
    Motor& motor_;
    CapsuleShape shape_;
    std::vector<Face>& faces_;
};

std::string name_of(const Actor& actor, const World& world) {
    const auto member = std::ranges::find(world.cast(), actor.id);
    if (member != world.cast().end()) {
        const std::string& name =
            world.rules().cast()[static_cast<std::size_t>(member - world.cast().begin())].key.name;
        if (!name.empty()) return in_quotes(name);
    }
    return "an actor of the kind " + in_quotes(world.rules().kind_of(actor).name);
}

}  // namespace

std::vector<Burial> burials_in(const World& world) {
    Lane lane;
    std::vector<Face> faces;
    std::vector<Burial> all;
    for (const Actor& actor : world.actors())
        all.push_back(actor.alive ? Survey(world, actor, lane, faces).at(actor.position()) : Burial{});
    return all;
}

std::vector<Error> dig_out(World& world, std::span<const Burial> before, std::span<const ActorId> actors) {
    constexpr std::size_t most_named = 20;
    const Rules& rules = world.rules();
    std::vector<Face> faces;
    std::vector<Error> warnings;
    std::size_t buried = 0;
    for (const ActorId id : actors) {
        Actor* actor = world.data().find(id);
        if (actor == nullptr || !actor->alive || actor->motor.crushed_by != fixed_collider) continue;
        const Survey survey(world, *actor, world.data().lanes.front(), faces);
        const Vec3 feet = actor->position();
        const Burial now = survey.at(feet);
        Burial was =
            id.slot < before.size() ? before[id.slot] : Burial{now.solids - survey.solids_at(feet, true), true, false};
        // What encloses the start as well, such as a box for the sky, is no solid.
        if (now.solids > was.solids && !rules.cast().empty())
            was.solids = std::max(was.solids, survey.solids_at(rules.cast().front().spawn.position));
        if (now.solids <= was.solids && (!now.overlaps || was.overlaps) &&
            !(was.has_floor && survey.is_under_the_ground(feet)))
            continue;

        const std::optional<Vec3> outside = survey.way_out(feet, was.solids);
        if (outside) {
            const float look = actor->intent.yaw;
            relocate(world.data(), *actor, {*outside, actor->yaw});
            actor->intent.yaw = look;
        }
        if (++buried > most_named) continue;
        warnings.push_back(
            {name_of(*actor, world) + " is now inside a solid, " +
             (outside ? "so it is moved to " + point_text(*outside, rules.is_2d()) : "and no way out was found")});
    }
    if (buried > most_named) warnings.push_back({std::to_string(buried - most_named) + " more were inside solids"});
    return warnings;
}

}  // namespace lunge
