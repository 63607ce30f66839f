#include "lunge/sim/world.hpp"

#include "lunge/core/hash.hpp"
#include "sim/colliders.hpp"
#include "sim/delivery.hpp"
#include "sim/population.hpp"
#include "sim/step.hpp"
#include "sim/zones/zones.hpp"

namespace lunge {

namespace {

float fatal_height_of(const Rules::Data& rules, const Collision* host) {
    constexpr float fatal_depth = 100;
    return rules.level.fatal_height.value_or(host != nullptr ? -motor_range : rules.lowest_point - fatal_depth);
}

}  // namespace

World::Data::Data(Rules shared_rules, State first_state, const Collision* host)
    : rules(std::move(shared_rules)),
      constants(data_of(rules)),
      tick_seconds(constants.time_scale / static_cast<float>(constants.tick_rate)),
      fatal_height(fatal_height_of(constants, host)),
      state(std::move(first_state)),
      collision(constants, state.colliders, host),
      workers(1) {
    std::size_t index = 0;
    for (const System& system : constants.systems) {
        if (index == state.rows.size()) state.rows.emplace_back();
        const SystemType& type = system.type();
        if (type.expected_rows != nullptr)
            state.rows[index].reserve(type.expected_rows(system.tuning()) * type.row.size);
        ++index;
    }
    follow_state();
}

void World::Data::replace_state(State other) {
    state = std::move(other);
    follow_state();
}

void World::Data::follow_state() {
    refit_colliders();
    modifiers.retune(*this);
}

void World::Data::refit_colliders() {
    collision.refit();
    ++revision;
}

Actor* World::Data::find(ActorId id) {
    return id && id.slot < state.actors.size() && state.actors[id.slot].id == id ? &state.actors[id.slot] : nullptr;
}

const void* World::Data::tuning_of(const Actor& actor, std::uint32_t class_id) const {
    return actor.id ? detail::slot_for(layout_of(actor).slots, class_id).tuning : nullptr;
}

const std::byte* World::Data::kept_bytes(const Actor& actor, std::uint32_t class_id) const {
    if (!actor.id) return nullptr;
    const detail::PartSlot& slot = detail::slot_for(layout_of(actor).slots, class_id);
    return slot.tuning != nullptr ? state.memory.data() + actor.memory_offset + slot.kept_offset : nullptr;
}

const std::byte* World::Data::active_bytes(const Actor& actor, Machine machine, std::uint32_t class_id) const {
    const auto index = static_cast<std::size_t>(machine);
    if (actor.states[index] == 0) return nullptr;
    const KindLayout& layout = layout_of(actor);
    if (layout.state_of(actor, index)->class_id != class_id) return nullptr;
    return state.memory.data() + actor.memory_offset + layout.active_offsets[index];
}

std::string_view World::Data::label_of(const Actor& actor, Machine machine) const {
    const BoundPart* part = actor.id ? layout_of(actor).state_of(actor, static_cast<std::size_t>(machine)) : nullptr;
    if (part == nullptr) return {};
    if (part->type->label == nullptr) return part->type->name.text();
    return part->type->label(part->tuning, actor, active_bytes(actor, machine, part->class_id));
}

float World::Data::progress_of(const Actor& actor, Machine machine) const {
    const BoundPart* part = actor.id ? layout_of(actor).state_of(actor, static_cast<std::size_t>(machine)) : nullptr;
    if (part == nullptr || part->type->progress == nullptr) return 0;
    return std::min(1.0F,
                    std::max(0.0F, part->type->progress(part->tuning, active_bytes(actor, machine, part->class_id))));
}

std::span<const std::byte> World::Data::row_bytes(std::uint32_t class_id) const {
    std::size_t index = 0;
    for (const System& system : constants.systems) {
        if (system.type().class_id == class_id) return state.rows[index];
        ++index;
    }
    return {};
}

void World::Data::add_event(Event event) {
    if (const Actor* actor = find(event.actor)) event.user = actor->user;
    if (const Actor* by = find(event.by)) event.by_user = by->user;
    if (const Collider* collider = event.by ? nullptr : collision.find(event.collider)) event.by_user = collider->user;
    events.push_back(event);
}

void World::Data::collect(Worker& worker) {
    for (const Event& event : worker.events) add_event(event);
    effects.insert(effects.end(), worker.effects.begin(), worker.effects.end());
    worker.events.clear();
    worker.effects.clear();
}

void World::Data::collect_batches() {
    serial_work.clear();
    for (const auto& [index, begin, end] : batches) {
        const Worker& worker = workers[index];
        for (std::size_t at = begin.events; at < end.events; ++at) add_event(worker.events[at]);
        effects.insert(effects.end(), worker.effects.data() + begin.effects, worker.effects.data() + end.effects);
        serial_work.insert(serial_work.end(), worker.serial_work.data() + begin.serial_work,
                           worker.serial_work.data() + end.serial_work);
    }
    for (Worker& worker : workers) {
        worker.events.clear();
        worker.effects.clear();
        worker.serial_work.clear();
    }
}

World::World(const Rules& rules, std::uint64_t seed, std::span<const Spawn> actors, const Collision* host)
    : data_(std::make_unique<Data>(rules, State{}, host)) {
    data_->state.colliders = platforms_at(0, data_of(rules));
    data_->refit_colliders();
    data_->state.taken.resize(rules.level().zones.size());
    data_->state.cast.resize(rules.cast().size());
    data_->header().rate = rules.time_scale();
    data_->header().random.state = scramble(seed);
    data_->state.actors.reserve(actors.size());
    add_actors(*data_, actors);
    data_->state.memory.shrink_to_fit();
    deliver_effects(*data_);
    data_->modifiers.settle(*data_);
    std::vector<Spawn> members;
    std::ranges::copy_if(actors, std::back_inserter(members), [](const Spawn& spawn) { return spawn.member != 0; });
    if (!members.empty()) data_->opening_cast = std::make_shared<std::vector<Spawn>>(std::move(members));
}

World::World(const World& other)
    : data_(std::make_unique<Data>(other.data_->rules, other.data_->state, other.data_->collision.host())) {
    data_->opening_cast = other.data_->opening_cast;
}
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

std::span<const Event> World::events() const {
    return data_->events;
}

void World::watch(ActorId actor) {
    data_->watched = actor;
}

std::span<const Reason> World::reasons() const {
    return data_->reasons;
}

void World::snapshot(Snapshot& into) const {
    std::size_t total = 0;
    State::for_each_array(data_->state,
                          [&](const auto& array) { total += sizeof(std::uint64_t) + std::span(array).size_bytes(); });
    into.rules_ = data_->rules;
    into.bytes_.resize(total);
    // The counts go backward from the end. Put first, they would leave each copy a few bytes ahead of its source
    // within a page, which processors take for an overlap, and that made a snapshot half as slow again.
    std::byte* out = into.bytes_.data();
    std::byte* counts = out + total;
    State::for_each_array(data_->state, [&](const auto& array) {
        const std::uint64_t count = array.size();
        std::memcpy(counts -= sizeof count, &count, sizeof count);
        out = std::ranges::copy(std::as_bytes(std::span(array)), out).out;
    });
}

bool World::restore(const Snapshot& snapshot) {
    if (!snapshot.rules_ || &data_of(*snapshot.rules_) != &data_->constants || snapshot.bytes_.empty()) return false;
    const std::byte* in = snapshot.bytes_.data();
    const std::byte* counts = in + snapshot.bytes_.size();
    State::for_each_array(data_->state, [&](auto& array) {
        std::uint64_t count = 0;
        std::memcpy(&count, counts -= sizeof count, sizeof count);
        array.resize(static_cast<std::size_t>(count));
        const std::span<std::byte> into = std::as_writable_bytes(std::span(array));
        std::copy_n(in, into.size(), into.data());
        in += into.size();
    });
    data_->follow_state();
    data_->events.clear();
    data_->reasons.clear();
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
float World::time_scale() const {
    return data_->header().rate;
}
float World::time_scale_at(Vec3 point) const {
    return zone_scale_at(*data_, point);
}
bool World::is_taken(std::size_t zone) const {
    return zone < data_->state.taken.size() && data_->state.taken[zone] != 0;
}
NameId World::way_on() const {
    return data_->header().way_on;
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
std::span<const ActorId> World::cast() const {
    return data_->state.cast;
}
const Actor* World::find(ActorId id) const {
    return data_->find(id);
}

const Actor* World::find_user(std::uint64_t user) const {
    const auto found = std::ranges::find_if(
        actors(), [user](const Actor& actor) { return actor.id && actor.user == user && user != no_user; });
    return found != actors().end() ? &*found : nullptr;
}
std::span<const Collider> World::colliders() const {
    return data_->state.colliders;
}
const Collider* World::find_collider(ColliderId id) const {
    return data_->collision.find(id);
}

Presence World::presence_of(const Actor& actor) const {
    Presence presence;
    describe_actor(actor, *data_, presence);
    return presence;
}

std::string_view World::state_of(const Actor& actor, Machine machine) const {
    return data_->label_of(actor, machine);
}

float World::progress_of(const Actor& actor, Machine machine) const {
    return data_->progress_of(actor, machine);
}

std::span<const ActiveModifier> World::modifiers_of(const Actor& actor) const {
    const std::vector<ActiveModifier>& all = data_->state.modifiers;
    const auto slot_of = [](const ActiveModifier& active) { return active.actor.slot; };
    if (!actor.id) return {};
    return {std::ranges::lower_bound(all, actor.id.slot, {}, slot_of),
            std::ranges::upper_bound(all, actor.id.slot, {}, slot_of)};
}

const void* World::tuning_of(const Actor& actor, std::uint32_t class_id) const {
    return data_->tuning_of(actor, class_id);
}
const std::byte* World::kept_bytes(const Actor& actor, std::uint32_t class_id) const {
    return data_->kept_bytes(actor, class_id);
}
const std::byte* World::active_bytes(const Actor& actor, Machine machine, std::uint32_t class_id) const {
    return data_->active_bytes(actor, machine, class_id);
}
std::span<const std::byte> World::row_bytes(std::uint32_t class_id) const {
    return data_->row_bytes(class_id);
}

}  // namespace lunge
