#include "view/trails.hpp"

#include "figures/figure.hpp"
#include "lunge/move/dash.hpp"

namespace lunge::app {
namespace {

// In seconds.
constexpr float between_images = 0.04F;
constexpr float image_lifetime = 0.3F;

constexpr std::size_t most_images = 64;

}  // namespace

void Trails::follow(const World& world, const Postures& postures, float seconds) {
    for (Image& image : images_) image.age += seconds;
    std::erase_if(images_, [](const Image& image) { return image.age > image_lifetime; });
    for (const Actor& actor : world.actors()) {
        if (!actor.alive || !postures.has(actor) || world.active<Dash>(actor) == nullptr ||
            images_.size() == most_images)
            continue;
        const auto is_fresh = [&](const Image& image) { return image.actor == actor.id && image.age < between_images; };
        if (std::ranges::any_of(images_, is_fresh)) continue;
        Picture figure;
        FigurePainter(figure, world, postures, 1).paint(actor, pose_between_ticks(actor, 0));
        images_.push_back({actor.id, std::move(figure.figures)});
    }
}

void Trails::paint(Picture& picture, float earlier) const {
    constexpr Vec3 ice{0.15F, 0.62F, 1.0F};
    for (const Image& image : images_) {
        const float left = 1 - std::max(0.0F, image.age - earlier) / image_lifetime;
        for (Block block : image.blocks) {
            block.color = ice;
            block.glow = 0.22F * left * left;
            picture.ghosts.push_back(block);
        }
    }
}

}  // namespace lunge::app
