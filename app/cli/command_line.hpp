#pragma once

namespace lunge::app {

/// The whole program. Returns its exit status.
int run(int argc, const char* const* argv);

}  // namespace lunge::app
