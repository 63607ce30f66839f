#pragma once

#include <filesystem>
#include <functional>

#include "lunge/sim/world.hpp"

namespace lunge {

/// The newest version of the recording format that this library reads. It reads all older ones too.
inline constexpr std::uint32_t recording_version = 2;

/// Steps a world, and writes all that another machine needs to do the same: its rules, its state and its inputs.
/// It writes a whole part of the recording for each second of play, which ends in a keyframe.
class Recorder {
public:
    /// Takes the recording's next bytes.
    using Sink = std::function<std::optional<Error>(std::span<const std::byte>)>;

    /// `note` is yours: any bytes, which `Replay::note` gives back. A world with a host's own collision is refused.
    static Result<Recorder> to_sink(Sink sink, const World& world, std::string_view note = {});

    /// A file that is already at `path` stays there until `finish`, and until then the recording is beside it, in a
    /// file that ends in ".part".
    static Result<Recorder> to_file(const std::filesystem::path& path, const World& world, std::string_view note = {});

    Recorder(Recorder&& other) noexcept;
    Recorder& operator=(Recorder&& other) noexcept;
    /// Finishes, with no way to report a failure.
    ~Recorder();

    /// In place of `World::step`. If the world is not as the last tick left it, because it was rewound, loaded or
    /// replaced, the recording notes that and goes on from there.
    std::span<const Event> step(World& world, const Inputs& inputs = {}, Executor* executor = nullptr);

    /// The halves of `step`, for a host that steps the world itself, once, between them.
    void before_step(const World& world, const Inputs& inputs);
    void after_step(const World& world);

    /// Replaces the note from here on, as when the game is reloaded.
    void change_note(std::string_view note);

    /// Why recording has stopped, if it has. `step` goes on stepping the world.
    [[nodiscard]] const std::optional<Error>& error() const;

    [[nodiscard]] std::optional<Error> finish();

    /// Ends it as `finish` does, but if that would replace a file, drops the recording instead.
    void abandon();

private:
    struct Data;
    explicit Recorder(std::unique_ptr<Data> data);

    std::unique_ptr<Data> data_;
};

}  // namespace lunge
