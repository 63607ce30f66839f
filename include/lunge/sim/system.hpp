#pragma once

#include "lunge/core/executor.hpp"
#include "lunge/sim/part.hpp"

namespace lunge {

class Rules;
class Tick;

/// A system looks after what belongs to no one actor, such as projectiles. Like a part, it is a class with a
/// `name`, and may have a `meaning`, `fields` and `check`. The rest is optional too:
///
///     std::optional<Error> prepare(const Rules&, Executor*);   once, as the rules are built: bake here
///     struct Row;                                  Plain data; the world holds an array of them
///     std::size_t expected_rows() const;           room to set aside
///     static constexpr Phase phase;
///     void run(Tick&) const;                       each tick, on one thread, after the actors' hooks of `phase`
///
/// `SystemType` is those hooks with the class erased. It is made for you.
struct SystemType : TuningType {
    std::size_t row_size = 0;
    Phase phase = Phase::hits;
    std::optional<Error> (*prepare)(void* tuning, const Rules& rules, Executor* executor) = nullptr;
    std::size_t (*expected_rows)(const void* tuning) = nullptr;
    void (*run)(const void* tuning, Tick& tick) = nullptr;

    template <class T>
    static constexpr SystemType of() {
        SystemType type;
        type.describe<T>();
        if constexpr (requires { typename T::Row; }) {
            static_assert(Plain<typename T::Row>, "Row must have no pointers or padding");
            type.row_size = sizeof(typename T::Row);
        }
        if constexpr (requires { &T::prepare; }) {
            type.prepare = [](void* system, const Rules& rules, Executor* executor) {
                return static_cast<T*>(system)->prepare(rules, executor);
            };
        }
        if constexpr (requires { &T::expected_rows; }) {
            type.expected_rows = [](const void* system) { return static_cast<const T*>(system)->expected_rows(); };
        }
        if constexpr (requires { &T::run; }) {
            type.phase = T::phase;
            type.run = [](const void* system, Tick& tick) { static_cast<const T*>(system)->run(tick); };
        }
        return type;
    }
};

using System = Tuned<SystemType>;
using Systems = TunedList<SystemType>;

}  // namespace lunge
