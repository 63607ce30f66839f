#include "host/threads.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

namespace lunge::app {
namespace {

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

}  // namespace

std::unique_ptr<Executor> make_executor(int threads, BakeHost* host) {
    return std::make_unique<TbbExecutor>(threads > 0 ? threads : tbb::info::default_concurrency(), host);
}

}  // namespace lunge::app
