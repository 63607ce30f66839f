#pragma once

#include <chrono>
#include <optional>
#include <string_view>

namespace lunge::app {

/// A bar on the standard error, if that is a terminal and the work is not soon over.
class ProgressBar {
public:
    ProgressBar() = default;
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() { clear(); }

    void show(std::string_view doing, float share, std::string_view detail = {});
    void clear();

private:
    using Clock = std::chrono::steady_clock;

    std::optional<Clock::time_point> next_;  ///< When it may be drawn again.
    std::size_t width_ = 0;                  ///< Of what is on the screen.
};

}  // namespace lunge::app
