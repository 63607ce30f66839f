#pragma once

#include <map>

#include "draw/picture.hpp"
#include "figures/costumes.hpp"
#include "lunge/combat/projectiles.hpp"

namespace lunge::app {

/// Draws each projectile with the look of the attack that fired it, even when it has been deflected or its owner has
/// left the world.
class Shots {
public:
    /// After each tick.
    void follow(const World& world, const Costumes& costumes);

    /// As they were `earlier` seconds before the last tick. `tracked` is the viewer, if its hands are tracked.
    void paint(Picture& picture, const World& world, float earlier, const Actor* tracked = nullptr) const;

private:
    /// A projectile has no id. Those that agree in owner, attack, damage, gravity and knockback are taken to look
    /// alike.
    using Sort = std::tuple<std::uint32_t, std::uint32_t, float, float, float>;

    static Sort sort_of(const Projectile& shot, ActorId owner);
    [[nodiscard]] std::shared_ptr<const Costume> costume_of(const Projectile& shot, const World& world,
                                                            const Costumes& costumes) const;

    std::map<Sort, std::shared_ptr<const Costume>> costumes_;
    std::shared_ptr<const Costume> nobody_;  ///< Tells which game those are of.
};

}  // namespace lunge::app
