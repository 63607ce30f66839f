#pragma once

#include "lunge/core/bytes.hpp"
#include "replay/held_inputs.hpp"

namespace lunge::inline replay {

void write_spawn(ByteWriter& out, const Spawn& spawn);
/// Of a record of its own.
Spawn read_spawn(ByteReader in);

void write_inputs(ByteWriter& out, const Inputs& inputs);

/// Their numbers need no check here, since a world trusts none of a host's.
void read_inputs(ByteReader& in, HeldInputs& inputs);

}  // namespace lunge::inline replay
