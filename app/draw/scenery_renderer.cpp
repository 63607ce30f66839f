#include "draw/scenery_renderer.hpp"

#include "draw/image.hpp"
#include "draw/level_paint.hpp"

namespace lunge::app {
namespace {

// Past this they are too fine to tell shapes apart, and slow to find.
constexpr std::size_t most_creased_triangles = 150'000;

GLint wrap_code(Scenery::Wrap wrap) {
    return wrap == Scenery::Wrap::repeat ? GL_REPEAT
                                         : (wrap == Scenery::Wrap::mirror ? GL_MIRRORED_REPEAT : GL_CLAMP_TO_EDGE);
}

VertexArray corners_of(const Scenery::Mesh& mesh, const std::vector<Rig::Grip>* grips) {
    if (grips == nullptr) {
        VertexArray corners({3, 2, 3});
        corners.fill<Scenery::Corner>(mesh.corners, GL_STATIC_DRAW);
        return corners;
    }
    struct Skinned {
        Scenery::Corner corner;
        std::array<float, 4> bones{};
        std::array<float, 4> weights{};
    };
    std::vector<Skinned> skinned;
    for (const Rig::Grip& grip : *grips) {
        Skinned& next = skinned.emplace_back(Skinned{mesh.corners[skinned.size()], {}, grip.weights});
        std::ranges::transform(grip.bones, next.bones.begin(),
                               [](std::uint32_t bone) { return static_cast<float>(bone); });
    }
    VertexArray corners({3, 2, 3, 4, 4});
    corners.fill<Skinned>(skinned, GL_STATIC_DRAW);
    return corners;
}

}  // namespace

SceneryRenderer::SceneryRenderer(const Scenery& scenery, std::span<const std::vector<Rig::Grip>> grips) {
    std::map<Carrier, std::vector<Triangle>> creased;
    for (const Scenery::Mesh& mesh : scenery.meshes) {
        const Scenery::Material& material = mesh.material;
        const Layer layer =
            material.blends ? Layer::blended : (material.cutoff > 0 ? Layer::with_holes : Layer::opaque);
        Batch& batch =
            batches_.emplace_back(Batch{material,
                                        {mesh.collider, mesh.zone},
                                        layer,
                                        corners_of(mesh, grips.empty() ? nullptr : &grips[batches_.size()])});
        if (material.image) batch.texture = texture_for(scenery, *material.image, layer == Layer::opaque);
        const auto is_white = [](const Scenery::Corner& corner) { return corner.tint == Color{1, 1, 1}; };
        batch.plain = !material.color && batch.texture == 0 && std::ranges::all_of(mesh.corners, is_white);
        if (!grips.empty() || batch.texture != 0 || layer != Layer::opaque || material.glow > 0 ||
            scenery.triangles_in_file > most_creased_triangles)
            continue;
        for (std::size_t at = 0; at + 2 < mesh.corners.size(); at += 3)
            creased[batch.carrier].push_back(
                {mesh.corners[at].position, mesh.corners[at + 1].position, mesh.corners[at + 2].position});
    }
    for (const auto& [carrier, triangles] : creased)
        creases_.emplace(carrier, creases_of(triangles, std::vector<Paint>(triangles.size())));
}

GLuint SceneryRenderer::texture_for(const Scenery& scenery, std::uint32_t image, bool opaque) {
    constexpr std::size_t most_texels = 512U << 20U;
    const auto [known, is_new] = textures_.try_emplace({image, opaque});
    std::optional<GlObject>& texture = known->second;
    if (!is_new) return texture ? texture->name() : 0;
    const DecodedImage decoded =
        texels_ < most_texels ? decode_image(scenery.images[image].bytes, opaque)
                              : DecodedImage{.fault = "the textures come to more than the limit of 512 megapixels"};
    if (!decoded.pixels) {
        warnings_.push_back(
            {.cause = decoded.fault + ", so this texture is left out", .file = scenery.images[image].name});
        return 0;
    }
    texels_ += static_cast<std::size_t>(decoded.width) * static_cast<std::size_t>(decoded.height);
    glBindTexture(GL_TEXTURE_2D, texture.emplace(GlObject::Type::texture).name());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, decoded.width, decoded.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 decoded.pixels.get());
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    return texture->name();
}

bool SceneryRenderer::place(const Carrier& carrier, const Brush& brush) {
    const Picture& picture = brush.picture;
    const auto& [collider, zone] = carrier;
    ColliderPose pose{};
    if (zone) {
        const auto pickup = picture.own_pickups.find(*zone);
        if (pickup == picture.own_pickups.end()) return false;
        const auto& [center, moved, yaw] = pickup->second;
        pose.rotation = Rotation::about(up(), yaw);
        pose.position = center + moved - pose.rotation * center;
    } else if (collider != fixed_collider && collider <= picture.solids.size()) {
        pose = picture.solids[collider - 1].pose;
    }
    brush.program.set("turn", pose.rotation);
    brush.program.set("offset", pose.position - brush.origin);
    return true;
}

void SceneryRenderer::draw(const Brush& brush, Layer layer) const {
    const Program& program = brush.program;
    for (const Batch& batch : batches_) {
        if (batch.layer != layer || !place(batch.carrier, brush)) continue;
        const Scenery::Material& material = batch.material;
        program.set("patterned", batch.texture != 0 || batch.carrier.second ? 0.0F : 1.0F);
        program.set("paint", light_of(material.color.value_or(Color{1, 1, 1})));
        program.set("finish", Vec3{material.opacity, material.cutoff, material.glow});
        program.set("source", batch.texture != 0 ? 1.0F : (batch.plain ? -1.0F : 0.0F));
        if (batch.texture != 0) {
            glBindTexture(GL_TEXTURE_2D, batch.texture);
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, material.sharp ? GL_NEAREST : GL_LINEAR);
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap_code(material.wrap[0]));
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap_code(material.wrap[1]));
        }
        batch.corners.draw(GL_TRIANGLES, brush.views);
    }
}

void SceneryRenderer::draw_creases(const Brush& brush) const {
    brush.program.set("scale", Vec3{1, 1, 1});
    for (const auto& [carrier, lines] : creases_) {
        if (place(carrier, brush)) lines.draw(GL_LINES, brush.views);
    }
}

}  // namespace lunge::app
