#include "draw/art_renderer.hpp"

#include "draw/image.hpp"
#include "draw/matrices.hpp"
#include "draw/shader_text.hpp"

namespace lunge::app {
namespace {

// The first and last of the copies, each `span` long, that reach into a view.
std::pair<int, int> copies_in_view(float start, float span, float middle, float half) {
    constexpr float most = 64;
    if (std::abs(span) < 1e-3F) return {0, 0};
    const float nearest = std::clamp(std::floor((middle - start) / span), -1e8F, 1e8F);
    const float more = std::min(most, std::ceil(half / std::abs(span)));
    return {static_cast<int>(nearest - more), static_cast<int>(nearest + more)};
}

// Round the part of the plane z = 0 that a view sees. A corner that misses it is followed a long way.
Bounds seen_of_plane(const View& view) {
    const glm::mat4 unclip = glm::inverse(to_glm(view.clip_matrix()));
    const auto point_at = [&](Vec2 corner, float depth) {
        const glm::vec4 point = unclip * glm::vec4(corner.x, corner.y, depth, 1);
        return view.eye + Vec3{point.x, point.y, point.z} / point.w;
    };
    constexpr float farthest = 1000;
    Bounds seen;
    for (const Vec2 corner : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{1, 1}}) {
        const Vec3 start = point_at(corner, -1);
        const Vec3 way = normalized(point_at(corner, 0.5F) - start);
        seen.include(start + way * (way.z * start.z < 0 ? std::min(farthest, -start.z / way.z) : farthest));
    }
    return seen;
}

}  // namespace

ArtRenderer::ArtRenderer(const Art& art)
    : program_({shader_text("sprite.vert")}, {shader_text("sprite.frag")}),
      parallax_origin_(art.parallax_origin),
      complete_(art.complete) {
    // Small tiles are pixel art, which is kept sharp.
    constexpr float fine = 36;  // pixels a metre
    bool is_pixel_art = false;
    for (const Art::Layer& layer : art.layers) {
        for (const Art::Sprite& sprite : layer.sprites)
            is_pixel_art = is_pixel_art || (sprite.source[2] > 0 &&
                                            sprite.source[2] < fine * length({sprite.across.x, sprite.across.y, 0}));
    }
    for (const std::filesystem::path& path : art.images) load(path, is_pixel_art);
    for (const Art::Layer& layer : art.layers) {
        for (auto first = layer.sprites.begin(); first != layer.sprites.end();) {
            const auto last = std::find_if(first, layer.sprites.end(), [&](const Art::Sprite& sprite) {
                return sprite.image != first->image || sprite.collider != first->collider;
            });
            add_batch(layer, {first, last});
            first = last;
        }
    }
}

void ArtRenderer::load(const std::filesystem::path& path, bool is_pixel_art) {
    const DecodedImage decoded = read_image(path);
    Image& image = images_.emplace_back();
    if (!decoded.pixels) {
        warnings_.push_back({.cause = decoded.fault + ", so plain shapes are drawn", .file = path.string()});
        complete_ = false;
        return;
    }
    image.size = {static_cast<float>(decoded.width), static_cast<float>(decoded.height)};
    glBindTexture(GL_TEXTURE_2D, image.texture.name());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, decoded.width, decoded.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 decoded.pixels.get());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, is_pixel_art ? GL_NEAREST : GL_LINEAR);
}

void ArtRenderer::add_batch(const Art::Layer& layer, std::span<const Art::Sprite> sprites) {
    struct Instance {
        Vec2 corner;
        Vec2 across;
        Vec2 down;
        std::array<float, 4> source;
        float opacity;
    };
    const Art::Sprite& first = sprites.front();
    if (first.image >= images_.size() || images_[first.image].size == Vec2{}) return;
    const Vec2 size = images_[first.image].size;
    std::vector<Instance> instances;
    for (const Art::Sprite& sprite : sprites) {
        const bool whole = sprite.source[2] == 0;
        instances.push_back({sprite.corner, sprite.across * (whole ? size.x : 1), sprite.down * (whole ? size.y : 1),
                             whole ? std::array<float, 4>{0, 0, size.x, size.y} : sprite.source, sprite.opacity});
    }
    const Art::Layer look{{}, layer.parallax, layer.tint, layer.repeats_across, layer.repeats_down, layer.in_front};
    batches_.push_back({look, first.image, first.collider, first.corner, {instances[0].across.x, instances[0].down.y}});
    batches_.back().sprites.fill<Instance>(instances, GL_STATIC_DRAW);
}

void ArtRenderer::draw(const Picture& picture, const View& view, bool in_front) const {
    const Vec2 middle{picture.camera.eye.x, picture.camera.eye.y};
    const Bounds seen = seen_of_plane(view);
    const Vec3 half = seen.size() / 2;
    const Vec3 aside = seen.center() - picture.camera.eye;
    program_.use();
    program_.set("view", view.clip_matrix());
    for (const Batch& batch : batches_) {
        const Art::Layer& layer = batch.layer;
        if (layer.in_front != in_front) continue;
        // Where the viewer is, as this layer sees it. Every view shares that, so that views of one picture join up.
        const Vec2 moved = middle - parallax_origin_;
        Vec2 seen_from = parallax_origin_ + Vec2{moved.x * layer.parallax.x, moved.y * layer.parallax.y};
        if (batch.collider != fixed_collider && batch.collider <= picture.solids.size()) {
            const Vec3 position = picture.solids[batch.collider - 1].pose.position;
            seen_from = seen_from - Vec2{position.x, position.y};
        }
        glBindTexture(GL_TEXTURE_2D, images_[batch.image].texture.name());
        program_.set("image_size", images_[batch.image].size);
        program_.set("tint", Vec3{layer.tint[0], layer.tint[1], layer.tint[2]});
        const auto [left, right] =
            copies_in_view(batch.corner.x, layer.repeats_across ? batch.span.x : 0, seen_from.x + aside.x, half.x);
        const auto [top, bottom] =
            copies_in_view(batch.corner.y, layer.repeats_down ? batch.span.y : 0, seen_from.y + aside.y, half.y);
        for (int row = top; row <= bottom; ++row) {
            for (int column = left; column <= right; ++column) {
                const Vec3 viewer{seen_from.x - batch.span.x * static_cast<float>(column),
                                  seen_from.y - batch.span.y * static_cast<float>(row), picture.camera.eye.z};
                program_.set("eye", viewer + (view.eye - picture.camera.eye));
                batch.sprites.draw_instances(GL_TRIANGLE_STRIP, 4);
            }
        }
    }
}

}  // namespace lunge::app
