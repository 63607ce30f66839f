#include "draw/shadow_map.hpp"

namespace lunge::app {
namespace {

constexpr int texels = 1536;
constexpr float half_depth = 150;  // metres

}  // namespace

ShadowMap::ShadowMap() {
    glBindTexture(GL_TEXTURE_2D, depths_.name());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, texels, texels, 0, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT,
                 nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glBindTexture(GL_TEXTURE_2D, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, frame_.name());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depths_.name(), 0);
    // A framebuffer with no colour is complete only if it is told that none is drawn or read.
    constexpr GLenum none = GL_NONE;
    glDrawBuffers(1, &none);
    glReadBuffer(none);
}

View ShadowMap::view_for(const Camera& viewer, Vec3 toward_light) const {
    constexpr float texel = 2 * half_width / texels;
    const Vec3 across = normalized(cross(up(), toward_light), {1, 0, 0});
    const Vec3 along = cross(toward_light, across);
    const Vec3 middle = viewer.eye + flat(viewer.forward()) * (half_width / 2);
    // It moves by whole texels, or the edges of shadows would crawl.
    const auto shift = [&](Vec3 axis) { return std::round(dot(middle, axis) / texel) * texel - dot(viewer.eye, axis); };
    const Vec2 center{shift(across), shift(along)};
    const Sides sides{center.x - half_width, center.x + half_width, center.y - half_width, center.y + half_width};
    return {viewer.eye, across, along, orthographic(sides, -half_depth, half_depth), {frame_.name(), {texels, texels}}};
}

void ShadowMap::bind() const {
    glActiveTexture(GL_TEXTURE0 + texture_unit);
    glBindTexture(GL_TEXTURE_2D, depths_.name());
    glActiveTexture(GL_TEXTURE0);
}

}  // namespace lunge::app
