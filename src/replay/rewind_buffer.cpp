#include "lunge/replay/rewind_buffer.hpp"

#include <map>

#include "replay/held_inputs.hpp"
#include "sim/world_data.hpp"

namespace lunge {

// A ring of stretches, each a snapshot and the inputs that followed it.
struct RewindBuffer::Data {
    struct Stretch {
        Snapshot start;
        std::vector<HeldInputs> inputs;
    };

    [[nodiscard]] bool follows(const World& world) const {
        return rules && &data_of(*rules) == &data_of(world.rules());
    }
    [[nodiscard]] std::uint64_t into_stretch(std::uint64_t tick) const { return (tick - origin) % interval; }
    [[nodiscard]] std::size_t stretch_of(std::uint64_t tick) const {
        return static_cast<std::size_t>((tick - origin) / interval % most_stretches);
    }
    [[nodiscard]] const HeldInputs& inputs_at(std::uint64_t tick) const {
        return stretches[stretch_of(tick)].inputs[static_cast<std::size_t>(into_stretch(tick))];
    }

    std::uint64_t interval = 1;
    std::uint64_t most_stretches = 1;
    std::vector<Stretch> stretches;
    std::map<std::uint64_t, State> amendments;  ///< By the tick that each begins.
    std::optional<Rules> rules;                 ///< Of the world that is remembered, if any is.
    std::uint64_t origin = 0;
    std::uint64_t oldest = 0;
    std::uint64_t newest = 0;
    std::uint64_t expected = 0;
};

RewindBuffer::RewindBuffer(std::uint32_t ticks, std::uint32_t ticks_between_snapshots)
    : data_(std::make_unique<Data>()) {
    data_->interval = std::max(ticks_between_snapshots, 1U);
    data_->most_stretches = (ticks + data_->interval - 1) / data_->interval + 1;
}

RewindBuffer::RewindBuffer(RewindBuffer&& other) noexcept = default;
RewindBuffer& RewindBuffer::operator=(RewindBuffer&& other) noexcept = default;
RewindBuffer::~RewindBuffer() = default;

void RewindBuffer::remember(const World& world, const Inputs& inputs) {
    Data& ring = *data_;
    const std::uint64_t tick = world.tick();
    if (!ring.follows(world) || tick != ring.expected) {
        ring.rules = world.rules();
        ring.origin = ring.oldest = tick;
        ring.amendments.clear();
    }
    if (ring.stretch_of(tick) == ring.stretches.size()) ring.stretches.emplace_back();
    Data::Stretch& stretch = ring.stretches[ring.stretch_of(tick)];
    const auto place = static_cast<std::size_t>(ring.into_stretch(tick));
    if (place == 0) {
        world.snapshot(stretch.start);
        const std::uint64_t reach = (ring.most_stretches - 1) * ring.interval;
        if (tick - ring.oldest > reach) ring.oldest = tick - reach;
    }
    if (place == stretch.inputs.size()) stretch.inputs.emplace_back();
    stretch.inputs[place].assign(inputs);
    ring.newest = ring.expected = tick + 1;
    ring.amendments.erase(ring.amendments.upper_bound(tick), ring.amendments.end());
    ring.amendments.erase(ring.amendments.begin(), ring.amendments.lower_bound(ring.oldest));
}

void RewindBuffer::amend(const World& world) {
    Data& ring = *data_;
    if (ring.follows(world) && world.tick() == ring.newest) ring.amendments[world.tick()] = data_of(world).state;
}

bool RewindBuffer::step(World& copy, Executor* executor) const {
    const Data& ring = *data_;
    const std::optional<Inputs> inputs = inputs_at(copy.tick());
    if (!inputs || !ring.follows(copy)) return false;
    copy.step(*inputs, executor);
    if (const auto amended = ring.amendments.find(copy.tick()); amended != ring.amendments.end())
        data_of(copy).replace_state(amended->second);
    return true;
}

bool RewindBuffer::seek(World& world, std::uint64_t tick, Executor* executor) {
    if (!peek(world, tick, executor)) return false;
    data_->expected = tick;
    return true;
}

bool RewindBuffer::peek(World& copy, std::uint64_t tick, Executor* executor) const {
    const Data& ring = *data_;
    if (!ring.rules || tick < ring.oldest || tick > ring.newest) return false;
    if (!copy.restore(ring.stretches[ring.stretch_of(std::min(tick, ring.newest - 1))].start)) return false;
    while (copy.tick() < tick) step(copy, executor);
    return true;
}

std::uint64_t RewindBuffer::oldest() const {
    return data_->oldest;
}

std::uint64_t RewindBuffer::newest() const {
    return data_->newest;
}

std::optional<Inputs> RewindBuffer::inputs_at(std::uint64_t tick) const {
    if (tick < data_->oldest || tick >= data_->newest) return std::nullopt;
    return data_->inputs_at(tick).view();
}

void RewindBuffer::clear() {
    data_->rules.reset();
    data_->oldest = data_->newest = 0;
}

}  // namespace lunge
