#include "draw/view_uniforms.hpp"

#include "draw/matrices.hpp"
#include "draw/shadow_map.hpp"

namespace lunge::app {
namespace {

std::array<float, 4> joined(Vec3 first, float last) {
    return {first.x, first.y, first.z, last};
}

// Patterns need fine positions, so far from the origin they begin somewhere nearer. They shift where that changes.
Vec3 pattern_origin(Vec3 viewer) {
    constexpr float spacing = 2048;
    return Vec3{std::round(viewer.x / spacing), std::round(viewer.y / spacing), std::round(viewer.z / spacing)} *
           spacing;
}

}  // namespace

ViewUniforms::ViewUniforms(const Picture& picture, const Glows& glows, std::span<const View> views,
                           const View& shadow_view, float lowest, bool low_quality)
    : view_(views.front()),
      view_count_(static_cast<GLsizei>(views.size())),
      second_eye_(views.back().eye - view_.eye),
      seam_(static_cast<float>(views.back().target.x)),
      shadow_clip_(from_glm(glm::translate(to_glm(shadow_view.clip_matrix()), to_glm(view_.eye - shadow_view.eye)))),
      viewer_(picture.camera.eye - view_.eye),
      pattern_eye_(view_.eye - pattern_origin(picture.camera.eye)),
      spot_(joined(picture.shadow.position - view_.eye, picture.shadow.radius)),
      time_(picture.time),
      lowest_(lowest - view_.eye.y) {
    for (std::size_t index = 0; index < views.size(); ++index) {
        clips_.at(index) = views[index].clip_matrix();
        unclips_.at(index) = from_glm(glm::inverse(to_glm(clips_.at(index))));
        focal_pixels_.at(index) = views[index].focal_pixels();
    }
    for (const Ripple& ripple : glows.ripples) {
        ripple_places_.push_back(joined(ripple.origin - view_.eye, ripple.travelled));
        ripple_looks_.push_back(joined(ripple.color, 1 / ripple.range));
        ripple_fades_.push_back(joined(ripple.focus, 1 / std::max(ripple.trail, 0.5F)));
    }
    for (const Light& light : glows.lights) {
        light_places_.push_back(joined(light.position - view_.eye, 1 / (light.range * light.range)));
        light_colors_.push_back(light.color);
    }
    // Shaders read every box, so the spare ones are far away.
    water_lows_.fill({0, -1e6F, 0, 0});
    water_highs_ = water_lows_;
    for (const Water& water : glows.waters) {
        const auto slot = static_cast<std::size_t>(water_count_++);
        water_lows_.at(slot) = joined(water.bounds.min - view_.eye, water.level - view_.eye.y);
        water_highs_.at(slot) = joined(water.bounds.max - view_.eye, water.openness);
    }
    if (!low_quality) return;
    // Low-quality shaders read every entry, so the spare ones are black.
    const auto fill = [](std::size_t most, auto&... arrays) { (arrays.resize(most), ...); };
    fill(most_ripples(low_quality), ripple_places_, ripple_looks_, ripple_fades_);
    fill(most_lights(low_quality), light_places_, light_colors_);
}

void ViewUniforms::give_to(const Program& program) const {
    glUniformMatrix4fv(program.location("view"), view_count_, GL_FALSE, clips_.front().data());
    glUniformMatrix4fv(program.location("unview"), view_count_, GL_FALSE, unclips_.front().data());
    glUniform1fv(program.location("focal_pixels"), view_count_, focal_pixels_.data());
    if (view_count_ > 1) {
        program.set("second_eye", second_eye_);
        program.set("seam", seam_);
    }
    program.set("eye", view_.eye);
    program.set("forward", view_.forward());
    program.set("viewer", viewer_);
    program.set("pattern_eye", pattern_eye_);
    program.set("time", time_);
    program.set("lowest", lowest_);
    program.set("shadow_view", shadow_clip_);
    glUniform1i(program.location("shadow_map"), ShadowMap::texture_unit);
    glUniform4fv(program.location("shadow"), 1, spot_.data());
    const auto ripples = static_cast<GLsizei>(ripple_places_.size());
    glUniform1i(program.location("ripple_count"), ripples);
    if (ripples > 0) {
        glUniform4fv(program.location("ripple_place"), ripples, ripple_places_.front().data());
        glUniform4fv(program.location("ripple_look"), ripples, ripple_looks_.front().data());
        glUniform4fv(program.location("ripple_fade"), ripples, ripple_fades_.front().data());
    }
    const auto lights = static_cast<GLsizei>(light_places_.size());
    glUniform1i(program.location("light_count"), lights);
    if (lights > 0) {
        glUniform4fv(program.location("light_place"), lights, light_places_.front().data());
        glUniform3fv(program.location("light_color"), lights, &light_colors_.front().x);
    }
    if (const GLint count = program.location("water_count"); count >= 0) {
        glUniform1i(count, water_count_);
        glUniform4fv(program.location("water_low"), most_waters, water_lows_.front().data());
        glUniform4fv(program.location("water_high"), most_waters, water_highs_.front().data());
    }
}

}  // namespace lunge::app
