#pragma once

#include <memory>
#include <string>
#include <vector>

#include "lunge/core/name.hpp"

namespace lunge {

class Symbol;

/// A name without its text, for effects and for `Kept` data. As in a scene, the case of A to Z makes no difference.
struct NameId {
    // NOLINTBEGIN(google-explicit-constructor)
    constexpr NameId() = default;
    constexpr NameId(Name name) : id(Name::id_of(name.text(), true)) {}
    constexpr NameId(const char* text) : id(Name::id_of(text, true)) {}
    NameId(const Symbol& symbol);
    // NOLINTEND(google-explicit-constructor)

    std::uint32_t id = 0;

    constexpr explicit operator bool() const { return id != 0; }
    friend constexpr bool operator==(NameId, NameId) = default;
};

/// A `Name` that owns its text, for tuning. Comparing two costs no more than comparing two numbers.
class Symbol {
public:
    Symbol() = default;
    explicit Symbol(std::string_view text)
        : text_(std::make_shared<const std::string>(text)), name_(*text_), id_(name_) {}
    /// For a name that was made from a literal. It allocates nothing.
    explicit Symbol(Name name) : name_(name), id_(name) {}

    [[nodiscard]] std::string_view text() const { return name_.text(); }
    /// It lasts as long as any copy of this symbol. One from a part's tuning may be the type of an event.
    [[nodiscard]] Name name() const { return name_; }
    [[nodiscard]] NameId id() const { return id_; }
    [[nodiscard]] bool empty() const { return !id_; }

    friend bool operator==(const Symbol& a, const Symbol& b) { return a.name_ == b.name_; }
    friend bool operator==(const Symbol& a, Name b) { return a.name_ == b; }

private:
    std::shared_ptr<const std::string> text_;
    Name name_;
    NameId id_;
};

inline NameId::NameId(const Symbol& symbol) : NameId(symbol.id()) {}

/// One entry of a table whose keys are the user's own, such as a move list.
template <class Value>
struct Keyed {
    Symbol key;
    Value value{};
};

/// The value of the entry with this key, in any letter case as in a scene; or null.
template <class Value>
const Value* find_keyed(const std::vector<Keyed<Value>>& entries, std::string_view key) {
    for (const Keyed<Value>& entry : entries) {
        if (equals_ignoring_case(entry.key.text(), key)) return &entry.value;
    }
    return nullptr;
}
template <class Value>
const Value* find_keyed(const std::vector<Keyed<Value>>& entries, const Symbol& key) {
    return find_keyed(entries, key.text());
}

/// The entry whose key has this id; or null.
template <class Value>
const Keyed<Value>* find_entry(const std::vector<Keyed<Value>>& entries, NameId key) {
    for (const Keyed<Value>& entry : entries) {
        if (entry.key.id() == key) return &entry;
    }
    return nullptr;
}

}  // namespace lunge
