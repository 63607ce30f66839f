#pragma once

#include <cstddef>
#include <vector>

namespace lunge::app {

inline constexpr int sample_rate = 44100;

enum class Sound {
    step,
    jump,
    land,
    whoosh,
    grab,
    hook_out,
    hook_in,
    refusal,
    shot,
    throwing,
    ricochet,
    hit,
    death,
    crash,
    swing,
    cut,
    block,
    parry,
    guard_break,
    dodge,
    reload,
    reloaded,
    empty,
    weapon_switch,
    explosion,
    shotgun,
    rail,
    grenade,
    rocket,
    splash,
    surfacing,
    stroke,
    launch,
    scuff,
    slide,
    lever,
    locked,
    // These keep their pitch.
    pulse,
    teleport,
    pickup,
    checkpoint,
    warning,
    door,
    gong,
    won,
    lost,
    menu_move,
    menu_choose,
    charge,
    peril,
    item,
    coin,
    key,
    doubt,
    spotted,
    call,
    calm,
    // These loop.
    saw,
    rotor,
    hum,
    depths,
    beam,
};
inline constexpr std::size_t sound_count = static_cast<std::size_t>(Sound::beam) + 1;

/// One channel, from -1 to 1.
std::vector<float> synthesise(Sound sound);

}  // namespace lunge::app
