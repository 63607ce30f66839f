#include <map>
#include <set>

#include "core/text.hpp"
#include "lunge/sim/self.hpp"
#include "replay/stored_state.hpp"
#include "sim/colliders.hpp"
#include "sim/limits.hpp"

namespace lunge {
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
                         Vec3{intent.tilt.x, intent.tilt.y},
                         Vec3{actor.shortened, actor.stun.left, actor.hit_stop.left},
                         intent.aim_origin,
                         intent.throw_velocity,
                         intent.root_motion};
    return std::ranges::all_of(all, sound) && is_within(motor.remainder, largest_number / (1 << 23)) &&
           is_within(motor.ground_normal, 2) && is_clock_rate(actor.time_scale) && is_clock_rate(actor.clock_rate) &&
           actor.shortened >= 0;
}

// Where a platform is follows from the time, or from how far it has opened, even if the level has changed its path.
void restore_platform(const Collider& stored, const Platform& platform, Collider& collider) {
    if (platform.is_door) {
        collider.open = stored.open;
        collider.opened = stored.opened;
        collider.position = collider.last_position = platform.door_position(stored.opened);
    }
    if (collider.position != stored.position || collider.rotation != stored.rotation) return;
    collider.last_position = stored.last_position;
    collider.last_rotation = stored.last_rotation;
}

// Fills a new world, so that a refusal harms nothing.
class StateReader {
public:
    explicit StateReader(const World& like) : world_(like.rules(), 0, {}, like.data().collision.host()) {
        KindId id = 0;
        for (KindKey& key : keys_of(like.rules().kinds())) kinds_.emplace(std::move(key), id++);
    }

    void read(ByteReader& in) {
        if (const std::string id = in.text(); id != world_.rules().id()) {
            in.fail("it was saved from another scene or game: its id is " + in_quotes(id) + ", and this one's is " +
                    in_quotes(world_.rules().id()));
        }
        read_buttons(in);
        read_header(in);
        read_colliders(in);
        in.list(any_count, [this](ByteReader& item) { read_actor(item); });
        in.list(any_count, [this](ByteReader& item) { read_rows(item); });
        read_taken(in.block());
        if (in.failed()) return;
        lay_out_memory(in);
        if (!in.failed()) start_new_parts();
    }

    State& state() { return world_.data().state; }

    [[nodiscard]] std::vector<Error> warnings() const {
        std::vector<Error> all;
        for (const std::string& cause : warnings_) all.push_back({cause});
        return all;
    }

private:
    [[nodiscard]] const Rules::Data& rules() const { return world_.rules().data(); }

    [[nodiscard]] bool is_zone(std::size_t index, Zone::Type type) const {
        return index < rules().level.zones.size() && rules().level.zones[index].type == type;
    }

    void read_taken(ByteSpan stored) {
        for (std::size_t zone = 0; zone < stored.size(); ++zone) {
            if (stored[zone] == std::byte{}) continue;
            if (is_zone(zone, Zone::Type::pickup)) {
                state().taken[zone] = 1;
            } else {
                warnings_.insert("the level no longer has a pickup that the save had taken");
            }
        }
    }

    void read_buttons(ByteReader& in) {
        in.list(Buttons::capacity - Buttons::first_own, [this](ByteReader& item) {
            const std::string name = item.text();
            buttons_.push_back(world_.rules().button({Name(name)}));
        });
    }

    [[nodiscard]] Buttons renumbered(Buttons stored) const {
        Buttons buttons{stored.bits};
        const auto own = [](std::size_t index) { return static_cast<Button>(Buttons::first_own + index); };
        for (std::size_t index = 0; index < buttons_.size(); ++index) buttons.set(own(index), false);
        for (std::size_t index = 0; index < buttons_.size(); ++index) {
            if (buttons_[index] && stored.has(own(index))) buttons.set(*buttons_[index]);
        }
        return buttons;
    }

    void read_header(ByteReader& in) {
        Header& header = state().header.front();
        in.growing(header);
        in.require(header.outcome <= Outcome::lost && header.time >= 0 && header.time <= largest_number &&
                       header.tick <= INT64_MAX && is_clock_rate(header.time_scale) && is_clock_rate(header.rate) &&
                       is_within(header.hit_stop.left, largest_number) &&
                       header.colliders_added <= host_collider_bit - Collider::first_added,
                   "the world's clock, outcome or counts make no sense");
    }

    void read_colliders(ByteReader& in) {
        std::vector<Collider> stored;
        in.array(stored);
        if (in.failed()) return;
        const Header& header = state().header.front();
        std::vector<Collider>& colliders = state().colliders = platforms_at(header.time, rules());
        std::set<std::uint64_t> users;
        ColliderId last = fixed_collider;
        for (const Collider& one : stored) {
            const auto is_unit = [](const Rotation& r) {
                return std::abs(dot({r.x, r.y, r.z}, {r.x, r.y, r.z}) + r.w * r.w - 1) < 1e-3F;
            };
            const bool sound = one.id > std::exchange(last, one.id) && is_within(one.last_position) &&
                               is_unit(one.rotation) && is_unit(one.last_rotation) && one.opened >= 0 &&
                               one.opened <= 1 &&
                               makes_sense({one.user, one.position, one.rotation, one.scale, one.shape}, rules());
            if (!in.require(sound, "a collider has a bad id, shape or place")) return;
            if (!one.is_platform()) {
                in.require(one.id < Collider::first_added + header.colliders_added && users.insert(one.user).second,
                           "a collider has a bad id");
                colliders.push_back(one);
            } else if (one.id <= rules().platforms.size()) {
                restore_platform(one, rules().level.platforms[one.id - 1], colliders[one.id - 1]);
            }
        }
        for (Collider& collider : colliders) collider.reach = reach_of(collider, rules());
    }

    std::optional<KindId> read_kind(ByteReader& in) {
        KindKey key{in.text(), in.text(), in.text(), in.next<std::uint32_t>()};
        if (const auto exact = kinds_.find(key); exact != kinds_.end()) return exact->second;
        // One that has lost its own changes, or its weapon, is still that kind.
        for (const std::string& variant : {key.variant, std::string()}) {
            const auto other = kinds_.lower_bound({key.name, variant, {}});
            if (other == kinds_.end() || other->first.name != key.name || other->first.variant != variant) continue;
            warnings_.insert("the kind " + in_quotes(key.name) + " no longer comes in a form that the save has, so " +
                             "another form of it is used");
            return other->second;
        }
        in.fail("it has an actor of the kind " + in_quotes(key.name) + ", which this game does not have");
        return std::nullopt;
    }

    void read_data(ByteReader& in, Name name, const DataType& type, std::uint32_t version, ByteSpan stored,
                   std::byte* data) {
        const auto whose = [name] { return "the data of " + in_quotes(name.text()); };
        if (stored.size() > type.size && version == type.version) {
            warnings_.insert(whose() + " has fields that this game does not, and they are left out");
        }
        if (type.size == 0) return;
        type.start(data);
        if (version == type.version || stored.empty()) {
            overlay(stored, {data, type.size});
        } else if (type.upgrade == nullptr || !type.upgrade(data, version, stored)) {
            in.fail(whose() + " is of version " + std::to_string(version) + ", which this game, at version " +
                    std::to_string(type.version) + ", cannot read");
        }
        if (type.is_valid != nullptr && !type.is_valid(data)) in.fail(whose() + " makes no sense");
    }

    void read_kept(ByteReader& in, const Actor& actor, std::byte* memory) {
        const KindLayout& layout = rules().layouts[actor.kind];
        std::vector<bool> found(layout.parts.size());
        in.list(any_count, [&](ByteReader& item) {
            const std::string name = item.text();
            const auto version = item.next<std::uint32_t>();
            const ByteSpan stored = item.block();
            const auto part = std::ranges::find(layout.parts, Name(name), name_of);
            if (part != layout.parts.end()) {
                // A part that has only now gained data starts it as a new part does.
                found[static_cast<std::size_t>(part - layout.parts.begin())] =
                    !stored.empty() || part->type->kept.size == 0;
                read_data(item, part->type->name, part->type->kept, version, stored, memory + part->kept_offset);
            } else if (!stored.empty()) {
                warn_of_lost_part(actor, name);
            }
        });
        for (std::size_t index = 0; index < found.size(); ++index) {
            if (found[index]) continue;
            const BoundPart& part = layout.parts[index];
            if (part.type->kept.start != nullptr) part.type->kept.start(memory + part.kept_offset);
            if (part.type->spawn != nullptr) new_parts_.emplace_back(actor.id.slot, &part);
        }
    }

    void read_states(ByteReader& in, Actor& actor, std::byte* memory) {
        const KindLayout& layout = rules().layouts[actor.kind];
        in.list(machine_count, [&](ByteReader& item) {
            const std::string name = item.text();
            const auto version = item.next<std::uint32_t>();
            for (std::size_t machine = 0; machine < machine_count; ++machine) {
                const auto state = std::ranges::find(layout.states[machine], Name(name), name_of);
                if (state == layout.states[machine].end()) continue;
                if (!item.require(actor.states[machine] == 0, "an actor is in two states of one machine")) return;
                actor.states[machine] = static_cast<std::uint32_t>(state - layout.states[machine].begin() + 1);
                read_data(item, state->type->name, state->type->active, version, item.block(),
                          memory + layout.active_offsets[machine]);
                return;
            }
            warn_of_lost_part(actor, name);
        });
    }

    void read_actor(ByteReader& in) {
        const auto slot = static_cast<std::uint32_t>(state().actors.size());
        Actor& actor = state().actors.emplace_back();
        const auto generation = in.next<std::uint32_t>();
        if (generation == 0) return;  // a free slot
        const std::optional<KindId> kind = read_kind(in);
        if (!kind) return;
        actor.id = {slot, generation};
        actor.kind = *kind;
        in.growing(actor.motor);
        in.growing(actor.intent);
        in.record().get(actor.user, actor.random, actor.velocity_change, actor.moved, actor.yaw, actor.turned,
                        actor.time_scale, actor.seconds_dead, actor.alive, actor.player, actor.clock_rate,
                        actor.shortened, actor.stun, actor.hit_stop, actor.checkpoint, actor.deaths, actor.spawner);
        if (actor.checkpoint != 0 && !is_zone(actor.checkpoint - 1, Zone::Type::checkpoint)) {
            warnings_.insert("the level no longer has a checkpoint that the save had reached");
            actor.checkpoint = 0;
        }
        actor.intent.held = renumbered(actor.intent.held);
        actor.intent.pressed = renumbered(actor.intent.pressed);
        if (!has_sound_numbers(actor)) {
            in.fail("the actor in slot " + std::to_string(slot) +
                    " has a number that is not finite, or is out of range");
        }
        const auto [entry, is_new] = memories_.try_emplace(generation, Memory{slot, {}});
        in.require(is_new && generation <= state().header.front().spawned, "an actor has a bad id");
        std::vector<std::byte>& memory = entry->second.bytes;
        memory.assign(rules().layouts[actor.kind].memory_size, {});
        read_kept(in, actor, memory.data());
        read_states(in, actor, memory.data());
    }

    void read_rows(ByteReader& in) {
        const std::string name = in.text();
        const auto version = in.next<std::uint32_t>();
        const auto size = in.next<std::uint32_t>();
        ByteSpan stored = in.block();
        if (stored.empty() || !in.require(size > 0 && stored.size() % size == 0, "a system's rows have a bad size"))
            return;
        const System* system = rules().systems.find(Name(name));
        if (system == nullptr || system->type().row.size == 0) {
            warnings_.insert("this game has no system " + in_quotes(name) + ", so what it held is left out");
            return;
        }
        const DataType& type = system->type().row;
        std::vector<std::byte>& rows = state().rows[static_cast<std::size_t>(system - &*rules().systems.begin())];
        for (; !stored.empty() && !in.failed(); stored = stored.subspan(size)) {
            rows.resize(rows.size() + type.size);
            read_data(in, system->type().name, type, version, stored.first(size), &rows[rows.size() - type.size]);
        }
    }

    // In order of generation, as play would have left it.
    void lay_out_memory(ByteReader& in) {
        std::vector<std::byte>& all = state().memory;
        for (const auto& [generation, memory] : memories_) {
            if (!in.require(all.size() <= UINT32_MAX - memory.bytes.size(), "its actors need too much memory")) return;
            state().actors[memory.slot].memory_offset = static_cast<std::uint32_t>(all.size());
            all.insert(all.end(), memory.bytes.begin(), memory.bytes.end());
        }
    }

    void start_new_parts() {
        for (const auto& [slot, part] : new_parts_) {
            Self self(world_.data(), world_.data().lanes.front(), state().actors[slot]);
            part->type->spawn(part->tuning, self);
        }
    }

    void warn_of_lost_part(const Actor& actor, const std::string& name) {
        warnings_.insert("the kind " + in_quotes(rules().kinds[actor.kind].name) + " no longer has " + in_quotes(name) +
                         ", so what that held is left out");
    }

    static Name name_of(const BoundPart& part) { return part.type->name; }

    struct Memory {
        std::uint32_t slot = 0;
        std::vector<std::byte> bytes;
    };

    World world_;
    std::map<KindKey, KindId> kinds_;
    std::vector<std::optional<Button>> buttons_;  ///< What each of the save's own buttons is now.
    std::map<std::uint32_t, Memory> memories_;    ///< By generation.
    std::vector<std::pair<std::uint32_t, const BoundPart*>> new_parts_;
    std::set<std::string> warnings_;
};

}  // namespace

Result<std::vector<Error>> read_state(ByteSpan bytes, World& world) {
    std::string fault;
    ByteReader in(bytes, fault);
    StateReader reader(world);
    reader.read(in);
    if (in.failed()) return Error{fault};
    world.data().state = std::move(reader.state());
    world.data().events.clear();
    return reader.warnings();
}

}  // namespace lunge
