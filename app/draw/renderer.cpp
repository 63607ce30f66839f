#include "draw/renderer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include "draw/rig_renderer.hpp"
#include "draw/shader_text.hpp"
#include "lunge/collide/shapes.hpp"

namespace lunge::app {
namespace {

constexpr int particles_in_a_front = 7000;

// Toward it.
Vec3 main_light_of(std::optional<Appearance::Style> style) {
    if (!style) return {-0.42F, 0.68F, 0.60F};
    if (style == Appearance::Style::dusk) return {-0.70F, 0.40F, -0.59F};
    if (style == Appearance::Style::furnace) return {-0.36F, 0.84F, 0.41F};
    if (style == Appearance::Style::dawn) return {0.66F, 0.48F, -0.58F};
    return {0.47F, 0.80F, 0.37F};
}

void solid(bool is_solid) {
    glDepthMask(is_solid ? GL_TRUE : GL_FALSE);
    (is_solid ? glDisable : glEnable)(GL_BLEND);
}

glm::vec3 to_glm(Vec3 v) {
    return {v.x, v.y, v.z};
}

}  // namespace

struct Renderer::Uniforms {
    Uniforms(const Picture& picture, Size size, bool low_quality)
        : eye(picture.camera.eye),
          shadow(to_glm(picture.shadow.position - eye), picture.shadow.radius),
          time(picture.time),
          focal_pixels(static_cast<float>(size.height) / 2 / picture.camera.half_view) {
        constexpr float nearest = 0.06F;
        constexpr float farthest = 12000;
        view = glm::perspective(2 * std::atan(picture.camera.half_view), size.aspect(), nearest, farthest) *
               glm::lookAt(glm::vec3(0), to_glm(picture.camera.forward()), to_glm(picture.camera.above()));
        if (const float half = picture.camera.half_height; half > 0) {
            view = glm::ortho(-half * size.aspect(), half * size.aspect(), -half, half, 0.0F, 100.0F);
            focal_pixels = static_cast<float>(size.height) / 2 / half * 2 * eye.z;
        }
        for (const Ripple& ripple : picture.ripples) {
            ripple_places.emplace_back(to_glm(ripple.origin - eye), ripple.travelled);
            ripple_looks.emplace_back(to_glm(ripple.color), 1 / ripple.range);
            ripple_fades.push_back(1 / std::max(ripple.trail, 0.5F));
        }
        for (const Light& light : picture.lights) {
            light_places.emplace_back(to_glm(light.position - eye), 1 / (light.range * light.range));
            light_colors.push_back(to_glm(light.color));
        }
        // Low-quality shaders read every entry, so the spare ones are black.
        const auto fit = [low_quality](std::size_t most, auto&... arrays) {
            (arrays.resize(low_quality ? most : std::min(most, arrays.size())), ...);
        };
        fit(Picture::most_ripples(low_quality), ripple_places, ripple_looks, ripple_fades);
        fit(Picture::most_lights(low_quality), light_places, light_colors);
    }

    const Program& use(const Program& program) const {
        program.use();
        glUniformMatrix4fv(program.location("view"), 1, GL_FALSE, glm::value_ptr(view));
        program.set("eye", eye);
        program.set("time", time);
        program.set("lowest", lowest);
        program.set("main_light", main_light);
        glUniformMatrix4fv(program.location("shadow_view"), 1, GL_FALSE, glm::value_ptr(shadow_view));
        glUniform1i(program.location("shadow_map"), ShadowMap::texture_unit);
        glUniform4fv(program.location("shadow"), 1, glm::value_ptr(shadow));
        program.set("focal_pixels", focal_pixels);
        const auto ripples = static_cast<GLsizei>(ripple_places.size());
        glUniform1i(program.location("ripple_count"), ripples);
        if (ripples > 0) {
            glUniform4fv(program.location("ripple_place"), ripples, glm::value_ptr(ripple_places.front()));
            glUniform4fv(program.location("ripple_look"), ripples, glm::value_ptr(ripple_looks.front()));
            glUniform1fv(program.location("ripple_fade"), ripples, ripple_fades.data());
        }
        const auto lights = static_cast<GLsizei>(light_places.size());
        glUniform1i(program.location("light_count"), lights);
        if (lights > 0) {
            glUniform4fv(program.location("light_place"), lights, glm::value_ptr(light_places.front()));
            glUniform3fv(program.location("light_color"), lights, glm::value_ptr(light_colors.front()));
        }
        return program;
    }

    Vec3 eye;
    glm::vec4 shadow;
    float time;
    float focal_pixels;
    float lowest = 0;
    Vec3 main_light;
    glm::mat4 view{};
    glm::mat4 shadow_view{};
    std::vector<glm::vec4> ripple_places;
    std::vector<glm::vec4> ripple_looks;
    std::vector<float> ripple_fades;
    std::vector<glm::vec4> light_places;
    std::vector<glm::vec3> light_colors;
};

// A plain level may have a roof, and Echo has no sun.
bool Renderer::casts_shadows() const {
    return !low_quality_ && style_ && style_ != Appearance::Style::lit && !dark_;
}

// There is no style in 2D, where a map brings its own art.
Program Renderer::world_program(const char* vertex, const char* fragment) const {
    const std::string start = fmt::format(
        "#define MOST_RIPPLES {}\n#define MOST_LIGHTS {}\nconst bool side_on = {};\nconst bool low_quality = {};\n{}",
        Picture::most_ripples(low_quality_), Picture::most_lights(low_quality_), !style_, low_quality_,
        shader_text("common.glsl"));
    const std::string own =
        fmt::format("style_{}.glsl", style_ ? Appearance::style_names[static_cast<std::size_t>(*style_)] : "side");
    return {{start, shader_text(vertex)},
            {start, shader_text(own), shader_text("surface.glsl"), shader_text(fragment)}};
}

Renderer::Renderer(const Level& level, const Appearance& appearance, bool is_2d, bool low_quality)
    : style_(is_2d ? std::nullopt : std::optional(appearance.style)),
      low_quality_(low_quality),
      dark_(style_ == Appearance::Style::echo),
      main_light_(main_light_of(style_)),
      scenery_(appearance.scenery),
      depth_(world_program("level.vert", "depth.frag")),
      block_depth_(world_program("block.vert", "depth.frag")),
      scenery_depth_(world_program("scenery.vert", "depth.frag")),
      scenery_faces_(world_program("scenery.vert", "scenery.frag")),
      level_(world_program("level.vert", "level.frag")),
      crease_(world_program("level.vert", "crease.frag")),
      block_(world_program("block.vert", "block.frag")),
      spark_(world_program("spark.vert", "spark.frag")),
      front_(world_program("front.vert", "front.frag")),
      sky_(world_program("sky.vert", "sky.frag")) {
    if (casts_shadows()) shadows_.emplace();
    if (!level.triangles.empty()) lowest_ = Bounds::infinity;
    for (const Triangle& triangle : level.triangles) lowest_ = std::min(lowest_, triangle.bounds().min.y);
    if (is_2d) art_.emplace(appearance.art);
    // Plain shapes are dark, and might not show against it.
    if (appearance.art.background && art_ && art_->complete()) backdrop_ = light_of(*appearance.art.background);
    const auto add_solid = [&](std::span<const Triangle> triangles, ColliderId collider) {
        const std::vector<Paint> paints = is_2d
                                              ? side_paints_of(triangles, collider, appearance, level, art_->complete())
                                              : paints_of(triangles, collider, appearance);
        const Scenery& scenery = appearance.scenery;
        const std::size_t covered =
            collider == fixed_collider ? scenery.triangles : (collider <= scenery.platforms ? triangles.size() : 0);
        meshes_.emplace_back(triangles.subspan(covered), std::span(paints).subspan(covered));
    };
    add_solid(level.triangles, fixed_collider);
    for (const Platform& platform : level.platforms)
        add_solid(platform.triangles, static_cast<ColliderId>(meshes_.size()));
    first_shape_ = meshes_.size();
    const auto add_shape = [this](std::span<const Triangle> shape) {
        meshes_.emplace_back(shape, paints_of(shape, Collider::first_added, {}));
    };
    std::ranges::for_each(level.shapes, add_shape);
    add_shape(box_triangles(Bounds{{}, {}}.grown(0.5F)));
}

void Renderer::draw_level(const Program& program, const Picture& picture, void (LevelMesh::*draw_part)() const) const {
    const auto draw = [&](const LevelMesh& mesh, const ColliderPose& pose, Vec3 scale) {
        const glm::mat3 turn(to_glm(pose.rotation * Vec3{1, 0, 0}), to_glm(pose.rotation * up()),
                             to_glm(pose.rotation * Vec3{0, 0, 1}));
        glUniformMatrix3fv(program.location("turn"), 1, GL_FALSE, glm::value_ptr(turn));
        program.set("scale", scale);
        program.set("offset", pose.position - picture.camera.eye);
        (mesh.*draw_part)();
    };
    draw(meshes_.front(), {}, {1, 1, 1});
    for (const auto& [collider, pose] : picture.solids) {
        const std::size_t added = collider.shape == unit_box ? meshes_.size() - 1 : first_shape_ + collider.shape;
        draw(meshes_[collider.is_platform() ? collider.id : added], pose, collider.scale);
    }
}

void Renderer::draw_depths(const Picture& picture, const Uniforms& uniforms) const {
    draw_level(uniforms.use(depth_), picture, &LevelMesh::draw_faces);
    scenery_.draw(uniforms.use(scenery_depth_), picture, SceneryRenderer::Layer::opaque);
}

void Renderer::draw_blocks(std::span<const Block> blocks) {
    constexpr int vertices_in_a_box = 36;
    blocks_.fill(blocks);
    blocks_.draw_instances(GL_TRIANGLES, vertices_in_a_box);
}

void Renderer::draw_figures(const Picture& picture, const Uniforms& uniforms) {
    uniforms.use(block_);
    draw_blocks(picture.figures);
    draw_blocks(picture.props);
    if (!picture.rigs.empty()) uniforms.use(*rig_faces_);
    for (const PosedRig& posed : picture.rigs) posed.rig->draw(*rig_faces_, posed, picture);
}

void Renderer::draw_glows(const Picture& picture, const Uniforms& uniforms) {
    struct Front {
        Vec3 origin;
        float travelled;
        Vec3 color;
        float range;
    };
    std::vector<Front> fronts;
    for (const Ripple& ripple : picture.ripples) {
        if (!ripple.has_particles || ripple.travelled > ripple.range) continue;
        fronts.push_back({ripple.origin, ripple.travelled, ripple.color, ripple.range});
    }
    glEnable(GL_PROGRAM_POINT_SIZE);
    uniforms.use(front_);
    fronts_.fill<Front>(fronts);
    fronts_.draw_instances(GL_POINTS, particles_in_a_front);

    uniforms.use(spark_);
    sparks_.fill<Spark>(picture.sparks);
    sparks_.draw_instances(GL_TRIANGLE_STRIP, 4);
}

void Renderer::draw_sky(const Uniforms& uniforms) const {
    const glm::mat4 unview = glm::inverse(uniforms.view);
    glUniformMatrix4fv(uniforms.use(sky_).location("unview"), 1, GL_FALSE, glm::value_ptr(unview));
    sky_.set("backdrop", backdrop_);
    glBindVertexArray(no_vertices_.name());
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void Renderer::draw_ghosts(const Picture& picture, const Uniforms& uniforms) {
    if (picture.ghosts.empty()) return;
    uniforms.use(block_).set("ghostly", 1.0F);
    draw_blocks(picture.ghosts);
    block_.set("ghostly", 0.0F);
}

// From the back to the front. Only the blocks of figures need their depths.
void Renderer::draw_side_on(const Picture& picture, const Uniforms& uniforms, Size size) {
    glDisable(GL_DEPTH_TEST);
    draw_sky(uniforms);
    solid(false);
    art_->draw(picture, size.aspect(), false);
    draw_level(uniforms.use(level_), picture, &LevelMesh::draw_faces);
    draw_ghosts(picture, uniforms);

    glEnable(GL_DEPTH_TEST);
    solid(true);
    draw_figures(picture, uniforms);

    glDisable(GL_DEPTH_TEST);
    solid(false);
    art_->draw(picture, size.aspect(), true);
    draw_glows(picture, uniforms);
    solid(true);
}

void Renderer::draw_shadows(const Picture& picture, Uniforms uniforms) {
    uniforms.view = uniforms.shadow_view;
    shadows_->begin();
    draw_depths(picture, uniforms);
    uniforms.use(block_depth_);
    draw_blocks(picture.figures);
    if (!picture.rigs.empty()) uniforms.use(*rig_depth_);
    for (const PosedRig& posed : picture.rigs) posed.rig->draw(*rig_depth_, posed, picture);
    shadows_->end();
}

void Renderer::draw(const Picture& picture, Size size) {
    if (!picture.rigs.empty() && !rig_faces_) {
        rig_depth_.emplace(world_program("rig.vert", "depth.frag"));
        rig_faces_.emplace(world_program("rig.vert", "rig.frag"));
    }
    Uniforms uniforms(picture, size, low_quality_);
    uniforms.lowest = lowest_ - picture.camera.eye.y;
    uniforms.main_light = main_light_;
    uniforms.shadow_view = glm::make_mat4(ShadowMap::view_for(picture.camera, main_light_).data());
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);

    solid(true);
    if (shadows_) draw_shadows(picture, uniforms);

    if (art_) {
        draw_side_on(picture, uniforms, size);
        return;
    }

    // Depth first, so that each pixel of the level is shaded once.
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    draw_depths(picture, uniforms);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDepthMask(GL_FALSE);
    draw_level(uniforms.use(level_), picture, &LevelMesh::draw_faces);
    scenery_.draw(uniforms.use(scenery_faces_), picture, SceneryRenderer::Layer::opaque);
    glDepthMask(GL_TRUE);
    scenery_.draw(scenery_faces_, picture, SceneryRenderer::Layer::with_holes);
    glDepthMask(GL_FALSE);
    if (!dark_) draw_sky(uniforms);

    solid(false);
    uniforms.use(crease_).set("pull", 0.006F);
    draw_level(crease_, picture, &LevelMesh::draw_creases);
    scenery_.draw_creases(crease_, picture);
    uniforms.use(block_);
    if (dark_) {
        block_.set("through_walls", 1.0F);
        glDepthFunc(GL_GREATER);
        draw_blocks(picture.figures);
        glDepthFunc(GL_LEQUAL);
        block_.set("through_walls", 0.0F);
    }
    solid(true);
    draw_figures(picture, uniforms);

    solid(false);
    scenery_.draw(uniforms.use(scenery_faces_), picture, SceneryRenderer::Layer::blended);
    draw_ghosts(picture, uniforms);
    draw_glows(picture, uniforms);

    // The nearest sliver of the depth range keeps what is held out of walls.
    solid(true);
    glDepthRange(0, 0.01);
    uniforms.use(block_);
    draw_blocks(picture.held);
    glDepthRange(0, 1);
}

}  // namespace lunge::app
