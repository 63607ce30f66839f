#include "hooks.hpp"

#include "functions.hpp"
#include "values.hpp"

namespace lunge_godot {
namespace {

template <class Context>
void release(void* context) {
    delete static_cast<Context*>(context);
}

struct Files {
    Variant read;  // func(path: String) -> PackedByteArray, or null if there is no such file
    std::string last;
};

LungeBool read_file(void* context, const char* path, const void** bytes, std::size_t* length) {
    Files& files = *static_cast<Files*>(context);
    const Variant read = files.read.call("call", {Variant::text(path)});
    if (read.type() != GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY) return 0;
    files.last = read.to_bytes();
    *bytes = files.last.data();
    *length = files.last.size();
    return 1;
}

Variant create_setup(Instance* /*self*/, Arguments given) {
    auto files = std::make_unique<Files>(Files{given[0], {}});
    LungeHost host{};
    host.context = files.get();
    host.release = release<Files>;
    host.read_file = read_file;
    LungeSetup setup{};
    if (!succeeded(lunge_setup_create(&host, sizeof(host), &setup))) return {};
    static_cast<void>(files.release());
    return read_value({Form::id, "LungeSetup"}, &setup);
}

struct Part {
    Variant runner;  // see part_runner.gd
    std::size_t tuning_size = 0;
    std::size_t kept_size = 0;
};

constexpr std::array<std::pair<const char*, LungeHook LungePartDef::*>, 9> hooks{
    {{"spawn", &LungePartDef::spawn},
     {"tick", &LungePartDef::tick},
     {"hear", &LungePartDef::hear},
     {"intercept", &LungePartDef::intercept},
     {"receive", &LungePartDef::receive},
     {"wants", &LungePartDef::wants},
     {"enter", &LungePartDef::enter},
     {"update", &LungePartDef::update},
     {"exit", &LungePartDef::exit}}};

LungeBool run_hook(const char* hook, LungeCall& call) {
    const Part& part = *static_cast<const Part*>(call.context);
    Variant subject;
    if (call.event != nullptr) subject = read_value({Form::record, "LungeEvent"}, call.event);
    if (call.effect != nullptr) subject = read_value({Form::record, "LungeEffect"}, call.effect);
    const Variant copy = read_value({Form::record, "LungeCall"}, &call);
    const Variant reply = part.runner.call(
        "run", {Variant::name(hook), copy, read_value({Form::id, "LungeSelf"}, &call.self), subject,
                Variant::bytes(call.tuning, part.tuning_size), Variant::bytes(call.kept, part.kept_size)});
    const Variant kept = reply.get(Variant::whole(1));
    if (kept.type() != GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY) {
        lunge_self_fail(call.self, reply.type() == GDEXTENSION_VARIANT_TYPE_STRING ? reply.to_utf8().c_str()
                                                                                   : "its runner gave no answer");
        return 0;
    }
    kept.to_bytes().copy(static_cast<char*>(call.kept), part.kept_size);
    call = struct_in<LungeCall>(copy);
    return reply.get(Variant::whole(0)).is_true() ? 1 : 0;
}

template <std::size_t... Index>
void set_hooks(LungePartDef& def, const Variant& names, std::index_sequence<Index...> /*all*/) {
    const auto set = [&](std::size_t index, LungeHook hook) {
        if (names.call("has", {Variant::text(hooks[index].first)}).is_true()) def.*hooks[index].second = hook;
    };
    (set(Index, [](LungeCall* call) { return run_hook(hooks[Index].first, *call); }), ...);
}

Variant add_part(Instance* self, Arguments given) {
    auto def = struct_in<LungePartDef>(given[0]);
    std::vector<LungeField> fields;
    for (std::int64_t index = 0; index < given[1].call("size").as<std::int64_t>(); ++index) {
        const Variant field = given[1].get(Variant::whole(index));
        const Instance* instance = instance_of(field);
        const bool is_field = instance != nullptr && std::strcmp(instance->class_name, "LungeField") == 0;
        fields.push_back(is_field ? struct_in<LungeField>(field) : LungeField{});
    }
    const std::string tuning = given[2].to_bytes();
    auto part = std::make_unique<Part>(Part{given[4], tuning.size(), def.kept_size});
    def.tuning = tuning.empty() ? nullptr : tuning.data();
    def.tuning_size = tuning.size();
    def.context = part.get();
    def.release = release<Part>;
    set_hooks(def, given[3], std::make_index_sequence<hooks.size()>{});
    LungeSetup setup{};
    std::memcpy(&setup, static_cast<Record*>(self)->bytes.data(), sizeof(setup));
    if (!succeeded(lunge_setup_add_part(setup, &def, sizeof(def), fields.data(), sizeof(LungeField), fields.size())))
        return Variant::flag(false);
    static_cast<void>(part.release());
    return Variant::flag(true);
}

}  // namespace

void add_hooks() {
    add_method("LungeSetup", {"create",
                              {{GDEXTENSION_VARIANT_TYPE_CALLABLE, "", "read_file"}},
                              typed({Form::id, "LungeSetup"}),
                              create_setup,
                              true});
    add_method("LungeSetup", {"add_part",
                              {typed({Form::record, "LungePartDef"}, "part"),
                               {GDEXTENSION_VARIANT_TYPE_ARRAY, "LungeField", "fields"},
                               typed({Form::bytes}, "tuning"),
                               {GDEXTENSION_VARIANT_TYPE_PACKED_STRING_ARRAY, "", "hooks"},
                               {GDEXTENSION_VARIANT_TYPE_OBJECT, "", "runner"}},
                              {GDEXTENSION_VARIANT_TYPE_BOOL},
                              add_part});
}

}  // namespace lunge_godot
