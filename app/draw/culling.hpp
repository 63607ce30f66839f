#pragma once

#include <span>

#include "draw/view.hpp"

namespace lunge::app {

/// What a set of views can see, so that the rest of a picture need not be drawn.
class Culling {
public:
    explicit Culling(std::span<const View> views);

    /// Of a sphere that is swept without end along `sweep`, which may be zero.
    [[nodiscard]] bool sees(Vec3 center, float radius, Vec3 sweep = {}) const;

    [[nodiscard]] std::vector<Block> seen(std::span<const Block> blocks) const;
    [[nodiscard]] std::vector<Spark> seen(std::span<const Spark> sparks) const;

    /// The blocks within `reach` of the line from `middle` toward a far light, whose shadows may be seen.
    [[nodiscard]] std::vector<Block> casting(std::span<const Block> blocks, Vec3 toward_light, Vec3 middle,
                                             float reach) const;

private:
    struct Plane {
        Vec3 inward;
        float offset = 0;
    };
    struct Frustum {
        Vec3 eye;
        std::array<Plane, 4> sides;
    };

    std::vector<Frustum> frusta_;
};

/// Every pixel pays for each light and ripple, so no more than these are drawn.
constexpr std::size_t most_ripples(bool low_quality) {
    return low_quality ? 4 : 10;
}
constexpr std::size_t most_lights(bool low_quality) {
    return low_quality ? 3 : 6;
}

/// The lights and ripples of a picture that are drawn. All views share them, or two eyes would disagree.
struct Glows {
    /// It takes those that look largest to the picture's viewer, of those that are not behind every view.
    Glows(const Picture& picture, std::span<const View> views, bool low_quality);

    std::vector<Ripple> ripples;
    std::vector<Light> lights;
};

}  // namespace lunge::app
