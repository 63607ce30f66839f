#pragma once

#include <cstddef>

namespace lunge {

class BakeHost;

/// A host's threads. Results never depend on how many there are, or on the order in which they take jobs.
class Executor {
public:
    using Job = void (*)(void* context, std::size_t index);

    virtual ~Executor() = default;

    /// How many jobs can run at once.
    [[nodiscard]] virtual std::size_t width() const = 0;

    /// Calls `job` for each index below `count`, and returns when all have ended.
    virtual void parallel_for(std::size_t count, Job job, void* context) = 0;

    /// What else the host lends to baking. May be null.
    [[nodiscard]] virtual BakeHost* bake_host() { return nullptr; }

protected:
    Executor() = default;
    Executor(const Executor&) = default;
    Executor& operator=(const Executor&) = default;
};

/// Calls `work(index)` for each index below `count`: on the executor, or in order here when there is none.
template <class Work>
void for_each_index(Executor* executor, std::size_t count, Work work) {
    if (executor == nullptr || count < 2) {
        for (std::size_t index = 0; index < count; ++index) work(index);
        return;
    }
    executor->parallel_for(
        count, [](void* context, std::size_t index) { (*static_cast<Work*>(context))(index); }, &work);
}

}  // namespace lunge
