#include "io/text/document.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <set>
#include <sstream>

#include "lunge/core/hash.hpp"
#include "lunge/core/path_text.hpp"
#include "lunge/core/text.hpp"
#include "lunge/io/parse_number.hpp"

namespace lunge::inline io {
namespace {

constexpr int deepest_nesting = 32;

// Just past the string or comment that starts at `at`.
std::size_t skip_literal(std::string_view text, std::size_t at) {
    const char opener = text[at];
    if (opener == '#') return std::min(text.size(), text.find('\n', at));
    const std::string triple(3, opener);
    const bool multiline = text.substr(at, 3) == triple;
    for (at += multiline ? 3 : 1; at < text.size(); ++at) {
        if (opener == '"' && text[at] == '\\') {
            ++at;
        } else if (multiline ? text.substr(at, 3) == triple : text[at] == opener || text[at] == '\n') {
            // A long string may end in quotes of its own.
            return multiline ? std::min(text.size(), text.find_first_not_of(opener, at)) : at + 1;
        }
    }
    return text.size();
}

// The parser recurses on brackets and on the parts of a dotted key, so both are bounded before it sees them.
void refuse_deep_nesting(std::string_view text, const std::string& file) {
    int depth = 0;
    int dots = 0;
    for (std::size_t at = 0; at < text.size();) {
        const char letter = text[at];
        if (letter == '#' || letter == '"' || letter == '\'') {
            at = skip_literal(text, at);
            continue;
        }
        if (letter == '[' || letter == '{') ++depth;
        if (letter == ']' || letter == '}') depth = std::max(0, depth - 1);
        if (letter == '.') ++dots;
        if (letter == '=' || letter == ',' || letter == '\n') dots = 0;
        if (std::max(depth, dots) > deepest_nesting) {
            throw Refusal({.cause = "it nests deeper than the limit of " + std::to_string(deepest_nesting),
                           .file = file,
                           .line = static_cast<int>(std::ranges::count(text.substr(0, at), '\n')) + 1});
        }
        ++at;
    }
}

std::string type_name(const toml::node& node) {
    if (node.is_number()) return "a number";
    if (node.is_string()) return "the text " + in_quotes(node.as_string()->get());
    if (node.is_boolean()) return node.as_boolean()->get() ? "true" : "false";
    if (node.is_array()) return "a list";
    return node.is_table() ? "a table" : "a date or time";
}

}  // namespace

Document::Document(std::string_view text, std::string file) : source_{std::move(file)} {
    refuse_deep_nesting(text, source_.file);
    try {
        root_ = toml::parse(text);
    } catch (const toml::parse_error& error) {
        throw Refusal({.cause = "this is not valid TOML: " + std::string(error.description()),
                       .file = source_.file,
                       .line = static_cast<int>(error.source().begin.line)});
    }
}

std::filesystem::path Value::folder() const {
    return path_from(source_->file).parent_path();
}

Error Value::error(std::string cause) const {
    if (!is_property()) return {std::move(cause), key_, source_->file, line()};
    Error error = *source_->object;
    error.cause = std::move(cause);
    if (!key_.empty()) error.key += (error.key.empty() ? "property " : ", property ") + in_quotes(key_);
    return error;
}

void Value::refuse(std::string cause) const {
    if (is_property() && !key_.empty()) source_->last_key = lowercase(key_);
    throw Refusal(error(std::move(cause)));
}

bool Value::is_flag() const {
    if (!is_property() || !is_text()) return node_->is_boolean();
    const std::string word = lowercase(node_->as_string()->get());
    return word == "true" || word == "false";
}

bool Value::is_switch() const {
    if (is_flag()) return true;
    const auto number = is_property() && is_text() ? parse_number<double>(node_->as_string()->get()) : std::nullopt;
    return number == 0.0 || number == 1.0;
}

void Value::refuse_type(std::string_view wanted) const {
    refuse("must be " + std::string(wanted) + ", not " + type_name(*node_));
}

bool Value::flag() const {
    if (!is_switch()) refuse_type("true or false");
    if (is_property()) return lowercase(text()) == "true" || parse_number<double>(text()) == 1.0;
    return node_->as_boolean()->get();
}

double Value::number(Range range, bool whole) const {
    const auto parsed = is_property() && is_text() ? parse_number<double>(text()) : std::nullopt;
    if (!parsed && !node_->is_number()) refuse_type("a number");
    double value = parsed.value_or(0);
    if (node_->is_integer()) value = static_cast<double>(node_->as_integer()->get());
    if (node_->is_floating_point()) value = node_->as_floating_point()->get();
    const Field rule{.type = whole ? Field::Type::whole_number : Field::Type::number, .range = range};
    if (const std::optional<Error> error = rule.refusal(value)) refuse(error->cause);
    return value;
}

float Value::coordinate() const {
    return static_cast<float>(number({-largest_coordinate, largest_coordinate}));
}

std::uint64_t Value::seed() const {
    if (node_->is_integer() && node_->as_integer()->get() >= 0) {
        return static_cast<std::uint64_t>(node_->as_integer()->get());
    }
    return static_cast<std::uint64_t>(number(zero_or_more, true));
}

std::string Value::text() const {
    if (!node_->is_string()) refuse_type(is_property() ? "text" : "text in quotes");
    if (const auto found = source_->properties.find(node_); found != source_->properties.end())
        source_->read.push_back(found->second);
    return node_->as_string()->get();
}

std::size_t Value::choice(std::span<const std::string_view> words) const {
    const auto found = std::ranges::find(words, lowercase(text()), lowercase);
    if (found == words.end()) refuse(in_quotes(text()) + " is not known here" + suggestion(text(), words));
    return static_cast<std::size_t>(found - words.begin());
}

Vec2 Value::pair() const {
    const std::vector<Value> items = list();
    if (items.size() != 2) refuse("must be 2 numbers, not " + std::to_string(items.size()));
    return {items[0].coordinate(), items[1].coordinate()};
}

Vec3 Value::point() const {
    if (is_property()) return property_point();
    const std::vector<Value> items = list();
    if (is_2d() && items.size() != 2)
        refuse("must be 2 numbers in a 2D scene, [x, y], not " + std::to_string(items.size()));
    if (is_2d()) return {items[0].coordinate(), items[1].coordinate(), 0};
    if (items.size() != 3)
        refuse("must be 3 numbers, [x, y, z], not " + std::to_string(items.size()) +
               (items.size() == 2 ? "; a 2D scene says dimensions = 2" : ""));
    return {items[0].coordinate(), items[1].coordinate(), items[2].coordinate()};
}

std::vector<Value> Value::list() const {
    if (is_property()) return property_list();
    if (!node_->is_array()) refuse_type("a list in square brackets");
    std::vector<Value> items;
    for (const toml::node& item : *node_->as_array()) items.emplace_back(item, *source_, key_);
    return items;
}

Table Value::table() const {
    return Table(*this);
}

std::string Value::spelling() const {
    std::ostringstream text;
    text << toml::json_formatter(*node_);
    return text.str();
}

std::uint64_t Value::fingerprint(std::uint64_t seed) const {
    const auto add_text = [&seed](std::string_view text) {
        return seed = hash_bytes(std::as_bytes(std::span(text)), seed);
    };
    if (node_->is_string()) return add_text(lowercase(text()));
    if (const std::optional<double> value = node_->value<double>())
        return scramble(seed + std::bit_cast<std::uint64_t>(*value + 0.0));
    if (node_->is_array()) {
        for (const Value& item : list()) seed = item.fingerprint(seed);
    } else if (node_->is_table()) {
        std::vector<Table::Entry> entries = table().entries();
        std::ranges::sort(entries, {}, &Table::Entry::key);
        for (const Table::Entry& entry : entries) seed = entry.value.fingerprint(add_text(entry.key));
    }
    return scramble(seed + 1);
}

Table::Table(Value value) : value_(std::move(value)) {
    if (!value_.node_->is_table() && value_.is_property())
        value_.refuse("is a table, so name one of its keys after a dot, as in " + in_quotes(value_.key_ + ".KEY"));
    if (!value_.node_->is_table()) value_.refuse_type("a table");
    const std::string prefix = value_.key_.empty() ? "" : value_.key_ + ".";
    std::set<std::string> seen;
    for (const auto& [key, node] : *value_.node_->as_table()) {
        const std::string quoted = in_quotes(key.str());
        Entry entry{lowercase(key.str()), std::string(key.str()),
                    Value(node, *value_.source_, prefix + quoted.substr(1, quoted.size() - 2))};
        if (!seen.insert(entry.key).second) entry.value.refuse("is given twice, in different letter case");
        entries_.push_back(std::move(entry));
    }
    std::ranges::stable_sort(entries_, {}, [](const Entry& entry) { return entry.value.line(); });
}

void Table::allow_only(std::span<const std::string_view> keys) const {
    for (const Entry& entry : entries_) {
        if (std::ranges::find(keys, entry.key) != keys.end()) continue;
        if (value_.is_property()) {
            if (!value_.key_.empty())
                value_.source_->warnings.push_back(
                    entry.value.error("is not a known key" + suggestion(entry.key, keys)));
            continue;
        }
        // In TOML, a key at the end of a file belongs to the last table, which surprises everyone once.
        constexpr std::array<std::string_view, 7> top_keys{"version",    "id",   "dimensions", "tick_rate",
                                                           "time_scale", "seed", "level"};
        const bool strayed = !value_.key_.empty() && std::ranges::find(top_keys, entry.key) != top_keys.end();
        entry.value.refuse(
            in_quotes(entry.written) + " is not a known key" +
            (strayed ? " here; move it above the first table of the file" : suggestion(entry.key, keys)));
    }
}

const Value* Table::find(std::string_view key) const {
    const auto found = std::ranges::find(entries_, key, &Entry::key);
    if (found == entries_.end()) return nullptr;
    if (value_.is_property()) value_.source_->last_key = lowercase(found->value.key_);
    return &found->value;
}

const Value& Table::require(std::string_view key) const {
    const Value* value = find(key);
    if (value == nullptr)
        value_.refuse((value_.is_property() ? "needs the property " : "needs the key ") + in_quotes(key));
    return *value;
}

std::vector<Value> Table::list(std::string_view key) const {
    const Value* value = find(key);
    return value != nullptr ? value->list() : std::vector<Value>{};
}

std::vector<Table> Table::one_or_more_tables(std::string_view key) const {
    const Value* value = find(key);
    return value != nullptr && !value->node_->is_array() ? std::vector{value->table()} : tables(key);
}

std::vector<Table> Table::tables(std::string_view key) const {
    const Value* value = find(key);
    if (value == nullptr) return {};
    if (value->is_table() && !value->is_property())
        value->refuse("must be written with two brackets, as [[" + value->key_ + "]]");
    std::vector<Table> tables;
    for (const Value& item : value->list()) {
        if (!item.node_->is_table()) item.refuse_type("a list of tables");
        tables.push_back(item.table());
    }
    return tables;
}

}  // namespace lunge::inline io
