// Snapshots, saves, recordings and replays.

#include "default_floats.hpp"
#include "lunge/core/path_text.hpp"
#include "lunge/replay/save.hpp"
#include "setup.hpp"
#include "world.hpp"

namespace lunge::c {
namespace {

struct HeldSnapshot : Object {
    using Id = LungeSnapshot;
    static constexpr Sort sort = Sort::snapshot;

    Snapshot snapshot;
};

std::span<const std::byte> required_bytes(const void* bytes, std::size_t length) {
    return {&required(static_cast<const std::byte*>(bytes), "bytes"), length};
}

std::filesystem::path required_path(const char* path) {
    if (required_text(path, "path").empty()) misuse("'path' is empty");
    return path_from(path);
}

void take_in(Loaded loaded, Play& play, const char** note) {
    play.warnings = std::move(loaded.warnings);
    play.answers.note = std::move(loaded.note);
    if (note != nullptr) *note = play.answers.note.c_str();
}

void open_replay(LungeSetup setup, LungeWorld* world, FunctionRef<Result<Replay>(const Catalog&)> open) {
    required(world, "world");
    use_setup(setup, [&](const Workshop& shop) {
        *world = add(std::make_unique<Play>(value_or_refuse(open(shop.catalog)), shop.host));
    });
}

}  // namespace
}  // namespace lunge::c

using namespace lunge;
using namespace lunge::c;

LungeStatus lunge_snapshot_create(LungeSnapshot* snapshot) {
    return guarded(__func__, [&] {
        required(snapshot, "snapshot");
        *snapshot = add(std::make_unique<HeldSnapshot>());
    });
}

LungeStatus lunge_snapshot_destroy(LungeSnapshot snapshot) {
    return guarded(__func__, [&] { take<HeldSnapshot>(snapshot); });
}

LungeStatus lunge_world_snapshot(LungeWorld world, LungeSnapshot into) {
    return with<Play>(__func__, world,
                      [&](const Play& play) { play.world().snapshot(Claim<HeldSnapshot>(into)->snapshot); });
}

LungeStatus lunge_world_restore(LungeWorld world, LungeSnapshot snapshot) {
    const DefaultFloats floats;
    return with<Play>(__func__, world, [&](Play& play) {
        const Claim<const HeldSnapshot> held(snapshot);
        if (!play.live().world.restore(held->snapshot))
            misuse(held->snapshot.bytes().empty() ? "the snapshot is empty" : "the snapshot is of another scene");
    });
}

LungeStatus lunge_world_save(LungeWorld world, const char* note, const void** bytes, size_t* length) {
    return with<Play>(__func__, world, [&](Play& play) {
        required(bytes, "bytes");
        required(length, "length");
        play.answers.save = value_or_refuse(save_to_bytes(play.world(), text_or_empty(note)));
        *bytes = play.answers.save.data();
        *length = play.answers.save.size();
    });
}

LungeStatus lunge_world_save_file(LungeWorld world, const char* note, const char* path) {
    return with<Play>(__func__, world, [&](const Play& play) {
        if (const std::optional<Error> error = save_to_file(play.world(), required_path(path), text_or_empty(note)))
            refuse(*error);
    });
}

LungeStatus lunge_world_load(LungeWorld world, const void* bytes, size_t length, const char** note) {
    const DefaultFloats floats;
    return with<Play>(__func__, world, [&](Play& play) {
        take_in(value_or_refuse(load_from_bytes(play.live().world, required_bytes(bytes, length))), play, note);
    });
}

LungeStatus lunge_world_load_file(LungeWorld world, const char* path, const char** note) {
    const DefaultFloats floats;
    return with<Play>(__func__, world, [&](Play& play) {
        take_in(value_or_refuse(load_from_file(play.live().world, required_path(path))), play, note);
    });
}

LungeStatus lunge_world_take_over(LungeWorld world, LungeWorld from) {
    const DefaultFloats floats;
    return with<Play>(__func__, world, [&](Play& play) {
        if (from.id == world.id) misuse("'from' must be another world");
        play.warnings = value_or_refuse(take_over(Claim<const Play>(from)->world(), play.live().world));
    });
}

LungeStatus lunge_world_record(LungeWorld world, const char* path) {
    return with<Play>(__func__, world, [&](Play& play) {
        LiveGame& live = play.live();
        if (live.recorder) misuse("the world is being recorded already");
        const auto to_memory = [&recorded = live.recorded](std::span<const std::byte> bytes) {
            recorded.insert(recorded.end(), bytes.begin(), bytes.end());
            return std::optional<Error>();
        };
        live.recorded.clear();
        live.recorder = value_or_refuse(path != nullptr ? Recorder::to_file(required_path(path), live.world)
                                                        : Recorder::to_sink(to_memory, live.world));
        live.records_to_memory = path == nullptr;
    });
}

LungeStatus lunge_world_stop_recording(LungeWorld world, const void** bytes, size_t* length) {
    return with<Play>(__func__, world, [&](Play& play) {
        LiveGame& live = play.live();
        if (!live.recorder) misuse("the world is not being recorded");
        if (live.records_to_memory) {
            required(bytes, "bytes");
            required(length, "length");
        }
        const std::optional<Error> error = live.recorder->finish();
        live.recorder.reset();
        if (error) refuse(*error);
        play.answers.recording = std::exchange(live.recorded, {});
        if (bytes != nullptr) *bytes = play.answers.recording.data();
        if (length != nullptr) *length = play.answers.recording.size();
    });
}

LungeStatus lunge_replay_create(LungeSetup setup, const void* bytes, size_t length, LungeWorld* world) {
    const DefaultFloats floats;
    return guarded(__func__, [&] {
        open_replay(setup, world,
                    [&](const Catalog& catalog) { return Replay::from_bytes(required_bytes(bytes, length), catalog); });
    });
}

LungeStatus lunge_replay_open(LungeSetup setup, const char* path, LungeWorld* world) {
    const DefaultFloats floats;
    return guarded(__func__, [&] {
        open_replay(setup, world,
                    [&](const Catalog& catalog) { return Replay::from_file(required_path(path), catalog); });
    });
}

LungeStatus lunge_replay_seek(LungeWorld world, uint64_t ticks) {
    const DefaultFloats floats;
    return with<Play>(__func__, world, [&](Play& play) { play.seek(ticks); });
}
