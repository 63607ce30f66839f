#pragma once

#include <memory>

#include "lunge/core/executor.hpp"

namespace lunge::app {

/// False in a build with LUNGE_THREADS off, and when the environment variable of that name is "off".
bool has_threads();

/// An executor with this many threads, or with one for each core if `threads` is 0. Where the program has no threads,
/// it does all its jobs on the caller's.
std::unique_ptr<Executor> make_executor(int threads = 0, BakeHost* host = nullptr);

}  // namespace lunge::app
