#include "replay/key_list.hpp"

#include "lunge/sim/stable_key.hpp"
#include "replay/stored_inputs.hpp"
#include "sim/rules_data.hpp"

namespace lunge::inline replay {
namespace {

// The least hashes are a fair sample of a scene of any size.
constexpr std::size_t most_traits = 256;

std::vector<std::uint64_t> sample_of(std::vector<std::uint64_t> traits) {
    std::ranges::sort(traits);
    traits.erase(std::unique(traits.begin(), traits.end()), traits.end());
    traits.resize(std::min(traits.size(), most_traits));
    return traits;
}

// Whether over half of all that is in either scene is in both.
bool are_alike(const std::vector<std::uint64_t>& one, const std::vector<std::uint64_t>& other) {
    std::vector<std::uint64_t> either = one;
    either.insert(either.end(), other.begin(), other.end());
    either = sample_of(std::move(either));
    const auto shared = std::ranges::count_if(either, [&](std::uint64_t trait) {
        return std::ranges::count(one, trait) > 0 && std::ranges::count(other, trait) > 0;
    });
    return 2 * shared > std::ssize(either);
}

std::uint64_t level_hash_of(const Rules& rules) {
    const Level& level = rules.level();
    std::uint64_t hash = hash_bytes(std::as_bytes(std::span(level.triangles)));
    for (const Platform& platform : level.platforms) {
        hash = hash_bytes(std::as_bytes(std::span(platform.triangles)), hash + (platform.is_door ? 1 : 0));
        // Saves hold this hash, so a motion that does not swing must give what it gave before any could.
        const ByteSpan motion = bytes_of(platform.motion);
        hash = hash_bytes(platform.motion.swing == Vec3{} ? motion.first(offsetof(Motion, swing)) : motion, hash);
    }
    for (const std::size_t hazard : data_of(rules).hazards)
        hash = hash_bytes(bytes_of(data_of(rules).zone_ranges[hazard]), hash);
    for (const Kind& kind : rules.kinds()) hash = hash_bytes(bytes_of(kind.parts.find<Body>()->shape()), hash);
    return hash;
}

void write_identities(ByteWriter& out, const std::vector<Identity>& all) {
    out.list(all, [&out](const Identity& one) {
        if (one.sort.empty()) return;
        out.text(one.sort);
        write_key(out, one.key);
        out.text(one.what);
        out.put(one.where, Flag(one.makes.has_value()));
        if (one.makes) out.record([&] { write_spawn(out, *one.makes); });
    });
}

std::vector<Identity> read_identities(ByteReader& outer, std::size_t kinds) {
    std::vector<Identity> all;
    outer.list(any_count, [&](ByteReader& in) {
        Identity one{in.text(), read_key(in), in.text(), in.next<Vec3>()};
        if (in.next<Flag>()) one.makes = read_spawn(in.record());
        in.require(!one.makes || one.makes->kind < kinds, "a key has a bad kind");
        all.push_back(std::move(one));
    });
    return all;
}

}  // namespace

KeyList KeyList::of(const Rules& rules) {
    KeyList keys;
    const SceneSource& source = rules.source();
    keys.source = {source.gives_id, source.content_id, source.file, source.level_name, sample_of(source.traits)};
    keys.is_2d = rules.is_2d();
    keys.tick_rate = rules.tick_rate();
    keys.level_hash = level_hash_of(rules);
    keys.kinds = keys_of(rules.kinds());
    for (const CastMember& member : rules.cast()) keys.cast.push_back(identity_of(member, rules));
    for (std::size_t place = 0; place < rules.level().platforms.size(); ++place)
        keys.platforms.push_back(platform_identity(place, rules));
    for (const Zone& zone : rules.level().zones) keys.zones.push_back(identity_of(zone));
    for (const System& system : rules.systems()) {
        const SystemType& type = system.type();
        if (type.identities != nullptr) keys.rows.emplace(type.name.text(), type.identities(system.tuning(), rules));
    }
    return keys;
}

std::string_view KeyList::spawning_system() const {
    for (const auto& [system, things] : rows) {
        if (!things.empty() && things.front().makes) return system;
    }
    return {};
}

std::vector<std::byte> KeyList::write() const {
    ByteWriter out;
    out.record([&] {
        out.text(source.content_id);
        out.put(Flag(source.gives_id), source.file, source.level_name);
        out.array(source.traits);
    });
    out.put(Flag(is_2d), tick_rate, level_hash);
    out.list(kinds, [&out](const KindKey& kind) { kind.write(out); });
    for (const std::vector<Identity>* things : {&cast, &platforms, &zones}) write_identities(out, *things);
    out.list(rows, [&out](const auto& system) {
        out.text(system.first);
        write_identities(out, system.second);
    });
    out.array(footholds);
    return out.take();
}

Result<KeyList> KeyList::read(ByteSpan bytes) {
    std::string fault;
    ByteReader in(bytes, fault);
    KeyList keys;
    ByteReader source = in.record();
    keys.source.content_id = source.text();
    keys.source.gives_id = source.next<Flag>();
    source.get(keys.source.file, keys.source.level_name);
    source.array(keys.source.traits);
    keys.source.traits = sample_of(std::move(keys.source.traits));
    keys.is_2d = in.next<Flag>();
    in.get(keys.tick_rate, keys.level_hash);
    in.require(keys.tick_rate > 0, "its tick rate makes no sense");
    in.list(any_count, [&keys](ByteReader& item) { keys.kinds.push_back(KindKey::read(item)); });
    for (std::vector<Identity>* things : {&keys.cast, &keys.platforms, &keys.zones})
        *things = read_identities(in, keys.kinds.size());
    in.list(any_count, [&keys](ByteReader& item) {
        const std::string system = item.text();
        keys.rows[system] = read_identities(item, keys.kinds.size());
    });
    in.array(keys.footholds);
    if (in.failed()) return Error{fault};
    return keys;
}

Kinship kinship_of(const std::string& saved_id, const KeyList& saved, const Rules& rules) {
    const SceneSource& then = saved.source;
    const SceneSource& now = rules.source();
    if (saved_id == rules.id()) return Kinship::same_game;
    if (then.file == 0 || now.file == 0 || (then.gives_id && now.gives_id)) return Kinship::other_game;
    if (then.file == now.file || then.content_id == now.content_id) return Kinship::same_game;
    return are_alike(then.traits, sample_of(now.traits)) ? Kinship::alike : Kinship::other_game;
}

}  // namespace lunge::inline replay
