#include "draw/shadow_map.hpp"

namespace lunge::app {
namespace {

constexpr int texels = 1536;

// In metres.
constexpr float half_width = 34;
constexpr float half_depth = 150;

void bind_to_its_unit(GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + ShadowMap::texture_unit);
    glBindTexture(GL_TEXTURE_2D, texture);
}

}  // namespace

ShadowMap::ShadowMap() {
    bind_to_its_unit(depths_.name());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, texels, texels, 0, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT,
                 nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glActiveTexture(GL_TEXTURE0);
}

std::array<float, 16> ShadowMap::view_for(const Camera& camera, Vec3 toward_light) {
    constexpr float texel = 2 * half_width / texels;
    const Vec3 across = normalized(cross(up(), toward_light));
    const Vec3 along = cross(toward_light, across);
    const Vec3 middle = camera.eye + flat(camera.forward()) * (half_width / 2);
    // It moves by whole texels, or the edges of shadows would crawl.
    const auto offset = [&](Vec3 axis) {
        return (dot(camera.eye, axis) - std::round(dot(middle, axis) / texel) * texel) / half_width;
    };
    const Vec3 x = across / half_width;
    const Vec3 y = along / half_width;
    const Vec3 z = toward_light / -half_depth;
    return {x.x, y.x, z.x, 0, x.y, y.y, z.y, 0, x.z, y.z, z.z, 0, offset(across), offset(along), 0, 1};
}

void ShadowMap::begin() {
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &screen_);
    glGetIntegerv(GL_VIEWPORT, viewport_.data());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target_.name());
    glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depths_.name(), 0);
    glDrawBuffer(GL_NONE);
    glViewport(0, 0, texels, texels);
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(1, 2);
}

void ShadowMap::end() const {
    glDisable(GL_POLYGON_OFFSET_FILL);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, static_cast<GLuint>(screen_));
    glViewport(viewport_[0], viewport_[1], viewport_[2], viewport_[3]);
    bind_to_its_unit(depths_.name());
    glActiveTexture(GL_TEXTURE0);
}

}  // namespace lunge::app
