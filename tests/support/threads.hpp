#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "lunge/core/executor.hpp"

namespace lunge::test {

/// Threads that take their jobs in reverse. They outlast a call, since emulators leak memory for each that starts.
class Threads final : public Executor {
public:
    explicit Threads(std::size_t width) : width_(width) {
        for (std::size_t lane = 0; lane < width; ++lane) threads_.emplace_back([this, lane] { serve(lane); });
    }

    ~Threads() override {
        run(nullptr);
        for (std::thread& thread : threads_) thread.join();
    }

    [[nodiscard]] std::size_t width() const override { return width_; }

    void parallel_for(std::size_t count, Job job, void* context) override {
        run([=, this](std::size_t lane) {
            for (std::size_t done = lane; done < count; done += width_) job(context, count - 1 - done);
        });
    }

private:
    // No work at all ends the threads.
    void run(std::function<void(std::size_t)> work) {
        std::unique_lock lock(mutex_);
        work_ = std::move(work);
        busy_ = width_;
        ++round_;
        changed_.notify_all();
        changed_.wait(lock, [this] { return busy_ == 0; });
    }

    void serve(std::size_t lane) {
        std::unique_lock lock(mutex_);
        for (std::size_t next = 1;; ++next) {
            changed_.wait(lock, [&] { return round_ == next; });
            const bool ends = !work_;
            lock.unlock();
            if (!ends) work_(lane);
            lock.lock();
            if (--busy_ == 0) changed_.notify_all();
            if (ends) return;
        }
    }

    std::size_t width_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::function<void(std::size_t)> work_;
    std::size_t round_ = 0;
    std::size_t busy_ = 0;
    std::vector<std::thread> threads_;
};

}  // namespace lunge::test
