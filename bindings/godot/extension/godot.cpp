#include "godot.hpp"

#include <cstring>
#include <vector>

namespace lunge_godot {
namespace {

// A String and a StringName are each one pointer.
Variant take_text(VariantType type, void* text) {
    Variant result = Variant::from(type, static_cast<void*>(&text));
    godot.variant_get_ptr_destructor(type)(static_cast<void*>(&text));
    return result;
}

}  // namespace

Variant Variant::from(VariantType type, const void* value) {
    if (type == GDEXTENSION_VARIANT_TYPE_NIL) return *static_cast<const Variant*>(value);
    Variant result;
    godot.get_variant_from_type_constructor(type)(&result, const_cast<void*>(value));
    return result;
}

Variant Variant::make(VariantType type, const Variant* value) {
    Variant result;
    GDExtensionCallError error{};
    const GDExtensionConstVariantPtr argument = value;
    godot.variant_construct(type, &result, &argument, value != nullptr ? 1 : 0, &error);
    return result;
}

Variant Variant::text(const char* utf8) {
    void* text = nullptr;
    godot.string_new_with_utf8_chars(static_cast<void*>(&text), utf8 != nullptr ? utf8 : "");
    return take_text(GDEXTENSION_VARIANT_TYPE_STRING, text);
}

Variant Variant::name(const char* utf8) {
    void* name = nullptr;
    godot.string_name_new_with_utf8_chars(static_cast<void*>(&name), utf8);
    return take_text(GDEXTENSION_VARIANT_TYPE_STRING_NAME, name);
}

Variant Variant::bytes(const void* first, std::size_t length) {
    Variant result = make(GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY);
    if (length == 0) return result;
    result.call("resize", {whole(static_cast<std::int64_t>(length))});
    std::memcpy(godot.packed_byte_array_operator_index(result.inside(), 0), first, length);
    return result;
}

void* Variant::inside() const {
    return godot.variant_get_ptr_internal_getter(type())(const_cast<Variant*>(this));
}

void Variant::replace(void* other) const {
    if (const GDExtensionPtrDestructor destroy = godot.variant_get_ptr_destructor(type())) destroy(other);
    godot.get_variant_to_type_constructor(type())(other, const_cast<Variant*>(this));
}

GDExtensionObjectPtr Variant::object() const {
    return godot.object_get_instance_from_id(godot.variant_get_object_instance_id(this));
}

std::string Variant::to_utf8() const {
    const Variant text = make(GDEXTENSION_VARIANT_TYPE_STRING, this);
    const GDExtensionInt length = godot.string_to_utf8_chars(text.inside(), nullptr, 0);
    std::string utf8(static_cast<std::size_t>(length), '\0');
    godot.string_to_utf8_chars(text.inside(), utf8.data(), length);
    return utf8;
}

std::string Variant::to_bytes() const {
    if (type() != GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY) return call("to_byte_array").to_bytes();
    const auto length = call("size").as<std::size_t>();
    if (length == 0) return {};
    return {reinterpret_cast<const char*>(godot.packed_byte_array_operator_index(inside(), 0)), length};
}

Variant Variant::call(const char* method, std::initializer_list<Variant> arguments) const {
    std::vector<GDExtensionConstVariantPtr> pointers;
    for (const Variant& argument : arguments) pointers.push_back(&argument);
    Variant result;
    GDExtensionCallError error{};
    godot.variant_call(const_cast<Variant*>(this), name(method).inside(), pointers.data(),
                       static_cast<GDExtensionInt>(pointers.size()), &result, &error);
    return result;
}

Variant Variant::get(const Variant& key) const {
    Variant result;
    GDExtensionBool is_valid = 0;
    godot.variant_get(this, &key, &result, &is_valid);
    return is_valid != 0 ? result : Variant();
}

void Variant::set(const Variant& key, const Variant& value) {
    GDExtensionBool is_valid = 0;
    godot.variant_set(this, &key, &value, &is_valid);
}

}  // namespace lunge_godot
