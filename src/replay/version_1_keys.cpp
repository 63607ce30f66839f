#include "replay/version_1_keys.hpp"

#include "lunge/sim/stable_key.hpp"
#include "sim/level_collision.hpp"

namespace lunge::inline replay {
namespace {

// Version 1 is closed, so the layout of its data is known: a brain's begins with the place where it spawned, and a
// spawner's row with how many it has made.

template <class T>
T first_of(ByteSpan bytes, T value) {
    overlay(bytes, std::as_writable_bytes(std::span(&value, 1)));
    return value;
}

Vec3 home_of(const StoredActor& stored) {
    const auto brain = std::ranges::find(stored.kept, "brain", &StoredData::name);
    return first_of(brain != stored.kept.end() ? brain->bytes : ByteSpan{}, stored.actor.position());
}

// The most that the cast can have been.
std::uint64_t unspawned_actors(const StoredState& state) {
    std::uint64_t count = state.header.spawned;
    const auto spawners = std::ranges::find(state.systems, "spawning", &StoredData::name);
    for (std::size_t row = 0; spawners != state.systems.end() && row < spawners->rows(); ++row)
        count -= std::min<std::uint64_t>(count, first_of<std::uint32_t>(spawners->row(row), 0));
    return count;
}

bool has_state(ByteSpan bytes) {
    return std::ranges::any_of(bytes, [](std::byte one) { return one != std::byte{}; });
}

bool is_made_by(const StoredActor& stored, const Identity& maker) {
    return maker.makes && stored.kind.name == maker.what && stored.actor.player == maker.makes->player;
}

class Version1Matcher {
public:
    Version1Matcher(StoredState& state, KeyList listed, bool is_sure, const Rules& rules)
        : state_(state), keys_(std::move(listed)), is_sure_(is_sure), rules_(rules) {
        for (std::size_t place = 0; place < keys_.cast.size(); ++place) {
            if (const std::optional<Spawn>& spawn = keys_.cast[place].makes)
                starts_.emplace(cell_of(flat(spawn->position)), place);
        }
    }

    Result<Version1Keys> match() {
        const char* misfit =
            !match_cast() ? "actors"
                          : (!match_platforms() ? "doors" : (!match_zones() ? "pickups and checkpoints" : nullptr));
        if (misfit == nullptr && !match_rows()) misfit = "triggers and spawners";
        if (misfit == nullptr) return Version1Keys{std::move(keys_), went_by_order_, triggers_differ_};
        return Error{"it is of version 1, which knows things only by their order, and its " + std::string(misfit) +
                     " do not match this scene's. Load it in the scene as it was, and save it again"};
    }

private:
    // The only member that starts where this actor did.
    [[nodiscard]] std::optional<std::size_t> member_at_home_of(const StoredActor& stored) const {
        constexpr float highest_hover = 3;  // metres
        const Vec3 home = home_of(stored);
        std::optional<std::size_t> found;
        const auto [first, last] = starts_.equal_range(cell_of(flat(home)));
        for (auto start = first; start != last; ++start) {
            const Identity& member = keys_.cast[start->second];
            if (!is_made_by(stored, member) || !(std::abs(member.makes->position.y - home.y) < highest_hover)) continue;
            if (std::exchange(found, start->second)) return std::nullopt;
        }
        return found;
    }

    // The cast were spawned first, and in order.
    bool match_cast() {
        std::vector<ActorId>& cast = state_.cast;
        cast.resize(keys_.cast.size());
        for (std::uint32_t place = 0; place < std::min<std::size_t>(cast.size(), state_.header.spawned); ++place)
            cast[place] = {place, place + 1};
        bool is_in_order = unspawned_actors(state_) >= cast.size();
        for (const StoredActor& stored : state_.actors) {
            const std::size_t place = stored.actor.id.generation - 1;
            if (place >= cast.size()) {
                // A scene gave its actors their places as user ids.
                is_in_order = is_in_order &&
                              !(stored.actor.spawner == 0 && stored.actor.user == place && member_at_home_of(stored));
                went_by_order_ = went_by_order_ || (stored.actor.spawner == 0 && stored.actor.user == place);
            } else if (stored.actor.spawner != 0 || !is_made_by(stored, keys_.cast[place]) ||
                       member_at_home_of(stored).value_or(place) != place) {
                cast[place] = {};
                is_in_order = false;
            }
        }
        return is_in_order || is_sure_ || match_cast_by_place();
    }

    // Only if every one of them is there to be recognised.
    bool match_cast_by_place() {
        std::vector<Identity> members;
        std::vector<bool> is_paired(keys_.cast.size());
        state_.cast.clear();
        for (const StoredActor& stored : state_.actors) {
            if (stored.actor.spawner != 0) continue;
            const bool is_the_player =
                stored.actor.player && !keys_.cast.empty() && is_made_by(stored, keys_.cast.front());
            const std::optional<std::size_t> place = is_the_player ? 0 : member_at_home_of(stored);
            if (!place || is_paired[*place]) return false;
            is_paired[*place] = true;
            Identity& member = members.emplace_back(keys_.cast[*place]);
            member.makes->user = stored.actor.id.generation - 1;
            keys_.kinds.push_back(stored.kind);
            member.makes->kind = static_cast<KindId>(keys_.kinds.size() - 1);
            state_.cast.push_back(stored.actor.id);
        }
        keys_.cast = std::move(members);
        return keys_.cast.size() == unspawned_actors(state_);
    }

    // A stored collider has its bounds, which show what solid it was.
    [[nodiscard]] bool is_platform(Collider stored, std::size_t place) const {
        stored.id = static_cast<ColliderId>(place + 1);
        const Bounds reach = reach_of(stored, data_of(rules_));
        return distance(reach.min, stored.reach.min) + distance(reach.max, stored.reach.max) < 0.01F;
    }

    bool match_platforms() {
        const auto count = static_cast<std::size_t>(std::ranges::count_if(state_.colliders, &Collider::is_platform));
        // An unedited level file may now be read as having more.
        if (is_sure_ && count >= keys_.platforms.size()) return count == keys_.platforms.size();
        std::vector<Identity> platforms(count);
        std::vector<bool> is_paired(keys_.platforms.size());
        for (std::size_t stored = 0; stored < count; ++stored) {
            const Collider& collider = state_.colliders[stored];
            if (collider.id != stored + 1) return false;
            std::size_t place =
                stored < is_paired.size() && !is_paired[stored] && is_platform(collider, stored) ? stored : 0;
            while (place < is_paired.size() && (is_paired[place] || !is_platform(collider, place))) ++place;
            if (place != stored) keys_.level_hash = 0;
            if (place < is_paired.size()) {
                platforms[stored] = keys_.platforms[place];
                is_paired[place] = true;
            } else if (collider.open || collider.opened > 0) {
                return false;
            } else {
                platforms[stored] = {.sort = "platform", .where = collider.reach.center()};
            }
        }
        keys_.platforms = std::move(platforms);
        return true;
    }

    // An unedited level file may now be read as having water and ladders, among the zones that it had.
    void forget_newer_zones() {
        const std::vector<Zone>& zones = rules_.level().zones;
        if (!is_sure_ || keys_.zones.size() != zones.size() || state_.taken.size() >= zones.size()) return;
        std::vector<Identity> older;
        for (std::size_t place = 0; place < zones.size(); ++place) {
            const Zone::Type type = zones[place].type;
            if (type < Zone::Type::volume && (type != Zone::Type::ladder || rules_.is_2d()))
                older.push_back(keys_.zones[place]);
        }
        keys_.zones = std::move(older);
    }

    bool match_zones() {
        forget_newer_zones();
        bool fits = state_.taken.size() == keys_.zones.size() || (is_sure_ && state_.taken.size() < keys_.zones.size());
        bool matters = false;
        const auto expect = [&](std::size_t zone, std::string_view sort) {
            matters = true;
            fits = fits && zone < keys_.zones.size() && keys_.zones[zone].sort == sort;
        };
        for (std::size_t zone = 0; zone < state_.taken.size(); ++zone) {
            if (state_.taken[zone] != std::byte{}) expect(zone, "pickup");
        }
        for (const StoredActor& stored : state_.actors) {
            if (stored.actor.checkpoint != 0) expect(stored.actor.checkpoint - 1, "checkpoint");
        }
        went_by_order_ = went_by_order_ || matters;
        return fits || !matters;
    }

    bool match_rows() {
        for (const StoredData& system : state_.systems) {
            const auto listed = keys_.rows.find(system.name);
            if (listed == keys_.rows.end() || !has_state(system.bytes)) continue;
            if (system.rows() != listed->second.size() && is_sure_ && system.name == "triggers") {
                // Its level file is now read as having others, so they all start afresh.
                listed->second.assign(system.rows(), {});
                triggers_differ_ = true;
                continue;
            }
            if (system.rows() != listed->second.size()) return false;
            went_by_order_ = true;
            for (std::size_t row = 1; system.name == "triggers" && row < system.rows(); ++row)
                triggers_differ_ = triggers_differ_ || !std::ranges::equal(system.row(row), system.row(0));
        }
        const auto spawners = keys_.rows.find(keys_.spawning_system());
        return spawners == keys_.rows.end() || std::ranges::all_of(state_.actors, [&](const StoredActor& stored) {
                   const std::size_t number = stored.actor.spawner;
                   return number == 0 || number > spawners->second.size() ||
                          is_made_by(stored, spawners->second[number - 1]);
               });
    }

    StoredState& state_;
    KeyList keys_;
    bool is_sure_;
    const Rules& rules_;
    std::multimap<std::array<std::int64_t, 3>, std::size_t> starts_;  ///< Of the cast, seen from above.
    bool went_by_order_ = false;
    bool triggers_differ_ = false;
};

}  // namespace

Result<Version1Keys> keys_for_version_1(StoredState& state, KeyList listed, bool is_sure, const Rules& rules) {
    return Version1Matcher(state, std::move(listed), is_sure, rules).match();
}

}  // namespace lunge::inline replay
