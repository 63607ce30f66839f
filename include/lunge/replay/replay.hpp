#pragma once

#include <filesystem>

#include "lunge/replay/difference.hpp"

namespace lunge {

/// Plays a recording, and checks each tick against it. Where it cannot compare, or has diverged, it takes the recorded
/// state at each keyframe, so it never strays from what happened for more than a second.
class Replay {
public:
    /// The catalog must have every part, system and button that the recording names. Their tuning is the recording's.
    static Result<Replay> from_file(const std::filesystem::path& path, const Catalog& catalog);
    static Result<Replay> from_bytes(std::span<const std::byte> bytes, const Catalog& catalog);

    Replay(Replay&& other) noexcept;
    Replay& operator=(Replay&& other) noexcept;
    ~Replay();

    [[nodiscard]] bool done() const;

    /// Runs the next tick, and returns its events. An error ends the replay.
    Result<std::span<const Event>> step(Executor* executor = nullptr);

    /// How many ticks have been played, and how many there are, through all segments.
    [[nodiscard]] std::uint64_t played() const;
    [[nodiscard]] std::uint64_t length() const;

    /// Goes back or forward to where so many ticks have been played, or to the end. It runs at most a second of ticks,
    /// or in a recording of version 1, all from the start of that segment. An error ends the replay.
    [[nodiscard]] std::optional<Error> seek(std::uint64_t ticks, Executor* executor = nullptr);

    [[nodiscard]] const World& world() const;

    /// Whether the last tick ended at a keyframe, from which the world was put right.
    [[nodiscard]] bool was_corrected() const;

    /// What the world was given in the last tick. They last until the next.
    [[nodiscard]] Inputs inputs() const;

    /// As `World::watch`.
    void watch(ActorId actor);

    /// Counts from 0, and goes up where the recorded world was rewound, loaded or replaced, even by one of other rules.
    [[nodiscard]] std::size_t segment() const;

    /// The first tick that came out differently, if one has.
    [[nodiscard]] const std::optional<Difference>& difference() const;

    /// False for a recording by another version of the simulation, whose inputs are played all the same.
    [[nodiscard]] bool compares() const;

    /// Such as that the recording was cut short, or that nothing is compared.
    [[nodiscard]] std::span<const Error> warnings() const;

    /// The last that was given before this point.
    [[nodiscard]] const std::string& note() const;

private:
    struct Data;
    explicit Replay(std::unique_ptr<Data> data);
    static Result<Replay> open(std::string bytes, std::string file, const Catalog& catalog);

    std::unique_ptr<Data> data_;
};

}  // namespace lunge
