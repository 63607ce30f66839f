#include "io/data_node.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "core/file.hpp"
#include "lunge/core/number_text.hpp"
#include "lunge/core/text.hpp"
#include "lunge/io/parse_number.hpp"

namespace lunge::inline io {
namespace {

using Json = nlohmann::json;

int line_at(std::string_view text, std::size_t offset) {
    return 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'));
}

void refuse_deep_json(std::string_view text, const std::string& file) {
    int depth = 0;
    bool in_text = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (letter == '"') in_text = !in_text;
        if (in_text) {
            at += letter == '\\' ? 1 : 0;
        } else if (letter == ']' || letter == '}') {
            --depth;
        } else if ((letter == '[' || letter == '{') && ++depth > deepest_map_nesting) {
            throw Refusal({.cause = "it is nested more deeply than the limit of " + std::to_string(deepest_map_nesting),
                           .file = file,
                           .line = line_at(text, at)});
        }
    }
}

}  // namespace

Node::Node(std::shared_ptr<const Json> root, const FilePath& path)
    : json_(std::move(root)), path_(std::make_shared<FilePath>(path)) {
    if (json_->is_object()) line_ = child(*json_, {}).line_;
}

Node Node::child(const Json& json, std::string key) const {
    Node node = *this;
    node.json_ = {json_, &json};
    node.key_ = std::move(key);
    const auto line = json.is_object() ? json.find(line_key) : json.end();
    if (line != json.end() && line->is_number_integer()) node.line_ = line->get<int>();
    return node;
}

Error Node::error(std::string cause) const {
    return {std::move(cause), key_, path_text(*path_), line_};
}

std::optional<Node> Node::find(const char* key) const {
    if (!json_->is_object()) refuse("must be an object in curly brackets");
    const auto found = json_->find(key);
    if (found == json_->end() || found->is_null()) return std::nullopt;
    // Where there are lines, they say enough about the place.
    return child(*found, key_.empty() || line_ > 0 ? key : key_ + "." + key);
}

Node Node::require(const char* key) const {
    std::optional<Node> found = find(key);
    if (!found) refuse(in_quotes(key) + " is missing");
    return *std::move(found);
}

std::vector<Node> Node::list(const char* key) const {
    const std::optional<Node> found = find(key);
    return found ? found->items() : std::vector<Node>{};
}

std::vector<Node> Node::items() const {
    if (!json_->is_array()) refuse("must be a list in square brackets");
    std::vector<Node> nodes;
    for (const Json& item : *json_)
        nodes.push_back(child(item, line_ > 0 ? key_ : key_ + "[" + std::to_string(nodes.size()) + "]"));
    return nodes;
}

std::vector<std::pair<std::string, Node>> Node::members() const {
    std::vector<std::pair<std::string, Node>> all;
    if (!json_->is_object()) return all;
    for (const auto& [key, value] : json_->items()) all.emplace_back(key, child(value, key_ + "." + key));
    return all;
}

bool Node::is_list() const {
    return json_->is_array();
}

bool Node::is_text() const {
    return json_->is_string();
}

bool Node::is_plain() const {
    return json_->is_primitive();
}

std::string Node::text() const {
    if (!is_plain()) refuse("must be text");
    return is_text() ? json_->get<std::string>() : json_->dump();
}

std::string Node::text(const char* key, const char* usual) const {
    const std::optional<Node> found = find(key);
    return found ? found->text() : usual;
}

double Node::number(double largest) const {
    double value = 0;
    if (json_->is_number()) {
        value = json_->get<double>();
    } else {
        const std::string written = text();
        const std::optional<double> read = parse_number<double>(written);
        if (!read) refuse(in_quotes(written) + " is not a number");
        value = *read;
    }
    if (!(std::abs(value) <= largest))
        refuse(in_quotes(text()) + " is not finite, or is beyond " + number_text(largest));
    return value;
}

double Node::number(const char* key, double usual) const {
    const std::optional<Node> found = find(key);
    return found ? found->number() : usual;
}

std::uint32_t Node::whole_number() const {
    const double value = number(UINT32_MAX);
    if (value < 0 || value != std::floor(value)) refuse(in_quotes(text()) + " is not a whole number, from 0 up");
    return static_cast<std::uint32_t>(value);
}

std::uint32_t Node::whole_number(const char* key, std::uint32_t usual) const {
    const std::optional<Node> found = find(key);
    return found ? found->whole_number() : usual;
}

std::vector<std::uint32_t> Node::whole_numbers() const {
    if (!json_->is_array()) refuse("must be a list in square brackets");
    std::vector<std::uint32_t> numbers;
    for (const Json& item : *json_) {
        const bool is_usual = item.is_number_unsigned() && item.get<std::uint64_t>() <= UINT32_MAX;
        numbers.push_back(is_usual ? item.get<std::uint32_t>()
                                   : child(item, key_ + "[" + std::to_string(numbers.size()) + "]").whole_number());
    }
    return numbers;
}

bool Node::flag(const char* key, bool usual) const {
    const std::string written = lowercase(text(key, usual ? "1" : "0"));
    if (written != "1" && written != "true" && written != "0" && written != "false")
        require(key).refuse(in_quotes(written) + " is neither true nor false");
    return written == "1" || written == "true";
}

Node parse_json(std::string_view text, const FilePath& path) {
    const std::string file = path_text(path);
    refuse_deep_json(text, file);
    try {
        return {std::make_shared<const Json>(Json::parse(text)), path};
    } catch (const Json::parse_error& error) {
        const bool cut_short = error.byte > text.size();
        throw Refusal({.cause = cut_short ? "this is not valid JSON: it ends too soon"
                                          : "this is not valid JSON, at " +
                                                in_quotes(text.substr(std::max<std::size_t>(error.byte, 1) - 1, 24)),
                       .file = file,
                       .line = line_at(text, error.byte)});
    } catch (const Json::exception&) {
        throw Refusal({.cause = "this is not valid JSON: a number is too large", .file = file});
    }
}

}  // namespace lunge::inline io
