#include "io/look/figure_inputs.hpp"

#include <algorithm>

#include "io/look/figure_numbers.hpp"
#include "lunge/core/text.hpp"
#include "lunge/io/parse_number.hpp"

namespace lunge::figures {
namespace {

using Source = Figure::Input::Source;
using Test = Figure::Term::Test;

constexpr std::size_t most_inputs = 4096;
constexpr std::size_t longest_condition = 500;

constexpr std::array<std::pair<std::string_view, Test>, 5> comparisons{
    {{"<", Test::below}, {"<=", Test::at_most}, {"==", Test::equal}, {">=", Test::at_least}, {">", Test::above}}};
constexpr std::array<std::string_view, 5> keywords{"and", "or", "not", "from", "to"};

static_assert(Figure::reading_names.size() == static_cast<std::size_t>(Figure::Reading::in_slide) + 1);

std::optional<std::uint32_t> reading_named(std::string_view name) {
    const auto index = std::ranges::find(Figure::reading_names, name) - Figure::reading_names.begin();
    return index < std::ssize(Figure::reading_names) ? std::optional(static_cast<std::uint32_t>(index)) : std::nullopt;
}

std::optional<float> number_from(std::string_view word) {
    const std::optional<double> number = parse_number<double>(word);
    return number && std::abs(*number) <= largest_number ? std::optional(static_cast<float>(*number)) : std::nullopt;
}

std::vector<std::string_view> part_names(const Catalog& catalog) {
    std::vector<std::string_view> names;
    for (const Part& part : catalog.parts) names.push_back(part.type().name.text());
    return names;
}

}  // namespace

// A condition, a word at a time.
class Inputs::Words {
public:
    explicit Words(const Value& value) : value_(value) {
        const std::string text = lowercase(value.text());
        if (text.size() > longest_condition)
            value.refuse("is longer than the limit of " + std::to_string(longest_condition) + " letters");
        if (text.find_first_of("()") != std::string::npos)
            value.refuse("a condition has no brackets; give that part a name in [conditions]");
        for (const std::string_view spaced : split(text, " \t\n")) {
            for (std::size_t start = 0; start < spaced.size();) {
                const std::size_t end = is_sign(spaced[start]) ? spaced.find_first_not_of(signs, start)
                                                               : spaced.find_first_of(signs, start);
                words_.emplace_back(spaced.substr(start, end - start));
                start = end;
            }
        }
    }

    [[nodiscard]] bool done() const { return next_ == words_.size(); }

    bool take(std::string_view word) {
        const bool is_next = !done() && words_[next_] == word;
        next_ += is_next ? 1 : 0;
        return is_next;
    }

    const std::string& take_name() {
        if (done() || is_sign(words_[next_].front()) || std::ranges::count(keywords, words_[next_]) > 0)
            refuse("a name");
        return words_[next_++];
    }

    float take_number() {
        const std::optional<float> number = done() ? std::nullopt : number_from(words_[next_]);
        if (!number) refuse("a number");
        ++next_;
        return *number;
    }

    [[noreturn]] void refuse(const std::string& wanted) const {
        value_.refuse(in_quotes(value_.text()) + " needs " + wanted +
                      (done() ? " at its end" : " where it has " + in_quotes(words_[next_])));
    }

private:
    static constexpr std::string_view signs = "*<=>";
    static bool is_sign(char letter) { return signs.find(letter) != std::string_view::npos; }

    const Value& value_;
    std::vector<std::string> words_;
    std::size_t next_ = 0;
};

Inputs::Inputs(const Layers& layers, const Catalog& catalog, const GameWords& game, Figure& figure)
    : catalog_(catalog),
      game_(game),
      figure_(figure),
      states_(catalog.parts, false, game.attacks),
      brain_states_(catalog.parts, true) {
    for (const Table::Entry& entry : layers.section("controls"))
        controls_.emplace(entry.key, add_channels(figure, std::array{number_of(entry.value)}));
    for (const Table::Entry& entry : layers.section("conditions")) {
        if (controls_.contains(entry.key)) entry.value.refuse(in_quotes(entry.written) + " is already a control");
        conditions_.emplace(entry.key, entry.value);
    }
    for (const auto& [name, value] : conditions_) find(name, value);
}

bool Inputs::is_measure(const std::string& name) const {
    return conditions_.contains(name) || (!controls_.contains(name) && reading_named(name));
}

bool Inputs::is_declared(const std::string& name) const {
    return conditions_.contains(name) || controls_.contains(name);
}

std::vector<std::string_view> Inputs::declared_names() const {
    std::vector<std::string_view> names = names_in(controls_);
    std::ranges::copy(names_in(conditions_), std::back_inserter(names));
    return names;
}

std::optional<std::uint32_t> Inputs::control_channel(const std::string& name) const {
    const auto found = controls_.find(name);
    return found != controls_.end() ? std::optional(found->second) : std::nullopt;
}

std::uint32_t Inputs::add(Figure::Input input) {
    figure_.inputs.push_back(std::move(input));
    return static_cast<std::uint32_t>(figure_.inputs.size() - 1);
}

Figure::Term Inputs::parse_term(Words& words, const Value& place) {
    Figure::Term term{.negated = words.take("not")};
    term.input = find(words.take_name(), place);
    if (words.take("from")) {
        term.test = Test::ramp;
        term.from = words.take_number();
        if (!words.take("to")) words.refuse("'to'");
        term.to = words.take_number();
        if (term.from == term.to) place.refuse("'from' and 'to' must be different numbers");
        return term;
    }
    for (const auto& [sign, test] : comparisons) {
        if (!words.take(sign)) continue;
        term.test = test;
        term.from = words.take_number();
        break;
    }
    return term;
}

std::uint32_t Inputs::parse(const Value& condition) {
    constexpr int deepest = 32;
    if (++depth_ > deepest) condition.refuse("the conditions name each other in a circle");
    Words words(condition);
    Figure::Input input{.source = Source::condition};
    do {
        std::vector<Figure::Term>& product = input.products.emplace_back();
        do {
            product.push_back(parse_term(words, condition));
            input.reads_controls = input.reads_controls || figure_.inputs[product.back().input].reads_controls;
        } while (words.take("and") || words.take("*"));
    } while (words.take("or"));
    if (!words.done()) words.refuse("'and', 'or' or '*'");
    --depth_;
    return add(std::move(input));
}

std::uint32_t Inputs::find(const std::string& name, const Value& place) {
    if (const auto known = known_.find(name); known != known_.end()) return known->second;
    if (figure_.inputs.size() >= most_inputs)
        place.refuse("the conditions name more than the limit of " + std::to_string(most_inputs) + " things");
    const auto condition = conditions_.find(name);
    const std::uint32_t input = condition != conditions_.end() ? parse(condition->second) : add(make(name, place));
    known_.emplace(name, input);
    return input;
}

Figure::Input Inputs::make(const std::string& name, const Value& place) {
    if (const auto channel = control_channel(name))
        return {.source = Source::control, .index = *channel, .reads_controls = true};
    if (const auto reading = reading_named(name)) return {.source = Source::reading, .index = *reading};
    if (const auto number = number_from(name)) return {.source = Source::number, .number = *number};
    const std::size_t dot = name.find('.');
    if (dot == std::string::npos) return make_state(name, place);
    const std::string head = name.substr(0, dot);
    const std::string tail = name.substr(dot + 1);
    if (head == "state") return make_state(tail, place);
    if (head == "team") return {.source = Source::team, .name = tail};
    if (head == "stance") return {.source = Source::stance, .name = tail};
    if (head == "status") {
        if (game_.statuses) check_word(head, tail, *game_.statuses, place);
        return {.source = Source::status, .name = tail};
    }
    if (head == "weapon") {
        check_word(head, tail, game_.weapons, place);
        return {.source = Source::weapon, .name = tail};
    }
    if (head == "has") return make_setting(tail, {}, place);
    if (head != "brain") return make_setting(head, tail, place);
    if (!brain_states_.may_have(tail))
        figure_.warnings.push_back(
            place.error("this game has no brain state " + in_quotes(tail) + suggestion(tail, brain_states_.known())));
    return {.source = Source::brain, .name = tail};
}

void Inputs::check_word(const std::string& what, const std::string& name, const std::set<std::string>& known,
                        const Value& place) {
    if (known.contains(name)) return;
    figure_.warnings.push_back(
        place.error("this game has no " + what + " " + in_quotes(name) + ", so that is never true" +
                    suggestion(name, std::vector<std::string_view>(known.begin(), known.end()))));
}

Figure::Input Inputs::make_state(const std::string& name, const Value& place) {
    // What animation clips are usually called.
    struct UsualName {
        std::string_view theirs;
        std::string_view ours;
    };
    constexpr std::array<UsualName, 6> usual_names{
        {{"walk", "move"}, {"run", "move"}, {"jump", "air"}, {"fall", "air"}, {"death", "dead"}, {"die", "dead"}}};
    if (!states_.may_have(name)) {
        std::vector<std::string_view> known = declared_names();
        known.insert(known.end(), Figure::reading_names.begin(), Figure::reading_names.end());
        known.insert(known.end(), states_.known().begin(), states_.known().end());
        const std::span<const UsualName> names = usual_names;
        const auto usual = std::ranges::find(names, name, &UsualName::theirs);
        const std::string advice =
            usual != names.end() ? "; did you mean " + in_quotes(usual->ours) + "?" : suggestion(name, known);
        figure_.warnings.push_back(place.error("this game has no state, reading or condition " + in_quotes(name) +
                                               ", so that is never true" + advice));
    }
    return {.source = Source::state, .name = name};
}

// With no field, it is whether the kind has the part at all.
Figure::Input Inputs::make_setting(const std::string& part, const std::string& field, const Value& place) {
    const Part* listed = catalog_.parts.find(Name(part));
    if (listed == nullptr && !is_standard_part(part)) {
        figure_.warnings.push_back(
            place.error("this game has no part " + in_quotes(part) + suggestion(part, part_names(catalog_))));
    } else if (listed != nullptr && !field.empty()) {
        std::vector<std::string_view> numbers;
        for (const Field& each : listed->type().fields()) {
            if (std::holds_alternative<double>(each.get(listed->tuning()))) numbers.push_back(each.name);
        }
        if (std::ranges::count(numbers, field) == 0)
            place.refuse(in_quotes(part) + " has no number or flag " + in_quotes(field) + suggestion(field, numbers));
    }
    return {.source = field.empty() ? Source::part : Source::setting, .name = part, .field = field};
}

std::vector<std::uint32_t> Inputs::states_in(std::uint32_t input) const {
    // An input names only earlier ones, so one pass down the list finds them all.
    std::vector<bool> is_named(input + 1);
    is_named[input] = true;
    std::vector<std::uint32_t> states;
    for (std::uint32_t index = input + 1; index-- > 0;) {
        if (!is_named[index]) continue;
        if (figure_.inputs[index].source == Source::state) states.push_back(index);
        for (const std::vector<Figure::Term>& product : figure_.inputs[index].products) {
            for (const Figure::Term& term : product) is_named[term.input] = is_named[term.input] || !term.negated;
        }
    }
    return states;
}

void Inputs::check_phase(std::span<const std::uint32_t> states, const Value& place) {
    const auto has_phase = [&](std::uint32_t state) { return states_.may_have_phase(figure_.inputs[state].name); };
    if (std::ranges::any_of(states, has_phase)) return;
    figure_.warnings.push_back(place.error("the state " + in_quotes(figure_.inputs[states.front()].name) +
                                           " has no 'progress' hook, so its phase stays 0; give the keys a 'time'"));
}

}  // namespace lunge::figures
