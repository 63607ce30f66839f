#include "host/threads.hpp"

#include <SDL_stdinc.h>

#ifndef LUNGE_NO_THREADS
#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>
#endif

namespace lunge::app {
namespace {

class SerialExecutor final : public Executor {
public:
    explicit SerialExecutor(BakeHost* host) : host_(host) {}

    [[nodiscard]] std::size_t width() const override { return 1; }

    [[nodiscard]] BakeHost* bake_host() override { return host_; }

    void parallel_for(std::size_t count, Job job, void* context) override {
        for (std::size_t index = 0; index < count; ++index) job(context, index);
    }

private:
    BakeHost* host_;
};

#ifndef LUNGE_NO_THREADS
class TbbExecutor final : public Executor {
public:
    // oneTBB otherwise refuses more threads than there are cores.
    TbbExecutor(int threads, BakeHost* host)
        : host_(host),
          width_(static_cast<std::size_t>(threads)),
          allowance_(tbb::global_control::max_allowed_parallelism, width_),
          arena_(threads) {}

    [[nodiscard]] std::size_t width() const override { return width_; }

    [[nodiscard]] BakeHost* bake_host() override { return host_; }

    void parallel_for(std::size_t count, Job job, void* context) override {
        arena_.execute(
            [&] { tbb::parallel_for(std::size_t{0}, count, [&](std::size_t index) { job(context, index); }); });
    }

private:
    BakeHost* host_;
    std::size_t width_;
    tbb::global_control allowance_;
    tbb::task_arena arena_;
};
#endif

}  // namespace

bool has_threads() {
#ifdef LUNGE_NO_THREADS
    return false;
#else
    const char* chosen = SDL_getenv("LUNGE_THREADS");
    return chosen == nullptr || SDL_strcasecmp(chosen, "off") != 0;
#endif
}

std::unique_ptr<Executor> make_executor([[maybe_unused]] int threads, BakeHost* host) {
#ifndef LUNGE_NO_THREADS
    if (has_threads())
        return std::make_unique<TbbExecutor>(threads > 0 ? threads : tbb::info::default_concurrency(), host);
#endif
    return std::make_unique<SerialExecutor>(host);
}

}  // namespace lunge::app
