#include "replay/digest.hpp"

#include "sim/world_data.hpp"

namespace lunge::inline replay {
namespace {

// The first columns. Parts and then systems follow.
enum Column : std::size_t { motor_column, intent_column, random_column, actor_column, colliders_column, world_column };
constexpr std::array<std::string_view, 6> first_names{"motor", "intent", "random", "actor", "colliders", "world"};

std::uint16_t shortened(std::uint64_t sum) {
    return static_cast<std::uint16_t>(sum >> 48U);
}

void read_sums(ByteReader& in, std::vector<std::uint16_t>& sums) {
    const ByteSpan bytes = in.block();
    sums.resize(bytes.size() / sizeof(std::uint16_t));
    overlay(bytes, std::as_writable_bytes(std::span(sums)));
}

bool differ_at(const std::vector<std::uint16_t>& a, const std::vector<std::uint16_t>& b, std::size_t index) {
    return (index < a.size() ? a[index] : 0) != (index < b.size() ? b[index] : 0);
}

}  // namespace

void Digest::write(ByteWriter& out) const {
    out.put(hash);
    out.block(std::as_bytes(std::span(parts)));
    out.block(std::as_bytes(std::span(actors)));
}

void Digest::read(ByteReader& in) {
    in.get(hash);
    read_sums(in, parts);
    read_sums(in, actors);
}

Digester::Digester(const Rules& rules) : names_(first_names.begin(), first_names.end()) {
    layout_ = sizeof(Actor);
    const auto note = [this](Name name, const DataType& data) {
        layout_ = scramble(scramble(scramble(layout_ + name.id()) + data.size) + data.version);
    };
    for (const KindLayout& kind : data_of(rules).layouts) {
        std::vector<std::size_t>& columns = part_columns_.emplace_back();
        for (const BoundPart& part : kind.parts) {
            columns.push_back(column_of(part.type->name));
            note(part.type->name, part.type->kept);
            note(part.type->name, part.type->active);
        }
    }
    first_system_ = names_.size();
    for (const System& system : rules.systems()) {
        names_.push_back(system.type().name.text());
        note(system.type().name, system.type().row);
    }
}

std::size_t Digester::column_of(Name name) {
    const auto found = std::find(names_.begin() + first_names.size(), names_.end(), name.text());
    if (found != names_.end()) return static_cast<std::size_t>(found - names_.begin());
    names_.push_back(name.text());
    return names_.size() - 1;
}

std::uint16_t Digester::sum_actor(const World& world, const Actor& actor) {
    std::uint64_t total = 0;
    const auto add = [&](std::size_t column, ByteSpan bytes) {
        const std::uint64_t sum = hash_bytes(bytes, (std::uint64_t{actor.id.slot} << 32U) + column);
        sums_[column] += sum;
        total += sum;
    };
    add(motor_column, bytes_of(actor.motor));
    add(motor_column, bytes_of(std::array{actor.velocity_change, actor.moved, Vec3{actor.yaw, actor.turned}}));
    add(intent_column, bytes_of(actor.intent));
    add(random_column, bytes_of(actor.random));
    // What is left, with no list of fields to keep in step. Its place in memory is others' doing.
    Actor rest = actor;
    rest.motor = {};
    rest.velocity_change = rest.moved = {};
    rest.yaw = rest.turned = 0;
    rest.intent = {};
    rest.random = {};
    rest.memory_offset = 0;
    rest.states = {};
    add(actor_column, bytes_of(rest));

    const KindLayout& layout = data_of(world).layout_of(actor);
    const ByteSpan memory = ByteSpan(data_of(world).state.memory).subspan(actor.memory_offset, layout.memory_size);
    for (std::size_t index = 0; index < layout.parts.size(); ++index) {
        const PartType& type = *layout.parts[index].type;
        const std::size_t column = part_columns_[actor.kind][index];
        if (type.kept.size > 0) add(column, memory.subspan(layout.parts[index].kept_offset, type.kept.size));
        const auto machine = static_cast<std::size_t>(type.machine);
        if (const BoundPart* state = layout.state_of(actor, machine); state != nullptr && state->type == &type) {
            add(column, memory.subspan(layout.active_offsets[machine], type.active.size));
        }
    }
    return shortened(total);
}

const Digest& Digester::digest(const World& world) {
    const State& state = data_of(world).state;
    sums_.assign(names_.size(), 0);
    digest_.hash = world.hash();
    digest_.actors.clear();
    for (const Actor& actor : state.actors) digest_.actors.push_back(actor.id ? sum_actor(world, actor) : 0);
    sums_[colliders_column] = hash_bytes(std::as_bytes(std::span(state.colliders)));
    for (const ByteSpan bytes :
         {bytes_of(state.header.front()), std::as_bytes(std::span(state.taken)), std::as_bytes(std::span(state.cast)),
          std::as_bytes(std::span(state.posts)), std::as_bytes(std::span(state.modifiers))})
        sums_[world_column] = hash_bytes(bytes, sums_[world_column]);
    for (std::size_t index = 0; index < state.rows.size(); ++index)
        sums_[first_system_ + index] = hash_bytes(state.rows[index]);
    digest_.parts.resize(sums_.size());
    std::ranges::transform(sums_, digest_.parts.begin(), shortened);
    return digest_;
}

std::optional<Difference> Digester::compare(const World& world, const Digest& expected) {
    if (world.hash() == expected.hash) return std::nullopt;
    const Digest& found = digest(world);
    Difference difference{.tick = world.tick()};
    std::size_t differing = 0;
    for (std::size_t slot = 0; slot < std::max(found.actors.size(), expected.actors.size()); ++slot) {
        if (!differ_at(found.actors, expected.actors, slot) || differing++ > 0 || slot >= world.actors().size())
            continue;
        difference.actor = world.actors()[slot].id;
        difference.user = world.actors()[slot].user;
    }
    difference.other_actors = differing - (difference.actor ? 1 : 0);

    // Parts first, since they are more often the cause and the motor the effect.
    for (std::size_t step = 0; step < names_.size(); ++step) {
        const std::size_t column = (step + first_names.size()) % names_.size();
        if (differ_at(found.parts, expected.parts, column)) difference.parts.emplace_back(names_[column]);
    }
    if (difference.parts.empty()) difference.parts.emplace_back(first_names[world_column]);
    return difference;
}

}  // namespace lunge::inline replay
