#pragma once

#include <optional>
#include <string_view>

#include "lunge/core/vector.hpp"

namespace lunge::app {

/// What an item or a counter looks like, going by its name.
struct Trinket {
    enum class Sort { card, key, gem, star, potion, coin };
    static constexpr Vec3 gold{0.95F, 0.56F, 0.05F};
    static constexpr Vec3 silver{0.62F, 0.68F, 0.78F};

    Sort sort = Sort::coin;
    Vec3 color = gold;  ///< As linear light.
};

/// What the words of a name ask for, as in "red_key" or "Gems"; or none.
std::optional<Trinket> trinket_named(std::string_view name);

}  // namespace lunge::app
