#include "replay/state_reader.hpp"

#include "lunge/core/text.hpp"
#include "lunge/sim/limits.hpp"
#include "replay/actor_reader.hpp"
#include "sim/colliders.hpp"
#include "sim/delivery.hpp"
#include "sim/population.hpp"
#include "sim/zones/checkpoints.hpp"

namespace lunge::inline replay {
namespace {

std::optional<std::uint32_t> place_now(const Places& places, std::size_t stored) {
    return stored < places.size() ? places[stored] : std::nullopt;
}

// Where a platform is follows from the time, or from how far it has opened, even if the level has changed its path.
void restore_platform(const Collider& stored, const Platform& platform, double time, Collider& collider) {
    if (platform.is_door) {
        collider.open = stored.open;
        collider.opened = stored.opened;
        const ColliderPose pose = platform.door_pose(stored.opened);
        collider.position = collider.last_position = pose.position;
        collider.rotation = collider.last_rotation = pose.rotation;
    } else if (stored.halted || stored.halted_for > 0 || platform.waits) {
        collider.halted = stored.halted;
        collider.halted_for = stored.halted_for;
        const ColliderPose pose = platform.pose_at(time - stored.halted_for);
        // A halted one stands where it was last moved to, which the clocks give only to within their rounding.
        constexpr float rounding = 0.001F;
        const bool is_there = stored.halted && distance(pose.position, stored.position) < rounding;
        collider.position = collider.last_position = is_there ? stored.position : pose.position;
        collider.rotation = collider.last_rotation = is_there ? stored.rotation : pose.rotation;
    }
    if (collider.position != stored.position || collider.rotation != stored.rotation) return;
    collider.last_position = stored.last_position;
    collider.last_rotation = stored.last_rotation;
}

// Fills a new world, so that a refusal harms nothing.
class StateReader {
public:
    StateReader(const StoredState& stored, const KeyList& saved, const KeyList& now, const Matches& matches,
                const World& like)
        : stored_(stored),
          saved_(saved),
          now_(now),
          matches_(matches),
          world_(like.rules(), 0, {}, data_of(like).collision.host()),
          state_(data_of(world_).state),
          rules_(data_of(like.rules())) {
        if (matches.level_changed) data_.edit.emplace(matches.platforms);
        const auto& opening = data_of(like).opening_cast;
        cast_.resize(rules_.cast.size());
        for (std::size_t place = 0; !opening && place < cast_.size(); ++place) cast_[place] = rules_.cast[place].spawn;
        for (const Spawn& spawn : opening ? std::span(*opening) : std::span<const Spawn>{}) {
            if (spawn.member <= cast_.size() && !cast_[spawn.member - 1]) cast_[spawn.member - 1] = spawn;
        }
    }

    Result<std::vector<Error>> read_into(World& world) {
        state_.header.front() = stored_.header;
        // Scripts and traces count their time in ticks.
        if (saved_.tick_rate != now_.tick_rate) {
            const double ticks = static_cast<double>(stored_.header.tick) * now_.tick_rate / saved_.tick_rate;
            state_.header.front().tick = static_cast<std::uint64_t>(std::min(std::round(ticks), 1e18));
        }
        state_.posts = stored_.posts;
        read_colliders();
        read_taken();
        for (const StoredData& system : stored_.systems) read_rows(system);
        ActorReader actors(data_of(world_), stored_, data_);
        const std::vector<ActorId> kept = read_actors(actors);
        if (!data_.fault.empty()) return Error{data_.fault};

        read_modifiers();
        data_of(world_).crowd.fill(data_of(world_));  // for the searches of spawn hooks
        actors.finish();
        std::vector<Error> warnings = matches_.warnings;
        for (const std::string& cause : data_.warnings) warnings.push_back({cause});
        if (matches_.may_strand)
            std::ranges::move(rescue(world_, saved_.footholds, kept), std::back_inserter(warnings));
        add_new_members();
        deliver_effects(data_of(world_));
        data_of(world_).modifiers.settle(data_of(world_));
        data_of(world).replace_state(std::move(state_));
        return warnings;
    }

    /// Of actors that have appeared, or been moved.
    [[nodiscard]] std::span<const Event> events() const { return world_.events(); }

private:
    [[nodiscard]] const Collider* stored_collider(ColliderId id) const {
        const auto found = std::ranges::lower_bound(stored_.colliders, id, {}, &Collider::id);
        return found != stored_.colliders.end() && found->id == id ? &*found : nullptr;
    }

    void read_modifiers() {
        World::Data& world = data_of(world_);
        for (const auto& [id, modifier] : stored_.modifiers) {
            const Actor* actor = world.find(id);
            if (actor != nullptr && !world.modifiers.add(world, *actor, modifier))
                data_.warnings.insert("a modifier is left out, since it makes no sense for the kind " +
                                      in_quotes(rules_.kinds[actor->kind].name));
        }
        world.modifiers.settle(world);
    }

    void read_colliders() {
        std::vector<Collider>& colliders = state_.colliders = platforms_at(stored_.header.time, rules_);
        for (const Collider& one : stored_.colliders) {
            if (one.is_platform()) {
                if (const auto place = place_now(matches_.platforms, one.id - 1))
                    restore_platform(one, rules_.level.platforms[*place], stored_.header.time, colliders[*place]);
            } else if (makes_sense({one.user, one.position, one.rotation, one.scale, one.shape}, rules_)) {
                colliders.push_back(one);
            } else {
                data_.fail("a collider has a bad shape or size");
            }
        }
        for (const auto& [place, other] : matches_.new_leaves) {
            if (const Collider* leaf = stored_collider(other + 1))
                restore_platform(*leaf, rules_.level.platforms[place], stored_.header.time, colliders[place]);
        }
        for (Collider& collider : colliders) collider.reach = reach_of(collider, rules_);
        data_of(world_).refit_colliders();
    }

    [[nodiscard]] std::optional<std::uint32_t> zone_now(std::size_t stored, Zone::Type type) const {
        const std::optional<std::uint32_t> place = place_now(matches_.zones, stored);
        return place && rules_.level.zones[*place].type == type ? place : std::nullopt;
    }

    void read_taken() {
        for (std::size_t zone = 0; zone < stored_.taken.size(); ++zone) {
            const std::optional<std::uint32_t> place = zone_now(zone, Zone::Type::pickup);
            if (place && stored_.taken[zone] != std::byte{}) state_.taken[*place] = 1;
        }
    }

    void read_rows(const StoredData& stored) {
        if (stored.bytes.empty()) return;
        const System* system = rules_.systems.find(Name(stored.name));
        if (system == nullptr || system->type().row.size == 0) {
            data_.warnings.insert("this game has no system " + in_quotes(stored.name) +
                                  ", so what it held is left out");
            return;
        }
        const DataType& type = system->type().row;
        std::vector<std::byte>& rows = state_.rows[static_cast<std::size_t>(system - &*rules_.systems.begin())];
        const auto places = matches_.rows.find(stored.name);
        if (places == matches_.rows.end()) {
            for (std::size_t row = 0; row < stored.rows() && data_.fault.empty(); ++row) {
                rows.resize(rows.size() + type.size);
                if (!data_.read(stored, stored.row(row), type, system->tuning(), &rows[rows.size() - type.size]))
                    rows.resize(rows.size() - type.size);
            }
            return;
        }
        rows.resize(now_.rows.find(stored.name)->second.size() * type.size);
        for (std::size_t at = 0; at < rows.size(); at += type.size) type.start(&rows[at]);
        for (std::size_t row = 0; row < stored.rows(); ++row) {
            const std::optional<std::uint32_t> place = place_now(places->second, row);
            if (place && !data_.read(stored, stored.row(row), type, system->tuning(), &rows[*place * type.size]))
                type.start(&rows[*place * type.size]);
        }
    }

    [[nodiscard]] std::optional<ActorReader::Maker> maker_of(std::span<const Identity> listed, std::size_t place,
                                                             std::optional<Spawn> now) const {
        if (place >= listed.size() || !listed[place].makes) return std::nullopt;
        return ActorReader::Maker{*listed[place].makes, saved_.kinds[listed[place].makes->kind], now};
    }

    // What a spawner has made stays when the spawner is gone.
    Actor* add_spawned(ActorReader& actors, const StoredActor& stored) const {
        const std::string_view system = saved_.spawning_system();
        const auto places = matches_.rows.find(system);
        if (stored.actor.spawner == 0 || places == matches_.rows.end()) return actors.add(stored, std::nullopt);
        const std::size_t spawner = stored.actor.spawner - 1;
        const std::optional<std::uint32_t> place = place_now(places->second, spawner);
        Actor* actor =
            actors.add(stored, maker_of(saved_.rows.find(system)->second, spawner,
                                        place ? now_.rows.find(system)->second[*place].makes : std::nullopt));
        if (actor != nullptr) actor->spawner = place ? *place + 1 : 0;
        return actor;
    }

    // A rider stays on a platform that has been moved, or given another speed or path.
    void carry_along(const MotorState& before, MotorState& motor) const {
        const Collider* then = stored_collider(before.carrier());
        const Collider* now = world_.find_collider(motor.carrier());
        if (then == nullptr || now == nullptr || !now->is_platform()) return;
        // Only what turns has an origin that goes with it.
        const Motion& motion = rules_.level.platforms[now->id - 1].motion;
        const bool turns = motion.spin != Vec3{} || motion.swing != Vec3{};
        const Vec3 shift = turns ? Vec3{} : now_.platforms[now->id - 1].where - saved_.platforms[then->id - 1].where;
        if ((then->position == now->position && then->rotation == now->rotation && shift == Vec3{}) ||
            !is_within(shift))
            return;
        motor.position =
            now->position + now->rotation * (then->rotation.inverse() * (motor.position - then->position)) + shift;
    }

    // If the host has set any of the cast's user ids, they are all its own, even one that is what the scene would give.
    [[nodiscard]] bool has_the_scenes_user_ids(const std::map<std::uint32_t, std::size_t>& members) const {
        return std::ranges::all_of(stored_.actors, [&](const StoredActor& stored) {
            const auto member = members.find(stored.actor.id.generation);
            const auto maker = member != members.end() ? maker_of(saved_.cast, member->second, {}) : std::nullopt;
            return !maker || maker->then.user == stored.actor.user;
        });
    }

    // Returns those that it has kept.
    std::vector<ActorId> read_actors(ActorReader& actors) {
        std::map<std::uint32_t, std::size_t> members;  // by generation
        for (std::size_t member = 0; member < stored_.cast.size(); ++member) {
            members.emplace(stored_.cast[member].generation, member);
            if (const auto place = place_now(matches_.cast, member)) state_.cast[*place] = stored_.cast[member];
        }
        const bool users_follow = has_the_scenes_user_ids(members);
        std::vector<ActorId> kept;
        for (const StoredActor& stored : stored_.actors) {
            const auto member = members.find(stored.actor.id.generation);
            Actor* actor = nullptr;
            if (member == members.end()) {
                actor = add_spawned(actors, stored);
            } else if (const auto place = place_now(matches_.cast, member->second)) {
                Spawn spawn = cast_[*place].value_or(rules_.cast[*place].spawn);
                if (!users_follow) spawn.user = stored.actor.user;
                actor = actors.add(stored, maker_of(saved_.cast, member->second, spawn));
            }
            if (actor == nullptr) continue;
            const auto checkpoint =
                actor->checkpoint != 0 ? zone_now(actor->checkpoint - 1, Zone::Type::checkpoint) : std::nullopt;
            actor->checkpoint = checkpoint ? *checkpoint + 1 : 0;
            if (!checkpoint && stored.actor.checkpoint != 0 && actor->player && !actor->alive)
                homeless_.push_back(actor->id);
            if (data_.edit) carry_along(stored.actor.motor, actor->motor);
            kept.push_back(actor->id);
        }
        return kept;
    }

    void add_new_members() {
        std::vector<bool> is_known(cast_.size());
        for (const std::optional<std::uint32_t> place : matches_.cast) {
            if (place) is_known[*place] = true;
        }
        std::vector<Spawn> spawns;
        for (std::size_t place = 0; place < cast_.size(); ++place) {
            if (!is_known[place] && cast_[place]) spawns.push_back(*cast_[place]);
        }
        add_actors(data_of(world_), spawns);
        // A dead player whose checkpoint is gone would wait for ever, so it comes back at the start.
        for (const ActorId id : homeless_) {
            Actor& player = *data_of(world_).find(id);
            const Spawn* own = start_of(data_of(world_), player);
            const Spawn start = own != nullptr ? *own
                                               : (rules_.cast.empty() ? Spawn{.position = player.position()}
                                                                      : rules_.cast.front().spawn);
            respawn(data_of(world_), player, start.position, start.yaw);
        }
    }

    const StoredState& stored_;
    const KeyList& saved_;
    const KeyList& now_;
    const Matches& matches_;
    World world_;
    State& state_;
    const Rules::Data& rules_;
    DataReader data_;
    /// How each member spawns: as the host spawned it in the world that is loaded into, if that began with a cast.
    std::vector<std::optional<Spawn>> cast_;
    std::vector<ActorId> homeless_;
};

}  // namespace

Result<std::vector<Error>> read_state(ByteSpan bytes, std::uint32_t version, World& world) {
    const Result<StoredState> stored = parse_state(bytes, version);
    if (!stored) return stored.error();
    return StateReader(*stored, {}, {}, Matches::unchanged(world.rules()), world).read_into(world);
}

Result<std::vector<Error>> read_state(const StoredState& state, const KeyList& saved, const KeyList& now,
                                      const Matches& matches, World& world) {
    StateReader reader(state, saved, now, matches, world);
    Result<std::vector<Error>> warnings = reader.read_into(world);
    if (warnings) data_of(world).events.assign(reader.events().begin(), reader.events().end());
    return warnings;
}

}  // namespace lunge::inline replay
