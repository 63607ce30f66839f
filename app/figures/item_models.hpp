#pragma once

#include <map>

#include "draw/picture.hpp"
#include "figures/costumes.hpp"

namespace lunge::app {

/// What items look like while they lie about.
class ItemModels {
public:
    struct Model {
        std::vector<Block> blocks;  ///< About its middle.
        Vec3 glow;
        bool is_weapon = false;
        bool is_trinket = false;  ///< A key, a coin or the like.
    };

    ItemModels(const Rules& rules, const Costumes& costumes);

    /// A weapon is itself, and ammunition is a box in the colour of the gun that it feeds. Any other item is what its
    /// name says, or else a chest.
    [[nodiscard]] const Model& of(NameId item) const;
    /// What adds to a variable is what that name says, or else a coin.
    [[nodiscard]] const Model& of_counter(NameId variable) const;

private:
    void add_trinkets(const Rules& rules);

    std::map<std::uint32_t, Model> models_;
    std::map<std::uint32_t, Model> counters_;
    Model plain_;
    Model plain_counter_;
};

}  // namespace lunge::app
