#pragma once

#include <atomic>
#include <string_view>

#include "lunge/core/executor.hpp"
#include "lunge/core/hash.hpp"
#include "lunge/core/plain.hpp"
#include "lunge/nav/bake_host.hpp"

namespace lunge {

/// A hash of all that a bake depends on.
class BakeKey {
public:
    template <Plain T>
    BakeKey& add(std::span<const T> items) {
        hash_ = hash_bytes(std::as_bytes(items), hash_);
        return *this;
    }
    template <Plain T>
    BakeKey& add(const std::vector<T>& items) {
        return add(std::span(items));
    }
    template <Plain T>
    BakeKey& add(const T& item) {
        return add(std::span(&item, 1));
    }

    [[nodiscard]] std::uint64_t hash() const { return hash_; }

private:
    /// Raise it with any change to what a bake gives.
    static constexpr std::uint64_t bake_version = 4;

    std::uint64_t hash_ = bake_version;
};

inline BakeHost* bake_host_of(Executor* executor) {
    return executor != nullptr ? executor->bake_host() : nullptr;
}

/// The place of one bake in the host's cache. With no host it holds nothing.
class BakeCache {
public:
    template <class Describe>
    BakeCache(Executor* executor, std::string_view subject, Describe describe) : host_(bake_host_of(executor)) {
        if (host_ != nullptr) describe(key_.add(std::span<const char>(subject)));
    }

    [[nodiscard]] bool keeps() const { return host_ != nullptr; }
    [[nodiscard]] std::optional<std::vector<std::byte>> find() const {
        return keeps() ? host_->find(key_.hash()) : std::nullopt;
    }
    void keep(std::span<const std::byte> bytes) const {
        if (keeps()) host_->keep(key_.hash(), bytes);
    }

private:
    BakeHost* host_;
    BakeKey key_;
};

/// As `for_each_index`, telling the host how it goes. Returns false if the host gave it up.
template <class Work>
bool bake_each(Executor* executor, std::size_t count, Work work) {
    BakeHost* host = bake_host_of(executor);
    std::atomic<std::size_t> done = 0;
    std::atomic<bool> wanted = true;
    for_each_index(executor, count, [&](std::size_t index) {
        if (!wanted) return;
        work(index);
        if (host != nullptr && !host->report(++done, count)) wanted = false;
    });
    return wanted;
}

}  // namespace lunge
