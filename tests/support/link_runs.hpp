#pragma once

#include "lunge/ai/brain_states.hpp"
#include "lunge/io/scene.hpp"
#include "lunge/move/hover.hpp"

namespace lunge::test {

struct Summons {
    static constexpr Name name{"summons"};
    Vec3 goal;
};

/// A brain state such as a user would write: it goes where it is told.
struct Errand {
    static constexpr Name name{"errand"};
    static constexpr Machine machine = Machine::brain;
    static constexpr int priority = 250;

    struct Kept {
        Vec3 goal;
        Flag told;
    };

    void receive(Self& self, const Effect& effect) const {
        if (const std::optional<Summons> summons = effect.as<Summons>()) self.kept(*this) = {summons->goal, true};
    }
    [[nodiscard]] bool wants(const Self& self) const { return self.kept(*this).told; }
    bool update(Self& self) const {
        go_to(self, self.kept(*this).goal);
        return true;
    }
};

struct LinkTally {
    int errands = 0;
    int arrivals = 0;
    int crossings = 0;  ///< Of links that it committed itself to.
    int completed = 0;
    std::array<int, Link::type_names.size()> crossings_by_type{};
    std::array<int, Link::type_names.size()> completed_by_type{};
};

/// Starts an enemy a little way from a link that is drawn at random, facing any way, and sends it to the link's far
/// end.
inline void run_an_errand(const Rules& rules, KindId kind, Pathfinder& walker, Random& random, LinkTally& tally) {
    const std::span<const Link> links = links_of(rules, kind);
    const Link& link = links[random.below(static_cast<std::uint32_t>(links.size()))];
    Vec3 aside = direction_of(random.between(0, 360)) * random.between(0, 4);
    if (rules.is_2d()) aside.z = 0;
    const Vec3 start = walker.walk_straight(link.from, link.from + aside).value_or(link.from);
    World world(rules, random.next(), std::array{Spawn{kind, start, random.between(0, 360)}});
    const Effect summons(world.actors().front().id, Summons{link.to});
    world.step({.effects = {&summons, 1}});
    const auto is_at = [&world](Vec3 place, float within) {
        const Actor& actor = world.actors().front();
        const Hover::Kept* hover = world.kept<Hover>(actor);
        const Vec3 off = actor.position() - up(hover != nullptr ? hover->altitude : 0) - place;
        return actor.alive && length(flat(off)) < within && std::abs(off.y) < 0.8F;
    };
    Crossing begun;
    bool is_crossing = false;
    ++tally.errands;
    while (world.time() < 30 && world.actors().front().alive) {
        world.step();
        const Crossing* crossing = world.active<Cross>(world.actors().front());
        if (crossing != nullptr && crossing->step != Crossing::Step::line_up) {
            if (std::exchange(is_crossing, true)) continue;
            begun = *crossing;
            ++tally.crossings;
            ++tally.crossings_by_type[begun.type];
        } else if (std::exchange(is_crossing, false)) {
            const bool slides = begun.is(Link::Type::launch) || begun.is(Link::Type::dash);
            const int completed = is_at(begun.to, slides ? Crossing::longest_slide : 1.5F) ? 1 : 0;
            tally.completed += completed;
            tally.completed_by_type[begun.type] += completed;
        } else if (is_at(link.to, 0.5F)) {
            ++tally.arrivals;
            return;
        }
    }
}

}  // namespace lunge::test
