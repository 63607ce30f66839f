#pragma once

#include "sound/mixer.hpp"
#include "view/stage.hpp"

// What a game sounds like from where its camera is.

namespace lunge::app {

/// Of the tick that has just been played.
std::vector<Voice> voices_of_events(const Stage& stage, const Camera& ears);

/// The nearest saws, rotors and beams, in the dark the hum of every enemy, and under water its rumble.
std::vector<Voice> looping_voices(const Stage& stage, const Camera& ears);

}  // namespace lunge::app
