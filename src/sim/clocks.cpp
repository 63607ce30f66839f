#include "sim/clocks.hpp"

#include "lunge/sim/limits.hpp"
#include "lunge/sim/self.hpp"
#include "sim/zones/zones.hpp"

namespace lunge::inline sim {
namespace {

float scaled(float rate, float by) {
    return is_clock_rate(by) ? std::min(rate * by, fastest_clock) : rate;
}

// Returns whether it stops this tick.
bool run_hit_stop(Timer& hit_stop, float real_seconds) {
    const bool stops = hit_stop.running();
    hit_stop.advance(real_seconds);
    return stops;
}

}  // namespace

bool set_plain_clock(const World::Data& world, Actor& actor) {
    if (actor.hit_stop.running() || (actor.id && !world.layout_of(actor).pacing.empty())) return false;
    const bool may_be_slowed = actor.id && world.constants.has_slow_zones;
    const float rate = may_be_slowed ? scaled(actor.time_scale, zone_scale_for(world, actor)) : actor.time_scale;
    if (actor.clock_rate != rate) actor.clock_rate = rate;
    return true;
}

void set_clocks(World::Data& world) {
    Header& header = world.header();
    const auto tick_rate = static_cast<float>(world.constants.tick_rate);
    const float real_seconds = header.time_scale > 0 ? 1 / tick_rate : 0;
    float rate = scaled(world.constants.time_scale, header.time_scale);
    if (run_hit_stop(header.hit_stop, real_seconds)) rate = 0;

    for (const std::uint32_t slot : world.serial_work) {
        Actor& actor = world.state.actors[slot];
        float own = actor.time_scale;
        if (actor.id && world.constants.has_slow_zones) own = scaled(own, zone_scale_for(world, actor));
        if (actor.alive && !actor.stun.running()) {
            for (const BoundPart& part : world.layout_of(actor).pacing) {
                const Pace pace = part.type->pace(part.tuning, Self(world, world.workers.front(), actor));
                rate = scaled(rate, pace.world);
                own = scaled(own, pace.own);
            }
        }
        actor.clock_rate = run_hit_stop(actor.hit_stop, real_seconds) ? 0 : own;
    }
    ++header.tick;
    header.rate = rate;
    header.time += static_cast<double>(rate) / world.constants.tick_rate;
    world.tick_seconds = rate / tick_rate;
}

void change_clock(World::Data& world, Actor* actor, const Effect& effect) {
    if (const std::optional<TimeScale> change = effect.as<TimeScale>(); change && is_clock_rate(change->scale)) {
        (actor != nullptr ? actor->time_scale : world.header().time_scale) = change->scale;
    }
    if (const std::optional<HitStop> stop = effect.as<HitStop>(); stop && is_within(stop->seconds)) {
        Timer& timer = actor != nullptr ? actor->hit_stop : world.header().hit_stop;
        timer.left = std::max(timer.left, stop->seconds);
    }
}

}  // namespace lunge::inline sim
