#include "draw/view.hpp"

#include "draw/matrices.hpp"

namespace lunge::app {

Matrix perspective(Sides tangents, float nearest, float farthest) {
    return from_glm(glm::frustum(tangents.left * nearest, tangents.right * nearest, tangents.bottom * nearest,
                                 tangents.top * nearest, nearest, farthest));
}

Matrix orthographic(Sides metres, float nearest, float farthest) {
    return from_glm(glm::ortho(metres.left, metres.right, metres.bottom, metres.top, nearest, farthest));
}

View View::of(const Camera& camera, Target target) {
    const bool is_flat = camera.half_height > 0;
    const float half = is_flat ? camera.half_height : camera.half_view;
    const Sides sides{-half * target.size.aspect(), half * target.size.aspect(), -half, half};
    return {camera.eye, camera.right(), camera.above(), is_flat ? orthographic(sides) : perspective(sides), target};
}

View View::of(const Matrix& pose, const Matrix& projection, Target target) {
    const auto column = [&pose](std::size_t first) { return Vec3{pose[first], pose[first + 1], pose[first + 2]}; };
    return {column(12), column(0), column(4), projection, target};
}

float View::focal_pixels() const {
    return static_cast<float>(target.size.height) / 2 * std::hypot(projection[1], projection[5]);
}

Matrix View::clip_matrix() const {
    const glm::mat3 to_world(to_glm(right), to_glm(above), to_glm(-forward()));
    return from_glm(to_glm(projection) * glm::mat4(glm::transpose(to_world)));
}

std::array<View, 2> side_by_side(const Camera& camera, Target target) {
    constexpr float between_eyes = 0.064F;
    const int left_width = target.size.width / 2;
    Target right_half = target;
    right_half.x += left_width;
    right_half.size.width -= left_width;
    target.size.width = left_width;
    std::array views{View::of(camera, target), View::of(camera, right_half)};
    views[0].eye -= camera.right() * (between_eyes / 2);
    views[1].eye += camera.right() * (between_eyes / 2);
    return views;
}

}  // namespace lunge::app
