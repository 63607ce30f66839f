#pragma once

#include "lunge/sim/tick.hpp"

namespace lunge {

/// Numbers in the world, by name: counters and flags. A `ChangeVariable` changes one, as the tick ends.
struct Variables {
    static constexpr Name name{"variables"};
    static constexpr bool lends_its_name = true;
    static constexpr std::string_view meaning =
        "Counters and flags for triggers. Each key of this table is the name of one variable.";
    static constexpr Phase phase = Phase::spawns;

    static constexpr std::size_t most = 4096;
    static constexpr Range values{-Range::largest, Range::largest};

    std::vector<Keyed<double>> start{};
    std::vector<std::pair<std::uint32_t, double>> start_by_id{};  ///< In order. `prepare` fills it in.

    /// One for each variable from the first tick, in the order of their ids. One that an edit has removed stays.
    struct Row {
        NameId variable{};
        std::uint32_t unused = 0;
        double value = 0;

        [[nodiscard]] bool is_valid() const { return value >= values.low && value <= values.high; }
    };

    static std::vector<Field> fields();

    /// A level's reader makes these to work its doors and switches. They are not shown, and not carried on.
    static constexpr std::string_view internal_prefix = "lunge.";
    [[nodiscard]] static constexpr bool is_internal(std::string_view variable) {
        return variable.starts_with(internal_prefix);
    }

    /// There is none for a variable that the game lacks.
    [[nodiscard]] std::optional<double> value_in(std::span<const Row> rows, NameId variable) const;
    /// The value after a change, held to `values`.
    [[nodiscard]] static double changed(double value, const ChangeVariable& change);

    std::optional<Error> prepare(const Rules& rules, Executor* executor);
    [[nodiscard]] std::size_t expected_rows() const { return start.size(); }
    void run(Tick& tick) const;
};

/// A variable's value, or 0 if the game has none of that name.
double variable_value(const World& world, NameId variable);
double variable_value(const Context& context, NameId variable);

/// Every variable, in the order in which the game lists them.
std::vector<Keyed<double>> variables_of(const World& world);

}  // namespace lunge
