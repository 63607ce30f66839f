#include "check/sites.hpp"

#include <set>

#include "lunge/collide/enclosure.hpp"
#include "lunge/core/angle.hpp"
#include "lunge/motor/box_motor.hpp"
#include "lunge/motor/capsule_motor.hpp"
#include "lunge/move/grapple.hpp"
#include "lunge/move/ladder.hpp"
#include "lunge/move/swim.hpp"
#include "lunge/sim/fixed_ground.hpp"

namespace lunge::inline check {
namespace {

constexpr float square_width = 8;
constexpr float zone_weight = 8;

// In metres. It is wider on a level so large that there would be too many.
float spacing_for(const Rules& rules) {
    constexpr double most_sites = 60'000;
    double area = 0;
    for (const Face& face : rules.fixed_geometry().faces()) {
        const Triangle& triangle = face.triangle;
        area += std::abs(cross(triangle.b - triangle.a, triangle.c - triangle.a).y) / 2;
    }
    return std::max(rules.is_2d() ? 1.0F : 2.0F, static_cast<float>(std::sqrt(area / most_sites)));
}

// Its middle, and where the upright lines of a grid meet it.
template <class Visit>
void sample(const Face& face, float spacing, bool is_2d, Visit visit) {
    const Triangle& triangle = face.triangle;
    const Bounds bounds = triangle.bounds();
    const Vec3 middle = (triangle.a + triangle.b + triangle.c) / 3;
    visit(is_2d ? Vec3{middle.x, middle.y, 0} : middle);
    const auto line = [spacing](float metres) { return static_cast<int>(std::ceil(metres / spacing - 0.5F)); };
    for (int column = line(bounds.min.x); column < line(bounds.max.x); ++column) {
        for (int row = is_2d ? 0 : line(bounds.min.z); row < (is_2d ? 1 : line(bounds.max.z)); ++row) {
            const Vec3 foot{(static_cast<float>(column) + 0.5F) * spacing, 0,
                            is_2d ? 0 : (static_cast<float>(row) + 0.5F) * spacing};
            if (const auto hit = face.raycast(foot + up(bounds.max.y + 1), foot + up(bounds.min.y - 1)))
                visit(hit->point);
        }
    }
}

float period_of(const Motion& motion) {
    const float sliding = motion.speed > 0 ? 2 * length(motion.travel) / motion.speed : 0;
    return std::max(sliding, motion.spin != Vec3{} ? 360 / length(motion.spin) : 0);
}

}  // namespace

Vec3 Mark::in(const World& world) const {
    const Collider* carrier = collider != fixed_collider ? world.find_collider(collider) : nullptr;
    return carrier != nullptr ? carrier->position + carrier->rotation * point : point;
}

Sites::Grid::Square Sites::Grid::square_of(Vec3 point) {
    return {static_cast<int>(std::floor(point.x / square_width)), static_cast<int>(std::floor(point.z / square_width))};
}

void Sites::Grid::add(const Site& site) {
    (site.mark.collider != fixed_collider ? moving_ : fixed_[square_of(site.mark.point)]).push_back(site);
}

template <class Test>
void Sites::Grid::remove_near(const Mark& mark, Test test) {
    if (mark.collider != fixed_collider) {
        std::erase_if(moving_, test);
        return;
    }
    const auto [x, z] = square_of(mark.point);
    for (int column = x - 1; column <= x + 1; ++column) {
        for (auto square = fixed_.lower_bound({column, z - 1}); square != fixed_.upper_bound({column, z + 1}); ++square)
            std::erase_if(square->second, test);
    }
}

std::optional<Mark> Sites::Grid::draw(const World& world, Vec3 from, float range, Random& random) const {
    std::optional<Mark> drawn;
    float total = 0;
    const auto consider = [&](const Site& site) {
        // A fall carries farther than a climb.
        Vec3 way = site.mark.in(world)-from;
        way.y *= way.y > 0 ? 1.5F : 0.5F;
        if (length_squared(way) > range * range) return;
        const float weight = site.weight / (4 + length_squared(way));
        total += weight;
        if (random.unit() * total <= weight) drawn = Mark{site.mark.point + site.beyond, site.mark.collider};
    };
    const Square low = square_of(from - Vec3{range, 0, range});
    const Square high = square_of(from + Vec3{range, 0, range});
    for (int column = low.first; column <= high.first; ++column) {
        const auto end = fixed_.upper_bound({column, high.second});
        for (auto square = fixed_.lower_bound({column, low.second}); square != end; ++square)
            std::ranges::for_each(square->second, consider);
    }
    for (const Site& site : moving_) {
        const Bounds& reach = world.colliders()[site.mark.collider - 1].reach;
        if (reach.grown(2 * range).contains(from)) consider(site);
    }
    return drawn;
}

Sites::Sites(const Course& course) {
    const float spacing = spacing_for(course.rules);
    add_surfaces(course, course.rules.fixed_geometry(), fixed_collider, spacing);
    ColliderId collider = fixed_collider;
    for (const Platform& platform : course.rules.level().platforms) {
        const TriangleMesh mesh(platform.triangles);
        add_surfaces(course, mesh, ++collider, spacing);
        if (!platform.motion.moves() || mesh.bounds().empty()) continue;
        movers_.emplace_back(mesh.bounds().moved(platform.motion.origin).swept(platform.motion.travel),
                             period_of(platform.motion));
    }
    add_zones(course);
    if (course.kind().parts.find<Swim>() != nullptr) add_water(course);
}

void Sites::add_surfaces(const Course& course, const TriangleMesh& mesh, ColliderId collider, float spacing) {
    constexpr float platform_weight = 3;
    const Level& level = course.rules.level();
    const bool is_2d = course.rules.is_2d();
    const Kind& kind = course.kind();
    const Grapple* grapple = kind.parts.find<Grapple>();
    const CapsuleShape body = kind.parts.find<Body>()->shape();
    const FixedGround side_on(level, mesh);
    const Collision& solid = is_2d ? static_cast<const Collision&>(side_on) : mesh;
    CapsuleMotor capsule_motor;
    BoxMotor box_motor;
    Motor& motor = is_2d ? static_cast<Motor&>(box_motor) : capsule_motor;
    std::vector<Face> faces;
    const auto can_stand = [&](Vec3 feet) {
        const auto kills = [&](const Zone& zone) {
            return zone.type == Zone::Type::hazard && !zone.motion.moves() && zone.contains(feet + up(0.1F), 0);
        };
        if (collider == fixed_collider &&
            (feet.y < level.fatal_height.value_or(feet.y) || std::ranges::any_of(level.zones, kills)))
            return false;
        return motor.fits(solid, {body.radius / 2, body.height / 2}, feet + up(body.step_height)) &&
               !is_inside_a_solid(solid, feet + up(body.height / 2), is_2d, faces);
    };
    std::set<std::array<int, 4>> taken;
    const auto is_new = [&](Vec3 point, int sort) {
        const auto cell = [](float metres) { return static_cast<int>(std::floor(metres)); };
        return taken.insert({cell(point.x / spacing), cell(point.y), cell(point.z / spacing), sort}).second;
    };
    for (const Face& face : mesh.faces()) {
        if (grapple != nullptr && !grapple->tag.empty() && grapple->catches(level, face.triangle.surface)) {
            sample(face, spacing, is_2d, [&](Vec3 point) {
                if (is_new(point, 1)) hooks_.add({{point, collider}});
            });
        }
        if (face.normal.y < cos_degrees(body.max_slope)) continue;
        sample(face, spacing, is_2d, [&](Vec3 point) {
            if (is_new(point, 0) && can_stand(point))
                unvisited_.add({{point, collider}, collider != fixed_collider ? platform_weight : 1});
        });
    }
}

void Sites::add_ladder(const Bounds& rungs) {
    const Vec3 foot = flat(rungs.center()) + up(rungs.min.y);
    const Vec3 rise = up(rungs.size().y);
    ladders_.add({.mark = {foot}, .beyond = rise});
    ladders_.add({.mark = {foot + rise}, .beyond = -rise});
    has_ladders_ = true;
}

void Sites::add_water(const Course& course) {
    constexpr float most_sites = 20'000;
    const bool is_2d = course.rules.is_2d();
    const Body& body = *course.kind().parts.find<Body>();
    std::vector<Bounds> pools;
    for (const Zone& zone : course.rules.level().zones) {
        if (zone.type == Zone::Type::water) pools.push_back(box_of(zone));
    }
    const auto steps_over = [is_2d](const Bounds& pool, float spacing) {
        const Vec3 size = pool.size() / spacing;
        return Vec3{std::ceil(size.x), std::ceil(size.y), is_2d ? 1 : std::ceil(size.z)};
    };
    const auto count_at = [&](float spacing) {
        float count = 0;
        for (const Bounds& pool : pools) {
            const Vec3 steps = steps_over(pool, spacing);
            count += steps.x * steps.y * steps.z - 1;
        }
        return count;
    };
    float spacing = is_2d ? 1.5F : 2.5F;
    while (count_at(spacing) > most_sites) spacing *= 1.5F;
    std::vector<Face> faces;
    for (const Bounds& pool : pools) {
        const Vec3 steps = steps_over(pool, spacing);
        for (int index = 0; index < static_cast<int>(steps.x * steps.y * steps.z); ++index) {
            const auto place = [index](float every, float count) {
                return static_cast<float>(index / static_cast<int>(every) % static_cast<int>(count));
            };
            const Vec3 chest{
                pool.min.x + pool.size().x * (place(1, steps.x) + 0.5F) / steps.x,
                pool.max.y - body.height / 4 - pool.size().y * place(steps.x, steps.y) / steps.y,
                is_2d ? 0 : pool.min.z + pool.size().z * (place(steps.x * steps.y, steps.z) + 0.5F) / steps.z};
            if (!is_inside_a_solid(course.rules.fixed_geometry(), chest, is_2d, faces))
                unvisited_.add({{chest - up(body.height / 2)}});
        }
    }
}

void Sites::add_zones(const Course& course) {
    const bool climbs_in_3d = !course.rules.is_2d() && course.kind().parts.find<Ladder>() != nullptr;
    const std::vector<Zone>& zones = course.rules.level().zones;
    for (std::size_t index = 0; index < zones.size(); ++index) {
        const Zone& zone = zones[index];
        zones_.push_back({course.feet_for(zone)});
        if (zone.motion.moves())
            movers_.emplace_back(zone.bounds.moved(zone.motion.origin).swept(zone.motion.travel),
                                 period_of(zone.motion));
        if (zone.type == Zone::Type::hazard || zone.type == Zone::Type::slow || zone.type == Zone::Type::volume ||
            zone.type == Zone::Type::water)
            continue;
        if (zone.type == Zone::Type::ladder && climbs_in_3d) add_ladder(box_of(zone));
        const bool tells_of_a_touch = zone.type != Zone::Type::ladder && zone.type != Zone::Type::launch;
        unvisited_.add({zones_.back(), zone_weight, tells_of_a_touch ? std::optional(index) : std::nullopt});
    }
    for (const Course::Fight& fight : course.fights) unvisited_.add({{fight.position}, zone_weight});
    for (const Trigger& trigger : triggers_of(course.rules.systems())) {
        if (trigger.place) unvisited_.add({{course.feet_for(*trigger.place)}, zone_weight});
    }
}

void Sites::visit(const Mark& feet, bool is_aloft) {
    constexpr float beside = 1.5F;
    const float above = is_aloft ? 1.2F : 0.6F;
    unvisited_.remove_near(feet, [&](const Site& site) {
        const Vec3 way = site.mark.point - feet.point;
        return !site.zone && site.mark.collider == feet.collider && length(flat(way)) < beside &&
               std::abs(way.y) < above;
    });
}

void Sites::visit_zone(std::size_t zone) {
    unvisited_.remove_near(zones_[zone], [zone](const Site& site) { return site.zone == zone; });
}

std::optional<Mark> Sites::draw_unvisited(const World& world, Vec3 from, float range, Random& random) const {
    return unvisited_.draw(world, from, range, random);
}

std::optional<Mark> Sites::draw_hook(const World& world, Vec3 from, float range, Random& random) const {
    return hooks_.draw(world, from, range, random);
}

std::optional<Mark> Sites::draw_ladder(const World& world, Vec3 from, float range, Random& random) const {
    return ladders_.draw(world, from, range, random);
}

float Sites::longest_period_near(Vec3 point, float range) const {
    float longest = 0;
    for (const auto& [covered, period] : movers_) {
        if (covered.grown(range).contains(point)) longest = std::max(longest, period);
    }
    return longest;
}

}  // namespace lunge::inline check
