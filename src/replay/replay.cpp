#include "lunge/replay/replay.hpp"

#include "core/file.hpp"
#include "replay/container.hpp"
#include "replay/digest.hpp"
#include "replay/stored_inputs.hpp"
#include "replay/stored_rules.hpp"
#include "replay/stored_state.hpp"

namespace lunge {

struct Replay::Data {
    void warn(Error warning) {
        warning.file = file;
        const auto same = [&](const Error& other) { return other.cause == warning.cause; };
        if (std::ranges::none_of(warnings, same)) warnings.push_back(std::move(warning));
    }

    std::optional<Error> take_rules(ByteSpan content) {
        Result<StoredRules> stored = read_rules(content, catalog);
        if (!stored) return stored.error();
        for (const Error& warning : stored->warnings) warn(warning);
        next_rules = *std::move(stored);
        return std::nullopt;
    }

    std::optional<Error> take_state(ByteSpan content) {
        if (!next_rules) return Error{"it comes before any rules"};
        World next(next_rules->rules, 0);
        const Result<std::vector<Error>> read = read_state(content, next);
        if (!read) return read.error();
        for (const Error& warning : *read) warn(warning);
        if (world) ++segment;
        world = std::move(next);
        digester.emplace(world->rules());
        compares = next_rules->comparable;
        return std::nullopt;
    }

    std::optional<Error> take_block() {
        const SealedBlock& block = blocks[next_block++];
        if (block.name != "note" && block.name != "rules" && block.name != "state" && block.name != "ticks") {
            warn(block.error("this Lunge does not know it, so it is left out"));
            return std::nullopt;
        }
        Result<std::vector<std::byte>> content = block.content();
        if (!content) return content.error();
        std::optional<Error> error;
        if (block.name == "note") note = text_of(*content);
        if (block.name == "rules") error = take_rules(*content);
        if (block.name == "state") error = take_state(*content);
        if (block.name == "ticks") {
            if (!world || content->empty()) error = Error{"it is empty, or comes before any state"};
            tick_bytes = *std::move(content);
            ticks = ByteReader(tick_bytes, fault);
        }
        return error ? std::optional(block.error(error->message())) : std::nullopt;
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

    std::optional<StoredRules> next_rules;
    std::optional<World> world;
    std::optional<Digester> digester;
    std::size_t segment = 0;
    bool compares = false;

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
        if (data->blocks[index].name == "ticks") data->blocks_to_play = index + 1;
    }
    while (!data->world && data->next_block < data->blocks.size()) {
        if (std::optional<Error> error = data->take_block()) return data->end_with(*error);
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
        if (std::optional<Error> error = data.take_block()) return data.end_with(*error);
    }
    ByteReader tick = data.ticks.record();
    ByteReader inputs = tick.record();
    read_inputs(inputs, data.inputs);
    ByteReader digest = tick.record();
    data.expected.read(digest);
    if (tick.failed()) return data.end_with(data.blocks[data.next_block - 1].error(data.fault));

    const std::span<const Event> events = data.world->step(data.inputs.view(), executor);
    if (data.compares && !data.difference) data.difference = data.digester->compare(*data.world, data.expected);
    return events;
}

const World& Replay::world() const {
    return *data_->world;
}
Inputs Replay::inputs() const {
    return data_->inputs.view();
}

void Replay::watch(ActorId actor) {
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
