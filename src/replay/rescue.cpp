#include "replay/rescue.hpp"

#include "lunge/collide/enclosure.hpp"
#include "lunge/core/number_text.hpp"
#include "lunge/core/text.hpp"
#include "sim/motion.hpp"
#include "sim/zones/checkpoints.hpp"

namespace lunge::inline replay {
namespace {

constexpr float farthest_way = 1000;  // metres

// One body, and the places where it might stand.
class Survey {
public:
    Survey(const World& world, const Actor& actor, Worker& worker)
        : rules_(data_of(world.rules())),
          collision_(world.collision()),
          motor_(data_of(world).motor_in(worker)),
          shape_(world.rules().body_of(actor).shape(actor.shortened)),
          faces_(worker.faces) {}

    [[nodiscard]] int solids_at(Vec3 feet, bool closed_only = false) const {
        return solids_around(collision_, feet + up(shape_.height / 2), rules_.is_2d, faces_, closed_only);
    }

    [[nodiscard]] Foothold at(Vec3 feet) const {
        return {solids_at(feet), !motor_.fits(collision_, shape_, feet), safe_floor_under(feet).has_value()};
    }

    /// The nearest safe ground that is inside no more than so many solids. Failing that, `home`; and with no home, the
    /// nearest place with room.
    [[nodiscard]] std::optional<Vec3> way_out(Vec3 feet, int solids, std::optional<Vec3> home) const {
        constexpr std::size_t most_tries = 512;
        std::vector<Spot> spots = spots_around(feet);
        std::ranges::stable_sort(spots, {}, &Spot::cost);
        spots.resize(std::min(spots.size(), most_tries));
        const auto room_at = [&](Vec3 spot) {
            MotorState placed;
            const bool fits = solids_at(spot) <= solids && motor_.place(collision_, shape_, placed, spot);
            return fits && solids_at(placed.position) <= solids ? std::optional(placed.position) : std::nullopt;
        };
        for (const Spot& spot : spots) {
            const std::optional<Vec3> room = floor_under(spot.feet) ? room_at(spot.feet) : std::nullopt;
            const std::optional<Vec3> floor = room ? safe_floor_under(*room) : std::nullopt;
            if (floor && !is_in_a_goal(*floor)) return room_at(*floor).value_or(*room);
        }
        for (auto spot = spots.begin(); !home && spot != spots.end(); ++spot) home = room_at(spot->feet);
        return home;
    }

private:
    struct Crossing {
        float distance = 0;
        bool leaves = false;  ///< It meets the face from behind.
    };

    struct Spot {
        Vec3 feet;
        float cost = 0;  ///< Its distance, and more for each solid that the way there enters.
    };

    [[nodiscard]] std::optional<RayHit> floor_under(Vec3 feet) const {
        return collision_.find_floor(feet + up(shape_.radius), feet - up(farthest_way));
    }

    [[nodiscard]] Bounds column(Vec3 lowest, Vec3 highest) const {
        return Bounds{lowest, lowest}.include(highest + up(shape_.height)).grown({shape_.radius, 0, shape_.radius});
    }

    // A hazard that moves is one for the player to dodge.
    [[nodiscard]] std::optional<Vec3> safe_floor_under(Vec3 feet) const {
        const std::optional<RayHit> floor = floor_under(feet);
        const auto kills = [&](std::uint32_t zone) {
            return rules_.level.zones[zone].type == Zone::Type::hazard && !rules_.level.zones[zone].motion.moves();
        };
        return floor && !rules_.zone_tree.any_in(column(floor->point, feet), kills) ? std::optional(floor->point)
                                                                                    : std::nullopt;
    }

    [[nodiscard]] bool is_in_a_goal(Vec3 feet) const {
        return rules_.zone_tree.any_in(
            column(feet, feet), [&](std::uint32_t zone) { return rules_.level.zones[zone].type == Zone::Type::goal; });
    }

    // The nearest first. Where two solids touch, the next is entered before the first is left.
    [[nodiscard]] std::vector<Crossing> crossings(Vec3 from, Vec3 way) const {
        const Vec3 to = from + way * farthest_way;
        faces_.clear();
        collision_.gather(Bounds{from, from}.include(to), faces_);
        std::vector<Crossing> all;
        for (const Face& face : faces_) {
            const std::optional<RayHit> hit = face.raycast(from, to);
            const bool leaves = dot(face.normal, way) > 0;
            if (hit && !collision_.is_one_way(face.triangle.surface))
                all.push_back({distance(hit->point, from) + (leaves ? 1e-3F : 0), leaves});
        }
        std::ranges::stable_sort(all, {}, &Crossing::distance);
        return all;
    }

    // Just past each face that leads out of a solid, and to the sides at each step in between.
    void add_spots_along(Vec3 feet, Vec3 way, std::vector<Spot>& spots) const {
        constexpr float through_a_wall = 20;  // metres that it would rather go round
        constexpr float stride = 0.5F;
        constexpr int strides = 24;
        // Off the round numbers at which two triangles of a face share an edge.
        const Vec3 from = feet + Vec3{0.0071F, way.y > 0 ? shape_.radius : shape_.height / 2, 0.0037F};
        const std::vector<Crossing> all = crossings(from, way);
        const auto add = [&](float metres) {
            const auto entered = std::ranges::count_if(
                all, [metres](const Crossing& one) { return !one.leaves && one.distance < metres; });
            spots.push_back({feet + way * metres, metres + through_a_wall * static_cast<float>(entered)});
        };
        for (const Crossing& one : all) {
            if (one.leaves) add(one.distance + shape_.radius * (way.y > 0 ? 1 : 1.1F));
        }
        for (int step = 1; way.y == 0 && step <= strides; ++step) add(stride * static_cast<float>(step));
    }

    [[nodiscard]] std::vector<Spot> spots_around(Vec3 feet) const {
        const int headings = rules_.is_2d ? 2 : 8;
        std::vector<Spot> spots{{feet}};
        add_spots_along(feet, up(), spots);
        for (int heading = 0; heading < headings; ++heading)
            add_spots_along(feet, direction_of(90 + 360 * static_cast<float>(heading) / static_cast<float>(headings)),
                            spots);
        return spots;
    }

    const Rules::Data& rules_;
    const Collision& collision_;
    Motor& motor_;
    CapsuleShape shape_;
    std::vector<Face>& faces_;
};

const CastMember* member_of(const Actor& actor, const World& world) {
    const auto member = std::ranges::find(world.cast(), actor.id);
    return member != world.cast().end() ? &world.rules().cast()[static_cast<std::size_t>(member - world.cast().begin())]
                                        : nullptr;
}

std::optional<Vec3> home_of(const Actor& actor, const CastMember* member, World& world) {
    if (actor.checkpoint != 0) {
        if (auto place = place_at(data_of(world), world.rules().level().zones[actor.checkpoint - 1], actor))
            return place;
    }
    return member != nullptr ? std::optional(member->spawn.position) : std::nullopt;
}

// Returns what it did, in words, if it had to do anything.
std::optional<std::string> rescue_one(World& world, Actor& actor, const Foothold* before) {
    const Rules& rules = world.rules();
    const Survey survey(world, actor, data_of(world).workers.front());
    const Vec3 feet = actor.position();
    const Foothold now = survey.at(feet);
    Foothold was = before != nullptr ? *before : Foothold{now.solids - survey.solids_at(feet, true), true, false};
    // What encloses the start as well, such as a box for the sky, is no solid.
    if (now.solids > was.solids && !rules.cast().empty())
        was.solids = std::max(was.solids, survey.solids_at(rules.cast().front().spawn.position));
    const bool is_buried = now.solids > was.solids || (now.overlaps && !was.overlaps);
    if (!is_buried && (now.is_safe || !was.is_safe)) return std::nullopt;

    const CastMember* member = member_of(actor, world);
    const std::optional<Vec3> ground = survey.way_out(feet, was.solids, home_of(actor, member, world));
    const float look = actor.intent.yaw;
    if (ground && *ground != feet) relocate(data_of(world), actor, {*ground, actor.yaw});
    actor.intent.yaw = look;
    const bool has_name = member != nullptr && !member->key.name.empty();
    return (has_name ? in_quotes(member->key.name) : "an actor of the kind " + in_quotes(rules.kind_of(actor).name)) +
           (is_buried ? " is now inside a solid, " : " no longer has safe ground under it, ") +
           (actor.position() != feet ? "so it is moved to " + point_text(actor.position(), rules.is_2d())
                                     : "and no other place was found");
}

}  // namespace

std::vector<Foothold> footholds_in(const World& world) {
    Worker worker;
    std::vector<Foothold> all;
    for (const Actor& actor : world.actors())
        all.push_back(actor.alive ? Survey(world, actor, worker).at(actor.position()) : Foothold{});
    return all;
}

std::vector<Error> rescue(World& world, std::span<const Foothold> before, std::span<const ActorId> actors) {
    constexpr std::size_t most_named = 20;
    std::vector<Error> warnings;
    std::size_t count = 0;
    for (const ActorId id : actors) {
        Actor* actor = data_of(world).find(id);
        if (actor == nullptr || !actor->alive || actor->motor.crushed_by != fixed_collider) continue;
        const std::optional<std::string> account =
            rescue_one(world, *actor, id.slot < before.size() ? &before[id.slot] : nullptr);
        if (account && ++count <= most_named) warnings.push_back({*account});
    }
    if (count > most_named)
        warnings.push_back({std::to_string(count - most_named) + " more were in solids, or had no safe ground"});
    return warnings;
}

}  // namespace lunge::inline replay
