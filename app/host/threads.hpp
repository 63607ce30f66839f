#pragma once

#include <memory>

#include "lunge/core/executor.hpp"

namespace lunge::app {

/// An executor on oneTBB with this many threads, or with one for each core if `threads` is 0.
std::unique_ptr<Executor> make_executor(int threads = 0, BakeHost* host = nullptr);

}  // namespace lunge::app
