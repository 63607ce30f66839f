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
///     std::vector<std::byte> baked() const;        what `prepare` made, for a recording to hold
///     std::optional<Error> adopt(std::span<const std::byte>);  those bytes, not to be trusted, before `prepare`
///     struct Row;                                  Plain data; the world holds an array of them
///     std::size_t expected_rows() const;           room to set aside
///     static constexpr Phase phase;
///     void run(Tick&) const;                       each tick, on one thread, after the actors' hooks of `phase`
///
/// `SystemType` is those hooks with the class erased. It is made for you.
struct SystemType : TuningType {
    DataType row;
    Phase phase = Phase::hits;
    std::optional<Error> (*prepare)(void* tuning, const Rules& rules, Executor* executor) = nullptr;
    std::vector<std::byte> (*baked)(const void* tuning) = nullptr;
    std::optional<Error> (*adopt)(void* tuning, std::span<const std::byte> baked) = nullptr;
    std::size_t (*expected_rows)(const void* tuning) = nullptr;
    void (*run)(const void* tuning, Tick& tick) = nullptr;

    template <class T>
    static constexpr SystemType of() {
        SystemType type;
        type.describe<T>();
        if constexpr (requires { typename T::Row; }) type.row = DataType::of<typename T::Row>();
        if constexpr (requires { &T::baked; }) {
            type.baked = [](const void* system) { return static_cast<const T*>(system)->baked(); };
            type.adopt = [](void* system, std::span<const std::byte> bytes) {
                return static_cast<T*>(system)->adopt(bytes);
            };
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
