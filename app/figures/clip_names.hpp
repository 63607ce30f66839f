#pragma once

#include "lunge/io/rig.hpp"

namespace lunge::app {

/// The clip whose name best suits a role or a state, by its whole words; or null.
const Rig::Clip* guess_clip(std::span<const Rig::Clip> clips, std::string_view role);

}  // namespace lunge::app
