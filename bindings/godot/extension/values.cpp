#include "values.hpp"

#include <algorithm>
#include <mutex>
#include <string_view>
#include <unordered_map>

#include "functions.hpp"

namespace lunge_godot {
namespace {

struct FormInfo {
    VariantType type;
    std::size_t size;
};

// In the order of Form.
constexpr std::array<FormInfo, 15> forms{{{GDEXTENSION_VARIANT_TYPE_BOOL, sizeof(LungeBool)},
                                          {GDEXTENSION_VARIANT_TYPE_INT, sizeof(std::int32_t)},
                                          {GDEXTENSION_VARIANT_TYPE_INT, sizeof(std::uint32_t)},
                                          {GDEXTENSION_VARIANT_TYPE_INT, sizeof(std::uint64_t)},
                                          {GDEXTENSION_VARIANT_TYPE_FLOAT, sizeof(float)},
                                          {GDEXTENSION_VARIANT_TYPE_FLOAT, sizeof(double)},
                                          {GDEXTENSION_VARIANT_TYPE_STRING_NAME, sizeof(LungeName)},
                                          {GDEXTENSION_VARIANT_TYPE_VECTOR2, sizeof(LungeVec2)},
                                          {GDEXTENSION_VARIANT_TYPE_VECTOR3, sizeof(LungeVec3)},
                                          {GDEXTENSION_VARIANT_TYPE_QUATERNION, sizeof(LungeRotation)},
                                          {GDEXTENSION_VARIANT_TYPE_STRING, sizeof(char*)},
                                          {GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY, 1},
                                          {GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR3_ARRAY, sizeof(void*)},
                                          {GDEXTENSION_VARIANT_TYPE_OBJECT, sizeof(std::uint64_t)},
                                          {GDEXTENSION_VARIANT_TYPE_OBJECT, 0}}};
static_assert(sizeof(std::size_t) == sizeof(std::uint64_t) && sizeof(LungeActorId) == sizeof(std::uint64_t));

std::mutex names_mutex;
std::unordered_map<LungeName, Variant> names;

template <class T>
T load(const void* from) {
    T value{};
    std::memcpy(&value, from, sizeof(T));  // NOLINT(bugprone-sizeof-expression)
    return value;
}

template <class T>
void store(void* to, T value) {
    std::memcpy(to, &value, sizeof(T));  // NOLINT(bugprone-sizeof-expression)
}

const Struct& layout_of(std::string_view name) {
    return *std::ranges::find(structs, name, [](const Struct& each) { return std::string_view(each.name); });
}

Variant read_name(LungeName name) {
    const std::scoped_lock lock(names_mutex);
    const auto [entry, is_new] = names.try_emplace(name);
    if (is_new) entry->second = Variant::name(lunge_name_text(name));
    return entry->second;
}

bool is_held(const Field& field) {
    return field.type.form == Form::text || field.type.form == Form::points || field.type.form == Form::id;
}

Variant read_field(const Field& field, const std::byte* record) {
    if (field.type.form != Form::points) return read_value(field.type, record + field.offset);
    const std::size_t length = load<std::size_t>(record + field.count_offset) * sizeof(LungeVec3);
    return Variant::bytes(load<const void*>(record + field.offset), length).call("to_vector3_array");
}

Variant get_field(const Record& record, const Field& field) {
    if (field.type.form != Form::id) return read_field(field, record.bytes.data());
    const auto held = record.held.find(field.offset);
    return held != record.held.end() ? held->second.value : Variant();
}

void set_field(Record& record, const Field& field, const Variant& value) {
    Record::Held unused;
    Record::Held& held = is_held(field) ? record.held[field.offset] : unused;
    if (field.type.form == Form::id) held.value = value;
    write_value(field.type, value, &record.bytes[field.offset], held.bytes);
    if (field.type.form == Form::points)
        store(&record.bytes[field.count_offset], held.bytes.size() / sizeof(LungeVec3));
}

Variant read_record(const Struct& layout, const void* from) {
    auto record = std::make_unique<Record>(layout);
    std::memcpy(record->bytes.data(), from, layout.size);
    // What it points at is the library's, and does not last.
    for (const Field& field : layout.fields) {
        if (is_held(field)) set_field(*record, field, get_field(*record, field));
    }
    return new_object(layout.name, std::move(record));
}

std::unique_ptr<Instance> new_record(const Struct& layout) {
    auto record = std::make_unique<Record>(layout);
    std::array<Slot, 2> arguments;
    arguments[0].set(record->bytes.data());
    arguments[1].set(layout.size);
    if (layout.defaults != nullptr) succeeded(layout.defaults(arguments.data()));
    return record;
}

void add_field(const Struct& layout, const Field& field) {
    const Typed property = typed(field.type, field.name);
    const auto get = [&field](Instance* self, Arguments) { return get_field(static_cast<Record&>(*self), field); };
    const auto set = [&field](Instance* self, Arguments given) {
        set_field(static_cast<Record&>(*self), field, given[0]);
        return Variant();
    };
    add_method(layout.name, {std::string("get_") + field.name, {}, property, get});
    add_method(layout.name, {std::string("set_") + field.name, {property}, {}, set});
    add_property(layout.name, property);
}

}  // namespace

Record::Record(const Struct& its_layout) : layout(its_layout), bytes(its_layout.size) {}

Record::~Record() {
    if (layout.destroy == nullptr) return;
    Slot id;
    id.set(load<std::uint64_t>(bytes.data()));
    succeeded(layout.destroy(&id));
}

void add_struct_classes() {
    for (const Struct& layout : structs) {
        // Only the library makes ids.
        const std::function<std::unique_ptr<Instance>()> make = [&layout] { return new_record(layout); };
        add_class(layout.name, layout.is_id ? nullptr : make);
        for (const Field& field : layout.fields) add_field(layout, field);
    }
}

void forget_names() {
    names.clear();
}

Typed typed(const Type& type, const char* name) {
    return {forms[static_cast<std::size_t>(type.form)].type, type.class_name, name};
}

std::size_t size_of(const Type& type) {
    return type.form == Form::record ? layout_of(type.class_name).size
                                     : forms[static_cast<std::size_t>(type.form)].size;
}

Variant read_value(const Type& type, const void* from) {
    switch (type.form) {
    case Form::flag:
        return Variant::flag(load<LungeBool>(from) != 0);
    case Form::int32:
        return Variant::whole(load<std::int32_t>(from));
    case Form::uint32:
        return Variant::whole(load<std::uint32_t>(from));
    case Form::float32:
        return Variant::number(load<float>(from));
    case Form::name:
        return read_name(load<LungeName>(from));
    case Form::text:
        return Variant::text(load<const char*>(from));
    case Form::id:
    case Form::record:
        return read_record(layout_of(type.class_name), from);
    default:
        return Variant::from(typed(type).type, from);
    }
}

void write_value(const Type& type, const Variant& value, void* to, std::string& storage) {
    switch (type.form) {
    case Form::flag:
        return store<LungeBool>(to, value.is_true() ? 1 : 0);
    case Form::int32:
    case Form::uint32:
        return store(to, static_cast<std::uint32_t>(value.as<std::int64_t>()));
    case Form::float32:
        return store(to, static_cast<float>(value.as<double>()));
    case Form::name:
        return store(to, lunge_name(value.to_utf8().c_str()));
    case Form::text:
    case Form::bytes:
    case Form::points:
        storage = type.form == Form::text ? value.to_utf8() : value.to_bytes();
        return store(to, storage.empty() ? nullptr : storage.data());
    case Form::id:
        return store(to, struct_in<std::uint64_t>(value));
    case Form::record: {
        auto* record = static_cast<Record*>(instance_of(value));
        return store(to, record != nullptr ? record->bytes.data() : nullptr);
    }
    default:
        std::memcpy(to, value.inside(), size_of(type));
    }
}

}  // namespace lunge_godot
