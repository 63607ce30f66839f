// Turns the C API's values into GDScript's and back. Each struct is a class with a property for each field.
#pragma once

#include <map>

#include "classes.hpp"
#include "tables.hpp"

namespace lunge_godot {

/// A struct, with all that it points at. If it is an id, the library's object lasts as long as it does.
struct Record : Instance {
    explicit Record(const Struct& its_layout);
    Record(const Record&) = delete;
    Record& operator=(const Record&) = delete;
    ~Record() override;

    struct Held {
        Variant value;
        std::string bytes;
    };
    const Struct& layout;
    std::vector<std::byte> bytes;
    std::map<std::size_t, Held> held;  // by the offset of a pointer or an id
};

void add_struct_classes();
void forget_names();

Typed typed(const Type& type, const char* name = "");
std::size_t size_of(const Type& type);
Variant read_value(const Type& type, const void* from);
/// A text or bytes are put in `storage`, and a record stays where it is. `to` then gets a pointer.
void write_value(const Type& type, const Variant& value, void* to, std::string& storage);

/// The struct or the id in an object of its class, or zeros for null.
template <class T>
T struct_in(const Variant& object) {
    T value{};
    if (const auto* record = static_cast<const Record*>(instance_of(object)))
        std::memcpy(&value, record->bytes.data(), sizeof(T));
    return value;
}

}  // namespace lunge_godot
