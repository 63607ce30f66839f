#pragma once

#include "lunge/core/executor.hpp"
#include "lunge/sim/identity.hpp"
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
///     static constexpr std::uint32_t baked_version;   1 unless given; `adopt` may take the stored one after the bytes
///     struct Row;                                  Plain data; the world holds an array of them
///     std::size_t expected_rows() const;           room to set aside
///     std::vector<Identity> identities(const Rules&) const;    for a system with one row for each thing in a list:
///                                                  a save then gives each row back to its own thing
///     static constexpr Phase phase;
///     void run(Tick&) const;                       each tick, on one thread, after the actors' hooks of `phase`
///     void hear(Tick&, const Event&) const;        for every event, in the tick in which it happens
///
/// `SystemType` is those hooks with the class erased. It is made for you.
struct SystemType : TuningType {
    DataType row;
    Phase phase = Phase::hits;
    std::optional<Error> (*prepare)(void* tuning, const Rules& rules, Executor* executor) = nullptr;
    std::vector<std::byte> (*baked)(const void* tuning) = nullptr;
    std::optional<Error> (*adopt)(void* tuning, std::span<const std::byte> baked, std::uint32_t version) = nullptr;
    std::uint32_t baked_version = 1;
    std::vector<Identity> (*identities)(const void* tuning, const Rules& rules) = nullptr;
    std::size_t (*expected_rows)(const void* tuning) = nullptr;
    void (*run)(const void* tuning, Tick& tick) = nullptr;
    void (*hear)(const void* tuning, Tick& tick, const Event& event) = nullptr;

    template <class T>
    static constexpr SystemType of() {
        detail::check_system_hooks<T, Tick>();
        SystemType type;
        type.describe<T>();
        if constexpr (requires { typename T::Row; }) type.row = DataType::of<typename T::Row>();
        if constexpr (requires { &T::baked; }) {
            type.baked = [](const void* system) { return static_cast<const T*>(system)->baked(); };
            type.adopt = [](void* system, std::span<const std::byte> bytes, [[maybe_unused]] std::uint32_t version) {
                if constexpr (requires(T & own) { own.adopt(bytes, version); }) {
                    return static_cast<T*>(system)->adopt(bytes, version);
                } else {
                    return static_cast<T*>(system)->adopt(bytes);
                }
            };
        }
        if constexpr (requires { T::baked_version; }) type.baked_version = T::baked_version;
        if constexpr (requires { &T::identities; }) {
            type.identities = [](const void* system, const Rules& rules) {
                return static_cast<const T*>(system)->identities(rules);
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
        if constexpr (detail::Hears<const T, Tick>) {
            type.hear = [](const void* system, Tick& tick, const Event& event) {
                static_cast<const T*>(system)->hear(tick, event);
            };
        }
        return type;
    }
};

using System = Tuned<SystemType>;
using Systems = TunedList<SystemType>;

}  // namespace lunge
