#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <vector>

#include "io/text/file_path.hpp"
#include "io/text/refusal.hpp"

// JSON, and XML that has been put in the same form, as map readers see them. Every mistake is a `Refusal`.

namespace lunge::inline io {

/// One value, and where it stands. It keeps its file alive.
class Node {
public:
    /// An object may give its line under this key.
    static constexpr const char* line_key = "@line";

    /// The root of a file's data.
    Node(std::shared_ptr<const nlohmann::json> root, const FilePath& path);

    [[nodiscard]] Error error(std::string cause) const;
    [[noreturn]] void refuse(std::string cause) const { throw Refusal(error(std::move(cause))); }
    [[nodiscard]] const FilePath& path() const { return *path_; }

    /// A key that holds null counts as absent.
    [[nodiscard]] std::optional<Node> find(const char* key) const;
    [[nodiscard]] Node require(const char* key) const;

    /// The list under a key. It is empty if the key is absent.
    [[nodiscard]] std::vector<Node> list(const char* key) const;
    [[nodiscard]] std::vector<Node> items() const;

    /// Of an object, in the order of their keys. Anything else has none.
    [[nodiscard]] std::vector<std::pair<std::string, Node>> members() const;

    [[nodiscard]] bool is_list() const;
    [[nodiscard]] bool is_text() const;
    [[nodiscard]] bool is_plain() const;  ///< Text, a number or a flag.

    /// Of any plain value.
    [[nodiscard]] std::string text() const;
    [[nodiscard]] std::string text(const char* key, const char* usual = "") const;

    /// A number may be written as text, as in XML. It is finite, and no larger than `largest` either way.
    [[nodiscard]] double number(double largest = 1e9) const;
    [[nodiscard]] double number(const char* key, double usual) const;
    [[nodiscard]] std::uint32_t whole_number() const;
    [[nodiscard]] std::uint32_t whole_number(const char* key, std::uint32_t usual) const;
    [[nodiscard]] std::vector<std::uint32_t> whole_numbers() const;
    [[nodiscard]] bool flag(const char* key, bool usual) const;

private:
    [[nodiscard]] Node child(const nlohmann::json& json, std::string key) const;

    std::shared_ptr<const nlohmann::json> json_;
    std::shared_ptr<const FilePath> path_;
    std::string key_;
    int line_ = 0;
};

inline constexpr std::size_t most_map_megabytes = 256;
inline constexpr int deepest_map_nesting = 100;

Node parse_json(std::string_view text, const FilePath& path);

}  // namespace lunge::inline io
