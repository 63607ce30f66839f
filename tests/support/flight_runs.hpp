#pragma once

#include <set>

#include "lunge/collide/enclosure.hpp"
#include "lunge/motor/box_motor.hpp"
#include "lunge/motor/capsule_motor.hpp"
#include "lunge/move/fly.hpp"
#include "support/link_runs.hpp"

namespace lunge::test {

/// A kind that flies, and goes where it is told.
inline Kind errand_flyer(float radius, float height) {
    Kind kind{.name = "errand flyer", .team = enemies};
    kind.parts.set(Body{.radius = radius, .height = height, .eye_height = height / 2, .step_height = radius / 2});
    kind.parts.set(Brain{.idle = Brain::Idle::stand});
    kind.parts.set(Fly{});
    kind.parts.set(Errand{});
    return kind;
}

/// Finds places that a body can fly between, by the motor's own casts and with no use of what is baked. It keeps 0.05 m
/// from solids, and out of hazards and water.
class AirOracle {
public:
    AirOracle(const World& world, const CapsuleShape& body)
        : world_(world), rules_(world.rules()), roomy_{body.radius + margin, body.height + 2 * margin} {}

    /// The ends of a tree of random straight flights, from beside a random face. There are none if it fits nowhere.
    std::vector<Vec3> joined_places(int flights, Random& random) {
        std::vector<Vec3> places;
        if (const std::optional<Vec3> root = any_root(random)) places.push_back(*root);
        const Bounds level = rules_.fixed_geometry().bounds().grown(2);
        std::set<std::array<long, 3>> taken;
        for (int flight = 0; flight < flights && !places.empty(); ++flight) {
            // Mostly from the newest, so that it travels.
            const float share = 1 - random.unit() * random.unit() * random.unit();
            const Vec3 from = places[static_cast<std::size_t>(share * static_cast<float>(places.size() - 1))];
            const float yaw = random.between(0, 360);
            const Vec3 way = direction_of(yaw, random.between(-90, 90) * random.unit());
            const Vec3 move = in_the_world(way * random.between(1, 12));
            const std::optional<CastHit> hit = motor().cast(world_.collision(), roomy_, from, move);
            const Vec3 to = from + move * (hit ? hit->fraction * 0.9F : 1);
            if (level.contains(to) && is_safe(from, to) &&
                taken.insert({std::lround(to.x), std::lround(to.y), std::lround(to.z)}).second)
                places.push_back(to);
        }
        for (Vec3& place : places) place.y += margin;
        return places;
    }

    /// Two of them, with something between them if a few tries find that.
    [[nodiscard]] std::pair<Vec3, Vec3> errand_among(std::span<const Vec3> places, Random& random) const {
        const auto any_place = [&] { return places[random.below(static_cast<std::uint32_t>(places.size()))]; };
        const Vec3 middle = up(roomy_.height / 2);
        for (int tries = 0;; ++tries) {
            const Vec3 from = any_place();
            const Vec3 to = any_place();
            if (tries == 50 || world_.collision().blocks(from + middle, to + middle)) return {from, to};
        }
    }

private:
    static constexpr float margin = 0.05F;

    Motor& motor() { return rules_.is_2d() ? static_cast<Motor&>(box_motor_) : capsule_motor_; }
    [[nodiscard]] Vec3 in_the_world(Vec3 point) const { return {point.x, point.y, rules_.is_2d() ? 0 : point.z}; }

    [[nodiscard]] bool is_safe(Vec3 from, Vec3 to) const {
        const auto is_in_the_way = [&](const Zone& zone) {
            const Bounds box =
                zone.bounds.moved(zone.motion.origin).swept(zone.motion.travel).swept(up(-roomy_.height));
            return (zone.type == Zone::Type::hazard || zone.type == Zone::Type::water) &&
                   box.grown({roomy_.radius, 0, roomy_.radius}).grown(0.25F).crossed_by(from, to);
        };
        return to.y > rules_.level().fatal_height.value_or(-Bounds::infinity) + 2 &&
               std::ranges::none_of(rules_.level().zones, is_in_the_way);
    }

    std::optional<Vec3> any_root(Random& random) {
        const std::span<const Face> faces = rules_.fixed_geometry().faces();
        std::vector<Face> memory;
        for (int tries = 0; tries < 1000 && !faces.empty(); ++tries) {
            const Face& face = faces[random.below(static_cast<std::uint32_t>(faces.size()))];
            const Vec3 middle = in_the_world(face.triangle.bounds().center() + face.normal * roomy_.height);
            const Vec3 feet = middle - up(roomy_.height / 2);
            if (motor().fits(world_.collision(), roomy_, feet) && is_safe(feet, feet) &&
                !is_inside_a_solid(world_.collision(), middle, rules_.is_2d(), memory))
                return feet;
        }
        return std::nullopt;
    }

    const World& world_;
    const Rules& rules_;
    CapsuleShape roomy_;
    CapsuleMotor capsule_motor_;
    BoxMotor box_motor_;
};

/// Whether a flyer gets to a goal alive, in the time that it takes to fly so many metres.
inline bool flies_an_errand(const Rules& rules, KindId kind, Vec3 from, Vec3 to, float metres) {
    World world(rules, 1, std::array{Spawn{kind, from}});
    const Effect summons(world.actors().front().id, Summons{to});
    world.step({.effects = {&summons, 1}});
    while (world.time() * Fly{}.speed < metres && world.actors().front().alive) {
        if (distance(world.actors().front().position(), to) < 0.5F) return true;
        world.step();
    }
    return false;
}

}  // namespace lunge::test
