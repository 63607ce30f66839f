#pragma once

#include "lunge/sim/aim.hpp"
#include "lunge/sim/data_type.hpp"
#include "lunge/sim/event.hpp"
#include "lunge/sim/hit.hpp"
#include "lunge/sim/tuned.hpp"

namespace lunge {

class Self;

/// The steps of a tick, in order.
enum class Phase { senses, brains, abilities, motors, hits, damage, spawns };
inline constexpr std::size_t phase_count = 7;

/// What a part multiplies time scales by.
struct Pace {
    float world = 1;
    float own = 1;
};

/// A part is something that a kind of actor has: an ability, a sense, a step of a brain, or just data. It is a class
/// whose members are tuning and whose hooks are const. All but `name` is optional:
///
///     static constexpr Name name;                  its table in a scene
///     static constexpr std::string_view meaning;   a line for the reference
///     static std::vector<Field> fields();
///     std::optional<Error> check() const;          for rules that span fields
///     void resolve(const Rules&);                  works out members from the fields, whenever those have changed
///     using ComesWith = Other;                     no table: every kind with that part gets this one
///     static bool comes_when(const Parts& own, const Parts& team);   but only if this holds. `team` has one of each
///                                                  part that any kind on its team has
///     static constexpr bool after_death;           its hooks also run on a corpse
///     static constexpr std::array buttons;         the built-in ones that it reads, for a host to bind keys to
///     struct Kept;                                 Plain data, stored for each actor that has the part
///     void spawn(Self&) const;                     also on coming back at a checkpoint, with `Kept` as it was left
///     Pace pace(const Self&) const;                as each tick begins, even when clocks have stopped
///     void tick(Self&) const;                      each tick, in `phase`, before that phase's machines
///     static constexpr Phase phase;                abilities, unless it says otherwise
///     bool take_input(Self&, const Effect&) const; a host's input, as the tick begins; returns whether it was its own
///     void adjust_aim(const Self&, Button, Aim&) const;   changes where the ability on a button is aimed
///     void adjust_intent(Self&) const;             changes the intent that abilities see, for this tick only
///     void intercept(Self&, IncomingHit&) const;   may scale or refuse a hit, before anything receives it
///     static constexpr int hit_order;              its place in that pipeline
///     Defence defence(const Self&) const;          lets the built-in brain defend itself with it
///     void deliver(Self&, const Blow&) const;      in place of a hitbox, for an attack that `uses` this part
///     void receive(Self&, const Effect&) const;
///     void hear(Self&, const Event&) const;        for each event whose `actor` or `by` it is, in the same tick
///     float earshot() const;                       and for any other event within so many metres
///     void present(const Kept&, Presence&) const;  fills in what others know of it, as `Health` does
///
/// A part with a `machine` is a state. The one of highest `priority` that `wants` to run takes over from a lower one:
///
///     static constexpr Machine machine;
///     static constexpr int priority;
///     struct Active;                               Plain data that lasts from `enter` to `exit`
///     bool wants(const Self&) const;
///     Active enter(Self&) const;
///     bool update(Self&, Active&) const;           false, before doing anything, hands this tick to another state
///     void exit(Self&, const Active&) const;
///     bool holds(const Active&) const;             true refuses interruption, except by death
///     std::string_view label(const Actor&, const Active&) const;   what it shows as, if not as its name
///     float progress(const Active&) const;         from 0 to 1, for animation; an attack should land at 0.5
///
/// A state with nothing to remember leaves out `Active` and `enter`, and has `bool update(Self&) const`.
///
/// A member that is not in `fields` is no part of a recording, whose replay takes it from the catalog.
///
/// `PartType` is those hooks with the class erased. It is made for you.
struct PartType : TuningType {
    std::uint32_t comes_with = 0;  ///< A class id.
    bool (*comes_when)(const TunedList<PartType>& own, const TunedList<PartType>& team) = nullptr;
    bool after_death = false;
    Buttons buttons;
    DataType kept;
    Phase phase = Phase::abilities;
    void (*spawn)(const void* tuning, Self& self) = nullptr;
    Pace (*pace)(const void* tuning, const Self& self) = nullptr;
    void (*tick)(const void* tuning, Self& self) = nullptr;
    void (*resolve)(void* tuning, const Rules& rules) = nullptr;
    bool (*take_input)(const void* tuning, Self& self, const Effect& input) = nullptr;
    void (*adjust_aim)(const void* tuning, const Self& self, Button button, Aim& aim) = nullptr;
    void (*adjust_intent)(const void* tuning, Self& self) = nullptr;
    void (*intercept)(const void* tuning, Self& self, IncomingHit& hit) = nullptr;
    int hit_order = default_hit_order;
    Defence (*defence)(const void* tuning, const Self& self) = nullptr;
    void (*deliver)(const void* tuning, Self& self, const Blow& blow) = nullptr;
    void (*receive)(const void* tuning, Self& self, const Effect& effect) = nullptr;
    void (*hear)(const void* tuning, Self& self, const Event& event) = nullptr;
    float (*earshot)(const void* tuning) = nullptr;
    void (*present)(const void* tuning, const std::byte* kept, Presence& presence) = nullptr;

    Machine machine = Machine::brain;
    int priority = 0;
    DataType active;
    bool (*wants)(const void* tuning, const Self& self) = nullptr;
    void (*enter)(const void* tuning, Self& self, std::byte* active) = nullptr;
    bool (*update)(const void* tuning, Self& self, std::byte* active) = nullptr;
    void (*exit)(const void* tuning, Self& self, const std::byte* active) = nullptr;
    bool (*holds)(const void* tuning, const std::byte* active) = nullptr;
    std::string_view (*label)(const void* tuning, const Actor& actor, const std::byte* active) = nullptr;
    float (*progress)(const void* tuning, const std::byte* active) = nullptr;

    [[nodiscard]] constexpr bool is_state_of(Machine which) const { return wants != nullptr && machine == which; }

    template <class T>
    static constexpr PartType of() {
        detail::check_part_hooks<T, Self>();
        PartType type;
        type.describe<T>();
        type.describe_part<T>();
        type.describe_controls<T>();
        type.describe_fighting<T>();
        if constexpr (requires { T::machine; }) type.describe_state<T>();
        return type;
    }

private:
    template <class T>
    static const T& as(const void* data) {
        return *std::launder(static_cast<const T*>(data));
    }

    template <class T>
    constexpr void describe_part() {
        if constexpr (requires { typename T::ComesWith; }) comes_with = class_id_of<typename T::ComesWith>;
        if constexpr (requires { &T::comes_when; }) comes_when = &T::comes_when;
        if constexpr (requires { T::after_death; }) after_death = T::after_death;
        if constexpr (requires { Buttons{}.has(*T::buttons.begin()); }) {
            for (const Button button : T::buttons) buttons.set(button);
        }
        if constexpr (requires { T::phase; }) phase = T::phase;
        if constexpr (requires { typename T::Kept; }) kept = DataType::of<typename T::Kept>();
        if constexpr (requires { &T::spawn; }) spawn = [](const void* part, Self& self) { as<T>(part).spawn(self); };
        if constexpr (requires { &T::pace; }) {
            pace = [](const void* part, const Self& self) { return as<T>(part).pace(self); };
        }
        if constexpr (requires { &T::tick; }) tick = [](const void* part, Self& self) { as<T>(part).tick(self); };
        if constexpr (requires { &T::receive; }) {
            receive = [](const void* part, Self& self, const Effect& effect) { as<T>(part).receive(self, effect); };
        }
        if constexpr (detail::Hears<const T, Self>) {
            hear = [](const void* part, Self& self, const Event& event) { as<T>(part).hear(self, event); };
            if constexpr (detail::HasEarshot<const T>)
                earshot = [](const void* part) -> float { return as<T>(part).earshot(); };
        }
        if constexpr (detail::Presents<const T>) {
            present = [](const void* part, const std::byte* data, Presence& presence) {
                as<T>(part).present(as<typename T::Kept>(data), presence);
            };
        }
    }

    template <class T>
    constexpr void describe_controls() {
        if constexpr (detail::TakesInput<const T, Self>) {
            take_input = [](const void* part, Self& self, const Effect& input) -> bool {
                return as<T>(part).take_input(self, input);
            };
        }
        if constexpr (detail::AdjustsAim<const T, Self>) {
            adjust_aim = [](const void* part, const Self& self, Button button, Aim& aim) {
                as<T>(part).adjust_aim(self, button, aim);
            };
        }
        if constexpr (detail::AdjustsIntent<const T, Self>)
            adjust_intent = [](const void* part, Self& self) { as<T>(part).adjust_intent(self); };
    }

    template <class T>
    constexpr void describe_fighting() {
        if constexpr (detail::Resolves<T>)
            resolve = [](void* part, const Rules& rules) { static_cast<T*>(part)->resolve(rules); };
        if constexpr (detail::Intercepts<const T, Self>) {
            intercept = [](const void* part, Self& self, IncomingHit& hit) { as<T>(part).intercept(self, hit); };
            if constexpr (requires { T::hit_order; }) hit_order = T::hit_order;
        }
        if constexpr (detail::Defends<const T, Self>)
            defence = [](const void* part, const Self& self) { return as<T>(part).defence(self); };
        if constexpr (detail::Delivers<const T, Self>)
            deliver = [](const void* part, Self& self, const Blow& blow) { as<T>(part).deliver(self, blow); };
    }

    template <class T>
    constexpr void describe_state() {
        machine = T::machine;
        priority = T::priority;
        wants = [](const void* part, const Self& self) { return as<T>(part).wants(self); };
        if constexpr (requires { typename T::Active; }) {
            describe_active<T, typename T::Active>();
        } else {
            update = [](const void* part, Self& self, std::byte*) { return as<T>(part).update(self); };
            if constexpr (requires { &T::label; }) {
                label = [](const void* part, const Actor& actor, const std::byte*) { return as<T>(part).label(actor); };
            }
        }
    }

    template <class T, class Active>
    constexpr void describe_active() {
        active = DataType::of<Active>();
        enter = [](const void* part, Self& self, std::byte* data) { new (data) Active(as<T>(part).enter(self)); };
        update = [](const void* part, Self& self, std::byte* data) {
            return as<T>(part).update(self, *std::launder(reinterpret_cast<Active*>(data)));
        };
        if constexpr (requires { &T::exit; }) {
            exit = [](const void* part, Self& self, const std::byte* data) {
                as<T>(part).exit(self, as<Active>(data));
            };
        }
        if constexpr (detail::Progresses<const T>) {
            progress = [](const void* part, const std::byte* data) -> float {
                return as<T>(part).progress(as<Active>(data));
            };
        }
        if constexpr (requires { &T::holds; }) {
            holds = [](const void* part, const std::byte* data) { return as<T>(part).holds(as<Active>(data)); };
        }
        if constexpr (requires { &T::label; }) {
            label = [](const void* part, const Actor& actor, const std::byte* data) {
                return as<T>(part).label(actor, as<Active>(data));
            };
        }
    }
};

using Part = Tuned<PartType>;
using Parts = TunedList<PartType>;

}  // namespace lunge
