#pragma once

#include <memory>
#include <span>
#include <utility>

#include "lunge/core/class_id.hpp"
#include "lunge/core/field.hpp"
#include "lunge/core/result.hpp"
#include "lunge/sim/hook_checks.hpp"

namespace lunge {

/// What parts and systems have in common: a name, and members that are tuning.
struct TuningType {
    Name name;
    std::uint32_t class_id = 0;
    std::string_view meaning;
    bool lends_its_name = false;
    std::vector<Field> (*list_fields)(const TuningType& type) = nullptr;
    std::shared_ptr<void> (*copy)(const void* tuning) = nullptr;
    std::optional<Error> (*check)(const void* tuning) = nullptr;

    [[nodiscard]] std::vector<Field> fields() const { return list_fields(*this); }

    /// Why this tuning is refused, if it is. The error's key is the field's name.
    [[nodiscard]] std::optional<Error> refusal(const void* tuning) const;

    template <class T>
    constexpr void describe() {
        detail::check_tuning_hooks<T>();
        name = T::name;
        class_id = class_id_of<T>;
        if constexpr (requires { T::meaning; }) meaning = T::meaning;
        if constexpr (requires { T::lends_its_name; }) lends_its_name = T::lends_its_name;
        list_fields = [](const TuningType&) {
            if constexpr (requires { T::fields(); }) return T::fields();
            return std::vector<Field>{};
        };
        copy = [](const void* tuning) -> std::shared_ptr<void> {
            return std::make_shared<T>(*static_cast<const T*>(tuning));
        };
        if constexpr (requires { &T::check; }) {
            check = [](const void* tuning) { return static_cast<const T*>(tuning)->check(); };
        }
    }
};

template <class Type, class T>
inline constexpr Type type_of = Type::template of<T>();

/// A part or a system with its tuning, whatever its class. It copies as a value.
template <class Type>
class Tuned {
public:
    template <class T>
    requires requires { T::name.id(); }
    Tuned(const T& tuning)  // NOLINT(google-explicit-constructor)
        : type_(&type_of<Type, T>), tuning_(std::make_shared<T>(tuning)) {}

    /// For a type that is made as the program runs, as by a script. Each copy of the tuning must keep that alive.
    Tuned(const Type& type, std::shared_ptr<void> tuning) : type_(&type), tuning_(std::move(tuning)) {}

    Tuned(const Tuned& other) : type_(other.type_), tuning_(type_->copy(other.tuning())) {}
    Tuned(Tuned&& other) noexcept = default;
    Tuned& operator=(const Tuned& other) {
        if (this != &other) *this = Tuned(other);
        return *this;
    }
    Tuned& operator=(Tuned&& other) noexcept = default;
    ~Tuned() = default;

    [[nodiscard]] const Type& type() const { return *type_; }
    [[nodiscard]] const void* tuning() const { return tuning_.get(); }
    [[nodiscard]] void* tuning() { return tuning_.get(); }

private:
    const Type* type_;
    std::shared_ptr<void> tuning_;
};

/// Parts or systems, at most one of each name, in the order in which they were added.
template <class Type>
class TunedList {
public:
    using Entry = Tuned<Type>;

    /// Adds it, or replaces the one of the same name. Hooks run in this order, so a replacement keeps the place, unless
    /// the old one `lends_its_name`: another class with a name as common as "dodge" is no stand-in, and goes last.
    Entry& set(Entry entry) {
        if (Entry* old = find(entry.type().name)) {
            if (!old->type().lends_its_name || old->type().class_id == entry.type().class_id)
                return *old = std::move(entry);
            remove(entry.type().name);
        }
        return entries_.emplace_back(std::move(entry));
    }

    void remove(Name name) {
        std::erase_if(entries_, [name](const Entry& entry) { return entry.type().name == name; });
    }

    [[nodiscard]] const Entry* find(Name name) const {
        for (const Entry& entry : entries_) {
            if (entry.type().name == name) return &entry;
        }
        return nullptr;
    }
    [[nodiscard]] Entry* find(Name name) { return const_cast<Entry*>(std::as_const(*this).find(name)); }

    template <class T>
    [[nodiscard]] const T* find() const {
        const Entry* entry = find(T::name);
        if (entry == nullptr || entry->type().class_id != class_id_of<T>) return nullptr;
        return static_cast<const T*>(entry->tuning());
    }
    template <class T>
    [[nodiscard]] T* find() {
        return const_cast<T*>(std::as_const(*this).template find<T>());
    }

    [[nodiscard]] auto begin() const { return entries_.begin(); }
    [[nodiscard]] auto end() const { return entries_.end(); }
    [[nodiscard]] auto begin() { return entries_.begin(); }
    [[nodiscard]] auto end() { return entries_.end(); }

private:
    std::vector<Entry> entries_;
};

}  // namespace lunge
