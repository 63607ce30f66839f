// toml++ says where each value stands, but does not keep comments, so the text itself is changed.

#include "io/text/toml_text.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <span>

#include "lunge/core/text.hpp"

namespace lunge {
namespace {

using Steps = std::span<const TomlStep>;

std::optional<toml::table> parsed(std::string_view text) {
    try {
        return toml::parse(text);
    } catch (const toml::parse_error&) {
        return std::nullopt;
    }
}

// The nodes along a path, from the root, for as far as it goes.
std::vector<const toml::node*> nodes_along(const toml::table& root, Steps path,
                                           std::vector<std::string>* keys = nullptr) {
    std::vector<const toml::node*> nodes{&root};
    for (const TomlStep& step : path) {
        if (!nodes.back()->is_table()) break;
        const toml::node* next = nullptr;
        for (const auto& [key, node] : *nodes.back()->as_table()) {
            if (lowercase(key.str()) != lowercase(step.key)) continue;
            next = step.index && node.is_array() ? node.as_array()->get(*step.index) : &node;
            if (keys != nullptr) (*keys)[nodes.size() - 1] = key.str();
        }
        if (next == nullptr) break;
        nodes.push_back(next);
    }
    return nodes;
}

// Columns count letters, not bytes.
std::size_t offset_of(std::string_view text, toml::source_position place) {
    std::size_t at = text.starts_with("\xEF\xBB\xBF") ? 3 : 0;
    for (auto line = place.line; line > 1; --line) at = std::min(text.size() - 1, text.find('\n', at)) + 1;
    for (auto column = place.column; column > 1 && at < text.size(); --column) {
        do ++at;
        while (at < text.size() && (static_cast<unsigned char>(text[at]) & 0xC0U) == 0x80U);
    }
    return at;
}

std::string key_text(const std::string& key) {
    const auto is_bare = [](unsigned char letter) {
        return std::isalnum(letter) != 0 || letter == '_' || letter == '-';
    };
    if (!key.empty() && std::ranges::all_of(key, is_bare)) return key;
    std::string quoted = "\"";
    for (const char letter : key)
        quoted += letter == '"' || letter == '\\' ? std::string{'\\', letter} : std::string{letter};
    return quoted + '"';
}

std::string dotted(std::span<const std::string> keys) {
    std::string text;
    for (const std::string& key : keys) text += (text.empty() ? "" : ".") + key_text(key);
    return text;
}

// "a = { b = value }", or for no keys the value.
std::string nested(std::span<const std::string> keys, std::string value) {
    for (std::size_t left = keys.size(); left > 0; --left) {
        value.insert(0, key_text(keys[left - 1]) + " = ");
        if (left > 1) value.insert(0, "{ ").append(" }");
    }
    return value;
}

class TextEditor {
public:
    explicit TextEditor(std::string_view text)
        : text_(text), line_end_(text.find("\r\n") != std::string_view::npos ? "\r\n" : "\n") {}

    [[nodiscard]] std::string replacing(const toml::node& node, const std::string& with) const {
        const std::size_t begin = offset_of(text_, node.source().begin);
        return std::string(text_).replace(begin, offset_of(text_, node.source().end) - begin, with);
    }

    [[nodiscard]] std::string adding(const toml::table& table, const std::string& entry) const {
        if (table.is_inline()) {
            const std::size_t last = text_.find_last_not_of(" \t", offset_of(text_, table.source().end) - 2);
            return std::string(text_).insert(last + 1, table.empty() ? " " + entry + " " : ", " + entry);
        }
        toml::source_index line = table.source().begin.line;
        for (const auto& [key, node] : table) {
            const bool stands_apart = node.is_array_of_tables() || (node.is_table() && !node.as_table()->is_inline());
            if (!stands_apart) line = std::max(line, node.source().end.line);
        }
        const std::size_t end = text_.find_first_of("\r\n", offset_of(text_, {line, 1}));
        return std::string(text_).insert(std::min(end, text_.size()), line_end_ + entry);
    }

    [[nodiscard]] std::string appending(const std::string& header, const std::string& entry) const {
        const std::string before = text_.empty() || text_.ends_with('\n') ? line_end_ : line_end_ + line_end_;
        return std::string(text_) + before + "[" + header + "]" + line_end_ + entry + line_end_;
    }

private:
    std::string_view text_;
    std::string line_end_;
};

}  // namespace

std::optional<std::string> with_value(std::string_view text, const std::vector<TomlStep>& path,
                                      std::string_view value) {
    const std::optional<toml::table> root = parsed(text);
    const std::optional<toml::table> wanted = parsed("value = " + std::string(value));
    if (!root || !wanted) return std::nullopt;
    std::vector<std::string> written(path.size());
    std::ranges::transform(path, written.begin(), &TomlStep::key);
    const std::vector<const toml::node*> nodes = nodes_along(*root, path, &written);
    const std::span<const std::string> keys = written;
    const std::size_t found = nodes.size() - 1;
    if (std::ranges::any_of(Steps(path).subspan(found), [](const TomlStep& step) { return step.index.has_value(); }))
        return std::nullopt;

    // A table may have a header or braces, or be there only by way of longer keys. Each way is tried, the neatest
    // first.
    const TextEditor editor(text);
    const std::string entry = nested(keys.subspan(found), std::string(value));
    std::vector<std::string> tries;
    if (!nodes.back()->is_table())
        tries.push_back(editor.replacing(*nodes.back(), found == path.size() ? entry : "{ " + entry + " }"));
    const std::size_t in_header = std::max<std::size_t>(1, path.size() - 2);
    const std::string appended =
        editor.appending(dotted(keys.first(in_header)), nested(keys.subspan(in_header), std::string(value)));
    if (found < in_header) tries.push_back(appended);
    for (std::size_t depth = found + 1; depth-- > 0;) {
        const std::string prefix = depth < found ? dotted(keys.subspan(depth, found - depth)) + "." : "";
        if (const toml::table* table = nodes[depth]->as_table()) tries.push_back(editor.adding(*table, prefix + entry));
    }
    tries.push_back(appended);
    for (std::string& changed : tries) {
        const std::optional<toml::table> result = parsed(changed);
        const std::vector<const toml::node*> now =
            result ? nodes_along(*result, path) : std::vector<const toml::node*>{};
        if (now.size() != path.size() + 1) continue;
        toml::table given;
        now.back()->visit([&given](const auto& node) { given.insert("value", node); });
        if (given == *wanted) return std::move(changed);
    }
    return std::nullopt;
}

}  // namespace lunge
