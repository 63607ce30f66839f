#include "effects.hpp"

#include "lunge/combat/attacks.hpp"
#include "lunge/combat/statuses.hpp"
#include "lunge/core/text.hpp"
#include "lunge/logic/pickups.hpp"
#include "lunge/logic/spawning.hpp"

namespace lunge::c {
namespace {

// Recordings hold it, so it grows only at its end.
struct HostMessage {
    static constexpr Name name{"lunge.message"};
    LungeName subject = 0;
    float amount = 0;
    Vec3 position{};
    Vec3 velocity{};
};

class EffectMaker {
public:
    EffectMaker(const LungeEffect& given, const Rules& rules, Effect::Audience to_systems,
                FunctionRef<void(const Effect&)> queue)
        : given_(given), rules_(rules), to_systems_(to_systems), queue_(queue) {}

    void make() const {
        const bool has_target = given_.target.generation != 0;
        if (given_.type == 0 || given_.type > LUNGE_EFFECT_PICKUP) misuse("'type' is no LUNGE_EFFECT_");
        if (given_.type < LUNGE_EFFECT_TIME_SCALE && !has_target) misuse("this effect needs a 'target'");
        if (given_.type >= LUNGE_EFFECT_OPEN_DOOR && has_target) misuse("this effect is for the world, not a 'target'");
        given_.type < LUNGE_EFFECT_TIME_SCALE ? make_for_an_actor() : make_for_the_world();
    }

private:
    static constexpr float largest = 1e9F;

    void make_for_an_actor() const {
        switch (given_.type) {
        case LUNGE_EFFECT_DAMAGE:
            return send(Damage{.amount = amount(0),
                               .from = position(),
                               .knock = velocity(),
                               .traits = {.type = any_name(given_.name)}});
        case LUNGE_EFFECT_KILL:
            return send(Kill{position()});
        case LUNGE_EFFECT_TELEPORT:
            return send(Relocate{position(), checked(given_.yaw, "yaw"), velocity()});
        case LUNGE_EFFECT_STUN:
            return send(Stun{seconds()});
        case LUNGE_EFFECT_IMPULSE:
            return send(Impulse{velocity()});
        case LUNGE_EFFECT_SET_HEALTH:
            return send(SetHealth{amount()});
        case LUNGE_EFFECT_SET_STAMINA:
            return send(SetStamina{amount()});
        case LUNGE_EFFECT_SET_ENERGY:
            return send(SetEnergy{amount()});
        case LUNGE_EFFECT_MODIFY:
            if (given_.scale == 0 && given_.amount != 0)
                misuse("a 'scale' of 0 undoes the 'amount'; begin with lunge_effect_defaults");
            return send(Modifier{any_name(given_.source), name(), checked(given_.scale, "scale", -largest, largest),
                                 amount(), checked(given_.seconds, "seconds", 0, Modifier::until_removed)});
        case LUNGE_EFFECT_GIVE_ITEM:
            return send(GiveItem{name(), count()});
        case LUNGE_EFFECT_TAKE_IN_HAND:
            return send(TakeInHand{name()});
        case LUNGE_EFFECT_INFLICT:
            return post(Inflict{from_c(given_.target), name(), from_c(given_.by)});
        default:
            return send(HostMessage{given_.name, amount(), position(), velocity()});
        }
    }

    void make_for_the_world() const {
        switch (given_.type) {
        case LUNGE_EFFECT_TIME_SCALE:
            return send(TimeScale{checked(given_.scale, "scale", 0, fastest_clock)});
        case LUNGE_EFFECT_HIT_STOP:
            return send(HitStop{seconds()});
        case LUNGE_EFFECT_OPEN_DOOR:
        case LUNGE_EFFECT_CLOSE_DOOR:
            return set_doors(name(), given_.type == LUNGE_EFFECT_OPEN_DOOR);
        case LUNGE_EFFECT_START:
        case LUNGE_EFFECT_STOP:
            return set_running(name(), given_.type == LUNGE_EFFECT_START);
        case LUNGE_EFFECT_SET_VARIABLE:
        case LUNGE_EFFECT_ADD_VARIABLE:
            return post(ChangeVariable{name(), given_.type == LUNGE_EFFECT_SET_VARIABLE, amount()});
        default:
            return post(pickup());
        }
    }

    [[nodiscard]] Pickup pickup() const {
        Pickup made{.position = position(), .velocity = velocity()};
        if (given_.name != 0) made.give = {name(), count()};
        if (given_.name == 0) made.health = amount(0);
        return made;
    }

    void set_doors(Name door, bool open) const {
        const std::vector<Platform>& platforms = rules_.level().platforms;
        bool is_known = false;
        for (std::size_t place = 0; place < platforms.size(); ++place) {
            if (!platforms[place].is_door || !equals_ignoring_case(platforms[place].key.name, door.text())) continue;
            send(SetDoor{static_cast<ColliderId>(place + 1), open});
            is_known = true;
        }
        if (!is_known) misuse("there is no door named " + in_quotes(door.text()));
    }

    void set_running(Name what, bool running) const {
        const auto is_named = [what](const auto& thing) { return equals_ignoring_case(thing.key.name, what.text()); };
        const auto can_run = [&](const Platform& platform) { return !platform.is_door && is_named(platform); };
        const Spawning* spawning = rules_.systems().find<Spawning>();
        if (std::ranges::none_of(rules_.level().platforms, can_run) &&
            (spawning == nullptr || std::ranges::none_of(spawning->spawners, is_named)))
            misuse("there is no moving platform or spawner named " + in_quotes(what.text()));
        send(SetRunning{what, running});
    }

    template <Plain Payload>
    void send(const Payload& payload) const {
        queue_({Effect::Audience::target, from_c(given_.by), from_c(given_.target), payload});
    }
    template <Plain Payload>
    void post(const Payload& payload) const {
        queue_({to_systems_, from_c(given_.by), {}, payload});
    }

    [[nodiscard]] Name name() const { return required_name(given_.name, "name"); }
    [[nodiscard]] static Name any_name(LungeName name) { return name != 0 ? required_name(name, "name") : Name{}; }
    [[nodiscard]] float amount(float least = -largest) const {
        return checked(given_.amount, "amount", least, largest);
    }
    [[nodiscard]] float seconds() const { return checked(given_.seconds, "seconds", 0); }
    [[nodiscard]] Vec3 position() const { return checked(given_.position, "position"); }
    [[nodiscard]] Vec3 velocity() const { return checked(given_.velocity, "velocity", fastest_throw); }
    [[nodiscard]] int count() const {
        if (amount() != std::floor(amount())) misuse("'amount' of an item must be a whole number");
        return static_cast<int>(given_.amount);
    }

    const LungeEffect& given_;
    const Rules& rules_;
    Effect::Audience to_systems_;
    FunctionRef<void(const Effect&)> queue_;
};

LungeEffect effect_between(ActorId by, ActorId target, std::uint32_t type) {
    LungeEffect effect = defaults_of<LungeEffect>;
    effect.target = to_c(target);
    effect.by = to_c(by);
    effect.type = type;
    return effect;
}

}  // namespace

void make_effects(const LungeEffect& given, const Rules& rules, Effect::Audience to_systems,
                  FunctionRef<void(const Effect&)> queue) {
    EffectMaker(given, rules, to_systems, queue).make();
}

LungeEffect to_c(const Damage& damage, ActorId by, ActorId target, const Rules& rules, GameNameCache& names) {
    LungeEffect effect = effect_between(by, target, LUNGE_EFFECT_DAMAGE);
    effect.name = names.name_of(rules, damage.traits.type);
    effect.source = names.name_of(rules, damage.traits.attack);
    effect.amount = damage.amount;
    effect.position = to_c(damage.from);
    effect.velocity = to_c(damage.knock);
    return effect;
}

std::optional<LungeEffect> message_in(const Effect& effect) {
    const std::optional<HostMessage> message = effect.as<HostMessage>();
    if (!message) return std::nullopt;
    LungeEffect given = effect_between(effect.source, effect.target, LUNGE_EFFECT_MESSAGE);
    given.name = message->subject;
    given.amount = message->amount;
    given.position = to_c(message->position);
    given.velocity = to_c(message->velocity);
    return given;
}

}  // namespace lunge::c

LungeStatus lunge_effect_defaults(LungeEffect* effect, size_t size) {
    return lunge::c::write_defaults(__func__, effect, size, "effect");
}
