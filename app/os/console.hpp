#pragma once

namespace lunge::app {

/// While one lasts, a Windows console shows the program's output as UTF-8. Elsewhere it does nothing.
class Console {
public:
    Console();
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;
    ~Console();  // NOLINT(performance-trivially-destructible): it has work to do on Windows

    /// The console of a program that was double-clicked closes with it. This waits for Enter, so an error can be read.
    static void hold_if_own();

private:
    [[maybe_unused]] unsigned code_page_before_ = 0;
};

}  // namespace lunge::app
