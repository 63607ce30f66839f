#pragma once

#include <concepts>
#include <type_traits>

// Hooks are found by name, so one with a slip in its name or its form would compile and never run. These turn the
// slips that can be foreseen into compile errors.

#define LUNGE_HAS_FUNCTION(function) (requires { requires detail::is_function_pointer<decltype(&T::function)>; })
#define LUNGE_HAS_TYPE(type) (requires { typename T::type; })

#define LUNGE_REFUSE_TYPO(hook, typo)                                    \
    static_assert(LUNGE_HAS_FUNCTION(hook) || !LUNGE_HAS_FUNCTION(typo), \
                  "'" #typo "' would never be called: name it '" #hook "'")
#define LUNGE_REFUSE_TYPE_TYPO(type, typo)                       \
    static_assert(LUNGE_HAS_TYPE(type) || !LUNGE_HAS_TYPE(typo), \
                  "'" #typo "' would never be stored: name it '" #type "'")
// A name that `T` has is ambiguous in `Probe`, even if it is private or overloaded.
#define LUNGE_REQUIRE_VISIBLE(hook)                              \
    static_assert(                                               \
        requires { &Probe<T>::hook; } || requires { &T::hook; }, \
        "'" #hook "' would never be called: make it public, with no overload or template")

namespace lunge {
struct Event;
struct Presence;
struct IncomingHit;
struct Defence;
struct Blow;
struct Aim;
class Effect;
enum class Button : std::uint32_t;
class Rules;
}  // namespace lunge

namespace lunge::detail {

// These hooks are known by their whole signature, since a class may well have another member of such a name.
// clang-format off
template <class T, class Context>
concept Hears = requires(T& owner, Context& context, const Event& event) { owner.hear(context, event); };
template <class T>
concept HasEarshot = requires(T& part) { { part.earshot() } -> std::convertible_to<float>; };
template <class T>
concept Presents = requires(T& part, const typename T::Kept& kept, Presence& presence) { part.present(kept, presence); };
template <class T>
concept Progresses = requires(T& part, const typename T::Active& active) { { part.progress(active) } -> std::floating_point; };
template <class T, class Self>
concept Intercepts = requires(T& part, Self& self, IncomingHit& hit) { part.intercept(self, hit); };
template <class T, class Self>
concept Defends = requires(T& part, const Self& self) { { part.defence(self) } -> std::same_as<Defence>; };
template <class T, class Self>
concept Delivers = requires(T& part, Self& self, const Blow& blow) { part.deliver(self, blow); };
template <class T, class Self>
concept AdjustsIntent = requires(T& part, Self& self) { part.adjust_intent(self); };
template <class T, class Self>
concept AdjustsAim = requires(T& part, const Self& self, Button button, Aim& aim) { part.adjust_aim(self, button, aim); };
template <class T, class Self>
concept TakesInput = requires(T& part, Self& self, const Effect& input) { part.take_input(self, input); };
template <class T>
concept Resolves = requires(T& part, const Rules& rules) { part.resolve(rules); };

template <class T, class Context>
constexpr void check_hearing() {
    static_assert(Hears<const T, Context> || !Hears<T, Context>, "'hear' would never be called: make it const");
    static_assert(Hears<T, Context> || !(requires(T& owner, Context& context, const Event& event) { owner.on_event(context, event); } ||
                                         requires(T& owner, Context& context, Event& event) { owner.hear(context, event); }),
                  "events would never be heard: the hook is 'hear', and it takes a 'const Event&'");
}
// clang-format on

template <class Pointer>
inline constexpr bool is_function_pointer =
    std::is_member_function_pointer_v<Pointer> || std::is_function_v<std::remove_pointer_t<Pointer>>;

struct HookNames {
    int fields, check, spawn, tick, receive, exit, holds, prepare, run, is_valid, pace, follow_edit, identities;
};

template <class T>
struct Probe : std::conditional_t<std::is_final_v<T>, std::true_type, T>, HookNames {};

template <class T>
constexpr void check_tuning_hooks() {
    LUNGE_REQUIRE_VISIBLE(fields);
    LUNGE_REQUIRE_VISIBLE(check);
    constexpr bool has_stray_check = !LUNGE_HAS_FUNCTION(check) && requires(T & owner) {
        owner.is_valid();
    };
    static_assert(!LUNGE_HAS_FUNCTION(follow_edit) && !has_stray_check,
                  "'is_valid' and 'follow_edit' would never be called: they belong in 'Kept', 'Active' or 'Row'");
    LUNGE_REFUSE_TYPO(fields, field);
    LUNGE_REFUSE_TYPO(fields, Fields);
    LUNGE_REFUSE_TYPO(fields, feilds);
    LUNGE_REFUSE_TYPO(fields, fileds);
    LUNGE_REFUSE_TYPO(fields, get_fields);
    LUNGE_REFUSE_TYPO(check, Check);
    LUNGE_REFUSE_TYPO(check, chek);
}

template <class T>
constexpr void check_data_hooks() {
    LUNGE_REQUIRE_VISIBLE(is_valid);
    LUNGE_REQUIRE_VISIBLE(follow_edit);
    LUNGE_REFUSE_TYPO(follow_edit, followEdit);
    LUNGE_REFUSE_TYPO(follow_edit, FollowEdit);
    LUNGE_REFUSE_TYPO(follow_edit, follow_edits);
    LUNGE_REFUSE_TYPO(is_valid, isValid);
    LUNGE_REFUSE_TYPO(is_valid, IsValid);
    LUNGE_REFUSE_TYPO(is_valid, isvalid);
    LUNGE_REFUSE_TYPO(is_valid, is_vaild);
    LUNGE_REFUSE_TYPO(upgrade, Upgrade);
    LUNGE_REFUSE_TYPO(upgrade, upgarde);
    LUNGE_REFUSE_TYPO(upgrade, migrate);
}

template <class T>
constexpr void check_state_hooks() {
    LUNGE_REQUIRE_VISIBLE(exit);
    LUNGE_REQUIRE_VISIBLE(holds);
    LUNGE_REFUSE_TYPO(enter, Enter);
    LUNGE_REFUSE_TYPO(enter, on_enter);
    LUNGE_REFUSE_TYPO(enter, onEnter);
    LUNGE_REFUSE_TYPO(enter, OnEnter);
    LUNGE_REFUSE_TYPO(exit, Exit);
    LUNGE_REFUSE_TYPO(exit, exits);
    LUNGE_REFUSE_TYPO(exit, eixt);
    LUNGE_REFUSE_TYPO(exit, on_exit);
    LUNGE_REFUSE_TYPO(exit, onExit);
    LUNGE_REFUSE_TYPO(exit, OnExit);
    LUNGE_REFUSE_TYPO(holds, Holds);
    LUNGE_REFUSE_TYPO(holds, hodls);
    LUNGE_REFUSE_TYPO(label, Label);
    LUNGE_REFUSE_TYPO(label, lable);
    LUNGE_REFUSE_TYPE_TYPO(Active, active);
    static_assert(
        LUNGE_HAS_TYPE(Active) || !(LUNGE_HAS_FUNCTION(enter) || LUNGE_HAS_FUNCTION(exit) || LUNGE_HAS_FUNCTION(holds)),
        "'enter', 'exit' and 'holds' would never be called: give the state a 'struct Active'");
}

template <class T, class Self>
constexpr void check_part_hooks() {
    check_hearing<T, Self>();
    static_assert(Intercepts<T, Self> == Intercepts<const T, Self> && Defends<T, Self> == Defends<const T, Self> &&
                      Delivers<T, Self> == Delivers<const T, Self> &&
                      AdjustsIntent<T, Self> == AdjustsIntent<const T, Self>,
                  "'intercept', 'defence', 'deliver' or 'adjust_intent' would never be called: make it const");
    static_assert(AdjustsAim<T, Self> == AdjustsAim<const T, Self> && TakesInput<T, Self> == TakesInput<const T, Self>,
                  "'adjust_aim' or 'take_input' would never be called: make it const");
    constexpr bool has_other_spelling = requires(T & part, const Self& self) {
        { part.defense(self) } -> std::same_as<Defence>;
    };
    static_assert(!has_other_spelling, "'defense' would never be called: the hook is 'defence'");
    static_assert(Progresses<T> == Progresses<const T> && Presents<T> == Presents<const T> &&
                      HasEarshot<T> == HasEarshot<const T>,
                  "'progress', 'present' or 'earshot' would never be called: make it const");
    static_assert(
        !Hears<T, Self> || HasEarshot<T> || !requires { &T::earshot; },
        "'earshot' would never be read: make it a function, 'float earshot() const'");
    LUNGE_REQUIRE_VISIBLE(spawn);
    LUNGE_REQUIRE_VISIBLE(pace);
    LUNGE_REQUIRE_VISIBLE(tick);
    LUNGE_REQUIRE_VISIBLE(receive);
    LUNGE_REFUSE_TYPO(receive, recieve);
    LUNGE_REFUSE_TYPO(receive, recive);
    LUNGE_REFUSE_TYPO(receive, receve);
    LUNGE_REFUSE_TYPO(receive, reveive);
    LUNGE_REFUSE_TYPO(receive, receives);
    LUNGE_REFUSE_TYPO(receive, received);
    LUNGE_REFUSE_TYPO(receive, Receive);
    LUNGE_REFUSE_TYPO(receive, on_receive);
    LUNGE_REFUSE_TYPO(receive, onReceive);
    LUNGE_REFUSE_TYPO(receive, OnReceive);
    LUNGE_REFUSE_TYPO(receive, on_effect);
    LUNGE_REFUSE_TYPO(tick, Tick);
    LUNGE_REFUSE_TYPO(tick, ticks);
    LUNGE_REFUSE_TYPO(tick, tik);
    LUNGE_REFUSE_TYPO(tick, tcik);
    LUNGE_REFUSE_TYPO(tick, on_tick);
    LUNGE_REFUSE_TYPO(tick, onTick);
    LUNGE_REFUSE_TYPO(tick, OnTick);
    LUNGE_REFUSE_TYPO(spawn, Spawn);
    LUNGE_REFUSE_TYPO(spawn, spwan);
    LUNGE_REFUSE_TYPO(spawn, spawns);
    LUNGE_REFUSE_TYPO(spawn, on_spawn);
    LUNGE_REFUSE_TYPO(spawn, onSpawn);
    LUNGE_REFUSE_TYPO(spawn, OnSpawn);
    LUNGE_REFUSE_TYPO(pace, Pace);
    LUNGE_REFUSE_TYPE_TYPO(Kept, kept);
    LUNGE_REFUSE_TYPE_TYPO(Kept, Keep);
    LUNGE_REFUSE_TYPE_TYPO(ComesWith, comes_with);
    LUNGE_REFUSE_TYPE_TYPO(ComesWith, Comeswith);
    if constexpr (requires { T::machine; }) {
        check_state_hooks<T>();
    } else {
        constexpr bool has_state_hook = requires(T & part, Self & self) {
            part.update(self);
        }
        || requires(T & part, Self & self) {
            part.wants(self);
        }
        || requires(T & part, Self & self) {
            part.enter(self);
        };
        static_assert(!has_state_hook && !(LUNGE_HAS_TYPE(Active) && LUNGE_HAS_FUNCTION(update)),
                      "'wants', 'enter' and 'update' would never be called: give the part a 'machine', or use 'tick'");
        static_assert(LUNGE_HAS_FUNCTION(tick) || !(LUNGE_HAS_FUNCTION(run) || LUNGE_HAS_FUNCTION(Update)),
                      "'run' and 'Update' would never be called: a part's hook is 'tick'");
    }
}

template <class T, class Tick>
constexpr void check_system_hooks() {
    check_hearing<T, Tick>();
    LUNGE_REQUIRE_VISIBLE(prepare);
    LUNGE_REQUIRE_VISIBLE(run);
    LUNGE_REQUIRE_VISIBLE(identities);
    LUNGE_REFUSE_TYPO(identities, identity);
    LUNGE_REFUSE_TYPO(run, Run);
    LUNGE_REFUSE_TYPO(run, runs);
    LUNGE_REFUSE_TYPO(run, tick);
    LUNGE_REFUSE_TYPO(run, update);
    LUNGE_REFUSE_TYPO(prepare, Prepare);
    LUNGE_REFUSE_TYPO(prepare, perpare);
    LUNGE_REFUSE_TYPO(prepare, prepair);
    LUNGE_REFUSE_TYPO(expected_rows, expectedRows);
    LUNGE_REFUSE_TYPO(expected_rows, expected_row);
    LUNGE_REFUSE_TYPE_TYPO(Row, row);
    LUNGE_REFUSE_TYPE_TYPO(Row, Kept);
    static_assert(LUNGE_HAS_FUNCTION(baked) || !LUNGE_HAS_FUNCTION(adopt),
                  "'adopt' would never be called: give the system 'baked' too");
}

}  // namespace lunge::detail

#undef LUNGE_HAS_FUNCTION
#undef LUNGE_HAS_TYPE
#undef LUNGE_REFUSE_TYPO
#undef LUNGE_REFUSE_TYPE_TYPO
#undef LUNGE_REQUIRE_VISIBLE
