#include "lunge/logic/variables.hpp"

namespace lunge {
namespace {

template <class Rows>
auto row_for(Rows rows, std::uint32_t id) {
    return std::ranges::lower_bound(rows, id, {}, [](const Variables::Row& row) { return row.variable.id; });
}

double value_among(const Rules& rules, std::span<const Variables::Row> rows, NameId variable) {
    const auto* variables = rules.systems().find<Variables>();
    return variables != nullptr ? variables->value_in(rows, variable).value_or(0) : 0;
}

// Each has a row from the start, so that a save holds what an earlier scene left in it.
void add_missing_rows(const Variables& variables, Tick& tick) {
    const std::size_t had = tick.rows(variables).size();
    std::size_t place = 0;
    for (const auto& [id, value] : variables.start_by_id) {
        const std::span<Variables::Row> rows = tick.rows(variables);
        while (place < had && rows[place].variable.id < id) ++place;
        if (place < had && rows[place].variable.id == id) continue;
        Variables::Row row{.value = value};
        row.variable.id = id;
        tick.add_row(variables, row);
    }
    if (tick.rows(variables).size() == had) return;
    std::ranges::sort(tick.rows(variables), {},
                      [](const Variables::Row& row) { return std::pair(row.variable.id, row.value); });
}

}  // namespace

std::vector<Field> Variables::fields() {
    return {with_keys(NameOf::anything,
                      number<&Variables::start>("", "", values, "The value that a variable starts at."), most)};
}

std::optional<double> Variables::value_in(std::span<const Row> rows, NameId variable) const {
    const auto first = std::ranges::lower_bound(start_by_id, variable.id, {}, &std::pair<std::uint32_t, double>::first);
    if (first == start_by_id.end() || first->first != variable.id) return std::nullopt;
    const auto row = row_for(rows, variable.id);
    return row != rows.end() && row->variable == variable ? row->value : first->second;
}

double Variables::changed(double value, const ChangeVariable& change) {
    if (std::isnan(change.value)) return value;
    return std::clamp(change.sets ? change.value : value + change.value, values.low, values.high);
}

std::optional<Error> Variables::prepare(const Rules& /*rules*/, Executor* /*executor*/) {
    start_by_id.clear();
    for (const auto& [variable, value] : start) start_by_id.emplace_back(variable.id().id, value);
    std::ranges::sort(start_by_id);
    if (std::ranges::adjacent_find(start_by_id, {}, &std::pair<std::uint32_t, double>::first) != start_by_id.end())
        return Error{"two names are the same, or have the same id", "variables"};
    return std::nullopt;
}

void Variables::run(Tick& tick) const {
    add_missing_rows(*this, tick);
    const std::span<Row> rows = tick.rows(*this);
    for (const Effect& effect : tick.effects()) {
        const std::optional<ChangeVariable> change = effect.as<ChangeVariable>();
        if (!change) continue;
        const auto row = row_for(rows, change->variable.id);
        if (row == rows.end() || !value_in(rows, change->variable) || std::isnan(change->value)) {
            tick.emit({.type = events::effect_refused, .by = effect.source, .about = change->variable});
        } else if (const double value = changed(row->value, *change); std::exchange(row->value, value) != value) {
            tick.emit({.type = events::variable_changed,
                       .by = effect.source,
                       .amount = static_cast<float>(value),
                       .about = change->variable});
        }
    }
}

double variable_value(const World& world, NameId variable) {
    return value_among(world.rules(), world.rows<Variables>(), variable);
}

double variable_value(const Context& context, NameId variable) {
    return value_among(context.rules(), context.rows_of<Variables>(), variable);
}

std::vector<Keyed<double>> variables_of(const World& world) {
    const auto* variables = world.rules().systems().find<Variables>();
    if (variables == nullptr) return {};
    std::vector<Keyed<double>> all = variables->start;
    for (auto& [variable, value] : all) value = variables->value_in(world.rows<Variables>(), variable).value_or(value);
    return all;
}

}  // namespace lunge
