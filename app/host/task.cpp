#include "host/task.hpp"

#include <atomic>
#include <exception>
#include <utility>

#include "host/threads.hpp"

#ifndef LUNGE_NO_THREADS
#include <future>
#endif

namespace lunge::app {

#ifdef LUNGE_NO_THREADS
class TaskThread {
public:
    void start(const std::function<void()>& /*run*/) {}
    [[nodiscard]] bool is_started() const { return false; }
    [[nodiscard]] bool wait(double /*seconds*/) const { return false; }
};
#else
// Its end waits for the thread's.
class TaskThread {
public:
    void start(std::function<void()> run) { end_ = std::async(std::launch::async, std::move(run)); }
    [[nodiscard]] bool is_started() const { return end_.valid(); }
    [[nodiscard]] bool wait(double seconds) const {
        return is_started() && end_.wait_for(std::chrono::duration<double>(seconds)) == std::future_status::ready;
    }

private:
    std::future<void> end_;
};
#endif

struct TaskWork {
    [[nodiscard]] bool has_ended() const { return stopped || done == steps.size(); }

    void step() {
        try {
            steps[done]();
            ++done;
        } catch (...) {
            failure = std::current_exception();
            stopped = true;
        }
    }

    std::vector<Task::Step> steps;
    std::exception_ptr failure;
    std::atomic<std::size_t> done = 0;
    std::atomic<bool> stopped = false;
    TaskThread thread;  // last, so that it ends before the rest goes
};

namespace {

// Whose threads are still in a step.
std::vector<std::unique_ptr<TaskWork>>& dropped_work() {
    static std::vector<std::unique_ptr<TaskWork>> dropped;
    return dropped;
}

}  // namespace

Task::Task(std::vector<Step> steps) : work_(std::make_unique<TaskWork>()) {
    work_->steps = std::move(steps);
    if (!has_threads()) return;
    work_->thread.start([work = work_.get()] {
        while (!work->has_ended()) work->step();
    });
}

Task::~Task() {
    work_->stopped = true;
    if (work_->thread.is_started()) dropped_work().push_back(std::move(work_));
    std::erase_if(dropped_work(), [](const std::unique_ptr<TaskWork>& work) { return work->thread.wait(0); });
}

bool Task::advance() {
    if (work_->thread.is_started()) return wait(0);
    if (std::exchange(is_announced_, true) && !work_->has_ended()) work_->step();
    return work_->has_ended();
}

bool Task::wait(double seconds) const {
    return work_->thread.wait(seconds);
}

std::size_t Task::steps_done() const {
    return work_->done;
}

void Task::rethrow() const {
    if (work_->failure) std::rethrow_exception(work_->failure);
}

TaskScope::~TaskScope() {
    dropped_work().clear();
}

}  // namespace lunge::app
