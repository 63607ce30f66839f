#pragma once

#include <functional>
#include <memory>
#include <vector>

namespace lunge::app {

struct TaskWork;

/// Slow work, in steps, that frames look in on. The steps run in order on a thread of their own, or where the program
/// has no threads, one in each frame.
class Task {
public:
    using Step = std::function<void()>;

    /// A step that is running outlives a task that is dropped, so it must own all that it uses.
    explicit Task(std::vector<Step> steps);
    Task(const Task&) = delete;
    Task& operator=(const Task&) = delete;
    /// No more steps begin, and it does not wait for one that has.
    ~Task();

    /// Once a frame. Returns whether all steps have ended, or one has thrown. With no threads, the first call does
    /// nothing, so that a frame can show what is about to be done.
    bool advance();

    /// For a caller with no frames to draw. With no threads it returns false at once.
    [[nodiscard]] bool wait(double seconds) const;

    [[nodiscard]] std::size_t steps_done() const;

    /// Of a task that has ended: throws what its step threw, if one did.
    void rethrow() const;

private:
    std::unique_ptr<TaskWork> work_;
    bool is_announced_ = false;
};

/// As it goes, it waits for the steps that dropped tasks left running. The program has one round all that it does.
class TaskScope {
public:
    TaskScope() = default;
    TaskScope(const TaskScope&) = delete;
    TaskScope& operator=(const TaskScope&) = delete;
    ~TaskScope();
};

}  // namespace lunge::app
