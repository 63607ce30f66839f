#pragma once

#include "lunge/core/random.hpp"
#include "view/pools.hpp"

namespace lunge::app {

/// What bodies do to water: spray, rings on its surface, and bubbles. None of it is part of the world.
class Splashes {
public:
    /// After each tick.
    void follow(const World& world, const Pools& pools, float seconds);

    /// As they were `earlier` seconds before the last tick.
    void paint(Picture& picture, float earlier) const;

private:
    struct Mark {
        enum class Type { ring, drop, bubble };

        Type type = Type::ring;
        Vec3 position{};
        Vec3 velocity{};
        float size = 0;  ///< A radius in metres.
        float lifetime = 0;
        float age = 0;
    };

    void add(const Mark& mark);
    void add_splash(Vec3 place, float force, bool is_2d);
    void add_bubbles(Vec3 place, int count, float spread, const World& world, const Pools& pools);
    void stir(const Actor& actor, const World& world, const Pools& pools, float seconds);

    std::vector<Mark> marks_;
    Random random_;
};

/// Specks that hang in the water round a viewer who is under it, by which a swimmer sees its own speed.
void paint_silt(Picture& picture, const Pools& pools, double time);

}  // namespace lunge::app
