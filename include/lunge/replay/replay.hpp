#pragma once

#include <filesystem>

#include "lunge/replay/difference.hpp"

namespace lunge {

/// Plays a recording, and checks each tick against it.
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

    [[nodiscard]] const World& world() const;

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

    [[nodiscard]] const std::string& note() const;

private:
    struct Data;
    explicit Replay(std::unique_ptr<Data> data);
    static Result<Replay> open(std::string bytes, std::string file, const Catalog& catalog);

    std::unique_ptr<Data> data_;
};

}  // namespace lunge
