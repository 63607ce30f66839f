#include "classes.hpp"

#include <algorithm>
#include <cstring>
#include <deque>

namespace lunge_godot {
namespace {

struct Class {
    const char* name = "";
    const char* base = "";
    std::function<std::unique_ptr<Instance>()> make;
};

// Godot points into these.
std::deque<Class> classes;
std::deque<Method> methods;

/// Holds the texts that a GDExtensionPropertyInfo points at.
class PropertyInfo {
public:
    explicit PropertyInfo(const Typed& typed)
        : type_(typed.type),
          is_typed_array_(type_ == GDEXTENSION_VARIANT_TYPE_ARRAY && *typed.class_name != '\0'),
          name_(Variant::name(typed.name)),
          class_name_(Variant::name(is_typed_array_ ? "" : typed.class_name)),
          hint_(Variant::text(is_typed_array_ ? typed.class_name : "")) {}

    [[nodiscard]] GDExtensionPropertyInfo get() const {
        constexpr std::uint32_t array_type_hint = 31;
        constexpr std::uint32_t default_usage = 6;
        return {type_,          name_.inside(), class_name_.inside(), is_typed_array_ ? array_type_hint : 0,
                hint_.inside(), default_usage};
    }

private:
    VariantType type_;
    bool is_typed_array_;
    Variant name_, class_name_, hint_;
};

GDExtensionObjectPtr construct(const char* class_name, const char* base, std::unique_ptr<Instance> instance) {
    static constexpr GDExtensionInstanceBindingCallbacks no_callbacks{};
    GDExtensionObjectPtr object = godot.classdb_construct_object2(Variant::name(base).inside());
    instance->class_name = class_name;
    instance->object = object;
    godot.object_set_instance_binding(object, godot.library, instance.get(), &no_callbacks);
    godot.object_set_instance(object, Variant::name(class_name).inside(), instance.release());
    return object;
}

bool fits(const Variant& value, const Typed& wanted) {
    if (godot.variant_can_convert_strict(value.type(), wanted.type) == 0) return false;
    if (value.type() != GDEXTENSION_VARIANT_TYPE_OBJECT || *wanted.class_name == '\0') return true;
    const Instance* instance = instance_of(value);
    return value.object() == nullptr ||
           (instance != nullptr && std::strcmp(instance->class_name, wanted.class_name) == 0);
}

// From untyped code.
void call_checked(void* data, GDExtensionClassInstancePtr self, const GDExtensionConstVariantPtr* given,
                  GDExtensionInt count, GDExtensionVariantPtr result, GDExtensionCallError* error) {
    const Method& method = *static_cast<const Method*>(data);
    const auto expected = static_cast<std::int32_t>(method.arguments.size());
    if (count != expected) {
        *error = {
            count < expected ? GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS : GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS, 0,
            expected};
        return;
    }
    std::vector<Variant> arguments;
    for (const Typed& wanted : method.arguments) {
        const Variant& value = *static_cast<const Variant*>(given[arguments.size()]);
        if (!fits(value, wanted)) {
            *error = {GDEXTENSION_CALL_ERROR_INVALID_ARGUMENT, static_cast<std::int32_t>(arguments.size()),
                      wanted.type};
            return;
        }
        const bool is_ready = value.type() == wanted.type || wanted.type == GDEXTENSION_VARIANT_TYPE_OBJECT;
        arguments.push_back(is_ready ? value : Variant::make(wanted.type, &value));
    }
    *static_cast<Variant*>(result) = method.body(static_cast<Instance*>(self), arguments);
}

// From typed code, whose result already holds a value.
void call_typed(void* data, GDExtensionClassInstancePtr self, const GDExtensionConstTypePtr* given,
                GDExtensionTypePtr result) {
    const Method& method = *static_cast<const Method*>(data);
    std::vector<Variant> arguments;
    for (const Typed& wanted : method.arguments) {
        const void* value = given[arguments.size()];
        arguments.push_back(value != nullptr ? Variant::from(wanted.type, value) : Variant());
    }
    const Variant value = method.body(static_cast<Instance*>(self), arguments);
    const VariantType type = method.result.type;
    if (type == GDEXTENSION_VARIANT_TYPE_NIL) return;
    if (type == GDEXTENSION_VARIANT_TYPE_OBJECT) return godot.ref_set_object(result, value.object());
    value.replace(result);
}

}  // namespace

void add_class(const char* name, std::function<std::unique_ptr<Instance>()> make, const char* base,
               GDExtensionClassCreationInfo5 info) {
    Class& added = classes.emplace_back(Class{name, base, std::move(make)});
    info.is_abstract = added.make ? 0 : 1;
    info.is_exposed = 1;
    info.class_userdata = &added;
    info.create_instance_func = [](void* data, GDExtensionBool notify) {
        const Class& type = *static_cast<const Class*>(data);
        GDExtensionObjectPtr object = type.make ? construct(type.name, type.base, type.make()) : nullptr;
        // A Variant would take a RefCounted's first reference, and free it. Only nodes need this notification.
        if (object != nullptr && notify != 0 && std::strcmp(type.base, "RefCounted") != 0) {
            constexpr std::int64_t postinitialize = 0;
            Variant::from(GDEXTENSION_VARIANT_TYPE_OBJECT, static_cast<void*>(&object))
                .call("notification", {Variant::whole(postinitialize)});
        }
        return object;
    };
    info.free_instance_func = [](void* /*data*/, void* instance) { delete static_cast<Instance*>(instance); };
    godot.classdb_register_extension_class5(godot.library, Variant::name(name).inside(), Variant::name(base).inside(),
                                            &info);
}

void add_method(const char* class_name, Method method) {
    Method& added = methods.emplace_back(std::move(method));
    const std::vector<PropertyInfo> texts(added.arguments.begin(), added.arguments.end());
    std::vector<GDExtensionPropertyInfo> arguments(texts.size());
    std::ranges::transform(texts, arguments.begin(), &PropertyInfo::get);
    std::vector<GDExtensionClassMethodArgumentMetadata> metadata(arguments.size());
    const PropertyInfo result_texts(added.result);
    GDExtensionPropertyInfo result = result_texts.get();
    const Variant name = Variant::name(added.name.c_str());

    GDExtensionClassMethodInfo info{};
    info.name = name.inside();
    info.method_userdata = &added;
    info.call_func = call_checked;
    info.ptrcall_func = call_typed;
    info.method_flags = GDEXTENSION_METHOD_FLAG_NORMAL | (added.is_static ? GDEXTENSION_METHOD_FLAG_STATIC : 0);
    info.has_return_value = added.result.type != GDEXTENSION_VARIANT_TYPE_NIL ? 1 : 0;
    info.return_value_info = &result;
    info.argument_count = static_cast<std::uint32_t>(arguments.size());
    info.arguments_info = arguments.data();
    info.arguments_metadata = metadata.data();
    godot.classdb_register_extension_class_method(godot.library, Variant::name(class_name).inside(), &info);
}

void add_property(const char* class_name, const Typed& property) {
    const PropertyInfo texts(property);
    const GDExtensionPropertyInfo info = texts.get();
    const auto accessor = [&](const std::string& prefix) { return Variant::name((prefix + property.name).c_str()); };
    godot.classdb_register_extension_class_property(godot.library, Variant::name(class_name).inside(), &info,
                                                    accessor("set_").inside(), accessor("get_").inside());
}

void remove_classes() {
    for (; !classes.empty(); classes.pop_back())
        godot.classdb_unregister_extension_class(godot.library, Variant::name(classes.back().name).inside());
    methods.clear();
}

Variant new_object(const char* class_name, std::unique_ptr<Instance> instance) {
    GDExtensionObjectPtr object = construct(class_name, "RefCounted", std::move(instance));
    return Variant::from(GDEXTENSION_VARIANT_TYPE_OBJECT, static_cast<void*>(&object));
}

Instance* instance_of(const Variant& value) {
    GDExtensionObjectPtr object = value.object();
    if (object == nullptr) return nullptr;
    return static_cast<Instance*>(godot.object_get_instance_binding(object, godot.library, nullptr));
}

}  // namespace lunge_godot
