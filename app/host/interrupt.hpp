#pragma once

#include <csignal>
#include <vector>

// Ctrl-C, and the other signals that end a program. They end this one at once, unless it has a file half written.

namespace lunge::app {

/// Handles those signals while it lives, but for any that are ignored or have a handler already.
class InterruptHandler {
public:
    InterruptHandler();
    InterruptHandler(const InterruptHandler&) = delete;
    InterruptHandler& operator=(const InterruptHandler&) = delete;
    ~InterruptHandler();

private:
    std::vector<int> handled_;
};

/// While any of these lives, a signal waits. It ends the program as the last one goes.
class InterruptHold {
public:
    InterruptHold();
    InterruptHold(const InterruptHold&) = delete;
    InterruptHold& operator=(const InterruptHold&) = delete;
    ~InterruptHold();
};

/// While it lives, those signals do not break this thread's system calls. It is for calls into a library that would
/// take that for a failure.
class InterruptShield {
public:
    InterruptShield();
    InterruptShield(const InterruptShield&) = delete;
    InterruptShield& operator=(const InterruptShield&) = delete;
    ~InterruptShield();

private:
#ifndef _WIN32
    sigset_t before_{};
#endif
};

/// Whether a signal is waiting.
bool is_interrupted();

/// The same, for a caller that will end the program in its own way. The signal then waits no longer.
bool take_interrupt();

}  // namespace lunge::app
