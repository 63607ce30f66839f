#include "host/interrupt.hpp"

#include <atomic>
#include <csignal>

namespace lunge::app {
namespace {

std::atomic<int> interrupt_holds = 0;
std::atomic<int> waiting_signal = 0;

void end_by(int signal) {
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

void on_signal(int signal) {
    waiting_signal = signal;
    if (interrupt_holds == 0) end_by(signal);
}

bool handle_if_default(int signal) {
#ifdef _WIN32
    const auto before = std::signal(signal, on_signal);
    if (before != SIG_DFL) std::signal(signal, before);
    return before == SIG_DFL;
#else
    // With no SA_RESTART, so that a write to a full pipe gives up.
    using Action = struct sigaction;
    Action action{};
    if (sigaction(signal, nullptr, &action) != 0 || action.sa_handler != SIG_DFL) return false;
    action = {};
    action.sa_handler = on_signal;
    return sigaction(signal, &action, nullptr) == 0;
#endif
}

}  // namespace

InterruptHandler::InterruptHandler() : handled_{SIGINT, SIGTERM} {
#ifndef _WIN32
    handled_.insert(handled_.end(), {SIGHUP, SIGPIPE});
#endif
    std::erase_if(handled_, [](int signal) { return !handle_if_default(signal); });
}

InterruptHandler::~InterruptHandler() {
    for (const int signal : handled_) std::signal(signal, SIG_DFL);
}

InterruptHold::InterruptHold() {
    ++interrupt_holds;
}

InterruptHold::~InterruptHold() {
    if (--interrupt_holds == 0 && is_interrupted()) end_by(waiting_signal);
}

#ifdef _WIN32
InterruptShield::InterruptShield() = default;
InterruptShield::~InterruptShield() = default;
#else
InterruptShield::InterruptShield() {
    sigset_t blocked;
    sigemptyset(&blocked);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) sigaddset(&blocked, signal);
    pthread_sigmask(SIG_BLOCK, &blocked, &before_);
}

InterruptShield::~InterruptShield() {
    pthread_sigmask(SIG_SETMASK, &before_, nullptr);
}
#endif

bool is_interrupted() {
    return waiting_signal != 0;
}

bool take_interrupt() {
    return waiting_signal.exchange(0) != 0;
}

}  // namespace lunge::app
