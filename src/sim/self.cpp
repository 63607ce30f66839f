#include "lunge/sim/self.hpp"

#include "sim/world_data.hpp"

namespace lunge {

Self::Self(World::Data& world, Worker& worker, Actor& actor)
    : Context(world, worker, world.tick_seconds * actor.clock_rate),
      actor_(actor),
      layout_(world.layout_of(actor)),
      memory_(world.state.memory.data() + actor.memory_offset),
      parts_(layout_.slots),
      body_(*layout_.body),
      team_(layout_.team),
      watched_(actor.id == world.watched) {}

void Self::add_reason(Reason reason) const {
    std::vector<Reason>& reasons = world().reasons;
    // A state may be asked whether it wants to run more than once in a tick.
    if (std::ranges::count(reasons, reason.text, &Reason::text) == 0) reasons.push_back(std::move(reason));
}

void Self::add_cause(std::string_view cause) const {
    std::string_view& first = world().causes[static_cast<std::size_t>(world().running)];
    if (first.empty()) first = cause;
}

Aim Self::aim(Button button) const {
    constexpr float clearance = 0.02F;
    const Intent& given = intent();
    const Vec3 own_eye = eye();
    Aim aim{given.aim_origin != Vec3{} ? position() + given.aim_origin : own_eye, given.yaw, given.pitch,
            given.throw_velocity};
    for (const BoundPart& part : layout_.aiming) part.type->adjust_aim(part.tuning, *this, button, aim);
    if (aim.origin == own_eye) return aim;
    if (const std::optional<RayHit> wall = collision().raycast(own_eye, aim.origin))
        aim.origin = wall->point + limited(own_eye - wall->point, clearance);
    return aim;
}

Vec3 Self::carried_position() const {
    const ColliderId carrier = actor_.motor.carrier();
    return carrier == fixed_collider ? position() : position() + collision().motion(carrier, position());
}

Vec3 Self::velocity_of(ColliderId collider) const {
    const float seconds = std::max(dt, world().tick_seconds);
    return seconds > 0 ? collision().motion(collider, position()) / seconds : Vec3{};
}

bool Self::fits(Vec3 feet, std::optional<float> shortened) const {
    return world().motor_in(worker()).fits(collision(), body().shape(shortened.value_or(actor_.shortened)), feet);
}

std::optional<CastHit> Self::cast(Vec3 feet, Vec3 move, std::optional<float> shortened) const {
    return world().motor_in(worker()).cast(collision(), body().shape(shortened.value_or(actor_.shortened)), feet, move);
}

std::optional<Corner> Self::find_ledge(const LedgeSearch& search) const {
    return world().motor_in(worker()).find_ledge(collision(), shape(), search);
}

bool Self::shift(Vec3 offset) {
    const Vec3 feet = carried_position();
    const std::optional<CastHit> hit = cast(feet, offset);
    if (!is_finite(offset) || (hit && !collision().is_one_way(hit->surface)) || !fits(feet + offset)) return false;
    actor_.motor.position += offset;
    return true;
}

std::span<const Presence* const> Self::find_victims(Vec3 position, float range) const {
    std::vector<const Presence*>& found = worker().found;
    const std::size_t count = world().crowd.find_targets(team_, Bounds{position, position}.grown(range), found).size();
    const std::span<const Presence*> near(found.data(), count);
    const auto end = std::remove_if(near.begin(), near.end(), [&](const Presence* other) {
        return other->id == actor_.id || distance(other->position, position) > range;
    });
    return worker().results.keep({near.begin(), end});
}

std::span<const Presence* const> Self::find_neighbors(float reach) const {
    const Presence* own = find(actor_.id);
    if (own == nullptr) return {};
    return worker().results.keep(
        world().crowd.find_neighbors(*own, own->bounds().grown({reach, 0, reach}), worker().found));
}

const Zone* Self::in_zone(std::string_view name_or_tag) const {
    return find_zone(name_or_tag, {.position = position(), .radius = body_.radius, .height = shape().height});
}

bool Self::held(const OwnButton& button) const {
    const std::optional<Button> known = rules().button(button);
    return known && intent().held.has(*known);
}

bool Self::pressed(const OwnButton& button) const {
    const std::optional<Button> known = rules().button(button);
    return known && intent().pressed.has(*known);
}

const std::byte* Self::active_bytes(Machine machine, std::uint32_t class_id) const {
    return world().active_bytes(actor_, machine, class_id);
}

}  // namespace lunge
