// Classes and methods, as GDScript sees them.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "godot.hpp"

namespace lunge_godot {

/// Our side of one object.
struct Instance {
    virtual ~Instance() = default;
    const char* class_name = "";
    GDExtensionObjectPtr object = nullptr;
};

/// An argument or a result. The class is an object's, or that of an array's items.
struct Typed {
    VariantType type = GDEXTENSION_VARIANT_TYPE_NIL;
    const char* class_name = "";
    const char* name = "";
};

using Arguments = std::span<const Variant>;

struct Method {
    std::string name;
    std::vector<Typed> arguments;
    Typed result;  // nothing, if it is null
    /// Its arguments have been checked, though an object may be null.
    std::function<Variant(Instance* self, Arguments arguments)> body;
    bool is_static = false;
};

/// With no `make`, a script cannot call its `new`.
void add_class(const char* name, std::function<std::unique_ptr<Instance>()> make, const char* base = "RefCounted",
               GDExtensionClassCreationInfo5 info = {});
void add_method(const char* class_name, Method method);
/// Its methods `get_NAME` and `set_NAME` come first.
void add_property(const char* class_name, const Typed& property);
void remove_classes();

/// Of a class whose base is RefCounted.
Variant new_object(const char* class_name, std::unique_ptr<Instance> instance);
/// Null for anything but an object of ours.
Instance* instance_of(const Variant& value);

}  // namespace lunge_godot
