#include "inspector.hpp"

#include <deque>
#include <map>

#include "classes.hpp"

namespace lunge_godot {
namespace {

Variant singleton(const char* name) {
    GDExtensionObjectPtr object = godot.global_get_singleton(Variant::name(name).inside());
    return Variant::from(GDEXTENSION_VARIANT_TYPE_OBJECT, static_cast<void*>(&object));
}

struct Inspected : Instance {
    struct List {
        std::deque<Variant> texts;
        std::vector<GDExtensionPropertyInfo> properties;
    };
    Variant helper;
    std::map<const GDExtensionPropertyInfo*, List> lent;
};

Inspected& inspected(GDExtensionClassInstancePtr self) {
    return static_cast<Inspected&>(*static_cast<Instance*>(self));
}

Variant ask(GDExtensionClassInstancePtr self, const char* method, std::initializer_list<Variant> arguments = {}) {
    Inspected& node = inspected(self);
    const Variant object = Variant::from(GDEXTENSION_VARIANT_TYPE_OBJECT, static_cast<void*>(&node.object));
    // The editor looks at a bare one before it knows of any script.
    if (!object.call("get_script").is_true()) return {};
    if (node.helper.type() == GDEXTENSION_VARIANT_TYPE_NIL) {
        const Variant path = Variant::text("res://addons/lunge/inner/tuning.gd");
        node.helper = singleton("ResourceLoader").call("load", {path}).call("new", {object});
    }
    return node.helper.call(method, arguments);
}

// Null unless the helper has that property. Others are not passed on, since its script may still be loading.
Variant ask_about(GDExtensionClassInstancePtr self, const char* method, GDExtensionConstStringNamePtr property,
                  const Variant& value = {}) {
    const Variant name = Variant::from(GDEXTENSION_VARIANT_TYPE_STRING_NAME, property);
    const std::string text = name.to_utf8();
    if (!text.starts_with("tuning/") && text != "kind_") return {};
    return value.type() == GDEXTENSION_VARIANT_TYPE_NIL ? ask(self, method, {name}) : ask(self, method, {name, value});
}

GDExtensionBool give(Variant value, GDExtensionVariantPtr result) {
    if (value.type() == GDEXTENSION_VARIANT_TYPE_NIL) return 0;
    if (result != nullptr) *static_cast<Variant*>(result) = std::move(value);
    return 1;
}

const GDExtensionPropertyInfo* lend_properties(GDExtensionClassInstancePtr self, std::uint32_t* count) {
    const Variant all = ask(self, "list");
    Inspected::List list;
    for (std::int64_t index = 0; all.get(Variant::whole(index)).is_true(); ++index) {
        const Variant property = all.get(Variant::whole(index));
        const auto whole = [&](const char* key) { return property.get(Variant::text(key)).as<std::uint32_t>(); };
        const auto text = [&](const char* key, VariantType type) {
            const Variant value = property.call("get", {Variant::text(key), Variant::text("")});
            return list.texts.emplace_back(Variant::make(type, &value)).inside();
        };
        list.properties.push_back({static_cast<VariantType>(whole("type")),
                                   text("name", GDEXTENSION_VARIANT_TYPE_STRING_NAME),
                                   text("class_name", GDEXTENSION_VARIANT_TYPE_STRING_NAME), whole("hint"),
                                   text("hint_string", GDEXTENSION_VARIANT_TYPE_STRING), whole("usage")});
    }
    *count = static_cast<std::uint32_t>(list.properties.size());
    const GDExtensionPropertyInfo* first = list.properties.data();
    inspected(self).lent[first] = std::move(list);
    return first;
}

void give_warnings(GDExtensionClassInstancePtr self, const GDExtensionConstTypePtr* /*none*/,
                   GDExtensionTypePtr result) {
    const Variant problems = ask(self, "problems");
    if (problems.type() == GDEXTENSION_VARIANT_TYPE_PACKED_STRING_ARRAY) problems.replace(result);
}

GDExtensionClassCreationInfo5 editor_callbacks() {
    GDExtensionClassCreationInfo5 info{};
    info.set_func = [](void* self, const void* name, const void* value) {
        return give(ask_about(self, "write", name, *static_cast<const Variant*>(value)), nullptr);
    };
    info.get_func = [](void* self, const void* name, void* to) { return give(ask_about(self, "read", name), to); };
    info.property_can_revert_func = [](void* self, const void* name) {
        return give(ask_about(self, "default_of", name), nullptr);
    };
    info.property_get_revert_func = [](void* self, const void* name, void* to) {
        return give(ask_about(self, "default_of", name), to);
    };
    info.get_property_list_func = lend_properties;
    info.free_property_list_func = [](void* self, const GDExtensionPropertyInfo* first, std::uint32_t /*count*/) {
        inspected(self).lent.erase(first);
    };
    info.get_virtual_func = [](void* /*data*/, const void* name, std::uint32_t /*hash*/) {
        const std::string text = Variant::from(GDEXTENSION_VARIANT_TYPE_STRING_NAME, name).to_utf8();
        return text == "_get_configuration_warnings" ? give_warnings : nullptr;
    };
    return info;
}

}  // namespace

void add_inspector() {
    const bool in_editor = singleton("Engine").call("is_editor_hint").is_true();
    const GDExtensionClassCreationInfo5 info = in_editor ? editor_callbacks() : GDExtensionClassCreationInfo5{};
    const auto make = [] { return std::make_unique<Inspected>(); };
    add_class("LungeTuning3D", make, "Node3D", info);
    add_class("LungeTuning2D", make, "Node2D", info);
}

}  // namespace lunge_godot
