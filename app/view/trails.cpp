#include "view/trails.hpp"

#include "figures/figure.hpp"
#include "lunge/combat/dodge.hpp"
#include "lunge/move/dash.hpp"

namespace lunge::app {
namespace {

// In seconds.
constexpr float between_images = 0.04F;
constexpr float image_lifetime = 0.3F;

constexpr std::size_t most_images = 64;

// Those of a dodge show how long hits pass through it.
float opacity_of_image(const World& world, const Actor& actor) {
    if (world.active<Dash>(actor) != nullptr) return 0.22F;
    const Dodge::Active* dodge = world.active<Dodge>(actor);
    return dodge != nullptr && dodge->elapsed <= world.tuning<Dodge>(actor)->invulnerable_time ? 0.08F : 0;
}

}  // namespace

void Trails::follow(const World& world, const Postures& postures, float seconds) {
    blades_.follow(world, postures, seconds);
    for (Image& image : images_) image.age += seconds;
    std::erase_if(images_, [](const Image& image) { return image.age > image_lifetime; });
    for (const Actor& actor : world.actors()) {
        const float opacity = actor.alive && postures.has(actor) ? opacity_of_image(world, actor) : 0;
        if (opacity == 0 || images_.size() == most_images) continue;
        const auto is_fresh = [&](const Image& image) { return image.actor == actor.id && image.age < between_images; };
        if (std::ranges::any_of(images_, is_fresh)) continue;
        Picture figure;
        FigurePainter(figure, world, postures, 1).paint(actor, pose_between_ticks(actor, 0));
        images_.push_back({actor.id, std::move(figure.figures), opacity});
    }
}

void Trails::paint(Picture& picture, float earlier, ActorId hidden) const {
    constexpr Vec3 ice{0.15F, 0.62F, 1.0F};
    blades_.paint(picture, earlier, hidden);
    for (const Image& image : images_) {
        if (image.actor == hidden) continue;
        const float left = 1 - std::max(0.0F, image.age - earlier) / image_lifetime;
        for (Block block : image.blocks) {
            block.color = ice;
            block.glow = image.opacity * left * left;
            picture.ghosts.push_back(block);
        }
    }
}

}  // namespace lunge::app
