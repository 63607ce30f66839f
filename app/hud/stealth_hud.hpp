#pragma once

#include "draw/canvas.hpp"
#include "lunge/ai/awareness.hpp"
#include "lunge/core/function_ref.hpp"
#include "view/stage.hpp"

// What guards know of the player, in a game that has `sight.notice_time` or `alert`.

namespace lunge::app {

struct WaryGuard {
    const Actor* actor = nullptr;
    Awareness known{};

    /// Whether it has its eyes on the player, so that the player must know which way it is.
    [[nodiscard]] bool is_watching() const { return known.level >= Awareness::Level::noticing; }
};

/// The few that matter most, with the worst last.
std::vector<WaryGuard> wary_guards(const World& world, const Actor& player);

/// Those that are watching, but for any whose bearing is within so many degrees of a worse one's.
std::vector<WaryGuard> watchers_apart(std::span<const WaryGuard> guards,
                                      FunctionRef<float(const WaryGuard&)> bearing_of, float degrees);

inline constexpr float guard_mark_size = 44;
/// A question mark in a ring that fills with the meter, or an exclamation mark.
void draw_guard_mark(Canvas& canvas, Vec2 middle, const Awareness& known, float opacity = 1);

inline constexpr float ripples_size = 112;
/// An arrowhead of ripples that light up with the meter. A bearing of 0 points up, and 90 to the right.
void draw_ripples(Canvas& canvas, Vec2 middle, float bearing, const Awareness& known);

/// A mark over each wary guard, and ripples round the middle of the screen toward each that is watching.
void draw_stealth(Canvas& canvas, const Stage& stage, const Camera& camera, const Actor& player);

}  // namespace lunge::app
