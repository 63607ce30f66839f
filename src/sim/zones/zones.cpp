#include "sim/zones/zones.hpp"

#include <tuple>

#include "sim/zones/zone_contact.hpp"

namespace lunge::inline sim {
namespace {

BodyMove standing(const World::Data& world, const Actor& actor) {
    return {world.layout_of(actor).body->shape(actor.shortened), actor.position()};
}

BodyMove last_move(const World::Data& world, const Actor& actor) {
    return {standing(world, actor).shape, actor.position(), actor.moved, world.tick_seconds};
}

bool matters_to(const World::Data& world, std::size_t index, const Actor& actor) {
    switch (world.constants.level.zones[index].type) {
    case Zone::Type::goal:
        return actor.player && world.header().outcome == Outcome::playing;
    case Zone::Type::checkpoint:
        return actor.player && actor.checkpoint != index + 1;
    case Zone::Type::pickup:
        return actor.player && world.state.taken[index] == 0;
    case Zone::Type::hazard:
        return true;
    case Zone::Type::slow:
    case Zone::Type::ladder:
    case Zone::Type::volume:
    case Zone::Type::water:
    case Zone::Type::launch:
        break;
    }
    return false;
}

void enter_zone(World::Data& world, std::size_t index, Actor& actor) {
    const Zone& zone = world.constants.level.zones[index];
    Event event{.type = events::entered_zone,
                .actor = actor.id,
                .position = actor.position(),
                .user = actor.user,
                .by_user = zone.user,
                .zone = static_cast<std::uint32_t>(index)};
    if (zone.type == Zone::Type::goal) {
        world.header().outcome = Outcome::won;
        world.header().way_on = zone.next;
    } else if (zone.type == Zone::Type::hazard) {
        world.effects.emplace_back(actor.id, Kill{actor.position()});
    } else if (zone.type == Zone::Type::checkpoint) {
        // Standing in two at once must not swap them each tick.
        if (actor.checkpoint != 0 &&
            first_touch(world, world.constants.level.zones[actor.checkpoint - 1], standing(world, actor)))
            return;
        actor.checkpoint = static_cast<std::uint32_t>(index + 1);
        const Vec3 offset = actor.position() - zone.center_at(world.header().time);
        actor.checkpoint_height = offset.y;
        actor.checkpoint_bearing = yaw_of(offset);
    } else {
        world.state.taken[index] = 1;
        world.effects.emplace_back(actor.id, zone.gift);
        for (const auto& [item, count] : zone.give) world.effects.emplace_back(actor.id, GiveItem{item.id(), count});
        for (const auto& [variable, amount] : zone.add)
            world.effects.emplace_back(ActorId{}, ChangeVariable{variable.id(), false, amount});
        event.position = zone.center_at(world.header().time);
        event.type = events::said;
        if (!zone.say.empty()) world.events.push_back(event);
        event.type = events::collected;
    }
    world.events.push_back(event);
}

template <class Holds>
float least_scale(const World::Data& world, const Bounds& region, Holds holds) {
    std::optional<float> least;
    if (!world.constants.has_slow_zones) return 1;
    world.constants.zone_tree.for_each_in(region, [&](std::uint32_t index) {
        const Zone& zone = world.constants.level.zones[index];
        if (zone.type == Zone::Type::slow && (!least || zone.time_scale < *least) && holds(zone))
            least = zone.time_scale;
    });
    return least.value_or(1);
}

}  // namespace

bool is_near_a_zone(const World::Data& world, const Actor& actor) {
    return actor.alive && (actor.player || actor.position().y < world.fatal_height ||
                           (!world.constants.hazards.empty() && touches_a_hazard(world, last_move(world, actor))));
}

void apply_zones(World::Data& world, Actor& actor) {
    const std::vector<Zone>& zones = world.constants.level.zones;
    const BodyMove move = last_move(world, actor);
    const float too_low = world.fatal_height - actor.position().y;
    const float fatal_moment = too_low > 0 && too_low < -actor.moved.y ? 1 + too_low / actor.moved.y : 1;
    world.touches.clear();
    world.constants.zone_tree.for_each_in(move.region(), [&](std::uint32_t index) {
        const auto moment = matters_to(world, index, actor) ? first_touch(world, zones[index], move) : std::nullopt;
        if (moment && *moment <= fatal_moment)
            world.touches.push_back({*moment, zones[index].type != Zone::Type::hazard, index});
    });
    // Of two at one moment, a hazard is first.
    std::ranges::sort(world.touches, {},
                      [](const ZoneTouch& touch) { return std::tuple(touch.moment, touch.is_harmless, touch.zone); });
    for (const ZoneTouch& touch : world.touches) {
        if (matters_to(world, touch.zone, actor)) enter_zone(world, touch.zone, actor);
        if (!touch.is_harmless) return;
    }
    if (too_low > 0) world.effects.emplace_back(actor.id, Kill{actor.position()});
}

float zone_scale_for(const World::Data& world, const Actor& actor) {
    const BodyMove body = standing(world, actor);
    return least_scale(world, body.region(), [&](const Zone& zone) { return first_touch(world, zone, body); });
}

float zone_scale_at(const World::Data& world, Vec3 point) {
    constexpr float rounding = 0.01F;
    return least_scale(world, Bounds{point, point}.grown(rounding),
                       [&](const Zone& zone) { return zone.contains(point, world.header().time); });
}

}  // namespace lunge::inline sim
