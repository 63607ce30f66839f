#include <set>

#include "lunge/sim/limits.hpp"
#include "replay/stored_state.hpp"

namespace lunge::inline replay {
namespace {

// Play can take a body farther than a host may put it, so this only keeps squares finite.
constexpr float largest_number = 1e15F;

bool has_sound_numbers(const Actor& actor) {
    const MotorState& motor = actor.motor;
    const Intent& intent = actor.intent;
    const auto sound = [](Vec3 v) { return is_within(v, largest_number); };
    const std::array all{motor.position,
                         motor.velocity,
                         motor.ground_velocity,
                         actor.velocity_change,
                         actor.moved,
                         Vec3{actor.yaw, actor.turned, actor.seconds_dead},
                         Vec3{intent.move.x, intent.move.y},
                         Vec3{intent.yaw, intent.pitch},
                         Vec3{actor.checkpoint_height, actor.checkpoint_bearing},
                         Vec3{intent.tilt.x, intent.tilt.y},
                         Vec3{actor.movement_time, actor.action_time},
                         Vec3{actor.shortened, actor.stun.left, actor.hit_stop.left},
                         intent.aim_origin,
                         intent.throw_velocity,
                         intent.root_motion};
    return std::ranges::all_of(all, sound) && is_within(motor.remainder, largest_number / (1 << 23)) &&
           is_within(motor.ground_normal, 2) && is_clock_rate(actor.time_scale) && is_clock_rate(actor.clock_rate) &&
           actor.shortened >= 0;
}

void parse_header(ByteReader& in, Header& header) {
    in.growing(header);
    in.require(header.outcome <= Outcome::lost && header.time >= 0 && header.time <= largest_number &&
                   header.tick <= INT64_MAX && is_clock_rate(header.time_scale) && is_clock_rate(header.rate) &&
                   is_within(header.hit_stop.left, largest_number) &&
                   header.colliders_added <= host_collider_bit - Collider::first_added,
               "the world's clock, outcome or counts make no sense");
}

void parse_colliders(ByteReader& in, StoredState& state) {
    const auto is_unit = [](const Rotation& r) {
        return std::abs(dot({r.x, r.y, r.z}, {r.x, r.y, r.z}) + r.w * r.w - 1) < 1e-3F;
    };
    in.array(state.colliders);
    std::set<std::uint64_t> users;
    ColliderId last = fixed_collider;
    for (const Collider& one : state.colliders) {
        const bool has_id = one.id > std::exchange(last, one.id) &&
                            (one.is_platform() || (one.id < Collider::first_added + state.header.colliders_added &&
                                                   users.insert(one.user).second));
        in.require(has_id && is_within(one.position) && is_within(one.last_position) && is_unit(one.rotation) &&
                       is_unit(one.last_rotation) && one.opened >= 0 && one.opened <= 1 && one.halted_for >= 0 &&
                       one.halted_for <= 2 * largest_number,
                   "a collider has a bad id or place");
    }
}

// Rows have their size before their bytes.
void parse_data(ByteReader& outer, std::size_t most, bool has_rows, std::vector<StoredData>& all) {
    outer.list(most, [&](ByteReader& in) {
        const ByteSpan name = in.block();
        StoredData data{{reinterpret_cast<const char*>(name.data()), name.size()}, in.next<std::uint32_t>()};
        if (has_rows) in.get(data.row_size);
        data.bytes = in.block();
        in.require(!has_rows || data.rows() * data.row_size == data.bytes.size(), "a system's rows have a bad size");
        all.push_back(data);
    });
}

void parse_actor(ByteReader& in, StoredState& state) {
    const auto slot = static_cast<std::uint32_t>(state.slots++);
    const auto generation = in.next<std::uint32_t>();
    if (generation == 0) return;  // a free slot
    StoredActor& stored = state.actors.emplace_back();
    stored.kind = KindKey::read(in);
    Actor& actor = stored.actor;
    actor.id = {slot, generation};
    in.growing(actor.motor);
    in.growing(actor.intent);
    in.record().get(actor.user, actor.random, actor.velocity_change, actor.moved, actor.yaw, actor.turned,
                    actor.time_scale, actor.seconds_dead, actor.alive, actor.player, actor.clock_rate, actor.shortened,
                    actor.stun, actor.hit_stop, actor.checkpoint, actor.deaths, actor.spawner, actor.checkpoint_height,
                    actor.checkpoint_bearing, actor.movement_time, actor.action_time);
    if (!has_sound_numbers(actor))
        in.fail("the actor in slot " + std::to_string(slot) + " has a number that is not finite, or is out of range");
    in.require(generation <= state.header.spawned, "an actor has a bad id");
    parse_data(in, any_count, false, stored.kept);
    parse_data(in, machine_count, false, stored.states);
}

}  // namespace

KindKey KindKey::read(ByteReader& in) {
    return {in.text(), in.text(), in.text(), in.next<std::uint32_t>()};
}

Result<StoredState> parse_state(ByteSpan bytes, std::uint32_t version) {
    std::string fault;
    ByteReader in(bytes, fault);
    StoredState state;
    state.id = in.text();
    in.list(Buttons::capacity - Buttons::first_own, [&](ByteReader& item) { state.buttons.push_back(item.text()); });
    parse_header(in, state.header);
    parse_colliders(in, state);
    in.list(any_count, [&state](ByteReader& item) { parse_actor(item, state); });
    parse_data(in, any_count, true, state.systems);
    state.taken = in.block();
    if (version >= 2) {
        in.array(state.cast);
        in.array(state.posts);
        in.array(state.modifiers);
    }

    const auto generation_of = [](const StoredActor& stored) { return stored.actor.id.generation; };
    std::ranges::sort(state.actors, {}, generation_of);
    in.require(std::ranges::adjacent_find(state.actors, {}, generation_of) == state.actors.end(),
               "an actor has a bad id");
    for (const ActorId member : state.cast)
        in.require(member.generation <= state.header.spawned, "an actor has a bad id");
    for (const HeldPost& post : state.posts) in.require(post.size <= Effect::capacity, "an effect has a bad size");
    if (in.failed()) return Error{fault};
    return state;
}

}  // namespace lunge::inline replay
