#pragma once

#include "lunge/replay/recorder.hpp"
#include "support/busy_host.hpp"
#include "support/play.hpp"

namespace lunge::test {

/// Scene text with most built-in parts, zones and a platform. Keys that follow it are the last actor's.
inline std::string skirmish(int enemies = 32) {
    std::string scene =
        ground + box({-3, 0, -6}, {3, 3, -5}) + box({4, 0, 2}, {7, 0.2F, 5}) +
        "travel = [2, 2, 0]\nspeed = 2\nspin = 30\ntags = ['hook']\n" + zone("slow", {-9, 0, 0}, {-6, 2, 3}) +
        zone("pickup", {-1, 0, 1}, {1, 2, 3}) +
        "[kinds.armed]\nbase = 'gunner'\nhealth = { max = 10 }\nbody = { corpse_time = 2 }\n"
        "sight = { range = 8, through_walls = false, interval = 0.2, memory = 2 }\n"
        "weapons = [{ name = 'a', gun = { spread = 9, pellets = 3 } }, { name = 'b', melee = {}, brain = { "
        "attack_range = 2 } }]\n" +
        scout +
        "health = { max = 5000 }\ngun = { rate = 9, spread = 40, pellets = 4 }\nfootsteps = {}\n"
        "wall = { jump_speed = [5, 9] }\nledge = {}\ngrapple = { tag = 'hook' }\ndash = {}\ncrouch = {}\nenergy = {}\n";
    for (int i = 0; i < enemies; ++i) {
        const Vec3 place = direction_of(11.0F * static_cast<float>(i)) * (8 + static_cast<float>(i % 5));
        scene += actor("a" + std::to_string(i), i % 4 == 0 ? "roamer" : "armed", place);
    }
    return scene;
}

/// Scene text with every built-in enemy, waves of them, and a door that a trigger opens.
inline std::string siege_of_the_gate() {
    std::string scene = "[spawning]\nafter_last_wave = 'repeat'\n" + ground + box({-20, 0, -7}, {-2, 5, -6}) +
                        box({2, 0, -7}, {20, 5, -6}) + box({-2, 0, -7}, {2, 5, -6}) +
                        "door = 'gate'\ntravel = [0, -5, 0]\nspeed = 4\n" + "[[trigger]]\ntime = 2\nopen = ['gate']\n" +
                        hero("runner") + "health = { max = 1e9 }\n" + actor("boss", "boss", {9, 0, 9}) +
                        "rush = { from_phase = 1 }\n";
    for (const std::string kind : {"ninja", "grunt", "warrior", "sawbot", "drone"}) {
        scene += "[[spawner]]\nkind = '" + kind +
                 "'\nat = [0, 0, -12]\nyaw = 180\nradius = 4\ninterval = 0.1\ntotal = 8\nwave = 1\n";
    }
    return scene;
}

using Bytes = std::vector<std::byte>;

inline Recorder recorder_into(Bytes& bytes, const World& world, std::string_view note = {}) {
    const auto append = [&bytes](std::span<const std::byte> more) -> std::optional<Error> {
        bytes.insert(bytes.end(), more.begin(), more.end());
        return std::nullopt;
    };
    return value_of(Recorder::to_sink(append, world, note));
}

/// A whole recording of a busy host's next ticks.
inline Bytes record(World& world, int ticks, std::string_view note = {}) {
    Bytes bytes;
    Recorder recorder = recorder_into(bytes, world, note);
    for (BusyHost host; ticks > 0; --ticks) recorder.step(world, host.inputs_for(world));
    if (const std::optional<Error> error = recorder.finish()) throw std::runtime_error(error->message());
    return bytes;
}

}  // namespace lunge::test
