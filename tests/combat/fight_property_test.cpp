#include <map>
#include <set>

#include "lunge/core/number_text.hpp"
#include "lunge/replay/difference.hpp"
#include "lunge/replay/save.hpp"
#include "support/draw.hpp"
#include "support/fighters.hpp"
#include "support/mash.hpp"

namespace lunge::test {
namespace {

// Reports every hit, before any defence has a say.
struct Witness {
    static constexpr Name name{"witness"};
    static constexpr Name met{"met"};
    static constexpr int hit_order = 0;

    void intercept(Self& self, IncomingHit& hit) const {
        self.emit({.type = met,
                   .actor = self.actor().id,
                   .by = hit.by,
                   .amount = hit.damage.sort == Damage::Sort::melee ? 1.0F : 0});
    }
};

constexpr float wall_yaw = 23.7F;

// A closed hall that a thin wall cuts in two, with a step in each half.
Rules hall(int rate, bool is_2d) {
    const auto solid = [is_2d](Vec3 min, Vec3 max) {
        return "[[box]]\nmin = " + point_text(min, is_2d) + "\nmax = " + point_text(max, is_2d) + "\n";
    };
    std::string text = at_rate(rate) + (is_2d ? "dimensions = 2\n" : "") + every_status;
    text += solid({-6, -1, -4}, {6, 0, 4}) + solid({-6, 5, -4}, {6, 6, 4}) + solid({-6, 0, -4}, {-5, 5, 4}) +
            solid({5, 0, -4}, {6, 5, 4}) + solid({3.9F, 0, -4}, {5, 0.23F, 4}) + solid({-5, 0, -4}, {-4.1F, 0.71F, 4});
    if (!is_2d) text += solid({-6, 0, -4}, {6, 5, -3}) + solid({-6, 0, 3}, {6, 5, 4});
    text += solid({-0.01F, -1, -9}, {0.01F, 6, 9}) + (is_2d ? "" : "yaw = " + std::to_string(wall_yaw) + "\n");
    const std::string shared = every_move + "witness = true\nhealth = { max = 1e6, poise = 25, resist.fire = 0.3 }\n";
    text += "[kinds.hero]\nteam = 'players'\n" + shared + "[kinds.foe]\nbase = 'grunt'\n" + shared +
            "brain = { defend = 0.7, parry = 0.5, wary_time = 0.4, reaction_time = 0.1, links = false, attack_range = "
            "6 }\n" +
            "[kinds.old]\nbase = 'hero'\nteam = 'others'\nmelee = {}\ngun = { rate = 6, charge = 0.1 }\n";
    Catalog catalog = standard_catalog();
    catalog.parts.set(Witness{});
    return value_of(Rules::build(value_of(scene_from(text, catalog)).setup));
}

using Seen = std::map<std::string, int>;

class FreeForAll {
public:
    FreeForAll(const Rules& rules, std::uint64_t seed) : random_{seed}, world_(rules, seed, cast(rules)) {
        for (const Actor& actor : world_.actors()) {
            if (rules.kind_of(actor).name != "foe") controls_.push_back({actor.id, {}});
        }
    }

    std::string play(Seen& seen) {
        const int rate = world_.rules().tick_rate();
        const int turning_point = static_cast<int>(random_.below(static_cast<std::uint32_t>(2 * rate)));
        std::optional<World> loaded;
        Snapshot snapshot;
        std::vector<std::vector<Control>> inputs;
        for (int tick = 0; tick < 3 * rate; ++tick) {
            if (tick == turning_point) {
                world_.snapshot(snapshot);
                value_of(load_from_bytes(loaded.emplace(world_.rules(), 0), value_of(save_to_bytes(world_))));
            }
            for (Control& control : controls_) mash_and_swing(control.intent, rate);
            if (loaded) inputs.push_back(controls_);
            world_.step({.controls = controls_});
            if (std::string fault = judge(seen); !fault.empty()) return fault + " at tick " + std::to_string(tick);
        }
        const std::uint64_t hash = world_.hash();
        world_.restore(snapshot);
        for (const std::vector<Control>& controls : inputs) {
            world_.step({.controls = controls});
            loaded->step({.controls = controls});
        }
        if (world_.hash() != hash) return "a rewind changed the game";
        return loaded->hash() != hash ? "a save changed the game" : calm_down();
    }

private:
    std::vector<Spawn> cast(const Rules& rules) {
        std::vector<Spawn> spawns;
        for (const float side : {-1.0F, 1.0F}) {
            for (const char* kind : {"hero", "foe", "old"}) {
                const Vec3 place{side * random_.between(0.5F, 2.5F), 0, random_.between(-1.5F, 1.5F)};
                spawns.push_back({*rules.find_kind(kind), rules.is_2d() ? Vec3{place.x} : turned(place, wall_yaw),
                                  random_.between(0, 360)});
            }
        }
        return spawns;
    }

    void mash_and_swing(Intent& intent, int rate) {
        mash(intent, random_, rate);
        if (std::abs(intent.pitch) > 50) intent.pitch /= 4;
        intent.pressed = {};
        if (random_.unit() * static_cast<float>(rate) < 2) intent.pressed.set(Button::attack);
    }

    [[nodiscard]] bool side_of(ActorId id) const {
        return turned(world_.find(id)->position(), world_.rules().is_2d() ? 0 : -wall_yaw).x > 0;
    }

    std::string judge(Seen& seen) {
        for (const Event& event : world_.events()) {
            ++seen[std::string(event.type.text())];
            if (event.type == events::swung)
                std::erase_if(struck_, [&](const auto& pair) { return pair.first == event.actor.slot; });
            if (event.type != Witness::met) continue;
            if (side_of(event.actor) != side_of(event.by)) return "a hit through the wall";
            if (event.amount > 0 && !struck_.emplace(event.by.slot, event.actor.slot).second)
                return "two hits from one swing";
        }
        for (const Actor& actor : world_.actors()) {
            ++seen[std::string(world_.state_of(actor, Machine::action))];
            ++seen[std::string(world_.state_of(actor, Machine::brain))];
            if (!is_finite(actor.position() + actor.motor.velocity + Vec3{actor.yaw})) return "a NaN";
            if (side_of(actor.id) != (actor.id.slot >= 3)) return "a body through the wall";
        }
        return {};
    }

    // With the brains gone and all hands off, everyone must come to rest.
    std::string calm_down() {
        std::vector<ActorId> foes;
        for (const Actor& actor : world_.actors()) {
            if (world_.rules().kind_of(actor).name == "foe") foes.push_back(actor.id);
        }
        for (Control& control : controls_) control.intent = {};
        world_.step({.controls = controls_, .removals = foes});
        std::string stuck;
        for (int tick = 0; tick < 6 * world_.rules().tick_rate(); ++tick) {
            if (tick < 3 && step_twice(world_)) return "it has hidden state";
            world_.step();
            stuck.clear();
            for (const Control& control : controls_) {
                const Actor& actor = *world_.find(control.actor);
                const std::string_view state = world_.state_of(actor, Machine::movement);
                stuck += std::string(world_.state_of(actor, Machine::action)) +
                         std::string(state == "idle" || state == "air" ? "" : state);
            }
            if (stuck.empty()) return {};
        }
        return "it cannot leave " + stuck;
    }

    Random random_;
    World world_;
    std::vector<Control> controls_;
    std::set<std::pair<std::uint32_t, std::uint32_t>> struck_;
};

FIGHTS_AT_EACH_RATE(FightProperty);

TEST_P(FightProperty, RandomButtonsNeverHitThroughAWallOrTwiceOrStickAndAlwaysRewind) {
    const std::array halls{hall(GetParam(), false), hall(GetParam(), true)};
    Seen seen;
    int cases = 0;
    EXPECT_PROPERTY([&] {
        ++cases;
        const Rules& rules = halls.at(draw_int(0, 2) == 0 ? 1 : 0);
        RC_ASSERT(FreeForAll(rules, static_cast<std::uint64_t>(draw_int(0, 1'000'000))).play(seen) == "");
    });
    if (cases < 100) return;  // too few to meet the rarer things
    for (const char* thing :
         {"one",       "two",      "rise",         "smash",     "plunge",          "burst",   "bomb",   "ray",
          "melee",     "gun",      "reload",       "defend",    "blocked",         "parried", "evaded", "guard_broken",
          "staggered", "exploded", "status_began", "locked_on", "weapon_switched", "charged"}) {
        EXPECT_GT(seen[thing], 0) << "it never tried " << thing;
    }
}

}  // namespace
}  // namespace lunge::test
