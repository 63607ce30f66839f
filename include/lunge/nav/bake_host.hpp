#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace lunge {

/// Keeps bakes from one run to the next, and is told how they are going. An `Executor` offers one.
class BakeHost {
public:
    virtual ~BakeHost() = default;

    /// What `keep` was given for this key, if it still has that. A key is a hash of all that a bake depends on.
    virtual std::optional<std::vector<std::byte>> find(std::uint64_t key) = 0;
    virtual void keep(std::uint64_t key, std::span<const std::byte> bytes) = 0;

    /// Called from any thread, as each piece of a bake ends. Returning false gives the bake up, with an error.
    virtual bool report(std::size_t done, std::size_t total) = 0;

protected:
    BakeHost() = default;
    BakeHost(const BakeHost&) = default;
    BakeHost& operator=(const BakeHost&) = default;
};

}  // namespace lunge
