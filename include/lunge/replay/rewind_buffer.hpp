#pragma once

#include "lunge/sim/world.hpp"

namespace lunge {

/// A world's recent past, as periodic snapshots and the inputs between them. Once full, it allocates nothing.
class RewindBuffer {
public:
    /// It reaches back at least `ticks`. A seek runs at most `ticks_between_snapshots` ticks.
    explicit RewindBuffer(std::uint32_t ticks, std::uint32_t ticks_between_snapshots = 30);
    RewindBuffer(RewindBuffer&& other) noexcept;
    RewindBuffer& operator=(RewindBuffer&& other) noexcept;
    ~RewindBuffer();

    /// Call it just before each step, with that step's inputs. After a `seek` it forgets the ticks that came later.
    /// A world at any other tick than it expects, or of other rules, makes it start afresh.
    void remember(const World& world, const Inputs& inputs);

    /// For a world that is changed by other means just after the step that was last remembered, as by a keyframe or a
    /// server: this is what that step led to.
    void amend(const World& world);

    /// Runs a remembered tick again, with any amendment. Returns false for a world at any tick but those.
    bool step(World& copy, Executor* executor = nullptr) const;

    /// Puts the world as it was at any tick from `oldest` to `newest`, back or forward. Returns false, and changes
    /// nothing, for any other tick or for a world of other rules.
    bool seek(World& world, std::uint64_t tick, Executor* executor = nullptr);

    /// The same for a copy that is only looked at: the buffer goes on expecting the world that it follows.
    bool peek(World& copy, std::uint64_t tick, Executor* executor = nullptr) const;

    [[nodiscard]] std::uint64_t oldest() const;
    [[nodiscard]] std::uint64_t newest() const;

    /// What the world was given when it stood at `tick`. They last until that tick is remembered again, or dropped.
    [[nodiscard]] std::optional<Inputs> inputs_at(std::uint64_t tick) const;

    /// For when the world has been loaded or restored by other means.
    void clear();

private:
    struct Data;
    std::unique_ptr<Data> data_;
};

}  // namespace lunge
