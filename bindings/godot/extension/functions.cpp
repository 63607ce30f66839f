#include "functions.hpp"

#include <algorithm>

#include "values.hpp"

namespace lunge_godot {
namespace {

thread_local Variant* caught_errors = nullptr;

bool is_argument(const Parameter& parameter) {
    return parameter.role == Role::given || parameter.role == Role::filled;
}

bool is_result(const Parameter& parameter) {
    return parameter.role == Role::result || parameter.role == Role::array || parameter.role == Role::filled;
}

Typed typed_result(const Parameter& parameter) {
    if (parameter.role != Role::array || parameter.type.form == Form::bytes) return typed(parameter.type);
    return {GDEXTENSION_VARIANT_TYPE_ARRAY, parameter.type.class_name};
}

Variant read_array(const Type& type, const std::byte* items, std::size_t count) {
    if (type.form == Form::bytes) return Variant::bytes(items, count);
    Variant array = Variant::make(GDEXTENSION_VARIANT_TYPE_ARRAY);
    if (const Variant no_script; *type.class_name != '\0') {
        godot.array_set_typed(array.inside(), GDEXTENSION_VARIANT_TYPE_OBJECT, Variant::name(type.class_name).inside(),
                              &no_script);
    }
    if (count > 0) array.call("resize", {Variant::whole(static_cast<std::int64_t>(count))});
    const std::size_t size = size_of(type);
    for (std::size_t index = 0; index < count; ++index)
        array.set(Variant::whole(static_cast<std::int64_t>(index)), read_value(type, items + index * size));
    return array;
}

/// One call of a C function, with all that its arguments point at.
class Call {
public:
    Call(const Function& function, const Instance* self, Arguments arguments)
        : parameters_(function.parameters), slots_(parameters_.size()), storage_(parameters_.size()) {
        if (!function.is_static) std::memcpy(&slots_[0].bytes, static_cast<const Record*>(self)->bytes.data(), 8);
        auto argument = arguments.begin();
        for (std::size_t index = function.is_static ? 0 : 1; index < parameters_.size(); ++index) {
            if (is_argument(parameters_[index])) {
                write_value(parameters_[index].type, *argument++, &slots_[index], storage_[index]);
            } else {
                prepare(index);
            }
        }
        worked_ = succeeded(function.invoke(slots_.data()));
    }

    /// Whether it worked; or its one result, or a Dictionary of several, which are empty if it failed.
    [[nodiscard]] Variant results() const {
        const auto count = std::ranges::count_if(parameters_, is_result);
        if (count == 0) return Variant::flag(worked_);
        Variant all = count > 1 ? Variant::make(GDEXTENSION_VARIANT_TYPE_DICTIONARY) : Variant();
        for (std::size_t index = 0; index < parameters_.size(); ++index) {
            if (!is_result(parameters_[index])) continue;
            if (count == 1) return result(index);
            all.set(Variant::text(parameters_[index].name), result(index));
        }
        return all;
    }

private:
    void prepare(std::size_t index) {
        const Parameter& parameter = parameters_[index];
        if (parameter.role == Role::size) {
            const Type& before = parameters_[index - 1].type;
            return slots_[index].set(before.form == Form::bytes ? storage_[index - 1].size() : size_of(before));
        }
        storage_[index].resize(std::max(size_of(parameter.type), sizeof(Slot)));
        slots_[index].set(storage_[index].data());
    }

    [[nodiscard]] Variant result(std::size_t index) const {
        const Parameter& parameter = parameters_[index];
        const std::string& written = storage_[index];
        if (parameter.role == Role::filled) return Variant::bytes(written.data(), worked_ ? written.size() : 0);
        if (parameter.role == Role::result) {
            const bool is_null = !worked_ && *parameter.type.class_name != '\0';
            return is_null ? Variant() : read_value(parameter.type, written.data());
        }
        while (parameters_[index].role != Role::count) ++index;
        const std::byte* items = nullptr;
        std::size_t count = 0;
        std::memcpy(static_cast<void*>(&items), written.data(), sizeof(items));
        if (worked_) std::memcpy(&count, storage_[index].data(), sizeof(count));
        return read_array(parameter.type, items, count);
    }

    const std::vector<Parameter>& parameters_;
    std::vector<Slot> slots_;
    std::vector<std::string> storage_;
    bool worked_ = false;
};

void add_function(const Function& function) {
    const auto body = [&function](Instance* self, Arguments given) { return Call(function, self, given).results(); };
    Method method{function.name, {}, {GDEXTENSION_VARIANT_TYPE_BOOL}, body, function.is_static};
    int results = 0;
    for (const Parameter& parameter : std::span(function.parameters).subspan(function.is_static ? 0 : 1)) {
        if (is_argument(parameter)) method.arguments.push_back(typed(parameter.type, parameter.name));
        if (is_result(parameter))
            method.result = ++results == 1 ? typed_result(parameter) : Typed{GDEXTENSION_VARIANT_TYPE_DICTIONARY};
    }
    add_method(function.owner, std::move(method));
}

Variant catch_errors(Instance* /*self*/, Arguments given) {
    Variant errors = Variant::make(GDEXTENSION_VARIANT_TYPE_PACKED_STRING_ARRAY);
    Variant* const outer = std::exchange(caught_errors, &errors);
    given[0].call("call");
    caught_errors = outer;
    return errors;
}

void add_conversion(const char* name, Type from, Type to) {
    const auto body = [from, to](Instance* /*self*/, Arguments given) {
        Slot slot;
        std::string unused;
        write_value(from, given[0], &slot, unused);
        return read_value(to, &slot);
    };
    add_method("Lunge", {name, {typed(from, "name")}, typed(to), body, true});
}

}  // namespace

void add_functions() {
    std::ranges::for_each(functions, add_function);
    add_class("Lunge", nullptr);
    add_method("Lunge", {"catch_errors",
                         {{GDEXTENSION_VARIANT_TYPE_CALLABLE, "", "calls"}},
                         {GDEXTENSION_VARIANT_TYPE_PACKED_STRING_ARRAY},
                         catch_errors,
                         true});
    add_conversion("name_of", {Form::name}, {Form::uint32});
    add_conversion("text_of", {Form::uint32}, {Form::name});
    for (const Constant& constant : constants) {
        godot.classdb_register_extension_class_integer_constant(
            godot.library, Variant::name("Lunge").inside(), Variant::name("").inside(),
            Variant::name(constant.name).inside(), constant.value, 0);
    }
}

bool succeeded(LungeStatus status) {
    if (status == LUNGE_OK) return true;
    if (caught_errors != nullptr) {
        caught_errors->call("append", {Variant::text(lunge_error())});
    } else {
        godot.print_error(lunge_error(), "Lunge", "", 0, 0);
    }
    return false;
}

}  // namespace lunge_godot
