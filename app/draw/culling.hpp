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
    /// No more than `most_waters`.
    [[nodiscard]] std::vector<Water> nearest_seen(std::span<const Water> waters, Vec3 eye) const;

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

/// Every pixel pays for each light, ripple and box of water, so no more than these are drawn.
constexpr std::size_t most_ripples(bool low_quality) {
    return low_quality ? 4 : 10;
}
constexpr std::size_t most_lights(bool low_quality) {
    return low_quality ? 3 : 6;
}
inline constexpr std::size_t most_waters = 8;

/// The lights, ripples and boxes of water of a picture that are drawn. All views share them, or two eyes would
/// disagree.
struct Glows {
    /// It takes those that look largest to the picture's viewer, of those that are not behind every view.
    Glows(const Picture& picture, std::span<const View> views, bool low_quality);

    std::vector<Ripple> ripples;
    std::vector<Light> lights;
    std::vector<Water> waters;
};

}  // namespace lunge::app
