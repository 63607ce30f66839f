#include "lunge/sim/world.hpp"

#include "lunge/core/hash.hpp"
#include "sim/population.hpp"
#include "sim/step.hpp"

namespace lunge {

World::Data::Data(Rules shared_rules, State first_state)
    : rules(std::move(shared_rules)),
      constants(rules.data()),
      tick_seconds(constants.time_scale / static_cast<float>(constants.tick_rate)),
      state(std::move(first_state)),
      collision(constants, state.platforms),
      lanes(1) {
    state.platforms.resize(constants.platforms.size());
    std::size_t index = 0;
    for (const System& system : constants.systems) {
        if (index == state.rows.size()) state.rows.emplace_back();
        const SystemType& type = system.type();
        if (type.expected_rows != nullptr)
            state.rows[index].reserve(type.expected_rows(system.tuning()) * type.row_size);
        ++index;
    }
}

Actor* World::Data::find(ActorId id) {
    return id && id.slot < state.actors.size() && state.actors[id.slot].id == id ? &state.actors[id.slot] : nullptr;
}

std::vector<std::byte>* World::Data::rows_of(Name system) {
    const System* found = constants.systems.find(system);
    return found != nullptr ? &state.rows[static_cast<std::size_t>(found - &*constants.systems.begin())] : nullptr;
}

void World::Data::collect(Lane& lane) {
    events.insert(events.end(), lane.events.begin(), lane.events.end());
    effects.insert(effects.end(), lane.effects.begin(), lane.effects.end());
    lane.events.clear();
    lane.effects.clear();
}

World::World(const Rules& rules, std::uint64_t seed, std::span<const Spawn> actors)
    : data_(std::make_unique<Data>(rules, State{})) {
    data_->header().random.state = scramble(seed);
    add_actors(*data_, actors);
    data_->collect(data_->lanes.front());
}

World::World(const World& other) : data_(std::make_unique<Data>(other.data_->rules, other.data_->state)) {}
World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

World& World::operator=(const World& other) {
    if (this != &other) *this = World(other);
    return *this;
}

std::span<const Event> World::step(const Inputs& inputs, Executor* executor) {
    run_tick(*data_, inputs, executor);
    return data_->events;
}

void World::snapshot(Snapshot& into) const {
    std::size_t total = 0;
    State::for_each_array(data_->state,
                          [&](const auto& array) { total += sizeof(std::uint64_t) + std::span(array).size_bytes(); });
    into.rules_ = data_->rules;
    into.bytes_.resize(total);
    std::byte* out = into.bytes_.data();
    State::for_each_array(data_->state, [&](const auto& array) {
        const std::uint64_t count = array.size();
        out = std::ranges::copy(std::as_bytes(std::span(&count, 1)), out).out;
        out = std::ranges::copy(std::as_bytes(std::span(array)), out).out;
    });
}

bool World::restore(const Snapshot& snapshot) {
    if (!snapshot.rules_ || &snapshot.rules_->data() != &data_->constants || snapshot.bytes_.empty()) return false;
    const std::byte* in = snapshot.bytes_.data();
    const auto read = [&in](std::span<std::byte> into) {
        std::copy_n(in, into.size(), into.data());
        in += into.size();
    };
    State::for_each_array(data_->state, [&](auto& array) {
        std::uint64_t count = 0;
        read(std::as_writable_bytes(std::span(&count, 1)));
        array.resize(static_cast<std::size_t>(count));
        read(std::as_writable_bytes(std::span(array)));
    });
    return true;
}

std::uint64_t World::hash() const {
    std::uint64_t hash = 0;
    State::for_each_array(data_->state,
                          [&](const auto& array) { hash = hash_bytes(std::as_bytes(std::span(array)), hash); });
    return hash;
}

const Rules& World::rules() const {
    return data_->rules;
}
std::uint64_t World::tick() const {
    return data_->header().tick;
}
double World::time() const {
    return data_->header().time;
}
Outcome World::outcome() const {
    return data_->header().outcome;
}
const Collision& World::collision() const {
    return data_->collision;
}
std::span<const Actor> World::actors() const {
    return data_->state.actors;
}
const Actor* World::find(ActorId id) const {
    return data_->find(id);
}

std::string_view World::state_of(const Actor& actor, Machine machine) const {
    const auto index = static_cast<std::size_t>(machine);
    if (actor.states[index] == 0) return {};
    const BoundPart& state = data_->layout_of(actor).states[index][actor.states[index] - 1];
    if (state.type->label == nullptr) return state.type->name.text();
    return state.type->label(state.tuning, actor, active_bytes(actor, machine, state.type->name));
}

const std::byte* World::kept_bytes(const Actor& actor, Name part) const {
    const BoundPart* bound = actor.id ? data_->layout_of(actor).find(part) : nullptr;
    return bound != nullptr ? data_->state.memory.data() + actor.memory_offset + bound->kept_offset : nullptr;
}

const std::byte* World::active_bytes(const Actor& actor, Machine machine, Name part) const {
    const auto index = static_cast<std::size_t>(machine);
    if (actor.states[index] == 0) return nullptr;
    const KindLayout& layout = data_->layout_of(actor);
    if (layout.states[index][actor.states[index] - 1].name_id != part.id()) return nullptr;
    return data_->state.memory.data() + actor.memory_offset + layout.active_offsets[index];
}

std::span<const std::byte> World::row_bytes(Name system) const {
    const std::vector<std::byte>* rows = data_->rows_of(system);
    return rows != nullptr ? *rows : std::span<const std::byte>{};
}

}  // namespace lunge
