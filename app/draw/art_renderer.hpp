#pragma once

#include "draw/gl.hpp"
#include "draw/view.hpp"
#include "lunge/core/result.hpp"
#include "lunge/io/art.hpp"

namespace lunge::app {

/// Draws a map's pictures.
class ArtRenderer {
public:
    /// An image that cannot be read is left out, with a warning.
    explicit ArtRenderer(const Art& art);

    [[nodiscard]] std::span<const Error> warnings() const { return warnings_; }

    /// As `Art::complete`, of what could be read.
    [[nodiscard]] bool complete() const { return complete_; }

    /// Those behind the actors, or those in front. Blending must be on.
    void draw(const Picture& picture, const View& view, bool in_front) const;

private:
    struct Image {
        GlObject texture{GlObject::Type::texture};
        Vec2 size;
    };
    /// Sprites in a row that share a layer, an image, an animation, and a platform or a pickup.
    struct Batch {
        Art::Layer layer;
        Art::Sprite first;
        Vec2 span;  ///< Of its first sprite, which is what repeats.
        VertexArray sprites{{2, 2, 2, 4, 1}, VertexArray::Step::per_instance};
    };

    void load(const std::filesystem::path& path, std::optional<Color> key);
    void add_batch(const Art::Layer& layer, std::span<const Art::Sprite> sprites);
    void use_frame(const Art::Sprite& sprite, float time) const;

    Program program_;
    Vec2 parallax_origin_;
    std::vector<Image> images_;
    std::vector<std::vector<Art::Frame>> animations_;
    std::vector<Batch> batches_;
    std::vector<Error> warnings_;
    bool complete_;
    bool is_pixel_art_ = false;
};

}  // namespace lunge::app
