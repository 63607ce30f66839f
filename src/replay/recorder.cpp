#include "lunge/replay/recorder.hpp"

#include "core/file.hpp"
#include "lunge/replay/output_file.hpp"
#include "replay/container.hpp"
#include "replay/digest.hpp"
#include "replay/stored_inputs.hpp"
#include "replay/stored_rules.hpp"
#include "replay/stored_state.hpp"
#include "sim/world_data.hpp"

namespace lunge {

struct Recorder::Data {
    Data() = default;
    Data(const Data&) = delete;
    Data& operator=(const Data&) = delete;
    ~Data() { finish(); }

    [[nodiscard]] bool running() const { return !error && !finished; }

    [[nodiscard]] bool has_rules_of(const World& world) const {
        return rules && &data_of(*rules) == &data_of(world.rules());
    }

    void fail(std::optional<Error> cause) {
        if (cause && !error) error = cause->file.empty() ? in_file(*cause, file_name) : *cause;
    }

    void seal(BlockType type, ByteSpan content) {
        if (running()) fail(container.add(type, content));
    }

    void send() {
        if (running()) fail(sink(container.take()));
    }

    void flush_ticks() {
        if (waiting_ticks == 0) return;
        seal(blocks::ticks, ticks.bytes());
        seal(blocks::keyframe, write_state(*last));
        send();
        ticks.clear();
        waiting_ticks = 0;
    }

    void begin_segment(const World& world) {
        flush_ticks();
        if (data_of(world).collision.host() != nullptr) {
            fail(Error{
                "a world with a host's own collision cannot be recorded, since the recording could not hold that"});
        }
        if (!has_rules_of(world)) {
            rules = world.rules();
            digester.emplace(*rules);
            last.emplace(*rules, 0);
            seal(blocks::rules, write_rules(*rules));
        }
        seal(blocks::state, write_state(world));
        send();
        hash = world.hash();
    }

    void finish() {
        if (!running()) return;
        flush_ticks();
        if (running()) fail(container.end());
        send();
        if (running() && file) fail(file->commit());
        finished = true;
    }

    std::optional<Error> start(const World& world, std::string_view note) {
        seal(blocks::note, std::as_bytes(std::span(note)));
        begin_segment(world);
        return error;
    }

    std::optional<OutputFile> file;
    std::string file_name;
    Sink sink;
    ContainerWriter container{FileType::recording};
    std::optional<Rules> rules;
    std::optional<Digester> digester;
    /// The world as the last tick left it. By the time that its keyframe is due, the host's may be gone.
    std::optional<World> last;
    std::uint64_t hash = 0;  ///< Of that.
    std::optional<std::uint64_t> awaited_tick;
    ByteWriter inputs;
    ByteWriter ticks;
    int waiting_ticks = 0;
    bool finished = false;
    std::optional<Error> error;
};

Recorder::Recorder(std::unique_ptr<Data> data) : data_(std::move(data)) {}
Recorder::Recorder(Recorder&& other) noexcept = default;
Recorder& Recorder::operator=(Recorder&& other) noexcept = default;
Recorder::~Recorder() = default;

Result<Recorder> Recorder::to_sink(Sink sink, const World& world, std::string_view note) {
    if (!sink) return Error{"a recorder needs a sink"};
    auto data = std::make_unique<Data>();
    data->sink = std::move(sink);
    if (std::optional<Error> error = data->start(world, note)) return *error;
    return Recorder(std::move(data));
}

Result<Recorder> Recorder::to_file(const std::filesystem::path& path, const World& world, std::string_view note) {
    Result<OutputFile> opened = OutputFile::open(path);
    if (!opened) return opened.error();
    auto data = std::make_unique<Data>();
    data->file_name = path_text(path);
    data->sink = [&file = data->file.emplace(*std::move(opened))](ByteSpan bytes) {
        const std::optional<Error> error = file.write(bytes);
        return error ? error : file.checkpoint();
    };
    if (std::optional<Error> error = data->start(world, note)) return *error;
    return Recorder(std::move(data));
}

std::span<const Event> Recorder::step(World& world, const Inputs& inputs, Executor* executor) {
    before_step(world, inputs);
    world.step(inputs, executor);
    after_step(world);
    return world.events();
}

void Recorder::before_step(const World& world, const Inputs& inputs) {
    Data& data = *data_;
    if (!data.running()) return;
    if (!data.has_rules_of(world) || world.hash() != data.hash) data.begin_segment(world);
    data.inputs.clear();
    write_inputs(data.inputs, inputs);
    data.awaited_tick = world.tick() + 1;
}

void Recorder::after_step(const World& world) {
    constexpr std::size_t largest_part = 4 << 20;
    Data& data = *data_;
    if (!data.running()) return;
    if (std::exchange(data.awaited_tick, std::nullopt) != world.tick() || !data.has_rules_of(world)) {
        data.flush_ticks();
        data.fail(Error{"the world must step exactly once between before_step and after_step"});
        return;
    }
    const Digest& digest = data.digester->digest(world);
    data.hash = digest.hash;
    data_of(*data.last).state = data_of(world).state;  // into the room that it has
    data_of(*data.last).refit_colliders();
    data.ticks.record([&] {
        data.ticks.block(data.inputs.bytes());
        data.ticks.record([&] { digest.write(data.ticks); });
    });
    if (++data.waiting_ticks >= world.rules().tick_rate() || data.ticks.bytes().size() > largest_part)
        data.flush_ticks();
}

void Recorder::change_note(std::string_view note) {
    data_->flush_ticks();
    data_->seal(blocks::note, std::as_bytes(std::span(note)));
}

void Recorder::abandon() {
    if (data_->file && data_->file->discard()) data_->finished = true;
    data_->finish();
}

const std::optional<Error>& Recorder::error() const {
    return data_->error;
}

std::optional<Error> Recorder::finish() {
    data_->finish();
    return data_->error;
}

}  // namespace lunge
