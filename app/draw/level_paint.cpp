#include "draw/level_paint.hpp"

#include "draw/coats.hpp"
#include "lunge/core/angle.hpp"

namespace lunge::app {
namespace {

void paint_shape(const Appearance::Shape& shape, std::span<const Triangle> triangles, std::span<Paint> paints) {
    constexpr float rim = 0.46F;
    Bounds bounds;
    for (const Triangle& triangle : triangles) bounds.include(triangle.bounds());
    for (std::size_t i = 0; i < triangles.size(); ++i) {
        const bool on_rim = bounds.size().y > 2 * rim && triangles[i].bounds().min.y > bounds.max.y - rim;
        const bool on_top = shape.top_color && (on_rim || triangles[i].normal().y > 0.6F);
        if (const std::optional<Color>& color = on_top ? shape.top_color : shape.color)
            paints[i].color = light_of(*color);
        paints[i].glow = shape.glow;
    }
}

Paint unless_coated(Vec3 usual, Coat coat, const Style::Palette& palette) {
    constexpr Vec3 rubber{0.035F, 0.038F, 0.048F};
    return {coat == Coat::none ? usual : (coat == Coat::ice ? palette.ice : rubber)};
}

template <class Visit>
void for_each_shape(const Appearance& appearance, ColliderId collider, std::size_t triangles, Visit visit) {
    for (const Appearance::Shape& shape : appearance.shapes) {
        // A recording's appearance may be of another level.
        const bool fits = shape.first_triangle <= triangles && shape.triangle_count <= triangles - shape.first_triangle;
        if (shape.collider == collider && fits) visit(shape);
    }
}

}  // namespace

std::vector<Paint> paints_of(std::span<const Triangle> triangles, ColliderId collider, const Appearance& appearance,
                             const Level& level) {
    const float walkable_y = cos_degrees(CapsuleShape{}.max_slope);
    const Style::Palette& palette = appearance.style.palette;
    std::vector<Paint> paints;
    for (const Triangle& triangle : triangles) {
        const Vec3 fixed = std::abs(triangle.normal().y) >= walkable_y ? palette.floor : palette.wall;
        paints.push_back(unless_coated(collider == fixed_collider ? fixed : palette.platform,
                                       coat_of(level, triangle.surface), palette));
    }
    for_each_shape(appearance, collider, paints.size(), [&](const Appearance::Shape& shape) {
        paint_shape(shape, triangles.subspan(shape.first_triangle, shape.triangle_count),
                    std::span(paints).subspan(shape.first_triangle, shape.triangle_count));
    });
    return paints;
}

std::vector<Paint> side_paints_of(std::span<const Triangle> triangles, ColliderId collider,
                                  const Appearance& appearance, const Level& level, bool has_art) {
    const Style::Palette& palette = appearance.style.palette;
    std::vector<Paint> paints;
    for (const Triangle& triangle : triangles) {
        const Vec3 fixed = level.has_tag(triangle.surface, one_way_tag) ? palette.one_way : palette.wall;
        paints.push_back(unless_coated(collider == fixed_collider ? fixed : palette.platform,
                                       coat_of(level, triangle.surface), palette));
    }
    for_each_shape(appearance, collider, paints.size(), [&](const Appearance::Shape& shape) {
        for (Paint& paint : std::span(paints).subspan(shape.first_triangle, shape.triangle_count))
            paint = {shape.color ? light_of(*shape.color) : paint.color, has_art && shape.in_art ? -1 : shape.glow};
    });
    for (std::size_t index = 0; index < paints.size(); ++index) {
        if (triangles[index].bounds().min.z <= 0) paints[index].glow = -1;
    }
    return paints;
}

}  // namespace lunge::app
