#pragma once

#include <toml++/toml.h>

#include <filesystem>
#include <map>
#include <span>

#include "io/properties.hpp"
#include "io/text/refusal.hpp"
#include "lunge/core/field.hpp"
#include "lunge/core/vector.hpp"

// TOML as scenes read it: keys in any letter case, and every mistake a `Refusal` with its file, line and key.

namespace lunge::inline io {

class Table;

/// A name or a text in tuning, which is checked when the whole scene has been read.
struct Reference {
    NameOf what = NameOf::anything;
    std::string name;
    Error place;
};

/// What all the values of one file share.
struct Source {
    std::string file;
    bool is_2d = false;
    mutable std::vector<Reference> references{};
    mutable std::vector<Error> warnings{};

    // For an editor's properties. Every value is then text, which is read as whatever is asked for, and a key that is
    // not known is left unread rather than refused.
    std::optional<Error> object{};  ///< The place of what they are on.
    std::map<const toml::node*, const Properties::Entry*> properties{};
    mutable std::vector<const Properties::Entry*> read{};
    mutable std::string last_key{};  ///< That was found or refused: the one to blame.
};

/// One value, and where it stands.
class Value {
public:
    Value(const toml::node& node, const Source& source, std::string key)
        : node_(&node), source_(&source), key_(std::move(key)) {}

    [[nodiscard]] Error error(std::string cause) const;
    [[noreturn]] void refuse(std::string cause) const;
    /// The folder of its file, which the paths that it names are relative to.
    [[nodiscard]] std::filesystem::path folder() const;
    [[nodiscard]] int line() const { return static_cast<int>(node_->source().begin.line); }

    [[nodiscard]] bool is_property() const { return source_->object.has_value(); }
    [[nodiscard]] bool is_flag() const;
    /// As `is_flag`, where no number would do: an editor may have only 1 and 0 for true and false.
    [[nodiscard]] bool is_switch() const;
    [[nodiscard]] bool is_text() const { return node_->is_string(); }
    [[nodiscard]] bool is_list() const { return node_->is_array(); }
    [[nodiscard]] bool is_table() const { return node_->is_table(); }
    [[nodiscard]] bool flag() const;
    [[nodiscard]] double number(Range range, bool whole = false) const;
    [[nodiscard]] float coordinate() const;
    [[nodiscard]] std::uint64_t seed() const;
    [[nodiscard]] std::string text() const;
    /// The index of this word among `words`.
    [[nodiscard]] std::size_t choice(std::span<const std::string_view> words) const;
    [[nodiscard]] Vec2 pair() const;
    /// In 2D it is written as two numbers, and its z is 0.
    [[nodiscard]] Vec3 point() const;
    [[nodiscard]] bool is_2d() const { return source_->is_2d; }
    [[nodiscard]] std::vector<Value> list() const;
    [[nodiscard]] Table table() const;

    /// Sets a field of a tuning struct.
    void read_into(const Field& field, void* tuning) const;

    /// Refuses what the error's key leads to from here, such as "strikes[2].damage", on the nearest line that it has.
    [[noreturn]] void refuse_inside(const Error& error) const;

    /// The same text for the same value, wherever it stands.
    [[nodiscard]] std::string spelling() const;

    /// Adds to a hash what the value means, whatever its layout, letter case and way of writing numbers. Saves
    /// depend on the result, so it can never change.
    [[nodiscard]] std::uint64_t fingerprint(std::uint64_t seed) const;

private:
    friend class Table;

    [[noreturn]] void refuse_type(std::string_view wanted) const;

    /// A table is laid over `before`, and anything else replaces it.
    [[nodiscard]] Setting setting(const Field& field, Setting before) const;
    [[nodiscard]] Setting single_setting(const Field& field) const;
    [[nodiscard]] SettingList keyed_setting(const Field& field, SettingList entries) const;
    [[nodiscard]] bool removes(const Field& item) const;

    /// Another value in the same place.
    [[nodiscard]] Value holding(std::string text) const;
    [[nodiscard]] std::vector<Value> property_list() const;
    [[nodiscard]] std::vector<Value> property_points() const;
    [[nodiscard]] Vec3 property_point() const;

    std::shared_ptr<const toml::node> own_node_{};
    const toml::node* node_;
    const Source* source_;
    std::string key_;
};

class Table {
public:
    struct Entry {
        std::string key;      ///< In small letters.
        std::string written;  ///< As the file has it.
        Value value;
    };

    explicit Table(Value value);

    /// Refuses any other key, and suggests the nearest of these.
    void allow_only(std::span<const std::string_view> keys) const;
    void allow_only(std::initializer_list<std::string_view> keys) const { allow_only({keys.begin(), keys.size()}); }

    /// The same for the keys of some tuning. It also knows a key by the other name that its meaning gives in brackets,
    /// and one that belongs in an inner table.
    void allow_only(const std::vector<Field>& fields) const;

    /// Null if the key is absent.
    [[nodiscard]] const Value* find(std::string_view key) const;
    [[nodiscard]] const Value& require(std::string_view key) const;

    /// The items of a list, or none if the key is absent.
    [[nodiscard]] std::vector<Value> list(std::string_view key) const;

    /// The tables under `[[key]]`.
    [[nodiscard]] std::vector<Table> tables(std::string_view key) const;
    /// The same, or the one under `[key]`.
    [[nodiscard]] std::vector<Table> one_or_more_tables(std::string_view key) const;

    /// In the order of their lines.
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    [[nodiscard]] const Value& value() const { return value_; }

private:
    Value value_;
    std::vector<Entry> entries_;
};

/// A parsed file. Its values and tables refer to it.
class Document {
public:
    Document(std::string_view text, std::string file);
    /// `object` is the place of what they are on. They must outlive the document.
    Document(const Properties& properties, Error object);
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;
    ~Document() = default;

    /// Adds an empty table, which stands on no line.
    void add_table(std::string_view key) { root_.insert(key, toml::table{}); }

    void set_2d(bool is_2d) { source_.is_2d = is_2d; }

    [[nodiscard]] const std::vector<Reference>& references() const { return source_.references; }

    [[nodiscard]] const std::vector<Error>& warnings() const { return source_.warnings; }

    /// Marks the properties that have been read as used.
    void mark_used() const;
    /// After a refusal, the dotted key of the property at fault, in small letters.
    [[nodiscard]] const std::string& blamed() const { return source_.last_key; }

    [[nodiscard]] Table root() const { return Table(Value(root_, source_, {})); }

private:
    Source source_;
    toml::table root_;
};

}  // namespace lunge::inline io
