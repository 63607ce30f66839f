#pragma once

#include "draw/rig_renderer.hpp"
#include "figures/puppet.hpp"
#include "host/game.hpp"

namespace lunge::app {

/// The glTF models that a game's kinds name. One that cannot be read is a warning, and its kinds are plain figures.
class Wardrobe {
public:
    Wardrobe(const Rules& rules, const Scene& scene);

    /// Returns false, and adds nothing, for an actor that has none.
    bool paint(Picture& picture, const World& world, const Actor& actor, Pose pose, const Postures& postures,
               float blend) const;

private:
    struct Outfit {
        explicit Outfit(Rig read) : rig(std::move(read)), renderer(rig) {}

        Rig rig;
        RigRenderer renderer;
    };

    struct Wearer {
        const Outfit* outfit = nullptr;
        Puppet puppet;
    };

    std::map<std::string, std::optional<Outfit>> outfits_;
    std::map<KindId, Wearer> wearers_;
};

}  // namespace lunge::app
