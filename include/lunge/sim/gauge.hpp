#pragma once

#include "lunge/sim/self.hpp"

namespace lunge {

/// For a part's `receive`: carries out an effect such as `SetHealth`, if that is what it is. Returns whether it did.
template <class Set>
bool set_gauge(Self& self, const Effect& effect, float& value, float max) {
    const std::optional<Set> set = effect.as<Set>();
    if (!set) return false;
    if (std::isnan(set->value)) {
        self.emit({events::effect_refused, self.actor().id, self.position(), effect.source});
        return false;
    }
    value = std::clamp(set->value, 0.0F, max);
    return true;
}

}  // namespace lunge
