#pragma once

#include "draw/canvas.hpp"
#include "view/stage.hpp"

namespace lunge::app {

/// At a share of its height, where it is drawn in this frame.
Vec3 point_on(const Stage& stage, const Actor& actor, float share);
bool is_behind_walls(const Stage& stage, const Actor& actor, Vec3 eye);

/// Of something that fades out at the end of its life.
float opacity_at(float age, float lifetime);

/// One that shows its bars: the lock-on's target, or one that was lately hit.
struct BarredEnemy {
    const Actor* actor = nullptr;
    float opacity = 1;
};
std::vector<BarredEnemy> barred_enemies(const Stage& stage, const Actor* boss);
Vec2 enemy_bars_size(const World& world, const Actor& actor);
void draw_enemy_bars(Canvas& canvas, const World& world, const Actor& actor, const Rect& panel, float opacity = 1);

/// A damage number in this frame.
struct FlyingNumber {
    std::string words{};
    Ink ink{};
    Vec3 position{};
    Vec2 offset{};  ///< From there, in a canvas's units.
    float size = 0;
    float opacity = 1;
};
std::vector<FlyingNumber> flying_numbers(const Stage& stage, const Inks& inks);
/// With a dark edge, for words that have no panel behind them.
void draw_edged(Canvas& canvas, Vec2 at, std::string_view words, TextStyle style);

std::string combo_text(const CombatFeed::Combo& combo);

/// What is pinned to the player's enemies: the lock-on marker, and bars over that target and those lately hit. `boss`
/// has a bar of its own, and may be null.
void draw_targets(Canvas& canvas, const Stage& stage, const Camera& camera, const Actor* boss);

/// Floating damage numbers, and each combo's total.
void draw_damage_numbers(Canvas& canvas, const Stage& stage, const Camera& camera);

}  // namespace lunge::app
