#include "part.hpp"

#include <atomic>

#include "actors.hpp"
#include "effects.hpp"
#include "lunge/core/text.hpp"
#include "setup.hpp"

namespace lunge::c {
namespace {

thread_local RunningHook* running_hook = nullptr;
std::atomic<std::uint64_t> hooks_run = 0;

// It comes before the host's own `active` data. Saves hold it, so it never changes.
struct StateHeader {
    float progress = 0;
    std::uint32_t holds = 0;
};

const HostTuning& host_tuning(const void* tuning) {
    return *static_cast<const HostTuning*>(tuning);
}

StateHeader header_in(const std::byte* active) {
    StateHeader header;
    std::memcpy(static_cast<void*>(&header), active, sizeof header);
    return header;
}

bool call_hook(LungeHook LungePartDef::*hook, const char* name, const void* tuning, Self& self, LungeCall& call) {
    const HostPartType& type = *host_tuning(tuning).type;
    const RunningHook running(self, type, name, hook != &LungePartDef::wants);
    call.self = running.id;
    call.context = type.def.context;
    call.tuning = host_tuning(tuning).bytes.data();
    call.kept = type.def.kept_size > 0 ? self.kept_bytes(type) : nullptr;
    call.dt = self.dt;
    const bool answer = (type.def.*hook)(&call) != 0;
    if (!(call.damage >= 0 && call.damage <= Range::largest)) running.fail("'damage' must be from 0 to 1e9");
    if (std::isnan(call.progress)) running.fail("'progress' is not a number");
    return answer;
}

bool call_plain_hook(LungeHook LungePartDef::*hook, const char* name, const void* tuning, Self& self) {
    LungeCall call{};
    return call_hook(hook, name, tuning, self, call);
}

bool call_state_hook(LungeHook LungePartDef::*hook, const char* name, const void* tuning, Self& self,
                     std::byte* active) {
    StateHeader header = header_in(active);
    LungeCall call{};
    call.active = host_tuning(tuning).type->def.active_size > 0 ? active + sizeof header : nullptr;
    call.progress = header.progress;
    call.holds = header.holds;
    const bool answer = call_hook(hook, name, tuning, self, call);
    header = {call.progress > 0 ? std::min(call.progress, 1.0F) : 0, bool_of(call.holds != 0)};
    std::memcpy(active, &header, sizeof header);
    return answer;
}

void hear_in_host(const void* tuning, Self& self, const Event& event) {
    const LungeEvent heard = to_c(event, self.rules(), self.scratch<GameNameCache>());
    LungeCall call{};
    call.event = &heard;
    call_hook(&LungePartDef::hear, "hear", tuning, self, call);
}

void intercept_in_host(const void* tuning, Self& self, IncomingHit& hit) {
    const LungeEffect effect = to_c(hit.damage, hit.by, self.actor().id, self.rules(), self.scratch<GameNameCache>());
    LungeCall call{};
    call.effect = &effect;
    call.damage = std::clamp(hit.damage.amount, 0.0F, static_cast<float>(Range::largest));
    const float before = call.damage;
    if (call_hook(&LungePartDef::intercept, "intercept", tuning, self, call))
        hit.verdict = IncomingHit::Verdict::stopped;
    if (call.damage != before && call.damage >= 0 && call.damage <= Range::largest) hit.damage.amount = call.damage;
}

void receive_in_host(const void* tuning, Self& self, const Effect& effect) {
    const std::optional<Damage> damage = effect.as<Damage>();
    const std::optional<LungeEffect> given =
        damage ? to_c(*damage, effect.source, self.actor().id, self.rules(), self.scratch<GameNameCache>())
               : message_in(effect);
    if (!given) return;
    LungeCall call{};
    call.effect = &*given;
    call_hook(&LungePartDef::receive, "receive", tuning, self, call);
}

// The world's memory is zeros until a part has it, and zeros are where the host's data starts.
DataType data_of_size(std::size_t size) {
    return size > 0 ? DataType{.size = size, .alignment = 8, .start = [](std::byte* /*data*/) {}} : DataType{};
}

void describe_state(HostPartType& type) {
    type.machine = static_cast<Machine>(type.def.machine - LUNGE_BRAIN);
    type.priority = type.def.priority;
    type.active = data_of_size(sizeof(StateHeader) + type.def.active_size);
    type.active.is_valid = [](const std::byte* data) {
        return header_in(data).progress >= 0 && header_in(data).progress <= 1;
    };
    // The host is refused all that would change the actor.
    type.wants = [](const void* tuning, const Self& self) {
        return call_plain_hook(&LungePartDef::wants, "wants", tuning, const_cast<Self&>(self));
    };
    type.update = [](const void* tuning, Self& self, std::byte* active) {
        return call_state_hook(&LungePartDef::update, "update", tuning, self, active);
    };
    type.holds = [](const void* /*tuning*/, const std::byte* active) { return header_in(active).holds != 0; };
    type.progress = [](const void* /*tuning*/, const std::byte* active) { return header_in(active).progress; };
    if (type.def.enter != nullptr) {
        type.enter = [](const void* tuning, Self& self, std::byte* active) {
            call_state_hook(&LungePartDef::enter, "enter", tuning, self, active);
        };
    }
    if (type.def.exit != nullptr) {
        // That memory is the world's, which clears it next.
        type.exit = [](const void* tuning, Self& self, const std::byte* active) {
            call_state_hook(&LungePartDef::exit, "exit", tuning, self, const_cast<std::byte*>(active));
        };
    }
}

std::vector<Field> fields_of_host_part(const TuningType& type) {
    return static_cast<const HostPartType&>(type).own_fields;
}

void describe_part(HostPartType& type) {
    const LungePartDef& def = type.def;
    type.meaning = lasting(text_or_empty(def.meaning));
    type.list_fields = fields_of_host_part;
    type.copy = [](const void* tuning) -> std::shared_ptr<void> {
        return std::make_shared<HostTuning>(host_tuning(tuning));
    };
    type.kept = data_of_size(def.kept_size);
    if (def.spawn != nullptr)
        type.spawn = [](const void* tuning, Self& self) {
            call_plain_hook(&LungePartDef::spawn, "spawn", tuning, self);
        };
    if (def.tick != nullptr)
        type.tick = [](const void* tuning, Self& self) { call_plain_hook(&LungePartDef::tick, "tick", tuning, self); };
    if (def.hear != nullptr) type.hear = hear_in_host;
    if (def.intercept != nullptr) type.intercept = intercept_in_host;
    if (def.receive != nullptr) type.receive = receive_in_host;
    if (def.machine != LUNGE_NO_MACHINE) describe_state(type);
}

// A hook that would never run is a mistake, as it is in C++.
void check_part(const LungePartDef& def) {
    constexpr std::size_t most_bytes = 4096;
    if (std::max({def.tuning_size, def.kept_size, def.active_size}) > most_bytes)
        misuse("its tuning, kept or active data is larger than the limit of 4096 bytes");
    if (def.tuning_size > 0 && def.tuning == nullptr) misuse("it has a 'tuning_size', but 'tuning' is null");
    if (def.tuning_size == 0 && def.tuning != nullptr) misuse("it has 'tuning', but no 'tuning_size'");
    if (def.machine > LUNGE_ACTION) misuse("'machine' is none of LUNGE_BRAIN, LUNGE_MOVEMENT and LUNGE_ACTION");
    if (def.machine != LUNGE_NO_MACHINE && (def.wants == nullptr || def.update == nullptr))
        misuse("a part with a 'machine' needs 'wants' and 'update'");
    const bool is_like_a_state = def.wants != nullptr || def.enter != nullptr || def.update != nullptr ||
                                 def.exit != nullptr || def.active_size > 0;
    if (def.machine == LUNGE_NO_MACHINE && is_like_a_state)
        misuse("'wants', 'enter', 'update', 'exit' and 'active_size' are for a part with a 'machine'");
}

void check_place_in(const Catalog& catalog, const PartType& type) {
    constexpr std::size_t most_parts = 1024;
    constexpr std::array<std::string_view, 9> keys_of_kinds{"body", "base", "team", "weapons",   "kind",
                                                            "name", "at",   "yaw",  "time_scale"};
    const Part* old = catalog.parts.find(type.name);
    if (old != nullptr && is_of_the_host(old->type())) misuse("the setup already has a part of yours of that name");
    if (std::ranges::count(keys_of_kinds, type.name.text()) > 0) misuse("a scene has another use for that name");
    if (catalog.parts.end() - catalog.parts.begin() == most_parts) misuse("there are 1024 parts, which is the limit");
}

}  // namespace

bool is_of_the_host(const PartType& type) {
    return type.list_fields == fields_of_host_part;
}

RunningHook::RunningHook(Self& of, const PartType& in, const char* hook, bool can_change)
    : self(of),
      id{hooks_run.fetch_add(1, std::memory_order_relaxed) + 1},
      may_change(can_change),
      part(in),
      hook_(hook),
      outer_(std::exchange(running_hook, this)) {}

RunningHook::~RunningHook() {
    running_hook = outer_;
}

RunningHook* RunningHook::innermost() {
    return running_hook;
}

void RunningHook::fail(std::string_view cause) const noexcept {
    try {
        Call::current()->keep({LUNGE_HOOK_FAILED, "the " + in_quotes(hook_) + " hook of " +
                                                      in_quotes(part.name.text()) + ", for an actor of the kind " +
                                                      in_quotes(self.rules().kind_of(self.actor()).name) + ": " +
                                                      std::string(cause)});
    } catch (const std::bad_alloc&) {
        Call::current()->keep({LUNGE_OUT_OF_MEMORY, "out of memory"});
    }
}

}  // namespace lunge::c

using namespace lunge;
using namespace lunge::c;

LungeStatus lunge_setup_add_part(LungeSetup setup, const LungePartDef* part, size_t size, const LungeField* fields,
                                 size_t field_size, size_t field_count) {
    return with<Workshop>(__func__, setup, [&](Workshop& shop) {
        const auto type = std::make_shared<HostPartType>();
        const LungePartDef& def = type->def = read_struct(part, size, "part");
        type->name = Name(checked_key(def.name, "part"));
        type->class_id = Name("lunge.host." + std::string(def.name)).id();
        try {
            check_part(def);
            check_place_in(shop.catalog, *type);
            type->own_fields = host_fields(fields, field_size, field_count, def.tuning_size);
            describe_part(*type);
            const auto* defaults = static_cast<const std::byte*>(def.tuning);
            const auto tuning = std::make_shared<HostTuning>(HostTuning{type, {defaults, defaults + def.tuning_size}});
            if (const std::optional<Error> error = type->refusal(tuning.get()))
                misuse("the default of " + error->message());
            shop.catalog.parts.set(Part(*type, tuning));
        } catch (Failure& failure) {
            failure.message.insert(0, in_quotes(def.name) + ": ");
            throw;
        }
        type->context.adopt(def.context, def.release);
    });
}
