#include "draw/rig_renderer.hpp"

namespace lunge::app {

void RigRenderer::draw(const Program& program, const PosedRig& posed, const Picture& picture) const {
    constexpr int texture_unit = 2;
    std::vector<std::array<Vec3, 4>> rows = posed.bones;
    for (std::array<Vec3, 4>& row : rows) row[3] -= picture.camera.eye;
    glActiveTexture(GL_TEXTURE0 + texture_unit);
    glBindTexture(GL_TEXTURE_2D, pose_.name());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB32F, 4, static_cast<GLsizei>(rows.size()), 0, GL_RGB, GL_FLOAT, rows.data());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glActiveTexture(GL_TEXTURE0);
    glUniform1i(program.location("pose"), texture_unit);
    program.set("flash", posed.flash);
    using Layer = SceneryRenderer::Layer;
    for (const Layer layer : {Layer::opaque, Layer::with_holes, Layer::blended}) meshes_.draw(program, picture, layer);
}

}  // namespace lunge::app
