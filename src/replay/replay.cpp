#include "lunge/replay/replay.hpp"

#include "core/file.hpp"
#include "replay/container.hpp"
#include "replay/digest.hpp"
#include "replay/state_reader.hpp"
#include "replay/stored_inputs.hpp"
#include "replay/stored_rules.hpp"

namespace lunge {

struct Replay::Data {
    void warn(Error warning) {
        warning.file = file;
        const auto same = [&](const Error& other) { return other.cause == warning.cause; };
        if (std::ranges::none_of(warnings, same)) warnings.push_back(std::move(warning));
    }

    std::optional<Error> take_rules(ByteSpan content, std::uint32_t version) {
        Result<StoredRules> stored = read_rules(content, version, catalog);
        if (!stored) return stored.error();
        for (const Error& warning : stored->warnings) warn(warning);
        next_rules = *std::move(stored);
        return std::nullopt;
    }

    std::optional<Error> take_state(ByteSpan content, std::uint32_t version, World& into) {
        const Result<std::vector<Error>> read = read_state(content, version, into);
        if (!read) return read.error();
        for (const Error& warning : *read) warn(warning);
        return std::nullopt;
    }

    std::optional<Error> begin_segment(ByteSpan content, std::uint32_t version) {
        if (!next_rules) return Error{"it comes before any rules"};
        World next(next_rules->rules, 0);
        if (std::optional<Error> error = take_state(content, version, next)) return error;
        if (world) ++segment;
        world = std::move(next);
        world->watch(watched);
        digester.emplace(world->rules());
        compares = next_rules->comparable;
        return std::nullopt;
    }

    /// With `afresh`, a keyframe starts a new world, as a segment's first state does.
    std::optional<Error> take_block(std::size_t place, bool afresh = false) {
        const SealedBlock& block = blocks[place];
        if (block.is(blocks::keys) ||
            std::ranges::none_of(blocks::all, [&block](BlockType type) { return block.is(type); })) {
            warn(block.error("this Lunge does not know it, so it is left out"));
            return std::nullopt;
        }
        const bool is_keyframe = block.is(blocks::keyframe) && !afresh;
        if ((is_keyframe && compares && !difference) || place == rules_block) return std::nullopt;
        Result<std::vector<std::byte>> content = block.content();
        if (!content) return content.error();
        std::optional<Error> error;
        if (block.is(blocks::note)) {
            note = text_of(*content);
        } else if (block.is(blocks::rules)) {
            error = take_rules(*content, block.version);
            if (!error) rules_block = place;
        } else if (block.is(blocks::state) || afresh) {
            error = begin_segment(*content, block.version);
        } else if (!world || content->empty()) {
            error = Error{"it is empty, or comes before any state"};
        } else if (is_keyframe) {
            error = take_state(*content, block.version, *world);
            was_corrected = true;
        } else {
            tick_bytes = *std::move(content);
            ticks = ByteReader(tick_bytes, fault);
        }
        return error ? std::optional(block.error(error->message())) : std::nullopt;
    }

    /// For each block, and then for the end, how many ticks come before it. It stops at one that cannot be read.
    const std::vector<std::uint64_t>& index() {
        if (!ticks_before.empty()) return ticks_before;
        std::uint64_t count = 0;
        std::string broken;
        for (const SealedBlock& block : blocks) {
            ticks_before.push_back(count);
            if (!block.is(blocks::ticks) || !broken.empty()) continue;
            const Result<std::vector<std::byte>> content = block.content();
            if (!content) broken = content.error().cause;
            for (ByteReader in(content ? ByteSpan(*content) : ByteSpan{}, broken); !in.done(); ++count) in.block();
        }
        ticks_before.push_back(count);
        return ticks_before;
    }

    /// The last block from which that point can be played to. A segment begins only with its first tick.
    std::size_t start_for(std::uint64_t target) {
        std::optional<std::size_t> start;
        for (std::size_t place = 0; place < blocks.size() && index()[place] <= target; ++place) {
            const bool is_state = blocks[place].is(blocks::state) && (!start || index()[place] < target);
            if (is_state || (start && blocks[place].is(blocks::keyframe))) start = place;
        }
        return start.value_or(0);
    }

    std::optional<Error> jump_to(std::size_t start) {
        for (const BlockType type : {blocks::note, blocks::rules}) {
            std::size_t place = start;
            while (place > 0 && !blocks[place].is(type)) --place;
            if (std::optional<Error> error = blocks[place].is(type) ? take_block(place) : std::nullopt) return error;
        }
        if (std::optional<Error> error = take_block(start, true)) return error;
        const auto begins = [](const SealedBlock& block) { return block.is(blocks::state); };
        segment = static_cast<std::size_t>(std::ranges::count_if(std::span(blocks).first(start + 1), begins)) - 1;
        next_block = start + 1;
        played = index()[start];
        fault.clear();
        ticks = ByteReader({}, fault);
        inputs.assign({});
        difference.reset();
        was_corrected = false;
        return std::nullopt;
    }

    Error end_with(Error error) {
        next_block = blocks.size();
        ticks = ByteReader({}, fault);
        return in_file(std::move(error), file);
    }

    std::string bytes;
    std::string file;
    Catalog catalog;
    std::vector<SealedBlock> blocks;
    std::size_t next_block = 0;
    std::size_t blocks_to_play = 0;  ///< Up to the last one that has ticks.
    std::vector<std::uint64_t> ticks_before;
    std::uint64_t played = 0;

    std::optional<StoredRules> next_rules;
    std::optional<std::size_t> rules_block;  ///< That those came from.
    std::optional<World> world;
    ActorId watched;
    std::optional<Digester> digester;
    std::size_t segment = 0;
    bool compares = false;
    bool was_corrected = false;

    std::string fault;
    std::vector<std::byte> tick_bytes;
    ByteReader ticks{{}, fault};
    HeldInputs inputs;
    Digest expected;

    std::string note;
    std::vector<Error> warnings;
    std::optional<Difference> difference;
};

Replay::Replay(std::unique_ptr<Data> data) : data_(std::move(data)) {}
Replay::Replay(Replay&& other) noexcept = default;
Replay& Replay::operator=(Replay&& other) noexcept = default;
Replay::~Replay() = default;

Result<Replay> Replay::from_file(const std::filesystem::path& path, const Catalog& catalog) {
    Result<std::string> bytes = read_whole_file(path, most_file_megabytes);
    if (!bytes) return bytes.error();
    return open(*std::move(bytes), path_text(path), catalog);
}

Result<Replay> Replay::from_bytes(std::span<const std::byte> bytes, const Catalog& catalog) {
    return open(text_of(bytes), {}, catalog);
}

Result<Replay> Replay::open(std::string bytes, std::string file, const Catalog& catalog) {
    auto data = std::make_unique<Data>();
    data->bytes = std::move(bytes);
    data->file = std::move(file);
    data->catalog = catalog;
    Result<SealedFile> sealed = unseal(FileType::recording, std::as_bytes(std::span(data->bytes)));
    if (!sealed) return data->end_with(sealed.error());
    data->blocks = std::move(sealed->blocks);
    for (std::size_t index = 0; index < data->blocks.size(); ++index) {
        if (data->blocks[index].is(blocks::ticks)) data->blocks_to_play = index + 1;
    }
    while (!data->world && data->next_block < data->blocks.size()) {
        if (std::optional<Error> error = data->take_block(data->next_block++)) return data->end_with(*error);
    }
    if (!data->world)
        return data->end_with({sealed->cut_short ? "it was cut short before its first tick" : "it holds no world"});
    if (sealed->cut_short) data->warn({"it was cut short, so it plays up to its last whole part"});
    return Replay(std::move(data));
}

bool Replay::done() const {
    return data_->ticks.done() && data_->next_block >= data_->blocks_to_play;
}

Result<std::span<const Event>> Replay::step(Executor* executor) {
    Data& data = *data_;
    if (done()) return data.end_with({"the replay has ended"});
    while (data.ticks.done()) {
        if (std::optional<Error> error = data.take_block(data.next_block++)) return data.end_with(*error);
    }
    ByteReader tick = data.ticks.record();
    ByteReader inputs = tick.record();
    read_inputs(inputs, data.inputs);
    ByteReader digest = tick.record();
    data.expected.read(digest);
    if (tick.failed()) return data.end_with(data.blocks[data.next_block - 1].error(data.fault));

    const std::span<const Event> events = data.world->step(data.inputs.view(), executor);
    if (data.compares && !data.difference) data.difference = data.digester->compare(*data.world, data.expected);
    ++data.played;
    data.was_corrected = false;
    if (data.ticks.done() && data.next_block < data.blocks.size() &&
        data.blocks[data.next_block].is(blocks::keyframe)) {
        if (std::optional<Error> error = data.take_block(data.next_block++)) return data.end_with(*error);
    }
    return events;
}

std::uint64_t Replay::played() const {
    return data_->played;
}
std::uint64_t Replay::length() const {
    return data_->index().back();
}

std::optional<Error> Replay::seek(std::uint64_t ticks, Executor* executor) {
    Data& data = *data_;
    ticks = std::min(ticks, length());
    const std::size_t start = data.start_for(ticks);
    if (ticks < data.played || start >= data.next_block) {
        if (std::optional<Error> error = data.jump_to(start)) return data.end_with(*error);
    }
    while (data.played < ticks) {
        if (const Result<std::span<const Event>> stepped = step(executor); !stepped) return stepped.error();
    }
    return std::nullopt;
}

bool Replay::was_corrected() const {
    return data_->was_corrected;
}

const World& Replay::world() const {
    return *data_->world;
}
Inputs Replay::inputs() const {
    return data_->inputs.view();
}

void Replay::watch(ActorId actor) {
    data_->watched = actor;
    data_->world->watch(actor);
}

std::size_t Replay::segment() const {
    return data_->segment;
}
const std::optional<Difference>& Replay::difference() const {
    return data_->difference;
}
bool Replay::compares() const {
    return data_->compares;
}
std::span<const Error> Replay::warnings() const {
    return data_->warnings;
}
const std::string& Replay::note() const {
    return data_->note;
}

}  // namespace lunge
