// <lunge/lunge.h> as data. generate.py fills these tables.
#pragma once

#include <lunge/lunge.h>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>
#include <vector>

namespace lunge_godot {

enum class Form {
    flag,
    int32,
    uint32,
    uint64,
    float32,
    float64,
    name,
    pair,
    point,
    rotation,
    text,
    bytes,
    points,
    id,
    record
};

struct Type {
    Form form = Form::flag;
    const char* class_name = "";  // of an id or a record
};

/// Room for any one argument of a C function.
struct Slot {
    alignas(8) std::byte bytes[16]{};  // NOLINT(modernize-avoid-c-arrays)

    template <class T>
    [[nodiscard]] T get() const {
        static_assert(sizeof(T) <= sizeof(bytes));  // NOLINT(bugprone-sizeof-expression)
        T value{};
        std::memcpy(&value, bytes, sizeof(T));  // NOLINT(bugprone-sizeof-expression)
        return value;
    }
    template <class T>
    void set(T value) {
        std::memcpy(bytes, &value, sizeof(T));  // NOLINT(bugprone-sizeof-expression)
    }
};

using Invoke = LungeStatus (*)(const Slot* arguments);

template <class... Parameters>
LungeStatus call_with(LungeStatus (*function)(Parameters...), const Slot* arguments) {
    return [&]<std::size_t... Index>(std::index_sequence<Index...>) {
        return function(arguments[Index].template get<Parameters>()...);
    }
    (std::index_sequence_for<Parameters...>{});
}

template <auto CFunction>
LungeStatus invoke(const Slot* arguments) {
    return call_with(CFunction, arguments);
}

struct Field {
    const char* name = "";
    std::size_t offset = 0;
    Type type;
    std::size_t count_offset = 0;  // of points
};

struct Struct {
    const char* name = "";
    std::size_t size = 0;
    bool is_id = false;
    Invoke defaults = nullptr;
    Invoke destroy = nullptr;
    std::vector<Field> fields;
};

enum class Role {
    given,   // an argument in GDScript too
    filled,  // the same, for bytes that the function writes over, and which are then a result
    size,    // of the struct or the bytes before it
    result,
    array,  // a result, whose length is the next `count`
    count
};

struct Parameter {
    const char* name = "";
    Role role = Role::given;
    Type type;
};

struct Function {
    const char* owner = "";
    const char* name = "";
    bool is_static = false;  // if not, its first parameter is the object
    Invoke invoke = nullptr;
    std::vector<Parameter> parameters;
};

struct Constant {
    const char* name = "";
    std::int64_t value = 0;
};

extern const std::vector<Struct> structs;
extern const std::vector<Function> functions;
extern const std::vector<Constant> constants;

}  // namespace lunge_godot
