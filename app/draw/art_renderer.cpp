#include "draw/art_renderer.hpp"

#include <map>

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

void clear_color_key(const DecodedImage& image, Color key) {
    std::array<unsigned char, 4> keyed{0, 0, 0, 255};
    std::ranges::transform(key, keyed.begin(),
                           [](float share) { return static_cast<unsigned char>(std::lround(255 * share)); });
    const std::span pixels(image.pixels.get(),
                           4 * static_cast<std::size_t>(image.width) * static_cast<std::size_t>(image.height));
    for (std::size_t at = 0; at < pixels.size(); at += 4) {
        if (std::ranges::equal(pixels.subspan(at, 4), keyed)) std::ranges::fill(pixels.subspan(at, 4), 0);
    }
}

const Art::Frame& frame_at(std::span<const Art::Frame> frames, float time) {
    float whole = 0;
    for (const Art::Frame& frame : frames) whole += frame.seconds;
    float left = std::fmod(time, whole);
    for (const Art::Frame& frame : frames) {
        left -= frame.seconds;
        if (left < 0) return frame;
    }
    return frames.back();
}

// Where a sprite's platform or pickup has taken it. A pickup that has been taken is nowhere.
std::optional<ColliderPose> sprite_pose(const Art::Sprite& sprite, const Picture& picture) {
    if (sprite.collider != fixed_collider && sprite.collider <= picture.solids.size())
        return picture.solids[sprite.collider - 1].pose;
    if (!sprite.zone) return ColliderPose{};
    const auto pickup = picture.own_pickups.find(*sprite.zone);
    return pickup != picture.own_pickups.end() ? std::optional(ColliderPose{pickup->second.moved, {}}) : std::nullopt;
}

}  // namespace

ArtRenderer::ArtRenderer(const Art& art)
    : program_({shader_text("sprite.vert")}, {shader_text("sprite.frag")}),
      parallax_origin_(art.parallax_origin),
      animations_(art.animations),
      complete_(art.complete) {
    // Small tiles are pixel art, which is kept sharp.
    constexpr float fine = 36;  // pixels a metre
    for (const Art::Layer& layer : art.layers) {
        for (const Art::Sprite& sprite : layer.sprites)
            is_pixel_art_ = is_pixel_art_ || (sprite.source[2] > 0 &&
                                              sprite.source[2] < fine * length({sprite.across.x, sprite.across.y, 0}));
    }
    const std::map<std::uint32_t, Color> keys(art.color_keys.begin(), art.color_keys.end());
    for (const std::filesystem::path& path : art.images) {
        const auto key = keys.find(static_cast<std::uint32_t>(images_.size()));
        load(path, key != keys.end() ? std::optional(key->second) : std::nullopt);
    }
    for (const Art::Layer& layer : art.layers) {
        for (auto first = layer.sprites.begin(); first != layer.sprites.end();) {
            const auto last = std::find_if(first, layer.sprites.end(), [&](const Art::Sprite& sprite) {
                return sprite.image != first->image || sprite.collider != first->collider ||
                       sprite.zone != first->zone || sprite.animation != first->animation;
            });
            add_batch(layer, {first, last});
            first = last;
        }
    }
}

void ArtRenderer::load(const std::filesystem::path& path, std::optional<Color> key) {
    const DecodedImage decoded = read_image(path);
    Image& image = images_.emplace_back();
    if (!decoded.pixels) {
        warnings_.push_back({.cause = decoded.fault + ", so plain shapes are drawn", .file = path.string()});
        complete_ = false;
        return;
    }
    if (key) clear_color_key(decoded, *key);
    image.size = {static_cast<float>(decoded.width), static_cast<float>(decoded.height)};
    glBindTexture(GL_TEXTURE_2D, image.texture.name());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, decoded.width, decoded.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 decoded.pixels.get());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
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
    batches_.push_back({look, first, {instances[0].across.x, instances[0].down.y}});
    batches_.back().sprites.fill<Instance>(instances, GL_STATIC_DRAW);
}

// A recording may name an animation or an image that it lacks.
void ArtRenderer::use_frame(const Art::Sprite& sprite, float time) const {
    Art::Frame frame{sprite.image};
    if (sprite.animation && *sprite.animation < animations_.size() && !animations_[*sprite.animation].empty())
        frame = frame_at(animations_[*sprite.animation], time);
    if (frame.image >= images_.size() || images_[frame.image].size == Vec2{}) frame = {sprite.image};
    glBindTexture(GL_TEXTURE_2D, images_[frame.image].texture.name());
    program_.set("image_size", images_[frame.image].size);
    program_.set("frame_corner", Vec2{frame.source[0], frame.source[1]});
    program_.set("frame_size", Vec2{frame.source[2], frame.source[3]});
}

void ArtRenderer::draw(const Picture& picture, const View& view, bool in_front) const {
    const Vec2 middle{picture.camera.eye.x, picture.camera.eye.y};
    const Bounds seen = seen_of_plane(view);
    const Vec3 half = seen.size() / 2;
    const Vec3 aside = seen.center() - picture.camera.eye;
    program_.use();
    program_.set("view", view.clip_matrix());
    program_.set("sharp", is_pixel_art_ ? 1.0F : 0.0F);
    for (const Batch& batch : batches_) {
        const Art::Layer& layer = batch.layer;
        const std::optional<ColliderPose> pose =
            layer.in_front == in_front ? sprite_pose(batch.first, picture) : std::nullopt;
        if (!pose) continue;
        // Where the viewer is, as this layer sees it. Every view shares that, so that views of one picture join up.
        const Vec2 moved = middle - parallax_origin_;
        const Vec2 seen_from = parallax_origin_ + Vec2{moved.x * layer.parallax.x - pose->position.x,
                                                       moved.y * layer.parallax.y - pose->position.y};
        use_frame(batch.first, picture.time);
        program_.set("turn", pose->rotation * Vec3{1, 0, 0});
        program_.set("tint", Vec3{layer.tint[0], layer.tint[1], layer.tint[2]});
        const auto [left, right] = copies_in_view(batch.first.corner.x, layer.repeats_across ? batch.span.x : 0,
                                                  seen_from.x + aside.x, half.x);
        const auto [top, bottom] =
            copies_in_view(batch.first.corner.y, layer.repeats_down ? batch.span.y : 0, seen_from.y + aside.y, half.y);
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
