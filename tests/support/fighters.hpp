#pragma once

#include "lunge/combat/arsenal.hpp"
#include "lunge/combat/health.hpp"
#include "support/rates.hpp"

namespace lunge::test {

/// For behaviour of a fight that must be the same at the lowest, the usual and the highest tick rate.
// NOLINTBEGIN(bugprone-macro-parentheses): it is a name
#define FIGHTS_AT_EACH_RATE(Suite) \
    using Suite = AtEachRate;      \
    INSTANTIATE_TEST_SUITE_P(Rate, Suite, testing::Values(20, 60, 240))
// NOLINTEND(bugprone-macro-parentheses)

/// Scene text for a player with no `melee` and much health. Keys that follow are its own.
inline const std::string fighter = scout + "melee = false\nhealth.max = 1e5\n";

/// Scene text for an attack that is active from 0.2 s to 0.3 s, and ends at 0.7 s.
inline std::string cut(const std::string& name, const std::string& keys) {
    return "attacks." + name + " = { windup = 0.2, active = 0.1, recovery = 0.4, reach = 1.2, radius = 0.5, " + keys +
           " }\n";
}

/// Scene text for an attack on `fire` that fires at once.
inline std::string firearm(const std::string& keys) {
    return "attacks.shot = { button = 'fire', windup = 0, active = 0, recovery = 0.2, " + keys + " }\n";
}

/// Scene text for something to hit.
inline std::string post(const std::string& name, Vec3 at) {
    return actor(name, "dummy", at) + "health.max = 1e4\n";
}

inline std::vector<float> hurts(const Play& play, std::string_view name = "player") {
    std::vector<float> amounts;
    for (const Play::Happening& hit : play.happened(events::damaged, name)) amounts.push_back(hit.event.amount);
    return amounts;
}

inline float health_of(const Play& play, std::string_view name = "player") {
    return play.world.kept<Health>(play.get(name))->value;
}

inline std::string_view attack_of(const Play& play, std::string_view name = "player") {
    const RunningAttack now = running_attack(play.world, play.get(name));
    return now ? now.attack->name.text() : "";
}

/// Runs, and returns all that the world says of an actor in that time, a reason to a line.
inline std::string reasons_in(Play& play, double seconds, std::string_view name = "player") {
    std::string text;
    play.world.watch(play.get(name).id);
    play.run(seconds, [&] {
        for (const Reason& reason : play.world.reasons()) text += reason.text + "\n";
    });
    return text;
}

/// Scene text for the tables of a fighter that has some of everything. The scene needs `every_status`.
inline const std::string every_move = R"(
melee = false
jump = {}
dash = {}
stamina = { regen = 40, regen_delay = 0.2 }
block = { stamina = 9, share = 0.8, deflect = true, parry_strain = 90, parry_stun = 0.3, break_stun = 0.4 }
dodge = { stamina = 5 }
lock_on = {}
items = { sword = 1, rifle = 1, rounds = 40, bombs = 30 }
attacks.one = { button = "attack", weapon = "sword", windup = 0.12, arc = 150, reach = 1.6, radius = 0.3, lunge = 0.7, hit_stop = 0.03, next = { attack = "two", heavy = "rise" }, cancel = ["dodge", "block"] }
attacks.two = { windup = 0.1, active = 0.23, arc = -400, reach = 2.1, radius = 0.2, move = 0.6, inflicts = "chill", next = { attack = "one" }, cancel = ["jump", "dash"] }
attacks.rise = { windup = 0, active = 0.15, arc = 90, tilt = -90, launch = 7, leap = 6, lunge = 1, unblockable = true }
attacks.smash = { button = "heavy", charge = 0.4, stamina = 20, cooldown = 0.7, knockback = 6, poise = 50, reach = 2.5 }
attacks.plunge = { button = "attack", when = "air", windup = 0.05, active = 0.3, leap = -9, radius = 1.4 }
attacks.burst = { button = "fire", weapon = "rifle", windup = 0.02, active = 0, recovery = 0.1, rate = 33, commits = false, damage = 2, ammo = "rounds", magazine = 7, reload_time = 0.4, shot = { hitscan = true, pierce = 2, spread = 9, bounce = 0.5, range = 30 } }
attacks.bomb = { button = "fire", weapon = "sword", ammo = "bombs", type = "fire", inflicts = "burning", knockback = 5, shot = { speed = 11, gravity = 12, bounce = 0.5, fuse = 1.1, splash = 3 } }
attacks.ray = { button = "pulse", windup = 0.2, active = 0.3, overheat = 0.2, damage = 1, beam = { range = 12, lock_time = 0.1 } }
)";

inline const std::string every_status = R"(
status.burning = { duration = 1.3, damage = 3, type = "fire" }
status.chill = { duration = 0.9, speed = 0.6 }
)";

}  // namespace lunge::test
