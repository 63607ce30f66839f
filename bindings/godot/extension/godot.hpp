// The little of Godot's C interface that the extension uses.
#pragma once

#include <gdextension_interface.h>

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <utility>

namespace lunge_godot {

#define LUNGE_GODOT_FUNCTIONS(X)                                                                       \
    X(ArraySetTyped, array_set_typed)                                                                  \
    X(ClassdbConstructObject2, classdb_construct_object2)                                              \
    X(ClassdbGetMethodBind, classdb_get_method_bind)                                                   \
    X(ClassdbRegisterExtensionClass5, classdb_register_extension_class5)                               \
    X(ClassdbRegisterExtensionClassIntegerConstant, classdb_register_extension_class_integer_constant) \
    X(ClassdbRegisterExtensionClassMethod, classdb_register_extension_class_method)                    \
    X(ClassdbRegisterExtensionClassProperty, classdb_register_extension_class_property)                \
    X(ClassdbUnregisterExtensionClass, classdb_unregister_extension_class)                             \
    X(GetVariantFromTypeConstructor, get_variant_from_type_constructor)                                \
    X(GetVariantToTypeConstructor, get_variant_to_type_constructor)                                    \
    X(GlobalGetSingleton, global_get_singleton)                                                        \
    X(ObjectGetInstanceBinding, object_get_instance_binding)                                           \
    X(ObjectGetInstanceFromId, object_get_instance_from_id)                                            \
    X(ObjectMethodBindPtrcall, object_method_bind_ptrcall)                                             \
    X(ObjectSetInstance, object_set_instance)                                                          \
    X(ObjectSetInstanceBinding, object_set_instance_binding)                                           \
    X(PackedByteArrayOperatorIndex, packed_byte_array_operator_index)                                  \
    X(PrintError, print_error)                                                                         \
    X(RefSetObject, ref_set_object)                                                                    \
    X(StringNameNewWithUtf8Chars, string_name_new_with_utf8_chars)                                     \
    X(StringNewWithUtf8Chars, string_new_with_utf8_chars)                                              \
    X(StringToUtf8Chars, string_to_utf8_chars)                                                         \
    X(VariantBooleanize, variant_booleanize)                                                           \
    X(VariantCall, variant_call)                                                                       \
    X(VariantCanConvertStrict, variant_can_convert_strict)                                             \
    X(VariantConstruct, variant_construct)                                                             \
    X(VariantDestroy, variant_destroy)                                                                 \
    X(VariantGet, variant_get)                                                                         \
    X(VariantGetObjectInstanceId, variant_get_object_instance_id)                                      \
    X(VariantGetPtrDestructor, variant_get_ptr_destructor)                                             \
    X(VariantGetPtrInternalGetter, variant_get_ptr_internal_getter)                                    \
    X(VariantGetType, variant_get_type)                                                                \
    X(VariantNewCopy, variant_new_copy)                                                                \
    X(VariantSet, variant_set)

using GDExtensionInterfaceVariantGetPtrInternalGetter = GDExtensionInterfaceGetVariantGetInternalPtrFunc;
using VariantType = GDExtensionVariantType;

struct Godot {
#define LUNGE_DECLARE(Type, name) GDExtensionInterface##Type name = nullptr;
    LUNGE_GODOT_FUNCTIONS(LUNGE_DECLARE)
#undef LUNGE_DECLARE
    GDExtensionClassLibraryPtr library = nullptr;
};
inline Godot godot;

/// Any value of GDScript's. It begins as null.
class Variant {
public:
    Variant() = default;
    Variant(const Variant& other) { godot.variant_new_copy(this, &other); }
    Variant(Variant&& other) noexcept : words_(std::exchange(other.words_, {})) {}
    Variant& operator=(Variant other) noexcept {
        std::swap(words_, other.words_);
        return *this;
    }
    ~Variant() { godot.variant_destroy(this); }

    /// From Godot's own layout of that type.
    static Variant from(VariantType type, const void* value);
    /// As GDScript's `Array()` or `float(value)`.
    static Variant make(VariantType type, const Variant* value = nullptr);
    static Variant flag(bool value) { return from(GDEXTENSION_VARIANT_TYPE_BOOL, &value); }
    static Variant whole(std::int64_t value) { return from(GDEXTENSION_VARIANT_TYPE_INT, &value); }
    static Variant number(double value) { return from(GDEXTENSION_VARIANT_TYPE_FLOAT, &value); }
    static Variant text(const char* utf8);
    static Variant name(const char* utf8);
    static Variant bytes(const void* first, std::size_t length);

    [[nodiscard]] VariantType type() const { return godot.variant_get_type(this); }
    [[nodiscard]] bool is_true() const { return godot.variant_booleanize(this) != 0; }
    /// Godot's own layout of the value, which must not be null.
    [[nodiscard]] void* inside() const;
    template <class T>
    [[nodiscard]] T as() const {
        return *static_cast<const T*>(inside());
    }
    /// Puts it in place of another value of its type, in Godot's own layout.
    void replace(void* other) const;
    /// Null unless it is an object that still exists.
    [[nodiscard]] GDExtensionObjectPtr object() const;
    /// Of a String or a StringName.
    [[nodiscard]] std::string to_utf8() const;
    /// Of a packed array.
    [[nodiscard]] std::string to_bytes() const;

    Variant call(const char* method, std::initializer_list<Variant> arguments = {}) const;
    [[nodiscard]] Variant get(const Variant& key) const;
    void set(const Variant& key, const Variant& value);

private:
    std::array<std::uint64_t, 3> words_{};
};

}  // namespace lunge_godot
