// What a host's hook can see and do.

#include "actors.hpp"
#include "effects.hpp"
#include "lunge/ai/senses.hpp"
#include "lunge/ai/steering.hpp"
#include "part.hpp"
#include "queries.hpp"

namespace lunge::c {
namespace {

struct HookOverlaps {
    std::vector<LungeActorId> ids;
};

// A hook that ignores a status would go wrong unseen, so the failure is also that of the call that ran the hook.
LungeStatus in_hook(const char* function, LungeSelf id, FunctionRef<void(RunningHook&)> work) noexcept {
    RunningHook* hook = RunningHook::innermost();
    const LungeStatus status = guarded(function, [&] {
        if (hook == nullptr || hook->id.id != id.id)
            misuse(id.id == 0 ? "'self' is null" : "'self' is stale: it lasts only for its own hook, on that thread");
        work(*hook);
    });
    if (status != LUNGE_OK && hook != nullptr) hook->fail(lunge_error());
    return status;
}

template <class Work>
LungeStatus look(const char* function, LungeSelf id, Work work) noexcept {
    return in_hook(function, id, [&](RunningHook& hook) { work(std::as_const(hook.self)); });
}

template <class Work>
LungeStatus change(const char* function, LungeSelf id, Work work) noexcept {
    return in_hook(function, id, [&](RunningHook& hook) {
        if (!hook.may_change) misuse("'wants' may change nothing; do this in 'enter' or 'update'");
        work(hook.self);
    });
}

Question question_of(const Self& self, const LungeQuery* query, std::size_t size) {
    Question question(query, size);
    if (question.filter.ignore && question.filter.ignore != self.actor().id)
        misuse("a hook's query ignores its own actor, and can 'ignore' no other");
    question.filter.ignore = self.actor().id;
    return question;
}

Vec3 in_plane(const Self& self, Vec3 v) {
    return {v.x, v.y, self.is_2d() ? 0 : v.z};
}

}  // namespace
}  // namespace lunge::c

using namespace lunge;
using namespace lunge::c;

LungeStatus lunge_self_actor(LungeSelf self, LungeActor* actor, size_t size) {
    return look(__func__, self, [&](const Self& own) {
        Out(actor, size, "actor").set(with_gauges(to_c(own.actor(), own.body(), own.team()), own));
    });
}

LungeStatus lunge_self_intent(LungeSelf self, LungeIntent* intent, size_t size) {
    return look(__func__, self, [&](const Self& own) { Out(intent, size, "intent").set(to_c(own.intent())); });
}

LungeStatus lunge_self_other(LungeSelf self, LungeActorId id, LungeActor* actor, size_t size) {
    return look(__func__, self, [&](const Self& own) {
        const Presence* other = own.find(from_c(id));
        Out(actor, size, "actor").set(other != nullptr ? to_c(*other) : LungeActor{});
    });
}

LungeStatus lunge_self_target(LungeSelf self, LungeActorId* target) {
    return look(__func__, self, [&](const Self& own) {
        const Presence* foe = target_of(own);
        required(target, "target") = to_c(foe != nullptr ? foe->id : ActorId{});
    });
}

LungeStatus lunge_self_cast(LungeSelf self, const LungeQuery* query, size_t query_size, LungeHit* hit, size_t size) {
    return look(__func__, self, [&](const Self& own) {
        const Question question = question_of(own, query, query_size);
        Out(hit, size, "hit").set(question.answer(question.cast(own)));
    });
}

LungeStatus lunge_self_overlap(LungeSelf self, const LungeQuery* query, size_t size, const LungeActorId** actors,
                               size_t* count) {
    return look(__func__, self, [&](const Self& own) {
        const ArrayOut out(actors, sizeof(LungeActorId), count, "actors");
        const std::span<const Presence* const> found = question_of(own, query, size).overlap(own);
        std::vector<LungeActorId>& ids = own.scratch<HookOverlaps>().ids;
        ids.clear();
        for (const Presence* other : found) ids.push_back(to_c(other->id));
        out.give(ids);
    });
}

LungeStatus lunge_self_in_zone(LungeSelf self, LungeName zone, LungeBool* is_in) {
    return look(__func__, self, [&](const Self& own) {
        required(is_in, "is_in") = bool_of(own.in_zone(required_name(zone, "zone").text()) != nullptr);
    });
}

LungeStatus lunge_self_random(LungeSelf self, float* value) {
    return change(__func__, self, [&](Self& own) {
        required(value, "value");
        *value = own.actor().random.unit();
    });
}

LungeStatus lunge_self_set_velocity(LungeSelf self, LungeVec3 velocity) {
    return change(__func__, self, [&](Self& own) {
        own.actor().motor.velocity = in_plane(own, checked(velocity, "velocity", fastest_throw));
    });
}

LungeStatus lunge_self_accelerate(LungeSelf self, LungeVec3 acceleration) {
    return change(__func__, self, [&](Self& own) {
        own.actor().velocity_change += in_plane(own, checked(acceleration, "acceleration", fastest_throw)) * own.dt;
    });
}

LungeStatus lunge_self_set_yaw(LungeSelf self, float yaw) {
    return change(__func__, self, [&](Self& own) {
        const float wrapped = wrap_degrees(checked(yaw, "yaw"));
        own.actor().yaw = own.is_2d() ? side_of(wrapped) : wrapped;
    });
}

LungeStatus lunge_self_set_intent(LungeSelf self, const LungeIntent* intent, size_t size) {
    return change(__func__, self,
                  [&](Self& own) { own.actor().intent = checked(read_struct(intent, size, "intent"), own.rules()); });
}

LungeStatus lunge_self_go_to(LungeSelf self, LungeVec3 goal, float pace, LungeBool* going) {
    return change(__func__, self, [&](Self& own) {
        required(going, "going");
        if (!RunningHook::innermost()->part.is_state_of(Machine::brain)) misuse("only a brain state can steer so");
        if (own.kept<Steering>() == nullptr) misuse("the kind has no 'brain' table, so it has no paths");
        const Vec3 place = in_plane(own, checked(goal, "goal"));
        *going = bool_of(go_to(own, place, checked(pace, "pace", 0, 1)));
    });
}

LungeStatus lunge_self_aim_at(LungeSelf self, LungeVec3 point) {
    return change(__func__, self, [&](Self& own) { aim_at(own, in_plane(own, checked(point, "point"))); });
}

LungeStatus lunge_self_emit(LungeSelf self, LungeName type, float amount) {
    return change(__func__, self, [&](Self& own) {
        const Name name = required_name(type, "type");
        own.emit(name, checked(amount, "amount", -1e9F, 1e9F));
    });
}

LungeStatus lunge_self_send(LungeSelf self, const LungeEffect* effect, size_t size) {
    return change(__func__, self, [&](Self& own) {
        LungeEffect given = read_struct(effect, size, "effect");
        given.by = to_c(own.actor().id);
        make_effects(given, own.rules(), Effect::Audience::systems, [&own](const Effect& made) { own.queue(made); });
    });
}

LungeStatus lunge_self_fail(LungeSelf self, const char* message) {
    const LungeStatus status = in_hook(__func__, self, [&](RunningHook& /*hook*/) { required(message, "message"); });
    if (status == LUNGE_OK) RunningHook::innermost()->fail(message);
    return status;
}
