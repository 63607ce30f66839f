#include "host/progress_bar.hpp"

#include <fmt/format.h>

#include <iostream>
#include <utility>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace lunge::app {
namespace {

bool errors_go_to_a_terminal() {
#ifdef _WIN32
    return _isatty(2) != 0;
#else
    return isatty(STDERR_FILENO) != 0;
#endif
}

}  // namespace

void ProgressBar::show(std::string_view doing, float share, std::string_view detail) {
    using namespace std::chrono_literals;
    constexpr int length = 30;
    if (!next_) next_ = Clock::now() + 300ms;
    if (Clock::now() < *next_ || !errors_go_to_a_terminal()) return;
    next_ = Clock::now() + 100ms;
    const int filled = static_cast<int>(share * length);
    const std::string line =
        fmt::format("{} [{:#<{}}{:{}}] {:.0f}%  {}", doing, "", filled, "", length - filled, 100 * share, detail);
    width_ = std::max(width_, line.size());
    std::cerr << fmt::format("\r{:{}}", line, width_);
}

void ProgressBar::clear() {
    next_.reset();
    if (width_ > 0) std::cerr << fmt::format("\r{:{}}\r", "", std::exchange(width_, 0));
}

}  // namespace lunge::app
