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
    };

    ItemModels(const Rules& rules, const Costumes& costumes);

    /// A weapon is itself. Any other item is a box, in the colour of the gun that it feeds.
    [[nodiscard]] const Model& of(NameId item) const;

private:
    std::map<std::uint32_t, Model> models_;
    Model plain_;
};

}  // namespace lunge::app
