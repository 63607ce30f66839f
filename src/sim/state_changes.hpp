#pragma once

#include "sim/world_data.hpp"

namespace lunge::inline sim {

/// Turns what a tick does to the watched actor's states into reasons.
class StateChanges {
public:
    /// As the tick begins.
    explicit StateChanges(World::Data& world);

    /// As it ends.
    void explain();

private:
    World::Data& world_;
    std::array<std::string_view, machine_count> before_{};
    bool was_alive_ = false;
};

}  // namespace lunge::inline sim
