#include "draw/culling.hpp"

#include "draw/matrices.hpp"
#include "view/easing.hpp"

namespace lunge::app {
namespace {

// It holds the block even if its axes are skewed.
float radius_of(const Block& block) {
    return std::sqrt(3 * (length_squared(block.half_x) + length_squared(block.half_y) + length_squared(block.half_z))) *
           std::max(1.0F, block.taper);
}

template <class Thing, class Test>
std::vector<Thing> those_that(std::span<const Thing> things, Test test) {
    std::vector<Thing> kept;
    kept.reserve(things.size());
    std::ranges::copy_if(things, std::back_inserter(kept), test);
    return kept;
}

}  // namespace

Culling::Culling(std::span<const View> views) {
    constexpr float margin = 4;  // pixels: a far spark is drawn larger than it is
    for (const View& view : views) {
        const glm::mat4 rows = glm::transpose(to_glm(view.clip_matrix()));
        const auto side = [&rows](int axis, float sign, int pixels) {
            const glm::vec4 plane = rows[3] * (1 + 2 * margin / static_cast<float>(pixels)) + rows[axis] * sign;
            const Vec3 inward{plane.x, plane.y, plane.z};
            return Plane{inward / length(inward), plane.w / length(inward)};
        };
        const auto [width, height] = view.target.size;
        frusta_.push_back({view.eye, {side(0, 1, width), side(0, -1, width), side(1, 1, height), side(1, -1, height)}});
    }
}

bool Culling::sees(Vec3 center, float radius, Vec3 sweep) const {
    return std::ranges::any_of(frusta_, [&](const Frustum& frustum) {
        return std::ranges::all_of(frustum.sides, [&](const Plane& side) {
            return dot(side.inward, center - frustum.eye) + side.offset > -radius || dot(side.inward, sweep) > 0;
        });
    });
}

std::vector<Block> Culling::seen(std::span<const Block> blocks) const {
    return those_that(blocks, [this](const Block& block) { return sees(block.center, radius_of(block)); });
}

std::vector<Spark> Culling::seen(std::span<const Spark> sparks) const {
    return those_that(sparks, [this](const Spark& spark) { return sees(spark.position, spark.radius); });
}

std::vector<Block> Culling::casting(std::span<const Block> blocks, Vec3 toward_light, Vec3 middle, float reach) const {
    constexpr float blur = 0.2F;  // a shadow is looked up a little off its surface, and is filtered
    return those_that(blocks, [&](const Block& block) {
        const float radius = radius_of(block) + blur;
        return length(cross(block.center - middle, toward_light)) < reach + radius &&
               sees(block.center, radius, -toward_light);
    });
}

std::vector<Water> Culling::nearest_seen(std::span<const Water> waters, Vec3 eye) const {
    std::vector<Water> seen = those_that(
        waters, [this](const Water& water) { return sees(water.bounds.center(), length(water.bounds.size()) / 2); });
    const auto last = seen.begin() + static_cast<std::ptrdiff_t>(std::min(seen.size(), most_waters));
    std::ranges::partial_sort(seen, last, {},
                              [eye](const Water& water) { return distance(water.bounds.nearest_to(eye), eye); });
    seen.erase(last, seen.end());
    return seen;
}

Glows::Glows(const Picture& picture, std::span<const View> views, bool low_quality)
    : ripples(picture.ripples), lights(picture.lights) {
    constexpr float least_weight = 0.04F;
    if (!picture.waters.empty()) waters = Culling(views).nearest_seen(picture.waters, picture.camera.eye);
    const auto weight = [&](Vec3 position, float range) {
        const auto is_behind = [&](const View& view) { return dot(position - view.eye, view.forward()) < -range; };
        return std::ranges::all_of(views, is_behind) ? 0
                                                     : range / std::max(distance(position, picture.camera.eye), 1.0F);
    };
    const auto ripple_weight = [&](const Ripple& ripple) {
        return ripple.has_particles ? Bounds::infinity : weight(ripple.origin, ripple.range);
    };
    const auto light_weight = [&](const Light& light) { return weight(light.position, light.range); };
    std::erase_if(ripples, [&](const Ripple& ripple) { return ripple_weight(ripple) < 2 * least_weight; });
    std::erase_if(lights, [&](const Light& light) { return light_weight(light) < least_weight; });
    std::ranges::stable_sort(ripples, std::greater{}, ripple_weight);
    std::ranges::stable_sort(lights, std::greater{}, light_weight);
    ripples.resize(std::min(ripples.size(), most_ripples(low_quality)));
    if (lights.size() <= most_lights(low_quality)) return;
    // One that is about to lose its place fades, so that it does not go out at once.
    const float first_left_out = light_weight(lights[most_lights(low_quality)]);
    lights.resize(most_lights(low_quality));
    for (Light& light : lights) light.color *= smooth(3 * (light_weight(light) / first_left_out - 1));
}

}  // namespace lunge::app
