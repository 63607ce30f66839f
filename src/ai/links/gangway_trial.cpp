#include "gangway_trial.hpp"

#include "lunge/move/jump.hpp"
#include "lunge/move/move.hpp"

namespace lunge::inline ai {
namespace {

// In seconds, before and after the moment when a gangway's ends are nearest. No window is looked for farther off.
constexpr float earliest_start = 2.5F;
constexpr float latest_start = 1;

struct TryGangway {
    static constexpr Name name{"try_gangway"};
    float patience = 0;
};

// The whole brain of the actor on trial.
struct Passenger {
    static constexpr Name name{"passenger"};
    static constexpr Machine machine = Machine::brain;
    static constexpr int priority = INT32_MAX;

    const Gangway* gangway = nullptr;

    struct Kept {
        Transfer transfer;
        Flag under_way;
    };

    void receive(Self& self, const Effect& effect) const {
        if (const auto order = effect.as<TryGangway>()) self.kept(*this) = {{.left = {order->patience}}, true};
    }
    [[nodiscard]] bool wants(const Self& /*self*/) const { return true; }
    bool update(Self& self) const {
        Kept& kept = self.kept(*this);
        kept.under_way = kept.under_way && steer_transfer(self, *gangway, kept.transfer);
        return true;
    }
};

// A body that stands at the start of one gangway, and sets out in any tick.
class Departures {
public:
    Departures(const Rules& rules, const Collision& ground, const Gangway& gangway, float patience, float longest_fall)
        : gangway_(gangway),
          patience_(patience),
          longest_fall_(longest_fall),
          world_(rules, 1, std::array{start_of(rules, gangway)}, &ground) {}

    /// Whether it comes safely to rest at the end.
    bool succeeds(int tick) {
        if (tick < 2 || seconds_of(tick) > earliest_start + latest_start) return false;
        wait_until(tick - 2);
        const Actor& actor = world_.actors().front();
        const Effect order(actor.id, TryGangway{patience_});
        world_.step({.effects = {&order, 1}});
        if (!actor.alive || !actor.motor.grounded || (actor.motor.ground == fixed_collider) != gangway_.boards())
            return false;
        const float hardest = std::sqrt(2 * world_.tuning<Move>(actor)->gravity * longest_fall_);
        const auto is_a_hard_landing = [hardest](const Event& event) {
            return event.type == events::landed && event.amount > hardest;
        };
        int ticks = 0;
        for (; world_.kept<Passenger>(actor)->under_way; ++ticks) {
            const std::span<const Event> events = world_.step();
            if (std::ranges::any_of(events, is_a_hard_landing)) return false;
            if (!actor.alive || seconds_of(ticks) > patience_ ||
                std::ranges::count(events, events::crushed, &Event::type) > 0)
                return false;
        }
        const Collider& platform = world_.colliders().front();
        const Vec3 end = gangway_.boards() ? platform.position + platform.rotation * gangway_.deck : gangway_.shore;
        constexpr float near_enough = 0.35F;  // metres
        if (!actor.motor.grounded || (actor.motor.ground == fixed_collider) == gangway_.boards() ||
            distance(actor.position(), end) > near_enough)
            return false;
        longest = std::max(longest, seconds_of(ticks));
        return true;
    }

    /// The last tick that way from one that succeeds, by strides that grow.
    int last_success(int tick, int way) {
        int stride = std::max(1, world_.rules().tick_rate() / 20);
        for (; succeeds(tick + way * stride); stride += (stride + 1) / 2) tick += way * stride;
        for (int halving = 0; halving < 2 && (stride /= 2) > 0; ++halving) {
            if (succeeds(tick + way * stride)) tick += way * stride;
        }
        return tick;
    }

    [[nodiscard]] float seconds_of(int ticks) const {
        return static_cast<float>(ticks) / static_cast<float>(world_.rules().tick_rate());
    }

    float longest = 0;  ///< Of the seconds that a success took.

private:
    static Spawn start_of(const Rules& rules, const Gangway& gangway) {
        const ColliderPose pose = rules.level().platforms.front().pose_at(0);
        return {0, gangway.boards() ? gangway.shore : pose.position + pose.rotation * gangway.deck,
                yaw_of(gangway.boards() ? -gangway.inland : gangway.inland)};
    }

    void wait_until(int tick) {
        const auto ticks_apart = static_cast<std::size_t>(std::max(1, world_.rules().tick_rate() / 10));
        const std::size_t wanted = static_cast<std::size_t>(tick) / ticks_apart;
        if (waiting_.empty()) world_.snapshot(waiting_.emplace_back());
        world_.restore(waiting_[std::min(wanted, waiting_.size() - 1)]);
        while (world_.tick() < static_cast<std::uint64_t>(tick)) {
            world_.step();
            if (world_.tick() == waiting_.size() * ticks_apart) world_.snapshot(waiting_.emplace_back());
        }
    }

    const Gangway& gangway_;
    float patience_;
    float longest_fall_;
    World world_;
    std::vector<Snapshot> waiting_;
};

}  // namespace

GangwayTrial::GangwayTrial(Setup setup, const Vessel& vessel, const Collision& ground)
    : setup_(std::move(setup)), vessel_(vessel), ground_(ground) {
    setup_.kinds[0].parts.set(Passenger{&on_trial_});
    setup_.level.platforms = {vessel.whole()};
}

const Rules* GangwayTrial::rules_near(float phase) {
    auto found = rules_.find(phase);
    if (found == rules_.end()) {
        Setup setup = setup_;
        const float cycles = (phase - earliest_start) / vessel_.cycle();
        setup.level.platforms[0].motion.head_start = (cycles - std::floor(cycles)) * vessel_.cycle();
        found = rules_.emplace(phase, Rules::build(std::move(setup))).first;
    }
    return found->second ? &*found->second : nullptr;
}

bool GangwayTrial::find_window(Gangway& gangway, float phase, float to_the_edge) {
    constexpr float time_in_the_air = 1.5F;
    const Rules* rules = rules_near(phase);
    if (rules == nullptr) return false;
    on_trial_ = gangway;
    on_trial_.platform = 1;
    const Move& move = *rules->kinds().front().parts.find<Move>();
    const auto time_to_run = [&move](float metres) { return metres / move.speed + std::sqrt(metres / move.grip()); };
    const bool walks = gangway.manner == Gangway::Manner::walk;
    // A step or a hop must not turn into a leap down the shaft.
    const Parts& parts = rules->kinds().front().parts;
    const float jump = gangway.manner == Gangway::Manner::jump
                           ? parts.find<Jump>()->height * static_cast<float>(1 + parts.find<Jump>()->air_jumps)
                           : 0;
    const float rise = std::abs(vessel_.place_at(phase, gangway.deck).y - gangway.shore.y);
    const float longest_fall = walks ? 1.5F * parts.find<Body>()->step_height : rise + jump + 1;
    // One that takes much longer has been pushing at the platform, or standing under it.
    Departures departures(*rules, ground_, on_trial_,
                          1.5F * time_to_run(gangway.span) + (walks ? 0.35F : time_in_the_air), longest_fall);
    const float likeliest = std::max(0.5F, earliest_start - time_to_run(to_the_edge));
    for (const float later : {0.0F, -0.08F, 0.08F, -0.18F, 0.18F, -0.32F, 0.32F, -0.5F}) {
        const int tick = static_cast<int>(std::round((likeliest + later) * static_cast<float>(rules->tick_rate())));
        if (!departures.succeeds(tick)) continue;
        const float first = departures.seconds_of(departures.last_success(tick, -1));
        const float last = departures.seconds_of(departures.last_success(tick, 1));
        // A body that waits sets out at the first moment, so that must be well inside.
        const float spare = last - first - departures.seconds_of(1);
        if (spare < -1e-4F) return false;
        const float margin = std::clamp(spare / 3, 0.0F, 0.1F);
        gangway.opens = phase - earliest_start + first + margin;
        gangway.open_for = std::min(last - first - 1.5F * margin, vessel_.cycle());
        gangway.seconds = departures.longest;
        return true;
    }
    return false;
}

}  // namespace lunge::inline ai
