#include "trial.hpp"

#include "link_doors.hpp"
#include "lunge/ai/catalog.hpp"
#include "lunge/ai/crossing.hpp"
#include "lunge/logic/catalog.hpp"
#include "lunge/move/hover.hpp"
#include "lunge/move/ladder.hpp"
#include "lunge/move/move.hpp"
#include "lunge/move/swim.hpp"
#include "ways.hpp"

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

bool matters_to_trials(const Zone& zone) {
    using Type = Zone::Type;
    return !zone.motion.moves() && (zone.type == Type::hazard || zone.type == Type::ladder ||
                                    zone.type == Type::water || zone.type == Type::launch);
}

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
        if (matters_to_trials(zone)) setup.level.zones.push_back(zone);
    }
    return setup;
}

Result<Rules> rules_for_trials(const Rules& game, const Kind& kind) {
    Setup setup = setup_for_trials(game, kind);
    setup.kinds[0].parts.set(Candidate{});
    return Rules::build(std::move(setup));
}

Trial::Trial(const Rules& rules_for_trials, const Collision& ground, const Pools* pools, const BoxTree* doors)
    : world_(rules_for_trials, 1, std::array{Spawn{.position = up(motor_range)}}, &ground),
      pools_(pools),
      doors_(doors) {
    world_.snapshot(fresh_);
}

std::optional<Vec3> Trial::on_the_ground(Vec3 place) {
    const CapsuleShape body = world_.rules().kinds().front().parts.find<Body>()->shape();
    const bool floats = pools_ != nullptr && pools_->is_afloat(place);
    if (floats) place.y = *pools_->floating_height(place);
    MotorState state;
    if (!motor().place(world_.collision(), body, state, place)) return std::nullopt;
    if (!state.grounded && !floats)
        motor().move(world_.collision(), body, state, {up(-body.step_height - body.radius)});
    const bool stands = (state.grounded || floats) && length(flat(state.position - place)) < body.radius / 2;
    return stands ? std::optional(state.position) : std::nullopt;
}

bool Trial::step(const Link& link, Outcome& outcome) {
    constexpr float stumbling = 0.3F;     // metres a second
    constexpr float least_breath = 0.2F;  // of its lungs
    const Actor& actor = world_.actors().front();
    const Crossing::Step before = world_.kept<Candidate>(actor)->crossing.step;
    const float pace = length(flat(actor.motor.velocity));
    const bool has_let_go = before == Crossing::Step::air && world_.active<Ladder>(actor) == nullptr;
    for (const Event& event : world_.step()) {
        if (event.type == events::climb_refused) return false;
        if (event.type == events::ledge_climbed && link.type == Link::Type::drop) return false;
        if (event.type == events::launched && (link.type != Link::Type::launch || ++outcome.throws > most_throws))
            return false;
    }
    // It would try the same way off for ever.
    if (has_let_go && world_.active<Ladder>(actor) != nullptr) return false;
    outcome.seconds += tick_seconds();
    outcome.step = world_.kept<Candidate>(actor)->crossing.step;
    // One that stumbles on its way to the brink got over it by luck.
    const float now = length(flat(actor.motor.velocity));
    if (lines_up(link.type) && outcome.step == Crossing::Step::run &&
        (before == Crossing::Step::air || (now < pace && now < stumbling)))
        return false;
    const Swim* swim = world_.tuning<Swim>(actor);
    if (swim != nullptr && swim->breath_left(*world_.kept<Swim>(actor)) < least_breath) return false;
    const Body& body = world_.rules().body_of(actor);
    // A plain leap's whole lane has been looked at.
    if (doors_ != nullptr && link.type > Link::Type::flight) {
        // Any door that it is known to pass closes the link in play.
        const auto is_unknown = [&](std::uint32_t door) {
            return !std::ranges::binary_search(doors_on(link, world_.rules(), 0, {}, *doors_), door);
        };
        if (doors_->any_in(passed_by(body, actor.position(), actor.position() - actor.moved), is_unknown)) return false;
    }
    const bool may_go_deep = link.type == Link::Type::swim || link.type == Link::Type::launch;
    return actor.alive && (may_go_deep || actor.position().y >= std::min(link.from.y, link.to.y) - 2 * body.height);
}

Trial::Outcome Trial::run(const Link& link, const Start& start) {
    constexpr float settling_time = 0.25F;
    constexpr float longest_trial = 600;  // seconds
    world_.restore(fresh_);
    const Actor& actor = world_.actors().front();
    Crossing crossing = Crossing::of(link);
    if (lines_up(link.type)) crossing.leap += start.sooner;
    Outcome outcome;
    const std::optional<Vec3> feet = on_the_ground(link.from + start.offset);
    if (!feet) return outcome;
    const std::array orders{Effect(actor.id, Relocate{*feet, crossing.yaw, crossing.heading() * start.speed}),
                            Effect(actor.id, TryLink{crossing})};
    world_.step({.effects = orders});
    const float tick = tick_seconds();
    const Ladder* ladder = link.type == Link::Type::ladder ? world_.tuning<Ladder>(actor) : nullptr;
    const float longest = ladder != nullptr ? 4 + (2 + 1.2F * std::abs(link.to.y - link.from.y)) / ladder->speed +
                                                  8 / world_.tuning<Move>(actor)->speed
                                            : longest_trial;
    for (float stalled = 0; world_.kept<Candidate>(actor)->under_way;) {
        if (!step(link, outcome)) return outcome;
        stalled = length(actor.moved) < 0.05F * tick ? stalled + tick : 0;
        if (stalled > 1 || outcome.seconds > longest) return outcome;
    }
    if (outcome.step < (lines_up(link.type) ? Crossing::Step::air : Crossing::Step::land)) return outcome;
    for (Timer settling{settling_time}; !settling.advance(tick);) world_.step();
    const Hover* hover = world_.rules().kind_of(actor).parts.find<Hover>();
    outcome.end = actor.position() - up(hover != nullptr ? hover->height : 0);
    // After a plunge it has yet to come up.
    const std::optional<float> afloat = pools_ != nullptr && world_.active<Swim>(actor) != nullptr
                                            ? pools_->floating_height(outcome.end)
                                            : std::nullopt;
    const bool comes_up =
        afloat && (outcome.end.y > *afloat || !motor().cast(world_.collision(), world_.rules().body_of(actor).shape(),
                                                            outcome.end, up(*afloat - outcome.end.y)));
    if (comes_up && !actor.motor.grounded) outcome.end.y = *afloat;
    if (comes_up) outcome.end.y = std::max(outcome.end.y, *afloat);
    outcome.arrived = actor.alive && (hover != nullptr || actor.motor.grounded || comes_up);
    return outcome;
}

bool Trial::crosses(const Link& link, const Start& start) {
    constexpr float level_enough = 0.5F;  // metres
    const Outcome outcome = run(link, start);
    const Vec3 heading = normalized(flat(link.to - link.from));
    const Vec3 off = outcome.end - link.to;
    const float overrun = dot(off, heading);
    // Water stops it short, and does it no harm.
    const float shortfall = pools_ != nullptr && pools_->is_afloat(link.to) ? 1 : 0.4F;
    return outcome.arrived && std::abs(off.y) < level_enough && overrun > -shortfall && overrun < 1.5F &&
           length(flat(off) - heading * overrun) < 0.4F;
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
    return crosses(link, {(-heading - aside) * off, 0, stride}) && crosses(link, {(heading + aside) * off}) &&
           (is_smooth || crosses(link, {(heading - aside) * off})) &&
           crosses(link, {(aside - heading) * off, speed * 0.75F, -stride / 2});
}

}  // namespace lunge::inline ai
