#pragma once

#include "lunge/core/random.hpp"
#include "support/c_arguments.hpp"

namespace lunge::test {

/// A part whose every hook makes calls at random. Its luck is in its own data, so it is deterministic.
struct CWildPart {
    struct Tuning {
        float seed = 1;
        LungeVec3 home{};
    };

    /// `world` may be the one that runs the hook.
    static void call_once(LungeSelf self, CArguments& draw, LungeWorld world) {
        LungeActor actor{};
        LungeIntent intent = draw.intent();
        const LungeQuery query = draw.query();
        const LungeEffect effect = draw.effect();
        const LungeVec3 point = draw.point();
        const float number = draw.number(1);
        const LungeName name = draw.name();
        const LungeActorId* found = nullptr;
        LungeHit hit{};
        LungeBool answer = 0;
        std::size_t count = 0;
        switch (draw.below(18)) {
        case 0:
            return void(lunge_self_actor(self, draw.or_null(&actor), sizeof actor));
        case 1:
            return void(lunge_self_intent(self, &intent, draw.size<LungeIntent>()));
        case 2:
            return void(lunge_self_other(self, draw.actor(), &actor, sizeof actor));
        case 3:
            return void(lunge_self_target(self, draw.or_null(&actor.id)));
        case 4:
            return void(lunge_self_cast(self, &query, sizeof query, &hit, sizeof hit));
        case 5:
            return void(lunge_self_overlap(self, &query, sizeof query, &found, &count));
        case 6:
            return void(lunge_self_in_zone(self, name, &answer));
        case 7:
            return void(lunge_self_random(self, draw.or_null(&actor.yaw)));
        case 8:
            return void(lunge_self_set_velocity(self, point));
        case 9:
            return void(lunge_self_accelerate(self, point));
        case 10:
            return void(lunge_self_set_yaw(self, 360 * number));
        case 11:
            return void(lunge_self_set_intent(self, &intent, sizeof intent));
        case 12:
            return void(lunge_self_go_to(self, point, number, &answer));
        case 13:
            return void(lunge_self_aim_at(self, point));
        case 14:
            return void(lunge_self_emit(self, name, 2 * number));
        case 15:
            return void(lunge_self_send(self, &effect, sizeof effect));
        case 16:
            return void(lunge_self_fail({draw.below(2) * self.id}, draw.text()));
        default:
            return void(lunge_replay_seek(world, 0));
        }
    }

    struct Context {
        LungeWorld stepping{};
        int unreleased = 0;
    };

    static LungeBool hook(LungeCall* call) {
        Random& random = *static_cast<Random*>(call->kept);
        random.state += static_cast<std::uint64_t>(static_cast<const Tuning*>(call->tuning)->seed);
        std::array<std::uint8_t, 96> bytes{};
        for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(random.next());
        CArguments draw(bytes);
        if (draw.below(3) == 0) call_once(call->self, draw, static_cast<Context*>(call->context)->stepping);
        call->damage *= draw.number(2);
        call->progress = draw.number(2);
        call->holds = draw.below(2);
        return draw.below(4) != 0 ? 1 : 0;
    }

    static LungeStatus add(LungeSetup setup, CArguments& draw, Context& context) {
        const Tuning tuning{static_cast<float>(draw.below(256))};
        const std::array<LungeField, 2> fields{
            {{"seed", nullptr, draw.text(), nullptr, 0, 255, LUNGE_FIELD_NUMBER, 0},
             {draw.rarely() ? draw.text() : "home", draw.text(), nullptr, nullptr, 0, 0,
              draw.rarely() ? draw.below(9) : std::uint32_t{LUNGE_FIELD_POINT}, draw.rarely() ? draw.below(256) : 4}}};
        const std::uint32_t machine = draw.rarely() ? 4 : draw.below(4);
        const LungeHook of_a_state = machine != LUNGE_NO_MACHINE ? hook : nullptr;
        const LungePartDef def{draw.rarely() ? draw.text() : "mine",
                               draw.text(),
                               &context,
                               [](void* own) { --static_cast<Context*>(own)->unreleased; },
                               draw.or_null(&tuning),
                               sizeof tuning,
                               sizeof(Random),
                               machine != LUNGE_NO_MACHINE ? draw.below(9) : 0,
                               nullptr,
                               hook,
                               hook,
                               hook,
                               hook,
                               of_a_state,
                               of_a_state,
                               of_a_state,
                               of_a_state,
                               machine,
                               static_cast<std::int32_t>(draw.below(250) * 4)};
        const std::size_t size = draw.size<LungePartDef>();
        const LungeStatus status =
            lunge_setup_add_part(setup, &def, size, draw.or_null(fields.data()), sizeof(LungeField), 2);
        if (status == LUNGE_OK) ++context.unreleased;
        return status;
    }
};

}  // namespace lunge::test
