#include "lunge/move/teleport.hpp"

#include "lunge/move/jump.hpp"
#include "lunge/move/strike.hpp"
#include "lunge/sim/limits.hpp"

namespace lunge {
namespace {

constexpr float breathing_room = 0.01F;

// What a landing asks of a `Self`, for a host between ticks.
struct Onlooker {
    Query& query;
    const World& world;
    const Actor& actor;

    [[nodiscard]] bool is_2d() const { return world.rules().is_2d(); }
    [[nodiscard]] const Collision& collision() const { return world.collision(); }
    [[nodiscard]] CapsuleShape shape() const { return world.rules().body_of(actor).shape(actor.shortened); }
    [[nodiscard]] bool fits(Vec3 feet) const { return query.fits(shape(), feet); }
    [[nodiscard]] bool meets_hazard(const CapsuleShape& body, Vec3 feet, Vec3 move) const {
        return query.meets_hazard(body, feet, move);
    }
    [[nodiscard]] float clearance(const CapsuleShape& body, Vec3 normal) const { return query.clearance(body, normal); }
};

// With the feet as near to the spot as the floor under it and the ceiling over it allow.
template <class Asker>
std::optional<Vec3> stand_near(const Asker& self, Vec3 spot) {
    const CapsuleShape shape = self.shape();
    const std::optional<RayHit> floor = self.collision().raycast(spot, spot - up(shape.height));
    const std::optional<RayHit> ceiling = self.collision().raycast(spot, spot + up(shape.height));
    // On a slope, the body touches before the middle of its soles does.
    const auto allowance = [&](const RayHit& hit) {
        return self.clearance(shape, {hit.normal.x, std::max(std::abs(hit.normal.y), 0.1F), hit.normal.z}) +
               breathing_room;
    };
    const float lowest = floor ? floor->point.y + allowance(*floor) : spot.y - shape.height;
    const float highest = ceiling ? ceiling->point.y - allowance(*ceiling) - shape.height : spot.y;
    if (lowest > highest) return std::nullopt;
    const Vec3 feet{spot.x, std::clamp(spot.y - shape.radius, lowest, highest), spot.z};
    return self.fits(feet) && !self.meets_hazard(shape, feet, up(std::min(0.0F, lowest - feet.y))) ? std::optional(feet)
                                                                                                   : std::nullopt;
}

// Each place is in plain sight of the strike, so none is inside a solid.
template <class Asker>
std::optional<Vec3> arrival_at(const Asker& self, const RayHit& hit, Vec3 came_from) {
    constexpr int rings = 16;
    constexpr int headings = 16;
    const float radius = self.shape().radius;
    const Vec3 start = hit.point + hit.normal * breathing_room;
    const Vec3 touching = start + hit.normal * radius;
    const auto try_spot = [&](Vec3 spot) {
        return self.collision().raycast(start, spot) ? std::nullopt : stand_near(self, spot);
    };
    if (const std::optional<Vec3> feet = try_spot(touching)) return feet;
    const float back = self.is_2d() ? side_of(yaw_of(came_from)) : yaw_of(came_from);
    // From a slit, the only way is back: what is ahead is the far side of the wall.
    const float room = std::abs(hit.normal.y) > 0.5F ? self.shape().height : 2 * radius;
    const int ways = self.collision().raycast(start, start + hit.normal * room) ? headings / 2 - 1 : headings;
    for (int ring = 1; ring <= rings; ++ring) {
        const float reach = static_cast<float>(ring) * radius / 2;
        for (int heading = 0; heading < ways; ++heading) {
            // The way that the marker came goes first, and then each side of that in turn.
            const int turns = heading % 2 == 0 ? -heading / 2 : (heading + 1) / 2;
            const Vec3 offset = direction_of(back + 360.0F * static_cast<float>(turns) / headings) * reach;
            if (self.is_2d() && offset.z != 0) continue;
            if (const std::optional<Vec3> feet = try_spot(touching + offset)) return feet;
            // Under a low roof, a body's width from the floor is already inside it.
            if (const std::optional<Vec3> feet = try_spot(start + offset)) return feet;
        }
    }
    return std::nullopt;
}

void fly_marker(const Teleport& teleport, Self& self, Teleport::Kept& kept) {
    const float seconds = std::min(self.dt, kept.flight.left);
    const Vec3 fall = up(-teleport.gravity * seconds);
    const Vec3 to = kept.marker + (kept.velocity + fall / 2) * seconds;
    const std::optional<Strike> strike =
        first_strike(self, kept.marker, to, self.collision().sweep_point(kept.marker, to));
    kept.flight.advance(self.dt);
    kept.velocity += fall;
    kept.marker = to;
    if (!strike) return;
    kept.flight = {};
    if (const std::optional<Vec3> feet = arrival_at(self, strike->hit, -kept.velocity)) {
        self.send(self.actor().id, Relocate{*feet, self.intent().yaw});
    } else {
        self.emit({events::teleport_refused, self.actor().id, strike->hit.point});
    }
}

}  // namespace

std::vector<Field> Teleport::fields() {
    return {
        number<&Teleport::speed>("speed", "m/s", {0, 100000},
                                 "Speed of the marker, which is thrown from the eye along the look direction."),
        number<&Teleport::gravity>("gravity", "m/s²", {0, 10000}, "Downward acceleration of the marker."),
        number<&Teleport::lifetime>(
            "lifetime", "s", {0, 600},
            "How long the marker flies. If it hits nothing in this time, there is no teleport."),
        number<&Teleport::cooldown>("cooldown", "s", zero_or_more, "Time from one throw until the next is allowed."),
    };
}

void Teleport::spawn(Self& self) const {
    self.kept(*this) = {};
}

void Teleport::tick(Self& self) const {
    Kept& kept = self.kept(*this);
    const Intent& intent = self.intent();
    kept.cooldown.advance(self.dt);
    if (intent.pressed.has(Button::teleport) && !kept.cooldown.running()) {
        const Aim aim = self.aim(Button::teleport);
        const Vec3 velocity = aim.throw_velocity != Vec3{} ? aim.throw_velocity : aim.direction() * speed;
        kept = {aim.origin, velocity + inherited_velocity(self), {lifetime}, {cooldown}};
        self.emit({events::marker_thrown, self.actor().id, kept.marker});
    }
    if (kept.flight.running()) fly_marker(*this, self, kept);
}

MarkerPath predict_marker(Query& query, const World& world, const Actor& actor, const Teleport::Kept& marker) {
    constexpr float shortest_piece = 1.0F / 30;  // seconds
    constexpr float most_pieces = 300;
    const Teleport* teleport = world.tuning<Teleport>(actor);
    MarkerPath path{{marker.marker}};
    if (teleport == nullptr || !marker.is_valid() || !is_within(marker.flight.left)) return path;
    const QueryFilter filter{.ignore = actor.id, .hurt_by = world.rules().kind_of(actor).team};
    const float piece = std::max(shortest_piece, marker.flight.left / most_pieces);
    for (float time = 0; time < marker.flight.left;) {
        time = std::min(time + piece, marker.flight.left);
        const Vec3 fall = up(-teleport->gravity * time);
        const Vec3 to = marker.marker + (marker.velocity + fall / 2) * time;
        const std::optional<QueryHit> hit = query.raycast(path.points.back(), to, filter);
        path.points.push_back(hit ? hit->point : to);
        if (!hit) continue;
        path.landing = arrival_at(Onlooker{query, world, actor}, {hit->fraction, hit->point, hit->normal},
                                  -(marker.velocity + fall));
        break;
    }
    return path;
}

}  // namespace lunge
