#pragma once

#include "io/look/figure_files.hpp"
#include "io/look/game_words.hpp"
#include "io/look/state_labels.hpp"

namespace lunge::figures {

/// A figure's `[controls]` and `[conditions]`, and all else that a `when` can name. It fills `Figure::inputs`.
class Inputs {
public:
    Inputs(const Layers& layers, const Catalog& catalog, const GameWords& game, Figure& figure);

    /// Of a text such as "grounded and speed > 2".
    std::uint32_t parse(const Value& condition);

    /// `name` is in small letters, and is written at `place`. One that means nothing else is taken for a state's.
    std::uint32_t find(const std::string& name, const Value& place);

    /// Whether the name is a reading's or a condition's.
    [[nodiscard]] bool is_measure(const std::string& name) const;
    [[nodiscard]] bool is_declared(const std::string& name) const;
    [[nodiscard]] std::vector<std::string_view> declared_names() const;
    [[nodiscard]] std::optional<std::uint32_t> control_channel(const std::string& name) const;

    /// The inputs of the states in which this input can be more than 0.
    [[nodiscard]] std::vector<std::uint32_t> states_in(std::uint32_t input) const;

    /// Warns if these states never have a phase.
    void check_phase(std::span<const std::uint32_t> states, const Value& place);

private:
    class Words;

    std::uint32_t add(Figure::Input input);
    Figure::Term parse_term(Words& words, const Value& place);
    Figure::Input make(const std::string& name, const Value& place);
    Figure::Input make_state(const std::string& name, const Value& place);
    void check_word(const std::string& what, const std::string& name, const std::set<std::string>& known,
                    const Value& place);
    Figure::Input make_setting(const std::string& part, const std::string& field, const Value& place);

    const Catalog& catalog_;
    const GameWords& game_;
    Figure& figure_;
    StateLabels states_;
    StateLabels brain_states_;
    std::map<std::string, std::uint32_t> controls_;  ///< Their channels.
    std::map<std::string, Value> conditions_;
    std::map<std::string, std::uint32_t> known_;  ///< The inputs so far.
    int depth_ = 0;
};

}  // namespace lunge::figures
