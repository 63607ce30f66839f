#pragma once

#include "lunge/sim/rules.hpp"

namespace lunge {

/// Adds `vr` and `blade`. Call it after `add_move_module` and before `add_combat_module`, so that ducking has the last
/// word on the body's height, and attacks see the press of a throw.
void add_vr_module(Catalog& catalog);

}  // namespace lunge
