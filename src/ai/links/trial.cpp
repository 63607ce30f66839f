#include "trial.hpp"

#include "lunge/ai/catalog.hpp"
#include "lunge/ai/crossing.hpp"
#include "lunge/logic/catalog.hpp"
#include "lunge/move/hover.hpp"
#include "lunge/move/move.hpp"

namespace lunge::inline ai {
namespace {

struct TryLink {
    static constexpr Name name{"try_link"};
    Crossing crossing;
};

// The whole brain of the actor on trial.
struct Candidate {
    static constexpr Name name{"candidate"};
    static constexpr Machine machine = Machine::brain;
    static constexpr int priority = INT32_MAX;

    struct Kept {
        Crossing crossing;
        Flag under_way;
    };

    void receive(Self& self, const Effect& effect) const {
        if (const std::optional<TryLink> order = effect.as<TryLink>()) self.kept(*this) = {order->crossing, true};
    }
    [[nodiscard]] bool wants(const Self& /*self*/) const { return true; }
    bool update(Self& self) const {
        Kept& kept = self.kept(*this);
        kept.under_way = kept.under_way && steer_across(self, kept.crossing);
        return true;
    }
};

}  // namespace

Setup setup_for_trials(const Rules& game, const Kind& kind) {
    Catalog thinking;
    add_ai_module(thinking);
    add_logic_module(thinking);
    Setup setup{.kinds = {{.name = kind.name, .parts = kind.parts}},
                .tick_rate = game.tick_rate(),
                .dimensions = game.is_2d() ? 2 : 3};
    Parts& parts = setup.kinds[0].parts;
    for (const Part& part : kind.parts) {
        const auto brings_it = [&](const Part& other) { return other.type().class_id == part.type().comes_with; };
        if (thinking.parts.find(part.type().name) != nullptr || std::ranges::any_of(thinking.parts, brings_it))
            parts.remove(part.type().name);
    }
    for (const System& system : game.systems()) {
        if (thinking.systems.find(system.type().name) == nullptr) setup.catalog.systems.set(system);
    }
    setup.catalog.buttons.assign(game.own_buttons().begin(), game.own_buttons().end());
    setup.level.fatal_height = game.level().fatal_height;
    for (const Zone& zone : game.level().zones) {
        if (zone.type == Zone::Type::hazard && !zone.motion.moves()) setup.level.zones.push_back(zone);
    }
    return setup;
}

Result<Rules> rules_for_trials(const Rules& game, const Kind& kind) {
    Setup setup = setup_for_trials(game, kind);
    setup.kinds[0].parts.set(Candidate{});
    return Rules::build(std::move(setup));
}

Trial::Trial(const Rules& rules_for_trials, const Collision& ground)
    : world_(rules_for_trials, 1, std::array{Spawn{.position = up(motor_range)}}, &ground) {
    world_.snapshot(fresh_);
}

std::optional<Vec3> Trial::on_the_ground(Vec3 place) {
    const CapsuleShape body = world_.rules().kinds().front().parts.find<Body>()->shape();
    Motor& motor = world_.rules().is_2d() ? static_cast<Motor&>(box_motor_) : capsule_motor_;
    MotorState state;
    if (!motor.place(world_.collision(), body, state, place)) return std::nullopt;
    if (!state.grounded) motor.move(world_.collision(), body, state, {up(-body.step_height - body.radius)});
    const bool stands = state.grounded && length(flat(state.position - place)) < body.radius / 2;
    return stands ? std::optional(state.position) : std::nullopt;
}

bool Trial::crosses(const Link& link, Vec3 offset, float speed, float sooner) {
    constexpr float settling_time = 0.25F;
    constexpr float stumbling = 0.3F;     // metres a second
    constexpr float level_enough = 0.5F;  // metres
    world_.restore(fresh_);
    const Actor& actor = world_.actors().front();
    const Hover* hover = world_.rules().kind_of(actor).parts.find<Hover>();
    Crossing crossing = Crossing::of(link);
    crossing.leap += sooner;
    const Vec3 lift = up(hover != nullptr ? hover->height : 0);
    const std::optional<Vec3> start = on_the_ground(link.from + offset);
    if (!start) return false;
    const std::array orders{Effect(actor.id, Relocate{*start, crossing.yaw, crossing.heading() * speed}),
                            Effect(actor.id, TryLink{crossing})};
    world_.step({.effects = orders});
    const float lowest = std::min(link.from.y, link.to.y) - 2 * world_.rules().body_of(actor).height;
    float stalled = 0;
    const float tick = 1 / static_cast<float>(world_.rules().tick_rate());
    while (world_.kept<Candidate>(actor)->under_way) {
        const Crossing::Step step = world_.kept<Candidate>(actor)->crossing.step;
        const float pace = length(flat(actor.motor.velocity));
        for (const Event& event : world_.step()) {
            if (event.type == events::climb_refused) return false;
            if (event.type == events::ledge_climbed && link.type == Link::Type::drop) return false;
        }
        // One that stumbles on its way to the brink got over it by luck.
        const Crossing::Step next = world_.kept<Candidate>(actor)->crossing.step;
        const float now = length(flat(actor.motor.velocity));
        if (next == Crossing::Step::run && (step == Crossing::Step::air || (now < pace && now < stumbling)))
            return false;
        stalled = length(actor.moved) < 0.05F * tick ? stalled + tick : 0;
        if (!actor.alive || actor.position().y < lowest || stalled > 1) return false;
    }
    if (world_.kept<Candidate>(actor)->crossing.step < Crossing::Step::air) return false;
    for (Timer settling{settling_time}; !settling.advance(tick);) world_.step();
    const Vec3 off = actor.position() - lift - link.to;
    const float overrun = dot(off, crossing.heading());
    return actor.alive && (hover != nullptr || actor.motor.grounded) && std::abs(off.y) < level_enough &&
           overrun > -0.4F && overrun < 1.5F && length(flat(off) - crossing.heading() * overrun) < 0.4F;
}

bool Trial::proves(const Link& link) {
    const Vec3 heading = normalized(flat(link.to - link.from));
    const Vec3 aside = world_.rules().is_2d() ? Vec3{} : cross(up(), heading);
    const float speed = world_.rules().kinds().front().parts.find<Move>()->speed;
    constexpr float off = Crossing::start_tolerance * 0.7F;
    // A tick's stride decides just where a jump begins.
    const float stride = 1.2F * speed / static_cast<float>(world_.rules().tick_rate());
    const std::optional<RayHit> brink = world_.collision().find_floor(link.from + up(0.1F), link.from - up(1));
    const bool is_smooth = brink && brink->normal == up();
    return crosses(link, (-heading - aside) * off, 0, stride) && crosses(link, (heading + aside) * off, 0, 0) &&
           (is_smooth || crosses(link, (heading - aside) * off, 0, 0)) &&
           crosses(link, (aside - heading) * off, speed * 0.75F, -stride / 2);
}

}  // namespace lunge::inline ai
