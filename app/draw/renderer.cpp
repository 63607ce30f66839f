#include "draw/renderer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include "host/failure.hpp"
#include "lunge/collide/shapes.hpp"
#include "shader_files.hpp"

namespace lunge::app {
namespace {

constexpr int particles_in_a_front = 7000;

std::string_view shader_text(std::string_view name) {
    for (const auto& [file, text] : shader_files) {
        if (file == name) return text;
    }
    throw Failure("the program has no shader " + std::string(name));
}

Program world_program(const char* vertex, const char* fragment, Appearance::Style style) {
    const std::string start = fmt::format("#define MOST_RIPPLES {}\n#define MOST_LIGHTS {}\n{}", Picture::most_ripples,
                                          Picture::most_lights, shader_text("common.glsl"));
    const std::string own = fmt::format("style_{}.glsl", Appearance::style_names[static_cast<std::size_t>(style)]);
    return {{start, shader_text(vertex)}, {start, shader_text(own), shader_text(fragment)}};
}

// Toward it.
Vec3 main_light_of(Appearance::Style style) {
    if (style == Appearance::Style::dusk) return {-0.70F, 0.40F, -0.59F};
    if (style == Appearance::Style::furnace) return {-0.36F, 0.84F, 0.41F};
    if (style == Appearance::Style::dawn) return {0.66F, 0.48F, -0.58F};
    return {0.47F, 0.80F, 0.37F};
}

glm::vec3 to_glm(Vec3 v) {
    return {v.x, v.y, v.z};
}

}  // namespace

struct Renderer::Uniforms {
    Uniforms(const Picture& picture, Size size)
        : eye(picture.camera.eye),
          shadow(to_glm(picture.shadow.position - eye), picture.shadow.radius),
          time(picture.time),
          focal_pixels(static_cast<float>(size.height) / 2 / Camera::half_view) {
        constexpr float nearest = 0.06F;
        constexpr float farthest = 12000;
        view = glm::perspective(2 * std::atan(Camera::half_view), size.aspect(), nearest, farthest) *
               glm::lookAt(glm::vec3(0), to_glm(picture.camera.forward()), to_glm(picture.camera.above()));
        for (const Ripple& ripple :
             std::span(picture.ripples).first(std::min(Picture::most_ripples, picture.ripples.size()))) {
            ripple_places.emplace_back(to_glm(ripple.origin - eye), ripple.travelled);
            ripple_looks.emplace_back(to_glm(ripple.color), 1 / ripple.range);
            ripple_fades.push_back(1 / std::max(ripple.trail, 0.5F));
        }
        for (const Light& light :
             std::span(picture.lights).first(std::min(Picture::most_lights, picture.lights.size()))) {
            light_places.emplace_back(to_glm(light.position - eye), 1 / (light.range * light.range));
            light_colors.push_back(to_glm(light.color));
        }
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

Renderer::Renderer(const Level& level, const Appearance& appearance)
    : dark_(appearance.style == Appearance::Style::echo),
      main_light_(main_light_of(appearance.style)),
      depth_(world_program("level.vert", "depth.frag", appearance.style)),
      block_depth_(world_program("block.vert", "depth.frag", appearance.style)),
      level_(world_program("level.vert", "level.frag", appearance.style)),
      crease_(world_program("level.vert", "crease.frag", appearance.style)),
      block_(world_program("block.vert", "block.frag", appearance.style)),
      spark_(world_program("spark.vert", "spark.frag", appearance.style)),
      front_(world_program("front.vert", "front.frag", appearance.style)),
      sky_(world_program("sky.vert", "sky.frag", appearance.style)) {
    if (appearance.style == Appearance::Style::furnace || appearance.style == Appearance::Style::dawn)
        shadows_.emplace();
    if (!level.triangles.empty()) lowest_ = Bounds::infinity;
    for (const Triangle& triangle : level.triangles) lowest_ = std::min(lowest_, triangle.bounds().min.y);
    meshes_.emplace_back(level.triangles, paints_of(level.triangles, fixed_collider, appearance));
    for (const Platform& platform : level.platforms) {
        const auto collider = static_cast<ColliderId>(meshes_.size());
        meshes_.emplace_back(platform.triangles, paints_of(platform.triangles, collider, appearance));
    }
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

void Renderer::draw_blocks(std::span<const Block> blocks) {
    constexpr int vertices_in_a_box = 36;
    blocks_.fill(blocks);
    blocks_.draw_instances(GL_TRIANGLES, vertices_in_a_box);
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

void Renderer::draw_shadows(const Picture& picture, Uniforms uniforms) {
    uniforms.view = uniforms.shadow_view;
    shadows_->begin();
    draw_level(uniforms.use(depth_), picture, &LevelMesh::draw_faces);
    uniforms.use(block_depth_);
    draw_blocks(picture.figures);
    shadows_->end();
}

void Renderer::draw(const Picture& picture, Size size) {
    Uniforms uniforms(picture, size);
    uniforms.lowest = lowest_ - picture.camera.eye.y;
    uniforms.main_light = main_light_;
    uniforms.shadow_view = glm::make_mat4(ShadowMap::view_for(picture.camera, main_light_).data());
    const auto solid = [](bool is_solid) {
        glDepthMask(is_solid ? GL_TRUE : GL_FALSE);
        (is_solid ? glDisable : glEnable)(GL_BLEND);
    };
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);

    solid(true);
    if (shadows_) draw_shadows(picture, uniforms);

    // Depth first, so that each pixel of the level is shaded once.
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    draw_level(uniforms.use(depth_), picture, &LevelMesh::draw_faces);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDepthMask(GL_FALSE);
    draw_level(uniforms.use(level_), picture, &LevelMesh::draw_faces);
    if (!dark_) {
        const glm::mat4 unview = glm::inverse(uniforms.view);
        glUniformMatrix4fv(uniforms.use(sky_).location("unview"), 1, GL_FALSE, glm::value_ptr(unview));
        glBindVertexArray(no_vertices_.name());
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }

    solid(false);
    uniforms.use(crease_).set("pull", 0.006F);
    draw_level(crease_, picture, &LevelMesh::draw_creases);
    uniforms.use(block_);
    if (dark_) {
        block_.set("through_walls", 1.0F);
        glDepthFunc(GL_GREATER);
        draw_blocks(picture.figures);
        glDepthFunc(GL_LEQUAL);
        block_.set("through_walls", 0.0F);
    }
    solid(true);
    draw_blocks(picture.figures);
    draw_blocks(picture.props);

    solid(false);
    draw_glows(picture, uniforms);

    // The nearest sliver of the depth range keeps what is held out of walls.
    solid(true);
    glDepthRange(0, 0.01);
    uniforms.use(block_);
    draw_blocks(picture.held);
    glDepthRange(0, 1);
}

}  // namespace lunge::app
