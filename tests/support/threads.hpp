#pragma once

#include <thread>
#include <vector>

#include "lunge/core/executor.hpp"

namespace lunge::test {

/// New threads for each call, which take their jobs in reverse.
class Threads final : public Executor {
public:
    explicit Threads(std::size_t width) : width_(width) {}

    [[nodiscard]] std::size_t width() const override { return width_; }

    void parallel_for(std::size_t count, Job job, void* context) override {
        std::vector<std::thread> threads;
        threads.reserve(width_);
        for (std::size_t first = 0; first < width_; ++first) {
            threads.emplace_back([=, this] {
                for (std::size_t done = first; done < count; done += width_) job(context, count - 1 - done);
            });
        }
        for (std::thread& thread : threads) thread.join();
    }

private:
    std::size_t width_;
};

}  // namespace lunge::test
